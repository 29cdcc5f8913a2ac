//! The entries of a walk's log: everything that a player can do.
//!
//! Saves store these entries, so their meaning must never change. For that reason an entry records
//! an outcome, such as a square or a verdict. It never records a key press, or a request that the
//! solver would have to answer again.

use crate::jungle::model::{Direction, Fact, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogEntry {
    Step(Direction, Footing),
    TakeBack,
    /// Giving up after a death.
    GiveUp,
    /// Giving up while still alive.
    Abandon,
    Restart,
    UndoRestart,
    /// A flag, a safe mark, or the clearing of either.
    Mark(Position, Option<Fact>),
    /// A hint was asked for, and leads to this square.
    Hint(Position),
    /// The second stage of the current hint revealed this fact.
    Shown(Position, Fact),
}

/// How well a step was justified, judged from what was known before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// The step needed no new reasoning. The square was already known, was beside a zero, or
    /// followed from the last proof. Every step on an island without numbers is also plain.
    Plain,
    Proved,
    Hinted,
    Gamble,
}
