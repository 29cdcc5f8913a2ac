//! What each square shows. It is all read off a [`Walk`], which holds no hazard that was not seen.

use std::collections::BTreeMap;
use std::iter::successors;

use ratatui::style::Style;

use super::face::{Face, Prefix};
use crate::app::{JungleTab, Pencil};
use crate::jungle::{
    Body, Case, Direction, Fact, Footing, Ground, Hazard, Objection, Position, Status, Tally, View,
    Walk, route,
};
use crate::ui::paint::{noise, style};
use crate::words::SHARED_SIGN;
use crate::words::page::Page;

/// How many squares the boat sails out in its finale.
const SAILING: f32 = 3.0;

pub struct Board<'a> {
    walk: &'a Walk,
    page: Option<Page>,
    pencil: Option<&'a Pencil>,
    pub cursor: Option<Position>,
    /// The square to keep in view.
    pub focus: Position,
    /// The hazards that the finale has shown so far.
    revealed: BTreeMap<Position, Hazard>,
    /// After a win, as much of the shortest way as the finale has shown, and the steps that took thought.
    route: BTreeMap<Position, [bool; 4]>,
    footings: BTreeMap<Position, Footing>,
    finale: f32,
}

/// The steps of a won walk that the map marks and the panel counts.
pub fn footings(walk: &Walk) -> BTreeMap<Position, Footing> {
    let steps = walk
        .scored_steps()
        .iter()
        .filter(|step| !step.is_fatal && walk.view().status() == &Status::Escaped);
    steps.map(|step| (step.to, step.footing)).filter(|&(at, _)| at != walk.view().boat()).collect()
}

impl<'a> Board<'a> {
    pub fn of_tab(tab: &'a JungleTab) -> Self {
        let (walk, view, controls, finale) = (tab.walk(), tab.view(), tab.controls(), tab.finale());
        let (page, cursor) = (tab.page().map(|open| open.page), controls.cursor());
        let reading = page.as_ref().filter(|_| controls.is_reading());
        let told =
            reading.and_then(|page| page.letters.first().map(|&(_, at)| at).or(page.safe_step));
        let is_won =
            view.status() == &Status::Escaped && view.kind().is_puzzle() && !view.is_charted();
        Self {
            // A drawn case and the pencil would be taken for each other.
            pencil: Some(controls.pencil())
                .filter(|_| page.as_ref().is_none_or(|page| page.case.is_none())),
            focus: told.or(cursor).unwrap_or(view.position()),
            // Of two hazards on one square, the first is the one that acts.
            revealed: tab.revealed().into_iter().rev().map(|(hazard, at)| (at, hazard)).collect(),
            route: if is_won { way_to_boat(view, finale) } else { BTreeMap::new() },
            footings: footings(walk),
            walk,
            page,
            cursor,
            finale,
        }
    }

    pub fn view(&self) -> &'a View {
        self.walk.view()
    }

    /// After a win, the squares that the boat has sailed over, ending with the one that it is on.
    pub fn sailing(&self) -> impl Iterator<Item = Position> + use<> {
        let moored = self.view().boat();
        let squares = if self.view().status() == &Status::Escaped {
            (self.finale * SAILING).round() as usize + 1
        } else {
            0
        };
        successors(Some(moored), move |at| Some(at.step(moored.side()))).take(squares)
    }

    /// What deserves a signpost when it is out of view.
    pub fn landmarks(&self) -> Vec<Position> {
        match self.view().status() {
            Status::Dead(_) if !self.view().kind().is_puzzle() => {
                self.revealed.keys().copied().collect()
            }
            _ => {
                let is_goal = !self.view().kind().must_be_charted() || self.view().is_charted();
                is_goal.then_some(self.view().boat()).into_iter().chain(self.safe_step()).collect()
            }
        }
    }

    /// By direction, the sides of `at` that a line is drawn through.
    pub fn trail(&self, at: Position) -> [bool; 4] {
        if !self.view().kind().is_puzzle() {
            self.view().trail(at)
        } else {
            self.route.get(&at).copied().unwrap_or_default()
        }
    }

    pub fn face(&self, at: Position) -> Face {
        let creature = self.creature(at);
        let face = creature.or_else(|| self.knowledge(at)).unwrap_or_else(|| self.land(at));
        let Some(page) = &self.page else { return face };
        let face = if page.shared.contains(&at) {
            Face { sign: SHARED_SIGN, ..creature.unwrap_or(Face::SHARED) }
        } else {
            face
        };
        let Some(&(letter, _)) = page.letters.iter().find(|&&(_, square)| square == at) else {
            return face;
        };
        let lettered = |style| Face { style, prefix: Prefix::Letter(letter), ..face };
        let is_objecting =
            self.case().and_then(|case| case.objection).is_some_and(|(number, _)| number == at);
        match page.facts.get(&at) {
            _ if is_objecting => lettered(style::WRONG),
            _ if self.view().evidence().is_walked(at) => lettered(style::LETTERED),
            _ if creature.is_some() && face.is_wide() => lettered(face.style.bold()),
            _ if creature.is_some() => Face::new(face.style.bold(), letter),
            _ if self.safe_step() == Some(at) => lettered(face.style),
            Some(Fact::Hazard) => Face::new(style::SUSPECT, letter),
            Some(Fact::Safe) => Face::new(style::CLEAR.bold(), letter),
            None => Face::new(style::LETTERED, letter),
        }
    }

    fn safe_step(&self) -> Option<Position> {
        self.page.as_ref()?.safe_step
    }

    fn case(&self) -> Option<&Case> {
        self.page.as_ref()?.case.as_ref()
    }

    /// A body that is supposed, pencilled, met, revealed, proved or flagged whole, or the sea that the player drowned in.
    fn creature(&self, at: Position) -> Option<Face> {
        let (view, evidence) = (self.view(), self.view().evidence());
        if at == view.position() && !view.is_land(at) {
            return Some(Face::DROWNED);
        }
        let covers = |body: &Body| body.covers(at);
        let seen = |at| evidence.met(at).or_else(|| self.revealed.get(&at).copied());
        // The pages after a death argue from what was known before it, so a case may lie where its body does.
        let supposed = self.case().map_or(&[][..], |case| &case.bodies);
        let is_put_aside = |body: &Body| {
            supposed.iter().any(|other| other != body && other.squares().any(|at| body.covers(at)))
        };
        let met = seen(at)
            .map(|hazard| evidence.body_on(at, hazard, |at| seen(at).is_some()))
            .filter(|body| !is_put_aside(body));
        let proved = self.walk.proved_bodies();
        let bodies = [
            (
                supposed.iter().copied().find(covers).filter(|&body| Some(body) != met),
                match self.case().and_then(|case| case.objection) {
                    Some(_) => style::RULED_OUT,
                    None => style::SUPPOSED,
                },
            ),
            (self.pencil.and_then(|pencil| pencil.body(at)), style::SUPPOSED),
            (
                met,
                if met.is_some_and(|body| body.covers(view.position())) {
                    style::FATAL
                } else {
                    style::HAZARD
                },
            ),
            (
                proved[..(self.finale * proved.len() as f32) as usize].iter().copied().find(covers),
                style::FLAG,
            ),
            (
                self.walk.body(at).filter(|body| {
                    view.is_walking()
                        && body.squares().all(|at| self.belief(at).is_some() && seen(at).is_none())
                }),
                style::FLAG,
            ),
        ];
        let (body, style) = bodies.into_iter().find_map(|(body, style)| Some((body?, style)))?;
        let face = body_face(body, at, style);
        // Without colour, only its sign tells a body that might lie there from one that does.
        Some(match [style::SUPPOSED, style::RULED_OUT].contains(&style) {
            true if face.is_wide() => Face { prefix: Prefix::Warning('?'), ..face },
            true => Face { sign: '?', ..face },
            false => face,
        })
    }

    /// What the player has seen of a square, or takes it to be.
    fn knowledge(&self, at: Position) -> Option<Face> {
        let view = self.view();
        let is_here = at == view.position() && view.is_walking();
        let effect = self.pencil.and_then(|pencil| pencil.effect(self.walk, at));
        match (view.number(at), self.walk.tally(at)) {
            _ if at == view.boat() && (!view.evidence().is_walked(at) || view.is_charted()) => {
                Some(Face::BOAT)
            }
            _ if view.is_charted() && view.status() == &Status::Escaped => self.charted(at),
            _ if self.footings.contains_key(&at) => Some(Face::footing(self.footings[&at])),
            _ if self.trail(at).contains(&true) && !is_here && view.is_land(at) => {
                Some(Face::new(style::TRAIL, ' '))
            }
            _ if !view.kind().is_puzzle() => is_here.then_some(Face::WALKER),
            (Some(number), _) if view.status() == &Status::Escaped => {
                Some(Face::number(number, Tally::Spent))
            }
            (Some(number), _) if effect.is_some() => {
                effect.map(|effect| Face::pencilled(number, effect))
            }
            (Some(number), Some(tally)) if is_here => Some(Face::number(number, tally).stood_on()),
            (Some(number), Some(tally)) => Some(Face::number(number, tally)),
            _ if view.is_misty(at) => {
                Some(if is_here { Face::MIST.stood_on() } else { Face::MIST })
            }
            _ if !view.is_land(at) || view.evidence().met(at).is_some() => None,
            _ if self.walk.is_finished() => {
                (self.walk.marked(at) == Some(Fact::Hazard)).then_some(Face::FLAG)
            }
            _ if self.safe_step() == Some(at) => Some(Face::PROVED_SAFE),
            _ if view.is_clear(at) => Some(Face::CLEAR),
            _ => match (self.belief(at), self.walk.marked(at)) {
                (Some(Fact::Safe), _) => Some(Face::MARKED_SAFE),
                (Some(Fact::Hazard), Some(Fact::Hazard)) => Some(Face::FLAG),
                (Some(Fact::Hazard), _) => Some(Face::PROVED_HAZARD),
                (None, _) => self.is_freed(at).then_some(Face::FREED),
            },
        }
    }

    /// At an expedition's end the numbers have done their job, and the bodies stand out on the bare ground.
    fn charted(&self, at: Position) -> Option<Face> {
        let (ground, footing) = (Face::ground(self.view().ground(at)?), self.footings.get(&at));
        Some(
            footing.map_or(ground, |&footing| Face { sign: Face::footing(footing).sign, ..ground }),
        )
    }

    /// Whether `at` touches a pencilled body, or one whose border is why it is ruled out.
    fn is_freed(&self, at: Position) -> bool {
        let starving = self.case().filter(|case| {
            matches!(case.objection, Some((_, Objection::TooFew | Objection::NoWay)))
        });
        starving.is_some_and(|case| case.bodies.iter().any(|body| body.touches(at)))
            || self.pencil.is_some_and(|pencil| pencil.borders(at))
    }

    /// What the player takes a square to be, as far as the open page has got.
    fn belief(&self, at: Position) -> Option<Fact> {
        match &self.page {
            Some(page) if page.untold.contains(&at) => self.walk.marked(at),
            Some(page) if page.proved.contains_key(&at) => page.proved.get(&at).copied(),
            _ => self.walk.belief(at),
        }
    }

    fn land(&self, at: Position) -> Face {
        let view = self.view();
        match view.ground(at) {
            Some(ground) => Face::ground(ground),
            None if at.radius() > view.radius() + 2 && noise(at.x, at.y).is_multiple_of(7) => {
                Face::WAVE
            }
            None if !view.is_land(at) => Face::SEA,
            // Where there are numbers the shore hides as much as the jungle, and must not look safer.
            None if at.radius() == view.radius() && !view.kind().is_puzzle() => Face::SAND,
            None => Face::ground(Ground::Forest),
        }
    }
}

/// A body is one patch of colour, with its picture on the square that is most in its middle.
fn body_face(body: Body, at: Position, style: Style) -> Face {
    let joined =
        |square: &Position| square.sides().into_iter().filter(|&side| body.covers(side)).count();
    let picture = Face::hazard(body.hazard(), style);
    if body.squares().max_by_key(joined) == Some(at) {
        picture
    } else {
        Face { sign: Face::BODY_SIGN, ..picture }
    }
}

/// The first `share` of the shortest way from the start to the boat over the squares walked.
fn way_to_boat(view: &View, share: f32) -> BTreeMap<Position, [bool; 4]> {
    let way: Vec<Direction> =
        route(view.radius(), Position::START, view.boat(), |at| view.number(at).is_some())
            .unwrap_or_default();
    let (mut sides, mut at) = (BTreeMap::<_, [bool; 4]>::new(), Position::START);
    for &direction in &way[..(way.len() as f32 * share) as usize] {
        sides.entry(at).or_default()[direction as usize] = true;
        at = at.step(direction);
        sides.entry(at).or_default()[direction.opposite() as usize] = true;
    }
    sides
}
