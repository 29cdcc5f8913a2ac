//! The solver's proofs, cut down to what a player needs to follow them. Only a `View` goes in.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::solver::Solver;
use super::{Clue, Fact, Grade};
use crate::jungle::{Position, Status, View};

/// More steps than this before the last are too much to read.
const MOST_GROUNDWORK: usize = 3;

/// One step of reasoning about one square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub square: Position,
    /// The other open squares that touch just the same numbers, and so share its fate.
    pub twins: Vec<Position>,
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

/// What the hints so far have shown, which later ones need not prove again.
#[derive(Clone, Debug, Default)]
pub struct Findings(BTreeMap<Position, Fact>);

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
    pub fn find(view: &View, shown: &Findings) -> Option<Self> {
        let shown = shown.0.iter().filter(|&(_, &fact)| fact == Fact::Hazard).map(|(&at, _)| at);
        let mut solver = Solver::reading(view, view.met().map(|(_, at)| at).chain(shown));
        let (square, _) = solver.next_square(Grade::Hard)?;
        let steps = groundwork(&solver, square).into_iter().chain([square]);
        Some(Self { square, reasons: steps.filter_map(|at| Reason::about(&solver, at)).collect() })
    }

    /// The numbers to look at.
    pub fn clues(&self) -> Vec<Clue> {
        let mut seen = BTreeSet::new();
        self.reasons.iter().flat_map(|reason| &reason.clues).filter(|clue| seen.insert(clue.at)).copied().collect()
    }

    /// Every square that the reasons settle or rest on.
    pub fn facts(&self) -> impl Iterator<Item = (Position, Fact)> {
        self.reasons.iter().flat_map(|reason| {
            let settled = reason.squares().map(|at| (at, reason.fact));
            settled.chain(reason.known.iter().map(|&at| (at, Fact::Hazard)))
        })
    }
}

impl Findings {
    pub fn add(&mut self, hint: &Hint) {
        self.0.extend(hint.facts());
    }

    pub fn fact(&self, at: Position) -> Option<Fact> {
        self.0.get(&at).copied()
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
        clues.sort_by_key(|clue| (!clue.touches(square), Reverse(links(clue))));
        let is_twin =
            |&at: &Position| at != square && clues.iter().all(|clue| clue.touches(at) == clue.touches(square));
        let twins = clues[0].open_squares().filter(is_twin).collect();
        let known_before = |&at: &Position| {
            solver.fact(at) == Some(Fact::Hazard) && solver.proof(at).is_none_or(|(other, _)| other < order)
        };
        let known: BTreeSet<_> = clues.iter().flat_map(|clue| clue.at.neighbours()).filter(known_before).collect();
        Some(Self { square, twins, fact: solver.fact(square)?, clues, known: known.into_iter().collect() })
    }

    pub fn squares(&self) -> impl Iterator<Item = Position> {
        [self.square].into_iter().chain(self.twins.iter().copied())
    }
}

/// The earlier findings worth telling before the proof of `square`, in reading order.
///
/// The steps that combine numbers are what a stuck player has missed, so those are told, with any
/// step that links them to the last. If there are none, the latest premise is.
fn groundwork(solver: &Solver, square: Position) -> Vec<Position> {
    let combines = |&at: &Position| solver.proof(at).is_some_and(|(_, deduction)| deduction.grade > Grade::Easy);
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
    steps.split_off(steps.len().saturating_sub(MOST_GROUNDWORK))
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
