//! The standard circles.
//!
//! A small circle has few possible answers, so a wrong program often gets one right by chance. Each
//! case's numbers illustrate its topic, and were also chosen so that few mistakes pass many cases.

use super::case::Seating;
use crate::left_out::Circle;

/// The exercise's own example file. It has comments and blank lines, which a program must skip.
const EXAMPLE_TEXT: &str = include_str!("../../assets/cases/example.txt");

pub struct Plan {
    pub name: &'static str,
    pub about: &'static str,
    numbers: &'static [i64],
}

impl Plan {
    pub fn seating(&self) -> Seating {
        let circle = Circle::new(self.numbers.to_vec()).expect("each plan has players");
        if self.name == EXAMPLE.name {
            Seating { circle, text: EXAMPLE_TEXT.into() }
        } else {
            Seating::plain(circle)
        }
    }
}

const EXAMPLE: Plan = Plan {
    name: "example",
    about: "the exercise's example, with comments and blank lines",
    numbers: &[3, 5, 2, 6, 4],
};

pub const PLANS: [Plan; 16] = [
    Plan { name: "one-player", about: "nobody is removed", numbers: &[3] },
    Plan { name: "two-players", about: "player 1 counts 1, to player 2", numbers: &[1, 1] },
    Plan { name: "count-ahead", about: "player 1 counts 2, to player 3", numbers: &[2, 1, 2] },
    Plan {
        name: "removes-themselves",
        about: "player 1 counts a whole lap, to player 1",
        numbers: &[3, 1, 1],
    },
    Plan {
        name: "who-acts-next",
        about: "player 3 is removed, so player 4 acts",
        numbers: &[2, 1, 1, 2],
    },
    Plan { name: "whose-number", about: "each actor uses their own N", numbers: &[3, 4, 2, 1] },
    Plan {
        name: "last-player-goes",
        about: "player 4 of 4 is removed, so player 1 acts",
        numbers: &[3, 3, 2, 3],
    },
    Plan {
        name: "count-wraps",
        about: "player 5 of 5 counts 2, round to player 2",
        numbers: &[3, 2, 2, 3, 2],
    },
    Plan {
        name: "first-player-goes",
        about: "player 3 removes player 1, and acts again",
        numbers: &[1, 1, 3, 1, 2],
    },
    Plan {
        name: "gaps",
        about: "a count passes the places of removed players",
        numbers: &[3, 1, 2, 1, 2],
    },
    Plan { name: "several-laps", about: "each N is more than a lap", numbers: &[9, 5, 5, 6] },
    EXAMPLE,
    Plan {
        name: "equal-numbers",
        about: "several players have the same N",
        numbers: &[2, 2, 2, 2, 3, 2],
    },
    Plan {
        name: "two-digits",
        about: "each N has two digits",
        numbers: &[15, 12, 25, 30, 26, 10, 11],
    },
    Plan {
        name: "large-numbers",
        about: "Ns of up to 1000",
        numbers: &[1000, 250, 231, 145, 880, 390],
    },
    Plan {
        name: "twelve-players",
        about: "players' indices have two digits",
        numbers: &[3, 2, 8, 15, 14, 1, 7, 13, 7, 12, 10, 2],
    },
];
