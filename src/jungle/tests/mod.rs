//! The rules, and the solvers and judges against brute force.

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

/// The islands that `dealer` gives for the first `seeds` of each grade, from easy to hard.
fn dealt(dealer: fn(Grade, u64) -> Option<Island>, seeds: [u64; 3]) -> Vec<(Grade, Island)> {
    let mut islands = Vec::new();
    for (grade, seeds) in Grade::ALL.into_iter().zip(seeds) {
        islands.extend((0..seeds).map(|seed| (grade, dealer(grade, seed).unwrap())));
    }
    islands
}
