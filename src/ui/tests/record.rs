//! A second walk on an island never counts as a first walk.

use jiff::ToSpan;

use super::*;
use crate::app::Pick;
use crate::jungle::Daily;
use crate::testing::SMALL_TRACKER;

#[test]
fn a_second_walk_is_not_clean_and_says_why() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.press("Space ← ↑ ← f Space").sees("You escaped, clean!").wait(1.0);
    user.press("r").sees("You have finished this island before.").sees_no("Clean so far");
    user.press("Space ← ↑ ← f Space").sees("You escaped!").sees("It is not a clean win");
}

#[test]
fn a_day_that_was_won_ahead_has_a_strip_that_says_so() {
    let tomorrow = Pick::Daily(Daily::island(start().now.date() + 1.day()));
    let open = |start: &mut Start| start.island = tomorrow.clone().island(&start.store).ok();
    let mut early = User::starting(open);
    early.win().sees("early");

    let mut user = early.returning(|start| {
        start.now += 1.day();
        open(start);
    });
    user.sees_no("Clean so far");
    user.win().sees("Streak: 1 day").sees("c copies the day's result.");
    let strip = user.app.day_result().unwrap().strip.text(Charset::Ascii);
    assert!(strip.starts_with("Marooned 2027-03-10, Tracker tricky (walked before)\n"), "{strip}");
}
