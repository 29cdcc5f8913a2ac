//! The solver's proofs, cut down to what a player needs to follow them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::hint::{Asker, Hint, Reason};
use super::number_reason::NumberReason;
use crate::jungle::deal::Grade;
use crate::jungle::deal::tracker::{Clue, TrackerSolver};
use crate::jungle::model::{Evidence, Fact, Position};

/// More steps of reasoning than this are too much to read.
const MAX_REASONS: usize = 4;

pub fn hint(evidence: &Evidence, asker: &Asker) -> Option<Hint> {
    let shown = asker.shown.iter().filter(|&(_, &fact)| fact == Fact::Hazard).map(|(&at, _)| at);
    let mut solver = TrackerSolver::reading(evidence, shown);
    let mut steps = Vec::new();
    for (difficulty, grade) in Grade::ALL.into_iter().enumerate() {
        // Three numbers are much harder to follow than two, so they are a last resort.
        if grade < Grade::Hard || steps.is_empty() {
            steps.extend(solver.new_safe_steps(grade).into_iter().map(|at| (at, difficulty)));
        }
    }
    let (square, _) =
        steps.into_iter().min_by_key(|&(at, difficulty)| asker.cost(at, difficulty, evidence))?;
    Some(Hint { square, reasons: reasons(&solver, square), also_safe: Vec::new() })
}

/// The proof that `square` holds a hazard, which is empty if there is none, and a step that is safe.
pub fn inquire(evidence: &Evidence, square: Position) -> (Vec<Reason>, Option<Hint>) {
    let mut solver = TrackerSolver::reading(evidence, [].into_iter());
    let safe_step = solver.next_square(Grade::Hard).map(|(square, _)| Hint {
        square,
        reasons: reasons(&solver, square),
        also_safe: Vec::new(),
    });
    while solver.fact(square).is_none() && solver.deduce_simplest(Grade::Hard).is_some() {}
    (reasons(&solver, square), safe_step)
}

fn reasons(solver: &TrackerSolver, square: Position) -> Vec<Reason> {
    let steps = groundwork(solver, square).into_iter().chain([square]);
    steps.filter_map(|at| NumberReason::about(solver, at)).map(Reason::Numbers).collect()
}

impl NumberReason {
    fn about(solver: &TrackerSolver, square: Position) -> Option<Self> {
        let (order, deduction) = solver.proof(square)?;
        let mut clues = deduction.clues().to_vec();
        let links = |clue: &Clue| {
            deduction.clues().iter().filter(|other| other.open & clue.open != 0).count()
        };
        clues.sort_by_key(|clue| (!clue.touches(square), Reverse(links(clue))));
        let is_twin = |&at: &Position| {
            at != square && clues.iter().all(|clue| clue.touches(at) == clue.touches(square))
        };
        let twins = clues[0].open_squares().filter(is_twin).collect();
        let known_before = |&at: &Position| {
            solver.fact(at) == Some(Fact::Hazard)
                && solver.proof(at).is_none_or(|(other, _)| other < order)
        };
        let known: BTreeSet<_> =
            clues.iter().flat_map(|clue| clue.at.neighbours()).filter(known_before).collect();
        Some(Self {
            square,
            twins,
            fact: solver.fact(square)?,
            clues,
            known: known.into_iter().collect(),
        })
    }
}

/// The earlier findings worth telling before the proof of `square`, in reading order.
///
/// The steps that combine numbers are what a stuck player has missed, so those are told, with any
/// step that links them to the last. If there are none, the latest premise is.
fn groundwork(solver: &TrackerSolver, square: Position) -> Vec<Position> {
    let combines = |&at: &Position| {
        solver.proof(at).is_some_and(|(_, deduction)| deduction.grade > Grade::Easy)
    };
    let mut steps = Vec::new();
    for premise in premises(solver, square) {
        let behind: Vec<_> = premises(solver, premise).filter(combines).collect();
        if combines(&premise) || !behind.is_empty() {
            steps.extend(behind.into_iter().chain([premise]));
        }
    }
    let order = |&at: &Position| solver.proof(at).map(|(order, _)| order);
    if steps.is_empty() && !combines(&square) {
        steps.extend(premises(solver, square).max_by_key(order));
    }
    steps.sort_by_key(|at| (order(at), solver.fact(*at) == Some(Fact::Safe)));
    steps.dedup_by_key(|at| (order(at), solver.fact(*at)));
    steps.split_off(steps.len().saturating_sub(MAX_REASONS - 1))
}

/// The squares, themselves deduced, that the proof of `square` rests on. One number uses only the
/// opposite fact: found hazards make the rest safe, and safe squares leave them nowhere else to be.
fn premises(solver: &TrackerSolver, square: Position) -> impl Iterator<Item = Position> {
    solver.proof(square).into_iter().flat_map(move |(order, deduction)| {
        deduction.clues().iter().flat_map(|clue| clue.at.neighbours()).filter(move |&at| {
            let is_used = deduction.grade > Grade::Easy || solver.fact(at) != solver.fact(square);
            is_used && solver.proof(at).is_some_and(|(other, _)| other < order)
        })
    })
}
