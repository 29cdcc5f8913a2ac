use super::*;
use crate::testing::EXAMPLE;

const HAZARDS: [&str; 4] = ["🐘", "🦁", "🐍", "🪨"];

#[test]
fn the_whole_island_and_its_axes_fit_the_usual_terminal() {
    let mut user = User::new();
    let rows = user.rows();
    for (row, y) in rows[1..22].iter().zip((-10..=10).rev()) {
        assert!(row.trim_start().starts_with(&format!("{y} ")), "{row}");
    }
    assert_eq!(
        rows[22].split_whitespace().collect::<Vec<_>>().join(" "),
        "-10 -8 -6 -4 -2 0 2 4 6 8 10"
    );
    let zero = rows[22].find(" 0").unwrap() as u16 + 1;
    assert_eq!(
        (user.frame()[(zero - 1, 11)].symbol(), user.frame()[(zero - 7, 1)].symbol()),
        ("🤠", "⛵")
    );
}

#[test]
fn the_panel_follows_the_walk() {
    let mut user = User::on_island(EXAMPLE);
    user.press("k h ← j").sees("You    (-2, 0)").sees("Boat   (-3, 10)").sees("North shore");
    user.sees("1 ↑ (0, 1)").sees("4 ↓ (-2, 0)").sees("╭───╮");
    user.walk("WWWWWWWW").sees("← (-10, 0) shore").sees("You reached the shore.");
    user.walk(&"NS".repeat(30));
    for steps in 73..90 {
        user.walk(["S", "N"][steps % 2]);
        let [older, latest] =
            [steps - 3, steps].map(|step| user.find(&format!(" {step} ")).unwrap().y);
        assert_eq!((older, latest), (19, 22));
    }
}

#[test]
fn a_death_shows_the_hazards_one_by_one_and_any_key_hurries_it() {
    let mut user = User::on_island(EXAMPLE);
    user.walk("WWNNNN").sees("Consumed by the lion at (-2, 4).");
    for shown in 1..=4 {
        assert_eq!(HAZARDS.into_iter().filter(|hazard| user.can_see(hazard)).count(), shown);
        user.wait(0.26);
    }
    assert!(!user.app.is_animating());
    user.sees("🐘 elephant (5, 6)").sees("🐍 snake    (-6, -3)").sees("🪨 cliff    (3, -5)");
    user.press("r").sees_no("🦁").walk("WWNNNN").sees_no("🐍").press("x").sees("🐍");
    user.press("r").walk("WWNNNN").press("r").sees("You    (0, 0)");
}

#[test]
fn a_win_sails_away_and_compares_steps_with_distance() {
    let mut user = User::on_island(EXAMPLE);
    user.walk("SWWWNNNNNNNNNNN").sees("You took 15 steps to a boat 13 steps away.");
    assert!(user.app.is_animating());
    user.size = (80, 32);
    let moored = user.find("⛵").unwrap();
    assert_eq!(
        user.wait(1.0).rows().iter().position(|row| row.contains('⛵')),
        Some(usize::from(moored.y) - 3)
    );
    assert!(!user.app.is_animating());
}

#[test]
fn the_ocean_asks_first_and_only_enter_answers() {
    let mut user = User::on_island(EXAMPLE);
    user.walk(&"E".repeat(30)).sees("Into the ocean?").sees("You    (10, 0)");
    user.walk("N").sees_no("Into the ocean?").press("Enter").sees("You    (10, 1)");
    user.walk("E").press("Esc Enter").sees("You    (10, 1)");
    user.walk("E")
        .press("Enter")
        .wait(1.0)
        .sees("Lost to the ocean at (11, 1).")
        .sees("💀")
        .sees("🐍");
}

#[test]
fn a_new_island_shows_its_seed_and_the_walk_that_was_left_is_kept() {
    let mut user = User::new();
    user.walk("NN")
        .press("n")
        .sees("Walk to the boat and hope.")
        .press("Esc")
        .sees("You    (0, 2)");
    user.press("n 7q Enter").sees("Type a whole number").press("Backspace Enter");
    user.sees("Classic, seed 7").sees("Boat   (-10, 3)").sees("You    (0, 0)");
    user.press("n Enter")
        .sees("Classic, seed")
        .sees_no("seed 7 ")
        .press("o Enter u")
        .sees("You    (0, 2)");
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

#[test]
fn the_island_is_square_at_every_size_and_its_axes_lie_along_its_shores() {
    for size in [(80, 24), (100, 30), (120, 34), (132, 43), (160, 50), (200, 70), (250, 90)] {
        let mut user = User { size, ..User::on_island(EXAMPLE) };
        let frame = user.frame();
        let sand: Vec<_> = frame.area.positions().filter(|&at| frame[at].symbol() == "·").collect();
        let (first, last) = (sand[0], sand[sand.len() - 1]);
        assert_eq!(last.x - first.x, 2 * (last.y - first.y), "{size:?}");
        let rows_a_square = (last.y - first.y) / 20;
        let x_axis = user
            .find("-10 -")
            .or(user.find("-10  -"))
            .or(user.find("-10    -"))
            .or(user.find("-10      -"));
        assert!(x_axis.unwrap().y - last.y <= rows_a_square, "{size:?}");
        assert!(first.x - user.find(" 10 ").unwrap().x <= 5 + rows_a_square, "{size:?}");
    }
}
