//! What the map shows of a puzzle's walk once it is won.

use std::collections::BTreeMap;

use crate::jungle::{Footing, Position, Status, View, Walk, route};
use crate::ui::jungle::square::Trail;

/// After a win, the footing of each step that needed reasoning, a hint or a gamble, keyed by the
/// square stepped on. The map marks these steps, and the panel counts them.
pub fn footings(walk: &Walk) -> BTreeMap<Position, Footing> {
    let view = walk.view();
    if view.status() != &Status::Escaped {
        return BTreeMap::new();
    }
    let steps = walk.scored_steps().iter().filter(|step| !step.is_fatal && step.to != view.boat());
    steps.map(|step| (step.to, step.footing)).collect()
}

/// The start of the shortest route to the boat over walked squares. `fraction`, from 0 to 1, says
/// how much of the route to return. An expedition shows no route, because all its safe squares have
/// been walked.
pub fn way_to_boat(view: &View, fraction: f32) -> BTreeMap<Position, Trail> {
    let mut trails: BTreeMap<Position, Trail> = BTreeMap::new();
    if view.status() != &Status::Escaped || !view.kind().is_puzzle() || view.is_charted() {
        return trails;
    }
    let is_walked = |at| view.number(at).is_some();
    let way = route(view.radius(), Position::START, view.boat(), is_walked).unwrap_or_default();
    let shown = (way.len() as f32 * fraction) as usize;

    let mut at = Position::START;
    for &direction in &way[..shown] {
        trails.entry(at).or_default()[direction as usize] = true;
        at = at.step(direction);
        trails.entry(at).or_default()[direction.opposite() as usize] = true;
    }
    trails
}
