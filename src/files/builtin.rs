//! The example files in `assets/`, compiled in so that the program is self-contained.

use super::kind::FileKind;

#[derive(Debug, PartialEq, Eq)]
pub struct Example {
    pub title: &'static str,
    /// Shown in the menu, and beside an island until it is won.
    pub about: &'static str,
    pub text: &'static str,
}

/// The game starts with the first example of each kind.
pub fn examples(kind: FileKind) -> &'static [Example] {
    match kind {
        FileKind::Island => &ISLANDS,
        FileKind::Players => &CIRCLES,
    }
}

/// Finds an island by the title in a save, which may be a title from an older release.
pub fn island_titled(title: &str) -> Option<&'static Example> {
    let title = if title == "Self-check" { "Second island" } else { title };
    ISLANDS.iter().find(|example| example.title == title)
}

static ISLANDS: [Example; 5] = [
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
        title: "Second island",
        about: "The usual size, with the boat and the hazards in other places.",
        text: include_str!("../../assets/islands/second.txt"),
    },
];

static CIRCLES: [Example; 4] = [
    Example {
        title: "Five players",
        about: "The standard example.",
        text: include_str!("../../assets/circles/five.txt"),
    },
    Example {
        title: "A class list",
        about: "Players with names, as a spreadsheet saves them.",
        text: include_str!("../../assets/circles/class.csv"),
    },
    Example {
        title: "Odd numbers",
        about: "Zero, negative and enormous numbers.",
        text: include_str!("../../assets/circles/odd-numbers.txt"),
    },
    Example {
        title: "Josephus",
        about: "The legend: forty-one in a circle, and every third goes.",
        text: include_str!("../../assets/circles/josephus.txt"),
    },
];
