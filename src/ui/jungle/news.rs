//! What the player should read before the next key: a question, a hint, or what went wrong.

use ratatui::prelude::*;

use super::face::Face;
use crate::app::{Confirmation, JungleAction, JungleTab, OpenPage, Remark, key_for};
use crate::jungle::{Conflict, Direction, Obstacle, Status, Verdict, Walk};
use crate::ui::style;
use crate::ui::text::wrap;
use crate::ui::widgets::Priority::{self, Essential, High, Highest, Low, Medium};
use crate::ui::widgets::{Prose, keep_what_fits};
use crate::words::page::Page;
use crate::words::{jungle, proof};

type Paragraph = (Priority, Line<'static>);

pub struct News {
    pub text: Text<'static>,
    /// If a page of an explanation is shown, the number of parts that it was split into to fit.
    pub page_parts: Option<usize>,
}

impl News {
    /// The current news. Paragraphs of low priority are dropped if `room` is too small.
    pub fn of(tab: &JungleTab, room: Size) -> Self {
        let (paragraphs, page_parts) = if let Some(urgent) = urgent(tab) {
            (urgent, None)
        } else if let Some(open) = tab.page() {
            let Explanation { paragraphs, parts } = explanation(tab, &open, room);
            (paragraphs, Some(parts))
        } else {
            (Vec::from_iter(whereabouts(tab)), None)
        };
        let text = keep_what_fits(paragraphs, room.height, |line| height(line, room)).into();
        Self { text, page_parts }
    }
}

struct Explanation {
    paragraphs: Vec<Paragraph>,
    /// The number of parts that the open page was split into.
    parts: usize,
}

fn height(line: &Line, room: Size) -> u16 {
    Prose::new(line.clone(), room.width).height()
}

fn paragraph(priority: Priority, style: Style, words: impl Into<String>) -> Paragraph {
    (priority, Line::styled(words.into(), style))
}

/// A message that takes precedence over an explanation. If several apply, only the first is
/// returned.
fn urgent(tab: &JungleTab) -> Option<Vec<Paragraph>> {
    let controls = tab.controls();
    if tab.view().status() == &Status::Fallen {
        return None;
    }
    match controls.confirmation() {
        Some(Confirmation::Ocean(way)) => return Some(ocean_question(way)),
        Some(Confirmation::GiveUp) => return Some(give_up_question()),
        None => {}
    }
    if tab.view().is_charted() {
        let words = format!("{} {} walks there.", jungle::CHARTED, key_for(JungleAction::Sweep));
        return Some(vec![paragraph(Essential, style::GOOD, words)]);
    }
    if let Some(why) = controls.remark() {
        return Some(vec![paragraph(Essential, style::ACCENT, remark(why, tab.walk()))]);
    }
    if !controls.letters().is_empty() {
        let jump = key_for(JungleAction::Jump);
        let words = format!("Type a letter to go there, or {jump} for the next square.");
        return Some(vec![paragraph(Essential, style::COOL, words)]);
    }
    let is_reading = controls.is_reading() || controls.gamble().is_some();
    let is_pencilling = !controls.pencil().is_empty() && !is_reading;
    is_pencilling.then(|| pencil(tab))
}

fn ocean_question(way: Direction) -> Vec<Paragraph> {
    let swim = key_for(JungleAction::Swim);
    let choice = format!(
        "The island ends here. Press {swim} to step {way} into the sea, or walk another way."
    );
    vec![
        paragraph(Essential, style::BAD, "Into the ocean?"),
        paragraph(Essential, style::TEXT, choice),
    ]
}

fn give_up_question() -> Vec<Paragraph> {
    let yes = key_for(JungleAction::Abandon);
    let choice = format!("Press {yes} to end the walk and see the island, or play on.");
    vec![paragraph(Essential, style::BAD, "Give up?"), paragraph(Essential, style::TEXT, choice)]
}

/// A line that offers to restore an earlier walk, or says that the walker has reached the shore.
fn whereabouts(tab: &JungleTab) -> Option<Paragraph> {
    let view = tab.view();
    let undo = key_for(JungleAction::UndoRestart);
    let words = if let Some(left) = tab.offered() {
        format!("You left a walk at {}. {undo} brings it back.", left.position())
    } else if tab.walk().can_undo_restart() && !tab.controls().marking().can_undo() {
        format!("Back at the start. {undo} brings your walk back.")
    } else if view.position().radius() == view.radius() && !view.kind().is_puzzle() {
        "You reached the shore.".into()
    } else {
        return None;
    };
    Some(paragraph(Essential, style::ACCENT, words))
}

/// Says what would follow if the pencilled bodies were real, and explains their signs on the board.
fn pencil(tab: &JungleTab) -> Vec<Paragraph> {
    let walk = tab.walk();
    let pencil = tab.controls().pencil();
    let mut paragraphs = Vec::new();
    if let Some(turn) = tab.controls().cursor().and_then(|at| pencil.turn_on_show(walk, at)) {
        let words = format!("Position {} of {}.", turn.number, turn.count);
        paragraphs.push(paragraph(Highest, style::COOL, words));
    }
    paragraphs.push(paragraph(Essential, style::STRONG, "If the pencil is right:"));
    let conflicts = pencil.conflicts(walk).into_iter();
    paragraphs.extend(
        conflicts.map(|conflict| paragraph(Essential, style::BAD, conflict_words(conflict))),
    );
    if walk.view().evidence().numbers().any(|(at, _)| pencil.meets(walk, at)) {
        paragraphs.push(paragraph(
            Highest,
            style::GOOD,
            "An underlined number has all its hazards.",
        ));
    }

    let border = format!("Each {} would be safe.", Face::FREED.sign);
    paragraphs.push(paragraph(High, style::TEXT, border));

    let turn = key_for(JungleAction::Pencil);
    let flag = key_for(JungleAction::Flag);
    let rub = key_for(JungleAction::RubOut);
    let keys = format!("{turn} turns the body, {flag} flags it, and {rub} rubs it out.");
    paragraphs.push(paragraph(Medium, style::MUTED, keys));
    paragraphs
}

pub fn conflict_words(conflict: Conflict) -> &'static str {
    match conflict {
        Conflict::TooMany => "A number with ! has too many hazards.",
        Conflict::TooFew => "A number with ! has too few squares left.",
        Conflict::Touching => "Two bodies touch.",
    }
}

/// The paragraphs for the open page of a hint or an inquest: its headline, its text, and the keys
/// to press next.
fn explanation(tab: &JungleTab, open: &OpenPage, room: Size) -> Explanation {
    let mut paragraphs = fall(tab, open);
    let essential = paragraphs.iter().filter(|&&(priority, _)| priority == Essential);
    let rows_taken: u16 = essential.map(|(_, line)| height(line, room)).sum();
    let parts = parts(open, Size::new(room.width, room.height.saturating_sub(rows_taken)));
    let part = parts[open.part.min(parts.len() - 1)].clone();

    // Only the first part of a split page gets the headline, since a later part may begin in
    // mid-sentence.
    if open.part == 0 {
        paragraphs.extend(headline(tab.walk(), &open.page));
    }
    paragraphs.extend(part.into_iter().map(|line| (Essential, line)));
    let next_keys = next_keys(tab, &open.page);
    paragraphs.extend(next_keys.map(|keys| paragraph(Low, style::MUTED, keys)));
    Explanation { paragraphs, parts: parts.len() }
}

/// Splits the page's text into parts that fit in `room`. Unless the whole explanation fits at once,
/// each part ends with a line naming the key that turns the page.
fn parts(open: &OpenPage, room: Size) -> Vec<Vec<Line<'static>>> {
    let lines = wrap(&Line::styled(open.page.text.clone(), style::TEXT), room.width);
    if open.count == 1 && lines.len() <= room.height.into() {
        return vec![lines];
    }
    let turn = key_for(JungleAction::TurnPage);
    let footnote = |is_last_part: bool| {
        let is_end = is_last_part && open.index + 1 == open.count;
        let more = if is_end { "starts over" } else { "for more" };
        let words = match open.count {
            1 => format!("{turn} {more}."),
            count => format!("{} of {count}; {turn} {more}.", open.index + 1),
        };
        Line::styled(words, style::COOL)
    };
    let rows = room.height.saturating_sub(height(&footnote(true), room)).max(1);
    let mut parts: Vec<_> = lines.chunks(rows.into()).map(<[_]>::to_vec).collect();
    let count = parts.len();
    for (place, part) in (1..).zip(&mut parts) {
        part.push(footnote(place == count));
    }
    parts
}

/// Says what killed the walker, if their last step was fatal and can still be taken back.
fn fall(tab: &JungleTab, open: &OpenPage) -> Vec<Paragraph> {
    let view = tab.view();
    let fatal = view.moves().last().filter(|_| view.status() == &Status::Fallen);
    let Some(fatal) = fatal else { return Vec::new() };
    let priority = if open.index == 0 { Essential } else { Medium };
    let mut paragraphs = vec![paragraph(priority, style::BAD, jungle::death(fatal.outcome, view))];
    if let Some(wrong_flags) = &open.page.wrong_flags {
        paragraphs.push(paragraph(Essential, style::ACCENT, wrong_flags));
    } else if let Some(why) = tab.controls().remark() {
        paragraphs.push(paragraph(High, style::ACCENT, remark(why, tab.walk())));
    }
    paragraphs
}

fn headline(walk: &Walk, page: &Page) -> Option<Paragraph> {
    let is_hint = walk.hint().is_some();
    let was_proved =
        walk.inquest().is_some_and(|inquest| matches!(inquest.verdict, Verdict::Proved(_)));
    let (style, words) = match page.safe_step {
        Some(_) if is_hint => (style::GOOD, "A safe step:"),
        Some(_) => (style::GOOD, "Another square was safe:"),
        None if !is_hint && was_proved => (style::ACCENT, "You could have known:"),
        None => return None,
    };
    Some(paragraph(Medium, style, words))
}

fn next_keys(tab: &JungleTab, page: &Page) -> Option<String> {
    let walk = tab.walk();
    if walk.hint().is_some() {
        let Some(safe) = page.safe_step else {
            return Some(format!(
                "Press {} again for the safe square.",
                key_for(JungleAction::Hint)
            ));
        };
        let is_under_cursor = tab.controls().cursor() == Some(safe);
        let action = if is_under_cursor { JungleAction::Step } else { JungleAction::Sweep };
        return Some(format!("{} takes the safe step.", key_for(action)));
    }
    let back = key_for(JungleAction::TakeBack);
    let give_up = key_for(JungleAction::GiveUp);
    let has_fallen = walk.view().status() == &Status::Fallen;
    has_fallen
        .then(|| format!("{back} takes the step back. {give_up} gives up and shows the island."))
}

fn remark(remark: Remark, walk: &Walk) -> String {
    let flag = key_for(JungleAction::Flag);
    let hint = key_for(JungleAction::Hint);
    match remark {
        Remark::Blocked(Obstacle::Flag) => {
            format!("Your flag is in the way. {flag} takes it off.")
        }
        Remark::Blocked(Obstacle::Hazard) => "That square is known to hold a hazard.".into(),
        Remark::Blocked(Obstacle::NoKnownWay) => {
            "No known ground leads there. You cannot step diagonally.".into()
        }
        Remark::Blocked(Obstacle::NothingFree) => {
            format!("Nothing is clear, or made safe by your flags. Press {hint} for a hint.")
        }
        Remark::Blocked(Obstacle::Conflict) => {
            "A ! on the board shows that one of your marks is wrong. Put that right first.".into()
        }
        Remark::MarkedSafe => {
            let sweep = key_for(JungleAction::Sweep);
            format!("No known ground leads there yet, so it is marked safe for {sweep} to walk.")
        }
        Remark::NothingUndecided => {
            "Every square that you could step on is marked or known.".into()
        }
        Remark::NoSuchLetter(letter) => format!("No square has the letter {letter}."),
        Remark::NothingToUndo => {
            format!("A step or a hint cannot be undone. To take a flag off, press {flag} on it.")
        }
        Remark::AlreadyKnown => {
            "This square is known. First move the cursor to an unknown one.".into()
        }
        Remark::NoPlace => "No body fits on this square.".into(),
        Remark::WrongMark => "One of your marks was wrong.".into(),
        Remark::NoHint => proof::no_hint(walk),
    }
}
