//! Finds hints and inquests where hazards have shapes: in Wilds and on expeditions.
//!
//! The input is the evidence and the player's state. The output is a safe step with its proof, or
//! the proof that a square holds a hazard. The method is constraint propagation through an
//! [`Inquiry`], repeated with looser limits until it succeeds, so that hard arguments appear only
//! when simple ones are not enough. A hint is then chosen from the safe steps by branch and bound
//! on [`PlayerState::cost`], because tracing a proof for every candidate would be slow.

use super::hint::{Hint, PlayerState, Reason};
use super::inquiry::Inquiry;
use super::shape_reason::MAX_CASES;
use crate::jungle::deal::{Grade, Inference, Limit, Method, Reasoner};
use crate::jungle::model::{Body, Evidence, Fact, Places, Position, Squares};

const FEW_CASES: Limit = Limit { hardest: Method::WaysOfTwo, max_cases: MAX_CASES };
const NO_LIMIT: Limit = Limit { hardest: Method::WaysOfTwo, max_cases: usize::MAX };

/// Above this difficulty, a proof fills about four pages of a hint or more. It is then worth
/// running a slower search for a shorter proof.
const LONG_PROOF: usize = 5;

/// The limits on how hard an argument may be, in the order to try them: strictest first. An
/// expedition starts with the limits of the easier grades, so that a hint is never harder than the
/// expedition's grade.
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

pub fn hint(evidence: &Evidence, asker: &PlayerState) -> Option<Hint> {
    let places = places(evidence)?;
    let mut start = Reasoner::reading(&places, evidence);
    for (&at, &fact) in &asker.shown {
        // Take the facts from earlier hints as known, except for safe squares that the player could
        // step on next. The new hint may point to one of those, and must then be able to show its
        // proof.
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

/// Finds a safe step by elimination. An expedition that is not yet charted has at least one
/// unwalked safe square. So if all the unwalked squares but one are hazards, the remaining square
/// is safe.
fn last_square(mut reasoner: Reasoner, evidence: &Evidence) -> Option<Hint> {
    while reasoner.round(NO_LIMIT).is_some() {}
    let hazards = reasoner.known.facts.hazards;
    let is_left = |&at: &Position| !evidence.is_walked(at) && !hazards.contains(at);
    let left: Vec<_> = evidence.squares().filter(is_left).collect();
    let [square] = left[..] else { return None };
    let is_safe_step = evidence.is_being_charted() && evidence.is_next_step(square);
    is_safe_step.then(|| Hint { square, reasons: Vec::new(), also_safe: Vec::new() })
}

/// Runs the solver until it has proved a safe step, or returns `None` if `limit` is too strict.
///
/// The simpler methods run to a fixed point, so that there are several steps to choose from. The
/// harder methods run only until the first safe step appears.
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

/// A candidate for a hint: a safe step, with its proof and its cost.
struct ProvedStep {
    square: Position,
    proof: Vec<Inference>,
    cost: usize,
}

/// The safe step and proof with the lowest [`PlayerState::cost`]. Two kinds of proof compete: those
/// traced back through the solver's inferences, and those that consist of a single argument, with a
/// method no harder than `hardest`.
fn best_step(
    inquiry: &Inquiry,
    hardest: Method,
    evidence: &Evidence,
    asker: &PlayerState,
) -> Option<ProvedStep> {
    // Each candidate square is paired with the inference that proves it directly, or with `None` if
    // its proof must be traced back through the solver's inferences.
    let mut candidates: Vec<(Position, Option<Inference>)> =
        inquiry.safe_steps().iter().map(|at| (at, None)).collect();
    for inference in inquiry.direct_inferences(hardest) {
        for at in inference.proved.safe.iter().filter(|&at| evidence.is_next_step(at)) {
            candidates.push((at, Some(inference)));
        }
    }

    // Tracing a proof is slow, so prune with a lower bound: the cost of the step at zero
    // difficulty. Try the candidates in order of that bound, and stop when the bound cannot beat
    // the best cost so far.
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

/// A one-step proof of `square`, which must be among the squares that `inference` settles.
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

/// The bodies whose squares are all proved to hold hazards. Call this only after a win.
pub fn proved_bodies(evidence: &Evidence) -> Vec<Body> {
    let Some(places) = places(evidence) else { return Vec::new() };
    let hazards = if evidence.kind().must_be_charted() {
        // A won expedition has had every safe square walked, so the rest are hazards.
        evidence.squares().filter(|&at| !evidence.is_walked(at)).collect()
    } else {
        let mut reasoner = Reasoner::reading(&places, evidence);
        while reasoner.round(NO_LIMIT).is_some() {}
        reasoner.known.facts.hazards
    };
    let proved = places.all().iter().filter(|place| place.covers.is_subset(&hazards));
    proved.map(|place| place.body).collect()
}
