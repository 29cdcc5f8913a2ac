use proptest::prelude::*;

use super::*;
use crate::jungle::{Island, Status};
use crate::testing::{EXAMPLE, seeded};

const HAZARDS: [&str; 4] = ["🐘", "🦁", "🐍", "🪨"];

#[test]
fn the_whole_island_and_its_axes_fit_the_usual_terminal() {
    let mut user = User::new();
    let rows = user.rows();
    for (row, y) in rows[1..22].iter().zip((-10..=10).rev()) {
        assert!(row.starts_with(&format!("{y:>3}")), "{row}");
    }
    assert_eq!(rows[22].split_whitespace().collect::<Vec<_>>().join(" "), "-10 -8 -6 -4 -2 0 2 4 6 8 10");
    let zero = rows[22].find(" 0").unwrap() as u16 + 1;
    assert_eq!((user.frame()[(zero, 11)].symbol(), user.frame()[(zero - 6, 1)].symbol()), ("🤠", "⛵"));
}

#[test]
fn the_panel_follows_the_walk() {
    let mut user = User::on_island(EXAMPLE);
    user.press("k h ← j").sees("You    (-2, 0)").sees("Boat   (-3, 10)").sees("North shore").sees("Steps  4");
    user.sees("↑ (0, 1) jungle").sees("↓ (-2, 0) jungle").sees("╭───╮");
    user.walk("WWWWWWWW").sees("← (-10, 0) shore").sees("You reached the shore.");
    for step in 0..60 {
        let last =
            if step % 2 == 0 { user.walk("N").sees("↑ (-10, 1)") } else { user.walk("S").sees("↓ (-10, 0)") };
        last.sees("Latest moves");
    }
}

#[test]
fn a_death_shows_the_hazards_one_by_one_and_any_key_hurries_it() {
    let mut user = User::on_island(EXAMPLE);
    user.walk("WWNNNN").sees("Consumed by the lion at (-2, 4).").sees("▸🦁");
    for shown in 1..=4 {
        assert_eq!(HAZARDS.into_iter().filter(|hazard| user.can_see(hazard)).count(), shown);
        user.wait(0.26);
    }
    assert!(!user.app.is_animating());
    user.sees("🐘 elephant (5, 6)").sees("🐍 snake    (-6, -3)").sees("🪨 cliff    (3, -5)");
    user.press("r").sees_no("🦁").walk("WWNNNN").sees_no("🐍").press("x").sees("🐍");
    user.press("r").walk("WWNNNN").press("r").sees("Steps  0");
}

#[test]
fn a_win_sails_away_and_compares_steps_with_distance() {
    let mut user = User::on_island(EXAMPLE);
    user.walk("SWWWNNNNNNNNNNN").sees("You took 15 steps to a boat 13 steps away.");
    assert!(user.app.is_animating());
    assert!(user.wait(1.0).rows()[4].starts_with(" 10") && user.rows()[1].contains('⛵'));
    assert!(!user.app.is_animating());
}

#[test]
fn the_ocean_asks_first_and_only_enter_answers() {
    let mut user = User::on_island(EXAMPLE);
    user.walk(&"E".repeat(30)).sees("Into the ocean?").sees("Steps  10");
    user.walk("N").sees_no("Into the ocean?").press("Enter").sees("You    (10, 1)");
    user.walk("E").press("Esc Enter").sees("Steps  11");
    user.walk("E").press("Enter").wait(1.0).sees("Lost to the ocean at (11, 1).").sees("💀").sees("🐍");
}

#[test]
fn a_new_island_asks_before_it_discards_a_walk_and_shows_its_seed() {
    let mut user = User::new();
    user.walk("NN").press("n").sees("Discard this walk of 2 steps?").press("Esc").sees("Steps  2");
    user.press("n 7q Enter").sees("Type a whole number").press("Backspace Enter");
    user.sees("Classic, seed 7").sees("Boat   (-10, 3)").sees("Steps  0");
    user.press("n").sees_no("Discard").press("Enter").sees("Classic, seed").sees_no("seed 7 ");
}

#[test]
fn the_view_follows_the_player_and_points_to_the_boat() {
    let mut user = User::on_island("100 -7  1 1  1 1  1 1  1 1");
    for size in [(40, 12), (80, 24), (160, 50)] {
        user.size = size;
        user.press("r").walk(&"E".repeat(40)).sees("⛵→");
        assert!(user.rows().iter().any(|row| row.contains("─🤠")));
        user.walk(&"E".repeat(60)).walk(&"N".repeat(99)).sees("⛵↓").sees("100 ");
    }
}

#[test]
fn squares_grow_with_the_window() {
    let mut user = User::on_island(EXAMPLE);
    user.size = (160, 50);
    assert_eq!(user.find(" -9 ").unwrap().y - user.find("  9 ").unwrap().y, 36);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn hazards_leave_no_trace_until_a_death(
        seeds in any::<[u64; 2]>(),
        wander in prop::collection::vec(0..4usize, 0..8),
        size in prop::sample::select(&[(40, 12), (80, 24), (160, 50)][..]),
        theme in prop::sample::select(&[COLOUR, PLAIN][..]),
    ) {
        let boat = Island::random(seeds[0]).boat();
        let islands = seeds.map(|seed| Island::classic(boat, [0, 1, 2, 3].map(|index| Island::random(seed).hazards()[index].1)).unwrap());
        let mut users = islands.clone().map(|island| User { size, theme, ..User::on_island(&crate::files::island::text(&island)) });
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
        for way in crate::jungle::route(boat.ring(), here(&users), boat, is_safe).unwrap() {
            prop_assert!(same_after(&mut users, &|user| user.step(way)));
        }
        prop_assert_eq!(users[1].app.jungle().view().status(), &Status::Escaped);
        for _ in 0..2 {
            prop_assert!(same_after(&mut users, &|user| user.wait(0.5)));
        }
        for keys in ["r", "?", "Esc o", "Esc n"] {
            prop_assert!(same_after(&mut users, &|user| user.press(keys)));
        }

        // Nor does a death, once it is retried.
        let ocean = "N".repeat(11);
        prop_assert!(same_after(&mut users, &|user| user.press("Esc").walk(&ocean).press("Enter r")));
    }
}
