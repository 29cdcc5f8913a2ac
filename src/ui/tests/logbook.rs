//! Coming back: saved walks, the voyage, the daily island and the logbook.

use std::fs;

use jiff::ToSpan;

use super::*;
use crate::store::{Location, Store};
use crate::testing::{EXAMPLE, SMALL_TRACKER};
use crate::voyage::Leg;

#[test]
fn a_puzzle_resumes_as_it_was_left_and_says_so() {
    let mut user = User::on_island(SMALL_TRACKER);
    let left = user.walk("SWNN").press("↑ f ↓ t t").frame();
    let mut back = user.returning(|start| start.island = Some(picked(SMALL_TRACKER)));
    assert_eq!(back.sees("Resumed where you left off.").press("w w").frame(), left);

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("unknowns"), EXAMPLE).unwrap();
    user.returning(|start| start.folder = folder.path().into())
        .sees("unknowns")
        .press("b")
        .sees("Continue   isle");
}

#[test]
fn a_game_that_cannot_save_says_so_and_plays_on() {
    let mut user = User::starting(|start| start.store = Store::new(Location::Unknown));
    user.sees_no("Cannot save")
        .walk("NN")
        .sees("Cannot save: no home folder is known")
        .sees("You    (0, 2)");
}

#[test]
fn a_damaged_save_is_told_of_and_an_arrow_walks_all_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let begin =
        || User::starting(|start| start.store = Store::new(Location::Folder(folder.path().into())));
    begin().walk("S");
    let walk = fs::read_dir(folder.path().join("walks")).unwrap().next().unwrap().unwrap();
    fs::write(walk.path(), "marooned save 1\nfrom").unwrap();
    begin().sees("A saved walk was damaged.").walk("N").sees("You    (0, 1)");
    begin().sees_no("damaged").sees("You left a walk at (0, 1).");
}

#[test]
fn the_voyage_is_offered_leads_from_island_to_island_and_goes_on_where_it_stopped() {
    let mut user = User::new();
    user.sees("For puzzles, press y.");
    for leg in Leg::all() {
        user.press(if leg == Leg::FIRST { "y" } else { "Enter" })
            .sees(&format!("Voyage {}:", leg.number()))
            .sees(leg.example().about);
        if leg.number() == 3 {
            user.returning(|_| {}).press("y").sees("Voyage 3");
        }
        if leg == Leg::FIRST {
            user.press("Space").wait(1.0)
        } else {
            user.win()
        };
    }
    user.press("b")
        .sees(" 1★  2✓  3✓")
        .sees("12✓")
        .press("↓ ↓")
        .sees("2: One number")
        .press("→ → Enter")
        .sees("Voyage 4");
}

#[test]
fn a_day_has_one_result_a_strip_and_a_streak() {
    let mut user = User::new();
    user.press("d")
        .sees("Daily 2027-03-09")
        .sees("Wilds easy")
        .win()
        .sees("Streak: 1 day")
        .sees("🔷");
    let strip = user.app.day_result().unwrap().strip.text(Charset::Ascii);
    let hints = user.app.jungle().walk().score().hints;
    let lines: Vec<_> = strip.lines().collect();
    assert_eq!(lines[0], "Marooned 2027-03-09, Wilds easy");
    assert_eq!(lines[lines.len() - 1], format!("Escaped: {hints} hints, 0 gambles, 0 deaths."));
    assert!(
        lines[1..lines.len() - 1].concat().chars().all(|mark| mark == 'h') && lines.len() > 2,
        "{strip}"
    );

    user.press("r").walk(&"S".repeat(6)).press("v").sees("your first walk's strip");
    assert_eq!(user.app.day_result().unwrap().strip.text(Charset::Ascii), strip);

    // Opened before midnight and won after it; then a missed day, played late.
    let mut user = user.returning(|start| start.now += 1.day());
    user.press("d").app.set_time(start().now + 2.days());
    user.win()
        .sees("Streak: 2 days")
        .press("b ← ← ← Enter")
        .sees("Daily 2027-03-08")
        .win()
        .sees("Streak: 2 days");
    assert!(user.app.day_result().unwrap().strip.text(Charset::Ascii).contains("(late)"));
    user.press("b").sees(" 8○  9✓ 10✓ 11 ");
}

#[test]
fn the_days_expedition_follows_its_island_and_has_a_strip_of_its_own() {
    let mut user = User::new();
    user.press("d d")
        .sees("Expedition 2027-03-09")
        .press("d")
        .win()
        .sees("Enter opens the day's expedition.");
    user.returning(|_| {}).press("d").sees("Expedition 2027-03-09");
    user.press("Enter")
        .sees("Expedition 2027-03-09")
        .sees("Expedition easy")
        .win()
        .sees("Streak: 1 day");
    let strip = user.app.day_result().unwrap().strip.text(Charset::Ascii);
    assert!(strip.starts_with("Marooned 2027-03-09, Expedition easy\nh"), "{strip}");
    user.press("Enter").sees("Today    ✓ Wilds easy").sees("Today    ✓ Expedition easy");
    user.press("Esc d").sees("Daily 2027-03-09").sees("c copies this strip");
}

#[test]
fn the_logbook_lists_no_classic_walk_and_counts_wins_only_by_grade() {
    let mut user = User::on_island(EXAMPLE);
    user.walk("WWNNNN").press("r").walk("N").press("y Space").wait(1.0).press("b");
    user.sees("★ Voyage 1")
        .sees_no(" isle")
        .sees_no("Puzzles")
        .press("Esc d")
        .win()
        .press("b")
        .sees("Puzzles");
}

#[test]
fn a_finished_walk_shows_its_score_and_is_played_again() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("NEN").press("v b End").sees("lost, 0 hints, 1 gamble, 1 death.");
    user.press("Enter").sees("Hazards seen").sees_no("🐘");
}

#[test]
fn a_finished_day_opens_on_its_result_and_shows_no_hazard_that_was_not_met() {
    let mut user = User::new();
    user.press("d").walk(&"S".repeat(6)).press("v").wait(2.0).sees("🦁");
    let mut user = user.returning(|_| {});
    user.press("b Enter")
        .wait(2.0)
        .sees("Streak: 0 days")
        .sees("c copies this strip")
        .sees_no("🦁");
    user.press("r").sees("Hazards seen");
}

#[test]
fn a_logbook_left_open_overnight_turns_to_the_new_day() {
    let mut user = User::new();
    assert_eq!(user.app.time_to_midnight(), None);
    assert_eq!(
        user.press("d").win().press("b").sees("Today    ✓").app.time_to_midnight(),
        Some(Duration::from_secs(12 * 3600))
    );
    user.app.set_time(start().now + 12.hours());
    user.sees_no("Today    ✓").press("Enter").sees("Daily 2027-03-10");
}

#[test]
fn the_last_day_of_the_calendar_is_a_day_like_any_other() {
    let mut user = User::starting(|start| start.now = jiff::civil::DateTime::MAX);
    user.press("d").win().sees("Streak: 1 day").press("b → Enter").sees("Daily 9999-12-31");
}
