//! Lays the board's squares out on the screen, with signposts and axes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::axes::Axes;
use super::board::Board;
use super::camera::{Camera, SquareSize};
use super::face::{Face, Prefix, arrow};
use super::square::Square;
use crate::app::{Drawn, JungleAction};
use crate::jungle::{Direction, Position, View};
use crate::ui::areas::{NARROWEST_PANEL, USUAL_PICTURE, picture_and_panel};
use crate::ui::style;
use crate::ui::text::width;
use crate::words::share::Charset;

/// Putting the panel below the map can allow larger squares. That layout is chosen only if it
/// leaves the panel at least this many rows.
const PANEL_ROWS: u16 = 9;

pub struct Map<'a> {
    pub board: &'a Board<'a>,
    pub charset: Charset,
}

impl StatefulWidget for Map<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let view = self.board.view();
        let axes = axes_size(view);
        let [left, right] = Layout::horizontal([Length(axes.width), Fill(1)]).areas(area);
        let [viewport, below] = Layout::vertical([Fill(1), Length(axes.height)]).areas(right);
        let camera = Camera::new(viewport, view.radius(), self.board.focus());

        buffer.set_style(left, style::AXIS);
        buffer.set_style(below, style::AXIS);
        self.render_squares(&camera, buffer, drawn);
        for at in self.board.landmarks() {
            self.render_signpost(at, &camera, buffer, drawn);
        }
        if axes != Size::ZERO {
            Axes { camera: &camera, radius: view.radius() }.render(area, buffer);
            self.render_what_is_at_sea(&camera, buffer);
        }
        let focus = camera.nearest(self.board.focus());
        drawn.focus = Some(camera.place_of_sign(focus).within(viewport).as_position());
    }
}

impl Map<'_> {
    fn render_squares(&self, camera: &Camera, buffer: &mut Buffer, drawn: &mut Drawn) {
        let board = self.board;
        let sailed = self.sailed(camera);
        for x in camera.columns() {
            let mut above = Face::SEA.style;
            for y in camera.rows().rev() {
                let at = Position::new(x, y);
                let mut square =
                    Square::new(self.face(at, &sailed, camera), camera.size(), self.charset)
                        .below(above)
                        .with_trail(board.trail(at));
                above = square.style();
                if board.cursor() == Some(at) {
                    square = square.under_cursor();
                }

                let place = camera.place(at);
                place.render(square, camera.viewport(), buffer);
                if board.view().is_land(at) {
                    drawn.on_click(place.within(camera.viewport()), JungleAction::Click(at));
                }
            }
        }
    }

    /// Redraws the sailing boat and a drowned player on top of the axes. If their square of sea is
    /// out of view, they are drawn on the nearest visible square, with an arrow pointing out to
    /// sea.
    fn render_what_is_at_sea(&self, camera: &Camera, buffer: &mut Buffer) {
        let view = self.board.view();
        let sailed = self.sailed(camera);
        let things = sailed.iter().copied().chain([view.position()]);
        for at in things.filter(|&at| !view.is_land(at)) {
            let mut face = self.face(at, &sailed, camera);
            let mut shown_at = at;
            if camera.place_of_sign(at).within(camera.viewport()).is_empty() {
                shown_at = camera.nearest(at);
                face.prefix = Prefix::Warning(arrow(at.side()));
            }
            let square = Square::new(face, camera.size(), self.charset);
            camera.place(shown_at).render(square, camera.viewport(), buffer);
        }
    }

    /// The squares that the boat has sailed over after a win. The boat stops at the edge of the
    /// viewport.
    fn sailed(&self, camera: &Camera) -> Vec<Position> {
        let moored = self.board.view().boat();
        self.board.sailing().filter(|&at| at == moored || camera.nearest(at) == at).collect()
    }

    fn face(&self, at: Position, sailed: &[Position], camera: &Camera) -> Face {
        let face = if sailed.last() == Some(&at) {
            Face::BOAT
        } else if sailed.contains(&at) {
            Face::WAKE
        } else {
            self.board.face(at)
        };
        // Puzzles get no chessboard pattern, because there a square's colour has a meaning.
        let is_classic = !self.board.view().kind().is_puzzle();
        if is_classic && camera.size() != SquareSize::SMALLEST { face.chequered(at) } else { face }
    }

    /// If `at` is out of view, draws its sign and an arrow towards it at the edge of the viewport.
    fn render_signpost(
        &self,
        at: Position,
        camera: &Camera,
        buffer: &mut Buffer,
        drawn: &mut Drawn,
    ) {
        if is_in_sight(at, camera) {
            return;
        }
        let edge = camera.nearest(at);
        let way = Position::new(at.x - edge.x, at.y - edge.y).side();
        let picture = self.board.face(at).swatch();
        let sign = match way {
            Direction::West => format!("{} {}", arrow(way), picture.content),
            _ => format!("{}{} ", picture.content, arrow(way)),
        };
        let viewport = camera.viewport();
        let square = camera.place(edge).within(viewport);
        let place = Rect { width: width(&sign), height: 1, ..square }.clamp(viewport);
        Span::styled(sign, picture.style).render(place, buffer);
        drawn.ignore_clicks(place);
    }
}

/// Whether `at` is visible, and so needs no pointer at the map's edge. The camera assumes that
/// equally many squares fit on each side of its centre. With the smallest squares, one side may fit
/// an extra one, so that case is checked separately.
fn is_in_sight(at: Position, camera: &Camera) -> bool {
    let well_inside = camera.viewport().inner(Margin::new(1, 0));
    let shows = !camera.place(at).within(well_inside).is_empty();
    camera.nearest(at) == at || camera.size() == SquareSize::SMALLEST && shows
}

/// A puzzle has no axes, because its explanations refer to squares by letter.
fn axes_size(view: &View) -> Size {
    if view.kind().is_puzzle() { Size::ZERO } else { Axes::SIZE }
}

/// Splits `area` into the map and the panel. The panel goes beside the map or below it, whichever
/// allows the larger squares.
pub fn map_and_panel(area: Rect, view: &View) -> [Rect; 2] {
    let room_beside = Size::new(area.width.saturating_sub(NARROWEST_PANEL), area.height);
    let room_above = Size::new(area.width, area.height.saturating_sub(PANEL_ROWS));
    let beside = whole_map(view, room_beside);
    let above = whole_map(view, room_above);
    let fits_above = above.width <= room_above.width && above.height <= room_above.height;
    let wanted = if fits_above && above.width > beside.width { above } else { beside };

    // If the island is far too large to fit, the map gets the space of a classic island, and
    // scrolls.
    let is_vast = wanted.width > area.width || wanted.height > area.height.saturating_mul(2);
    picture_and_panel(area, if is_vast { USUAL_PICTURE } else { wanted })
}

/// The size of the whole island with its axes, in the largest squares that `room` allows.
fn whole_map(view: &View, room: Size) -> Size {
    let axes = axes_size(view);
    let viewport =
        Size::new(room.width.saturating_sub(axes.width), room.height.saturating_sub(axes.height));
    let island = SquareSize::fitting(view.radius(), viewport).of_island(view.radius());
    Size::new(island.width.saturating_add(axes.width), island.height.saturating_add(axes.height))
}
