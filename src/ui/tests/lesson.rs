//! What a teacher does with the circle: counts, predictions, other rules, names and the chart.

use proptest::prelude::*;

use super::*;
use crate::app::Scene;
use crate::left_out::{Rule, Variant};
use crate::testing::seeded;

#[test]
fn a_turn_is_stepped_count_by_count_with_its_arithmetic_and_the_rule() {
    let mut user = User::new();
    user.press("2 → .")
        .sees("Player 5 counts 4... Count 0: the actor.")
        .sees("4 standing, 4 mod 4 = 0: themselves.");
    user.press(". .")
        .sees("Count 2: player 2.")
        .sees("○1")
        .sees("●2")
        .sees("removes the player N places ahead.");
    user.press(". . .")
        .sees("and removes themselves.")
        .press(",")
        .sees("Count 4: player 5.")
        .wait(9.0)
        .sees("●5");
}

#[test]
fn every_third_speaks_and_counts_that_way() {
    for keys in ["2 n 41 Enter 3 Enter", "2 o Josephus Enter"] {
        let mut user = User::new();
        user.press(keys)
            .press(".")
            .sees("Every 3rd goes")
            .sees("Count 1: the actor.")
            .sees_no(":2")
            .sees_no("counts 2");
        user.press(". .")
            .sees("Count 3: player 3.")
            .sees("(3-1) mod 41 = 2")
            .press(".")
            .sees("from player 1 removes player 3.");
    }
}

#[test]
fn a_prediction_hides_the_answer_until_it_is_made() {
    let mut user = User::new();
    user.press("2 p")
        .sees("Who is removed next?")
        .press("Enter 3")
        .wait(9.0)
        .sees("Player 3? Press Enter to see.")
        .sees_no("leaves");
    user.press("Enter")
        .sees("You said player 3.")
        .wait(30.0)
        .sees("You said 3, and it was 4. One short")
        .sees("turn 1 of 4");
    user.press("p 4")
        .sees("Player 4 is gone already.")
        .press("↓ →")
        .sees("Right: player 5.")
        .press("→")
        .sees_no("Right");
    user.press("e 1 Enter End p p")
        .sees("Who is left out?")
        .sees("turn 0 of 4")
        .sees_no("is left out.")
        .sees_no("is left out,");
    user.press("u p p c")
        .sees("c does nothing here.")
        .click("N=5")
        .sees_no("never removed")
        .press("Enter")
        .wait(60.0)
        .sees("Right: player 2.");
}

#[test]
fn a_new_circle_keeps_the_pause() {
    let mut user = User::new();
    user.press("2 n 9 Enter Enter")
        .sees("playing")
        .press("Space o Self Enter")
        .wait(9.0)
        .sees("paused")
        .sees("turn 0 of 19");
}

#[test]
fn the_rule_and_the_first_actor_can_be_changed() {
    let mut user = User::with_circle(Circle::new(vec![2, 4, -1, 1]).unwrap());
    user.press("v ↓ ↓ 2 Enter →").sees("Counting 2 from player 1 removes player 2, whose N is 4.");
    user.press("End")
        .sees("Player 4 is left out.")
        .press("e 0 Enter")
        .sees("a count of 0 reaches nobody");
    user.press("Esc s 3 Enter →")
        .sees("from player 3 removes player 4")
        .press("v Home Enter →")
        .sees("Player 3 counts 1 backwards");
}

#[test]
fn names_are_on_the_ring_and_in_the_story() {
    let mut user = User::new();
    user.press("2 o class Enter")
        .sees("Zoë Ann")
        .sees("Noor")
        .press("→")
        .sees("Player 1 (Amara) counts 3 and removes player 4 (Luis).");
}

#[test]
fn the_chart_shows_the_powers_of_two_and_opens_a_circle() {
    let mut user = User::new();
    user.press("2 c")
        .sees("every 2nd goes")
        .sees(" 2 4   8       16              32 ")
        .sees("5 = 4 + 1, and 2 × 1 + 1 = 3.");
    user.press("↑ → →")
        .sees("Of 7 players, 4 is left out.")
        .press("Enter End")
        .sees("Every 3rd")
        .sees("Player 4 is left out.");
}

#[test]
fn forty_one_players_and_the_lesson_fit_a_projector() {
    for game in [Game::every(41, 3).unwrap(), Circle::random(41, 1).unwrap().into()] {
        let label = |player| {
            if game.rule() == Rule::Ahead {
                format!("{player}:{}", game.number(player))
            } else {
                player.to_string()
            }
        };
        let mut user = User { size: (60, 18), ..User::with_circle(game.clone()) };
        let screen = user.rows().concat().replace('▸', " ");
        assert!(
            (1..=41).all(|player| screen.contains(&format!(" {} ", label(player)))),
            "{}",
            user.rows().join("\n")
        );
        user.press("→").sees("41 standing,").sees("removes player").sees("actor").sees_no("is out");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn stepping_by_counts_passes_through_every_turn_and_back(
        numbers in prop::collection::vec(prop_oneof![-12..0i64, 1..30i64, Just(i64::MIN)], 2..9),
        rule in prop::sample::select(&[Rule::Ahead, Rule::EveryKth(1), Rule::EveryKth(12), Rule::Password(-3)][..]),
        speed in prop::sample::select(&["", "+ + + + + +"][..]),
    ) {
        let game = Game::from(Circle::new(numbers).unwrap()).played_as(Variant { rule, first: 2 }).unwrap();
        let [mut by_counts, mut by_turns] = [(); 2].map(|()| User::with_circle(game.clone()));
        let scene = |user: &mut User, keys| user.press(keys).app.circle().playback().scene();
        let mut scenes = vec![scene(&mut by_counts, speed)];
        for turn in game.turns() {
            while let counting @ Scene::Counting { .. } = scene(&mut by_counts, ".") {
                scenes.push(counting);
            }
            let end = scenes.last().map(|last| (last.reached(), matches!(*last, Scene::Counting { counted, .. } if counted == turn.number.unsigned_abs())));
            prop_assert_eq!(end, Some((Some(turn.removed), true)));
            scenes.push(scene(&mut by_turns, "→"));
            prop_assert_eq!(Some(scene(&mut by_counts, "")), scenes.last().copied());
        }
        for &earlier in scenes.iter().rev().skip(1) {
            prop_assert_eq!(scene(&mut by_counts, ","), earlier);
        }
    }
}

#[test]
fn what_ifs_outlast_another_first_player_and_another_rule() {
    let mut user = User::new();
    user.press("2 f 2 Enter e 0 Enter s 3 Enter")
        .sees("What if player 2 had 0, not 5?")
        .sees("Player 3 counts 2");
    user.press("v ↓ 2 Enter").sees("This rule uses no N").press("v Home Enter s 1 Enter");
    user.sees("That changes it: player 3 is left out, not 2.").press("u").sees("N=5");
}

#[test]
fn a_player_is_found_and_predicted_by_name_and_no_letter_of_it_is_a_command() {
    let mut names = crate::left_out::Names::default();
    (1..)
        .zip(["Pat Quínn", "Cy Li", "Cyd O'Neil", "Ros"])
        .for_each(|(player, name)| names.add(player, name).unwrap());
    let mut user = User::with_circle(Game::new(Circle::new(vec![2, 1, 1, 1]).unwrap(), names));
    user.press("f quinn Enter")
        .sees("Player 1 (Pat Quínn), N = 2")
        .press("f cy Enter")
        .sees("Player 2 (Cy Li), N = 1");
    user.press("f c Enter")
        .sees("That fits players 2 (Cy Li) and 3 (Cyd O'Neil).")
        .press("x Enter")
        .sees("No player has");
    user.press("Esc p Pat Space Q")
        .sees("Player 1 (Pat Quínn)?")
        .press("Esc p c")
        .sees("\"c\" fits 2 names.");
    user.press("yd Enter")
        .wait(9.0)
        .sees("Right: player 3 (Cyd O'Neil).")
        .press("p")
        .sees("Press / to predict");
    assert!(!user.press("/").sees("Who is left out?").has_quit);
}

#[test]
fn the_order_of_removal_names_the_latest_of_a_whole_class() {
    let mut names = crate::left_out::Names::default();
    (1..=28)
        .for_each(|player| names.add(player, if player == 28 { "Zed" } else { "Pat" }).unwrap());
    let mut user = User::with_circle(Game::new(Circle::every(28, 2).unwrap(), names));
    user.press(&"→ ".repeat(14)).sees("14. player 28 Zed").sees_no(" 1. player");
}
