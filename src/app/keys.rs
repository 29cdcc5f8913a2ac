//! The one table of keys. It drives dispatch, the footer, the help and the README's table.

use std::fmt;

use super::Tab;
use super::action::{Action, Ask, CircleAction, JungleAction, OverlayAction};
use crate::jungle::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Arrow),
    ShiftArrow(Arrow),
    Tab,
    ShiftTab,
    Enter,
    Esc,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

/// A state of the program in which some keys apply. Several apply at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Everywhere,
    Jungle,
    Walking,
    OceanAsked,
    Tracker,
    Pointer,
    Fallen,
    Restarted,
    Circle,
    Selected,
    WhatIf,
    Menu,
    Choice,
    Typing,
    Help,
    Notice,
    Busy,
}

pub struct Binding {
    pub context: Context,
    pub keys: &'static [(Key, Action)],
    /// How many of the keys the footer names; the rest are other ways to do the same.
    shown: usize,
    /// The footer's word for it.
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
    use JungleAction::*;
    use Key::{Char, Ctrl, ShiftArrow};
    use OverlayAction::*;
    const UP: Key = Key::Arrow(Arrow::Up);
    const DOWN: Key = Key::Arrow(Arrow::Down);
    const LEFT: Key = Key::Arrow(Arrow::Left);
    const RIGHT: Key = Key::Arrow(Arrow::Right);
    &[
        bind(Everywhere, &[(Char('o'), Action::Open)], 1, "open", "Open a file"),
        bind(Everywhere, &[(Key::Tab, Action::OtherTab), (Key::ShiftTab, Action::OtherTab), (Char('1'), Action::Show(Tab::Jungle)), (Char('2'), Action::Show(Tab::Circle))], 1, "switch", "Switch tabs"),
        bind(Everywhere, &[(Char('?'), Action::Help)], 1, "help", "Help"),
        bind(Everywhere, &[(Key::Esc, Action::Close)], 0, "", "Close or cancel"),
        bind(Everywhere, &[(Char('q'), Action::Quit), (Ctrl('c'), Action::Quit)], 1, "quit", "Quit"),
        bind(Everywhere, &[(Ctrl('z'), Action::Suspend)], 0, "", "Suspend"),
        bind(Everywhere, &[(Ctrl('l'), Action::Repaint)], 0, "", "Redraw the screen"),

        bind(Walking, &[(LEFT, J(Walk(West))), (DOWN, J(Walk(South))), (UP, J(Walk(North))), (RIGHT, J(Walk(East))), (Char('h'), J(Walk(West))), (Char('j'), J(Walk(South))), (Char('k'), J(Walk(North))), (Char('l'), J(Walk(East)))], 4, "walk", "Walk"),
        bind(OceanAsked, &[(Key::Enter, J(Swim))], 1, "swim", "Step into the ocean, when asked"),
        bind(Jungle, &[(Char('r'), J(Restart))], 1, "retry", "The same island again"),
        bind(Jungle, &[(Char('n'), Action::Ask(Ask::NewIsland))], 1, "new", "A new island, Classic or Tracker"),

        bind(Tracker, &[(Char(' '), J(Explore))], 1, "go", "Go to the hinted square, or over all clear ones"),
        bind(Tracker, &[(Char('t'), J(Hint))], 1, "hint", "A hint; again for the safe square"),
        bind(Tracker, &[(Char('f'), J(Point))], 1, "flag", "Point at a square, to flag it or travel"),
        bind(Tracker, &[(ShiftArrow(Arrow::Left), J(FlagBeside(West))), (ShiftArrow(Arrow::Down), J(FlagBeside(South))), (ShiftArrow(Arrow::Up), J(FlagBeside(North))), (ShiftArrow(Arrow::Right), J(FlagBeside(East)))], 0, "", "Flag the square beside you"),
        bind(Pointer, &[(LEFT, J(MovePointer(West))), (DOWN, J(MovePointer(South))), (UP, J(MovePointer(North))), (RIGHT, J(MovePointer(East))), (Char('h'), J(MovePointer(West))), (Char('j'), J(MovePointer(South))), (Char('k'), J(MovePointer(North))), (Char('l'), J(MovePointer(East)))], 4, "point", "Pointing: move the pointer"),
        bind(Pointer, &[(Char('f'), J(FlagPointed))], 1, "flag", "Pointing: set or clear a flag"),
        bind(Pointer, &[(Key::Enter, J(TravelToPointed))], 1, "travel", "Pointing: travel there over known ground"),
        bind(Pointer, &[(Key::Esc, Action::Close)], 1, "cancel", "Pointing: put the pointer away"),
        bind(Fallen, &[(Char('u'), J(TakeBack))], 1, "take back", "After a death: take the step back"),
        bind(Fallen, &[(Char('v'), J(GiveUp))], 1, "give up", "After a death: give up and see the island"),
        bind(Restarted, &[(Char('u'), J(UndoRestart))], 1, "undo", "After r: bring the walk back"),

        bind(Circle, &[(Char(' '), C(Play::PlayPause))], 1, "play", "Play or pause"),
        bind(Circle, &[(LEFT, C(Play::Back)), (RIGHT, C(Play::Forward))], 2, "step", "One turn back or forward"),
        bind(Circle, &[(Char('+'), C(Play::Faster)), (Char('-'), C(Play::Slower)), (Char('='), C(Play::Faster))], 2, "speed", "Faster or slower"),
        bind(Circle, &[(Key::Home, C(Play::ToStart)), (Key::End, C(Play::ToEnd))], 0, "", "To the start or the end"),
        bind(Circle, &[(Char('r'), C(Play::Restart))], 1, "restart", "Restart"),
        bind(Circle, &[(Char('n'), Action::Ask(Ask::NewCircle))], 1, "new", "A new circle"),
        bind(Circle, &[(Char('e'), Action::Ask(Ask::Number))], 1, "what if", "What if: change a player's number"),
        bind(Circle, &[(Char('g'), Action::Ask(Ask::Turn))], 1, "go to", "Go to a turn"),
        bind(Circle, &[(Char('f'), Action::Ask(Ask::Player))], 1, "find", "Find a player"),
        bind(Circle, &[(UP, C(Play::SelectPrevious)), (DOWN, C(Play::SelectNext))], 2, "select", "Select a player"),
        bind(Selected, &[(Key::Enter, C(Play::ToExitOfSelected))], 1, "see it", "Go to the selected player's last turn"),
        bind(WhatIf, &[(Char('u'), Action::UndoWhatIfs)], 1, "undo", "Undo all what-ifs"),

        bind(Choice, &[(UP, O(Move(-1))), (DOWN, O(Move(1)))], 2, "choose", "In a menu: choose"),
        bind(Typing, &[(Key::Enter, O(Accept))], 1, "accept", "In a menu: open or accept"),
        bind(Typing, &[(Key::Esc, Action::Close)], 1, "cancel", "In a menu: cancel"),
        bind(Typing, &[(Key::Backspace, O(Erase)), (Ctrl('h'), O(Erase)), (Ctrl('u'), O(EraseAll))], 0, "", "In a menu: erase a character, or all"),
        bind(Menu, &[(LEFT, O(Left)), (RIGHT, O(Right))], 2, "folders", "In a menu: out of or into a folder"),
        bind(Menu, &[(Key::PageUp, O(Move(-10))), (Key::PageDown, O(Move(10))), (Key::Home, O(Move(isize::MIN))), (Key::End, O(Move(isize::MAX)))], 0, "", "In a menu: move far"),

        // These are on no page of the help: the footer names them whenever they apply.
        bind(Help, &[(LEFT, O(Left)), (RIGHT, O(Right))], 2, "page", ""),
        bind(Help, &[(UP, O(Move(-1))), (DOWN, O(Move(1))), (Key::PageUp, O(Move(-10))), (Key::PageDown, O(Move(10)))], 2, "scroll", ""),
        bind(Help, &[(Key::Esc, Action::Close), (Char('?'), Action::Close)], 1, "close", ""),
        bind(Notice, &[(Key::Enter, Action::Close)], 1, "close", ""),
        bind(Busy, &[(Key::Esc, Action::Close)], 1, "cancel", ""),
    ]
};

pub fn bindings(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    contexts.iter().flat_map(|&context| BINDINGS.iter().filter(move |binding| binding.context == context))
}

/// What `key` does, where the earlier contexts win and printable keys go to any text.
pub fn action(key: Key, contexts: &[Context]) -> Option<Action> {
    match key {
        Key::Char(c) if contexts.contains(&Context::Typing) => Some(Action::Overlay(OverlayAction::Type(c))),
        _ => bindings(contexts)
            .flat_map(|binding| binding.keys)
            .find(|&&(bound, _)| bound == key)
            .map(|&(_, action)| action),
    }
}

impl Binding {
    /// The keys that the footer names.
    pub fn main_keys(&self) -> &'static [(Key, Action)] {
        &self.keys[..self.shown]
    }

    /// Every key, as the help lists them.
    pub fn key_names(&self) -> String {
        let names: Vec<_> = self.keys.iter().map(|(key, _)| key.to_string()).collect();
        match self.keys[0].0 {
            Key::ShiftArrow(_) => "Shift-arrow".into(),
            _ => names.join(" "),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(' ') => write!(f, "Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Arrow(Arrow::Up) => write!(f, "↑"),
            Self::Arrow(Arrow::Down) => write!(f, "↓"),
            Self::Arrow(Arrow::Right) => write!(f, "→"),
            Self::Arrow(Arrow::Left) => write!(f, "←"),
            Self::ShiftArrow(arrow) => write!(f, "Shift-{}", Self::Arrow(arrow)),
            Self::Tab => write!(f, "Tab"),
            Self::ShiftTab => write!(f, "Shift-Tab"),
            Self::Enter => write!(f, "Enter"),
            Self::Esc => write!(f, "Esc"),
            Self::Backspace => write!(f, "Backspace"),
            Self::Home => write!(f, "Home"),
            Self::End => write!(f, "End"),
            Self::PageUp => write!(f, "PgUp"),
            Self::PageDown => write!(f, "PgDn"),
        }
    }
}
