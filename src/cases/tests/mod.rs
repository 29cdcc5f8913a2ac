//! The judge's rules, and the proof that no wrong program gets past the standard cases.

mod causes;
mod rules;
mod words;
mod wrong_circles;
mod wrong_walks;

use std::fmt::Debug;

use super::{Cases, Trip};

fn standard_trips() -> Vec<Trip> {
    Cases::standard().jungle.into_iter().map(|case| case.input).collect()
}

/// Checks that the program with no mistakes passes, and that every program with one or two mistakes
/// fails. A pair of mistakes may pass if `cancel_out` accepts it.
#[track_caller]
fn assert_only_right_programs_pass<M: Copy + Debug>(
    mistakes: &[M],
    passes: impl Fn(&[M]) -> bool,
    cancel_out: impl Fn(M, M) -> bool,
) {
    assert!(passes(&[]), "the right program fails");
    let mut missed = Vec::new();
    for (index, &first) in mistakes.iter().enumerate() {
        if passes(&[first]) {
            missed.push(format!("{first:?}"));
        }
        for &second in &mistakes[index + 1..] {
            if passes(&[first, second]) && !cancel_out(first, second) {
                missed.push(format!("{first:?} with {second:?}"));
            }
        }
    }
    assert!(missed.is_empty(), "these wrong programs pass:\n{}", missed.join("\n"));
}
