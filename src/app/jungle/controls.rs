//! Applies the player's actions to a walk. Also holds the state that is not part of the walk: the
//! cursor, the pencil, a pending confirmation and a remark.

use std::mem;

use super::bookmark::Bookmark;
use super::jump::Jump;
use super::marking::Marking;
use super::pencil::Pencil;
use crate::app::keys::JungleAction;
use crate::jungle::{
    Direction, Fact, Gamble, Obstacle, Position, Stage, Status, Tally, Trust, View, Walk,
};

/// Feedback on the last action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Blocked(Obstacle),
    /// The player tried to step on a square that cannot be reached yet, so it was marked safe
    /// instead.
    MarkedSafe,
    NothingToUndo,
    /// Every square that could be stepped on is marked or known.
    NothingUndecided,
    NoSuchLetter(char),
    NoHint,
    /// A key that needs an unknown square was pressed on a known one.
    AlreadyKnown,
    /// No body fits on the cursor's square.
    NoPlace,
    /// A sweep trusted the marks, and one was wrong.
    WrongMark,
}

/// An action that is waiting for the player to confirm it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Ocean(Direction),
    GiveUp,
}

#[derive(Debug, Default)]
pub struct Controls {
    /// The cursor's square, or `None` while the cursor follows the player.
    cursor: Option<Position>,
    jump: Option<Jump>,
    marking: Marking,
    /// The cursor, and the marks' undo stack and the pencil, as they were before the last restart.
    /// Undoing the restart restores them.
    before_restart: Option<(Option<Position>, Marking)>,
    confirmation: Option<Confirmation>,
    remark: Option<Remark>,
    /// The gamble that the player has just survived. It is kept while they page through its
    /// explanation.
    gamble: Option<Gamble>,
    pub(super) bookmark: Bookmark,
    /// The last action asked for a hint or turned a page.
    is_reading: bool,
}

impl Controls {
    pub fn cursor(&self) -> Option<Position> {
        self.cursor
    }

    pub fn pencil(&self) -> &Pencil {
        self.marking.pencil()
    }

    /// The squares labelled with letters, if the last action was a jump.
    pub fn letters(&self) -> &[(char, Position)] {
        self.jump.as_ref().map_or(&[], Jump::letters)
    }

    pub fn marking(&self) -> &Marking {
        &self.marking
    }

    pub fn confirmation(&self) -> Option<Confirmation> {
        self.confirmation
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    pub fn gamble(&self) -> Option<&Gamble> {
        self.gamble.as_ref()
    }

    /// Whether the viewport should follow the explanation instead of the player.
    pub fn is_reading(&self) -> bool {
        self.is_reading
    }

    /// Clears the pending confirmation, the jump letters and the remark.
    pub fn cancel(&mut self) {
        self.jump = None;
        self.confirmation = None;
        self.remark = None;
    }

    pub fn act(&mut self, walk: &mut Walk, action: JungleAction) {
        let score_before = walk.score();
        let seen_before = self.marking.can_undo().then(|| squares_seen(walk.view()));
        self.is_reading = matches!(action, JungleAction::Hint | JungleAction::TurnPage);
        if action != JungleAction::TurnPage {
            self.gamble = None;
        }
        self.remark = self.carry_out(walk, action).err();
        self.marking.keep_up_with(walk.view());
        let has_seen_more = seen_before.is_some_and(|seen| squares_seen(walk.view()) > seen);
        if has_seen_more || action == JungleAction::Hint {
            self.marking.forget_undos();
        }
        if !walk.view().is_walking() {
            self.cursor = None;
        }
        if walk.score().deaths > score_before.deaths {
            self.bookmark = Bookmark::default();
        } else if walk.score().gambles > score_before.gambles {
            self.gamble = walk.last_gamble();
            self.bookmark = Bookmark::default();
        }
    }

    fn carry_out(&mut self, walk: &mut Walk, action: JungleAction) -> Result<(), Remark> {
        // Any action clears the pending confirmation. Only the matching action confirms it.
        let confirmation = self.confirmation.take();
        let jump = self.jump.take();
        if !is_possible(action, walk.view()) {
            return Ok(());
        }
        match action {
            JungleAction::Restart => self.restart(walk),
            JungleAction::UndoRestart => self.undo_restart(walk),
            JungleAction::TakeBack => walk.take_back(),
            JungleAction::GiveUp if walk.view().is_walking() => {
                self.confirmation = Some(Confirmation::GiveUp);
            }
            JungleAction::GiveUp => walk.give_up(),
            JungleAction::Abandon if confirmation == Some(Confirmation::GiveUp) => walk.abandon(),
            JungleAction::Abandon | JungleAction::Reveal => {}
            JungleAction::TurnPage => self.bookmark.turn(),
            JungleAction::Walk(way) => self.go(walk, way),
            JungleAction::Swim => {
                if let Some(Confirmation::Ocean(way)) = confirmation {
                    walk.step(way);
                }
            }
            JungleAction::Jump => self.jump(walk, jump)?,
            JungleAction::JumpTo(letter) => {
                let at = jump.and_then(|jump| jump.lettered(letter));
                self.cursor = Some(at.ok_or(Remark::NoSuchLetter(letter))?);
            }
            JungleAction::Click(at) => self.click(walk, at)?,
            JungleAction::Step => self.step_on(walk, self.cursor_away_from_walker()?)?,
            JungleAction::Flag => self.flag(walk, self.pointed_at(walk))?,
            JungleAction::RightClick(at) => self.flag(walk, at)?,
            JungleAction::Pencil => self.turn_pencil(walk)?,
            JungleAction::RubOut => self.marking.rub_out(self.pointed_at(walk)),
            JungleAction::Undo => {
                let at = self.marking.undo(walk).ok_or(Remark::NothingToUndo)?;
                self.point_at(walk, at);
            }
            JungleAction::Sweep => self.sweep(walk)?,
            JungleAction::Hint => self.ask_for_hint(walk)?,
        }
        Ok(())
    }

    fn restart(&mut self, walk: &mut Walk) {
        let cursor = self.cursor.take();
        if walk.view().steps() > 0 {
            walk.restart();
            self.before_restart = Some((cursor, mem::take(&mut self.marking)));
        }
    }

    fn undo_restart(&mut self, walk: &mut Walk) {
        if walk.can_undo_restart() {
            walk.undo_restart();
            (self.cursor, self.marking) = self.before_restart.take().unwrap_or_default();
        }
    }

    fn point_at(&mut self, walk: &Walk, at: Position) {
        self.cursor = (at != walk.view().position()).then_some(at);
    }

    /// The cursor's square, or the player's square if the cursor is following the player.
    fn pointed_at(&self, walk: &Walk) -> Position {
        self.cursor.unwrap_or(walk.view().position())
    }

    /// The cursor's square, for actions that make no sense on the player's own square.
    fn cursor_away_from_walker(&self) -> Result<Position, Remark> {
        self.cursor.ok_or(Remark::AlreadyKnown)
    }

    /// Handles an arrow key. It moves the cursor in a puzzle, and the player on a classic island.
    fn go(&mut self, walk: &mut Walk, way: Direction) {
        let to = self.pointed_at(walk).step(way);
        if walk.view().kind().is_puzzle() {
            self.move_cursor(walk, to);
        } else if walk.view().is_land(to) {
            walk.step(way);
        } else {
            self.confirmation = Some(Confirmation::Ocean(way));
        }
    }

    /// Moves the cursor to `to`. The player moves with the cursor over known safe ground, and stops
    /// where that ground ends. Once the two have separated, the player only rejoins the cursor on a
    /// square that has already been walked.
    fn move_cursor(&mut self, walk: &mut Walk, to: Position) {
        if !walk.view().is_land(to) {
            return;
        }
        let is_walked = walk.view().evidence().is_walked(to);
        let can_follow = self.cursor.is_none() && walk.is_known_ground(to);
        if (is_walked || can_follow) && walk.travel(to).is_ok() {
            self.cursor = None;
        } else {
            self.cursor = Some(to);
        }
    }

    /// Moves the cursor to the nearest undecided square. A repeated jump moves it to the next one
    /// clockwise.
    fn jump(&mut self, walk: &Walk, last: Option<Jump>) -> Result<(), Remark> {
        let jump = match last {
            Some(last) => last.onward(),
            None => {
                Jump::to_nearest(walk, self.pointed_at(walk)).ok_or(Remark::NothingUndecided)?
            }
        };
        self.cursor = Some(jump.square());
        self.jump = Some(jump);
        Ok(())
    }

    /// Handles a click on `at`. In a puzzle, the first click on an unknown square only moves the
    /// cursor there. If `at` shows a number whose hazards are all flagged or known, the player
    /// walks its other neighbours, like chording in Minesweeper.
    fn click(&mut self, walk: &mut Walk, at: Position) -> Result<(), Remark> {
        let is_unknown = walk.view().kind().is_puzzle() && !walk.is_known_ground(at);
        if is_unknown && at != self.pointed_at(walk) {
            self.cursor = Some(at);
            return Ok(());
        }
        if walk.tally(at) == Some(Tally::Full) && walk.sweep(Trust::Number(at)).is_ok() {
            return self.end_sweep(walk, at);
        }
        self.step_on(walk, at)
    }

    /// Moves the player to `at`. If the square is new, any squares that it makes plainly safe are
    /// walked too, like Minesweeper's flood fill. An unknown square that cannot be reached yet has
    /// its safe mark toggled instead, for a later sweep.
    fn step_on(&mut self, walk: &mut Walk, at: Position) -> Result<(), Remark> {
        let is_puzzle = walk.view().kind().is_puzzle();
        let is_unknown = is_puzzle && !walk.is_known_ground(at);
        let is_new = is_puzzle && !walk.view().evidence().is_walked(at);
        match walk.travel(at) {
            Ok(()) => self.cursor = None,
            Err(Obstacle::NoKnownWay) if is_unknown => {
                self.marking.toggle(walk, at, Fact::Safe);
                return if walk.marked(at).is_some() { Err(Remark::MarkedSafe) } else { Ok(()) };
            }
            Err(obstacle) => return Err(Remark::Blocked(obstacle)),
        }

        let view = walk.view();
        let may_clear = view.number(at) == Some(0) || view.evidence().is_being_charted();
        if is_new && may_clear && view.is_walking() && walk.sweep(Trust::Clear).is_ok() {
            return self.end_sweep(walk, at);
        }
        Ok(())
    }

    /// Walks the squares that are certainly safe. Only if there are none does it walk those that
    /// are safe according to the player's marks. Marks can be wrong, and this order keeps a wrong
    /// one off the route to a square that a hint has revealed.
    fn sweep(&mut self, walk: &mut Walk) -> Result<(), Remark> {
        let cursor = self.pointed_at(walk);
        if walk.sweep(Trust::Hints).is_err() {
            walk.sweep(Trust::Marks).map_err(Remark::Blocked)?;
        }
        self.end_sweep(walk, cursor)
    }

    /// Puts the cursor back on `cursor` after a sweep. If that square has been walked, the player
    /// returns to it too.
    fn end_sweep(&mut self, walk: &mut Walk, cursor: Position) -> Result<(), Remark> {
        if walk.view().status() == &Status::Fallen {
            return Err(Remark::WrongMark);
        }
        if walk.view().is_walking() && walk.view().evidence().is_walked(cursor) {
            walk.travel(cursor).map_err(Remark::Blocked)?;
        }
        self.point_at(walk, cursor);
        Ok(())
    }

    fn flag(&mut self, walk: &mut Walk, at: Position) -> Result<(), Remark> {
        if walk.view().evidence().fact(at).is_some() || walk.is_known_ground(at) {
            return Err(Remark::AlreadyKnown);
        }
        self.marking.flag(walk, at);
        self.cursor = Some(at);
        Ok(())
    }

    fn turn_pencil(&mut self, walk: &Walk) -> Result<(), Remark> {
        let at = self.cursor_away_from_walker()?;
        let has_place = self.marking.turn_pencil(walk, at);
        if has_place { Ok(()) } else { Err(Remark::NoPlace) }
    }

    /// Asks for a hint, or for its next stage. Once the hint reveals its safe square, the cursor
    /// moves there, and asking again turns the page.
    fn ask_for_hint(&mut self, walk: &mut Walk) -> Result<(), Remark> {
        if walk.view().is_charted() {
            return Ok(());
        }
        match walk.hint() {
            Some((_, Stage::SafeSquare)) => self.bookmark.turn(),
            _ => self.bookmark = Bookmark::default(),
        }
        let (hint, stage) = walk.ask().ok_or(Remark::NoHint)?;
        if stage == Stage::SafeSquare {
            self.cursor = Some(hint.square);
        }
        Ok(())
    }
}

/// How many squares have been stepped on, fatally or not.
fn squares_seen(view: &View) -> usize {
    let evidence = view.evidence();
    evidence.squares().filter(|&at| evidence.is_walked(at) || evidence.met(at).is_some()).count()
}

/// Whether `action` has any meaning on this kind of island, at this point of the walk.
fn is_possible(action: JungleAction, view: &View) -> bool {
    use JungleAction::*;
    match action {
        Restart | UndoRestart | TakeBack | GiveUp | Abandon | Reveal | TurnPage => true,
        Walk(_) | Swim | Click(_) => view.is_walking(),
        Jump | JumpTo(_) | Step | Flag | RightClick(_) | Pencil | RubOut | Undo | Sweep | Hint => {
            view.is_walking() && view.kind().is_puzzle()
        }
    }
}
