//! What the user can do, and what they can ask for by doing it.

use ratatui::layout::{Position as Cell, Rect};

use super::help::Page;
use super::{Key, Tab};
use crate::jungle::{Direction, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Click(Cell),
    RightClick(Cell),
    WheelUp,
    WheelDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Quit,
    Suspend,
    Repaint,
    OtherTab,
    Show(Tab),
    Open,
    Help,
    HelpPage(Page),
    Close,
    Ask(Ask),
    UndoWhatIfs,
    Jungle(JungleAction),
    Circle(CircleAction),
    Overlay(OverlayAction),
}

/// What a prompt can be opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    NewIsland,
    NewCircle,
    Turn,
    Player,
    Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JungleAction {
    Walk(Direction),
    Swim,
    Restart,
    UndoRestart,
    Hint,
    Explore,
    Point,
    MovePointer(Direction),
    FlagPointed,
    TravelToPointed,
    FlagBeside(Direction),
    Flag(Position),
    Travel(Position),
    TakeBack,
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CircleAction {
    PlayPause,
    Forward,
    Back,
    ToStart,
    ToEnd,
    ToTurn(usize),
    Faster,
    Slower,
    Restart,
    Select(usize),
    SelectNext,
    SelectPrevious,
    ToExitOfSelected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverlayAction {
    /// Rows down, or up if negative.
    Move(isize),
    Left,
    Right,
    Pick(usize),
    Type(char),
    Erase,
    EraseAll,
    Accept,
}

/// What the last frame showed, as far as input depends on it. Drawing fills it in, so that the
/// mouse is read against the very layout that the user saw.
#[derive(Debug, Default)]
pub struct Drawn {
    /// What a click does; later entries lie on top.
    pub hotspots: Vec<(Rect, Option<Action>)>,
    /// How many lines of the help did not fit.
    pub help_overflow: usize,
    /// The window was too small to show the game.
    pub cramped: bool,
}

impl Drawn {
    pub(super) fn action_at(&self, cell: Cell) -> Option<Action> {
        self.hotspots.iter().rfind(|(area, _)| area.contains(cell))?.1
    }
}
