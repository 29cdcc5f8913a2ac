//! Lays the board's squares out on the screen, with the trail, signposts and axes.

use super::board::Board;
use super::camera::{Camera, SquareSize};
use super::face::{Face, arrow};
use crate::app::{Action, JungleAction};
use crate::jungle::{Direction, Position, View};
use crate::ui::paint::{Area, Canvas, USUAL_PICTURE, char_width, picture_and_panel, style, width};
use crate::words::share::Charset;

/// The columns and rows that the axes take. With numbers there are none: letters do the pointing.
fn axes_size(view: &View) -> (i32, i32) {
    if !view.kind().is_puzzle() { (4, 1) } else { (0, 0) }
}

/// The columns and rows in which the whole island shows as large as `room` allows.
fn wanted_size(view: &View, (width, height): (i32, i32)) -> (i32, i32) {
    let (side, (axis_width, axis_height)) = (2 * view.radius() + 1, axes_size(view));
    let size = SquareSize::fitting(side, width - axis_width, height - axis_height);
    (side * size.columns + axis_width, side * size.rows + axis_height)
}

pub fn draw(canvas: &mut Canvas, board: &Board) {
    let view = board.view();
    let (axis_width, axis_height) = axes_size(view);
    let field =
        Area::new(axis_width, 0, canvas.width() - axis_width, canvas.height() - axis_height);
    let camera = Camera::new(field, view.radius(), board.focus);
    canvas.fill(style::AXIS);

    // The boat sails only as far as there is sea in view.
    let sailed: Vec<_> =
        board.sailing().filter(|&at| at == view.boat() || camera.nearest(at) == at).collect();
    let face_at = |at| match sailed.iter().position(|&square| square == at) {
        Some(index) if index + 1 == sailed.len() => Face::BOAT,
        Some(_) => Face::WAKE,
        None => board.face(at),
    };
    let mut squares = canvas.part(field);
    for x in camera.columns() {
        let mut above = Face::SEA.style;
        for at in camera.rows().rev().map(|y| Position::new(x, y)) {
            let (mut square, mut face) = (squares.part(camera.cells(at)), face_at(at));
            // A picture stands out by itself, and a letter does not.
            if face == Face::WALKER && square.charset() == Charset::Ascii {
                face.style = style::PLAYER;
            }
            match board.cursor == Some(at) {
                true => face.draw_under_cursor(&mut square, camera.size(), above),
                false => face.draw(&mut square, camera.size(), above),
            }
            above = face.style;
            trail(&mut square, camera.size(), board.trail(at), face);
            if at == board.focus {
                square.focus(camera.size().centre().0, camera.size().centre().1);
            }
            if view.is_land(at) {
                square.on_click(Action::Jungle(JungleAction::Click(at)));
            }
        }
    }
    for at in board.landmarks() {
        signpost(&mut squares, &camera, at, board.face(at));
    }
    if axis_height > 0 {
        axes(canvas, &camera, field, view.radius());
        // The boat and a drowned player lie on top of the axes.
        for at in sailed.iter().copied().chain([view.position()]).filter(|&at| !view.is_land(at)) {
            face_at(at).draw(
                &mut canvas.part(field).part(camera.cells(at)),
                camera.size(),
                Face::SEA.style,
            );
        }
    }
}

/// Draws a line through the `open` sides, round whatever sign the square has.
fn trail(square: &mut Canvas, size: SquareSize, open: [bool; 4], face: Face) {
    /// By the open sides: North counts 1, South 2, East 4 and West 8.
    const JOINTS: [&str; 16] =
        [" ", "╵", "╷", "│", "╶", "╰", "╭", "├", "╴", "╯", "╮", "┤", "─", "┴", "┬", "┼"];
    if !open.contains(&true) {
        return;
    }
    let (x, y) = size.centre();
    let sign_start = x + 1 - char_width(face.sign);
    for side in Direction::ALL.into_iter().filter(|&side| open[side as usize]) {
        let (arm, line) = match side {
            Direction::North => (Area::new(x, 0, 1, y), "│"),
            Direction::South => (Area::new(x, y + 1, 1, size.rows - y - 1), "│"),
            Direction::East => (Area::new(x + 1, y, size.columns - x - 1, 1), "─"),
            Direction::West => (Area::new(0, y, sign_start, 1), "─"),
        };
        square.part(arm).fill_with(line, face.style);
    }
    if face.sign == ' ' {
        square.put(
            x,
            y,
            JOINTS[open.iter().rfold(0, |joint, &open| joint * 2 + usize::from(open))],
            face.style,
        );
    }
}

/// Points from the edge of the field to a square that lies beyond it.
fn signpost(field: &mut Canvas, camera: &Camera, at: Position, face: Face) {
    let edge = camera.nearest(at);
    if edge == at
        || camera.size() == SquareSize::SMALLEST
            && field.area().inset(1, 0).overlaps(camera.cells(at))
    {
        return;
    }
    let way = Position::new(at.x - edge.x, at.y - edge.y).side();
    let ((style, picture), arrow) = (face.swatch(), arrow(way));
    let sign = if way == Direction::West {
        format!("{arrow} {picture}")
    } else {
        format!("{picture}{arrow} ")
    };
    let cells = camera.cells(edge);
    let mut post =
        field.part(Area::new(cells.x.min(field.width() - width(&sign)), cells.y, width(&sign), 1));
    post.put(0, 0, &sign, style);
    post.on_click(None);
}

/// Writes the coordinates along the West and South shores or, where those are out of view, along the edge.
fn axes(canvas: &mut Canvas, camera: &Camera, field: Area, radius: i32) {
    let corner = camera.cells(Position::new(-radius, -radius));
    let (column, row) =
        (corner.x.max(0), (corner.y + corner.height + camera.size().seam_rows()).min(field.height));
    canvas.part(Area::new(column, 0, field.x, row)).fill(style::AXIS);
    canvas.part(canvas.area().row(row)).fill(style::AXIS);
    let middle = |x, y| {
        let (cells, (across, down)) = (camera.cells(Position::new(x, y)), camera.size().centre());
        (field.x + cells.x + across, cells.y + down)
    };
    let style = |value| if value == 0 { style::AXIS_ZERO } else { style::AXIS };
    for y in camera.rows().filter(|&y| y.abs() <= radius && middle(0, y).1 < field.height) {
        canvas.put(column, middle(0, y).1, &format!("{y:>3}"), style(y));
    }
    let every = match (camera.size().columns, radius) {
        (2, ..=10) => 2,
        (2..=4, 11..) => 5,
        _ => 1,
    };
    for x in camera.columns().filter(|x| x.abs() <= radius && x % every == 0) {
        // The last digit stands under the square's sign.
        let label = x.to_string();
        let left = middle(x, 0).0 + 1 - width(&label);
        if left >= field.x - 1 && left + width(&label) <= canvas.width() {
            canvas.put(left, row, &label, style(x));
        }
    }
}

pub fn map_and_panel(area: Area, view: &View) -> (Area, Area) {
    /// Squares grow only while the panel keeps this many columns, or this many rows below.
    const MIN_PANEL: (i32, i32) = (24, 9);
    let beside = wanted_size(view, (area.width - MIN_PANEL.0, area.height));
    let above = wanted_size(view, (area.width, area.height - MIN_PANEL.1));
    let fits_above = above.0 <= area.width && above.1 <= area.height - MIN_PANEL.1;
    let (width, height) = if fits_above && above > beside { above } else { beside };
    // An island too large for any usual window gets the room of the usual one, and scrolls.
    let usual = if width > area.width || height > 2 * area.height {
        USUAL_PICTURE
    } else {
        (width, height)
    };
    picture_and_panel(area, usual)
}
