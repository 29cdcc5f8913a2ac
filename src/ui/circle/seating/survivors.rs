//! Moves the last players of a large circle to a ring of their own. They get tags at first, then
//! cards, and the last five are drawn like a circle of five.
//!
//! The seating depends only on the turn and the window's size, so stepping backwards restores the
//! earlier seating.

use ratatui::layout::Rect;

use super::{RingPlan, Seating};
use crate::left_out::Replay;
use crate::ui::circle::caption::Group;
use crate::ui::circle::look::{Form, Look};

/// The stages in which the remaining players move to smaller rings, last stage first. Each stage
/// gives a form of seat, and the numbers of seats to try with it. The largest number that fits is
/// used.
const STAGES: [(Form, &[usize]); 4] = [
    (Form::Placard, &[5]),
    (Form::Card, &[5]),
    (Form::Card, &[12, 10, 8]),
    (Form::Tag, &[80, 60, 50, 40, 30, 24, 20, 16, 12, 8, 5]),
];

/// A ring of only the last players. Returns `None` if too many still stand, or if the ring would be
/// no better than `whole`, the seating of everyone.
pub fn ring(room: Rect, replay: &Replay, whole: &Seating) -> Option<RingPlan> {
    for (form, sizes) in STAGES {
        if !improves_on(whole, form, replay) {
            continue;
        }
        // Reseating is distracting, so the new ring must have at most two thirds of the circle's
        // seats.
        let is_due = |&&size: &&usize| replay.standing() <= size && 3 * size <= 2 * replay.size();
        let plan = sizes.iter().filter(is_due).find_map(|&size| seat(room, replay, size, form));
        if plan.is_some() {
            return plan;
        }
    }
    None
}

fn improves_on(whole: &Seating, form: Form, replay: &Replay) -> bool {
    let game = replay.game();
    match whole {
        Seating::Ring(plan) if plan.look.shows_any_names(game) => {
            plan.look.form == Form::Tag && form != Form::Tag
        }
        // The track shows names, and a ring of one-row seats (tags) would cut them short.
        Seating::Track(plan) if plan.look.name_columns.is_some() => form != Form::Tag,
        Seating::Ring(_) | Seating::Track(_) | Seating::Dots => true,
    }
}

fn seat(room: Rect, replay: &Replay, size: usize, form: Form) -> Option<RingPlan> {
    let game = replay.game();
    let mut survivors = Group::new(game, replay.last_players(size));
    Look::richest_first(game)
        .filter(|look| look.form == form && look.shows_any_names(game))
        .find_map(|look| RingPlan::find(room, &mut survivors, look))
}
