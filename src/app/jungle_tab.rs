//! The Jungle tab: a game, and what the screen adds to it (flags, hints, questions, an ending).

use std::collections::BTreeSet;
use std::time::Duration;

use super::Origin;
use super::action::JungleAction;
use super::guide::{Advice, Guide};
use super::keys::Context;
use crate::jungle::tracker::{Fact, Inquest};
use crate::jungle::{Direction, Game, Position, Rules, Status, View};

const ENDING: Duration = Duration::from_millis(1000);
/// Bounds the work of one key on a vast, empty island.
const MOST_EXPLORED: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Walking,
    /// A step into the ocean waits for its answer.
    OceanAsked(Direction),
    Pointing(Position),
}

/// Why the last key did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Flag(Position),
    MetHazard(Position),
    NoKnownWay(Position),
    NothingClear,
    NoHint,
}

#[derive(Debug)]
pub struct JungleTab {
    game: Game,
    origin: Origin,
    mode: Mode,
    flags: BTreeSet<Position>,
    guide: Guide,
    obstacle: Option<Obstacle>,
    inquest: Option<Inquest>,
    ending_left: Duration,
    /// A Tracker walk is much thought to lose to one stray key, so it is kept until the next step.
    before_restart: Option<Box<Self>>,
}

impl JungleTab {
    pub(super) fn new(game: Game, origin: Origin) -> Self {
        Self {
            game,
            origin,
            mode: Mode::Walking,
            flags: BTreeSet::new(),
            guide: Guide::default(),
            obstacle: None,
            inquest: None,
            ending_left: Duration::ZERO,
            before_restart: None,
        }
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn is_flagged(&self, at: Position) -> bool {
        self.flags.contains(&at)
    }

    pub fn guide(&self) -> &Guide {
        &self.guide
    }

    pub fn can_undo_restart(&self) -> bool {
        self.before_restart.is_some()
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        self.obstacle
    }

    pub fn inquest(&self) -> Option<&Inquest> {
        self.inquest.as_ref()
    }

    /// How much of the ending has been shown, from 0 to 1.
    pub fn ending(&self) -> f32 {
        1.0 - self.ending_left.div_duration_f32(ENDING)
    }

    pub(super) fn is_animating(&self) -> bool {
        !self.ending_left.is_zero()
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.ending_left = self.ending_left.saturating_sub(elapsed);
    }

    /// The steps that a new island would throw away.
    pub(super) fn steps_at_stake(&self) -> usize {
        if matches!(self.view().status(), Status::Walking | Status::Fallen) { self.view().steps() } else { 0 }
    }

    pub(super) fn contexts(&self) -> &'static [Context] {
        use Context::{Fallen, Jungle, OceanAsked, Pointer, Restarted, Tracker, Walking};
        match (self.view().status(), self.mode, self.view().rules()) {
            (Status::Fallen, ..) => &[Fallen, Jungle],
            (Status::Escaped | Status::Dead(_), ..) => &[Jungle],
            (_, Mode::Pointing(_), _) => &[Pointer, Jungle],
            (_, Mode::OceanAsked(_), Rules::Classic) => &[OceanAsked, Walking, Jungle],
            (_, Mode::OceanAsked(_), Rules::Tracker) => &[OceanAsked, Walking, Tracker, Jungle],
            (_, Mode::Walking, Rules::Classic) => &[Walking, Jungle],
            (_, Mode::Walking, Rules::Tracker) if self.can_undo_restart() => &[Restarted, Walking, Tracker, Jungle],
            (_, Mode::Walking, Rules::Tracker) => &[Walking, Tracker, Jungle],
        }
    }

    /// Withdraws the question or the pointer or, with neither, the hint.
    pub(super) fn cancel(&mut self) {
        self.obstacle = None;
        if std::mem::replace(&mut self.mode, Mode::Walking) == Mode::Walking {
            self.guide.dismiss();
        }
    }

    pub(super) fn act(&mut self, action: JungleAction) {
        let mode = std::mem::replace(&mut self.mode, Mode::Walking);
        self.obstacle = self.attempt(action, mode).err();
    }

    fn attempt(&mut self, action: JungleAction, mode: Mode) -> Result<(), Obstacle> {
        let here = self.view().position();
        match (action, mode) {
            (JungleAction::Restart, _) => self.restart(),
            (JungleAction::UndoRestart, _) => {
                if let Some(before) = self.before_restart.take() {
                    *self = *before;
                }
            }
            (JungleAction::TakeBack, _) => {
                self.game.take_back();
                self.inquest = None;
            }
            (JungleAction::GiveUp, _) => {
                self.game.give_up();
                self.ending_left = ENDING;
            }
            _ if !self.view().is_walking() => {}
            (JungleAction::Walk(way), _) if !self.view().is_land(here.step(way)) => self.mode = Mode::OceanAsked(way),
            (JungleAction::Walk(way), _) => self.travel(here.step(way))?,
            (JungleAction::Swim, Mode::OceanAsked(way)) => self.step(way),
            (JungleAction::Travel(to), _) | (JungleAction::TravelToPointed, Mode::Pointing(to)) => self.travel(to)?,
            (JungleAction::Explore, _) => self.explore()?,
            (JungleAction::Hint, _) => _ = self.guide.ask(self.game.view()).ok_or(Obstacle::NoHint)?,
            (JungleAction::Point, _) => self.mode = Mode::Pointing(here),
            (JungleAction::MovePointer(way), Mode::Pointing(at)) => {
                self.mode = Mode::Pointing(if self.view().is_land(at.step(way)) { at.step(way) } else { at });
            }
            (JungleAction::Flag(at), _) | (JungleAction::FlagPointed, Mode::Pointing(at)) => self.toggle_flag(at),
            (JungleAction::FlagBeside(way), _) => self.toggle_flag(here.step(way)),
            _ => {}
        }
        Ok(())
    }

    fn restart(&mut self) {
        let mut before = std::mem::replace(self, Self::new(self.game.again(), self.origin.clone()));
        let is_worth_keeping = before.view().rules() == Rules::Tracker && before.steps_at_stake() > 0;
        self.before_restart = if is_worth_keeping { Some(Box::new(before)) } else { before.before_restart.take() };
    }

    fn step(&mut self, direction: Direction) {
        self.before_restart = None;
        let learns = !self.view().is_visited(self.view().position().step(direction));
        self.game.step(direction);
        if learns {
            self.guide.dismiss();
        }
        match self.view().status() {
            Status::Walking => {}
            Status::Fallen => self.inquest = Inquest::hold(self.view()),
            Status::Escaped | Status::Dead(_) => self.ending_left = ENDING,
        }
    }

    fn travel(&mut self, to: Position) -> Result<(), Obstacle> {
        if self.is_flagged(to) {
            return Err(Obstacle::Flag(to));
        }
        if self.view().met().any(|(_, at)| at == to) {
            return Err(Obstacle::MetHazard(to));
        }
        let route = self.view().route(to, |at| self.is_flagged(at)).ok_or(Obstacle::NoKnownWay(to))?;
        route.into_iter().for_each(|direction| self.step(direction));
        Ok(())
    }

    /// Goes to the hinted square, or else on over new ground for as long as it takes no thought.
    fn explore(&mut self) -> Result<(), Obstacle> {
        if let Some(Advice::SafeSquare(hint)) = self.guide.advice() {
            return self.travel(hint.square);
        }
        self.travel(self.nearest_free_square().ok_or(Obstacle::NothingClear)?)?;
        for _ in 1..MOST_EXPLORED {
            let Some(next) = self.nearest_free_square().filter(|_| self.view().is_walking()) else { break };
            self.travel(next)?;
        }
        Ok(())
    }

    fn nearest_free_square(&self) -> Option<Position> {
        let view = self.view();
        let is_next = |at: Position| !view.is_visited(at) && at.sides().into_iter().any(|side| view.is_visited(side));
        let is_free =
            |at: Position| at == view.boat() || view.is_clear(at) || self.guide.proved(at) == Some(Fact::Safe);
        let squares =
            Position::START.block(view.radius()).filter(|&at| is_next(at) && is_free(at) && !self.is_flagged(at));
        squares.min_by_key(|&at| (at != view.boat(), at.distance(view.position()), at.distance(view.boat())))
    }

    fn toggle_flag(&mut self, at: Position) {
        let view = self.view();
        let is_unknown =
            view.rules() == Rules::Tracker && view.is_land(at) && !view.is_visited(at) && at != view.boat();
        if !self.flags.remove(&at) && is_unknown {
            self.flags.insert(at);
        }
    }
}
