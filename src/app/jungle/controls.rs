//! What the keys do to a walk, and what they leave on the board besides: a cursor, a pencil, a question, a remark.

use super::pencil::Pencil;
use crate::app::keys::JungleAction;
use crate::jungle::{Direction, Fact, Obstacle, Position, Stage, Trust, Walk};

/// What there is to say about the last key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Blocked(Obstacle),
    NoFullNumber,
    NoHint,
    /// A key that needs an unknown square was pressed on a known one.
    AlreadyKnown,
    NoPlace,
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
    /// How often the explanation's page was turned, and whether the last key was about it.
    pages_turned: usize,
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

    /// Withdraws the question.
    pub fn cancel(&mut self) {
        (self.ocean, self.remark) = (None, None);
    }

    pub fn act(&mut self, walk: &mut Walk, action: JungleAction) {
        let (before, steps) = (walk.score(), walk.view().steps());
        self.is_reading = matches!(action, JungleAction::Hint | JungleAction::TurnPage);
        self.remark = self.attempt(walk, action).err();
        if walk.view().steps() != steps {
            self.cursor = None;
            self.pencil.keep_up_with(walk.view());
        }
        if walk.score().deaths > before.deaths {
            self.pages_turned = 0;
            self.remark = matches!(action, JungleAction::Clear | JungleAction::Chord)
                .then_some(Remark::WrongMark);
        } else if walk.score().gambles > before.gambles {
            self.remark = Some(Remark::Lucky);
        }
    }

    fn attempt(&mut self, walk: &mut Walk, action: JungleAction) -> Result<(), Remark> {
        let (ocean, cursor) = (self.ocean.take(), self.cursor.unwrap_or(walk.view().position()));
        let has_numbers = walk.view().kind().is_puzzle();
        match action {
            JungleAction::Restart => {
                walk.restart();
                *self = Self::default();
            }
            JungleAction::UndoRestart => walk.undo_restart(),
            JungleAction::TakeBack => walk.take_back(),
            JungleAction::GiveUp => walk.give_up(),
            JungleAction::TurnPage => self.pages_turned += 1,
            _ if !walk.view().is_walking() => {}
            JungleAction::Walk(way) if has_numbers => self.move_cursor(walk, cursor.step(way)),
            JungleAction::Walk(way) if walk.view().is_land(cursor.step(way)) => _ = walk.step(way),
            JungleAction::Walk(way) => self.ocean = Some(way),
            JungleAction::Swim => _ = ocean.map(|way| walk.step(way)),
            // The first click on an unknown square only points at it.
            JungleAction::Click(at) if has_numbers && at != cursor && !walk.is_known_ground(at) => {
                self.cursor = Some(at)
            }
            JungleAction::Click(at) => step_on(walk, at)?,
            _ if !has_numbers => {}
            JungleAction::Step => step_on(walk, self.cursor.ok_or(Remark::AlreadyKnown)?)?,
            JungleAction::Mark(fact) => self.mark(walk, cursor, fact)?,
            JungleAction::RightClick(at) => {
                self.mark(walk, at, Fact::Hazard)?;
                self.cursor = Some(at);
            }
            JungleAction::Pencil if self.cursor.is_none() => return Err(Remark::AlreadyKnown),
            JungleAction::Pencil => {
                self.pencil.turn(walk.view(), cursor).then_some(()).ok_or(Remark::NoPlace)?
            }
            JungleAction::RubOut => self.pencil = Pencil::default(),
            JungleAction::Clear => walk.sweep(Trust::Marks).map_err(Remark::Blocked)?,
            JungleAction::Chord => walk.sweep(Trust::Flags).map_err(|_| Remark::NoFullNumber)?,
            JungleAction::Hint if walk.view().is_charted() => {}
            JungleAction::Hint => {
                let is_told = matches!(walk.hint(), Some((_, Stage::SafeSquare)));
                self.pages_turned = if is_told { self.pages_turned + 1 } else { 0 };
                walk.ask().ok_or(Remark::NoHint)?;
            }
        }
        Ok(())
    }

    /// The walker comes along over known ground, and waits where that ends.
    fn move_cursor(&mut self, walk: &mut Walk, to: Position) {
        if walk.view().is_land(to) {
            let comes_along = walk.view().evidence().is_walked(to)
                || self.cursor.is_none() && walk.is_known_ground(to);
            self.cursor = Some(to).filter(|_| !comes_along || walk.travel(to).is_err());
        }
    }

    fn mark(&mut self, walk: &mut Walk, at: Position, fact: Fact) -> Result<(), Remark> {
        let is_open = |walk: &Walk, at| {
            walk.view().evidence().fact(at).is_none() && !walk.view().is_clear(at)
        };
        match (fact == Fact::Hazard).then(|| self.pencil.take(at)).flatten() {
            Some(body) => {
                let unflagged: Vec<_> =
                    body.squares().filter(|&at| walk.marked(at) != Some(fact)).collect();
                unflagged.into_iter().for_each(|at| walk.mark(at, fact));
            }
            None if is_open(walk, at) => walk.mark(at, fact),
            None => return Err(Remark::AlreadyKnown),
        }
        Ok(())
    }
}

/// What a step into the unknown clears is walked at once, as Minesweeper opens it.
fn step_on(walk: &mut Walk, at: Position) -> Result<(), Remark> {
    let is_unknown =
        walk.view().kind().is_puzzle() && (!walk.is_known_ground(at) || at == walk.view().boat());
    walk.travel(at).map_err(Remark::Blocked)?;
    let view = walk.view();
    let may_clear =
        view.number(at) == Some(0) || view.kind().must_be_charted() && !view.is_charted();
    if is_unknown && view.is_walking() && may_clear {
        let has_swept = walk.sweep(Trust::Clear).is_ok();
        // No way is forward on an expedition, so the player is left where they were thinking.
        if has_swept && walk.view().kind().must_be_charted() && !walk.view().is_charted() {
            walk.travel(at).map_err(Remark::Blocked)?;
        }
    }
    Ok(())
}
