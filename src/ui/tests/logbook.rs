//! Coming back: saved walks, the voyage, the daily island and the logbook.

use std::fs;

use jiff::ToSpan;

use super::*;
use crate::app::Pick;
use crate::jungle::{Deal, Grade, Level};
use crate::store::{Location, Store};
use crate::testing::{EXAMPLE, SMALL_TRACKER};
use crate::voyage::Leg;

impl User {
    /// The strip of the daily that was last finished, in ASCII.
    fn strip(&self) -> String {
        self.app.day_result().unwrap().strip.text(Charset::Ascii)
    }

    /// Dies on today's island, and gives up.
    fn lose_the_day(&mut self) -> &mut Self {
        self.walk("SSSSSS").press("v")
    }
}

#[test]
fn a_puzzle_resumes_as_it_was_left_and_says_so() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("SWNN").press("↑ f ↓ t t w w ↓");
    // The footer differs, because the undo history is not saved.
    let above_footer = |user: &mut User| user.frame().content[..80 * 23].to_vec();
    let left = above_footer(&mut user);

    let mut back = user.returning(|start| start.island = Some(picked(SMALL_TRACKER)));
    back.sees("Resumed where you left off.");
    // Pressing `w` twice clears the "Resumed" note, and cycles the hint back to its first page.
    assert_eq!(above_footer(back.press("w w")), left);
}

#[test]
fn a_folders_own_island_opens_first_and_the_puzzle_under_way_is_in_the_logbook() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("SWNN");

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("unknowns"), EXAMPLE).unwrap();
    let mut back = user.returning(|start| start.folder = folder.path().into());
    back.sees("unknowns");
    back.press("[logbook]").sees("Continue   isle");
    back.click("Continue   isle").sees("Begun 2027-03-09.");
    back.press("Enter").sees("Resumed");
    assert_eq!(back.app.jungle().view().steps(), 4);
}

#[test]
fn a_game_that_cannot_save_says_so_and_plays_on() {
    let mut user = User::starting(|start| start.store = Store::new(Location::Unknown));
    user.sees_no("Cannot save");
    user.walk("NN").sees("Cannot save: no home folder is known").sees("You    (0, 2)");
}

#[test]
fn a_damaged_save_is_told_of_and_an_arrow_walks_all_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let begin = || {
        let store = Store::new(Location::Folder(folder.path().into()));
        User::starting(|start| start.store = store)
    };
    begin().walk("S");
    let mut saves = fs::read_dir(folder.path().join("walks")).unwrap();
    let save = saves.next().unwrap().unwrap().path();
    fs::write(save, "marooned save 1\nfrom").unwrap();

    begin().sees("A saved walk was damaged.").walk("N").sees("You    (0, 1)");
    begin().sees_no("damaged").sees("You left a walk at (0, 1).");
}

#[test]
fn the_voyage_is_offered_leads_from_island_to_island_and_goes_on_where_it_stopped() {
    let mut user = User::new();
    user.sees("For puzzles, press i.");
    user.press("[voyage]").sees("Voyage 1:").sees(Leg::FIRST.example().about);
    user.press("Space").wait(1.0);

    for leg in Leg::all().skip(1) {
        let title = format!("Voyage {}:", leg.number());
        user.press("Enter").sees(&title).sees(leg.example().about);
        if leg.number() == 3 {
            user.returning(|_| {}).press("[voyage]").sees(&title);
        }
        user.win();
    }

    user.press("[logbook]").sees(" 1★  2✓  3✓").sees("12✓");
    user.press("↓ ↓").sees("2: One number");
    user.press("→ → Enter").sees("Voyage 4");
}

#[test]
fn a_days_strip_tells_of_its_first_walk() {
    let mut user = User::new();
    user.press("[daily]").sees("Daily 2027-03-09").sees("Wilds easy");
    user.win().sees("Streak: 1 day").sees("🔷");

    let strip = user.strip();
    let hints = user.app.jungle().walk().score().hints;
    let lines: Vec<_> = strip.lines().collect();
    let [title, marks @ .., score] = &lines[..] else { panic!("too short: {strip}") };
    assert_eq!(*title, "Marooned 2027-03-09, Wilds easy");
    assert_eq!(*score, format!("Escaped: {hints} hints, 0 gambles, 0 deaths."));
    assert!(!marks.is_empty(), "{strip}");
    assert!(marks.concat().chars().all(|mark| mark == 'h'), "{strip}");

    user.press("r").lose_the_day().sees("your first walk's result");
    assert_eq!(user.strip(), strip);
}

#[test]
fn copying_the_strip_promises_nothing_and_names_another_way() {
    let mut user = User::new();
    user.press("[expedition]").win().press("c");
    user.sees("may have put it on the clipboard. If not, quit to print it.");
    user.size = (40, 12);
    user.sees("If it does not paste, quit to print it.");
}

#[test]
fn a_streak_counts_the_day_that_a_walk_was_opened_on_and_no_day_that_is_played_late() {
    let mut user = User::new();
    user.press("[expedition]").win().sees("Streak: 1 day");

    // The next day's island is opened before midnight, and won after it.
    let mut user = user.returning(|start| start.now += 1.day());
    user.press("[expedition]");
    user.app.set_time(start().now + 2.days());
    user.win().sees("Streak: 2 days");

    user.press("[logbook] ← ← ← Enter").sees("Daily 2027-03-08 Expedition");
    user.win().sees("Streak: 2 days");
    assert!(user.strip().contains("(late)"));
    user.press("[logbook]").sees(" 8○  9✓ 10✓ 11 ");
}

#[test]
fn the_days_island_follows_its_expedition_and_each_has_a_strip_of_its_own() {
    let mut user = User::new();
    user.press("[daily]").sees("Daily 2027-03-09");
    user.press("[expedition]").sees("Daily 2027-03-09 Expedition easy");
    user.win().sees("Streak: 1 day").sees("Enter opens the day's other puzzle: Wilds easy.");
    let strip = user.strip();
    assert!(strip.starts_with("Marooned 2027-03-09, Expedition easy\nh"), "{strip}");

    user.press("Enter").sees("Daily 2027-03-09 Wilds").win().sees("Streak: 1 day");
    user.press("Enter").sees("Today    ✓ Wilds easy").sees("Today    ✓ Expedition easy");
    user.press("Esc [expedition]").sees("Daily 2027-03-09 Expedition").sees("c copies this result");
}

#[test]
fn the_logbook_lists_each_of_todays_puzzles_once() {
    let mut user = User::new();
    user.press("[expedition]").win().press("[daily] [logbook]").sees("Today    ✓ Expedition easy");
    user.sees_no("Continue").sees_no("Expedition 2027");

    user.app.set_time(start().now + 1.day());
    user.sees("Continue   Daily 2027-03-09").sees("✓ Expedition 2027-03-09");
}

#[test]
fn the_logbook_lists_no_classic_walk_and_counts_wins_only_by_grade() {
    let mut user = User::on_island(EXAMPLE);
    user.walk("WWNNNN").press("r").walk("N");
    user.press("[voyage] Space").wait(1.0);
    user.press("[logbook]").sees("★ Voyage 1").sees_no(" isle").sees_no("Puzzles");

    user.press("Esc [expedition]").win();
    user.press("[logbook]").sees("Puzzles");
}

#[test]
fn a_finished_walk_shows_its_score_and_is_played_again() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("NEN").press("v");
    user.press("[logbook] End").sees("lost, 0 hints, 1 gamble, 1 death.");
    user.press("Enter").sees("Walked before").sees_no("🐘");
}

#[test]
fn a_finished_day_opens_on_its_result_and_shows_no_hazard_that_was_not_met() {
    let mut user = User::new();
    user.press("[daily]").lose_the_day().wait(2.0).sees("🦁");

    let mut user = user.returning(|_| {});
    user.press("[logbook] ↓ Enter").wait(2.0);
    user.sees("Streak: 0 days").sees("c copies this result").sees_no("🦁");
    user.press("r").sees("Walked before");
}

#[test]
fn a_day_that_was_given_up_shows_its_island_again_when_asked() {
    let mut user = User::new();
    user.press("[expedition] v Enter").wait(2.0).sees("🦁");
    assert!(user.strip().ends_with("Gave up: 0 hints, 0 gambles, 0 deaths."));

    let mut user = user.returning(|_| {});
    user.press("[logbook] Enter").sees("v shows the island.").sees_no("🦁");
    user.press("v").sees("🦁").sees_no("v shows");
}

#[test]
fn giving_up_before_the_first_step_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let begin = || {
        User::starting(|start| {
            start.store = Store::new(Location::Folder(folder.path().into()));
            start.island = Some(picked(SMALL_TRACKER));
        })
    };
    begin().press("v Enter");
    let result = fs::read_dir(folder.path().join("finished")).unwrap().next().unwrap().unwrap();
    let text = fs::read_to_string(result.path()).unwrap();
    assert!(text.starts_with("marooned save 3\n") && text.contains("\nlog\nabandon\nended "));
    begin().sees("You have finished this island before.");
}

#[test]
fn a_logbook_left_open_overnight_turns_to_the_new_day() {
    let mut user = User::new();
    assert_eq!(user.app.time_to_midnight(), None);

    user.press("[expedition]").win().press("[logbook]").sees("Today    ✓");
    assert_eq!(user.app.time_to_midnight(), Some(Duration::from_secs(12 * 3600)));

    user.app.set_time(start().now + 12.hours());
    user.sees_no("Today    ✓");
    user.press("Enter").sees("Daily 2027-03-10 Expedition");
}

#[test]
fn the_last_day_of_the_calendar_is_a_day_like_any_other() {
    let mut user = User::starting(|start| start.now = jiff::civil::DateTime::MAX);
    user.press("[expedition]").win().sees("Streak: 1 day");
    user.press("[logbook] → Enter").sees("Daily 9999-12-31 Expedition");
}

const EXPEDITION_DEAL: Deal = Deal { level: Level::Expedition(Grade::Easy), seed: 1 };

#[test]
fn an_island_from_the_command_line_is_dealt_behind_an_open_screen() {
    let mut user = User::starting(|start| start.to_deal = Some(Pick::Deal(EXPEDITION_DEAL)));
    let job = user.next_job().unwrap();
    user.sees("Dealing the island").finish(job);
    user.sees("Expedition easy, seed 1");
    user.press("[new] Enter").sees_no("seed 1 ");
}

#[test]
fn a_cancelled_deal_stops_and_a_saved_island_needs_no_deal() {
    let cancelled = Progress::default();
    cancelled.cancel();
    let is_found = |user: &User, deal| {
        Pick::Deal(deal).island_unless_cancelled(&user.store, &cancelled).is_ok()
    };
    let mut user = User::new();
    for level in Level::all().into_iter().filter(|&level| level != Level::Classic) {
        assert!(!is_found(&user, Deal { level, seed: 1 }), "{level}");
    }

    user.press("[new] End 1 Enter Space");
    assert!(is_found(&user, EXPEDITION_DEAL));
    assert!(is_found(user.win(), EXPEDITION_DEAL));
    assert!(!is_found(&user, Deal { seed: 2, ..EXPEDITION_DEAL }));
}
