//! The user's inputs, and the actions that they can trigger.

use ratatui::layout::Position as Cell;
use tui_input::InputRequest;

use super::key::Key;
use crate::jungle::{Direction, Position, Series};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Jungle,
    Circle,
}

impl Tab {
    pub fn other(self) -> Self {
        match self {
            Self::Jungle => Self::Circle,
            Self::Circle => Self::Jungle,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    #[cfg_attr(not(unix), allow(dead_code, reason = "only a Unix terminal marks a paste"))]
    Paste(String),
    Click(Cell),
    RightClick(Cell),
    WheelUp,
    WheelDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Quit,
    #[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has job control"))]
    Suspend,
    Repaint,
    OtherTab,
    Show(Tab),
    /// Opens the file menu.
    Open,
    Help,
    Close,
    /// Opens the menu of actions.
    Menu,
    /// Opens the menu of islands.
    Islands,
    Voyage,
    Today(Series),
    Logbook,
    CopyStrip,
    /// Goes on to whatever follows a finished walk.
    AfterWalk,
    Ask(Ask),
    UndoWhatIfs,
    /// Opens the class screen for the current class, to change who plays.
    ShowClass,
    /// Gives the same players other random Ns.
    DealAgain,
    /// Writes the circle to a new player file.
    SaveCircle,
    /// Goes back to the circle or the class that was replaced.
    BringBack,
    Chart,
    Jungle(JungleAction),
    Circle(CircleAction),
    Overlay(OverlayAction),
    Class(ClassAction),
}

impl From<JungleAction> for Action {
    fn from(action: JungleAction) -> Self {
        Self::Jungle(action)
    }
}

impl From<CircleAction> for Action {
    fn from(action: CircleAction) -> Self {
        Self::Circle(action)
    }
}

impl From<OverlayAction> for Action {
    fn from(action: OverlayAction) -> Self {
        Self::Overlay(action)
    }
}

/// What a prompt can be opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    NewIsland,
    NewCircle,
    /// A player to find.
    Player,
    /// Another number for a player, as a what-if.
    Number,
    Rule,
    /// The player who acts first.
    First,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JungleAction {
    Walk(Direction),
    Swim,
    Restart,
    UndoRestart,
    Hint,
    TurnPage,
    /// Walks all the squares that are known to be safe. If there are none, walks the squares that
    /// are safe according to the player's marks.
    Sweep,
    /// Moves the cursor to an undecided square, and puts letters on the others.
    Jump,
    /// Moves the cursor to the square that has this letter.
    JumpTo(char),
    /// Steps on the cursor's square, or marks it safe if it cannot be reached yet.
    Step,
    /// Flags or unflags the cursor's square, or flags the pencilled body there.
    Flag,
    /// Undoes the last change to the marks or the pencil.
    Undo,
    /// Pencils in a body on the cursor's square, or moves the body there to its next place.
    Pencil,
    RubOut,
    Click(Position),
    RightClick(Position),
    TakeBack,
    /// Gives up the walk. Asks for confirmation first, unless the player has just died.
    GiveUp,
    /// Confirms giving up.
    Abandon,
    /// Shows the hazards again, on a lost daily that has been reopened.
    Reveal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CircleAction {
    PlayPause,
    Forward,
    Back,
    CountForward,
    CountBack,
    ToStart,
    ToEnd,
    ToTurn(usize),
    Faster,
    Slower,
    Restart,
    Select(usize),
    /// Selects a player, and tells when they leave.
    Find(usize),
    SelectNext,
    SelectPrevious,
    ToExitOfSelected,
    Predict,
    /// Types a character of a player's index or name, to pick that player for a prediction.
    Type(char),
    Erase,
    /// Confirms the picked player as the prediction, and plays until the answer is shown.
    Reveal,
}

/// The actions that are specific to the class screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassAction {
    /// Toggles the tick on the highlighted row or column.
    Tick,
    TickCandidate(usize),
    TickColumn(usize),
    /// Takes the highlighted row as the header.
    Titles,
    /// Takes the Ns from the highlighted column.
    Numbers,
    OtherPane,
    NextCounting,
    Count(Counting),
    /// A digit of k.
    Digit(char),
    Erase,
}

/// The counting options on the class screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    OwnNumbers,
    RandomNumbers,
    EveryKth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverlayAction {
    /// Moves down by this many rows, or up if negative.
    Move(isize),
    Left,
    Right,
    Click(usize),
    Edit(InputRequest),
    Accept,
}

impl OverlayAction {
    /// Applies the action to the selection in a list of `rows` rows. Returns whether the selected
    /// row was chosen. A first click selects a row, and a second click chooses it.
    pub fn choose(self, selected: &mut usize, rows: usize) -> bool {
        let last = rows.saturating_sub(1);
        match self {
            Self::Move(by) => *selected = selected.saturating_add_signed(by).min(last),
            Self::Click(row) if row != *selected => *selected = row.min(last),
            Self::Click(_) | Self::Accept => return true,
            Self::Left | Self::Right | Self::Edit(_) => {}
        }
        false
    }
}
