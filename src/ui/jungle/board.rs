//! What each square shows. It is all read off a [`Walk`], which holds no hazard that was not seen.

use std::collections::BTreeMap;
use std::iter::successors;

use ratatui::style::Style;

use super::face::Face;
use crate::app::{JungleTab, Letters, Mode};
use crate::jungle::{
    Body, Direction, Fact, Footing, Ground, Hazard, Outcome, Position, Stage, Status, Tally, View, Walk, route,
};
use crate::ui::paint::{noise, style};
use crate::words::page::Page;

/// How many squares the boat sails out in its ending.
const SAILING: f32 = 3.0;

pub struct Board<'a> {
    walk: &'a Walk,
    letters: Option<&'a Letters>,
    page: Option<Page>,
    /// The square to keep in view.
    pub focus: Position,
    /// The hazards that the ending has shown so far.
    revealed: BTreeMap<Position, Hazard>,
    /// After a win, as much of the shortest way as the ending has shown, and the steps that took thought.
    route: BTreeMap<Position, [bool; 4]>,
    scored_steps: BTreeMap<Position, Footing>,
    ending: f32,
}

impl<'a> Board<'a> {
    pub fn of_tab(tab: &'a JungleTab) -> Self {
        let mut board = Self::new(tab.walk(), tab.page().map(|(page, ..)| page), tab.ending());
        if let Mode::Aiming(_, letters) = tab.mode() {
            board.letters = Some(letters);
        }
        if let Some(&(_, at)) = board.page.as_ref().and_then(|page| page.letters.first()).filter(|_| tab.is_reading()) {
            board.focus = at;
        }
        // Of two hazards on one square, the first is the one that acts.
        board.revealed = tab.revealed().into_iter().rev().map(|(hazard, at)| (at, hazard)).collect();
        board
    }

    /// With no hazard on it but those that were stepped on.
    pub fn new(walk: &'a Walk, page: Option<Page>, ending: f32) -> Self {
        let view = walk.view();
        let (revealed, mut route, mut scored_steps) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        if view.status() == &Status::Escaped && view.kind().is_scored() {
            route = way_to_boat(view, ending);
            // Proved steps off the way are so many that they would hide it.
            let is_shown = |&(at, footing): &_| {
                view.number(at).is_some() && (footing != Footing::Proved || route.contains_key(&at))
            };
            scored_steps = walk.scored_steps().iter().map(|step| (step.to, step.footing)).filter(is_shown).collect();
        }
        Self { walk, letters: None, page, focus: view.position(), revealed, route, scored_steps, ending }
    }

    pub fn view(&self) -> &'a View {
        self.walk.view()
    }

    /// The squares that the boat has sailed over, ending with the one that it is on.
    pub fn sailing(&self) -> impl Iterator<Item = Position> + use<> {
        let moored = self.view().boat();
        let sailed =
            if self.view().status() == &Status::Escaped { (self.ending * SAILING).round() as usize } else { 0 };
        successors(Some(moored), move |at| Some(at.step(moored.side()))).take(sailed + 1)
    }

    /// What deserves a signpost when it is out of view.
    pub fn landmarks(&self) -> Vec<Position> {
        match self.view().status() {
            Status::Dead(_) if self.view().kind().shows_route() => self.revealed.keys().copied().collect(),
            _ => [self.view().boat()].into_iter().chain(self.safe_step()).collect(),
        }
    }

    /// By direction, the sides of `at` that a line is drawn through.
    pub fn trail(&self, at: Position) -> [bool; 4] {
        if self.view().kind().shows_route() {
            self.view().trail(at)
        } else {
            self.route.get(&at).copied().unwrap_or_default()
        }
    }

    /// The key that names `at`, after a sign of any mark that is there.
    pub fn label(&self, at: Position) -> Option<[char; 2]> {
        let mark = self.walk.marked(at).map_or(' ', |fact| if fact == Fact::Hazard { '!' } else { '✓' });
        Some([mark, self.letters?.label(at)?])
    }

    pub fn face(&self, at: Position) -> Face {
        let face = self.creature(at).or_else(|| self.knowledge(at)).unwrap_or_else(|| self.land(at));
        let letter = self.page.iter().flat_map(|page| &page.letters).find(|&&(_, square)| square == at);
        let Some(&(letter, _)) = letter.filter(|_| self.letters.is_none()) else { return face };
        let fact = self.page.as_ref().and_then(|page| page.facts.get(&at));
        let (beside_sign, alone) =
            (|style| Face { style, prefix: Some(letter), ..face }, |style| Face::new(style, letter));
        match (self.view().number(at), fact) {
            (Some(_), _) if at == self.view().position() => beside_sign(face.style),
            (Some(_), _) => beside_sign(style::LETTERED),
            _ if self.safe_step() == Some(at) => Face { prefix: Some(letter), ..Face::PROVED_SAFE },
            _ if self.creature(at).is_some() && face.sign != ' ' => beside_sign(face.style.bold()),
            _ if self.creature(at).is_some() => alone(face.style.bold()),
            (_, Some(Fact::Hazard)) => alone(style::SUSPECT),
            (_, Some(Fact::Safe)) => alone(style::CLEAR.bold()),
            (None, None) => alone(style::LETTERED),
        }
    }

    fn safe_step(&self) -> Option<Position> {
        match self.walk.hint() {
            Some((hint, stage)) => (stage == Stage::SafeSquare).then_some(hint.square),
            None => self.walk.inquest().filter(|_| self.page.is_some())?.safe_step.as_ref().map(|hint| hint.square),
        }
    }

    fn supposed(&self, at: Position) -> Option<Body> {
        self.page.iter().flat_map(|page| &page.case).flat_map(|case| &case.bodies).find(|body| body.covers(at)).copied()
    }

    /// A hazard that was met, revealed, supposed or marked whole, or the sea that the player drowned in.
    fn creature(&self, at: Position) -> Option<Face> {
        let (view, evidence) = (self.view(), self.view().evidence());
        let last = view.moves().last();
        let seen = |at| evidence.met(at).or_else(|| self.revealed.get(&at).copied());
        let fatal = last.and_then(|last| match last.outcome {
            Outcome::Consumed(hazard) if last.to == at => Some(hazard),
            _ => None,
        });
        if last.is_some_and(|last| last.to == at && last.outcome == Outcome::Ocean) {
            return Some(Face::DROWNED);
        }
        // While another way for a body to lie is shown, the way that it does lie would only confuse.
        let is_supposing = self.page.as_ref().is_some_and(|page| page.case.is_some());
        let is_explained = |body: Body| {
            let fatal = self.walk.inquest().map(|inquest| inquest.square).filter(|&at| body.covers(at));
            is_supposing && fatal.is_some_and(|at| self.supposed(at) != Some(body))
        };
        let body_of = |hazard| evidence.body_on(at, hazard, |at| seen(at).is_some());
        let (body, style) = match fatal.or(seen(at)).map(body_of).filter(|&body| !is_explained(body)) {
            Some(body) => (body, if body.covers(view.position()) { style::FATAL } else { style::HAZARD }),
            None if is_supposing => (self.supposed(at)?, style::SUPPOSED),
            None if self.walk.is_finished() => return None,
            None => {
                (self.walk.body(at).filter(|body| body.squares().all(|at| self.belief(at).is_some()))?, style::FLAG)
            }
        };
        Some(body_face(body, at, style))
    }

    /// What the player has seen of a square, or takes it to be.
    fn knowledge(&self, at: Position) -> Option<Face> {
        let view = self.view();
        let is_here = at == view.position() && view.is_walking();
        let is_trail = self.trail(at).contains(&true);
        if let Some(&footing) = self.scored_steps.get(&at) {
            return Some(Face::footing(footing));
        }
        match (view.number(at), self.walk.tally(at)) {
            _ if at == view.boat() => Some(Face::BOAT),
            _ if is_trail && !is_here && view.is_land(at) => Some(Face::new(style::TRAIL, ' ')),
            _ if !view.kind().has_numbers() => is_here.then_some(Face::WALKER),
            (Some(number), _) if view.status() == &Status::Escaped => Some(Face::number(number, Tally::Spent)),
            (Some(number), Some(tally)) if is_here => Some(Face::player(number, tally)),
            (Some(number), Some(tally)) => Some(Face::number(number, tally)),
            _ if self.walk.is_finished() || !view.is_land(at) || view.evidence().met(at).is_some() => None,
            _ if self.safe_step() == Some(at) => Some(Face::PROVED_SAFE),
            _ if view.is_clear(at) => Some(Face::CLEAR),
            _ => match (self.belief(at)?, self.walk.marked(at)) {
                (Fact::Safe, _) => Some(Face::MARKED_SAFE),
                (Fact::Hazard, Some(Fact::Hazard)) => Some(Face::FLAG),
                (Fact::Hazard, _) => Some(Face::PROVED_HAZARD),
            },
        }
    }

    /// What the player takes a square to be, as far as the open page has got.
    fn belief(&self, at: Position) -> Option<Fact> {
        match &self.page {
            Some(page) if page.untold.contains(&at) => self.walk.marked(at),
            Some(page) if page.proved.get(&at) == Some(&Fact::Hazard) => Some(Fact::Hazard),
            _ => self.walk.belief(at),
        }
    }

    fn land(&self, at: Position) -> Face {
        let view = self.view();
        match view.ground(at) {
            Some(ground) => Face::ground(ground),
            None if at.radius() > view.radius() + 2 && noise(at.x, at.y).is_multiple_of(7) => Face::WAVE,
            None if !view.is_land(at) => Face::SEA,
            // Where there are numbers the shore hides as much as the jungle, and must not look safer.
            None if at.radius() == view.radius() && view.kind().shows_route() => Face::SAND,
            None => Face::ground(Ground::Forest),
        }
    }
}

/// A body is one patch of colour, with its picture on the square that is most in its middle.
fn body_face(body: Body, at: Position, style: Style) -> Face {
    let joined = |square: &Position| square.sides().into_iter().filter(|&side| body.covers(side)).count();
    let picture = Face::hazard(body.hazard(), style);
    if body.squares().max_by_key(joined) == Some(at) { picture } else { Face { sign: ' ', ..picture } }
}

/// The first `share` of the shortest way from the start to the boat over the squares walked.
fn way_to_boat(view: &View, share: f32) -> BTreeMap<Position, [bool; 4]> {
    let way: Vec<Direction> =
        route(view.radius(), Position::START, view.boat(), |at| view.number(at).is_some()).unwrap_or_default();
    let (mut sides, mut at) = (BTreeMap::<_, [bool; 4]>::new(), Position::START);
    for &direction in &way[..(way.len() as f32 * share) as usize] {
        sides.entry(at).or_default()[direction as usize] = true;
        at = at.step(direction);
        sides.entry(at).or_default()[direction.opposite() as usize] = true;
    }
    sides
}
