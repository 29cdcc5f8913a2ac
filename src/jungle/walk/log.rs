//! What a player can do. Saves hold these, so each must mean the same for ever: they name squares
//! and verdicts, and never a key or a question to the solver.

use crate::jungle::model::{Direction, Fact, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogEntry {
    Step(Direction, Footing),
    TakeBack,
    /// Giving up after a death.
    GiveUp,
    /// Giving up alive.
    Abandon,
    Restart,
    UndoRestart,
    /// A flag, a safe mark, or the clearing of either.
    Mark(Position, Option<Fact>),
    /// A hint was asked for, and leads to this square.
    Hint(Position),
    /// The second stage of that hint showed this.
    Shown(Position, Fact),
}

/// The grounds for a step, as judged before it was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// It took no new thought. The square was known, beside a zero or freed by the last proof, or
    /// else the island has no numbers.
    Plain,
    Proved,
    Hinted,
    Gamble,
}
