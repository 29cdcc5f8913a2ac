//! Finds hints and inquests in Tracker, where every hazard is a single square.
//!
//! The input is the evidence, with either the player's state or the fatal square. The output is a
//! safe step with its reasons and, for an inquest, the proof of the hazard. [`TrackerSolver`] does
//! constraint propagation over groups of one, two and then three numbers, because smaller groups
//! are easier to follow. The solver records which numbers settled each square. This module follows
//! that record back at most two levels and keeps only a few steps, because a full proof can be too
//! long to read.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::hint::{Hint, PlayerState, Reason};
use super::number_reason::NumberReason;
use crate::jungle::deal::Grade;
use crate::jungle::deal::tracker::{Clue, Proof, TrackerSolver};
use crate::jungle::model::{Evidence, Fact, Position};

/// The most reasons in one explanation. Any more would be too much to read.
const MAX_REASONS: usize = 4;

pub fn hint(evidence: &Evidence, asker: &PlayerState) -> Option<Hint> {
    let shown_hazards = asker.shown.iter().filter(|&(_, &fact)| fact == Fact::Hazard);
    let mut solver = TrackerSolver::reading(evidence, shown_hazards.map(|(&at, _)| at));
    let mut steps = Vec::new();
    for (difficulty, grade) in Grade::ALL.into_iter().enumerate() {
        // Three numbers are much harder to follow than two, so they are a last resort.
        if grade == Grade::Hard && !steps.is_empty() {
            break;
        }
        for square in solver.new_safe_steps(grade) {
            steps.push((square, asker.cost(square, difficulty, evidence)));
        }
    }
    let (square, _) = steps.into_iter().min_by_key(|&(_, cost)| cost)?;
    Some(hint_to(&solver, square))
}

/// For an inquest, returns the proof that `square` holds a hazard, and a safe step that the player
/// could have taken instead. The list of reasons is empty if the solver cannot settle `square`.
pub fn inquire(evidence: &Evidence, square: Position) -> (Vec<Reason>, Option<Hint>) {
    let mut solver = TrackerSolver::reading(evidence, []);
    let safe_step = solver.next_step(Grade::Hard).map(|step| hint_to(&solver, step.to));
    while solver.fact(square).is_none() && solver.deduce_simplest(Grade::Hard).is_some() {}
    (reasons(&solver, square), safe_step)
}

fn hint_to(solver: &TrackerSolver, square: Position) -> Hint {
    Hint { square, reasons: reasons(solver, square), also_safe: Vec::new() }
}

fn reasons(solver: &TrackerSolver, square: Position) -> Vec<Reason> {
    let mut steps = supporting_steps(solver, square);
    steps.push(square);
    steps.into_iter().filter_map(|at| reason(solver, at)).map(Reason::Numbers).collect()
}

/// The reason for the single solver step that settled `square`, without its premises.
fn reason(solver: &TrackerSolver, square: Position) -> Option<NumberReason> {
    let proof = solver.proof(square)?;

    // The explanation starts from the first clue. Put the clues that touch the square first, and
    // among those prefer the one that shares open squares with the most clues.
    let links =
        |clue: &Clue| proof.clues().iter().filter(|other| other.is_linked_to(*clue)).count();
    let mut clues = proof.clues().to_vec();
    clues.sort_by_key(|clue| Reverse((clue.touches(square), links(clue))));

    let is_twin = |&at: &Position| {
        at != square && clues.iter().all(|clue| clue.touches(at) == clue.touches(square))
    };
    let twins = clues[0].open_squares().filter(is_twin).collect();

    let was_known_hazard = |&at: &Position| {
        solver.fact(at) == Some(Fact::Hazard)
            && solver.proof(at).is_none_or(|other| other.order < proof.order)
    };
    let known: BTreeSet<_> = squares_round(proof).filter(was_known_hazard).collect();
    let fact = solver.fact(square)?;
    Some(NumberReason { square, twins, fact, clues, known: known.into_iter().collect() })
}

fn squares_round(proof: &Proof) -> impl Iterator<Item = Position> {
    proof.clues().iter().flat_map(|clue| clue.at.neighbours())
}

/// The earlier squares whose proofs should be explained before the proof of `square`, in reading
/// order.
///
/// A stuck player has most likely missed a step that combines several numbers. So the result has
/// those steps, and any step that links one of them to `square`. If there are none, and `square`
/// itself needs only one number, the result is the premise that was proved most recently.
fn supporting_steps(solver: &TrackerSolver, square: Position) -> Vec<Position> {
    let combines = |at| solver.proof(at).is_some_and(|proof| proof.grade > Grade::Easy);
    let order = |at| solver.proof(at).map(|proof| proof.order);
    let mut steps = Vec::new();
    for premise in premises(solver, square) {
        let mut behind = premises(solver, premise);
        behind.retain(|&at| combines(at));
        if combines(premise) || !behind.is_empty() {
            steps.extend(behind);
            steps.push(premise);
        }
    }
    if steps.is_empty() && !combines(square) {
        let latest = premises(solver, square).into_iter().max_by_key(|&at| order(at));
        steps.extend(latest);
    }

    // One proof can settle several squares. Keep at most one of its hazards, followed by at most
    // one of its safe squares, so that the proof is not repeated for each square.
    let reason_key = |at| (order(at), solver.fact(at) == Some(Fact::Safe));
    steps.sort_by_key(|&at| reason_key(at));
    steps.dedup_by_key(|at| reason_key(*at));
    let too_many = steps.len().saturating_sub(MAX_REASONS - 1);
    steps.split_off(too_many)
}

/// The premises of the proof of `square`: the squares that this proof relies on, limited to those
/// settled by an earlier proof.
fn premises(solver: &TrackerSolver, square: Position) -> Vec<Position> {
    let Some(proof) = solver.proof(square) else { return Vec::new() };
    // A proof from a single number relies only on squares of the opposite sort to `square`. It
    // proves a square safe from known hazards, and proves a hazard from known safe squares.
    let is_used = |at| proof.grade > Grade::Easy || solver.fact(at) != solver.fact(square);
    let is_earlier = |at| solver.proof(at).is_some_and(|other| other.order < proof.order);
    squares_round(proof).filter(|&at| is_used(at) && is_earlier(at)).collect()
}
