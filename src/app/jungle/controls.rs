//! What the keys do to a walk, and what they leave on the board besides: a cursor, a pencil, a
//! question, a remark.

use super::pencil::Pencil;
use crate::app::keys::JungleAction;
use crate::jungle::{Body, Direction, Fact, Obstacle, Position, Stage, Trust, View, Walk};

/// What there is to say about the last key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Blocked(Obstacle),
    /// No number has all its hazards flagged and a square left to walk.
    NoFullNumber,
    NoHint,
    /// A key that needs an unknown square was pressed on a known one.
    AlreadyKnown,
    /// No body could lie on the cursor's square.
    NoPlace,
    /// A gamble was survived.
    Lucky,
    /// A sweep trusted the marks, and one was wrong.
    WrongMark,
}

#[derive(Debug, Default)]
pub struct Controls {
    /// Where the cursor is, while it is not with the walker.
    cursor: Option<Position>,
    pencil: Pencil,
    /// A step into the ocean that waits for its answer.
    ocean: Option<Direction>,
    remark: Option<Remark>,
    /// How often the explanation's page has been turned.
    pages_turned: usize,
    /// The last key was about the explanation.
    is_reading: bool,
}

impl Controls {
    pub fn cursor(&self) -> Option<Position> {
        self.cursor
    }

    pub fn pencil(&self) -> &Pencil {
        &self.pencil
    }

    pub fn ocean(&self) -> Option<Direction> {
        self.ocean
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    pub fn pages_turned(&self) -> usize {
        self.pages_turned
    }

    /// Whether the view should turn to the explanation, and away from the player.
    pub fn is_reading(&self) -> bool {
        self.is_reading
    }

    /// Withdraws the question and the remark.
    pub fn cancel(&mut self) {
        self.ocean = None;
        self.remark = None;
    }

    pub fn act(&mut self, walk: &mut Walk, action: JungleAction) {
        let score_before = walk.score();
        let steps_before = walk.view().steps();
        self.is_reading = matches!(action, JungleAction::Hint | JungleAction::TurnPage);
        self.remark = self.carry_out(walk, action).err();
        if walk.view().steps() != steps_before {
            self.cursor = None;
            self.pencil.keep_up_with(walk.view());
        }
        if walk.score().deaths > score_before.deaths {
            let trusted_marks = matches!(action, JungleAction::Clear | JungleAction::Chord);
            self.remark = trusted_marks.then_some(Remark::WrongMark);
            self.pages_turned = 0;
        } else if walk.score().gambles > score_before.gambles {
            self.remark = Some(Remark::Lucky);
        }
    }

    fn carry_out(&mut self, walk: &mut Walk, action: JungleAction) -> Result<(), Remark> {
        // Every action ends the question about the ocean, and only `Swim` says yes to it.
        let into_ocean = self.ocean.take();
        if !is_possible(action, walk.view()) {
            return Ok(());
        }
        match action {
            JungleAction::Restart => {
                walk.restart();
                *self = Self::default();
            }
            JungleAction::UndoRestart => walk.undo_restart(),
            JungleAction::TakeBack => walk.take_back(),
            JungleAction::GiveUp => walk.give_up(),
            JungleAction::TurnPage => self.pages_turned += 1,
            JungleAction::Walk(way) => self.go(walk, way),
            JungleAction::Swim => {
                if let Some(way) = into_ocean {
                    walk.step(way);
                }
            }
            JungleAction::Click(at) => self.click(walk, at)?,
            JungleAction::Step => step_on(walk, self.cursor_away_from_walker()?)?,
            JungleAction::Mark(fact) => self.mark(walk, self.pointed_at(walk), fact)?,
            JungleAction::RightClick(at) => {
                self.mark(walk, at, Fact::Hazard)?;
                self.cursor = Some(at);
            }
            JungleAction::Pencil => self.turn_pencil(walk.view())?,
            JungleAction::RubOut => self.pencil = Pencil::default(),
            JungleAction::Clear => walk.sweep(Trust::Marks).map_err(Remark::Blocked)?,
            JungleAction::Chord => walk.sweep(Trust::Flags).map_err(|_| Remark::NoFullNumber)?,
            JungleAction::Hint => self.ask_for_hint(walk)?,
        }
        Ok(())
    }

    /// The cursor's square, which may be the walker's.
    fn pointed_at(&self, walk: &Walk) -> Position {
        self.cursor.unwrap_or(walk.view().position())
    }

    /// The cursor's square, for a key that has no use on the walker's.
    fn cursor_away_from_walker(&self) -> Result<Position, Remark> {
        self.cursor.ok_or(Remark::AlreadyKnown)
    }

    /// An arrow moves the cursor in a puzzle, and the walker on a classic island.
    fn go(&mut self, walk: &mut Walk, way: Direction) {
        let to = self.pointed_at(walk).step(way);
        if walk.view().kind().is_puzzle() {
            self.move_cursor(walk, to);
        } else if walk.view().is_land(to) {
            walk.step(way);
        } else {
            self.ocean = Some(way);
        }
    }

    /// The walker comes along over known ground, and waits where that ends. A cursor that has
    /// gone on alone calls the walker only to a square that has been walked.
    fn move_cursor(&mut self, walk: &mut Walk, to: Position) {
        if !walk.view().is_land(to) {
            return;
        }
        let is_walked = walk.view().evidence().is_walked(to);
        let is_led_on = self.cursor.is_none() && walk.is_known_ground(to);
        if (is_walked || is_led_on) && walk.travel(to).is_ok() {
            self.cursor = None;
        } else {
            self.cursor = Some(to);
        }
    }

    /// In a puzzle, the first click on an unknown square only points at it.
    fn click(&mut self, walk: &mut Walk, at: Position) -> Result<(), Remark> {
        let is_unknown = walk.view().kind().is_puzzle() && !walk.is_known_ground(at);
        if is_unknown && at != self.pointed_at(walk) {
            self.cursor = Some(at);
            return Ok(());
        }
        step_on(walk, at)
    }

    /// A flag on a pencilled body flags all of it.
    fn mark(&mut self, walk: &mut Walk, at: Position, fact: Fact) -> Result<(), Remark> {
        if fact == Fact::Hazard
            && let Some(body) = self.pencil.take(at)
        {
            flag_whole(walk, body);
            return Ok(());
        }
        let view = walk.view();
        if view.evidence().fact(at).is_some() || view.is_clear(at) {
            return Err(Remark::AlreadyKnown);
        }
        walk.mark(at, fact);
        Ok(())
    }

    fn turn_pencil(&mut self, view: &View) -> Result<(), Remark> {
        let at = self.cursor_away_from_walker()?;
        let has_place = self.pencil.turn(view, at);
        if has_place { Ok(()) } else { Err(Remark::NoPlace) }
    }

    /// Once a hint has told its safe square, asking again turns its page.
    fn ask_for_hint(&mut self, walk: &mut Walk) -> Result<(), Remark> {
        if walk.view().is_charted() {
            return Ok(());
        }
        let is_told = matches!(walk.hint(), Some((_, Stage::SafeSquare)));
        self.pages_turned = if is_told { self.pages_turned + 1 } else { 0 };
        walk.ask().ok_or(Remark::NoHint)?;
        Ok(())
    }
}

/// Whether `action` has any meaning on this kind of island, at this point of the walk.
fn is_possible(action: JungleAction, view: &View) -> bool {
    use JungleAction::*;
    match action {
        Restart | UndoRestart | TakeBack | GiveUp | TurnPage => true,
        Walk(_) | Swim | Click(_) => view.is_walking(),
        Step | Mark(_) | RightClick(_) | Pencil | RubOut | Clear | Chord | Hint => {
            view.is_walking() && view.kind().is_puzzle()
        }
    }
}

fn flag_whole(walk: &mut Walk, body: Body) {
    for at in body.squares() {
        // Marking a flagged square again would take its flag away.
        if walk.marked(at) != Some(Fact::Hazard) {
            walk.mark(at, Fact::Hazard);
        }
    }
}

/// Goes to `at`. If its number is news, what that clears is walked at once, as in Minesweeper.
fn step_on(walk: &mut Walk, at: Position) -> Result<(), Remark> {
    // The boat's square is known to be safe, but its number is not known.
    let is_news = !walk.is_known_ground(at) || at == walk.view().boat();
    walk.travel(at).map_err(Remark::Blocked)?;

    let view = walk.view();
    let may_clear = view.number(at) == Some(0) || is_being_charted(view);
    if is_news && may_clear && view.kind().is_puzzle() && view.is_walking() {
        let has_swept = walk.sweep(Trust::Clear).is_ok();
        // A sweep ends near the boat, which is no help while there is an island to chart. So the
        // player goes back to the square that they were thinking about.
        if has_swept && is_being_charted(walk.view()) {
            walk.travel(at).map_err(Remark::Blocked)?;
        }
    }
    Ok(())
}

fn is_being_charted(view: &View) -> bool {
    view.kind().must_be_charted() && !view.is_charted()
}
