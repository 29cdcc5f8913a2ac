//! The one table of keys. It drives dispatch, the footer, the help and the manual's table.

use tui_input::InputRequest;

use super::action::{Action, Ask, CircleAction, JungleAction, OverlayAction, Tab};
use super::key::{Arrow, Context, Key};
use crate::jungle::{Direction, Fact};

#[derive(Debug)]
pub struct Binding {
    pub context: Context,
    pub keys: &'static [(Key, Action)],
    /// How many of the keys the footer names; the rest are other ways to do the same.
    shown: usize,
    /// The footer's word for it. With none, it is left to the menu and the help.
    pub label: &'static str,
    pub help: &'static str,
}

const fn bind(
    context: Context,
    keys: &'static [(Key, Action)],
    shown: usize,
    label: &'static str,
    help: &'static str,
) -> Binding {
    Binding { context, keys, shown, label, help }
}

/// Within a context, the footer keeps the earlier rows when it is short of room.
#[rustfmt::skip]
pub static BINDINGS: &[Binding] = {
    use Action::{Circle as C, Jungle as J, Overlay as O};
    use CircleAction as Play;
    use Context::*;
    use Direction::{East, North, South, West};
    use InputRequest::*;
    use JungleAction::{Chord, Clear, GiveUp, Hint, Mark, Pencil, Restart, RubOut, Step, Swim, TakeBack, TurnPage, UndoRestart, Walk};
    use Key::{Alt, Char, Ctrl};
    use OverlayAction::*;
    const UP: Key = Key::Arrow(Arrow::Up);
    const DOWN: Key = Key::Arrow(Arrow::Down);
    const LEFT: Key = Key::Arrow(Arrow::Left);
    const RIGHT: Key = Key::Arrow(Arrow::Right);
    &[
        bind(AtRest, &[(Key::Esc, Action::Menu)], 1, "menu", "List everything that you can do here"),
        bind(Everywhere, &[(Char('o'), Action::Open)], 1, "open", "Open a file"),
        bind(Everywhere, &[(Key::Tab, Action::OtherTab), (Key::ShiftTab, Action::OtherTab), (Char('1'), Action::Show(Tab::Jungle)), (Char('2'), Action::Show(Tab::Circle))], 1, "switch", "Switch tabs"),
        bind(Everywhere, &[(Char('?'), Action::Help)], 1, "help", "Help"),
        bind(Everywhere, &[(Key::Esc, Action::Close)], 0, "", "Close or cancel"),
        bind(Everywhere, &[(Char('q'), Action::Quit), (Ctrl('c'), Action::Quit)], 1, "quit", "Quit"),
        #[cfg(unix)]
        bind(Everywhere, &[(Ctrl('z'), Action::Suspend)], 0, "", "Suspend"),
        bind(Everywhere, &[(Ctrl('l'), Action::Repaint)], 0, "", "Redraw the screen"),

        bind(Walking, &[(LEFT, J(Walk(West))), (DOWN, J(Walk(South))), (UP, J(Walk(North))), (RIGHT, J(Walk(East))), (Char('h'), J(Walk(West))), (Char('j'), J(Walk(South))), (Char('k'), J(Walk(North))), (Char('l'), J(Walk(East)))], 4, "move", "Walk; in a puzzle, also move the cursor"),
        bind(Compass, &[(Char('N'), J(Walk(North))), (Char('S'), J(Walk(South))), (Char('E'), J(Walk(East))), (Char('W'), J(Walk(West)))], 4, "", "Walk on a classic island, as in the exercise"),
        bind(OceanAsked, &[(Key::Enter, J(Swim))], 1, "swim", "Step into the ocean, when asked"),
        bind(Ended, &[(Key::Enter, Action::AfterWalk)], 1, "go on", "When a walk has ended: go on"),
        bind(Strip, &[(Char('c'), Action::CopyStrip)], 1, "copy", "After a daily island or expedition: copy its strip"),
        bind(Jungle, &[(Char('r'), J(Restart))], 1, "retry", "Start again, with any changes to your file"),
        bind(Jungle, &[(Char('n'), Action::Ask(Ask::NewIsland))], 1, "", "A new island of any kind"),
        bind(Jungle, &[(Char('y'), Action::Voyage)], 1, "", "The voyage: islands that teach the puzzles"),
        bind(Jungle, &[(Char('d'), Action::Today)], 1, "", "Today's island, and then today's expedition"),
        bind(Jungle, &[(Char('b'), Action::Logbook)], 1, "", "The logbook"),

        bind(Pointing, &[(Key::Enter, J(Step))], 1, "step", "Step on the cursor's square"),
        bind(Pointing, &[(Char('f'), J(Mark(Fact::Hazard)))], 1, "flag", "Flag the cursor's square, or the whole pencilled body on it"),
        bind(Numbers, &[(Char(' '), J(Clear))], 1, "clear", "Walk all the ground that is known or marked to be safe"),
        bind(Numbers, &[(Char('t'), J(Hint))], 1, "hint", "A hint; press again for the safe square and why"),
        bind(Numbers, &[(Char('c'), J(Chord))], 1, "", "Walk the squares that your flags make safe"),
        bind(Numbers, &[(Char('s'), J(Mark(Fact::Safe)))], 1, "", "Mark the cursor's square safe"),
        // With the walker, these keys answer that the cursor must be moved first.
        bind(Numbers, &[(Key::Enter, J(Step)), (Char('f'), J(Mark(Fact::Hazard)))], 0, "", ""),
        bind(Ground, &[(Char('p'), J(Pencil))], 1, "pencil", "Pencil in a body at the cursor; press again to turn it"),
        bind(Pencilled, &[(Char('x'), J(RubOut))], 1, "rub out", "Rub out all pencilled bodies"),
        bind(Explaining, &[(Char('w'), J(TurnPage))], 1, "why", "The next page of an explanation"),
        bind(Fallen, &[(Char('u'), J(TakeBack))], 1, "take back", "After a death: take the step back"),
        bind(Fallen, &[(Char('v'), J(GiveUp))], 1, "give up", "After a death: give up and see the island"),
        bind(Restarted, &[(Char('u'), J(UndoRestart))], 1, "undo", "After a retry: bring the walk back"),

        bind(Logbook, &[(LEFT, O(Left)), (RIGHT, O(Right))], 2, "change", "In the logbook: another day or voyage island"),
        bind(Logbook, &[(Key::Enter, O(Accept))], 1, "play", "In the logbook: play the chosen island"),
        bind(Logbook, &[(Key::Esc, Action::Close), (Char('b'), Action::Close)], 1, "close", "In the logbook: close it"),

        bind(Circle, &[(Char(' '), C(Play::PlayPause))], 1, "play", "Play or pause"),
        bind(Circle, &[(LEFT, C(Play::Back)), (RIGHT, C(Play::Forward))], 2, "turn", "One turn back or forward"),
        bind(Circle, &[(Char(','), C(Play::CountBack)), (Char('.'), C(Play::CountForward))], 2, "", "One count back or forward"),
        bind(Circle, &[(Char('p'), C(Play::Predict))], 1, "predict", "Predict who goes next, or who is left out"),
        bind(Circle, &[(Char('+'), C(Play::Faster)), (Char('-'), C(Play::Slower)), (Char('='), C(Play::Faster))], 2, "", "Faster or slower"),
        bind(Circle, &[(Key::Home, C(Play::ToStart)), (Key::End, C(Play::ToEnd))], 0, "", "To the start or the end"),
        bind(Circle, &[(Char('r'), C(Play::Restart))], 1, "", "Start again, with any changes to your file"),
        bind(Circle, &[(Char('n'), Action::Ask(Ask::NewCircle))], 1, "", "A new circle"),
        bind(Circle, &[(Char('v'), Action::Ask(Ask::Rule))], 1, "", "Another rule: every k-th, or the password"),
        bind(Unpredicted, &[(Char('c'), Action::Chart)], 1, "", "Chart who is left out for each size of circle"),
        bind(Circle, &[(Char('s'), Action::Ask(Ask::First))], 1, "", "Choose who acts first"),
        bind(Circle, &[(Char('e'), Action::Ask(Ask::Number))], 1, "", "What if: change a player's number"),
        bind(Unpredicted, &[(Char('f'), Action::Ask(Ask::Player))], 1, "", "Find a player"),
        bind(Circle, &[(UP, C(Play::SelectPrevious)), (DOWN, C(Play::SelectNext))], 2, "", "Select a player"),
        bind(Selected, &[(Key::Enter, C(Play::ToExitOfSelected))], 1, "see it", "Go to the selected player's last turn"),
        bind(WhatIf, &[(Char('u'), Action::UndoWhatIfs)], 1, "undo", "Undo all what-ifs"),

        bind(Choice, &[(UP, O(Move(-1))), (DOWN, O(Move(1)))], 2, "choose", "In a menu: choose"),
        bind(Typing, &[(Key::Enter, O(Accept))], 1, "accept", "In a menu: open or accept"),
        bind(Typing, &[(Key::Esc, Action::Close)], 1, "cancel", "In a menu: cancel"),
        bind(Choice, &[(Key::PageUp, O(Move(-10))), (Key::PageDown, O(Move(10))), (Key::Home, O(Move(isize::MIN))), (Key::End, O(Move(isize::MAX)))], 0, "", "In a menu: jump up or down"),
        bind(Menu, &[(LEFT, O(Left)), (RIGHT, O(Right))], 2, "folders", "In a menu, with nothing typed: out of or into a folder"),
        bind(Typing, &[(LEFT, O(Left)), (RIGHT, O(Right)), (Ctrl('a'), O(Edit(GoToStart))), (Ctrl('e'), O(Edit(GoToEnd)))], 0, "", "In text: move the cursor"),
        bind(Typing, &[(Alt('b'), O(Edit(GoToPrevWord))), (Alt('f'), O(Edit(GoToNextWord))), (Alt('←'), O(Edit(GoToPrevWord))), (Alt('→'), O(Edit(GoToNextWord)))], 0, "", "In text: move by a word"),
        bind(Typing, &[(Key::Backspace, O(Edit(DeletePrevChar))), (Ctrl('h'), O(Edit(DeletePrevChar))), (Key::Delete, O(Edit(DeleteNextChar)))], 0, "", "In text: erase a character"),
        bind(Typing, &[(Ctrl('w'), O(Edit(DeletePrevWord))), (Alt('d'), O(Edit(DeleteNextWord))), (Ctrl('u'), O(Edit(DeleteLine)))], 0, "", "In text: erase a word, or all"),

        // These are on no page of the help: the footer names them whenever they apply.
        bind(Predicting, &[(UP, C(Play::SelectPrevious)), (DOWN, C(Play::SelectNext)), (Key::Backspace, C(Play::Erase))], 2, "pick", ""),
        bind(Naming, &[(Char('/'), C(Play::Predict))], 1, "", ""),
        bind(Predicting, &[(Key::Enter, C(Play::Reveal))], 1, "see", ""),
        bind(Predicting, &[(Key::Esc, Action::Close)], 1, "cancel", ""),
        bind(Grades, &[(LEFT, O(Left)), (RIGHT, O(Right))], 2, "grade", ""),
        bind(Chart, &[(LEFT, O(Left)), (RIGHT, O(Right))], 2, "players", ""),
        bind(Chart, &[(UP, O(Move(-1))), (DOWN, O(Move(1)))], 2, "k", ""),
        bind(Chart, &[(Key::Enter, O(Accept))], 1, "play it", ""),
        bind(Chart, &[(Key::Esc, Action::Close), (Char('c'), Action::Close)], 1, "close", ""),
        bind(Actions, &[(Key::Enter, O(Accept)), (LEFT, O(Left)), (RIGHT, O(Right))], 1, "do it", ""),
        bind(Actions, &[(Key::Esc, Action::Close)], 1, "close", ""),
        bind(Help, &[(LEFT, O(Left)), (RIGHT, O(Right))], 2, "page", ""),
        bind(Help, &[(UP, O(Move(-1))), (DOWN, O(Move(1))), (Key::PageUp, O(Move(-10))), (Key::PageDown, O(Move(10)))], 2, "scroll", ""),
        bind(Help, &[(Key::Esc, Action::Close), (Char('?'), Action::Close)], 1, "close", ""),
        bind(Notice, &[(Key::Enter, Action::Close), (Key::Esc, Action::Close)], 1, "close", ""),
        bind(Busy, &[(Key::Esc, Action::Close)], 1, "cancel", ""),
    ]
};

pub fn bindings(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    contexts
        .iter()
        .flat_map(|&context| BINDINGS.iter().filter(move |binding| binding.context == context))
}

/// What `key` does, where the earlier contexts win and printable keys go to any text.
pub fn action_for(key: Key, contexts: &[Context]) -> Option<Action> {
    match (key, key.plain()) {
        (Key::Char(c), _) if contexts.contains(&Context::Typing) => {
            Some(Action::Overlay(OverlayAction::Edit(InputRequest::InsertChar(c))))
        }
        (Key::Char(c), _) if is_for_prediction(c, contexts) => {
            Some(Action::Circle(CircleAction::Type(c)))
        }
        (exact, plain) => [exact, plain].into_iter().find_map(|key| {
            let mut keys = bindings(contexts).flat_map(|binding| binding.keys);
            keys.find(|(bound, _)| *bound == key).map(|&(_, action)| action)
        }),
    }
}

fn is_for_prediction(c: char, contexts: &[Context]) -> bool {
    contexts.contains(&Context::InName)
        || contexts.contains(&Context::Naming) && c.is_alphabetic()
        || contexts.contains(&Context::Predicting) && c.is_ascii_digit()
}

/// The rows that apply, less those whose key a stronger context has taken.
pub fn working(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    bindings(contexts)
        .filter(|binding| action_for(binding.keys[0].0, contexts) == Some(binding.keys[0].1))
}

/// The key that a sentence should name for `wanted`.
pub fn key_for(wanted: impl Into<Action>) -> Key {
    let (wanted, mut keys) = (wanted.into(), BINDINGS.iter().flat_map(|binding| binding.keys));
    keys.find(|&&(_, action)| action == wanted)
        .expect("sentences name only actions that have a key")
        .0
}

impl Binding {
    /// What it does, unless that depends on which of its keys is pressed.
    pub fn only_action(&self) -> Option<Action> {
        let (_, first) = self.keys[0];
        (self.shown == 1 || self.keys.iter().all(|&(_, action)| action == first)).then_some(first)
    }

    /// The keys that the footer names.
    pub fn main_keys(&self) -> &'static [(Key, Action)] {
        &self.keys[..self.shown]
    }

    /// Every key, as the help lists them.
    pub fn key_names(&self) -> String {
        names(self.keys)
    }

    /// The footer's keys, or all if it names none.
    pub fn main_key_names(&self) -> String {
        names(if self.shown == 0 { self.keys } else { self.main_keys() })
    }
}

fn names(keys: &[(Key, Action)]) -> String {
    keys.iter().map(|(key, _)| key.to_string()).collect::<Vec<_>>().join(" ")
}

/// As [`key_for`], where the usual key has another job just now.
pub fn key_in(contexts: &[Context], wanted: Action) -> Key {
    let mut keys = working(contexts).flat_map(|binding| binding.keys);
    keys.find(|&&(_, action)| action == wanted).map_or_else(|| key_for(wanted), |&(key, _)| key)
}
