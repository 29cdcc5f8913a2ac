//! The arguments of hints and inquests: what they say, and that each follows from what it names.

use proptest::prelude::*;

use super::trial::{Trial, set};
use crate::jungle::deal::{Grade, Objection};
use crate::jungle::model::{Body, Evidence, Fact, Island, Position};
use crate::jungle::reason::{Asker, Findings, Hint, Inquest, Reason, Verdict};
use crate::jungle::walk::{Past, Trust, Walk};
use crate::testing::{
    LIONS, follow_hints, island, seeded, small_expedition, small_wilds, wandered,
};
use crate::voyage::Leg;
use crate::words::page::Page;

fn cleared(island: Island) -> Walk {
    let mut walk = Walk::new(island, Past::None);
    walk.sweep(Trust::Marks).unwrap();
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
    assert_eq!(
        hint_pages(&mut walk),
        [
            "Snakes cannot cover all three of the other squares round the 3 at P, so it has at least one on the ◆ squares. \
          That fills the 1 at Q, so R is safe."
        ]
    );
}

#[test]
fn a_hint_leaves_out_the_proof_of_a_flag_that_it_can_prove_and_trusts_no_other() {
    let pages = |flags: &[(i32, i32)]| {
        let mut walk = cleared(island(LIONS));
        flags.iter().for_each(|&(x, y)| walk.mark(Position::new(x, y), Fact::Hazard));
        let pages = hint_pages(&mut walk);
        (walk.hint().unwrap().0.square, pages)
    };
    assert_eq!(pages(&[(1, 2), (-1, 2)]), pages(&[]));
    assert_eq!(
        pages(&[(0, 2), (2, 2), (-2, 2)]).1,
        ["No lion fits on Q without touching another body, so Q is safe."]
    );
    assert_ne!(pages(&[(0, 2), (2, 2), (-2, 2)]), pages(&[]));
}

#[test]
fn an_inquest_shows_the_safe_step_only_on_the_pages_that_argue_for_it() {
    for (island, is_proved) in [
        (Island::graded_wilds(Grade::Hard, 2).unwrap(), true),
        (Leg::numbered(11).unwrap().island(), false),
    ] {
        let mut walk = cleared(island.clone());
        let is_fatal = |&at: &Position| island.is_consumed(at).is_some() && walk.is_next_step(at);
        let fatal = Position::START
            .block(2)
            .filter(is_fatal)
            .min_by_key(|at| at.distance(walk.view().position()))
            .unwrap();
        walk.travel(fatal).unwrap();
        let pages = Page::all(&walk);
        let (first, last) = (&pages[0], &pages[pages.len() - 1]);
        assert_eq!(
            (first.safe_step, first.text.contains("gamble")),
            (None, !is_proved),
            "{pages:?}"
        );
        assert!(last.safe_step.is_some_and(|at| island.is_consumed(at).is_none()));
        assert!(pages.iter().all(|page| page.letters.iter().all(|&(_, at)| at != fatal)));
    }
}

#[test]
fn a_long_inquest_tells_only_its_last_steps_and_never_runs_out_of_letters() {
    let (island, mut shortened) = (Island::graded_wilds(Grade::Hard, 502).unwrap(), 0);
    let mut walk = cleared(island.clone());
    for hint in follow_hints(&island).1 {
        for &(_, fatal) in island.hazards().iter().filter(|&&(_, at)| walk.is_next_step(at)) {
            let mut fallen = walk.rewound();
            fallen.replay(walk.log().iter().copied()).unwrap();
            fallen.travel(fatal).unwrap();
            let pages = Page::all(&fallen);
            assert!(pages.iter().filter(|page| page.safe_step.is_none()).count() <= 1 + 3 * 5);
            let has_coordinates =
                |page: &Page| page.text.replace("(bodies cannot touch)", "").contains('(');
            assert!(!pages.iter().any(has_coordinates), "{pages:?}");
            shortened += usize::from(pages[0].text.starts_with("It takes many steps."));
        }
        walk.travel(hint.square).unwrap();
    }
    assert!(shortened > 0);
}

/// Checks each reason against every layout that fits what it names, and each case against every number.
fn check(evidence: &Evidence, reasons: &[Reason]) {
    let mut safe = Trial::new(evidence).safe
        | set(evidence
            .squares()
            .filter(|&at| evidence.is_plainly_safe(at) && evidence.fact(at).is_none()));
    let mut hazards = Trial::new(evidence).hazards;
    for reason in reasons {
        let (squares, fact, known, cases) = match reason {
            Reason::Numbers(reason) => {
                (reason.squares().collect(), reason.fact, &reason.known, &[][..])
            }
            Reason::Shapes(reason) => {
                (reason.squares.clone(), reason.fact, &reason.known, &reason.cases[..])
            }
        };
        let (squares, known) = (set(squares), set(known.iter().copied()));
        assert_eq!(
            known & !hazards,
            0,
            "it rests on a hazard that no earlier page proved: {reason:?}"
        );
        let mut trial = Trial::new(evidence);
        (trial.safe, trial.hazards) = (safe & !squares, known);
        trial.numbers = reason
            .numbers()
            .iter()
            .map(|&at| (set(at.neighbours()), evidence.number(at).unwrap().into()))
            .collect();
        let layouts = trial.layouts(squares);
        let wanted = if fact == Fact::Hazard { squares } else { 0 };
        assert!(
            !layouts.is_empty() && layouts.iter().all(|covered| covered & squares == wanted),
            "{reason:?}"
        );

        for case in cases {
            let covered = hazards | set(case.bodies.iter().flat_map(Body::squares));
            let empty = safe | set(case.bodies.iter().flat_map(Body::border));
            let objection =
                |at: Position| match (set(at.neighbours()), u32::from(evidence.number(at)?)) {
                    (around, shows) if (around & covered).count_ones() > shows => {
                        Some(Objection::TooMany)
                    }
                    (around, shows) => {
                        ((around & !empty).count_ones() < shows).then_some(Objection::TooFew)
                    }
                };
            match case.objection {
                None | Some((_, Objection::NoWay)) => {
                    assert!(evidence.squares().all(|at| objection(at).is_none()), "{reason:?}")
                }
                Some((at, told)) => assert_eq!(objection(at), Some(told), "{reason:?}"),
            }
        }
        *(if fact == Fact::Hazard { &mut hazards } else { &mut safe }) |= squares;
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn each_argument_follows_from_what_it_names_in_two_sentences_a_page(island in prop_oneof![2 => small_wilds(), 1 => small_expedition()], ways in prop::collection::vec(0..4usize, 0..12)) {
        let mut walk = wandered(&island, &ways);
        if let Some(Inquest { square, verdict: Verdict::Proved(reasons), .. }) = walk.inquest() {
            check(&walk.view().evidence().before_meeting(*square), reasons);
        }
        let asker = |walk: &Walk| Asker { here: walk.view().position(), shown: Findings::new(), flags: Vec::new() };
        while let Some(hint) = Hint::find( walk.view().evidence(), &asker(&walk)).filter(|_| walk.view().is_walking()) {
            check(walk.view().evidence(), &hint.reasons);
            prop_assert!(hint_pages(&mut walk).iter().all(|page| page.matches(". ").count() < 2));
            walk.travel(hint.square).unwrap();
        }
    }
}
