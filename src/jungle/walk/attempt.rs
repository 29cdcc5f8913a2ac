//! One attempt at an island: the part of a walk's state that a restart resets.

use crate::jungle::model::{Body, Fact, Game, Position, Status};
use crate::jungle::reason::{Findings, Hint, Inquest, PlayerState, proved_bodies};

#[derive(Debug)]
pub struct Attempt {
    pub game: Game,
    /// The player's flags and safe marks.
    pub marks: Findings,
    /// What earlier hints have shown.
    pub shown: Findings,
    /// The last hint that the player asked for. Cleared when the player steps on a new square.
    pub asked: Option<Asked>,
    /// The player's state at the last death. Cleared when the player steps on a new square or asks
    /// for a hint.
    pub death: Option<PlayerState>,

    // The fields below are not stored in the log. `explain` computes and caches them.
    pub hint: Option<Hint>,
    pub inquest: Option<Inquest>,
    /// After a win, the bodies that the numbers prove.
    pub proved_bodies: Option<Vec<Body>>,
}

/// The part of a hint that can be rebuilt from the log.
#[derive(Debug)]
pub struct Asked {
    pub square: Position,
    pub asker: PlayerState,
    /// The facts that the hint has revealed. Empty in the hint's first stage, which only says where
    /// to look.
    pub shown: Findings,
}

impl Attempt {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            marks: Findings::new(),
            shown: Findings::new(),
            asked: None,
            death: None,
            hint: None,
            inquest: None,
            proved_bodies: None,
        }
    }

    /// The player's current state, as input for a hint or an inquest.
    pub fn asker(&self) -> PlayerState {
        let mut shown = self.shown.clone();
        if let Some(asked) = &self.asked {
            shown.extend(&asked.shown);
        }
        PlayerState { here: self.game.view().position(), shown, flags: self.flags().collect() }
    }

    pub fn flags(&self) -> impl Iterator<Item = Position> {
        self.marks.iter().filter(|&(_, &mark)| mark == Fact::Hazard).map(|(&at, _)| at)
    }

    /// Starts a hint that leads to `square`. It replaces any earlier hint or inquest.
    pub fn begin_hint(&mut self, square: Position) {
        self.close_explanations();
        self.asked = Some(Asked { square, asker: self.asker(), shown: Findings::new() });
    }

    /// Clears the current hint and inquest. The facts that the hint revealed are kept in `shown`.
    pub fn close_explanations(&mut self) {
        if let Some(asked) = self.asked.take() {
            self.shown.extend(asked.shown);
        }
        self.death = None;
        self.hint = None;
        self.inquest = None;
    }

    /// Computes the hint, the inquest and the proved bodies, where they apply and are not yet
    /// cached.
    pub fn explain(&mut self) {
        let view = self.game.view();
        if self.hint.is_none()
            && let Some(asked) = &self.asked
        {
            // The log may have been saved by another release, whose hint led to a different square.
            // Keep the recomputed hint only if it leads to the logged square.
            let hint = Hint::find(view.evidence(), &asked.asker);
            self.hint = hint.filter(|hint| hint.square == asked.square);
        }
        if self.inquest.is_none()
            && let Some(death) = &self.death
        {
            self.inquest = Some(Inquest::explain(view, death));
        }
        if self.proved_bodies.is_none() && view.status() == &Status::Escaped {
            self.proved_bodies = Some(proved_bodies(view.evidence()));
        }
    }
}
