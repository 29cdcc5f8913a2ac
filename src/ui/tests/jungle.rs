//! The classic jungle: its map, its panel, and how a walk ends.

use super::*;
use crate::testing::EXAMPLE;

const HAZARDS: [&str; 4] = ["🐘", "🦁", "🐍", "🪨"];

/// `row` with one space between its words, and none round them.
fn words(row: &str) -> String {
    row.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_whole_island_and_its_axes_fit_the_usual_terminal() {
    let mut user = User::new();
    let rows = user.rows();
    for (row, y) in rows[1..22].iter().zip((-10..=10).rev()) {
        assert!(row.trim_start().starts_with(&format!("{y} ")), "{row}");
    }
    let x_axis = &rows[22];
    assert_eq!(words(x_axis), "-10 -8 -6 -4 -2 0 2 4 6 8 10");

    // A square is two columns wide, and its label ends in the second.
    let middle = x_axis.find(" 0").unwrap() as u16;
    let frame = user.frame();
    assert_eq!(frame[(middle, 11)].symbol(), "🤠");
    assert_eq!(frame[(middle - 6, 1)].symbol(), "⛵");
}

#[test]
fn the_panel_follows_the_walk() {
    let mut user = User::on_island(EXAMPLE);
    user.press("k h ← j").sees("You    (-2, 0)").sees("Boat   (-3, 10)").sees("North shore");
    user.sees("1 ↑ (0, 1)").sees("4 ↓ (-2, 0)").sees("╭───╮");
    user.walk("WWWWWWWW").sees("← (-10, 0) shore").sees("You reached the shore.");

    // Once the list of moves is full, the latest stays on its last row.
    user.walk(&"NS".repeat(30));
    for steps in 73..90 {
        user.walk(if steps % 2 == 0 { "S" } else { "N" });
        let mut row_of = |step: usize| user.find(&format!(" {step} ")).unwrap().y;
        assert_eq!(row_of(steps), 22);
        assert_eq!(row_of(steps - 3), 19);
    }
}

#[test]
fn a_death_shows_the_hazards_one_by_one_and_any_key_hurries_it() {
    let to_the_lion = "WWNNNN";
    let mut user = User::on_island(EXAMPLE);
    user.walk(to_the_lion).sees("Consumed by the lion at (-2, 4).");
    for expected in 1..=4 {
        let shown = HAZARDS.into_iter().filter(|hazard| user.can_see(hazard)).count();
        assert_eq!(shown, expected);
        user.wait(0.26);
    }
    assert!(!user.app.is_animating());
    user.sees("🐘 elephant (5, 6)").sees("🐍 snake    (-6, -3)").sees("🪨 cliff    (3, -5)");

    user.press("r").sees_no("🦁");
    user.walk(to_the_lion).sees_no("🐍");
    user.press("x").sees("🐍");

    // The key that skips the finale also does its usual job.
    user.press("r").walk(to_the_lion);
    user.press("r").sees("You    (0, 0)");
}

#[test]
fn a_win_sails_away_and_compares_steps_with_distance() {
    let mut user = User::on_island(EXAMPLE);
    user.walk("SWWWNNNNNNNNNNN").sees("You took 15 steps to a boat 13 steps away.");
    assert!(user.app.is_animating());

    user.size = (80, 32);
    let moored = user.find("⛵").unwrap();
    let at_sea = user.wait(1.0).find("⛵").unwrap();
    assert_eq!(at_sea.y, moored.y - 3);
    assert!(!user.app.is_animating());
}

#[test]
fn the_ocean_asks_first_and_only_enter_answers() {
    let mut user = User::on_island(EXAMPLE);
    user.walk(&"E".repeat(30)).sees("Into the ocean?").sees("You    (10, 0)");
    user.walk("N").sees_no("Into the ocean?");
    user.press("Enter").sees("You    (10, 1)");
    user.walk("E").press("Esc Enter").sees("You    (10, 1)");
    user.walk("E").press("Enter").wait(1.0);
    user.sees("Lost to the ocean at (11, 1).").sees("💀").sees("🐍");
}

#[test]
fn a_new_island_shows_its_seed_and_the_walk_that_was_left_is_kept() {
    let mut user = User::new();
    user.walk("NN").press("[new]").sees("Walk to the boat and hope.");
    user.press("Esc").sees("You    (0, 2)");

    user.press("[new] 7q Enter").sees("Type a whole number");
    user.press("Backspace Enter").sees("Classic, seed 7");
    user.sees("Boat   (-10, 3)").sees("You    (0, 0)");

    user.press("[new] Enter").sees("Classic, seed").sees_no("seed 7 ");
    user.press("o Enter u").sees("You    (0, 2)");
}

#[test]
fn the_view_follows_the_player_and_points_to_the_boat() {
    let mut user = User::on_island("100 -7  1 1  1 1  1 1  1 1");
    for size in [(40, 12), (80, 24), (160, 50)] {
        user.size = size;
        user.press("r").walk(&"E".repeat(40)).sees("⛵→").sees("─🤠");
        user.walk(&"E".repeat(60)).walk(&"N".repeat(99)).sees("⛵↓").sees("100 ");
    }
}

#[test]
fn squares_grow_with_the_window() {
    let mut user = User { size: (160, 50), ..User::on_island(EXAMPLE) };
    let top = user.find("  9 ").unwrap();
    let bottom = user.find(" -9 ").unwrap();
    assert_eq!(bottom.y - top.y, 2 * 18);
}

#[test]
fn the_island_is_square_at_every_size_and_its_axes_lie_along_its_shores() {
    for size in [(80, 24), (100, 30), (120, 34), (132, 43), (160, 50), (200, 70), (250, 90)] {
        let mut user = User { size, ..User::on_island(EXAMPLE) };
        let frame = user.frame();
        let sand: Vec<_> = frame.area.positions().filter(|&at| frame[at].symbol() == "·").collect();
        let north_west = sand[0];
        let south_east = sand[sand.len() - 1];
        let height = south_east.y - north_west.y;
        assert_eq!(south_east.x - north_west.x, 2 * height, "{size:?}");

        let rows_a_square = height / 20;
        let x_axis = user.rows().iter().position(|row| words(row).starts_with("-10 -")).unwrap();
        assert!(x_axis as u16 - south_east.y <= rows_a_square, "{size:?}");
        let y_axis = user.find(" 10 ").unwrap().x;
        assert!(north_west.x - y_axis <= 5 + rows_a_square, "{size:?}");
    }
}

#[test]
fn a_death_in_the_ocean_leaves_every_shore_in_view() {
    for way in ["N", "S", "E", "W"] {
        let mut user = User::on_island("3 10  1 10  1 -10  10 1  -10 1");
        user.press(&way.repeat(11)).press("Enter").wait(1.0).sees("Lost to the ocean");
        let map: String = user.rows().iter().flat_map(|row| row.chars().take(50)).collect();
        for picture in ["🐘", "🦁", "🐍", "🪨", "💀"] {
            assert!(map.contains(picture), "{picture} after {way}");
        }
        assert!(!map.contains(['↑', '↓']), "{way}");
    }
}

#[test]
fn large_squares_differ_from_their_neighbours_and_the_player_and_the_boat_from_all() {
    let mut user = User { size: (120, 35), ..User::on_island("3 1  1 1  2 2  -1 2  -2 -2") };
    let start = user.cursor();
    let frame = user.frame();
    let colours = |x: i32, y: i32| {
        let cell =
            &frame[((i32::from(start.x) + 8 * x - 2) as u16, (i32::from(start.y) - 4 * y) as u16)];
        (cell.fg, cell.bg)
    };
    let squares = Vec::from_iter((-3..=3).flat_map(|x| (-3..=3).map(move |y| (x, y))));
    for &(x, y) in &squares {
        assert!(
            colours(x, y) != colours(x + 1, y) && colours(x, y) != colours(x, y + 1),
            "{x} {y}"
        );
    }
    for ((x, y), legend) in [((0, 0), "🤠 You"), ((3, 1), "⛵ Boat")] {
        let (_, ground) = colours(x, y);
        assert_eq!(squares.iter().filter(|at| colours(at.0, at.1).1 == ground).count(), 1);
        assert_eq!(frame[user.find(legend).unwrap()].bg, ground);
    }
}

#[test]
fn where_no_sea_shows_an_arrow_says_that_the_player_is_beyond_the_shore() {
    let island = "3 1  1 1  2 2  -1 2  -2 -2";
    User::on_island(island).press("n n n n Enter").sees("↑💀");
    for way in ["n", "s", "e", "w"] {
        let mut user = User { size: (120, 35), ..User::on_island(island) };
        assert_eq!(user.press(&way.repeat(4)).press("Enter").count("💀"), 1, "{way}");
    }
}

#[test]
fn on_large_squares_the_trail_is_one_unbroken_line() {
    let mut user = User { size: (120, 35), ..User::on_island("3 1  1 1  2 2  -1 2  -2 -2") };
    let start = user.cursor();
    let end = user.press("s s e e").cursor();
    let frame = user.frame();
    let column: String = (start.y - 1..=end.y + 1).map(|y| frame[(start.x, y)].symbol()).collect();
    assert_eq!(column, " ╷│││││││╰ ");
    let row: String = (start.x..end.x).map(|x| frame[(x, end.y)].symbol()).collect();
    assert_eq!(row, format!("╰{}🤠", "─".repeat(14)));
}

#[test]
fn the_smallest_window_tells_the_goal_before_it_mentions_the_puzzles() {
    User { size: (40, 12), ..User::new() }.sees("Reach the boat");
    User::new().sees("Reach the boat").sees("For puzzles, press i.");
}

#[test]
fn the_first_label_of_the_x_axis_shows_even_where_the_island_has_no_column_to_spare() {
    let rows = User { size: (70, 24), ..User::new() }.rows();
    assert!(rows[22].starts_with("   -10  -8"), "{}", rows[22]);
}

#[test]
fn left_chooses_an_easier_grade() {
    User::new().press("[new] ↓ → → ← 7 Enter").sees("Tracker tricky");
}
