//! Random cases, for handing out to a class. The cases for a given seed must never change.

use super::case::Trip;
use crate::jungle::{Direction, Island, Position, route};
use crate::left_out::Circle;
use crate::random::Random;

/// `count` different circles, each small enough to play by hand.
pub fn circles(count: usize, random: &mut Random) -> Vec<Circle> {
    let mut circles = Vec::new();
    while circles.len() < count {
        let size = random.within(5..=7);
        let numbers = (0..size).map(|_| random.within(1..=15).into()).collect();
        let circle = Circle::new(numbers).expect("the circle has players");
        if !circles.contains(&circle) {
            circles.push(circle);
        }
    }
    circles
}

/// Where a random walk ends.
#[derive(Clone, Copy)]
enum Goal {
    Boat,
    Hazard,
    Ocean,
}

/// Trips on `count` different islands. In each pair of trips, one escapes and the other dies.
pub fn trips(count: usize, random: &mut Random) -> Vec<Trip> {
    let mut trips: Vec<Trip> = Vec::new();
    while trips.len() < count {
        let death = random.take(&mut vec![Goal::Hazard, Goal::Ocean]);
        let mut goals = vec![Goal::Boat, death];
        while !goals.is_empty() {
            let goal = random.take(&mut goals);
            trips.push(new_trip(goal, &trips, random));
        }
    }
    trips.truncate(count);
    trips
}

fn new_trip(goal: Goal, earlier: &[Trip], random: &mut Random) -> Trip {
    loop {
        let island = Island::random(random.below(u64::MAX));
        let is_new = earlier.iter().all(|trip| trip.island().hazards() != island.hazards());
        if is_new && let Some(steps) = steps_to(goal, &island, random) {
            return Trip::new(island, steps).expect("each goal ends a walk");
        }
    }
}

/// A route to the goal by way of a random square, or `None` if the route is blocked.
fn steps_to(goal: Goal, island: &Island, random: &mut Random) -> Option<Vec<Direction>> {
    let radius = island.radius();
    let goes_on = |at: Position| {
        at.radius() <= radius && at != island.boat() && island.is_consumed(at).is_none()
    };
    let detour = Position::new(random.within(-radius..=radius), random.within(-radius..=radius));
    if !goes_on(detour) {
        return None;
    }
    let end = match goal {
        Goal::Boat => island.boat(),
        Goal::Hazard => {
            let (_, square) = random.take(&mut island.hazards().to_vec());
            square
        }
        Goal::Ocean => {
            let squares = Position::START.block(radius + 1);
            random.take(&mut squares.filter(|at| at.radius() > radius).collect())
        }
    };
    let mut steps = route(radius, Position::START, detour, goes_on)?;
    steps.extend(route(radius + 1, detour, end, goes_on)?);
    Some(steps)
}
