//! The states of the program that keys belong to.

/// Several apply at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Everywhere,
    /// There is nothing for Esc to close.
    AtRest,
    Jungle,
    Walking,
    /// On a classic island, whether or not the walk has ended: a run of moves may go on past a death.
    Compass,
    OceanAsked,
    Numbers,
    Explaining,
    Aiming,
    Fallen,
    Restarted,
    Ended,
    Circle,
    Selected,
    WhatIf,
    Predicting,
    /// The players have names, so a letter begins one.
    Naming,
    /// A name has been begun, so any character goes on with it.
    InName,
    /// No prediction is open, so what is to come may be told.
    Unpredicted,
    Chart,
    Menu,
    Choice,
    Typing,
    Actions,
    Logbook,
    /// The logbook's chosen row has a finished walk.
    Watchable,
    Replay,
    Help,
    Notice,
    Busy,
}

impl Context {
    /// Those of `all` that are paired with `true`, in their order.
    pub(super) fn applying(all: impl IntoIterator<Item = (Self, bool)>) -> Vec<Self> {
        all.into_iter().filter_map(|(context, applies)| applies.then_some(context)).collect()
    }
}
