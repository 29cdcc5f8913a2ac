//! Hints and inquests where hazards have shapes.

use super::hint::{Asker, Hint, Reason};
use super::inquiry::Inquiry;
use super::shape_reason::MAX_CASES;
use crate::jungle::deal::{Grade, Inference, Limit, Method, Reasoner};
use crate::jungle::model::{Body, Evidence, Fact, Places, Position, Squares};

const FEW_CASES: Limit = Limit { hardest: Method::WaysOfTwo, max_cases: MAX_CASES };
const NO_LIMIT: Limit = Limit { hardest: Method::WaysOfTwo, max_cases: usize::MAX };

/// A proof that is harder than this takes about four pages or more. It is worth a slower search for
/// a shorter one.
const LONG_PROOF: usize = 5;

/// The limits to try in turn. An expedition starts with those of the lower grades, so that its
/// hints are never harder than its own grade.
fn limits(evidence: &Evidence) -> Vec<Limit> {
    if evidence.kind().must_be_charted() {
        vec![Grade::Easy.charted_with(), Grade::Tricky.charted_with(), FEW_CASES, NO_LIMIT]
    } else {
        vec![FEW_CASES, NO_LIMIT]
    }
}

fn places(evidence: &Evidence) -> Option<Places> {
    Some(Places::on(evidence.terrain()?, evidence.boat().radius()))
}

pub fn hint(evidence: &Evidence, asker: &Asker) -> Option<Hint> {
    let places = places(evidence)?;
    let mut start = Reasoner::reading(&places, evidence);
    for (&at, &fact) in &asker.shown {
        // A step that an earlier hint showed in passing is proved again, so that this hint has a
        // reason to give.
        if fact == Fact::Hazard || !evidence.is_next_step(at) {
            start.known.facts.set(at, fact);
        }
    }

    let mut limits = limits(evidence).into_iter();
    let Some(mut inquiry) = limits.find_map(|limit| find_safe_steps(start.clone(), limit)) else {
        return last_square(start, evidence);
    };
    let flags = asker.flags.iter().copied().collect();
    inquiry.take_as_given(flags);
    let mut best = best_step(&inquiry, Method::Share, evidence, asker)?;
    if inquiry.difficulty(&best.proof) > LONG_PROOF {
        while inquiry.round(Method::WaysOfTwo) {}
        inquiry.take_as_given(flags);
        best = best_step(&inquiry, Method::WaysOfTwo, evidence, asker)?;
    }

    let ProvedStep { square, proof, .. } = best;
    let safe = inquiry.all_that_last_proves(&proof).safe;
    Some(Hint {
        square,
        reasons: inquiry.reasons(&proof, evidence),
        also_safe: safe.iter().filter(|&at| evidence.is_next_step(at)).collect(),
    })
}

/// While the boat waits, a safe square is left. So if all but one are hazards, that one is safe.
fn last_square(mut reasoner: Reasoner, evidence: &Evidence) -> Option<Hint> {
    while reasoner.round(NO_LIMIT).is_some() {}
    let hazards = reasoner.known.facts.hazards;
    let is_left = |&at: &Position| !evidence.is_walked(at) && !hazards.contains(at);
    let left: Vec<_> = evidence.squares().filter(is_left).collect();
    let [square] = left[..] else { return None };
    let is_safe_step = evidence.is_being_charted() && evidence.is_next_step(square);
    is_safe_step.then(|| Hint { square, reasons: Vec::new(), also_safe: Vec::new() })
}

/// Proves all that the plainer methods can, so that there is a choice of steps. It uses the harder
/// ones only until there is a step at all.
fn find_safe_steps(start: Reasoner<'_>, limit: Limit) -> Option<Inquiry<'_>> {
    let mut inquiry = Inquiry::new(start, limit);
    while inquiry.round(Method::Ways) {}
    while inquiry.safe_steps().is_empty() {
        if !inquiry.round(Method::WaysOfTwo) {
            return None;
        }
    }
    Some(inquiry)
}

/// A step that a hint could lead to.
struct ProvedStep {
    square: Position,
    proof: Vec<Inference>,
    cost: usize,
}

/// The safe step, and the proof of it, that cost the asker least. Single arguments are tried up to
/// `hardest`.
fn best_step(
    inquiry: &Inquiry,
    hardest: Method,
    evidence: &Evidence,
    asker: &Asker,
) -> Option<ProvedStep> {
    // Each square comes with an inference that proves it alone, or with none if its proof must be
    // traced back through the rounds.
    let mut candidates: Vec<(Position, Option<Inference>)> =
        inquiry.safe_steps().iter().map(|at| (at, None)).collect();
    for inference in inquiry.direct_inferences(hardest) {
        for at in inference.proved.safe.iter().filter(|&at| evidence.is_next_step(at)) {
            candidates.push((at, Some(inference)));
        }
    }

    // Tracing a proof is slow. So the nearest steps go first, and the search ends at one that would
    // lose even if it took no reasoning.
    let least_cost = |square| asker.cost(square, 0, evidence);
    candidates.sort_by_key(|&(square, _)| least_cost(square));
    let mut best: Option<ProvedStep> = None;
    for (square, direct) in candidates {
        let beats_best = |cost| best.as_ref().is_none_or(|best| cost < best.cost);
        if !beats_best(least_cost(square)) {
            break;
        }
        let proof = match direct {
            Some(inference) => direct_proof(inference, square),
            None => inquiry.proof(square),
        };
        let cost = asker.cost(square, inquiry.difficulty(&proof), evidence);
        if beats_best(cost) {
            best = Some(ProvedStep { square, proof, cost });
        }
    }
    best
}

/// The proof of one of the squares that `inference` settles.
fn direct_proof(inference: Inference, square: Position) -> Vec<Inference> {
    vec![Inference { proved: inference.proved.within(Squares::of(square)), ..inference }]
}

/// The easiest proof that `square` holds a hazard, if there is one.
pub fn proof_of_hazard(
    evidence: &Evidence,
    square: Position,
    flags: &[Position],
) -> Option<Vec<Reason>> {
    let places = places(evidence)?;
    let start = Reasoner::reading(&places, evidence);
    let mut inquiry =
        limits(evidence).into_iter().find_map(|limit| find_hazard(start.clone(), limit, square))?;
    inquiry.take_as_given(flags.iter().copied().filter(|&at| at != square).collect());

    let mut proofs = vec![inquiry.proof(square)];
    for inference in inquiry.direct_inferences(Method::Share) {
        if inference.proved.settled().contains(square) {
            proofs.push(direct_proof(inference, square));
        }
    }
    let easiest = proofs.iter().min_by_key(|proof| inquiry.difficulty(proof))?;
    Some(inquiry.reasons(easiest, evidence))
}

/// Reasons until `square` is proved to hold a hazard.
fn find_hazard(start: Reasoner<'_>, limit: Limit, square: Position) -> Option<Inquiry<'_>> {
    let mut inquiry = Inquiry::new(start, limit);
    while !inquiry.hazards().contains(square) {
        if !inquiry.round(Method::WaysOfTwo) {
            return None;
        }
    }
    Some(inquiry)
}

/// The bodies of which every square is proved at the end of a won walk.
pub fn proved_bodies(evidence: &Evidence) -> Vec<Body> {
    let Some(places) = places(evidence) else { return Vec::new() };
    let hazards = if evidence.kind().must_be_charted() {
        // Every safe square has been walked.
        evidence.squares().filter(|&at| !evidence.is_walked(at)).collect()
    } else {
        let mut reasoner = Reasoner::reading(&places, evidence);
        while reasoner.round(NO_LIMIT).is_some() {}
        reasoner.known.facts.hazards
    };
    let proved = places.all().iter().filter(|place| place.covers.is_subset(&hazards));
    proved.map(|place| place.body).collect()
}
