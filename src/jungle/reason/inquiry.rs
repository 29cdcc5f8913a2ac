//! Reasons about shapes and keeps a record, from which a short proof of a square is traced.
//!
//! A *proof* is a list of inferences in reading order. Each has only those of its facts that the
//! later ones need.

use std::collections::BTreeMap;

use super::hint::Reason;
use super::number_reason::NumberReason;
use super::shape_reason::{MAX_CASES, ShapeReason, count_cases, count_named_numbers};
use crate::jungle::deal::tracker::Clue;
use crate::jungle::deal::{Argument, Inference, Knowledge, Limit, Method, Number, Reasoner};
use crate::jungle::model::{Evidence, Fact, Facts, Position, Squares};

pub struct Inquiry<'a> {
    /// Knows only what needs no telling.
    given: Reasoner<'a>,
    /// Knows what the rounds have proved as well.
    reasoner: Reasoner<'a>,
    limit: Limit,
    /// In the order in which they were made.
    findings: Vec<Finding>,
}

/// What one argument proved in its round.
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

    /// Plays a round with methods up to `hardest`, or up to the inquiry's limit if that is lower.
    /// Says whether it proved anything.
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

    /// Leaves two things out of later proofs. One is what the zeros clear, which is marked on the
    /// board. The other is each of `flags` that is proved, since the player knows why they set it.
    pub fn take_as_given(&mut self, flags: Squares) {
        let proved_flags = flags & self.hazards();
        let Knowledge { places, facts, numbers } = &mut self.given.known;
        facts.hazards |= proved_flags;
        for zero in numbers.iter().filter(|number| number.shows == 0) {
            facts.safe |= places.around(zero.at);
        }
        numbers.retain(|number| !places.around(number.at).is_subset(&facts.safe));
    }

    /// What single arguments up to `hardest` prove from the given facts alone. One of these may be
    /// shorter than the several plainer ones that the rounds took.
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

    /// Goes back from `square`, and keeps only the findings that it cannot do without.
    pub fn proof(&self, square: Position) -> Vec<Inference> {
        // By the index of a finding, the squares that the proof needs it to settle.
        let mut wanted: BTreeMap<usize, Squares> = BTreeMap::new();
        if let Some(last) = self.finding_of(square) {
            wanted.insert(last, Squares::of(square));
        }
        let mut proof = Vec::new();
        while let Some((index, squares)) = wanted.pop_last() {
            let told_anyway = wanted.values().fold(Squares::default(), |all, &more| all | more);
            for at in self.premises(index, squares, told_anyway).iter() {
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

    /// The squares whose facts the finding at `index` needs in order to settle `goal`, besides
    /// those that are given or `told_anyway`. It starts with all, and drops what it can spare.
    fn premises(&self, index: usize, goal: Squares, told_anyway: Squares) -> Squares {
        let Finding { argument, before, .. } = self.findings[index];
        let is_enough = |premises: Squares| {
            let known = self.given_and(&before.within(premises));
            let proved = argument.proves(&known, self.limit.max_cases);
            goal.is_subset(&known.facts.with(&proved).settled())
        };
        let mut kept = before.settled() - self.given.known.facts.settled();
        // Whole findings are dropped first, from the latest back, since those take most telling.
        for earlier in self.findings[..index].iter().rev() {
            let squares = earlier.proved.settled() - told_anyway;
            if squares.meets(&kept) && is_enough(kept - squares) {
                kept -= squares;
            }
        }
        for square in (kept - told_anyway).iter().map(Squares::of) {
            if is_enough(kept - square) {
                kept -= square;
            }
        }
        kept - told_anyway
    }

    /// The index of the lightest of the findings that settled `at`.
    fn finding_of(&self, at: Position) -> Option<usize> {
        let findings = self.findings.iter().enumerate();
        let (index, _) =
            findings.filter(|(_, finding)| finding.proved.get(at).is_some()).min_by_key(
                |(_, finding)| weight(finding.argument, &self.given_and(&finding.before)),
            )?;
        Some(index)
    }

    fn given_and(&self, more: &Facts) -> Knowledge<'a> {
        let mut known = self.given.known.clone();
        known.facts.add(more);
        known
    }

    /// How much there is to read in `proof`, on the scale of `Asker::cost`.
    pub fn difficulty(&self, proof: &[Inference]) -> usize {
        let mut known = self.given.known.clone();
        let mut total = 0;
        for &Inference { argument, proved } in proof {
            total += weight(argument, &known) + count_named_numbers(argument, &known);
            known.facts.add(&told_by(argument, proved, &known));
        }
        total / 2
    }

    /// All that the last argument of `proof` proves, and not only what the proof needs of it.
    pub fn all_that_last_proves(&self, proof: &[Inference]) -> Facts {
        let Some((last, earlier)) = proof.split_last() else { return Facts::default() };
        let mut known = self.given.known.clone();
        for inference in earlier {
            known.facts.add(&inference.proved);
        }
        last.argument.proves(&known, self.limit.max_cases)
    }

    /// The proof as it is told. An argument that finds both hazards and safe squares is told twice.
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
                        Reason::Numbers(counting(number, first, fact, &known, evidence))
                    }
                    _ => Reason::Shapes(ShapeReason::new(argument, &known, squares, fact)),
                });
            }
            known.facts.add(&told_by(argument, proved, &known));
        }
        reasons
    }
}

/// What a reader learns from an inference. A count names all that it settles, needed or not, and
/// later arguments must not try places that those squares rule out.
fn told_by(argument: Argument, proved: Facts, known: &Knowledge) -> Facts {
    match argument {
        Argument::Count(_) => proved.with(&argument.proves(known, 0)),
        _ => proved,
    }
}

/// Roughly, how many things there are to take in.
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

/// Counting needs no shapes, so it is told as in Tracker.
fn counting(
    number: Number,
    square: Position,
    fact: Fact,
    known: &Knowledge,
    evidence: &Evidence,
) -> NumberReason {
    let fact_of = |near: Position| {
        if near == square {
            // It is told as open, even if a zero has cleared it.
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
