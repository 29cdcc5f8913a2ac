//! Decides what each square shows. Everything is read from a [`Walk`], which contains only the
//! hazards that the player has seen.
//!
//! A square shows the first of these that applies: a body, what the player knows of the square, or
//! its ground. The open page of a hint then puts its letters on top.

mod bodies;
mod knowledge;
mod letters;
mod route;

use std::collections::BTreeMap;
use std::iter::successors;

pub use self::route::footings;
use self::route::way_to_boat;
use super::face::Face;
use super::square::Trail;
use crate::app::{JungleTab, Pencil};
use crate::jungle::{Case, Fact, Footing, Ground, Hazard, Objection, Position, Status, View, Walk};
use crate::ui::noise::noise;
use crate::ui::style;
use crate::words::page::Page;

/// How many squares the boat sails out in its finale.
const SAILING_DISTANCE: f32 = 3.0;

pub struct Board<'a> {
    walk: &'a Walk,
    page: Option<Page>,
    pencil: Option<&'a Pencil>,
    /// The squares that the cursor can jump to, each with the letter to type.
    jumps: &'a [(char, Position)],
    cursor: Option<Position>,
    focus: Position,
    /// How far the walk's closing animation has got, from 0 to 1.
    finale: f32,
    /// The hazards that the finale has shown so far.
    revealed: BTreeMap<Position, Hazard>,
    wrong_flags: Vec<Position>,
    /// After a win, the part of the shortest route to the boat that the finale has shown so far.
    route: BTreeMap<Position, Trail>,
    /// After a win, the footing of each step that needed reasoning, a hint or a gamble.
    footings: BTreeMap<Position, Footing>,
}

impl<'a> Board<'a> {
    pub fn of(tab: &'a JungleTab) -> Self {
        let controls = tab.controls();
        let page = tab.page().map(|open| open.page);
        let being_read = page.as_ref().filter(|_| controls.is_reading());
        let focus = being_read.and_then(subject).or(controls.cursor());
        // Hide pencilled bodies while an explanation shows hypothetical ones, since they look
        // alike.
        let draws_case = page.as_ref().is_some_and(|page| page.case.is_some());
        // If two hazards share a square, the first is the one that kills. Reversing the list makes
        // it the one that stays in the map.
        let revealed = tab.revealed().into_iter().rev().map(|(hazard, at)| (at, hazard));
        Self {
            walk: tab.walk(),
            page,
            pencil: if draws_case { None } else { Some(controls.pencil()) },
            jumps: controls.letters(),
            cursor: controls.cursor(),
            focus: focus.unwrap_or(tab.view().position()),
            finale: tab.finale(),
            revealed: revealed.collect(),
            wrong_flags: tab.wrong_flags(),
            route: way_to_boat(tab.view(), tab.finale()),
            footings: footings(tab.walk()),
        }
    }

    pub fn view(&self) -> &'a View {
        self.walk.view()
    }

    pub fn cursor(&self) -> Option<Position> {
        self.cursor
    }

    /// The square to keep in view.
    pub fn focus(&self) -> Position {
        self.focus
    }

    pub fn face(&self, at: Position) -> Face {
        if at == self.view().position() && !self.view().is_land(at) {
            return Face::FALLEN;
        }
        if !self.view().kind().is_puzzle() {
            return self.classic_face(at);
        }
        if let Some(jump) = self.jump_face(at) {
            return jump;
        }
        if let Some(body) = self.body_face(at) {
            return self.lettered_body(at, body);
        }
        let face = self
            .known_face(at)
            .filter(|_| !self.is_hidden(at))
            .unwrap_or_else(|| self.ground_face(at));
        self.lettered_square(at, face)
    }

    pub fn trail(&self, at: Position) -> Trail {
        if self.view().kind().is_puzzle() {
            self.route.get(&at).copied().unwrap_or_default()
        } else {
            self.view().trail(at)
        }
    }

    /// After a win, the squares that the boat has sailed over, ending with the one that it is on.
    pub fn sailing(&self) -> impl Iterator<Item = Position> + use<> {
        let moored = self.view().boat();
        let squares =
            if self.is_won() { (self.finale * SAILING_DISTANCE).round() as usize + 1 } else { 0 };
        successors(Some(moored), move |at| Some(at.step(moored.side()))).take(squares)
    }

    /// The squares that get a pointer at the edge of the map when they are out of view.
    pub fn landmarks(&self) -> Vec<Position> {
        let view = self.view();
        if matches!(view.status(), Status::Dead(_)) && !view.kind().is_puzzle() {
            return self.revealed.keys().copied().collect();
        }
        let mut landmarks = Vec::new();
        if !view.kind().must_be_charted() || view.is_charted() {
            landmarks.push(view.boat());
        }
        landmarks.extend(self.safe_step());
        landmarks
    }

    /// The face of a square on a classic island, which has no numbers, marks or explanations.
    fn classic_face(&self, at: Position) -> Face {
        let view = self.view();
        let is_here = at == view.position();
        if let Some(&hazard) = self.revealed.get(&at) {
            Face::hazard(hazard, if is_here { style::FATAL } else { style::HAZARD })
        } else if at == view.boat() {
            Face::BOAT
        } else if is_here {
            Face::WALKER
        } else if view.trail(at).contains(&true) {
            Face::TRAIL
        } else {
            self.ground_face(at)
        }
    }

    fn ground_face(&self, at: Position) -> Face {
        let view = self.view();
        if let Some(ground) = view.ground(at) {
            return Face::ground(ground);
        }
        if !view.is_land(at) {
            let is_open_sea = at.radius() > view.radius() + 2;
            let has_wave = is_open_sea && noise(at.x, at.y).is_multiple_of(7);
            return if has_wave { Face::WAVE } else { Face::SEA };
        }
        // A puzzle has no beach. Its shore is as dangerous as the jungle, and must not look safer.
        let is_beach = at.radius() == view.radius() && !view.kind().is_puzzle();
        if is_beach { Face::SAND } else { Face::ground(Ground::Forest) }
    }

    /// Whether the player believes `at` to be safe or a hazard. While an explanation is open, facts
    /// that only a later page proves are left out.
    fn belief(&self, at: Position) -> Option<Fact> {
        let Some(page) = &self.page else { return self.walk.belief(at) };
        if page.untold.contains(&at) {
            return self.walk.marked(at);
        }
        page.proved.get(&at).copied().or_else(|| self.walk.belief(at))
    }

    /// Whether to draw `at` as bare ground, because the open explanation describes a time before
    /// that square was known.
    fn is_hidden(&self, at: Position) -> bool {
        self.page.as_ref().is_some_and(|page| page.hidden.contains(&at))
    }

    fn is_won(&self) -> bool {
        self.view().status() == &Status::Escaped
    }

    fn safe_step(&self) -> Option<Position> {
        self.page.as_ref()?.safe_step
    }

    fn case(&self) -> Option<&Case> {
        self.page.as_ref()?.case.as_ref()
    }

    fn objection(&self) -> Option<&Objection> {
        self.case()?.objection.as_ref()
    }
}

/// The square that this page of an explanation is chiefly about.
fn subject(page: &Page) -> Option<Position> {
    page.letters.first().map(|&(_, at)| at).or(page.safe_step)
}
