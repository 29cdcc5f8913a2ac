//! Finds the shortest line of argument to a square, where hazards have shapes.

use std::collections::BTreeMap;

use super::hint::{Asker, Hint, Reason};
use super::number_reason::NumberReason;
use super::shape_reason::{MAX_CASES, ShapeReason, cases, other_numbers};
use crate::jungle::deal::Number;
use crate::jungle::deal::tracker::Clue;
use crate::jungle::deal::{Argument, Grade, Knowledge, Method, Reasoner};
use crate::jungle::model::{Body, Evidence, Fact, Facts, Place, Places, Position, Squares};

/// The hardest method and the most cases to try, in turn. An expedition's hint is never harder than its grade.
fn limits(evidence: &Evidence) -> impl Iterator<Item = (Method, usize)> {
    let lower_grades =
        [Grade::Easy, Grade::Tricky].into_iter().filter(|_| evidence.kind().must_be_charted());
    lower_grades
        .map(Grade::charted_with)
        .chain([MAX_CASES, usize::MAX].map(|cases| (Method::WaysOfTwo, cases)))
}

/// An argument, and those of its findings that are wanted.
type Step = (Argument, Facts);

pub fn hint(evidence: &Evidence, asker: &Asker) -> Option<Hint> {
    let places = Places::on(evidence.terrain()?, evidence.boat().radius());
    let is_step = |at: Position| evidence.way_in(at).is_some() && !evidence.is_walked(at);
    // A step that an earlier hint showed in passing is proved again, so that this one has a reason to give.
    let shown = asker.shown.iter().filter(|&(&at, &fact)| fact == Fact::Hazard || !is_step(at));
    let mut start = Reasoner::reading(&places, evidence);
    shown.for_each(|(&at, &fact)| start.known.facts.set(at, fact));

    let inquiry = limits(evidence).find_map(|limit| {
        let mut inquiry = Inquiry::new(start.clone(), limit);
        inquiry.go_on(Method::Ways, |_| false);
        inquiry.go_on(Method::WaysOfTwo, |reasoner| !reasoner.safe_steps().is_empty());
        (!inquiry.reasoner.safe_steps().is_empty()).then_some(inquiry)
    })?;
    let inquiry = inquiry.taking_as_given(asker.flags.iter().copied().collect());
    let steps = inquiry.reasoner.safe_steps().iter();
    let direct =
        inquiry.direct_proofs().filter(|(at, proof)| is_step(*at) && proof[0].1.safe.contains(*at));
    // The nearest go first, since no proof is easy enough to make up for a step that is much worse.
    let mut candidates: Vec<_> =
        steps.map(|at| (at, None)).chain(direct.map(|(at, proof)| (at, Some(proof)))).collect();
    candidates.sort_by_key(|&(at, _)| asker.cost(at, 0, evidence));
    let mut best: Option<(usize, Position, Vec<Step>)> = None;
    for (at, direct) in candidates {
        let is_better = |cost| best.as_ref().is_none_or(|&(least, ..)| cost < least);
        if is_better(asker.cost(at, 0, evidence)) {
            let proof = direct.unwrap_or_else(|| inquiry.proof(at));
            let cost = asker.cost(at, inquiry.difficulty(&proof), evidence);
            if is_better(cost) {
                best = Some((cost, at, proof));
            }
        }
    }
    let (_, square, proof) = best?;

    let (reasons, known) = inquiry.reasons(&proof, evidence);
    let last = proof
        .last()
        .map(|(argument, _)| argument.proves(&known, inquiry.max_cases))
        .unwrap_or_default();
    Some(Hint { square, reasons, also_safe: last.safe.iter().filter(|&at| is_step(at)).collect() })
}

/// The proof that `square` holds a hazard, which is empty if there is none.
pub fn proof_of_hazard(evidence: &Evidence, square: Position, flags: &[Position]) -> Vec<Reason> {
    let Some(terrain) = evidence.terrain() else { return Vec::new() };
    let places = Places::on(terrain, evidence.boat().radius());
    let is_proved = |reasoner: &Reasoner| reasoner.known.facts.hazards.contains(square);
    let found = limits(evidence).find_map(|limit| {
        let mut inquiry = Inquiry::new(Reasoner::reading(&places, evidence), limit);
        inquiry.go_on(Method::WaysOfTwo, is_proved);
        is_proved(&inquiry.reasoner).then_some(inquiry)
    });
    let Some(inquiry) = found else { return Vec::new() };
    let inquiry =
        inquiry.taking_as_given(flags.iter().copied().filter(|&at| at != square).collect());
    let direct = inquiry.direct_proofs().filter(|&(at, _)| at == square).map(|(_, proof)| proof);
    let shortest = [inquiry.proof(square)]
        .into_iter()
        .chain(direct)
        .min_by_key(|proof| inquiry.difficulty(proof));
    inquiry.reasons(&shortest.unwrap_or_default(), evidence).0
}

/// The bodies of which every square is proved at the end of a won walk.
pub fn proved_bodies(evidence: &Evidence) -> Vec<Body> {
    let Some(terrain) = evidence.terrain() else { return Vec::new() };
    let places = Places::on(terrain, evidence.boat().radius());
    let mut reasoner = Reasoner::reading(&places, evidence);
    if evidence.kind().must_be_charted() {
        reasoner.known.facts.hazards =
            evidence.squares().filter(|&at| !evidence.is_walked(at)).collect();
    }
    while !evidence.kind().must_be_charted()
        && reasoner.round(Method::WaysOfTwo, usize::MAX).is_some()
    {}
    let is_proved = |place: &&Place| (place.covers - reasoner.known.facts.hazards).is_empty();
    places.all().iter().filter(is_proved).map(|place| place.body).collect()
}

/// Rounds of reasoning, with what each argument found.
struct Inquiry<'a> {
    /// What needs no telling.
    given: Reasoner<'a>,
    reasoner: Reasoner<'a>,
    hardest: Method,
    max_cases: usize,
    found: Vec<Finding>,
}

struct Finding {
    argument: Argument,
    proved: Facts,
    /// What was known when its round began.
    before: Facts,
}

impl<'a> Inquiry<'a> {
    fn new(reasoner: Reasoner<'a>, (hardest, max_cases): (Method, usize)) -> Self {
        Self { given: reasoner.clone(), reasoner, hardest, max_cases, found: Vec::new() }
    }

    fn go_on(&mut self, hardest: Method, is_enough: impl Fn(&Reasoner) -> bool) {
        while !is_enough(&self.reasoner) {
            let before = self.reasoner.known.facts;
            let Some(round) = self.reasoner.round(hardest.min(self.hardest), self.max_cases) else {
                return;
            };
            self.found.extend(round.into_iter().map(|(argument, proved)| Finding {
                argument,
                proved,
                before,
            }));
        }
    }

    /// What a zero clears is marked on the board, and the player knows why they set a flag that is proved.
    fn taking_as_given(mut self, flags: Squares) -> Self {
        let known = &mut self.given.known;
        let zeros = known.numbers.iter().filter(|number| number.shows == 0);
        let clear =
            zeros.fold(Squares::default(), |clear, zero| clear | known.places.around(zero.at));
        known.facts.add(&Facts { safe: clear, hazards: flags & self.reasoner.known.facts.hazards });
        known
            .numbers
            .retain(|number| !(known.places.around(number.at) - known.facts.safe).is_empty());
        self
    }

    fn knowing(&self, more: Facts) -> Knowledge<'a> {
        let mut known = self.given.known.clone();
        known.facts.add(&more);
        known
    }

    /// Of the arguments that first settled `at`, the one with the fewest cases.
    fn finding_of(&self, at: Position) -> Option<usize> {
        let settling =
            (0..self.found.len()).filter(|&index| self.found[index].proved.get(at).is_some());
        settling.min_by_key(|&index| {
            self.weight(self.found[index].argument, &self.knowing(self.found[index].before))
        })
    }

    /// Goes back from `square`, and keeps only the findings that it cannot do without.
    fn proof(&self, square: Position) -> Vec<Step> {
        let mut wanted: BTreeMap<usize, Squares> =
            self.finding_of(square).map(|last| (last, Squares::of(square))).into_iter().collect();
        let mut steps = Vec::new();
        while let Some((index, squares)) = wanted.pop_last() {
            let Finding { argument, proved, before } = self.found[index];
            let holds = |kept: Squares| {
                let known = self.knowing(before.within(kept));
                (squares
                    - argument.proves(&known, self.max_cases).settled()
                    - known.facts.settled())
                .is_empty()
            };
            let mut kept = before.settled() - self.given.known.facts.settled();
            // The latest findings go first, since they take the most telling. What another step needs is free.
            let free = wanted.values().fold(Squares::default(), |free, &squares| free | squares);
            for earlier in
                self.found[..index].iter().rev().map(|earlier| earlier.proved.settled() - free)
            {
                if earlier.meets(&kept) && holds(kept - earlier) {
                    kept = kept - earlier;
                }
            }
            for at in (kept - free).iter() {
                if holds(kept - Squares::of(at)) {
                    kept = kept - Squares::of(at);
                } else if let Some(premise) = self.finding_of(at) {
                    wanted.entry(premise).or_default().insert(at);
                }
            }
            steps.push((argument, proved.within(squares)));
        }
        steps.reverse();
        steps
    }

    /// Each square that a single argument settles, which may be shorter than several plainer ones.
    fn direct_proofs(&self) -> impl Iterator<Item = (Position, Vec<Step>)> {
        let methods = [Method::Strike, Method::Ways, Method::Share]
            .into_iter()
            .filter(|&method| method <= self.hardest);
        methods.flat_map(|method| self.given.news(method, self.max_cases.min(MAX_CASES))).flat_map(
            |(argument, proved)| {
                proved
                    .settled()
                    .iter()
                    .map(move |at| (at, vec![(argument, proved.within(Squares::of(at)))]))
            },
        )
    }

    /// Roughly, how many things there are to take in.
    fn weight(&self, argument: Argument, known: &Knowledge) -> usize {
        let for_method = match argument {
            Argument::Count(Number { shows: 0, .. }) => 0,
            Argument::Count(_) | Argument::Fit(_) | Argument::Strike(_) => 2,
            Argument::Ways(_) => 3,
            Argument::Share(..) | Argument::Suppose(_) => 5,
            Argument::WaysOfTwo(..) => 6,
        };
        for_method + cases(argument, known).len().saturating_sub(1)
    }

    fn difficulty(&self, proof: &[Step]) -> usize {
        let mut known = self.given.known.clone();
        let weight = |(argument, proved): &Step| {
            let weight = self.weight(*argument, &known) + other_numbers(*argument, &known).len();
            known.facts.add(proved);
            weight
        };
        proof.iter().map(weight).sum::<usize>() / 2
    }

    /// Gives also what was known before the last step.
    fn reasons(&self, proof: &[Step], evidence: &Evidence) -> (Vec<Reason>, Knowledge<'a>) {
        let (mut known, mut reasons) = (self.given.known.clone(), Vec::new());
        for (index, &(argument, proved)) in proof.iter().enumerate() {
            for (fact, squares) in [(Fact::Hazard, proved.hazards), (Fact::Safe, proved.safe)] {
                reasons.extend(squares.iter().next().map(|first| match argument {
                    Argument::Count(Number { at, shows }) => {
                        let fact_of = |near| {
                            if evidence.is_land(near) {
                                known.facts.get(near)
                            } else {
                                Some(Fact::Safe)
                            }
                        };
                        // A square that a zero has cleared is told as if it had not.
                        let clue =
                            Clue::read(at, shows, |near| fact_of(near).filter(|_| near != first));
                        let found = known.places.around(at) & known.facts.hazards;
                        Reason::Numbers(NumberReason::counting(
                            clue,
                            first,
                            fact,
                            found.iter().collect(),
                        ))
                    }
                    _ => Reason::Shapes(ShapeReason::new(argument, &known, squares, fact)),
                }));
            }
            if index + 1 < proof.len() {
                known.facts.add(&proved);
            }
        }
        (reasons, known)
    }
}
