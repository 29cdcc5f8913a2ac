//! The example files in `assets/`, compiled in so that the program needs nothing beside it.

use super::Kind;

#[derive(Debug, PartialEq, Eq)]
pub struct Example {
    pub title: &'static str,
    /// Shown in the menu, and beside an island until it is won.
    pub about: &'static str,
    pub(super) text: &'static str,
}

/// The first of each kind is the one that the game starts with.
pub fn examples(kind: Kind) -> &'static [Example] {
    match kind {
        Kind::Island => &ISLANDS,
        Kind::Players => &CIRCLES,
    }
}

static ISLANDS: [Example; 7] = [
    Example {
        title: "Starting island",
        about: "Reach the boat. An elephant, a lion, a snake and a cliff lie hidden on the way.",
        text: include_str!("../../assets/islands/starting.txt"),
    },
    Example {
        title: "Sandbar",
        about: "Four hazards and hardly any room. The boat is near, and so are they.",
        text: include_str!("../../assets/islands/sandbar.txt"),
    },
    Example {
        title: "Cove",
        about: "A small island, with the boat in a far corner.",
        text: include_str!("../../assets/islands/cove.txt"),
    },
    Example {
        title: "Big island",
        about: "A long march. The view follows you and points to the boat.",
        text: include_str!("../../assets/islands/big.txt"),
    },
    Example {
        title: "Lesson 1: one number",
        about: "A number counts the hazards on the eight squares round it. With only just enough squares left, \
                they all hold one. Once it has them all, the rest are safe.",
        text: include_str!("../../assets/islands/lesson-1.txt"),
    },
    Example {
        title: "Lesson 2: two numbers",
        about: "Compare two numbers that share squares. If one forces all the other's hazards into the shared \
                squares, the other's remaining squares are safe.",
        text: include_str!("../../assets/islands/lesson-2.txt"),
    },
    Example {
        title: "Lesson 3: three numbers",
        about: "Suppose that a square holds a hazard, and follow what that forces from number to number. If one \
                of them cannot be right, the square is safe.",
        text: include_str!("../../assets/islands/lesson-3.txt"),
    },
];

static CIRCLES: [Example; 4] = [
    Example {
        title: "Five players",
        about: "The standard example.",
        text: include_str!("../../assets/circles/five.txt"),
    },
    Example {
        title: "Six players",
        about: "Catches two misreadings that the standard example lets through.",
        text: include_str!("../../assets/circles/six.txt"),
    },
    Example {
        title: "Odd numbers",
        about: "Zero, negative and enormous numbers.",
        text: include_str!("../../assets/circles/odd-numbers.txt"),
    },
    Example {
        title: "Josephus",
        about: "The legend: forty-one in a circle, and every third goes. That is N = 2, since the actor is place 0.",
        text: include_str!("../../assets/circles/josephus.txt"),
    },
];
