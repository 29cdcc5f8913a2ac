//! Tests of how the judge rules on a program's squares and answers.

use super::standard_trips;
use crate::cases::Trip;
use crate::cases::judge::circle::Fault::{NearlyAnAnswer, NoAnswer, WrongPlayer};
use crate::cases::judge::jungle::Fault::{GoesOn, HazardsListed, NoBoat, NoSquare};
use crate::cases::judge::{Transcript, circle, jungle};

/// East, East and South into the lion at (2, -1). The boat is at (-3, 10).
fn lion() -> Trip {
    standard_trips().swap_remove(1)
}

fn fault(output: &str) -> Option<jungle::Fault> {
    jungle::fault(&Transcript::new(&lion(), output), "")
}

fn only_seems_to_go_on(output: &str, other_output: &str) -> bool {
    let trip = lion();
    jungle::only_seems_to_go_on(
        &Transcript::new(&trip, output),
        &Transcript::new(&trip, other_output),
    )
}

const HAZARDS: &str = "5 6, 2 -1, -6 -3, 3 -5";

#[test]
fn a_walk_passes_in_any_words_with_other_numbers_between_its_squares() {
    let outputs = [
        "-3 10 1 0 2 0 2 -1".into(),
        "Boat x=-3 y=10\r\nx=1\ty=0\r\nx=+2\ty=-0\r\nx=2\ty=−1".into(),
        "(-3,10). Step 1: (1,0), 10.77 away. Step 2: (2,0), 11.2 away. Step 3: (2,-1).".into(),
        "from (0, 0) to (1, 0); from (1, 0) to (2, 0); from (2, 0) to (2, -1). Boat: -3 10".into(),
        "(-3.0, 10.0) (1.0, 0.0) (2.0, 0.0) (2.00, -1.00) 99999999999999999999".into(),
        format!("-3 10, 1 0, 2 0, 2 -1. The hazards: {HAZARDS}"),
        format!("-3 10, 1 0, 2 0. The hazards: {HAZARDS}. You are at 2 -1"),
    ];
    for output in outputs {
        assert_eq!(fault(&output), None, "{output}");
    }
}

#[test]
fn each_rule_of_a_walk_has_its_own_fault() {
    let outputs = [
        ("".into(), NoSquare(0)),
        ("-3 10, 1 0, 2 0, 2 1".into(), NoSquare(2)),
        ("-3 10, 2 0, 1 0, 2 -1".into(), NoSquare(1)),
        ("-3 10, 1 0, 2 0.5, 2 -1".into(), NoSquare(1)),
        ("3 10, 1 0, 2 0, 2 -1".into(), NoBoat),
        ("-3 10, 1 0, 2 0, 2 -1, 2 0".into(), GoesOn),
        (format!("-3 10, {HAZARDS}, 1 0, 2 0, 2 -1"), HazardsListed),
        (format!("-3 10, 1 0, {HAZARDS}, 2 0, 2 -1"), HazardsListed),
        (format!("E adds (1, 0). -3 10, {HAZARDS}, 1 0, 2 0, 2 -1"), HazardsListed),
    ];
    for (output, expected) in outputs {
        assert_eq!(fault(&output), Some(expected), "{output}");
    }
}

#[test]
fn hazards_that_were_listed_when_the_last_move_was_typed_are_a_fault() {
    let early = format!("-3 10, 1 0, 2 0, {HAZARDS}");
    let output = format!("{early}, 2 -1");
    assert_eq!(jungle::fault(&Transcript::new(&lion(), &output), &early), Some(HazardsListed));
}

#[test]
fn hazards_that_neighbouring_numbers_spell_by_chance_are_no_list() {
    let between_hazards = standard_trips().swap_remove(14);
    let mut output = "The boat is at (10, 1).".to_string();
    for (number, step) in (1..).zip(between_hazards.steps()) {
        output += &format!("Move {number} of {}: {} is {}.", number + 1, step.to, step.to);
    }
    assert_eq!(jungle::fault(&Transcript::new(&between_hazards, &output), &output), None);
}

#[test]
fn a_square_that_the_spare_move_did_not_cause_is_no_fault() {
    let walk = "-3 10, 1 0, 2 0, 2 -1";
    let recap = format!("{walk}. Your path: 1 0, 2 0, 2 -1");
    assert!(only_seems_to_go_on(&recap, &recap));
    let north = format!("{walk}, 2 0");
    assert!(!only_seems_to_go_on(&north, &format!("{walk}, 3 -1")));
    assert!(!only_seems_to_go_on(&north, ""));
}

#[test]
fn a_circle_is_judged_by_the_last_line_of_the_prescribed_form() {
    let outputs = [
        ("Who is left out?\r\n\t Player 2 is left out. \r\nPlay again? ", None),
        ("Player 4 is left out.\nPlayer 2 is left out.", None),
        (
            "Player 2 is left out.\nPlayer 4 is left out.",
            Some(WrongPlayer("Player 4 is left out.".into())),
        ),
        ("Player 2 is left out\nBye", Some(NearlyAnAnswer("Player 2 is left out".into()))),
        ("player 2 is LEFT-OUT.", Some(NearlyAnAnswer("player 2 is LEFT-OUT.".into()))),
        ("Press Enter:Player 2 is left out.", None),
        ("Player  2 \t is left out.", None),
        ("Player 2 is left out. Bye", Some(NearlyAnAnswer("Player 2 is left out. Bye".into()))),
        ("Who is left out?\nThe winner is 2.", Some(NoAnswer)),
    ];
    for (output, fault) in outputs {
        assert_eq!(circle::fault("Player 2 is left out.", output), fault, "{output}");
    }
}
