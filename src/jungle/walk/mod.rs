//! A walk: an island, and an append-only log of what the player did.
//!
//! The screen and the `walk` command both drive a [`Walk`], and a save stores its log. All other
//! state is derived from the log and updated incrementally, so a new entry is no slower when the
//! log is long.

mod attempt;
mod log;
mod reading;
mod score;
mod travel;

use std::mem;

use self::attempt::Attempt;
pub use self::log::{Footing, LogEntry};
pub use self::reading::{Conflict, Tally};
pub use self::score::{Past, Score, ScoredStep};
pub use self::travel::{Obstacle, Trust};
use super::model::{
    Body, Direction, Evidence, Fact, Game, Island, Outcome, Position, Status, View,
};
use super::reason::{Gamble, Hint, Inquest};

#[derive(Debug)]
pub struct Walk {
    log: Vec<LogEntry>,
    attempt: Attempt,
    /// The attempt that the last restart replaced. It is kept until the next step, so that an
    /// accidental restart can be undone.
    before_restart: Option<Attempt>,
    /// The evidence from all attempts combined. Gambles are judged against this.
    memory: Evidence,
    /// A snapshot of `memory` from just before the last step that was scored as proved. If the
    /// snapshot also proves a later step safe, the two count as one thought, and the later step is
    /// not scored.
    last_proof: Option<Evidence>,
    /// The square of the last gamble, and a snapshot of `memory` from just before that step.
    last_gamble: Option<(Position, Evidence)>,
    score: Score,
    scored_steps: Vec<ScoredStep>,
}

/// How much of a hint has been given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    WhereToLook,
    SafeSquare,
}

/// The error for a log entry that is invalid after the entries before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

impl Walk {
    pub fn new(island: Island, past: Past) -> Self {
        Self::of(Game::new(island), past)
    }

    fn of(game: Game, past: Past) -> Self {
        let memory = game.view().evidence().clone();
        Self {
            log: Vec::new(),
            attempt: Attempt::new(game),
            before_restart: None,
            memory,
            last_proof: None,
            last_gamble: None,
            score: Score::after(past),
            scored_steps: Vec::new(),
        }
    }

    /// A new walk on the same island, with an empty log. It keeps only `Past`, which says whether
    /// the player has finished this island before.
    pub fn rewound(&self) -> Self {
        Self::of(self.attempt.game.again(), self.score.past)
    }

    /// Records that another walk has revealed this island, so this walk cannot be clean.
    pub fn note_revealed(&mut self) {
        self.score.past = Past::Revealed;
    }

    /// Applies `entries` in order and appends them to the log. Stops at the first invalid entry.
    pub fn replay(
        &mut self,
        entries: impl IntoIterator<Item = LogEntry>,
    ) -> Result<(), Impossible> {
        for entry in entries {
            self.record(entry)?;
        }
        self.attempt.explain();
        Ok(())
    }

    pub fn view(&self) -> &View {
        self.attempt.game.view()
    }

    pub fn log(&self) -> &[LogEntry] {
        &self.log
    }

    pub fn score(&self) -> Score {
        self.score
    }

    /// The steps that were proved, hinted, a gamble or fatal, over all attempts.
    pub fn scored_steps(&self) -> &[ScoredStep] {
        &self.scored_steps
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.view().status(), Status::Escaped | Status::Dead(_))
    }

    /// Whether the island can be won at all. This is the only fact about the hidden hazards that
    /// the player is told without asking. Each call runs a path search.
    pub fn can_be_won(&self) -> bool {
        self.attempt.game.can_be_won()
    }

    pub fn can_undo_restart(&self) -> bool {
        self.before_restart.is_some()
    }

    pub fn hint(&self) -> Option<(&Hint, Stage)> {
        let asked = self.attempt.asked.as_ref()?;
        let hint = self.attempt.hint.as_ref()?;
        let stage = if asked.shown.is_empty() { Stage::WhereToLook } else { Stage::SafeSquare };
        Some((hint, stage))
    }

    /// The explanation of the last death. It lasts until the player steps on a new square or asks
    /// for a hint.
    pub fn inquest(&self) -> Option<&Inquest> {
        self.attempt.inquest.as_ref()
    }

    /// The last gamble, with an example of how a hazard could have been on that square. Each call
    /// searches for the example afresh.
    pub fn last_gamble(&self) -> Option<Gamble> {
        let (square, before) = self.last_gamble.clone()?;
        Some(Gamble::on(square, before))
    }

    pub fn proved_bodies(&self) -> &[Body] {
        self.attempt.proved_bodies.as_deref().unwrap_or_default()
    }

    /// Takes one step and says what happened, or does nothing once the walk has ended.
    pub fn step(&mut self, direction: Direction) -> Option<Outcome> {
        let to = self.view().position().step(direction);
        let footing = match self.footing(to) {
            Footing::Proved if self.follows_from_last_thought(to) => Footing::Plain,
            footing => footing,
        };
        self.step_on(direction, footing)
    }

    fn follows_from_last_thought(&self, to: Position) -> bool {
        self.last_proof.as_ref().is_some_and(|memory| !memory.may_hide_hazard(to))
    }

    fn step_on(&mut self, direction: Direction, footing: Footing) -> Option<Outcome> {
        self.replay([LogEntry::Step(direction, footing)]).ok()?;
        self.view().moves().last().map(|last| last.outcome)
    }

    fn footing(&self, to: Position) -> Footing {
        if !self.view().kind().is_puzzle() {
            return Footing::Plain;
        }
        if self.attempt.asked.as_ref().is_some_and(|asked| asked.square == to) {
            Footing::Hinted
        } else if self.takes_no_thought(to) {
            Footing::Plain
        } else if self.memory.may_hide_hazard(to) {
            Footing::Gamble
        } else {
            Footing::Proved
        }
    }

    fn takes_no_thought(&self, to: Position) -> bool {
        self.memory.fact(to) == Some(Fact::Safe)
            || self.memory.is_plainly_safe(to)
            || self.shown(to) == Some(Fact::Safe)
    }

    /// Gives the next stage of a hint. `None` if the numbers prove nothing new.
    pub fn ask(&mut self) -> Option<(&Hint, Stage)> {
        match self.hint() {
            Some((_, Stage::SafeSquare)) => {}
            Some((hint, Stage::WhereToLook)) => {
                let facts = hint.facts();
                self.replay(facts.into_iter().map(|(at, fact)| LogEntry::Shown(at, fact))).ok()?;
            }
            None => {
                let hint = Hint::find(self.view().evidence(), &self.attempt.asker())?;
                self.record(LogEntry::Hint(hint.square)).ok()?;
                self.attempt.hint = Some(hint);
            }
        }
        self.hint()
    }

    /// Sets a flag or a safe mark on `at`. `None` removes the mark.
    pub fn mark(&mut self, at: Position, mark: Option<Fact>) {
        if self.marked(at) != mark {
            self.record_if_possible(LogEntry::Mark(at, mark));
        }
    }

    pub fn take_back(&mut self) {
        self.record_if_possible(LogEntry::TakeBack);
    }

    pub fn give_up(&mut self) {
        self.record_if_possible(LogEntry::GiveUp);
    }

    pub fn abandon(&mut self) {
        self.record_if_possible(LogEntry::Abandon);
    }

    pub fn restart(&mut self) {
        self.record_if_possible(LogEntry::Restart);
    }

    pub fn undo_restart(&mut self) {
        self.record_if_possible(LogEntry::UndoRestart);
    }

    /// Records `entry`, or ignores it if it is invalid here, such as a take-back when the player is
    /// alive. An invalid entry in a save means corruption, but from the player it is only a key
    /// pressed at the wrong time.
    fn record_if_possible(&mut self, entry: LogEntry) {
        let _: Result<(), Impossible> = self.replay([entry]);
    }

    /// Whether `entry` can follow the log as it stands.
    fn allows(&self, entry: LogEntry) -> bool {
        let game = &self.attempt.game;
        let view = game.view();
        let is_fallen = view.status() == &Status::Fallen;
        let can_reason = view.is_walking() && view.kind().is_puzzle();
        match entry {
            LogEntry::Step(..) => view.is_walking(),
            LogEntry::TakeBack | LogEntry::GiveUp => is_fallen,
            LogEntry::Abandon => can_reason,
            LogEntry::Restart => view.steps() > 0 && !self.is_finished(),
            LogEntry::UndoRestart => self.can_undo_restart(),
            LogEntry::Mark(at, _) => can_reason && view.evidence().fact(at).is_none(),
            LogEntry::Hint(square) => can_reason && game.confirms(square, Fact::Safe),
            LogEntry::Shown(at, fact) => self.attempt.asked.is_some() && game.confirms(at, fact),
        }
    }

    /// Applies one entry and appends it to the log. Every player action goes through here. Saves
    /// are replayed through it too, so the effect of an entry must never change.
    fn record(&mut self, entry: LogEntry) -> Result<(), Impossible> {
        if !self.allows(entry) {
            return Err(Impossible);
        }
        match entry {
            LogEntry::Step(direction, footing) => self.record_step(direction, footing),
            LogEntry::TakeBack => self.attempt.game.take_back(),
            LogEntry::GiveUp => self.attempt.game.give_up(),
            LogEntry::Abandon => {
                self.before_restart = None;
                self.attempt.close_explanations();
                self.attempt.game.abandon();
            }
            LogEntry::Restart => self.record_restart(),
            LogEntry::UndoRestart => self.attempt = self.before_restart.take().ok_or(Impossible)?,
            LogEntry::Mark(at, Some(fact)) => {
                self.attempt.marks.insert(at, fact);
            }
            LogEntry::Mark(at, None) => {
                self.attempt.marks.remove(&at);
            }
            LogEntry::Hint(square) => {
                self.attempt.begin_hint(square);
                self.score.hints += 1;
            }
            LogEntry::Shown(at, fact) => {
                let asked = self.attempt.asked.as_mut().ok_or(Impossible)?;
                asked.shown.insert(at, fact);
            }
        }
        self.log.push(entry);
        Ok(())
    }

    fn record_restart(&mut self) {
        let fresh = Attempt::new(self.attempt.game.again());
        let replaced = mem::replace(&mut self.attempt, fresh);
        // A classic walk has no reasoning to lose, so its restart needs no undo.
        if self.view().kind().is_puzzle() {
            self.before_restart = Some(replaced);
        }
    }

    fn record_step(&mut self, direction: Direction, footing: Footing) {
        let to = self.view().position().step(direction);
        if !self.view().evidence().is_walked(to) {
            self.attempt.close_explanations();
        }
        if footing == Footing::Proved {
            self.last_proof = Some(self.memory.clone());
        }
        if footing == Footing::Gamble {
            self.last_gamble = Some((to, self.memory.clone()));
        }
        self.before_restart = None;
        self.attempt.marks.remove(&to);

        let outcome = self.attempt.game.step(direction);
        self.attempt.game.remember_in(&mut self.memory);
        if self.view().status() == &Status::Fallen {
            self.attempt.death = Some(self.attempt.asker());
        }

        let is_fatal = matches!(outcome, Some(Outcome::Ocean | Outcome::Consumed(_)));
        if footing == Footing::Gamble {
            self.score.gambles += 1;
        }
        if is_fatal {
            self.score.deaths += 1;
        }
        if is_fatal || footing != Footing::Plain {
            self.scored_steps.push(ScoredStep { to, footing, is_fatal });
        }
    }
}
