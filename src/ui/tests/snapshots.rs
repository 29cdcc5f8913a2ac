//! Whole screens, kept as pictures in `pictures/`.
//!
//! After changing a screen on purpose, run the tests with `INSTA_UPDATE=always`, and read the diff.

use std::fmt::Write;

use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use super::*;

const SMALLEST: (u16, u16) = (40, 12);

const PROJECTOR: (u16, u16) = (160, 50);

const TRACKER: &str = "[new] ↓ → 7 Enter Space ↓ → →";
const WILDS: &str = "[new] ↓ ↓ → 1 Enter Space";
const EXPEDITION: &str = "[new] End 1 Enter Space";

/// A user who has pressed these keys, and has waited for any animation that they began.
fn after(keys: &str) -> User {
    let mut user = User::new();
    user.press(keys).wait(1.2);
    user
}

#[track_caller]
fn assert_picture(name: &str, picture: String) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("pictures");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, picture));
}

#[track_caller]
fn assert_screen(name: &str, mut user: User) {
    assert_picture(name, text(&mut user));
}

#[track_caller]
fn assert_styled_screen(name: &str, mut user: User) {
    assert_picture(name, text(&mut user) + &styles(&user.frame()));
}

/// The screen as text with a border round it, followed by the position of the terminal's cursor.
fn text(user: &mut User) -> String {
    let edge = "─".repeat(user.size.0.into());
    let mut picture = format!("┌{edge}┐\n");
    for row in user.rows() {
        writeln!(picture, "│{row}│").unwrap();
    }
    writeln!(picture, "└{edge}┘").unwrap();
    writeln!(picture, "The cursor is at {}.", user.cursor()).unwrap();
    picture
}

/// The screen with a letter for the style of each cell, and then what the letters stand for.
fn styles(frame: &Buffer) -> String {
    let letters = || ('a'..='z').chain('A'..='Z');
    let mut styles = Vec::new();
    let mut picture = String::new();
    for row in frame.area.rows() {
        picture.push_str("\n ");
        for position in row.positions() {
            let style = visible_style(&frame[position]);
            if !styles.contains(&style) {
                styles.push(style.clone());
            }
            let index = styles.iter().position(|listed| *listed == style).unwrap();
            picture.extend(letters().nth(index));
        }
    }
    picture.push_str("\n\n");
    for (letter, style) in letters().zip(styles) {
        writeln!(picture, "{letter}: {style}").unwrap();
    }
    picture
}

/// Describes the visible part of a cell's style. A space shows no foreground colour, unless it is
/// reversed or underlined.
pub(super) fn visible_style(cell: &Cell) -> String {
    let shows_ink =
        cell.symbol() != " " || cell.modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED);
    if !shows_ink {
        format!("blank on {}", cell.bg)
    } else if cell.modifier.is_empty() {
        format!("{} on {}", cell.fg, cell.bg)
    } else {
        format!("{} on {}, {:?}", cell.fg, cell.bg, cell.modifier)
    }
}

#[test]
fn the_classic_jungle() {
    assert_styled_screen("classic_start", User::new());
    assert_screen("classic_walk", after("↑ ← ← ↑ ↑ →"));
    assert_screen("classic_scrolling", after("o Big Enter ↑ ↑ ←"));
}

#[test]
fn the_end_of_a_classic_walk() {
    let mut eaten = User::on_island(crate::testing::EXAMPLE);
    eaten.walk("WWNNNN").wait(1.2);
    assert_styled_screen("classic_death", eaten);
    assert_screen("classic_win", after(&format!("← ← ← {}", "↑ ".repeat(10))));
}

#[test]
fn each_kind_of_puzzle() {
    assert_screen("tracker", after(&format!("{TRACKER} → f")));
    assert_styled_screen("wilds_pencil", after("[new] ↓ ↓ → → 1 Enter Space → ↑ ↑ p"));
    assert_screen("expedition", after(EXPEDITION));
    assert_screen("voyage", after("[voyage]"));
}

#[test]
fn a_hint_an_inquest_and_a_won_puzzle() {
    assert_styled_screen("wilds_hint", after(&format!("{WILDS} t t")));
    assert_screen("tracker_inquest", after(&format!("{TRACKER} ↑ ↑ ↑ Enter")));
    let mut winner = after("[daily]");
    winner.win();
    assert_screen("daily_won", winner);
}

#[test]
fn the_circle_at_each_size() {
    assert_styled_screen("circle_of_five", after("2 → . . ."));
    assert_screen("circle_with_names", after("2 o class Enter Enter → → p"));
    assert_screen("circle_over", after("2 o Josephus Enter End"));
    assert_screen("circle_round_the_edge", after("2 n 55 Enter Enter → → →"));
    assert_screen(
        "circle_of_survivors",
        after(&format!("2 n 200 Enter Enter {}", "→ ".repeat(175))),
    );
    assert_screen("circle_of_dots", after("2 n 3000 Enter Enter f 7 Enter Enter"));
}

#[test]
fn each_popup() {
    assert_styled_screen("file_menu", after("o ↓"));
    assert_screen("help", after("? →"));
    assert_screen("action_menu", after("Esc ↓"));
    assert_screen("islands", after("i ↓"));
    assert_screen("new_island", after("[new] ↓ → 42"));
    assert_screen("chart", after("2 c → → →"));
    assert_screen("logbook", after("[voyage] Space Enter Enter [logbook]"));

    let mut dealing = after("[new]");
    dealing.begin(Input::Key(Key::Enter));
    assert_screen("progress", dealing);

    let mut refused = after("2 v End");
    refused.press("0 Enter");
    assert_screen("notice", refused);
}

#[test]
fn a_class_before_it_plays() {
    let (mut user, _folder) = class::opening(class::QUIZ);
    user.press("↓ Space ↓");
    assert_picture("class", text(&mut user));
    user.size = SMALLEST;
    assert_screen("small_class", user);
}

#[test]
fn the_smallest_window() {
    let small = |keys: &str| User { size: SMALLEST, ..after(keys) };
    assert_screen("small_classic", small("↑ ←"));
    assert_screen("small_hint", small(&format!("{WILDS} t t")));
    assert_screen("small_circle", small("2 →"));
    assert_screen("small_file_menu", small("o"));
    assert_screen("too_small", User { size: (30, 8), ..User::new() });
}

#[test]
fn a_large_window() {
    let large = |keys: &str| User { size: PROJECTOR, ..after(keys) };
    assert_styled_screen("large_classic", large("↑ ← ← ↑ ↑ → → → ↓"));
    assert_styled_screen("large_expedition", large(&format!("{EXPEDITION} t t")));
    assert_screen("large_class", large("2 o class Enter Enter → . ."));
}

#[test]
fn a_circle_with_too_many_names_to_seat() {
    let rows = (1..=300).map(|player| format!("{player} 7 Participant Number{player}\n"));
    let (mut user, _folder) = class::opening(&rows.collect::<String>());
    user.press("→ → . .");
    assert_styled_screen("circle_of_named_dots", user);
}

// The help lists Ctrl-Z, which Windows lacks.
#[cfg(unix)]
#[test]
fn each_page_of_the_help() {
    let mut user = User { size: (80, 34), ..after("?") };
    let mut pages = String::new();
    for _ in crate::app::Topic::ALL {
        let inside = |row: &String| Some(row.split('│').nth(1)?.trim_end().to_owned());
        let lines: Vec<String> = user.rows().iter().filter_map(inside).skip(1).collect();
        writeln!(pages, "{}", lines.join("\n").trim_end()).unwrap();
        user.press("→");
    }
    assert_picture("help_pages", pages);
}

#[test]
fn ascii_without_colour() {
    let plain = |keys: &str| User { theme: PLAIN, ..after(keys) };
    assert_styled_screen("ascii_classic", plain("↑ ← ←"));
    assert_screen("ascii_wilds", plain(&format!("{WILDS} t t")));
    assert_styled_screen("ascii_circle", plain("2 → . . ."));
}
