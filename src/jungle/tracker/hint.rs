//! The solver's proofs, cut down to what a player needs to follow them. Only a `View` goes in.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::solver::Solver;
use super::{Clue, Fact, Grade};
use crate::jungle::{Position, Status, View};

/// One step of reasoning about one square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub square: Position,
    pub fact: Fact,
    /// One to three numbers. The first of them touches the square.
    pub clues: Vec<Clue>,
    /// The hazards beside those numbers that were known before this step.
    pub known: Vec<Position>,
}

/// A safe square that can be walked to, and why it is safe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub square: Position,
    /// In reading order, the last being about `square`. None are needed for the boat.
    pub reasons: Vec<Reason>,
}

/// What the numbers said before a fatal step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inquest {
    pub verdict: Verdict,
    pub safe_step: Option<Position>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These numbers had proved that the square held a hazard.
    Proved(Vec<Clue>),
    Gamble,
    Ocean,
}

impl Hint {
    pub fn find(view: &View) -> Option<Self> {
        let mut solver = Solver::reading(view, view.met().map(|(_, at)| at));
        let (square, _) = solver.next_square(Grade::Hard)?;
        let steps = groundwork(&solver, square).into_iter().chain([square]);
        Some(Self { square, reasons: steps.filter_map(|at| Reason::about(&solver, at)).collect() })
    }

    /// The numbers to look at.
    pub fn clues(&self) -> Vec<Clue> {
        let mut clues: Vec<Clue> = Vec::new();
        for clue in self.reasons.iter().flat_map(|reason| &reason.clues) {
            if clues.iter().all(|listed| listed.at != clue.at) {
                clues.push(*clue);
            }
        }
        clues
    }

    /// The hazards that the reasons rest on.
    pub fn hazards(&self) -> impl Iterator<Item = Position> {
        self.reasons.iter().flat_map(|reason| {
            reason.known.iter().copied().chain((reason.fact == Fact::Hazard).then_some(reason.square))
        })
    }
}

impl Inquest {
    /// Looks into the last move, if it waits to be taken back.
    pub fn hold(view: &View) -> Option<Self> {
        let fatal = (view.status() == &Status::Fallen).then(|| view.position())?;
        let mut solver = Solver::reading(view, view.met().map(|(_, at)| at).filter(|&at| at != fatal));
        let safe_step = solver.next_square(Grade::Hard).map(|(at, _)| at);
        while solver.fact(fatal).is_none() && solver.deduce_simplest(Grade::Hard).is_some() {}
        let verdict = match Reason::about(&solver, fatal) {
            Some(reason) => Verdict::Proved(reason.clues),
            None if view.is_land(fatal) => Verdict::Gamble,
            None => Verdict::Ocean,
        };
        Some(Self { verdict, safe_step })
    }
}

impl Reason {
    fn about(solver: &Solver, square: Position) -> Option<Self> {
        let (order, deduction) = solver.proof(square)?;
        let mut clues = deduction.clues().to_vec();
        let links = |clue: &Clue| deduction.clues().iter().filter(|other| other.open & clue.open != 0).count();
        clues.sort_by_key(|clue| (!clue.at.neighbours().contains(&square), Reverse(links(clue))));
        let known_before = |&at: &Position| {
            solver.fact(at) == Some(Fact::Hazard) && solver.proof(at).is_none_or(|(other, _)| other < order)
        };
        let known: BTreeSet<_> = clues.iter().flat_map(|clue| clue.at.neighbours()).filter(known_before).collect();
        Some(Self { square, fact: solver.fact(square)?, clues, known: known.into_iter().collect() })
    }
}

/// The earlier findings worth telling before the proof of `square`, in reading order.
///
/// The hard step is what a stuck player has missed, even where the last step is an easy one. Going
/// back further than this would be too much to read, and too much for the panel.
fn groundwork(solver: &Solver, square: Position) -> Vec<Position> {
    let grade = |at| solver.proof(at).map_or(Grade::Easy, |(_, deduction)| deduction.grade);
    let hard_premise = |of| premises(solver, of).find(|&at| grade(at) >= grade(square).max(Grade::Tricky));
    if let Some(hard) = hard_premise(square) {
        return vec![hard];
    }
    if grade(square) > Grade::Easy {
        return Vec::new();
    }
    let by_way_of_another = premises(solver, square).find_map(|between| Some(vec![hard_premise(between)?, between]));
    let latest = premises(solver, square).max_by_key(|&at| solver.proof(at).map(|(order, _)| order));
    by_way_of_another.unwrap_or(latest.into_iter().collect())
}

/// The squares, themselves deduced, that the proof of `square` rests on. One number uses only the
/// opposite fact: found hazards make the rest safe, and safe squares leave them nowhere else to be.
fn premises(solver: &Solver, square: Position) -> impl Iterator<Item = Position> {
    solver.proof(square).into_iter().flat_map(move |(order, deduction)| {
        deduction.clues().iter().flat_map(|clue| clue.at.neighbours()).filter(move |&at| {
            let is_used = deduction.grade > Grade::Easy || solver.fact(at) != solver.fact(square);
            is_used && solver.proof(at).is_some_and(|(other, _)| other < order)
        })
    })
}
