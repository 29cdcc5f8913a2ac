//! What the panel says while there is no news: what the island is about, and which key is of use.

use std::collections::BTreeSet;

use ratatui::text::{Line, Text};

use super::face::Face;
use super::news::conflict_words;
use crate::app::{Action, JungleAction, JungleTab, key_for};
use crate::files::{FileKind, Source};
use crate::jungle::{Kind, Past, Position, Trust, Walk};
use crate::store::Origin;
use crate::ui::style;
use crate::ui::widgets::Priority;
use crate::voyage::Leg;

/// The advice looks only this many squares from the walker. The limit keeps drawing fast on a huge
/// island.
const REACH: i32 = 20;

pub fn introduction(tab: &JungleTab) -> (Priority, Text<'static>) {
    match tab.origin() {
        Origin::Voyage(leg) => {
            (Priority::Highest, Line::styled(leg.example().about, style::TEXT).into())
        }
        Origin::Example(example) => {
            (Priority::Lowest, Line::styled(example.about, style::MUTED).into())
        }
        _ => (Priority::Lowest, about_walk(tab.walk())),
    }
}

fn about_walk(walk: &Walk) -> Text<'static> {
    let kind = walk.view().kind();
    if kind.is_puzzle() && walk.log().is_empty() && walk.score().past != Past::None {
        return Line::styled("You have finished this island before.", style::ACCENT).into();
    }
    // A player who has already gone beyond the obviously safe squares does not need the rule.
    if !walk.scored_steps().is_empty() {
        return Text::default();
    }
    Line::styled(rule(kind), style::MUTED).into()
}

fn rule(kind: Kind) -> String {
    match kind {
        Kind::Classic => "Reach the boat. Four hazards lie hidden.".into(),
        Kind::Tracker => "A number counts the hazards on the eight squares round it.".into(),
        Kind::Wilds => "A number counts the covered squares round it. No two bodies touch.".into(),
        Kind::Expedition => format!(
            "Walk every safe square, and the boat will sail. Mist ({}) hides a number.",
            Face::MIST.sign
        ),
    }
}

/// Suggests the key that is most useful at the moment, or warns of a conflict. The advice is based
/// on the player's own marks, so it does not count as a hint.
pub fn advice(tab: &JungleTab) -> (Priority, Text<'static>) {
    if !tab.view().kind().is_puzzle() {
        let line = invitation(tab.origin()).map(|words| Line::styled(words, style::MUTED));
        return (Priority::Lowest, line.into_iter().collect());
    }
    let walk = tab.walk();
    let conflicts = BTreeSet::from_iter(within_reach(walk).filter_map(|at| walk.conflict(at)));
    if !conflicts.is_empty() {
        let line = |conflict| Line::styled(conflict_words(conflict), style::BAD);
        return (Priority::Essential, conflicts.into_iter().map(line).collect());
    }
    let has_cursor = tab.controls().cursor().is_some();
    let priority = if has_cursor { Priority::Essential } else { Priority::Low };
    let line = puzzle_advice(tab).map(|words| Line::styled(words, style::COOL));
    (priority, line.into_iter().collect())
}

/// A classic walk is pure luck, so there is no advice to give. On the starting island only, this
/// line points the player to the puzzles.
fn invitation(origin: &Origin) -> Option<String> {
    let is_first_island = origin == &Origin::of(&Source::example(FileKind::Island));
    is_first_island.then(|| format!("For puzzles, press {}.", key_for(Action::Islands)))
}

fn puzzle_advice(tab: &JungleTab) -> Option<String> {
    let walk = tab.walk();
    let is_beginning = walk.scored_steps().is_empty();
    if is_beginning && tab.controls().cursor().is_some() && !tab.controls().marking().can_undo() {
        let step = key_for(JungleAction::Step);
        let flag = key_for(JungleAction::Flag);
        return Some(format!(
            "You are moving a cursor now. {step} steps on its square, and {flag} flags it."
        ));
    }
    // On the voyage's first island, do not suggest a sweep for the first few steps. It would cross
    // the whole island before the player had seen the lesson.
    if tab.origin() == &Origin::Voyage(Leg::FIRST) && walk.view().steps() < 4 {
        return Some("Walk onto the dots, and watch the numbers.".into());
    }
    let sweep = key_for(JungleAction::Sweep);
    if is_any_free(walk, Trust::Hints) {
        return Some(format!("{sweep} walks the clear ground."));
    }
    if is_any_free(walk, Trust::Marks) && !walk.has_conflict() {
        return Some(format!("{sweep} walks the squares that your marks make safe."));
    }
    is_beginning.then(|| "Move to a square that you can prove is safe.".into())
}

fn is_any_free(walk: &Walk, trust: Trust) -> bool {
    within_reach(walk).any(|at| walk.is_free(at, trust))
}

fn within_reach(walk: &Walk) -> impl Iterator<Item = Position> {
    walk.view().position().block(REACH)
}
