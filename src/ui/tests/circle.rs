//! The circle as it plays, steps and jumps, at any size.

use super::*;

/// How many Braille dots are on the screen.
fn dots(user: &mut User) -> u32 {
    let screen = user.rows().concat();
    let patterns = screen.chars().filter(|c| ('⠁'..='⣿').contains(c));
    // The low byte of a Braille character has a bit for each dot.
    patterns.map(|pattern| (pattern as u8).count_ones()).sum()
}

#[test]
fn a_turn_is_counted_hop_by_hop_and_the_game_plays_to_its_end() {
    let mut user = User::new();
    user.wait(9.0).press("Tab").sees("▸1").sees("turn 0 of 4");
    user.wait(3.0).sees("acts first").sees("turn 0 of 4");
    user.wait(0.6).sees("Player 1 counts 3...").sees("●2");
    user.wait(0.3).sees("●3");
    user.wait(0.3).sees("●4");
    user.wait(0.3).sees("Player 1 counts 3 and removes player 4.").sees("×4");
    user.wait(0.7).sees("▸5");
    user.wait(60.0).sees("Player 2 is left out.").sees("★2").sees("3. player 1  by 1");
    assert!(!user.app.is_animating());
}

#[test]
fn it_stands_still_while_hidden() {
    for (hide, show) in [("1", "2"), ("?", "Esc"), ("Space", "Space")] {
        let mut user = User::new();
        let before = user.press("2").wait(3.5).frame();
        user.press(hide).wait(60.0);
        assert!(!user.app.is_animating());
        assert_eq!(user.press(show).frame(), before);
    }
}

#[test]
fn it_steps_both_ways_speeds_up_and_restarts() {
    let mut user = User::new();
    user.press("2 → →").sees("Player 5 counts 4 and removes themselves.").sees("paused");
    user.press("←").sees("turn 1 of 4");
    user.press("End →").sees("turn 4 of 4");
    user.press("Home ←").sees("turn 0 of 4");
    user.press("→ + + + - r").sees("turn 0 of 4");
    user.press("Space").sees("playing 4×");
    user.wait(4.0).sees("Player 2 is left out.");
    user.press("r").sees("playing");
}

#[test]
fn a_huge_number_skips_whole_laps_and_says_so() {
    let mut user = User::with_circle(Circle::new(vec![i64::MIN, 1, 1]).unwrap());
    user.wait(3.3).sees("after 3,074,457,345,618,258,602 whole laps");
    user.sees("mod 3 = 2: 2 places back.");
    user.wait(1.7).sees("counts 9223372036854775808 backwards and removes player 2.");
}

/// Whether `player` is on the ring, either as a tag with the start of their N or as an index in a
/// card's border.
fn shows_player(screen: &str, player: usize, number: i64) -> bool {
    let start: String = number.to_string().chars().take(3).collect();
    [' ', '▸', '★'].iter().any(|sign| {
        let is_labelled = screen.contains(&format!("{sign}{player}({start}"));
        let is_boxed = screen.contains(&format!("─{sign}{player} "));
        is_labelled || is_boxed
    })
}

#[test]
fn up_to_41_players_are_legible_at_the_usual_size() {
    for size in 1..=41 {
        for number in [2, -999, i64::MAX] {
            let mut user = User::with_circle(Circle::new(vec![number; size]).unwrap());
            let screen = user.rows().join("\n");
            for player in 1..=size {
                assert!(shows_player(&screen, player, number), "{player} of {size}:\n{screen}");
            }
        }
    }
}

#[test]
fn any_turn_is_one_jump_away() {
    let mut user = User::with_circle(Circle::every(100_000, 2).unwrap());
    user.press("f 100,000 Enter Enter Esc").sees("removes player 100000.");
    user.sees("×100000(1)").sees("▸1(1)").sees("50,000");
    user.press("f 100001 Enter").sees("Type a whole number from 1 to 100,000.");

    user.press("Esc").click("━").sees("turn 0 of 99,999");
    user.input(Input::WheelDown).sees("turn 1 of");
    let end_of_timeline = user.find("─ ").unwrap();
    user.input(Input::Click(end_of_timeline)).sees("Player 68929 is left out.");
}

#[test]
fn a_large_circle_shows_both_stretches_and_thins_out() {
    let mut user = User::with_circle(Circle::every(5000, 1001).unwrap());
    user.wait(3.5).sees("▸1(1000)").sees("5000(1000)");
    user.sees("991 more").sees("1001(1000)").sees("1002(1000)");

    let all = dots(user.press("Home"));
    // Both measurements are taken at the start of a count, when no arc adds to the dots.
    let half = dots(user.press(&"→ ".repeat(2500)).press("."));
    let few = dots(user.press(&"→ ".repeat(2400)).press("."));
    assert!(all > half && half > few && few > 50, "{all}, {half}, {few}");
}

#[test]
fn the_ring_of_dots_shows_the_stretch_that_has_been_counted() {
    let mut user = User::with_circle(Circle::every(200, 100).unwrap());
    let before = dots(user.press("."));
    let quarter = dots(user.press(&". ".repeat(50)));
    let half = dots(user.press(&". ".repeat(49)));
    assert!(quarter > before + 20 && half > quarter + 20, "{before}, {quarter}, {half}");
}

/// The indices on the cards, clockwise from the top.
fn players_on_cards(user: &mut User) -> Vec<usize> {
    let mut cards = Vec::new();
    for player in user.app.circle().replay().last_players(12) {
        let on_edge = [' ', '▸', '▹', '×', '★'].map(|sign| format!("─{sign}{player} ─"));
        if let Some(cell) = on_edge.iter().find_map(|text| user.find(text)) {
            let across = f64::from(cell.x) - 18.0;
            let up = 2.0 * (10.0 - f64::from(cell.y));
            cards.push((across.atan2(up).rem_euclid(std::f64::consts::TAU), player));
        }
    }
    cards.sort_by(|one, other| one.0.total_cmp(&other.0));
    cards.into_iter().map(|(_, player)| player).collect()
}

#[test]
fn the_last_players_get_tags_and_then_cards_and_going_back_undoes_it() {
    let mut user = User::with_circle(Circle::every(200, 3).unwrap());
    let replay = user.app.circle().replay();
    let (last_twenty, last_seven) = (replay.last_players(20), replay.last_players(7));

    let with_hundred = user.press(&"→ ".repeat(100)).frame();
    let with_twenty = user.press(&"→ ".repeat(80)).settle().frame();
    for player in last_twenty {
        user.sees(&format!("{player}(2)"));
    }

    let cards = players_on_cards(user.press(&"→ ".repeat(13)).settle());
    assert!(last_seven.iter().all(|player| cards.contains(player)), "{cards:?}");
    assert!(cards.is_sorted(), "{cards:?}");

    assert_eq!(user.press(&"← ".repeat(13)).frame(), with_twenty);
    assert_eq!(user.press(&"← ".repeat(80)).frame(), with_hundred);
}

#[test]
fn the_last_players_glide_to_their_seats_and_then_all_is_still() {
    let mut user = User::with_circle(Circle::every(200, 3).unwrap());
    user.frame();
    let setting_out = user.press("End").frame();
    assert!(user.app.is_animating());
    let half_way = user.wait(0.5).frame();
    let arrived = user.wait(0.5).frame();
    assert!(setting_out != half_way && half_way != arrived);
    assert!(!user.app.is_animating());
}

#[test]
fn up_and_down_select_only_players_who_have_a_seat() {
    let mut user = User::with_circle(Circle::every(100_000, 2).unwrap());
    user.press("End").settle().press("↓ ↓");
    let selected = user.app.circle().selected().unwrap();
    assert_ne!(selected, 68_929);
    user.sees(&format!("═×{selected} ═"));
}

/// The time at which each turn ends, to a twentieth of a second, when nobody touches a key.
fn ends_of_turns(circle: Circle) -> Vec<f64> {
    let mut user = User::with_circle(circle);
    let mut ends = Vec::new();
    let mut seconds = 0.0;
    while user.app.is_animating() {
        user.wait(0.05);
        seconds += 0.05;
        ends.resize(user.app.circle().replay().played(), seconds);
    }
    ends
}

#[test]
fn a_class_takes_about_a_minute_and_any_larger_circle_a_minute_and_a_half() {
    for (size, expected) in [(30, 45.0..65.0), (200, 75.0..95.0), (100_000, 80.0..95.0)] {
        for circle in [Circle::random(size, 1), Circle::every(size, 2), Circle::every(size, 9)] {
            let seconds = *ends_of_turns(circle.unwrap()).last().unwrap();
            assert!(expected.contains(&seconds), "{size} players take {seconds} s");
        }
    }
}

#[test]
fn the_first_three_turns_and_the_last_five_are_shown_in_full() {
    let ends = ends_of_turns(Circle::every(1000, 9).unwrap());
    let seconds = |turn: usize| ends[turn - 1] - ends[turn - 2];
    for turn in [2, 3, 995, 996, 997, 998, 999] {
        assert!((3.7..3.9).contains(&seconds(turn)), "turn {turn} takes {} s", seconds(turn));
    }
    assert!(seconds(10) < 2.0 && seconds(10) > seconds(30) && seconds(980) > seconds(900));
}

#[test]
fn a_rush_tells_no_single_turn_and_pauses_between_two() {
    let mut user = User::with_circle(Circle::random(100_000, 1).unwrap());
    user.wait(40.0).sees("The turns go by quickly now.").sees_no("and removes player");
    user.press("Space").sees("and removes").sees_no("Count ");
}

#[test]
fn a_player_is_found_with_their_turn_and_who_removes_them() {
    let mut user = User::new();
    user.press("2 f 3 Enter").sees("Player 3, N = 2 leaves on turn 4, removed by player 2.");
    user.press("Enter").sees("turn 4 of 4");
    user.press("↑").sees("Player 2, N = 5 is never removed.");
    user.click("N=4").sees("Player 5, N = 4 leaves on turn 2, removing themselves.");
}

#[test]
fn a_what_if_replays_and_says_whether_the_answer_changed() {
    let mut user = User::new();
    user.press("2 f 2 Enter e 0 Enter");
    user.press("End")
        .sees("Player 3 is left out. What if player 2 had 0, not 5? That changes it: before, player 2 was left out.");
    user.press("e 7 Enter End").sees("had 7, not 5? No change: player 2 is still left out.");
    user.press("↓ e -1 Enter").sees("you have changed 2 numbers");
    user.press("u").sees_no("What if").sees("N=5");
    user.press("→ → e 1 Enter").sees("paused").sees("turn 2 of 4");
}

#[test]
fn a_new_circle_is_random_or_classic() {
    let mut user = User::new();
    user.press("2 n 41 Enter 3 Enter End").sees("Player 31 is left out.");
    user.press("n 0 Enter").sees("from 1 to 10,000,000");
    user.press("Ctrl-U 1 Enter Enter").sees("Player 1 is left out.");
}

#[test]
fn every_circle_of_up_to_64_has_a_seat_for_each_player_at_the_usual_size() {
    for (size, height) in (42..=64).flat_map(|size| [(size, 24), (size, 25)]) {
        let mut user =
            User { size: (80, height), ..User::with_circle(Circle::every(size, 3).unwrap()) };
        let screen = user.rows().join(" ").replace('▸', " ");
        for player in 1..=size {
            let tag = format!(" {player}(2)");
            assert!(screen.contains(&tag), "{player} of {size} in {height} rows");
        }
    }
}

#[test]
fn the_smallest_window_compares_the_endings_of_a_what_if() {
    let mut user = User { size: (40, 12), ..User::new() };
    user.press("2 e 1 Enter End").sees("That changes it: before, player 2 was left out.");
}

#[test]
fn a_row_parts_the_first_card_from_the_tabs() {
    for size in [(80, 24), (160, 50)] {
        let mut user = User { size, ..User::new() };
        let frame = user.press("2").frame();
        assert!(
            (0..size.0).all(|x| Some(frame[(x, 1)].bg) != crate::ui::style::ACTOR.bg),
            "{size:?}"
        );
    }
}
