//! Tests of how the judge compares and quotes a program's wording.

use super::standard_trips;
use crate::cases::Trip;
use crate::cases::judge::outcomes::{Event, Wording};
use crate::cases::judge::{Transcript, quotes};
use crate::jungle::Outcome;

/// What a program prints at a hazard, in the ocean, on the shore and at the boat.
type Words = [&'static str; 4];

fn output(trip: &Trip, [hazard, ocean, shore, boat]: Words) -> String {
    let mut output = "Welcome!\n".to_string();
    for step in trip.steps() {
        let words = match step.outcome {
            Outcome::Consumed(_) => hazard,
            Outcome::Ocean => ocean,
            Outcome::Shore => shore,
            Outcome::Escaped => boat,
            Outcome::Jungle => "",
        };
        output += &format!("Move?\nYou are at {:3},{:+3}.\n{words}\n", step.to.x, step.to.y);
    }
    output + "Thanks for playing."
}

/// The first event (death, escape or shore) that the judge cannot detect from the wording, when a
/// program prints `words` on the standard walks.
fn untold(words: Words) -> Option<Event> {
    let trips = standard_trips();
    let outputs = Vec::from_iter(trips.iter().map(|trip| output(trip, words)));
    let walks = trips.iter().zip(&outputs).map(|(trip, output)| Transcript::new(trip, output));
    let wordings = Vec::from_iter(walks.map(|walk| Wording::new(&walk)));
    let untold = |one: &Wording| wordings.iter().find_map(|other| one.untold_event(other));
    wordings.iter().find_map(untold)
}

#[test]
fn outcomes_that_read_differently_pass_in_any_language() {
    assert_eq!(untold(["Eaten", "Drowned", "Beach", "Saved"]), None);
    assert_eq!(untold(["死", "死", "岸", "船"]), None);
    assert_eq!(untold(["Dead", "Dead", "Beach", "Beach\nSaved"]), None);
}

#[test]
fn an_outcome_with_no_line_of_its_own_fails() {
    assert_eq!(untold(["Saved", "Drowned", "Beach", "Saved"]), Some(Event::Death));
    assert_eq!(untold(["Eaten", "Beach", "Beach", "Saved"]), Some(Event::Death));
    assert_eq!(untold(["Score 0", "Score 0", "Beach", "Score 100"]), Some(Event::Death));
    assert_eq!(untold(["Eaten", "Drowned", "Beach", "Beach"]), Some(Event::Escape));
    assert_eq!(untold(["Eaten", "Drowned", "", "Saved"]), Some(Event::Shore));
}

fn quoted(words: Words) -> Vec<String> {
    let trips = standard_trips();
    let outputs = Vec::from_iter(trips.iter().map(|trip| output(trip, words)));
    let walks = trips.iter().zip(&outputs).map(|(trip, output)| Transcript::new(trip, output));
    quotes::all(&Vec::from_iter(walks)).iter().map(|quote| quote.lines.join("|")).collect()
}

#[test]
fn each_outcome_is_quoted_without_the_lines_that_every_walk_has() {
    let quotes = quoted(["Eaten", "Drowned", "Beach", "Beach\nSaved"]);
    assert_eq!(quotes, ["Eaten", "Eaten", "Eaten", "Eaten", "Drowned", "Beach", "Saved"]);
}

#[test]
fn a_quote_has_both_ends_of_a_long_ending_and_no_map() {
    let quotes = quoted(["Oh\nLion\nSnake\nCliff\nYou lose", "", "..@\n.@.\n@..\n@@@", "⛵"]);
    assert_eq!(quotes[3..], ["Oh|Lion|You lose", "Thanks for playing.", "", "⛵"]);
}
