//! Key contexts: the states of the program that decide which key bindings are active.

/// A state in which some keys work. Several apply at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Everywhere,
    /// There is nothing for Esc to close.
    NothingToClose,
    /// There is a circle or a class to bring back.
    Replaced,

    /// The Jungle tab is on show.
    Jungle,
    /// The walk is under way.
    Walking,
    /// The island is a classic one, so n, s, e and w move the player. These keys stay bound after
    /// the walk ends. Otherwise typing one just after a death would hide the footer behind a
    /// message that the key did nothing.
    Compass,
    /// A step into the ocean waits to be confirmed.
    OceanAsked,
    /// Giving up waits to be confirmed.
    GiveUpAsked,
    /// A walk is under way on an island with numbers.
    WalkingPuzzle,
    /// An explanation is open, and has more than one page or part.
    Explaining,
    /// The player has just jumped, so squares are labelled with letters that move the cursor to
    /// them.
    Lettered,
    /// The cursor is not on the player's square.
    Pointing,
    /// Each hazard on this island has its own terrain and shape, so bodies can be pencilled in.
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
    HazardsHidden,
    /// A daily's walk has ended, so there is a strip to share.
    Strip,

    /// The "Who is left out" tab is on show.
    Circle,
    /// The circle was made from a class list.
    FromClass,
    /// The circle's Ns are random.
    RandomNumbers,
    /// Random Ns are in use, and either the game has ended or the class screen is open.
    BetweenRounds,
    /// A player is selected.
    Selected,
    /// A player's number has been changed.
    WhatIf,
    /// A quiz is open, so a typed digit is part of a player's index.
    Quiz,
    /// The quiz is waiting for the user to pick a player.
    Picking,
    /// A quiz is open and the players have names, so a typed letter starts a name.
    Naming,
    /// A name is being typed, so any character is appended to it.
    InName,
    /// No quiz is under way, so keys that reveal later turns are allowed.
    NoQuiz,

    /// The chart of who is left out is open.
    Chart,
    /// The class screen is open.
    Class,
    /// The class screen's cursor is in the pane of names.
    OnClassRow,
    /// The class screen's cursor is in the pane of names, and there is also a pane of columns.
    BesideClassColumns,
    /// The class screen's cursor is in the pane of columns.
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
    /// The contexts in `all` that are paired with `true`, in the same order.
    pub fn applying(all: impl IntoIterator<Item = (Self, bool)>) -> Vec<Self> {
        all.into_iter().filter(|&(_, applies)| applies).map(|(context, _)| context).collect()
    }
}
