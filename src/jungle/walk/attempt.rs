//! One try at an island: the part of a walk that a restart begins again.

use crate::jungle::model::{Body, Fact, Game, Position, Status};
use crate::jungle::reason::{Asker, Findings, Hint, Inquest, proved_bodies};

#[derive(Debug)]
pub struct Attempt {
    pub game: Game,
    /// The player's flags and safe marks.
    pub marks: Findings,
    /// What earlier hints have shown.
    pub shown: Findings,
    /// The last hint, if nothing new has been seen since.
    pub asked: Option<Asked>,
    /// How the player stood at the last death, if nothing new has been seen or asked since.
    pub death: Option<Asker>,

    // The log does not hold the rest, so `explain` works it out.
    pub hint: Option<Hint>,
    pub inquest: Option<Inquest>,
    /// After a win, the bodies that the numbers prove.
    pub proved_bodies: Option<Vec<Body>>,
}

/// What the log says of a hint.
#[derive(Debug)]
pub struct Asked {
    pub square: Position,
    pub asker: Asker,
    /// Empty until the hint's second stage.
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

    /// How the player stands now.
    pub fn asker(&self) -> Asker {
        let mut shown = self.shown.clone();
        if let Some(asked) = &self.asked {
            shown.extend(&asked.shown);
        }
        Asker { here: self.game.view().position(), shown, flags: self.flags().collect() }
    }

    pub fn flags(&self) -> impl Iterator<Item = Position> {
        self.marks.iter().filter(|&(_, &mark)| mark == Fact::Hazard).map(|(&at, _)| at)
    }

    /// Starts a hint that leads to `square`, in the place of any earlier hint or inquest.
    pub fn begin_hint(&mut self, square: Position) {
        self.close_explanations();
        self.asked = Some(Asked { square, asker: self.asker(), shown: Findings::new() });
    }

    /// Drops the last hint and the last death, and keeps what the hint has shown.
    pub fn close_explanations(&mut self) {
        if let Some(asked) = self.asked.take() {
            self.shown.extend(asked.shown);
        }
        self.death = None;
        self.hint = None;
        self.inquest = None;
    }

    /// Works out the explanations that are missing.
    pub fn explain(&mut self) {
        let view = self.game.view();
        if self.hint.is_none()
            && let Some(asked) = &self.asked
        {
            // Another release may have given the hint, and picked another square.
            let hint = Hint::find(view.evidence(), &asked.asker);
            self.hint = hint.filter(|hint| hint.square == asked.square);
        }
        if self.inquest.is_none()
            && let Some(death) = &self.death
        {
            self.inquest = Some(Inquest::hold(view, death));
        }
        if self.proved_bodies.is_none() && view.status() == &Status::Escaped {
            self.proved_bodies = Some(proved_bodies(view.evidence()));
        }
    }
}
