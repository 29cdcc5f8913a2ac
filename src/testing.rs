//! Helpers that the tests of several modules share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::app::{Start, Tab};
use crate::files;
use crate::jungle::{Direction, Fact, Ground, Hazard, Hint, Island, Past, Position, Trust, Walk};
use crate::left_out::{CircleError, Game, Replay};
use crate::store::{Location, Store};

/// A proptest configuration with a fixed seed, so that every run tests the same cases.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0x15_1a_4d),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn recorded(game: impl Into<Game>) -> Replay {
    Replay::record(game.into(), |_| Ok::<_, CircleError>(())).unwrap()
}

/// The app's start-up settings for a first run, on a Tuesday, with no files and a store that
/// touches no disk.
pub fn start() -> Start {
    let (store, now) =
        (Store::new(Location::Nowhere), jiff::civil::date(2027, 3, 9).at(12, 0, 0, 0));
    Start {
        island: None,
        to_deal: None,
        circle: None,
        tab: Tab::Jungle,
        folder: "no such folder".into(),
        seed: 1,
        store,
        now,
    }
}

/// The example in the manual.
pub const EXAMPLE: &str = "-3 10\n5 6\n-2 4\n-6 -3\n3 -5\n";

pub fn island(text: &str) -> Island {
    files::island::parse(text).unwrap()
}

/// The directions of a route such as `NNW`.
pub fn route(initials: &str) -> impl Iterator<Item = Direction> {
    initials.chars().map(|initial| Direction::of_letter(initial).unwrap())
}

/// Parses the island in `text`, and walks the route `initials`, such as `NNW`.
pub fn walked(text: &str, initials: &str) -> Walk {
    let mut walk = Walk::new(island(text), Past::None);
    route(initials).for_each(|way| _ = walk.step(way));
    walk
}

/// Follows hints until there are none left, and asserts that each is true. Returns the walk and the
/// hints.
pub fn follow_hints(island: &Island) -> (Walk, Vec<Hint>) {
    let (mut walk, mut hints) = (Walk::new(island.clone(), Past::None), Vec::new());
    while let Some(hint) = walk.ask().map(|(hint, _)| hint.clone()) {
        let is_true = |(at, fact)| (fact == Fact::Hazard) == island.is_consumed(at).is_some();
        assert!(
            hint.facts().into_iter().all(is_true),
            "{hint:?} on\n{}",
            files::island::text(island)
        );
        walk.ask();
        walk.travel(hint.square).unwrap();
        hints.push(hint);
    }
    (walk, hints)
}

/// A 7×7 Tracker island with two hazards.
pub const SMALL_TRACKER: &str = "tracker\nboat -1 3\nelephant -2 1\nlion 1 2";
/// A 7×7 Wilds island of grass, with eight lions round the start.
pub const LIONS: &str = "wilds\nboat 0 3\nlion -2 2\nlion 0 2\nlion 2 2\nlion 2 -2\nlion -2 -2\nlion 0 -2\nlion 2 0\nlion -2 0\n\
    ground ggggggg\nground ggggggg\nground ggggggg\nground ggggggg\nground ggggggg\nground ggggggg\nground ggggggg";
pub const WILDS_EASY: &str = include_str!("../tests/cases/islands/wilds-easy.txt");
pub const WILDS_TRICKY: &str = include_str!("../tests/cases/islands/wilds-tricky.txt");

pub const EXPEDITION: &str = include_str!("../tests/cases/islands/expedition-tricky.txt");

/// Tracker islands of 9×9, of any density.
pub fn small_tracker() -> impl Strategy<Value = Island> {
    (-4..=4, prop::collection::vec((-4..=4, -4..=4), 8..30)).prop_map(|(x, squares)| {
        let boat = Position::new(x, 4);
        let squares = squares
            .into_iter()
            .map(|(x, y)| Position::new(x, y))
            .filter(|&at| at.radius() > 1 && at != boat);
        Island::tracker(boat, squares.map(|at| (Hazard::Snake, at)).collect()).unwrap()
    })
}

/// Wilds islands of 7×7, with one ground in each quadrant and bodies wherever they happen to fit.
pub fn small_wilds() -> impl Strategy<Value = Island> {
    let quarters = prop::array::uniform4(prop::sample::select(&Ground::ALL[..]));
    let tries = prop::collection::vec((-3..=3, -3..=3, 0..12usize), 10..60);
    (-3..=3, (-1..=1, -1..=1), quarters, tries).prop_map(|(x, middle, quarters, tries)| {
        let boat = Position::new(x, 3);
        let ground = |at: Position| {
            quarters[2 * usize::from(at.x > middle.0) + usize::from(at.y > middle.1)]
        };
        let bare = Island::wilds(boat, ground, Vec::new()).unwrap();
        tries.into_iter().fold(bare, |island, (x, y, nth)| {
            let bodies: Vec<_> =
                island.terrain().unwrap().bodies_through(Position::new(x, y)).collect();
            let Some(body) = bodies.get(nth % bodies.len().max(1)) else { return island };
            let hazards = island
                .hazards()
                .iter()
                .copied()
                .chain(body.squares().map(|at| (body.hazard(), at)));
            Island::wilds(boat, ground, hazards.collect()).unwrap_or(island)
        })
    })
}

/// Expeditions made from [`small_wilds`], with mist on up to half of the safe squares.
pub fn small_expedition() -> impl Strategy<Value = Island> {
    (small_wilds(), prop::collection::vec((-3..=3, -3..=3), 0..30)).prop_map(|(island, mist)| {
        let mist = mist.into_iter().map(|(x, y)| Position::new(x, y));
        let mist: Vec<_> =
            mist.filter(|&at| at != Position::START && island.is_consumed(at).is_none()).collect();
        let ground = |at| island.terrain().unwrap().ground(at).unwrap();
        Island::expedition(island.boat(), ground, island.hazards().to_vec(), &mist).unwrap()
    })
}

/// A walk that takes these steps, given as indices into `Direction::ALL`, and undoes each death.
pub fn wandered(island: &Island, ways: &[usize]) -> Walk {
    let mut walk = Walk::new(island.clone(), Past::None);
    for &way in ways {
        walk.step(Direction::ALL[way]);
        walk.take_back();
    }
    walk
}

/// Random sequences of player actions, encoded for [`act`].
pub fn acts(most: usize) -> impl Strategy<Value = Vec<(u8, i32, i32)>> {
    prop::collection::vec((0..20u8, -4..=4, -4..=4), 0..most)
}

pub fn act(walk: &mut Walk, (what, x, y): (u8, i32, i32)) {
    match what {
        0..8 => _ = walk.step(Direction::ALL[usize::from(what) % 4]),
        8..11 => walk.take_back(),
        11 | 12 => _ = walk.ask(),
        13 => walk.mark(Position::new(x, y), Some(Fact::Hazard)),
        14 => walk.mark(Position::new(x, y), Some(Fact::Safe)),
        15 => _ = walk.sweep(Trust::Hints),
        16 => _ = walk.sweep(Trust::Marks),
        17 => walk.restart(),
        18 => walk.undo_restart(),
        _ if x == 0 => walk.give_up(),
        _ if x == 1 && y > 0 => walk.abandon(),
        _ => _ = walk.travel(Position::new(x, y)),
    }
}
