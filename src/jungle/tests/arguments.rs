//! Tests of the arguments in hints and inquests: their wording, and that each conclusion follows
//! from the numbers and hazards that the argument names.

use std::collections::HashSet;
use std::mem::discriminant;

use proptest::prelude::*;

use super::dealt;
use super::trial::{Count, Set, Trial, set};
use crate::jungle::deal::Grade;
use crate::jungle::model::{Body, Evidence, Fact, Island, Position};
use crate::jungle::reason::{
    Case, Fault, Findings, Hint, Inquest, Objection, PlayerState, Reason, Verdict,
};
use crate::jungle::walk::{Past, Trust, Walk};
use crate::testing::{
    LIONS, follow_hints, island, route, seeded, small_expedition, small_wilds, wandered,
};
use crate::voyage::Leg;
use crate::words::page::Page;

fn cleared(island: Island) -> Walk {
    let mut walk = Walk::new(island, Past::None);
    walk.sweep(Trust::Hints).unwrap();
    walk
}

fn hint_pages(walk: &mut Walk) -> Vec<String> {
    walk.ask();
    walk.ask();
    Page::all(walk).into_iter().map(|page| page.text).collect()
}

#[test]
fn a_share_is_told_in_one_page() {
    let mut walk = cleared(Island::graded_wilds(Grade::Tricky, 1).unwrap());
    let page = "Snakes cannot cover all three of the other squares round the 3 at P, so it has at \
                least one on the ◆ squares. That fills the 1 at Q, so R is safe.";
    assert_eq!(hint_pages(&mut walk), [page]);
}

#[test]
fn a_supposition_tells_each_step_to_the_number_that_fails() {
    let mut walk = Walk::new(Island::graded_expedition(Grade::Hard, 9003).unwrap(), Past::None);
    for way in route("ESNNSWWSENNWNSSSSSNNNNNN") {
        walk.step(way);
    }
    let text = "Only one elephant fits on R. It would fill the 2 at P, make the ○ squares safe and \
                leave no room for the bodies that the 2 at Q needs, so R is safe.";
    assert_eq!(hint_pages(&mut walk), [text]);
    let objection = Page::all(&walk).remove(0).case.unwrap().objection.unwrap();
    assert_eq!(objection.emptied, [Position::new(-2, 2), Position::new(0, 2)]);
}

#[test]
fn a_square_is_not_shown_as_proved_until_its_last_case_is_ruled_out() {
    let mut walk = cleared(Island::graded_expedition(Grade::Hard, 9003).unwrap());
    walk.travel(Position::new(-1, -2)).unwrap();
    hint_pages(&mut walk);
    let safe = Position::new(-1, -3);
    let [first, last] = &Page::all(&walk)[..] else { panic!("a cliff can lie there in two ways") };
    assert_eq!(first.untold, [safe]);
    assert_eq!(first.proved.get(&safe), None);
    assert_eq!(last.untold, []);
    assert_eq!(last.proved.get(&safe), Some(&Fact::Safe));
}

/// How many pages each hint has, for a player who walks the known safe squares and asks for a hint
/// whenever none is left.
fn pages_of_each_hint(island: &Island) -> Vec<usize> {
    let mut walk = Walk::new(island.clone(), Past::None);
    let mut pages = Vec::new();
    while walk.view().is_walking() {
        if walk.sweep(Trust::Hints).is_err() {
            pages.push(hint_pages(&mut walk).len());
            walk.travel(walk.hint().unwrap().0.square).unwrap();
        }
    }
    pages
}

/// With `--nocapture` this prints the manual's table.
#[test]
fn hints_are_short() {
    let wilds = dealt(Island::graded_wilds, [8; 3]);
    let expeditions = dealt(Island::graded_expedition, [8; 3]);
    for level in wilds.chunks(8).chain(expeditions.chunks(8)) {
        let pages: Vec<_> =
            level.iter().flat_map(|(_, island)| pages_of_each_hint(island)).collect();
        let mean = pages.iter().sum::<usize>() as f64 / pages.len() as f64;
        let most = pages.iter().copied().max().unwrap();
        let long = pages.iter().filter(|&&count| count > 4).count();
        let (grade, island) = &level[0];
        println!("| {} {grade} | {} | {mean:.2} | {long} | {most} |", island.kind(), pages.len());
        assert!(mean < 1.6 && long * 50 < pages.len());
    }
}

#[test]
fn a_hint_leaves_out_the_proof_of_a_flag_that_it_can_prove_and_trusts_no_other() {
    let hint_with = |flags: &[(i32, i32)]| {
        let mut walk = cleared(island(LIONS));
        for &(x, y) in flags {
            walk.mark(Position::new(x, y), Some(Fact::Hazard));
        }
        hint_pages(&mut walk)
    };
    let wrong_flags = [(1, 2), (-1, 2)];
    assert_eq!(hint_with(&wrong_flags), hint_with(&[]));

    let right_flags = [(0, 2), (2, 2), (-2, 2)];
    let short = ["No lion fits on Q without touching another body, so Q is safe."];
    assert_eq!(hint_with(&right_flags), short);
    assert_ne!(hint_with(&[]), short);
}

#[test]
fn an_inquest_shows_the_safe_step_only_on_the_pages_that_argue_for_it() {
    let blunder = Island::graded_wilds(Grade::Hard, 2).unwrap();
    let gamble = Leg::numbered(11).unwrap().island();
    for (island, is_gamble) in [(blunder, false), (gamble, true)] {
        let mut walk = cleared(island.clone());
        let is_fatal = |&at: &Position| island.is_covered(at) && walk.is_next_step(at);
        let fatal_steps = Position::START.block(2).filter(is_fatal);
        let fatal = fatal_steps.min_by_key(|at| at.distance(island.boat())).unwrap();
        walk.travel(fatal).unwrap();

        let pages = Page::all(&walk);
        let first = pages.first().unwrap();
        assert_eq!(first.safe_step, None);
        assert_eq!(first.text.contains("gamble"), is_gamble, "{pages:?}");
        let safe_step = pages.last().unwrap().safe_step.unwrap();
        assert!(!island.is_covered(safe_step));
        assert!(pages.iter().flat_map(|page| &page.letters).all(|&(_, at)| at != fatal));
    }
}

#[test]
fn a_long_inquest_tells_only_its_last_steps_and_never_runs_out_of_letters() {
    // An opening page, and then three arguments of four cases.
    const MAX_PAGES: usize = 1 + 3 * 4;
    let has_coordinates = |page: &Page| page.text.contains('(');

    let island = Island::graded_wilds(Grade::Hard, 502).unwrap();
    let (_, hints) = follow_hints(&island);
    let mut walk = cleared(island.clone());
    let mut was_shortened = false;
    for hint in hints {
        for &(_, fatal) in island.hazards().iter().filter(|&&(_, at)| walk.is_next_step(at)) {
            let mut fallen = walk.rewound();
            fallen.replay(walk.log().iter().copied()).unwrap();
            fallen.travel(fatal).unwrap();
            let pages = Page::all(&fallen);
            assert!(pages.iter().filter(|page| page.safe_step.is_none()).count() <= MAX_PAGES);
            assert!(!pages.iter().any(has_coordinates), "{pages:?}");
            was_shortened |= pages[0].text.starts_with("It takes many steps.");
        }
        walk.travel(hint.square).unwrap();
    }
    assert!(was_shortened);
}

/// A proof checker. It believes only what the player can see and what earlier reasons have proved.
struct Reader<'a> {
    evidence: &'a Evidence,
    safe: Set,
    hazards: Set,
}

impl<'a> Reader<'a> {
    fn check(evidence: &'a Evidence, reasons: &[Reason]) {
        let Trial { safe, hazards, .. } = Trial::new(evidence);
        let is_clear = |&at: &Position| evidence.is_plainly_safe(at) && evidence.fact(at).is_none();
        let clear = set(evidence.squares().filter(is_clear));
        let mut reader = Self { evidence, safe: safe | clear, hazards };
        for reason in reasons {
            reader.follow(reason);
        }
    }

    /// Checks `reason` against every layout that fits the numbers and the hazards that it names.
    fn follow(&mut self, reason: &Reason) {
        let (squares, fact, known) = match reason {
            Reason::Numbers(reason) => (set(reason.squares()), reason.fact, &reason.known),
            Reason::Shapes(reason) => (set(reason.squares.clone()), reason.fact, &reason.known),
        };
        let known = set(known.clone());
        assert_eq!(known & !self.hazards, 0, "it rests on an unproved hazard: {reason:?}");

        let mut trial = Trial::new(self.evidence);
        trial.safe = self.safe & !squares;
        trial.hazards = known;
        trial.numbers = reason.numbers().iter().map(|&at| Count::on(at, self.evidence)).collect();
        let layouts = trial.layouts(squares);
        let wanted = if fact == Fact::Hazard { squares } else { 0 };
        assert!(!layouts.is_empty(), "{reason:?}");
        assert!(layouts.iter().all(|covered| covered & squares == wanted), "{reason:?}");

        if let Reason::Shapes(reason) = reason {
            assert!(reason.cases.iter().all(|case| self.agrees_with(case)), "{reason:?}");
        }
        match fact {
            Fact::Safe => self.safe |= squares,
            Fact::Hazard => self.hazards |= squares,
        }
    }

    /// Checks each step of the argument that rules out `case`. If `case` is not ruled out, checks
    /// that it leaves no number with too many hazards or too few squares.
    fn agrees_with(&self, case: &Case) -> bool {
        let covered = self.hazards | set(case.bodies.iter().flat_map(Body::squares));
        let border = set(case.bodies.iter().flat_map(Body::border));
        let count = |at| Count::on(at, self.evidence);
        let Some(Objection { filled, emptied, number, fault }) = &case.objection else {
            let objects =
                |at| count(at).has_too_many(covered) || count(at).has_too_few(self.safe | border);
            return !self.evidence.numbers().any(|(at, _)| objects(at));
        };

        let emptied = set(emptied.clone());
        // If the body gives any number too many hazards, that must be the fault reported, because
        // it is the simplest.
        let is_overfilled = |at| count(at).has_too_many(set(case.bodies[0].squares()));
        if *fault != Fault::TooManyHazards
            && self.evidence.numbers().any(|(at, _)| is_overfilled(at))
        {
            return false;
        }
        let beside_filled = set(filled.iter().flat_map(|at| at.neighbours()));
        let are_filled = filled.iter().all(|&at| count(at).is_met_by(covered));
        let are_empty = emptied & !(border | beside_filled) == 0 && emptied & covered == 0;
        let has_no_layout = |numbers: &[Position]| {
            let mut trial = Trial::new(self.evidence);
            trial.safe = self.safe | border | emptied;
            trial.hazards = covered;
            trial.numbers = numbers.iter().map(|&at| count(at)).collect();
            trial.layouts(0).is_empty()
        };
        let is_fault = match fault {
            Fault::TooManyHazards => count(*number).has_too_many(covered),
            Fault::TooFewSquares => count(*number).has_too_few(self.safe | emptied),
            Fault::NoShapes => has_no_layout(&[*number]),
            Fault::Spoils(others) => has_no_layout(&[&[*number], &others[..]].concat()),
        };
        are_filled && are_empty && is_fault
    }
}

/// The hint for a player who has set no flag, and has had no hint before.
fn first_hint(walk: &Walk) -> Option<Hint> {
    let asker =
        PlayerState { here: walk.view().position(), shown: Findings::new(), flags: Vec::new() };
    Hint::find(walk.view().evidence(), &asker)
}

/// This uses islands from the dealer, because the small random islands of the property tests hardly
/// ever need a proof by contradiction (`Suppose`).
#[test]
fn each_argument_on_a_hard_expedition_follows_from_what_it_names() {
    let mut faults = HashSet::new();
    for (_, island) in dealt(Island::graded_expedition, [0, 0, 8]) {
        let mut walk = cleared(island);
        while !walk.view().is_charted() {
            let hint = first_hint(&walk).unwrap();
            Reader::check(walk.view().evidence(), &hint.reasons);
            for reason in &hint.reasons {
                let Reason::Shapes(reason) = reason else { continue };
                faults.extend(reason.objections().map(|objection| discriminant(&objection.fault)));
            }
            walk.travel(hint.square).unwrap();
        }
    }
    assert_eq!(faults.len(), 4, "some kind of objection was not met");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn each_argument_follows_from_what_it_names_in_two_sentences_a_page(
        island in prop_oneof![2 => small_wilds(), 1 => small_expedition()],
        ways in prop::collection::vec(0..4usize, 0..12),
    ) {
        let mut walk = wandered(&island, &ways);
        if let Some(Inquest { square, verdict: Verdict::Proved(reasons), .. }) = walk.inquest() {
            Reader::check(&walk.view().evidence().before_meeting(*square), reasons);
        }
        while walk.view().is_walking() && let Some(hint) = first_hint(&walk) {
            Reader::check(walk.view().evidence(), &hint.reasons);
            for page in hint_pages(&mut walk) {
                prop_assert!(page.matches(". ").count() < 2, "{}", page);
            }
            walk.travel(hint.square).unwrap();
        }
    }
}
