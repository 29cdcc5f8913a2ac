//! The island between its axes, with everything that lies on it.

use std::collections::BTreeMap;
use std::iter;

use super::camera::Camera;
use super::piece::Piece;
use super::terrain::{self, Trail};
use crate::app::{Action, Advice, JungleAction, JungleTab, Mode};
use crate::jungle::tracker::{Clue, Fact, Verdict};
use crate::jungle::{Direction, Outcome, Position, Rules, Status, View};
use crate::ui::canvas::{Area, Canvas, width};
use crate::ui::style;

const Y_AXIS_WIDTH: i32 = 4;
/// How many squares the boat sails out in its ending.
const VOYAGE: f32 = 3.0;

pub fn draw(canvas: &mut Canvas, tab: &JungleTab) {
    let view = tab.view();
    let field = Area::new(Y_AXIS_WIDTH, 0, canvas.width() - Y_AXIS_WIDTH, canvas.height() - 1);
    let camera = Camera::new(field, view.radius(), focus(tab));
    axes(canvas, &camera, view.radius());

    let mut field = canvas.part(field);
    let trail = Trail::of(view);
    for at in camera.rows().flat_map(|y| camera.columns().map(move |x| Position::new(x, y))) {
        let mut square = field.part(camera.cells(at));
        match knowledge(tab, at) {
            Some(piece) => piece.draw(&mut square),
            None => {
                terrain::draw(&mut square, view, at);
                trail.draw(&mut square, at);
            }
        }
        if view.is_land(at) {
            square.on_click(Action::Jungle(JungleAction::Travel(at)));
        }
    }
    let marks = marks(tab);
    let has_signpost = |piece| match view.status() {
        Status::Dead(_) => view.rules() == Rules::Classic && matches!(piece, Piece::Hazard(_)),
        _ => piece == Piece::Boat,
    };
    for (&at, &piece) in marks.iter().filter(|&(_, &piece)| has_signpost(piece)) {
        signpost(&mut field, &camera, at, piece);
    }
    if let Some(Piece::Fatal(_)) = player(view) {
        let square = camera.cells(view.position());
        field.put(square.x - 1, square.y + (square.height - 1) / 2, "▸", style::FATAL);
    }
    for (&at, piece) in &marks {
        piece.draw(&mut field.part(camera.cells(at)));
    }
    if let Mode::Pointing(at) = tab.mode() {
        pointer(&mut field.part(camera.cells(at)), marks.get(&at).copied().or(knowledge(tab, at)));
    }
}

fn focus(tab: &JungleTab) -> Position {
    match tab.mode() {
        _ if tab.view().status() == &Status::Escaped => boat(tab),
        Mode::Pointing(at) => at,
        Mode::Walking | Mode::OceanAsked(_) => tab.guide().focus(tab.view()).unwrap_or(tab.view().position()),
    }
}

/// The squares that the boat has sailed over, ending with the one that it is on.
fn voyage(tab: &JungleTab) -> impl Iterator<Item = Position> {
    let moored = tab.view().boat();
    let sailed = if tab.view().status() == &Status::Escaped { (tab.ending() * VOYAGE).round() as usize } else { 0 };
    iter::successors(Some(moored), move |at| Some(at.step(moored.side()))).take(sailed + 1)
}

fn boat(tab: &JungleTab) -> Position {
    voyage(tab).last().unwrap_or(tab.view().boat())
}

/// The pieces that stand out, the later ones covering the earlier.
fn marks(tab: &JungleTab) -> BTreeMap<Position, Piece> {
    let view = tab.view();
    let clue = |clue: &Clue| (clue.at, Piece::Clue(clue.number));
    let mut marks = BTreeMap::new();
    if let Some(Advice::WhereToLook(hint) | Advice::SafeSquare(hint)) = tab.guide().advice() {
        marks.extend(hint.clues().iter().map(clue));
    }
    if let Some(inquest) = tab.inquest() {
        if let Verdict::Proved(clues) = &inquest.verdict {
            marks.extend(clues.iter().map(clue));
        }
        marks.extend(inquest.safe_step.map(|at| (at, Piece::Safe)));
    }
    // Of two hazards on one square, the first is the one that acts.
    let hazards = super::revealed(tab).into_iter().rev().chain(view.met());
    marks.extend(hazards.map(|(hazard, at)| (at, Piece::Hazard(hazard))));
    marks.extend(voyage(tab).skip(1).map(|at| (at, Piece::Wake)));
    marks.insert(boat(tab), Piece::Boat);
    marks.extend(player(view).map(|piece| (view.position(), piece)));
    marks
}

fn player(view: &View) -> Option<Piece> {
    match view.moves().last().map(|last| last.outcome) {
        Some(Outcome::Escaped) => None,
        Some(Outcome::Ocean) => Some(Piece::Fatal(None)),
        Some(Outcome::Consumed(hazard)) => Some(Piece::Fatal(Some(hazard))),
        Some(Outcome::Jungle | Outcome::Shore) | None => Some(Piece::Player(view.number(view.position()))),
    }
}

/// What a Tracker player knows or believes about a square.
fn knowledge(tab: &JungleTab, at: Position) -> Option<Piece> {
    let is_hinted = matches!(tab.guide().advice(), Some(Advice::SafeSquare(hint)) if hint.square == at);
    match (tab.view().number(at), tab.guide().proved(at)) {
        _ if tab.view().rules() == Rules::Classic => None,
        (Some(number), _) => Some(Piece::Number(number)),
        _ if tab.is_flagged(at) => Some(Piece::Flag),
        (_, Some(Fact::Hazard)) => Some(Piece::Suspect),
        _ if tab.view().is_clear(at) && !is_hinted => Some(Piece::Clear),
        (_, Some(Fact::Safe)) => Some(Piece::Safe),
        (None, None) => None,
    }
}

/// Leaves what is on the square in sight, and its neighbours too.
fn pointer(square: &mut Canvas, under: Option<Piece>) {
    square.restyle(style::POINTER);
    if square.width() > 2 || under.is_none_or(|piece| piece.swatch().1.ends_with(' ')) {
        square.put(square.width() - 1, square.height() - 1, "◂", style::POINTER);
    } else {
        square.restyle(style::POINTER.underlined());
    }
}

/// Points from the edge of the field to a piece that lies beyond it.
fn signpost(field: &mut Canvas, camera: &Camera, at: Position, piece: Piece) {
    let edge = camera.nearest(at);
    if edge == at {
        return;
    }
    let way = Position::new(at.x - edge.x, at.y - edge.y).side();
    let (style, picture) = piece.swatch();
    let arrow = super::arrow(way);
    let sign = if way == Direction::West { format!("{arrow} {picture}") } else { format!("{picture}{arrow} ") };
    let cells = camera.cells(edge);
    let area = Area::new(cells.x.min(field.width() - width(&sign)), cells.y, width(&sign), 1);
    let mut post = field.part(area);
    post.put(0, 0, &sign, style);
    post.on_click(None);
}

fn axes(canvas: &mut Canvas, camera: &Camera, radius: i32) {
    let bottom = canvas.height() - 1;
    canvas.part(Area::new(0, 0, Y_AXIS_WIDTH, bottom)).fill(style::AXIS);
    canvas.part(canvas.area().row(bottom)).fill(style::AXIS);
    let middle = |x, y| {
        let cells = camera.cells(Position::new(x, y));
        (Y_AXIS_WIDTH + cells.x + camera.zoom() - 1, cells.y + (camera.zoom() - 1) / 2)
    };
    let style = |value| if value == 0 { style::AXIS_HERE } else { style::AXIS };
    for y in camera.rows().filter(|&y| y.abs() <= radius && middle(0, y).1 < bottom) {
        let label = format!("{y:>3}");
        canvas.put(0, middle(0, y).1, &label, style(y));
    }
    let every = match (camera.zoom(), radius) {
        (1, ..=10) => 2,
        (1, _) => 5,
        _ => 1,
    };
    for x in camera.columns().filter(|x| x.abs() <= radius && x % every == 0) {
        // The sign hangs out to the left, so that the digits stand under their square.
        let (label, left) = (x.to_string(), middle(x, 0).0 - i32::from(x < 0));
        if left >= Y_AXIS_WIDTH - 1 && left + width(&label) <= canvas.width() {
            canvas.put(left, bottom, &label, style(x));
        }
    }
}
