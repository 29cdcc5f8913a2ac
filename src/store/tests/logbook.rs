//! What the finished walks add up to: clean wins, the voyage, days and streaks.

use super::*;

fn streak(store: &Store, days: i32) -> usize {
    store.logbook().streak(day(days))
}

#[test]
fn a_voyage_island_is_done_once_it_is_won() {
    let store = Store::new(Location::Nowhere);
    let is_done_after = |initials| {
        let mut save = open_as(&store, island(SMALL_TRACKER), Origin::Voyage(Leg::FIRST), DAY);
        walk(&mut save, initials);
        save.walk.give_up();
        play(&store, save, "", DAY);
        store.logbook().is_done(Leg::FIRST)
    };
    assert!(!is_done_after("N"));
    assert!(!is_done_after("NEN"));
    assert!(is_done_after(WIN));
}

#[test]
fn only_a_first_walk_is_clean_except_on_the_voyage() {
    let dealt = Origin::Dealt(Deal { level: Level::Tracker(Grade::Easy), seed: 1 });
    let cases = [
        (named("isle"), Ending::Won),
        (dealt, Ending::Won),
        (Origin::Daily(Daily::island(day(2))), Ending::Won),
        (Origin::Voyage(Leg::FIRST), Ending::Clean),
    ];
    for (origin, later) in cases {
        let store = Store::new(Location::Nowhere);
        let open = |today| open_as(&store, island(SMALL_TRACKER), origin.clone(), today);
        let first = play(&store, open(DAY), WIN, DAY);
        play(&store, first.next_walk(day(1)), WIN, day(1));
        play(&store, open(day(2)), WIN, day(2));
        let endings = Vec::from_iter(store.logbook().results().iter().map(Summary::ending));
        assert_eq!(endings, [later, later, Ending::Clean], "{origin}");
    }
}

#[test]
fn a_voyage_island_that_was_given_up_can_be_won_clean() {
    let store = Store::new(Location::Nowhere);
    let open = || open_as(&store, island(SMALL_TRACKER), Origin::Voyage(Leg::FIRST), DAY);
    let mut lost = play(&store, open(), "NEN", DAY);
    lost.walk.give_up();
    play(&store, lost, "", DAY);
    play(&store, open(), WIN, DAY);
    assert_eq!(store.logbook().leg(Leg::FIRST).map(Summary::ending), Some(Ending::Clean));
}

#[test]
fn a_streak_holds_over_midnight_and_a_changed_clock_but_not_over_gaps_or_late_days() {
    let store = Store::new(Location::Nowhere);
    let streaks = |days: [i32; 4]| days.map(|today| streak(&store, today));
    play_day(&store, 0, [0, 0], WIN);
    play_day(&store, 1, [1, 2], WIN);
    play_day(&store, 2, [2, 2], WIN);
    // Asking on day 1, after day 2 was won, simulates a clock that has gone back a day, as it does
    // after a flight to the West.
    assert_eq!(streaks([1, 2, 3, 4]), [3, 3, 3, 0]);

    play_day(&store, 4, [4, 4], WIN);
    play_day(&store, 3, [4, 4], WIN);
    assert_eq!(store.logbook().day(Daily::island(day(3))).unwrap().timing, Timing::Late);
    assert_eq!(streaks([2, 4, 5, 6]), [3, 1, 1, 0]);

    // If the clock was far ahead during one walk, only that walk is lost from the streak.
    play_day(&store, 5, [900, 900], WIN);
    assert_eq!(streaks([2, 4, 6, 900]), [3, 1, 0, 0]);
}

#[test]
fn the_first_walk_is_a_days_result_even_if_the_clock_was_set_back() {
    let store = Store::new(Location::Nowhere);
    play_day(&store, 0, [0, 1], "NEN");
    play_day(&store, 0, [0, 0], WIN);
    let book = store.logbook();
    assert_eq!(book.day(Daily::island(DAY)).unwrap().result.ending(), Ending::Lost);
    assert_eq!(book.streak(DAY), 0);
    let tuesday =
        Wins { kind: Kind::Tracker, group: WinGroup::Graded(Grade::Easy), won: 1, clean: 0 };
    assert_eq!(store.logbook().wins(), [tuesday]);
}

#[test]
fn a_streak_waits_for_yesterdays_walk_while_that_can_be_finished_on_time() {
    let store = Store::new(Location::Nowhere);
    let origin = Origin::Daily(Daily::island(day(1)));
    let open_on = |today| open_as(&store, island(SMALL_TRACKER), origin.clone(), today);
    play_day(&store, 0, [0, 0], WIN);
    // Opening the daily on its date, without a step, keeps the streak alive through the next day.
    play(&store, open_on(day(1)), "", day(1));
    assert_eq!(streak(&store, 2), 1);
    assert_eq!(streak(&store, 3), 0);

    play(&store, open_on(day(2)), WIN, day(2));
    assert_eq!(streak(&store, 2), 2);
}

#[test]
fn a_day_won_ahead_counts_for_nothing_and_can_be_won_again_on_the_day() {
    let store = Store::new(Location::Nowhere);
    for days in 0..3 {
        play_day(&store, days, [0, 0], WIN);
    }
    assert_eq!([0, 1, 2].map(|today| streak(&store, today)), [1, 1, 0]);
    let tomorrows = Daily::island(day(1));
    assert!(store.day_result(tomorrows, DAY).is_some());
    assert!(store.day_result(tomorrows, day(1)).is_none());

    play_day(&store, 1, [1, 1], WIN);
    assert_eq!(streak(&store, 1), 2);
}

#[test]
fn losing_both_of_todays_ends_the_streak_at_once() {
    let store = Store::new(Location::Nowhere);
    play_day(&store, 0, [0, 0], WIN);
    assert_eq!(streak(&store, 1), 1);
    play_day(&store, 1, [1, 1], "NEN");
    assert_eq!(streak(&store, 1), 1);
    assert_eq!(streak(&store, 2), 0);
    play_daily(&store, Daily::expedition(day(1)), [1, 1], "NEN");
    assert_eq!(streak(&store, 1), 0);
}

#[test]
fn either_daily_keeps_the_streak_and_a_day_counts_once() {
    let store = Store::new(Location::Nowhere);
    play_day(&store, 0, [0, 0], WIN);
    play_daily(&store, Daily::expedition(DAY), [0, 0], WIN);
    play_daily(&store, Daily::expedition(day(1)), [1, 1], WIN);
    play_day(&store, 2, [2, 2], "NEN");
    play_daily(&store, Daily::expedition(day(2)), [2, 2], WIN);
    // A better result that is late does not displace the on-time win.
    play_day(&store, 3, [3, 3], "NNWN");
    play_daily(&store, Daily::expedition(day(3)), [4, 4], WIN);
    assert_eq!(streak(&store, 4), 4);
}

#[test]
fn a_day_is_on_time_if_opened_by_it_and_finished_by_the_next() {
    let cases = [
        ([0, 0], Timing::OnTime),
        ([0, 1], Timing::OnTime),
        ([0, 2], Timing::Late),
        ([1, 1], Timing::Late),
    ];
    for (days, timing) in cases {
        let store = Store::new(Location::Nowhere);
        play_day(&store, 0, days, WIN);
        assert_eq!(store.logbook().day(Daily::island(DAY)).unwrap().timing, timing, "{days:?}");
    }
}

#[test]
fn the_voyage_keeps_the_best_walk_in_any_order_and_goes_on_from_the_worst_island() {
    for routes in [[WIN, "NNWN"], ["NNWN", WIN]] {
        let store = Store::new(Location::Nowhere);
        for (days, initials) in (0..).zip(routes) {
            let save = open_as(&store, island(SMALL_TRACKER), Origin::Voyage(Leg::FIRST), DAY);
            play(&store, save, initials, day(days));
        }
        let book = store.logbook();
        assert_eq!(book.leg(Leg::FIRST).map(Summary::ending), Some(Ending::Clean));
        assert_eq!(book.next_leg().number(), 2);
    }
}

#[test]
fn a_classic_win_is_luck_and_never_clean() {
    let store = Store::new(Location::Nowhere);
    play(&store, open(&store, EXAMPLE), "WWWNNNNNNNNNN", DAY);
    assert_eq!(
        store.logbook().wins(),
        [Wins { kind: Kind::Classic, group: WinGroup::Other, won: 1, clean: 0 }]
    );
}
