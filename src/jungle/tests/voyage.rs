//! What each island of the voyage must be.

use crate::jungle::Needs::*;
use crate::jungle::deal::Grade;
use crate::jungle::model::{Ground, Island, Position, Status};
use crate::testing::follow_hints;
use crate::voyage::Leg;

/// Whether a walker who heads straight for the boat meets a hazard, whichever way they favour.
fn stops_a_dash(island: &Island) -> bool {
    let favours: [fn(i32, i32) -> bool; 3] =
        [|east, _| east != 0, |_, north| north == 0, |east, north| east.abs() > north.abs()];
    favours.into_iter().all(|goes_east| {
        let next = |&at: &Position| match (island.boat().x - at.x, island.boat().y - at.y) {
            (0, 0) => None,
            (east, north) if goes_east(east, north) => Some(at.offset(east.signum(), 0)),
            (_, north) => Some(at.offset(0, north.signum())),
        };
        std::iter::successors(Some(Position::START), next)
            .any(|at| island.is_consumed(at).is_some())
    })
}

#[test]
fn each_voyage_island_needs_its_idea_and_no_guess_and_has_a_route_of_its_own() {
    let pairs = |times| TwoNumbersAndShapes { times };
    let ideas = [
        (ZerosAlone, ""),
        (Numbers(Grade::Easy), ""),
        (Numbers(Grade::Easy), ""),
        (Numbers(Grade::Tricky), ""),
        (Numbers(Grade::Hard), ""),
        (Shapes, "grass"),
        (OneNumberAndShapes, "forest"),
        (Shapes, "rock"),
        (OneNumberAndShapes, "marsh"),
        (OneNumberAndShapes, "forest grass marsh rock"),
        (pairs(1), "forest grass marsh rock"),
        (pairs(3), "forest grass marsh rock"),
    ];
    let mut routes = Vec::new();
    for (leg, (needs, grounds)) in Leg::all().zip(ideas) {
        let (island, (walk, _)) = (leg.island(), follow_hints(&leg.island()));
        let has = |&ground: &Ground| {
            Position::START.block(island.radius()).any(|at| walk.view().ground(at) == Some(ground))
        };
        let found: Vec<_> = Ground::ALL.into_iter().filter(has).map(Ground::name).collect();
        assert_eq!((island.needs(), found.join(" ")), (Some(needs), grounds.into()), "{leg:?}");
        assert!(walk.view().status() == &Status::Escaped && stops_a_dash(&island), "{leg:?}");
        let without_shapes = Island::tracker(island.boat(), island.hazards().to_vec()).unwrap();
        assert_eq!(
            without_shapes.needs() == Some(MoreThan { numbers: 3 }),
            !grounds.is_empty(),
            "{leg:?}"
        );

        let route = crate::jungle::route(island.radius(), Position::START, island.boat(), |at| {
            walk.view().number(at).is_some()
        });
        assert!(!routes.contains(&route), "{leg:?}");
        routes.push(route);
    }
}

#[test]
fn the_last_two_are_easy_expeditions_and_only_the_second_has_mist() {
    let [charting, mist] = [13, 14].map(|number| Leg::numbered(number).unwrap().island());
    assert_eq!([charting.needs(), mist.needs()], [Some(Arguments(Some(Grade::Easy))); 2]);
    assert!(
        charting.mist().is_empty() && Position::START.block(1).any(|at| mist.mist().contains(at))
    );
}
