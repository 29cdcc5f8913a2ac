//! The states of the program that keys belong to.

/// A state in which some keys work. Several apply at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Everywhere,
    /// There is nothing for Esc to close.
    AtRest,
    /// There is a circle or a class to bring back.
    Replaced,

    /// The Jungle tab is on show.
    Jungle,
    /// The walk is under way.
    Walking,
    /// The island is a classic one. This outlasts the walk, so that a letter typed after a death
    /// gets no reply that would hide the footer.
    Compass,
    /// A step into the ocean waits to be confirmed.
    OceanAsked,
    /// Giving up waits to be confirmed.
    GiveUpAsked,
    /// A walk is under way on an island with numbers.
    Numbers,
    /// An explanation is open, and is not all on show.
    Explaining,
    /// Undecided squares have letters on them.
    Lettered,
    /// The cursor has left the walker.
    Pointing,
    /// The island has kinds of ground, and so bodies can be pencilled in.
    Ground,
    /// A body has been pencilled in.
    Pencilled,
    /// There is a change to the marks or the pencil to undo.
    Marked,
    /// The player has died in a puzzle, and can take the step back.
    Fallen,
    /// There is an earlier walk to bring back.
    Restarted,
    /// The walk has ended.
    Ended,
    /// A lost daily has been reopened, and its hazards are not on show.
    Veiled,
    /// A daily's walk has ended, so there is a strip to share.
    Strip,

    /// The Who is left out tab is on show.
    Circle,
    /// The circle was made from a class list.
    FromClass,
    /// The circle's Ns are random.
    RandomNumbers,
    /// They are, and the game has ended or the class is on show.
    BetweenRounds,
    /// A player is selected.
    Selected,
    /// A player's number has been changed.
    WhatIf,
    /// Predictions are being asked for, so a digit is part of an index.
    Quiz,
    /// A question waits for its player.
    Picking,
    /// The players to pick from have names, so a letter begins one.
    Naming,
    /// A name has been begun, so any character goes on with it.
    InName,
    /// No prediction is open, so what is to come may be told.
    Unpredicted,

    /// The chart of who is left out is open.
    Chart,
    /// The screen of a class is open.
    Class,
    /// The cursor is on one of its rows.
    OnClassRow,
    /// The cursor is on a row, and there are columns to go to.
    BesideClassColumns,
    /// The cursor is on one of its columns.
    OnClassColumn,
    /// The file menu is open.
    Menu,
    /// A popup has rows to choose from.
    Choice,
    /// A popup has grades to choose from.
    Grades,
    /// A popup has a text field.
    Typing,
    /// The menu of actions is open.
    Actions,
    /// The menu of islands is open.
    Islands,
    Logbook,
    Help,
    Notice,
    /// A job is under way.
    Busy,
}

impl Context {
    /// Those of `all` that are paired with `true`, in their order.
    pub fn applying(all: impl IntoIterator<Item = (Self, bool)>) -> Vec<Self> {
        all.into_iter().filter(|&(_, applies)| applies).map(|(context, _)| context).collect()
    }
}
