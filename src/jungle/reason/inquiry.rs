//! Runs the solver for islands with shapes, records its inferences, and extracts short proofs.
//!
//! The input is a [`Reasoner`] loaded with the evidence, and a limit on how hard an argument may
//! be. The output is a proof of a chosen square. The method is forward chaining in rounds, with a
//! record of which argument settled which squares. A proof is then traced backwards from its goal,
//! and premises are removed greedily for as long as each inference still holds. The rounds prove
//! far more than one square needs, and the player should have to read only the relevant part.
//!
//! A *proof* is a list of inferences in reading order. Each inference keeps only the facts that the
//! goal or a later inference needs.

use std::collections::BTreeMap;

use super::hint::Reason;
use super::number_reason::NumberReason;
use super::shape_reason::{MAX_CASES, ShapeReason, count_cases, count_named_numbers};
use crate::jungle::deal::tracker::Clue;
use crate::jungle::deal::{Argument, Inference, Knowledge, Limit, Method, Number, Reasoner};
use crate::jungle::model::{Evidence, Fact, Facts, Position, Squares};

pub struct Inquiry<'a> {
    /// Holds only the given facts, which a proof may use without explaining them.
    given: Reasoner<'a>,
    /// Holds the evidence and everything that has been proved from it so far.
    reasoner: Reasoner<'a>,
    limit: Limit,
    /// The inferences of all the rounds, oldest first.
    findings: Vec<Finding>,
}

/// What one argument proved during one round (one pass) of the solver.
struct Finding {
    argument: Argument,
    proved: Facts,
    /// What was known when the round began.
    before: Facts,
}

impl<'a> Inquiry<'a> {
    pub fn new(reasoner: Reasoner<'a>, limit: Limit) -> Self {
        Self { given: reasoner.clone(), reasoner, limit, findings: Vec::new() }
    }

    /// Runs one round of the solver, with methods up to `hardest` or the inquiry's own limit,
    /// whichever is lower. Returns whether the round proved anything.
    pub fn round(&mut self, hardest: Method) -> bool {
        let limit = Limit { hardest: hardest.min(self.limit.hardest), ..self.limit };
        let before = self.reasoner.known.facts;
        let Some(news) = self.reasoner.round(limit) else { return false };
        for Inference { argument, proved } in news {
            self.findings.push(Finding { argument, proved, before });
        }
        true
    }

    pub fn safe_steps(&self) -> Squares {
        self.reasoner.safe_steps()
    }

    /// The hazards that are known so far.
    pub fn hazards(&self) -> Squares {
        self.reasoner.known.facts.hazards
    }

    /// Lets later proofs use two more kinds of fact without explaining them:
    ///
    /// - The squares beside a zero, because the board already marks them as safe.
    /// - Each square of `flags` that is proved to hold a hazard, because the player knows why they
    ///   flagged it.
    pub fn take_as_given(&mut self, flags: Squares) {
        let proved_flags = flags & self.hazards();
        let Knowledge { places, facts, numbers } = &mut self.given.known;
        facts.hazards |= proved_flags;
        for zero in numbers.iter().filter(|number| number.shows == 0) {
            facts.safe |= places.around(zero.at);
        }
        numbers.retain(|number| !places.around(number.at).is_subset(&facts.safe));
    }

    /// The inferences that follow from the given facts in a single argument, with methods from
    /// `Strike` up to `hardest`.
    ///
    /// The solver always prefers the simplest method, so it can miss these. Yet one harder argument
    /// may be shorter to read than a chain of simple ones.
    pub fn direct_inferences(&self, hardest: Method) -> Vec<Inference> {
        let max_cases = self.limit.max_cases.min(MAX_CASES);
        let methods = Method::Strike..=hardest.min(self.limit.hardest);
        Method::ALL
            .iter()
            .copied()
            .filter(|method| methods.contains(method))
            .flat_map(|method| self.given.news(method, max_cases))
            .collect()
    }

    /// Builds the proof of `square` by tracing its premises backwards through the findings.
    /// Findings that the proof does not need are left out.
    pub fn proof(&self, square: Position) -> Vec<Inference> {
        // The work list: maps the index of a finding to the squares that the proof needs from it.
        let mut wanted: BTreeMap<usize, Squares> = BTreeMap::new();
        if let Some(last) = self.finding_of(square) {
            wanted.insert(last, Squares::of(square));
        }
        let mut proof = Vec::new();
        while let Some((index, squares)) = wanted.pop_last() {
            let already_needed = wanted.values().fold(Squares::default(), |all, &more| all | more);
            for at in self.premises(index, squares, already_needed).iter() {
                if let Some(earlier) = self.finding_of(at) {
                    wanted.entry(earlier).or_default().insert(at);
                }
            }
            let Finding { argument, proved, .. } = self.findings[index];
            proof.push(Inference { argument, proved: proved.within(squares) });
        }
        proof.reverse();
        proof
    }

    /// The squares that must already be known for the finding at `index` to settle `goal`. The
    /// result leaves out the squares known in `self.given`, and those in `already_needed`.
    ///
    /// This starts from everything known before the finding's round, and greedily removes premises
    /// for as long as the argument still holds.
    fn premises(&self, index: usize, goal: Squares, already_needed: Squares) -> Squares {
        let Finding { argument, before, .. } = self.findings[index];
        let is_enough = |premises: Squares| {
            let known = self.given_plus(&before.within(premises));
            let proved = argument.proves(&known, self.limit.max_cases);
            goal.is_subset(&known.facts.with(&proved).settled())
        };
        let mut kept = before.settled() - self.given.known.facts.settled();
        // First try dropping all the squares of an earlier finding at once, and only then single
        // squares. Start with the latest findings, because they take the most explaining.
        for earlier in self.findings[..index].iter().rev() {
            let squares = earlier.proved.settled() - already_needed;
            if squares.meets(&kept) && is_enough(kept - squares) {
                kept -= squares;
            }
        }
        for square in (kept - already_needed).iter().map(Squares::of) {
            if is_enough(kept - square) {
                kept -= square;
            }
        }
        kept - already_needed
    }

    /// Of the findings that settled `at`, the index of the one with the lowest [`weight`].
    fn finding_of(&self, at: Position) -> Option<usize> {
        let findings = self.findings.iter().enumerate();
        let (index, _) =
            findings.filter(|(_, finding)| finding.proved.get(at).is_some()).min_by_key(
                |(_, finding)| weight(finding.argument, &self.given_plus(&finding.before)),
            )?;
        Some(index)
    }

    fn given_plus(&self, more: &Facts) -> Knowledge<'a> {
        let mut known = self.given.known.clone();
        known.facts.add(more);
        known
    }

    /// How much there is to read in `proof`, on the scale of `PlayerState::cost`.
    pub fn difficulty(&self, proof: &[Inference]) -> usize {
        let mut known = self.given.known.clone();
        let mut total = 0;
        for &Inference { argument, proved } in proof {
            total += weight(argument, &known) + count_named_numbers(argument, &known);
            known.facts.add(&facts_stated_by(argument, proved, &known));
        }
        total / 2
    }

    /// Everything that the last argument of `proof` proves, including facts that the proof does not
    /// need.
    pub fn all_that_last_proves(&self, proof: &[Inference]) -> Facts {
        let Some((last, earlier)) = proof.split_last() else { return Facts::default() };
        let mut known = self.given.known.clone();
        for inference in earlier {
            known.facts.add(&inference.proved);
        }
        last.argument.proves(&known, self.limit.max_cases)
    }

    /// Converts `proof` into the reasons that the player reads. An inference that proves both
    /// hazards and safe squares becomes two reasons.
    pub fn reasons(&self, proof: &[Inference], evidence: &Evidence) -> Vec<Reason> {
        let mut known = self.given.known.clone();
        let mut reasons = Vec::new();
        for &Inference { argument, proved } in proof {
            let told_before = known.facts.settled() - self.given.known.facts.settled();
            let proved = proved.within(Squares::ALL - told_before);
            for (fact, squares) in [(Fact::Hazard, proved.hazards), (Fact::Safe, proved.safe)] {
                let Some(first) = squares.iter().next() else { continue };
                reasons.push(match argument {
                    Argument::Count(number) => {
                        Reason::Numbers(count_reason(number, first, fact, &known, evidence))
                    }
                    _ => Reason::Shapes(ShapeReason::new(argument, &known, squares, fact)),
                });
            }
            known.facts.add(&facts_stated_by(argument, proved, &known));
        }
        reasons
    }
}

/// The facts that the player learns from reading an inference.
///
/// The text of a `Count` argument names all the squares that it settles, even those that the proof
/// does not need. The result includes them all. Otherwise a later argument could list a place that
/// the player has already seen ruled out.
fn facts_stated_by(argument: Argument, proved: Facts, known: &Knowledge) -> Facts {
    match argument {
        Argument::Count(_) => proved.with(&argument.proves(known, 0)),
        _ => proved,
    }
}

/// A rough measure of the effort of reading `argument`: a cost for its method, plus a cost for each
/// case after the first.
fn weight(argument: Argument, known: &Knowledge) -> usize {
    let for_method = match argument {
        Argument::Count(Number { shows: 0, .. }) => 0,
        Argument::Count(_) | Argument::Fit(_) | Argument::Strike(_) => 2,
        Argument::Ways(_) => 3,
        Argument::Share(..) | Argument::Suppose(_) => 5,
        Argument::WaysOfTwo(..) => 6,
    };
    let extra_pages = count_cases(argument, known).saturating_sub(1);
    for_method + 2 * extra_pages
}

/// Builds the reason for a `Count` argument. Counting does not use shapes, so it is explained in
/// the same way as in Tracker.
fn count_reason(
    number: Number,
    square: Position,
    fact: Fact,
    known: &Knowledge,
    evidence: &Evidence,
) -> NumberReason {
    let fact_of = |near: Position| {
        if near == square {
            // The reason is about this square, so treat it as unknown, even if a neighbouring zero
            // already shows it to be safe.
            None
        } else if evidence.is_land(near) {
            known.facts.get(near)
        } else {
            Some(Fact::Safe)
        }
    };
    let clue = Clue::read(number.at, number.shows, fact_of);
    let found = known.places.around(number.at) & known.facts.hazards;
    NumberReason::counting(clue, square, fact, found.iter().collect())
}
