//! Two classic programming exercises.

pub mod jungle;
pub mod left_out;
#[cfg(test)]
mod testing;
