//! Tests of the jungle's rules. The solvers, and the code that decides whether a step is a gamble,
//! are compared with brute force.

mod arguments;
mod expedition;
mod model;
mod tracker;
mod trial;
mod voyage;
mod walk;
mod wilds;

use crate::jungle::deal::Grade;
use crate::jungle::model::Island;

/// Deals islands of each grade, from easy to hard. `seeds` says how many to deal for each grade,
/// starting from seed 0.
fn dealt(dealer: fn(Grade, u64) -> Option<Island>, seeds: [u64; 3]) -> Vec<(Grade, Island)> {
    let mut islands = Vec::new();
    for (grade, seeds) in Grade::ALL.into_iter().zip(seeds) {
        islands.extend((0..seeds).map(|seed| (grade, dealer(grade, seed).unwrap())));
    }
    islands
}
