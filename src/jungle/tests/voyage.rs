//! Tests that each island of the voyage teaches the idea that it is meant to.

use crate::jungle::Needs::*;
use crate::jungle::deal::Grade;
use crate::jungle::model::{Ground, Island, Position, Status, View, route};
use crate::testing::follow_hints;
use crate::voyage::Leg;

/// A strategy for heading straight to the boat. Given how far East and North the boat lies, it
/// returns `true` to step East or West, and `false` to step North or South.
type Habit = fn(i32, i32) -> bool;

/// Whether heading straight for the boat is fatal with each of three simple strategies.
fn stops_a_dash(island: &Island) -> bool {
    let habits: [Habit; 3] =
        [|east, _| east != 0, |_, north| north == 0, |east, north| east.abs() > north.abs()];
    habits.into_iter().all(|habit| is_fatal_dash(island, habit))
}

fn is_fatal_dash(island: &Island, goes_sideways: Habit) -> bool {
    let mut at = Position::START;
    while at != island.boat() && !island.is_covered(at) {
        let east = island.boat().x - at.x;
        let north = island.boat().y - at.y;
        at = if goes_sideways(east, north) {
            at.offset(east.signum(), 0)
        } else {
            at.offset(0, north.signum())
        };
    }
    island.is_covered(at)
}

fn names_of_grounds(view: &View) -> String {
    let has =
        |&ground: &Ground| view.evidence().squares().any(|at| view.ground(at) == Some(ground));
    let names: Vec<_> = Ground::ALL.into_iter().filter(has).map(Ground::name).collect();
    names.join(" ")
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
        let island = leg.island();
        let (walk, _) = follow_hints(&island);
        assert_eq!(island.needs(), Some(needs), "{leg:?}");
        assert_eq!(names_of_grounds(walk.view()), grounds, "{leg:?}");
        assert_eq!(walk.view().status(), &Status::Escaped, "{leg:?}");
        assert!(stops_a_dash(&island), "{leg:?}");

        let without_shapes = Island::tracker(island.boat(), island.hazards().to_vec()).unwrap();
        let needs_shapes = without_shapes.needs() == Some(MoreThan { numbers: 3 });
        assert_eq!(needs_shapes, !grounds.is_empty(), "{leg:?}");

        let is_walked = |at| walk.view().evidence().is_walked(at);
        let way = route(island.radius(), Position::START, island.boat(), is_walked);
        assert!(!routes.contains(&way), "{leg:?}");
        routes.push(way);
    }
}

#[test]
fn the_last_two_are_easy_expeditions_and_only_the_second_has_mist() {
    let [charting, mist] = [13, 14].map(|number| Leg::numbered(number).unwrap().island());
    assert_eq!([charting.needs(), mist.needs()], [Some(Arguments(Some(Grade::Easy))); 2]);
    assert!(charting.mist().is_empty());
    assert!(Position::START.block(1).any(|at| mist.mist().contains(at)));
}
