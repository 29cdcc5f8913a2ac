//! The player's flags, safe marks and pencil, and the way back from each change to them.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::pencil::Pencil;
use crate::jungle::{Body, Fact, Position, View, Walk};

#[derive(Debug, Default)]
pub struct Marking {
    pencil: Pencil,
    /// The latest is last.
    undos: Vec<Undo>,
    turning: Option<Turning>,
}

/// How things were before one change.
#[derive(Debug)]
struct Undo {
    /// Where the change was made.
    at: Position,
    marks: Vec<(Position, Option<Fact>)>,
    pencil: Pencil,
}

/// What further presses of the flag key would do, while they follow one another on one square.
#[derive(Debug)]
struct Turning {
    at: Position,
    rest: VecDeque<Flagging>,
}

#[derive(Debug)]
enum Flagging {
    On(Vec<Position>),
    Off(Vec<Position>),
}

impl Marking {
    pub fn pencil(&self) -> &Pencil {
        &self.pencil
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    /// Whether another press of the flag key would flag a body.
    pub fn has_body_to_offer(&self) -> bool {
        let next = self.turning.as_ref().and_then(|turning| turning.rest.front());
        matches!(next, Some(Flagging::On(_)))
    }

    pub fn stop_turning(&mut self) {
        self.turning = None;
    }

    /// Flags `at`, or the whole of a pencilled body there. Each further press flags the next body
    /// that fits there instead, and the last takes the flag off.
    pub fn flag(&mut self, walk: &mut Walk, at: Position) {
        if let Some(body) = self.pencil.body(at) {
            self.mark(walk, at, body.squares().collect(), Some(Fact::Hazard));
            self.pencil.take(at);
            return;
        }
        let mut rest = match self.turning.take() {
            Some(turning) if turning.at == at && !turning.rest.is_empty() => {
                self.undo_latest(walk);
                turning.rest
            }
            _ => flaggings(walk, at),
        };
        match rest.pop_front() {
            Some(Flagging::On(squares)) => self.mark(walk, at, squares, Some(Fact::Hazard)),
            Some(Flagging::Off(squares)) => self.mark(walk, at, squares, None),
            None => {}
        }
        self.turning = Some(Turning { at, rest });
    }

    /// Marks `at` safe or, if it is marked so, takes the mark off.
    pub fn toggle_safe(&mut self, walk: &mut Walk, at: Position) {
        let mark = if walk.marked(at).is_some() { None } else { Some(Fact::Safe) };
        self.mark(walk, at, vec![at], mark);
    }

    /// Says whether any body has a place on `at`.
    pub fn turn_pencil(&mut self, view: &View, at: Position) -> bool {
        let pencil = self.pencil.clone();
        let has_place = self.pencil.turn(view, at);
        if has_place {
            self.undos.push(Undo { at, marks: Vec::new(), pencil });
        }
        has_place
    }

    pub fn rub_out(&mut self, at: Position) {
        let pencil = std::mem::take(&mut self.pencil);
        self.undos.push(Undo { at, marks: Vec::new(), pencil });
    }

    /// Undoes the latest change that still shows, and says where it was made.
    pub fn undo(&mut self, walk: &mut Walk) -> Option<Position> {
        loop {
            let entries = walk.log().len();
            let pencil = self.pencil.clone();
            let at = self.undo_latest(walk)?;
            if walk.log().len() != entries || self.pencil != pencil {
                return Some(at);
            }
        }
    }

    pub fn keep_up_with(&mut self, view: &View) {
        self.pencil.keep_up_with(view);
    }

    fn mark(&mut self, walk: &mut Walk, at: Position, squares: Vec<Position>, mark: Option<Fact>) {
        let marks = squares.iter().map(|&square| (square, walk.marked(square))).collect();
        self.undos.push(Undo { at, marks, pencil: self.pencil.clone() });
        for square in squares {
            walk.mark(square, mark);
        }
    }

    fn undo_latest(&mut self, walk: &mut Walk) -> Option<Position> {
        let Undo { at, marks, pencil } = self.undos.pop()?;
        for (square, mark) in marks {
            walk.mark(square, mark);
        }
        self.pencil = pencil;
        self.pencil.keep_up_with(walk.view());
        Some(at)
    }
}

/// What the presses of the flag key on `at` do, in turn.
fn flaggings(walk: &Walk, at: Position) -> VecDeque<Flagging> {
    let is_flagged = walk.marked(at) == Some(Fact::Hazard);
    if is_flagged && let Some(body) = walk.body(at) {
        return [Flagging::Off(body.squares().collect())].into();
    }
    let bodies = bodies_that_fit(walk, at);
    let mut flaggings = VecDeque::new();
    if !is_flagged && bodies.len() != 1 {
        flaggings.push_back(Flagging::On(vec![at]));
    }
    flaggings.extend(bodies.iter().map(|body| Flagging::On(body.squares().collect())));
    flaggings.push_back(Flagging::Off(vec![at]));
    flaggings
}

/// The bodies through `at` that fit the ground and the marks. The numbers are left to the player.
fn bodies_that_fit(walk: &Walk, at: Position) -> Vec<Body> {
    let Some(terrain) = walk.view().evidence().terrain() else { return Vec::new() };
    let belief = |square| if square == at { None } else { walk.belief(square) };
    let mut bodies: Vec<_> = terrain.bodies_through(at).filter(|body| body.fits(belief)).collect();
    // A body that the player has worked out tends to lie along the ground that they have walked.
    bodies.sort_by_key(|body| Reverse(body.squares().filter(|&at| walk.is_next_step(at)).count()));
    bodies
}
