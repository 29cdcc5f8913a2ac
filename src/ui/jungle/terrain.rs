//! Canopy, beach, sea and the trail across them. Texture depends on the place alone.

use ratatui::style::Style;

use crate::jungle::{Direction, Grid, Position, Rules, View};
use crate::ui::canvas::{Area, Canvas};
use crate::ui::{noise, style};

const CANOPY: [&str; 16] =
    ["♣ ", " ♣", "♣♠", "♠ ", " ♠", "♠♣", "♣ ", " ♣", "\" ", " ,", "♣,", "'♠", "  ", "♣♣", ",♣", "♠'"];
const SAND: [&str; 5] = [".:", ":.", "·.", ".·", "::"];
const SHALLOWS: [&str; 4] = ["≈ ", " ~", "~≈", "  "];
const SEA: [&str; 9] = ["~ ", " ~", "  ", "  ", "  ", "~~", "  ", "  ", "  "];

pub fn draw(square: &mut Canvas, view: &View, at: Position) {
    let zoom = square.height();
    if view.rules() == Rules::Tracker && view.is_land(at) {
        // Squares are counted here, so each gets just one plant. So does the shore, which can hide as much.
        let plants = if zoom == 1 { ["♣ ", "♠ ", "♣ "] } else { ["🌳", "🌴", "🌳"] };
        let style = if at.ring() == view.radius() { style::DUNE_GRASS } else { style::CANOPY[noise(at.y, at.x) % 3] };
        square.fill(style);
        square.put(zoom - 1, (zoom - 1) / 2, plants[noise(at.x, at.y) % 3], style);
        return;
    }
    for (row, column) in (0..zoom).flat_map(|row| (0..zoom).map(move |column| (row, column))) {
        let (patch, style) = patch(at.ring() - view.radius(), noise(at.x * zoom + column, at.y * zoom - row));
        square.put(2 * column, row, patch, style);
    }
}

/// Two columns of ground, this far out from the shore.
fn patch(from_shore: i32, noise: usize) -> (&'static str, Style) {
    let pick = |patches: &[&'static str]| patches[noise % patches.len()];
    match from_shore {
        -2..0 if noise.is_multiple_of(11) => ("🌴", style::CANOPY[0]),
        ..0 => (pick(&CANOPY), style::CANOPY[noise / CANOPY.len() % style::CANOPY.len()]),
        0 => (pick(&SAND), style::SAND),
        1 => (pick(&SHALLOWS), style::SHALLOWS),
        _ => (pick(&SEA), style::SEA),
    }
}

/// For each square, the sides through which the player has passed.
pub struct Trail(Grid<[bool; 4]>);

impl Trail {
    pub fn of(view: &View) -> Self {
        let mut sides: Grid<[bool; 4]> = Grid::new(view.radius());
        for step in view.moves() {
            let back = step.direction.opposite();
            for (at, side) in [(step.to, back), (step.to.step(back), step.direction)] {
                if let Some(open) = sides.get_mut(at) {
                    open[side as usize] = true;
                }
            }
        }
        Self(sides)
    }

    pub fn draw(&self, square: &mut Canvas, at: Position) {
        /// By the open sides: North counts 1, South 2, East 4 and West 8.
        const JOINTS: [&str; 16] = [" ", "╵", "╷", "│", "╶", "╰", "╭", "├", "╴", "╯", "╮", "┤", "─", "┴", "┬", "┼"];
        let open = self.0.get(at);
        if !open.contains(&true) {
            return;
        }
        let zoom = square.height();
        let (x, y) = (zoom - 1, (zoom - 1) / 2);
        square.put(x, y, "  ", style::TRAIL);
        for side in Direction::ALL.into_iter().filter(|&side| open[side as usize]) {
            let (arm, line) = match side {
                Direction::North => (Area::new(x, 0, 2, y), "│ "),
                Direction::South => (Area::new(x, y + 1, 2, zoom), "│ "),
                Direction::East => (Area::new(x + 1, y, zoom, 1), "────"),
                Direction::West => (Area::new(0, y, x, 1), "────"),
            };
            let mut arm = square.part(arm);
            (0..arm.height()).for_each(|row| _ = arm.put(0, row, line, style::TRAIL));
        }
        square.put(x, y, JOINTS[open.iter().rfold(0, |joint, &open| joint * 2 + usize::from(open))], style::TRAIL);
    }
}
