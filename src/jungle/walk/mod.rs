//! A walk is its log: an island, and the list of what the player did, which only grows.
//!
//! The screen and the `walk` command both drive this, and a save is its log. Everything else here is
//! kept up as the log grows, so no entry costs more than the first.

mod log;
mod reading;
mod score;
mod travel;

use std::mem;

pub use self::log::{Entry, Footing};
pub use self::reading::Tally;
pub use self::score::{Past, Score, ScoredStep};
pub use self::travel::{Obstacle, Trust};
use super::model::{
    Body, Direction, Evidence, Fact, Game, Island, Outcome, Position, Status, View,
};
use super::reason::{Asker, Findings, Hint, Inquest, proved_bodies};

#[derive(Debug)]
pub struct Walk {
    log: Vec<Entry>,
    attempt: Attempt,
    /// An attempt is much thought to lose to one stray key, so it is kept until the next step.
    before_restart: Option<Attempt>,
    /// What all the attempts have shown, which is what a gamble is judged by.
    memory: Evidence,
    /// The memory from which the last proved step was taken. All that it proves is that one thought.
    last_proof: Option<Evidence>,
    score: Score,
    scored_steps: Vec<ScoredStep>,
}

/// The part of a walk that a restart begins again.
#[derive(Debug)]
struct Attempt {
    game: Game,
    /// The player's flags and safe marks.
    marks: Findings,
    /// What earlier hints have shown.
    shown: Findings,
    /// The hint and the death that are still news, because nothing has been seen since.
    asked: Option<Asked>,
    death: Option<Asker>,
    /// Their explanations, which are worked out and not logged.
    hint: Option<Hint>,
    inquest: Option<Inquest>,
    /// After a win, the bodies that the numbers prove.
    proved_bodies: Option<Vec<Body>>,
}

#[derive(Debug)]
struct Asked {
    square: Position,
    asker: Asker,
    /// Empty until the hint's second stage.
    shown: Findings,
}

/// How much of a hint has been given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    WhereToLook,
    SafeSquare,
}

/// An entry that cannot follow the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

impl Attempt {
    fn new(game: Game) -> Self {
        let (marks, shown) = Default::default();
        Self {
            game,
            marks,
            shown,
            asked: None,
            death: None,
            hint: None,
            inquest: None,
            proved_bodies: None,
        }
    }

    fn asker(&self) -> Asker {
        let flags = self
            .marks
            .iter()
            .filter(|&(_, &mark)| mark == Fact::Hazard)
            .map(|(&at, _)| at)
            .collect();
        let mut shown = self.shown.clone();
        shown.extend(self.asked.iter().flat_map(|asked| asked.shown.clone()));
        Asker { here: self.game.view().position(), shown, flags }
    }

    fn move_on(&mut self) {
        self.shown.extend(self.asked.take().into_iter().flat_map(|asked| asked.shown));
        (self.death, self.hint, self.inquest) = (None, None, None);
    }
}

impl Walk {
    pub fn new(island: Island, past: Past) -> Self {
        Self::of(Game::new(island), past)
    }

    fn of(game: Game, past: Past) -> Self {
        let memory = game.view().evidence().clone();
        let (attempt, score) = (Attempt::new(game), Score::after(past));
        Self {
            log: Vec::new(),
            attempt,
            before_restart: None,
            memory,
            last_proof: None,
            score,
            scored_steps: Vec::new(),
        }
    }

    /// This walk before its first entry.
    pub fn rewound(&self) -> Self {
        Self::of(self.attempt.game.again(), self.score.past)
    }

    /// The next walk on this island, once this one is finished.
    pub fn afresh(&self) -> Self {
        let is_revealed =
            self.view().kind().is_puzzle() && matches!(self.view().status(), Status::Dead(_));
        Self::of(
            self.attempt.game.again(),
            self.score.past.max(if is_revealed { Past::Revealed } else { Past::Finished }),
        )
    }

    /// The island's hazards have been shown, in another walk than this.
    pub fn note_revealed(&mut self) {
        self.score.past = Past::Revealed;
    }

    /// Goes on with entries that were logged before.
    pub fn replay(&mut self, entries: impl IntoIterator<Item = Entry>) -> Result<(), Impossible> {
        entries.into_iter().try_for_each(|entry| self.record(entry))?;
        self.explain();
        Ok(())
    }

    pub fn view(&self) -> &View {
        self.attempt.game.view()
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn score(&self) -> Score {
        self.score
    }

    /// The steps that took thought, over all attempts.
    pub fn scored_steps(&self) -> &[ScoredStep] {
        &self.scored_steps
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.view().status(), Status::Escaped | Status::Dead(_))
    }

    pub fn can_undo_restart(&self) -> bool {
        self.before_restart.is_some()
    }

    pub fn hint(&self) -> Option<(&Hint, Stage)> {
        let stage = if self.attempt.asked.as_ref()?.shown.is_empty() {
            Stage::WhereToLook
        } else {
            Stage::SafeSquare
        };
        Some((self.attempt.hint.as_ref()?, stage))
    }

    /// About the last death, until something new is seen or a hint is asked for.
    pub fn inquest(&self) -> Option<&Inquest> {
        self.attempt.inquest.as_ref()
    }

    pub fn proved_bodies(&self) -> &[Body] {
        self.attempt.proved_bodies.as_deref().unwrap_or_default()
    }

    /// Takes one step and says what happened, or does nothing once the walk has ended.
    pub fn step(&mut self, direction: Direction) -> Option<Outcome> {
        let to = self.view().position().step(direction);
        let is_same_thought =
            || self.last_proof.as_ref().is_some_and(|memory| !memory.may_hide_hazard(to));
        match self.footing(to) {
            Footing::Proved if is_same_thought() => self.step_on(direction, Footing::Plain),
            footing => self.step_on(direction, footing),
        }
    }

    fn step_on(&mut self, direction: Direction, footing: Footing) -> Option<Outcome> {
        self.record(Entry::Step(direction, footing)).ok()?;
        self.explain();
        self.view().moves().last().map(|last| last.outcome)
    }

    fn footing(&self, to: Position) -> Footing {
        let is_asked = self.attempt.asked.as_ref().is_some_and(|asked| asked.square == to);
        match self.memory.fact(to) {
            _ if !self.view().kind().is_puzzle() => Footing::Plain,
            _ if is_asked => Footing::Hinted,
            Some(Fact::Safe) => Footing::Plain,
            _ if self.memory.is_plainly_safe(to) || self.shown(to) == Some(Fact::Safe) => {
                Footing::Plain
            }
            _ if self.memory.may_hide_hazard(to) => Footing::Gamble,
            _ => Footing::Proved,
        }
    }

    /// Gives the next stage of a hint. `None` if the numbers prove nothing new.
    pub fn ask(&mut self) -> Option<(&Hint, Stage)> {
        match self.hint() {
            Some((_, Stage::SafeSquare)) => {}
            Some((hint, Stage::WhereToLook)) => {
                let facts = hint.facts();
                self.replay(facts.into_iter().map(|(at, fact)| Entry::Shown(at, fact))).ok()?;
            }
            None => {
                let hint = self.find_hint(&self.attempt.asker())?;
                self.record(Entry::Hint(hint.square)).ok()?;
                self.attempt.hint = Some(hint);
            }
        }
        self.hint()
    }

    /// Sets a flag or a safe mark, or clears the same one.
    pub fn mark(&mut self, at: Position, fact: Fact) {
        self.attempt(Entry::Mark(at, (self.marked(at) != Some(fact)).then_some(fact)));
    }

    pub fn take_back(&mut self) {
        self.attempt(Entry::TakeBack);
    }

    pub fn give_up(&mut self) {
        self.attempt(Entry::GiveUp);
    }

    pub fn restart(&mut self) {
        self.attempt(Entry::Restart);
    }

    pub fn undo_restart(&mut self) {
        self.attempt(Entry::UndoRestart);
    }

    /// What cannot be done now is not done.
    fn attempt(&mut self, entry: Entry) {
        let _: Result<(), Impossible> = self.replay([entry]);
    }

    fn find_hint(&self, asker: &Asker) -> Option<Hint> {
        Hint::find(self.view().evidence(), asker)
    }

    /// Works out the explanations that are missing.
    fn explain(&mut self) {
        if let (Some(asked), None) = (&self.attempt.asked, &self.attempt.hint) {
            // Another release may have given the hint, and picked another square.
            let square = asked.square;
            self.attempt.hint = self.find_hint(&asked.asker).filter(|hint| hint.square == square);
        }
        if let (Some(death), None) = (&self.attempt.death, &self.attempt.inquest) {
            self.attempt.inquest = Some(Inquest::hold(self.view(), death));
        }
        if self.view().status() == &Status::Escaped && self.attempt.proved_bodies.is_none() {
            self.attempt.proved_bodies = Some(proved_bodies(self.view().evidence()));
        }
    }

    /// The one way in which a walk changes. What an entry does here must never change.
    fn record(&mut self, entry: Entry) -> Result<(), Impossible> {
        let Attempt { game, marks, asked, .. } = &mut self.attempt;
        let view = game.view();
        let (is_fallen, can_reason) =
            (view.status() == &Status::Fallen, view.is_walking() && view.kind().is_puzzle());
        match entry {
            Entry::Step(direction, footing) if view.is_walking() => {
                self.record_step(direction, footing)
            }
            Entry::TakeBack if is_fallen => game.take_back(),
            Entry::GiveUp if is_fallen => game.give_up(),
            Entry::Mark(at, mark) if can_reason && view.evidence().fact(at).is_none() => {
                marks.remove(&at);
                marks.extend(mark.map(|fact| (at, fact)));
            }
            Entry::Hint(square) if can_reason && game.bears_out(square, Fact::Safe) => {
                self.attempt.move_on();
                self.attempt.asked =
                    Some(Asked { square, asker: self.attempt.asker(), shown: Findings::new() });
                self.score.hints += 1;
            }
            Entry::Shown(at, fact) if game.bears_out(at, fact) => {
                _ = asked.as_mut().ok_or(Impossible)?.shown.insert(at, fact)
            }
            Entry::Restart if view.steps() > 0 && (view.is_walking() || is_fallen) => {
                let (takes_back, again) = (view.kind().is_puzzle(), Attempt::new(game.again()));
                self.before_restart =
                    Some(mem::replace(&mut self.attempt, again)).filter(|_| takes_back);
            }
            Entry::UndoRestart => self.attempt = self.before_restart.take().ok_or(Impossible)?,
            _ => return Err(Impossible),
        }
        self.log.push(entry);
        Ok(())
    }

    fn record_step(&mut self, direction: Direction, footing: Footing) {
        let to = self.view().position().step(direction);
        if !self.view().evidence().is_walked(to) {
            self.attempt.move_on();
        }
        if footing == Footing::Proved {
            self.last_proof = Some(self.memory.clone());
        }
        self.before_restart = None;
        self.attempt.marks.remove(&to);
        let is_fatal = matches!(
            self.attempt.game.step(direction),
            Some(Outcome::Ocean | Outcome::Consumed(_))
        );
        self.attempt.game.remember_in(&mut self.memory);
        if self.view().status() == &Status::Fallen {
            self.attempt.death = Some(self.attempt.asker());
        }
        self.score.gambles += usize::from(footing == Footing::Gamble);
        self.score.deaths += usize::from(is_fatal);
        self.scored_steps.extend((is_fatal || footing != Footing::Plain).then_some(ScoredStep {
            to,
            footing,
            is_fatal,
        }));
    }
}
