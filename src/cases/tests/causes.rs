//! Which rule the judge blames for a missing square.

use super::standard_trips;
use crate::cases::Trip;
use crate::cases::judge::cause::{Cause, Habits};
use crate::cases::judge::{Transcript, jungle};
use crate::jungle::{Move, Outcome, Position};

/// Simulates a program that prints `output` on each standard walk. Calls `ask` with the patterns
/// that the judge finds in those walks, and with their transcripts.
fn judged<T>(output: impl Fn(&Trip) -> String, ask: impl Fn(&Habits, &[Transcript]) -> T) -> T {
    let trips = standard_trips();
    let outputs = Vec::from_iter(trips.iter().map(output));
    let walks = trips.iter().zip(&outputs).map(|(trip, output)| Transcript::new(trip, output));
    let walks = Vec::from_iter(walks);
    ask(&Habits::of(&walks), &walks)
}

/// The cause of the first missing square, for a program that reads all its input.
fn cause(output: impl Fn(&Trip) -> String) -> Option<Cause> {
    judged(output, |habits, walks| {
        walks.iter().find_map(|walk| match jungle::fault(walk, "") {
            Some(jungle::Fault::NoSquare(step)) => Some(habits.cause(walk, step, usize::MAX)),
            _ => None,
        })
    })
}

fn squares<'a>(
    steps: impl IntoIterator<Item = &'a Move>,
    shown: fn(Position) -> Position,
) -> String {
    steps.into_iter().map(|step| format!("{}\n", shown(step.to))).collect()
}

fn right(trip: &Trip) -> String {
    squares(trip.steps(), |at| at)
}

#[test]
fn a_wrong_direction_is_told_from_a_map_and_from_no_squares() {
    let mirrored = |trip: &Trip| squares(trip.steps(), |at| Position::new(-at.x, at.y));
    assert_eq!(cause(mirrored), Some(Cause::StepsWrongWay));
    let turned = |trip: &Trip| squares(trip.steps(), |at| Position::new(at.y, at.x));
    assert_eq!(cause(turned), Some(Cause::StepsWrongWay));
    let shifted = |trip: &Trip| squares(trip.steps(), |at| at.offset(30, 30));
    assert_eq!(cause(shifted), Some(Cause::PrintsNoSquares));
    let map = |step: &Move| {
        format!("-1 0 1\n{}@\n", ".\n".repeat(20) + &" .".repeat(step.to.radius() as usize))
    };
    assert_eq!(cause(|trip| trip.steps().iter().map(map).collect()), Some(Cause::OnlyDrawsMap));
}

#[test]
fn a_question_before_the_walk_is_blamed_on_the_input() {
    for questions in 1..=3 {
        let late_start = |trip: &Trip| {
            let mut at = Position::START;
            let mut output = String::new();
            for step in trip.steps().iter().skip(questions) {
                at = at.step(step.direction);
                output += &format!("{at}\n");
            }
            output
        };
        assert_eq!(cause(late_start), Some(Cause::AsksQuestions));
    }
    let menu = |trip: &Trip| "Choose 1 or 2\n".repeat(trip.steps().len());
    assert_eq!(cause(menu), Some(Cause::IgnoresMoves));
}

#[test]
fn the_shore_the_ocean_and_the_last_square_each_have_their_rule() {
    let to_the_shore = |trip: &Trip| {
        let mut stretches = trip.steps().split_inclusive(|step| step.outcome == Outcome::Shore);
        squares(stretches.next().unwrap(), |at| at)
    };
    assert_eq!(cause(to_the_shore), Some(Cause::StopsOnShore));
    let dry = |trip: &Trip| {
        squares(trip.steps().iter().filter(|step| step.outcome != Outcome::Ocean), |at| at)
    };
    assert_eq!(cause(dry), Some(Cause::AvoidsOcean));
    let all_but_last = |trip: &Trip| squares(trip.steps().split_last().unwrap().1, |at| at);
    assert_eq!(cause(all_but_last), Some(Cause::OmitsLastSquare));
}

#[test]
fn one_boat_in_every_case_is_noticed_only_if_the_walks_end_wrongly() {
    let fixed_boat =
        |output: &dyn Fn(&Trip) -> String| judged(output, |habits, _| habits.fixed_boat);
    let goes_on = |trip: &Trip| format!("{}{}", right(trip), jungle::spare_square(trip));
    assert_eq!(fixed_boat(&|trip| format!("4 10 {}", goes_on(trip))), Some(Position::new(4, 10)));
    assert_eq!(fixed_boat(&|trip| format!("From -10 to 10 {}", right(trip))), None);
    let with_boat =
        |trip: &Trip| format!("From -10 to 10 {} {}", trip.island().boat(), goes_on(trip));
    assert_eq!(fixed_boat(&with_boat), None);
}
