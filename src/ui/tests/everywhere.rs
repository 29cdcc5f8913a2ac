//! What must hold on every screen.

use proptest::prelude::*;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::app::Topic;
use crate::testing::seeded;
use crate::ui::style;

/// A user in front of each kind of screen.
fn screens() -> Vec<User> {
    const TRACKER: &str = "[new] ↓ → 7 Enter Space ↓ → →";
    const WILDS: &str = "[new] ↓ ↓ → → 1 Enter Space";
    let wins = "t t Space ".repeat(30);
    let scripts = [
        ("↑ ← ←".into(), "3 ← (-2, 1)"),
        ("↑ ".repeat(11), "Into the ocean?"),
        ("↑ ".repeat(11) + "Enter x", "Lost to the ocean"),
        ("← ← ← ".to_owned() + &"↑ ".repeat(10) + "x", "You escaped!"),
        ("o Sandbar Enter ↑ ←".into(), "Sandbar"),
        ("o Big Enter ↑".into(), "⛵→"),
        (format!("{TRACKER} → f t t"), "A safe step"),
        (format!("{TRACKER} →"), "moving a cursor"),
        (format!("{TRACKER} ↑ ↑ ↑ Enter"), "takes the step back"),
        (format!("{TRACKER} ↑ ↑ ↑ Enter v x"), "tries again"),
        (format!("{WILDS} → ↑ ↑ p"), "If the pencil is right"),
        (format!("{WILDS} g"), "Type a letter"),
        (format!("{WILDS} t"), "Look at"),
        ("[new] ↓ ↓ → 1 Enter Space t t".into(), "◆"),
        ("[new] End 9001 Enter Space ↑ ← ← f ↓ f Space ↑ ↑ ← t t".into(), "so Q is safe"),
        (format!("{WILDS} Esc"), "Switch tabs"),
        (format!("[daily] {wins}"), "Streak: 1 day"),
        (format!("[voyage] Space Enter Enter Space [daily] {wins} [logbook]"), "Puzzles"),
        ("[voyage]".into(), "Voyage 1: Zeros"),
        ("↑ [new] x Enter".into(), "Type a whole number"),
        ("i".into(), "Today's expedition"),
        ("o".into(), "› Sandbar"),
        ("o nothing Enter".into(), "Not opened."),
        ("? →".into(), "You never have to guess"),
        ("? → →".into(), "No two bodies touch"),
        ("2 → ↓ e 9 Enter".into(), "What if player 5 had 9"),
        ("2 o Odd Enter → →  Space".into(), "Odd numbers"),
        ("2 o Josephus Enter End".into(), "Player 31 is left out."),
        ("2 o class Enter Enter . . .".into(), "Zoë Ann"),
        ("2 n 55 Enter Enter p 7 Enter End".into(), "is left out."),
        ("2 p p 3".into(), "Who is left out?"),
        ("2 v End".into(), "Count to M and"),
        ("2 c ↑ →".into(), "every 3rd goes"),
        ("2 n 3000 Enter Enter f 7 Enter Enter Space".into(), "Player 7, N ="),
    ];
    let visit = |(script, proof): &(String, &str)| {
        let mut user = User::new();
        user.press(script).wait(1.2).sees(proof);
        user
    };
    let mut loading = User::new();
    loading.press("[new]").begin(Input::Key(Key::Enter));
    loading.sees("Dealing the island");
    let (class, _folder) = class::opening(class::QUIZ);
    scripts.iter().map(visit).chain([loading, class]).collect()
}

#[test]
fn every_size_draws_a_game_or_asks_for_room() {
    let widths = [0, 1, 2, 3, 17, 39, 40, 41, 49, 59, 60, 64, 71, 72, 81, 133];
    let heights = [0, 1, 2, 3, 11, 12, 13, 14, 17, 23, 31, 58];
    for mut user in screens() {
        for size in widths
            .into_iter()
            .flat_map(|width| heights.map(|height| (width, height)))
            .chain([(500, 12), (40, 200)])
        {
            user.size = size;
            let screen = user.rows().concat();
            assert_eq!(screen.contains("1 Jungle"), size.0 >= 40 && size.1 >= 12, "{size:?}");
            assert!(
                size.0 < 17
                    || size.1 == 0
                    || screen.contains("1 Jungle") != screen.contains("More room")
            );
        }
    }
}

#[test]
fn the_smallest_window_has_the_hazards_places_and_tells_of_rows_out_of_sight() {
    let mut user = User { size: (40, 12), ..User::on_island(crate::testing::EXAMPLE) };
    user.walk("WWNNNN").wait(1.0).sees("(5, 6)").sees("(3, -5)").press("o").sees("1 of 6");
}

#[test]
fn a_window_too_small_takes_no_moves() {
    let mut user = User { size: (39, 12), ..User::new() };
    user.sees("More room, please").sees("needs 40×12").walk("NN").size = (40, 12);
    user.sees("You  (0, 0)").press("o").size = (40, 11);
    assert!(user.sees("q quits").press("q").has_quit);
}

#[test]
fn the_first_frame_with_room_again_is_whole() {
    let mut user = User::new();
    let usual = user.frame();
    user.size = (39, 12);
    user.sees("More room").size = (80, 24);
    assert_eq!(user.rows()[23], User::new().rows()[23]);
    assert_eq!(user.frame(), usual);
}

#[test]
fn ascii_has_a_stand_in_for_every_glyph_and_no_colour_sets_none() {
    for (mut user, size) in [(40, 12), (80, 24), (160, 50)]
        .into_iter()
        .flat_map(|size| screens().into_iter().map(move |user| (user, size)))
    {
        user.size = size;
        let questions = user.rows().concat().matches(['?', 'ë']).count();
        user.theme = PLAIN;
        let screen = user.rows().join("\n");
        assert!(screen.is_ascii() && screen.matches('?').count() == questions, "{screen}");
        assert!(
            user.frame()
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
    }
}

#[test]
fn without_colour_the_player_the_actor_and_the_selection_stand_out() {
    for (keys, text) in [("", "@"), ("2", ">1"), ("o", "> Sandbar")] {
        let mut user = User { theme: PLAIN, ..User::new() };
        let cell = user.press(keys).find(text).unwrap();
        assert!(user.frame()[cell].modifier.contains(Modifier::REVERSED), "{text}");
    }
}

/// Relative luminance, as WCAG defines it. Panics on a colour that depends on the terminal's theme.
fn luminance(colour: Color) -> f64 {
    let channels = match colour {
        Color::Indexed(index @ 16..232) => {
            [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)])
        }
        Color::Indexed(index @ 232..) => [8 + 10 * (index - 232); 3],
        _ => panic!("{colour:?} depends on the terminal's theme"),
    };
    let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
    [0.2126, 0.7152, 0.0722]
        .into_iter()
        .zip(channels)
        .map(|(weight, channel)| weight * linear(channel))
        .sum()
}

#[test]
fn text_is_readable_whatever_the_terminals_own_colours() {
    for mut user in screens() {
        for cell in user.frame().content {
            let (ink, ground) = (luminance(cell.fg) + 0.05, luminance(cell.bg) + 0.05);
            let least = match cell.symbol() {
                _ if cell.fg == style::VEILED.fg.unwrap() => 0.0,
                " " | "▀" => 0.0,
                text if text.chars().all(char::is_alphanumeric) => 4.0,
                _ => 3.0,
            };
            assert!(ink.max(ground) / ink.min(ground) >= least, "{cell:?}");
        }
    }
}

#[test]
fn the_help_lists_every_key_of_the_games_and_scrolls_to_its_end() {
    let mut user = User::new();
    user.press("?");
    for page in Topic::ALL {
        user.size = (80, 50);
        page.rows().for_each(|binding| _ = user.sees(binding.help));
        user.size = (40, 12);
        user.sees("↓ more")
            .press(&"PgDn ".repeat(9))
            .sees_no("↓ more")
            .press("↑")
            .sees("↓ more")
            .press("→");
    }
}

#[cfg(unix)]
#[test]
fn the_manual_has_the_programs_key_table() {
    let places = [
        ("Everywhere", Topic::General),
        ("Jungle", Topic::Jungle),
        ("With numbers", Topic::Tracker),
        ("With shapes", Topic::Wilds),
        ("Who is left out", Topic::Circle),
        ("A class list", Topic::Class),
    ];
    let mut table = String::from("| Where | Keys | Does |\n|---|---|---|\n");
    for (place, page) in places {
        for (row, binding) in page.rows().enumerate() {
            let first = if row == 0 { place } else { "" };
            table += &format!(
                "| {first} | `{}` | {} |\n",
                binding.keys.replace(' ', "` `"),
                binding.help
            );
        }
    }
    let manual = include_str!("../../../assets/docs/keys.md");
    assert!(manual.contains(&format!("{table}\n")), "the manual should have:\n{table}");
}

#[test]
fn escape_opens_a_menu_of_what_can_be_done_and_each_row_does_it() {
    let mut user = User::new();
    user.press("Esc").sees_no("A hint").click("Islands: the voyage").press("Enter");
    user.click("The voyage").sees("Voyage 1");
    user.press("Esc").sees("A hint").press("t").sees("1 hint").sees_no("Islands: the voyage");
    user.press("2 Esc").sees("Play or pause").press("← Esc ↓ Esc").sees_no("Play or pause");
}

#[test]
fn typed_text_has_a_cursor() {
    User::new().press("2 n 13 ← 2 Ctrl-A Delete Ctrl-E 4 Enter").sees("234 players");
}

#[test]
fn only_ctrl_c_quits_while_text_is_typed() {
    for opener in ["o", "[new]", "2 f"] {
        let mut user = User::new();
        assert!(!user.press(opener).press("q").has_quit && user.press("Ctrl-C").has_quit);
    }
}

fn any_input() -> impl Strategy<Value = Input> {
    let bound = all_bindings().flat_map(Binding::keys).map(|(key, _)| key);
    let keys: Vec<_> = bound.chain("139é日".chars().map(Key::Char)).collect();
    let cell = || (0..90u16, 0..30u16).prop_map(Position::from);
    prop_oneof![
        8 => prop::sample::select(keys).prop_map(Input::Key),
        2 => cell().prop_map(Input::Click),
        1 => prop_oneof![cell().prop_map(Input::RightClick), Just(Input::WheelUp), Just(Input::WheelDown)],
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_run_of_input_leads_anywhere_that_escape_cannot_leave(
        start in prop::sample::select(&["", "[voyage]", "[new] End Enter", "2", "2 n 500 Enter Enter"][..]),
        steps in prop::collection::vec((any_input(), 0.0..0.8, (38..100u16, 11..40u16)), 60),
    ) {
        let mut user = User::new();
        user.press(start);
        for (input, seconds, size) in steps {
            user.size = size;
            user.input(input).wait(seconds).frame();
        }
        user.size = (80, 24);
        user.frame();
        user.press("Esc Esc Esc 1").sees("Esc menu");
    }
}

/// Without input, the event loop wakes only for an animation or at midnight.
#[test]
fn a_screen_at_rest_asks_for_no_frame() {
    for keys in ["", "↑", "?", "o", "2 Space", "2 End", "2 1", "2 o class Enter", "[voyage] t"] {
        let mut user = User::new();
        user.press(keys).settle();
        assert!(!user.app.is_animating() && user.app.time_to_midnight().is_none(), "{keys}");
    }
}
