//! The standard walks.
//!
//! They are laid out so that a mistake changes where a walk ends: those that pass a hazard go on to
//! the boat, and those that pass the boat go on into the ocean.

use super::case::Trip;
use crate::jungle::{Direction, Island, Position};

pub struct Plan {
    pub name: &'static str,
    pub about: &'static str,
    boat: Position,
    hazards: [Position; 4],
    /// Direction letters. Spaces are only for readability.
    moves: &'static str,
}

impl Plan {
    pub fn trip(&self) -> Trip {
        let island = Island::classic(self.boat, self.hazards).expect("each plan keeps the rules");
        let directions = self.moves.chars().filter_map(Direction::of_letter);
        Trip::new(island, directions).expect("each plan's walk has an end")
    }
}

const fn at(x: i32, y: i32) -> Position {
    Position::new(x, y)
}

// Default hazard squares. No walk touches them, and no two share a row or a column.
const ELEPHANT: Position = at(5, 6);
const LION: Position = at(-7, 4);
const SNAKE: Position = at(-6, -3);
const CLIFF: Position = at(3, -5);
const FAR_OFF: [Position; 4] = [ELEPHANT, LION, SNAKE, CLIFF];

pub const PLANS: [Plan; 16] = [
    Plan {
        name: "elephant",
        about: "North into the elephant",
        boat: at(-3, 10),
        hazards: [at(0, 2), LION, SNAKE, CLIFF],
        moves: "NN",
    },
    Plan {
        name: "lion",
        about: "East and South into the lion",
        boat: at(-3, 10),
        hazards: [ELEPHANT, at(2, -1), SNAKE, CLIFF],
        moves: "EE S",
    },
    Plan {
        name: "snake",
        about: "South and West into the snake",
        boat: at(-3, 10),
        hazards: [ELEPHANT, LION, at(-1, -2), CLIFF],
        moves: "SS W",
    },
    Plan {
        name: "cliff",
        about: "West and North over the cliff",
        boat: at(-4, 10),
        hazards: [ELEPHANT, LION, SNAKE, at(-3, 1)],
        moves: "WWW N",
    },
    Plan {
        name: "boat",
        about: "straight North to the boat",
        boat: at(0, 10),
        hazards: FAR_OFF,
        moves: "NNNNNNNNNN",
    },
    Plan {
        name: "ocean-north",
        about: "off the North shore, opposite the boat",
        boat: at(0, -10),
        hazards: FAR_OFF,
        moves: "NNNNNNNNNN N",
    },
    Plan {
        name: "ocean-east",
        about: "off the East shore at (10, 0); the boat is at (0, 10)",
        boat: at(0, 10),
        hazards: FAR_OFF,
        moves: "N E S EEEEEEEEE E",
    },
    Plan {
        name: "ocean-west",
        about: "off the West shore, opposite the boat",
        boat: at(10, 0),
        hazards: FAR_OFF,
        moves: "WWWWWWWWWW W",
    },
    Plan {
        name: "ocean-south",
        about: "off the South shore, just beside the boat",
        boat: at(0, -10),
        hazards: FAR_OFF,
        moves: "SSSSSSSSS E SS",
    },
    Plan {
        name: "north-shore",
        about: "along the North shore to the boat",
        boat: at(2, 10),
        hazards: FAR_OFF,
        moves: "NNNNNNNNNN EE",
    },
    Plan {
        name: "east-shore",
        about: "along the East shore to the boat",
        boat: at(10, -2),
        hazards: FAR_OFF,
        moves: "EEEEEEEEEE SS",
    },
    Plan {
        name: "south-shore",
        about: "along the South shore to the boat",
        boat: at(-2, -10),
        hazards: FAR_OFF,
        moves: "SSSSSSSSSS WW",
    },
    Plan {
        name: "west-shore",
        about: "on to the West shore, back inland, and to the boat",
        boat: at(-10, 2),
        hazards: FAR_OFF,
        moves: "WWWWWWWWWW N E N W",
    },
    // The snake shares its row with one other hazard, and its column with two.
    Plan {
        name: "hazard-on-shore",
        about: "along the North shore into the snake",
        boat: at(4, 10),
        hazards: [at(2, 5), at(-3, 10), at(2, 10), at(2, -4)],
        moves: "NNNNNNNNNN EE",
    },
    // For each hazard at (x, y), the walk crosses its row and its column. It also steps on (-x, y),
    // (x, -y) and (y, x).
    Plan {
        name: "between-hazards",
        about: "close by all four hazards, and over the start again",
        boat: at(10, 1),
        hazards: [at(-2, 1), at(1, 2), at(-1, -2), at(2, -1)],
        moves: "NN W SS W S EE S E NN W EE N EEEEEEEE",
    },
    // Catches a program that packs a square into one number. Packed as 10x + y or as x + 10y, a
    // hazard collides with a shore square. For example, 10x + y is 94 for both (9, 4) and (10, -6).
    Plan {
        name: "round-the-island",
        about: "the whole shore, to a boat in a corner: 102 moves",
        boat: at(-10, 10),
        hazards: [at(0, 9), at(-8, 0), at(9, 4), at(-3, -9)],
        moves: "SS WWWWWWWWW NNNNNNNNNNNN EEEEEEEEEEEEEEEEEEE SSSSSSSSSSSSSSSSSSSS \
                WWWWWWWWWWWWWWWWWWWW NNNNNNNNNNNNNNNNNNNN",
    },
];
