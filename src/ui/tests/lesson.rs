//! What a teacher does with the circle: counts, predictions, other rules, names and the chart.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::app::Scene;
use crate::left_out::{Names, Rule, Variant};
use crate::testing::seeded;

/// The names of players 1, 2 and so on.
fn names(list: &[&str]) -> Names {
    let mut names = Names::default();
    for (player, name) in (1..).zip(list) {
        names.add(player, name).unwrap();
    }
    names
}

#[test]
fn a_turn_is_stepped_count_by_count_with_its_arithmetic_and_the_rule() {
    let mut user = User::new();
    user.press("2 →").sees("Player 1 counts 3 and removes player 4.").sees_no("mod");
    user.press(".").sees("Player 5 counts 4... Count 0: the actor.");
    user.sees("4 standing, 4 mod 4 = 0: themselves.");
    user.press(". .").sees("Count 2: player 2.").sees("○1").sees("●2");
    user.sees("removes the player N places ahead.");
    user.press(". . .").sees("and removes themselves.");
    user.press(",").sees("Count 4: player 5.");
    user.wait(9.0).sees("●5");
}

#[test]
fn every_third_speaks_and_counts_that_way() {
    for keys in ["2 n 41 Enter 3 Enter", "2 o Josephus Enter"] {
        let mut user = User::new();
        user.press(keys);
        user.press(".").sees("Every 3rd goes").sees("Count 1: the actor.");
        user.sees_no("(2)").sees_no("counts 2");
        user.press(". .").sees("Count 3: player 3.").sees_no("mod");
        user.press(".").sees("from player 1 removes player 3.");
        user.press("End").sees("2 standing, (3-1) mod 2 = 0: themselves.");
    }
}

#[test]
fn a_prediction_hides_the_answer_until_it_is_made() {
    let mut user = User::new();
    user.press("2 p").sees("Who is removed next?");
    user.press("Enter 3").wait(9.0).sees("Player 3? Press Enter to see.").sees_no("leaves");
    user.press("Enter").sees("You said player 3.");
    user.wait(30.0).sees("You said 3, and it was 4. One short").sees("turn 1 of 4");

    user.press("4").sees("Player 4 is gone already.");
    user.press("↓ →").sees("Right: player 5.");
    user.press("→").sees_no("Right");

    user.press("Esc e 1 Enter End p p").sees("Who is left out?").sees("turn 0 of 4");
    user.sees_no("is left out.").sees_no("is left out,");

    user.press("Esc u p p c").sees("c does nothing here.");
    user.click("N=5").sees_no("never removed");
    user.press("Enter").wait(60.0).sees("Right: player 2.");
}

#[test]
fn the_asking_goes_on_until_escape_and_no_answer_is_ever_a_command() {
    let circle = Circle::new(vec![1; 5]).unwrap();
    let class = names(&["Ann", "Bo", "Chris", "Quentin", "Nora"]);
    let mut user = User::with_circle(Game::new(circle, class));
    user.press("p Bo Enter").wait(9.0).sees("Right: player 2 (Bo). 1 of 1 right");
    user.sees("Who is removed next?").sees("Player 3 (Chris) counts 1...");

    // No player is called Quincy. "quentin" is typed while a turn is still being animated.
    user.press("quincy Enter chris Enter").wait(0.2).press("quentin");
    user.sees("You said 3 (Chris), and it was 4 (Quentin).").sees("1 of 2 right");
    user.sees("Player 4 (Quentin) is gone already.");

    user.press("Enter Ann Enter Nora Enter").wait(9.0).sees("3 of 4 right");
    user.press("quentin Enter chris Enter 1 Space").sees("No question is left.");
    assert!(!user.has_quit);
    assert!(user.press("Esc").sees_no("right").press("q").has_quit);
}

#[test]
fn an_index_that_nobody_has_is_refused_and_stays_until_the_next_answer() {
    let mut user = User::new();
    user.press("2 p 12 Enter").wait(9.0).sees("There is no player 12.").sees("turn 0 of 4");
    user.press("4 Enter").wait(9.0).sees("Right: player 4.");
    user.press("2 Enter").wait(0.1).sees("Player 5 counts 4...").sees_no("removes player 4");
}

#[test]
fn a_name_means_the_player_who_still_stands_and_the_smallest_window_has_the_verdict() {
    let circle = Circle::new(vec![1; 4]).unwrap();
    let mut user = User::with_circle(Game::new(circle, names(&["Bo", "Ann A", "Cy", "Ann B"])));
    user.size = (40, 12);
    user.press("→ p ann Enter").wait(9.0).sees("Right: player 4 (Ann B). 1 of 1 right");
    user.press("ann").sees("is gone already.");
}

#[test]
fn going_back_and_answering_again_does_not_change_the_tally() {
    let mut user = User::new();
    user.press("2 p 3 →").sees("0 of 1 right");
    user.press("← 4 →").sees("Right: player 4.").sees("0 of 1 right");
}

#[test]
fn a_new_circle_keeps_the_pause() {
    let mut user = User::new();
    user.press("2 n 9 Enter Enter").sees("playing");
    user.press("Space o Jos Enter").wait(9.0).sees("paused").sees("turn 0 of 40");
}

#[test]
fn the_rule_and_the_first_actor_can_be_changed() {
    let mut user = User::with_circle(Circle::new(vec![2, 4, -1, 1]).unwrap());
    user.press("v ↓ ↓ 2 Enter →").sees("Counting 2 from player 1 removes player 2, whose N is 4.");
    user.press("End").sees("Player 4 is left out.");
    user.press("e 0 Enter").sees("a count of 0 reaches nobody");
    user.press("Esc s 3 Enter →").sees("from player 3 removes player 4");
    user.press("v Home Enter →").sees("Player 3 counts 1 backwards");
}

#[test]
fn names_are_on_the_ring_and_in_the_story() {
    let mut user = User::new();
    user.press("2 o class Enter Enter").sees("Zoë Ann").sees("Noor");
    user.press("→").sees("Player 1 (Amara) counts 3 and removes player 4 (Luis).");
}

#[test]
fn the_centre_names_who_acts_and_who_is_left_out() {
    let circle = Circle::new(vec![1, 1, 1]).unwrap();
    let mut user = User::with_circle(Game::new(circle, names(&["Ann", "Bo", "Pia"])));
    user.sees("┃  Ann  ┃").sees("acts first");
    user.press("End").sees("┃  Pia  ┃").sees_no("┃  Ann");
}

#[test]
fn the_chart_shows_the_powers_of_two_and_opens_a_circle() {
    let mut user = User::new();
    user.press("2 c").sees("every 2nd goes");
    user.sees(" 2 4   8       16              32 ");
    user.sees("5 = 4 + 1, and 2 × 1 + 1 = 3.");
    user.press("↑ → →").sees("Of 7 players, player 4 is left out.");
    user.press("Enter").sees("Every 3rd").press("End").sees("Player 4 is left out.");
}

#[test]
fn forty_one_players_and_the_lesson_fit_a_projector() {
    for game in [Game::every(41, 3).unwrap(), Circle::random(41, 1).unwrap().into()] {
        let mut user = User { size: (60, 18), ..User::with_circle(game.clone()) };
        let screen = user.rows().join("\n").replace('▸', " ");
        for player in 1..=41 {
            let label = match game.rule() {
                Rule::Ahead => format!("{player}({})", game.number(player)),
                _ => player.to_string(),
            };
            assert!(screen.split_whitespace().any(|word| word == label), "{label}:\n{screen}");
        }
        user.press("→").sees("removes player").sees("actor").sees_no("is out");
    }
}

/// Small circles. Their Ns have both signs, and include `i64::MIN`, the longest count possible.
fn small_game() -> impl Strategy<Value = Game> {
    let number = prop_oneof![-12..0i64, 1..30i64, Just(i64::MIN)];
    let numbers = prop::collection::vec(number, 2..9);
    let rule =
        select(&[Rule::Ahead, Rule::EveryKth(1), Rule::EveryKth(12), Rule::Password(-3)][..]);
    (numbers, rule).prop_map(|(numbers, rule)| {
        let game = Game::from(Circle::new(numbers).unwrap());
        game.played_as(Variant { rule, first: 2 }).unwrap()
    })
}

impl User {
    fn scene(&self) -> Scene {
        self.app.circle().playback().scene()
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn stepping_by_counts_passes_through_every_turn_and_back(
        game in small_game(),
        speed_keys in select(&["", "+ + + + + +"][..]),
    ) {
        let mut by_turns = User::with_circle(game.clone());
        let mut by_counts = User::with_circle(game.clone());
        by_counts.press(speed_keys);

        let mut scenes = vec![by_counts.scene()];
        for turn in game.turns() {
            while let counting @ Scene::Counting { .. } = by_counts.press(".").scene() {
                scenes.push(counting);
            }
            let last_count = scenes[scenes.len() - 1];
            let Scene::Counting { counted, .. } = last_count else { panic!("nobody was counted") };
            prop_assert_eq!(counted, turn.number.unsigned_abs());
            prop_assert_eq!(last_count.reached(), Some(turn.removed));

            prop_assert_eq!(by_counts.scene(), by_turns.press("→").scene());
            scenes.push(by_counts.scene());
        }

        for &earlier in scenes.iter().rev().skip(1) {
            prop_assert_eq!(by_counts.press(",").scene(), earlier);
        }
    }
}

#[test]
fn what_ifs_outlast_another_first_player_and_another_rule() {
    let mut user = User::new();
    user.press("2 f 2 Enter e 0 Enter");
    user.press("s 3 Enter").sees("What if player 2 had 0, not 5?").sees("Player 3 counts 2");
    user.press("v ↓ 2 Enter").sees("This rule uses no N");
    user.press("v Home Enter s 1 Enter End")
        .sees("That changes it: before, player 2 was left out.");
    user.press("u").sees("N=5");
}

#[test]
fn a_player_is_found_and_predicted_by_name_and_no_letter_of_it_is_a_command() {
    let circle = Circle::new(vec![2, 1, 1, 1]).unwrap();
    let names = names(&["Pat Quínn", "Cy Li", "Cyd O'Neil", "Ros"]);
    let mut user = User::with_circle(Game::new(circle, names));
    user.press("f quinn Enter").sees("Player 1 (Pat Quínn), N = 2");
    user.press("f cy Enter").sees("Player 2 (Cy Li), N = 1");
    user.press("f c Enter").sees("That fits players 2 (Cy Li) and 3 (Cyd O'Neil).");
    user.press("x Enter").sees("No player has");

    user.press("Esc p Pat Space Q").sees("Player 1 (Pat Quínn)?");
    user.press("Esc p").sees("Press / to predict");
    user.press("c").sees("\"c\" fits 2 names.");
    user.press("yd Enter").wait(9.0).sees("Right: player 3 (Cyd O'Neil).");
    user.press("/").sees("Who is left out?");
    assert!(!user.has_quit);
}

#[test]
fn the_order_of_removal_names_the_latest_of_a_whole_class() {
    let mut class = ["Pat"; 28];
    class[27] = "Zed";
    let mut user = User::with_circle(Game::new(Circle::every(28, 2).unwrap(), names(&class)));
    user.press(&"→ ".repeat(14)).sees("14. Zed player 28").sees_no(" 1. Pat");
}

#[test]
fn one_key_brings_back_a_class_that_the_chart_or_a_new_circle_has_replaced() {
    for slip in ["c Enter", "n 9 Enter Enter", "c Enter → n 9 Enter 2 Enter s 2 Enter"] {
        let mut user = User::new();
        let class = user.press("2 o class Enter Enter → →").frame();
        user.press(slip).sees_no("Amara");
        assert_eq!(user.press("u").frame(), class, "{slip}");
        user.press("u").sees("u does nothing here.");
    }
}

#[test]
fn opening_a_file_is_no_slip() {
    let mut user = User::new();
    user.press("2 c Enter o Odd Enter u").sees("u does nothing here.");
}

#[test]
fn a_what_if_tells_no_ending_until_the_game_has_reached_it() {
    for choice in ["Home", "End ↓ ↓", "Home f 2 Enter"] {
        let mut user = User::new();
        user.press(&format!("2 {choice} e 8 Enter")).wait(9.0).sees("What if").sees("turn 0 of 4");
        user.sees_no("left out.").sees_no("left out,").sees_no("never").sees_no("leaves on");
        user.press("Space").wait(99.0);
        assert!(user.can_see("No change") || user.can_see("That changes it"), "{choice}");
    }
}

#[test]
fn a_class_waits_for_space_and_says_so() {
    let mut user = User::new();
    user.press("2 o class Enter Enter").wait(99.0).sees("turn 0 of").sees("Space plays.");
    user.press("Space").sees_no("Space plays.").wait(99.0).sees("is left out.");
    user.press("r").wait(99.0).sees("Space plays.");
}

#[test]
fn pupils_with_one_given_name_look_different_in_any_seating() {
    let class =
        Vec::from_iter(('A'..='Z').map(|initial| format!("Christopher {initial}ennington")));
    let class = Vec::from_iter(class.iter().map(String::as_str));
    for pupils in [3, 12, 26] {
        let game = Game::new(Circle::every(pupils, 2).unwrap(), names(&class[..pupils]));
        let mut user = User::with_circle(game);
        for initial in ('A'..='Z').take(pupils) {
            user.sees(&format!(" {initial}. "));
        }
    }
}

#[test]
fn the_chart_opens_on_the_k_that_is_in_play() {
    User::with_circle(Game::every(9, 5).unwrap()).press("c").sees("every 5th goes");
}

#[test]
fn an_answer_can_be_erased_and_the_question_changed_back() {
    let mut user = User::new();
    user.press("2 p 41").sees("There is no player 41.");
    user.press("Backspace").sees("Player 4? Press Enter to see.");
    user.press("p").sees("Who is left out?").press("p").sees("Who is removed next?");
}

#[test]
fn under_every_kth_a_guess_that_skips_the_actor_is_one_too_far() {
    let mut user = User::with_circle(Game::every(9, 3).unwrap());
    user.press("p 4 →").sees("You said 4, and it was 3. One too far");
}

#[test]
fn a_name_that_fits_nobody_or_many_is_told_so() {
    let circle = Circle::new(vec![1; 3]).unwrap();
    let mut user = User::with_circle(Game::new(circle, names(&["Al", "Ann", "Amy"])));
    user.press("f a Enter").sees("That fits 3 players.");
    user.press("Esc p zed").sees("\"zed\" fits no name.");
}

#[test]
fn a_what_if_of_the_players_own_number_is_none_and_any_other_keeps_the_question_open() {
    let mut user = User::new();
    user.press("2 e 1 Enter").sees("What if").press("e 3 Enter").sees_no("What if");
    user.press("p e 1 Enter").sees("What if").sees("Who is removed next?");
}
