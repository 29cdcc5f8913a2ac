//! No screen leaks a hazard: two islands that have given the player the same evidence must look the
//! same on every screen.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::files::island::text;
use crate::jungle::{Hazard, Island, LAYOUT_BUDGET, Position as Square, Search, Status, View};
use crate::testing::{seeded, small_expedition, small_tracker, small_wilds};

/// What a player presses in a puzzle. A key that is listed twice comes twice as often.
const PUZZLE_KEYS: &[&str] = &[
    "←",
    "↓",
    "↑",
    "→",
    "u",
    "u",
    "Space",
    "c",
    "t",
    "t t Space",
    "w",
    "f",
    "Enter",
    "Enter",
    "p",
    "p",
    "f f",
    "g",
];

/// Closes any popup, takes back a death and follows a hint, so that more walks reach their end.
const FOLLOW_A_HINT: &str = "Esc Esc u t t Space";

/// Keys pressed after a walk, to visit the screens that might leak something about it.
const AFTERWARDS: [&str; 6] = ["?", "Esc o", "Esc n", "Esc b", "End", "Esc r"];

/// The size and theme of the window.
#[derive(Clone, Copy, Debug)]
struct Look {
    size: (u16, u16),
    theme: Theme,
}

impl Look {
    fn any() -> impl Strategy<Value = Self> {
        let sizes = select(&[(40, 12), (80, 24), (160, 50)][..]);
        let themes = select(&[COLOUR, PLAIN][..]);
        (sizes, themes).prop_map(|(size, theme)| Self { size, theme })
    }

    fn user_on(self, island: &Island) -> User {
        User { size: self.size, theme: self.theme, ..User::on_island(&text(island)) }
    }
}

/// A layout of hazards that fits the evidence: those that the player has met, and others wherever
/// the numbers allow them.
fn other_hazards(view: &View) -> Vec<(Hazard, Square)> {
    let evidence = view.evidence();
    let mut hazards = Vec::new();
    for at in evidence.squares() {
        if let Some(met) = evidence.met(at) {
            hazards.push((met, at));
        }
    }
    for at in Search::new(evidence, LAYOUT_BUDGET).layout().unwrap() {
        let hazard = view.ground(at).map_or(Hazard::Lion, |ground| ground.hazard());
        hazards.push((hazard, at));
    }
    hazards
}

/// The misty squares for a second island with these `hazards`: those where the player has seen
/// mist, and every safe square that they have not walked.
fn other_mist(view: &View, hazards: &[(Hazard, Square)]) -> Vec<Square> {
    let evidence = view.evidence();
    let is_covered = |at| hazards.iter().any(|&(_, covered)| covered == at);
    let is_bare = |at| !evidence.is_walked(at) && !is_covered(at);
    evidence.squares().filter(|&at| view.is_misty(at) || is_bare(at)).collect()
}

/// An island that fits the evidence in `view`, but may have different hazards and mist everywhere
/// else.
fn twin(view: &View) -> Island {
    let hazards = other_hazards(view);
    let ground = |at| view.ground(at).unwrap();
    let twin = if view.kind().must_be_charted() {
        let mist = other_mist(view, &hazards);
        Island::expedition(view.boat(), ground, hazards, &mist)
    } else if view.kind().has_ground() {
        Island::wilds(view.boat(), ground, hazards)
    } else {
        Island::tracker(view.boat(), hazards)
    };
    twin.unwrap()
}

/// What a player was shown.
struct Shown {
    /// The view when the walk stopped.
    view: View,
    frames: Vec<Buffer>,
}

fn play_puzzle(mut user: User, presses: &[&str]) -> Shown {
    let mut frames = vec![user.frame()];
    for keys in presses.iter().chain(&[FOLLOW_A_HINT; 9]) {
        // After a win, Enter would begin another walk.
        if !user.app.jungle().walk().is_finished() {
            user.press(keys);
        }
        frames.push(user.wait(0.6).frame());
    }
    let view = user.app.jungle().view().clone();
    for keys in AFTERWARDS {
        frames.push(user.press(keys).frame());
    }
    Shown { view, frames }
}

/// Two players who press the same keys, on classic islands that differ only in their hazards.
struct ClassicPair {
    islands: [Island; 2],
    users: [User; 2],
}

impl ClassicPair {
    fn new(seeds: [u64; 2], look: Look) -> Self {
        let boat = Island::random(seeds[0]).boat();
        let islands = seeds.map(|seed| {
            let random = Island::random(seed);
            let squares = std::array::from_fn(|index| random.hazards()[index].1);
            Island::classic(boat, squares).unwrap()
        });
        let users = islands.each_ref().map(|island| look.user_on(island));
        Self { islands, users }
    }

    fn view(&self) -> &View {
        self.users[0].app.jungle().view()
    }

    fn is_safe(&self, at: Square) -> bool {
        self.islands.iter().all(|island| island.is_consumed(at).is_none())
    }

    fn safe_route_to_boat(&self) -> Vec<Direction> {
        let boat = self.view().boat();
        let is_safe = |at| self.is_safe(at);
        crate::jungle::route(boat.radius(), self.view().position(), boat, is_safe).unwrap()
    }

    #[track_caller]
    fn look_the_same_after(&mut self, act: impl Fn(&mut User) -> &mut User) {
        let [one, other] = self.users.each_mut().map(|user| act(user).frame());
        assert_eq!(one, other);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_screen_shows_more_than_the_numbers_prove(
        island in prop_oneof![small_tracker(), small_wilds(), small_expedition()],
        presses in prop::collection::vec(select(PUZZLE_KEYS), 0..40),
        look in Look::any(),
    ) {
        let real = play_puzzle(look.user_on(&island), &presses);
        let twin = twin(&real.view);
        let other = play_puzzle(look.user_on(&twin), &presses);
        // The game reveals two facts on purpose: that an island cannot be won, and that no safe
        // square is left. So compare the frames only if the islands agree on both.
        let are_told_alike = island.is_escapable() == twin.is_escapable()
            && real.view.is_charted() == other.view.is_charted();
        if are_told_alike {
            prop_assert!(real.frames == other.frames);
        }
    }

    #[test]
    fn classic_hazards_leave_no_trace_until_a_death(
        seeds in any::<[u64; 2]>(),
        wander in prop::collection::vec(select(&Direction::ALL[..]), 0..8),
        look in Look::any(),
    ) {
        let mut pair = ClassicPair::new(seeds, look);
        pair.look_the_same_after(|user| user);
        for way in wander {
            if pair.is_safe(pair.view().position().step(way)) {
                pair.look_the_same_after(|user| user.step(way));
            }
        }
        for way in pair.safe_route_to_boat() {
            pair.look_the_same_after(|user| user.step(way));
        }
        prop_assert_eq!(pair.view().status(), &Status::Escaped);

        // Halfway through the finale, and at its end.
        pair.look_the_same_after(|user| user.wait(0.5));
        pair.look_the_same_after(|user| user.wait(0.5));
        for keys in AFTERWARDS {
            pair.look_the_same_after(|user| user.press(keys));
        }

        // A death also leaves no trace of the hazards, once the walk is restarted.
        let is_north_safe = (1..=10).all(|y| pair.is_safe(Square::new(0, y)));
        prop_assume!(is_north_safe && pair.view().boat().x != 0);
        for user in &mut pair.users {
            user.app.set_time(start().now.tomorrow().unwrap());
        }
        let into_the_ocean = "N".repeat(11);
        pair.look_the_same_after(|user| user.walk(&into_the_ocean).press("Enter r"));
        pair.look_the_same_after(|user| user.press("[logbook] End"));
    }
}
