//! The solver's proofs, put as a person would put them.

use std::ops::ControlFlow;

use super::hint::{Findings, Hint, MAX_REASONS, Reason, cost};
use super::number_reason::NumberReason;
use super::shape_reason::{Argument, ShapeReason};
use crate::jungle::deal::tracker::Clue;
use crate::jungle::deal::wilds::{Deduction, Number, Solver, Technique};
use crate::jungle::model::{Body, Evidence, Fact, Facts, Place, Places, Position, Squares, Terrain};

pub fn hint(evidence: &Evidence, shown: &Findings, here: Position) -> Option<Hint> {
    let terrain = evidence.terrain()?;
    let places = Places::on(terrain, evidence.boat().radius());
    // A step that an earlier hint showed in passing is proved again, so that this one has a reason to give.
    let is_step = |at: Position| evidence.way_in(at).is_some();
    let shown = shown.iter().map(|(&at, &fact)| (at, fact)).filter(|&(at, fact)| fact == Fact::Hazard || !is_step(at));
    let mut solver = Solver::reading(&places, evidence, shown);
    let given = *solver.known();
    let (mut steps, mut easier) = (Vec::new(), Squares::default());
    for technique in Technique::ALL {
        // Two numbers are much harder to follow than one, so they are a last resort.
        if technique < Technique::TwoNumbers || steps.is_empty() {
            solver.exhaust(technique).ok()?;
            steps.extend((solver.safe_steps() - easier).iter().map(|at| proof(&places, &given, solver.proofs(), at)));
            easier = solver.safe_steps();
        }
    }
    let proof = steps.into_iter().min_by_key(|proof| cost(proof.square, proof.difficulty(), here, evidence.boat()))?;
    let also_safe = proof.all_that_it_ends_in(&places).safe.iter().filter(|&at| is_step(at)).collect();
    Some(Hint { square: proof.square, reasons: proof.reasons(terrain, &places), also_safe })
}

pub fn inquire(evidence: &Evidence, square: Position) -> (Vec<Reason>, Option<Position>) {
    let reasons = evidence.terrain().and_then(|terrain| {
        let places = Places::on(terrain, evidence.boat().radius());
        let mut solver = Solver::reading(&places, evidence, [].into_iter());
        let given = *solver.known();
        solver.exhaust(Technique::TwoNumbers).ok()?;
        Some(proof(&places, &given, solver.proofs(), square).reasons(terrain, &places))
    });
    (reasons.unwrap_or_default(), hint(evidence, &Findings::new(), square).map(|hint| hint.square))
}

/// The deductions that settle one square, with none to spare.
struct Proof {
    square: Position,
    given: Facts,
    /// Each with the facts that it adds and a later one uses.
    steps: Vec<(Deduction, Facts)>,
}

/// Goes back through what the solver proved, and drops each fact that `square` can do without.
fn proof(places: &Places, given: &Facts, proofs: &[(Deduction, Facts)], square: Position) -> Proof {
    let mut steps = Vec::new();
    if let Some(last) = proofs.iter().position(|(_, proved)| proved.get(square).is_some()) {
        let only: Squares = [square].into_iter().collect();
        steps.push((proofs[last].0, proofs[last].1.within(only)));
        let mut before = *given;
        proofs[..last].iter().for_each(|(_, proved)| before.add(proved));
        for (deduction, proved) in proofs[..last].iter().rev() {
            // Safe squares go first: a hazard is the plainer thing to rest on.
            for at in proved.safe.iter().chain(proved.hazards.iter()) {
                let without = before.within(Squares::ALL - [at].into_iter().collect());
                if holds(places, without, steps.iter().rev()) {
                    before = without;
                }
            }
            let needed = proved.within(before.settled());
            before = before.within(Squares::ALL - needed.settled());
            if !needed.settled().is_empty() {
                steps.push((*deduction, needed));
            }
        }
    }
    steps.reverse();
    Proof { square, given: *given, steps }
}

/// Whether each of `steps` proves its facts from `known` and the steps before it.
fn holds<'a>(places: &Places, mut known: Facts, mut steps: impl Iterator<Item = &'a (Deduction, Facts)>) -> bool {
    steps.all(|(deduction, needed)| {
        let proved = deduction.proves(places, &known).unwrap_or_default();
        known.add(needed);
        (needed.settled() - proved.settled()).is_empty()
    })
}

fn is_by_zero(deduction: Deduction) -> bool {
    matches!(deduction, Deduction::Count(Number { shows: 0, .. }))
}

impl Proof {
    /// Roughly, how many things there are to take in.
    fn difficulty(&self) -> usize {
        let weight = |&(deduction, _): &(Deduction, Facts)| match deduction.technique() {
            _ if is_by_zero(deduction) => 0,
            Technique::Counting | Technique::Shapes => 1,
            Technique::OneNumber => 2,
            Technique::TwoNumbers => 4,
        };
        self.steps.iter().map(weight).sum::<usize>() / 2
    }

    fn all_that_it_ends_in(&self, places: &Places) -> Facts {
        let Some(((last, _), earlier)) = self.steps.split_last() else { return Facts::default() };
        let mut known = self.given;
        earlier.iter().for_each(|(_, needed)| known.add(needed));
        last.proves(places, &known).unwrap_or_default()
    }

    /// The hardest steps and the last, in reading order. What zeros clear goes without saying.
    fn reasons(&self, terrain: &Terrain, places: &Places) -> Vec<Reason> {
        let (mut known, mut reasons) = (self.given, Vec::new());
        for (index, &(deduction, needed)) in self.steps.iter().enumerate() {
            let is_last = index + 1 == self.steps.len();
            for (fact, squares) in [(Fact::Hazard, needed.hazards), (Fact::Safe, needed.safe)] {
                if !squares.is_empty() && (is_last || !is_by_zero(deduction)) {
                    let reason = explain(terrain, places, &known, deduction, fact, squares.iter().collect());
                    reasons.extend(reason.map(|reason| ((is_last, deduction.technique(), index), reason)));
                }
            }
            known.add(&needed);
        }
        reasons.sort_by_key(|&(rank, _)| rank);
        let mut told = reasons.split_off(reasons.len().saturating_sub(MAX_REASONS));
        told.sort_by_key(|&((.., index), _)| index);
        told.into_iter().map(|(_, reason)| reason).collect()
    }
}

fn explain(
    terrain: &Terrain,
    places: &Places,
    known: &Facts,
    deduction: Deduction,
    fact: Fact,
    squares: Vec<Position>,
) -> Option<Reason> {
    let square = *squares.first()?;
    let hazard = terrain.ground(square)?.hazard();
    let beside_numbers = deduction.numbers().fold(Squares::default(), |all, number| all | places.around(number.at));
    let (mut ways, mut looks) = (Vec::<Vec<Body>>::new(), Vec::new());
    deduction.each_way(places, known, &mut |way, facts| {
        let look = facts.hazards & if beside_numbers.is_empty() { Squares::ALL } else { beside_numbers };
        if !looks.contains(&look) {
            looks.push(look);
            ways.push(way.iter().map(|place| place.body).collect());
        }
        ControlFlow::Continue(())
    });
    let mut rests_on = beside_numbers & known.hazards;
    let argument = match deduction {
        Deduction::Count(Number { at, shows }) => {
            let clue = Clue::read(at, shows, |near| terrain.ground(near).map_or(Some(Fact::Safe), |_| known.get(near)));
            return Some(Reason::Numbers(NumberReason::counting(clue, square, fact, rests_on.iter().collect())));
        }
        Deduction::NoPlace(at) => {
            let fitting = places.through(at).filter(|place| !place.covers.meets(&known.safe));
            rests_on = fitting.fold(rests_on, |all, place| all | place.touches & known.hazards);
            Argument::NoRoom(hazard)
        }
        Deduction::RoundHazard(at) => {
            rests_on.insert(at);
            Argument::Through(at, ways.concat())
        }
        Deduction::Ways(number, None) if squares.len() == 1 && fact == Fact::Safe => {
            let is_too_large =
                |place: &Place| ((place.covers | known.hazards) & beside_numbers).len() > number.shows.into();
            let always = places.through(square).filter(|place| place.is_possible(known)).all(is_too_large);
            if always { Argument::TooLarge(hazard) } else { Argument::Ways(ways) }
        }
        Deduction::Ways(..) => Argument::Ways(ways),
    };
    let numbers = deduction.numbers().map(|number| number.at).collect();
    Some(Reason::Shapes(ShapeReason { squares, fact, numbers, known: rests_on.iter().collect(), argument }))
}
