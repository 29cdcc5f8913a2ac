//! Two islands that have shown the player the same must look the same, on every screen.

use proptest::prelude::*;

use super::*;
use crate::files::island::text;
use crate::jungle::{Hazard, Island, LAYOUT_BUDGET, Search, Status, View};
use crate::testing::{seeded, small_expedition, small_tracker, small_wilds};

/// What follows a walk, and could tell of it.
const AFTERWARDS: [&str; 6] = ["?", "Esc o", "Esc n", "Esc b", "End", "Esc r"];

/// An island with other hazards and other mist, wherever what `view` has seen allows that.
fn twin(view: &View) -> Island {
    let evidence = view.evidence();
    let met = evidence.squares().filter_map(|at| Some((evidence.met(at)?, at)));
    let others = Search::new(evidence, LAYOUT_BUDGET)
        .layout()
        .unwrap()
        .into_iter()
        .map(|at| (view.ground(at).map_or(Hazard::Lion, |ground| ground.hazard()), at));
    let hazards: Vec<_> = met.chain(others).collect();
    let is_bare = |at| !evidence.is_walked(at) && hazards.iter().all(|&(_, covered)| covered != at);
    let mist: Vec<_> = evidence.squares().filter(|&at| view.is_misty(at) || is_bare(at)).collect();
    match evidence.terrain() {
        Some(_) if view.kind().must_be_charted() => {
            Island::expedition(view.boat(), |at| view.ground(at).unwrap(), hazards, &mist)
        }
        Some(_) => Island::wilds(view.boat(), |at| view.ground(at).unwrap(), hazards),
        None => Island::tracker(view.boat(), hazards),
    }
    .unwrap()
}

fn look() -> impl Strategy<Value = ((u16, u16), Theme)> {
    (
        prop::sample::select(&[(40, 12), (80, 24), (160, 50)][..]),
        prop::sample::select(&[COLOUR, PLAIN][..]),
    )
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_screen_shows_more_than_the_numbers_prove(
        island in prop_oneof![small_tracker(), small_wilds(), small_expedition()],
        keys in prop::collection::vec(prop::sample::select(&["←", "↓", "↑", "→", "u", "u", "Space", "c", "t", "t t Space", "w", "f", "Enter", "Enter", "p", "p", "s"][..]), 0..40),
        (size, theme) in look(),
    ) {
        let play = |island: &Island| {
            let mut user = User { size, theme, ..User::on_island(&text(island)) };
            let mut frames = vec![user.frame()];
            for keys in keys.iter().chain(&["Esc Esc u t t Space"; 9]) {
                // After a win, Enter would begin another walk.
                let keys = if user.app.jungle().walk().is_finished() { "" } else { keys };
                frames.push(user.press(keys).wait(0.6).frame());
            }
            let view = user.app.jungle().view().clone();
            frames.extend(AFTERWARDS.map(|keys| user.press(keys).frame()));
            (view, frames)
        };
        let (view, frames) = play(&island);
        let (twins_view, twins_frames) = play(&twin(&view));
        // That no safe square is left is the one thing that an expedition tells.
        prop_assert!(frames == twins_frames || view.is_charted() != twins_view.is_charted());
    }

    #[test]
    fn classic_hazards_leave_no_trace_until_a_death(
        seeds in any::<[u64; 2]>(),
        wander in prop::collection::vec(0..4usize, 0..8),
        (size, theme) in look(),
    ) {
        let boat = Island::random(seeds[0]).boat();
        let islands = seeds.map(|seed| Island::classic(boat, [0, 1, 2, 3].map(|index| Island::random(seed).hazards()[index].1)).unwrap());
        let mut users = islands.clone().map(|island| User { size, theme, ..User::on_island(&text(&island)) });
        let same_after = |users: &mut [User; 2], act: &dyn Fn(&mut User) -> &mut User| {
            let [one, other] = users.each_mut().map(|user| act(user).frame());
            one == other
        };
        let is_safe = |at| islands.iter().all(|island| island.is_consumed(at).is_none());
        let here = |users: &[User; 2]| users[0].app.jungle().view().position();

        prop_assert!(same_after(&mut users, &|user| user));
        for way in wander.into_iter().map(|way| Direction::ALL[way]) {
            if is_safe(here(&users).step(way)) {
                prop_assert!(same_after(&mut users, &|user| user.step(way)));
            }
        }
        for way in crate::jungle::route(boat.radius(), here(&users), boat, is_safe).unwrap() {
            prop_assert!(same_after(&mut users, &|user| user.step(way)));
        }
        prop_assert_eq!(users[1].app.jungle().view().status(), &Status::Escaped);
        for _ in 0..2 {
            prop_assert!(same_after(&mut users, &|user| user.wait(0.5)));
        }
        for keys in AFTERWARDS {
            prop_assert!(same_after(&mut users, &|user| user.press(keys)));
        }

        // Nor does a death, once it is retried.
        let ocean = "N".repeat(11);
        prop_assume!((1..=10).all(|y| is_safe(crate::jungle::Position::new(0, y))) && boat.x != 0);
        for user in &mut users {
            user.app.set_time(start().now.tomorrow().unwrap());
        }
        prop_assert!(same_after(&mut users, &|user| user.walk(&ocean).press("Enter r")));
        prop_assert!(same_after(&mut users, &|user| user.press("b End")));
    }
}
