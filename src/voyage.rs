//! The voyage: a tutorial of fourteen small islands, each of which teaches one idea.

use crate::files::Source;
use crate::files::builtin::Example;
use crate::jungle::Island;

/// One island of the voyage, identified by its number. The first is number 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leg(usize);

impl Leg {
    pub const COUNT: usize = ISLANDS.len();
    pub const FIRST: Self = Self(1);

    pub fn numbered(number: usize) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.0 + 1)
    }

    pub fn example(self) -> &'static Example {
        &ISLANDS[self.0 - 1]
    }

    pub fn island(self) -> Island {
        Source::Builtin(self.example()).island().expect("a built-in island is valid")
    }
}

static ISLANDS: [Example; 14] = [
    Example {
        title: "Zeros",
        about: "A number counts the hazards on the eight squares round it. Squares beside a 0 are \
                safe (·), so keep to the dots. There are no diagonal steps.",
        text: include_str!("../assets/voyage/01.txt"),
    },
    Example {
        title: "One number",
        about: "Once you know all of a number's hazards, its other squares are safe. Move the \
                cursor to one with the arrows, or jump with g. Enter steps there.",
        text: include_str!("../assets/voyage/02.txt"),
    },
    Example {
        title: "Flags",
        about: "Press f to flag each hazard that you prove, and u to undo. A number with all its \
                flags is underlined, and Space then walks its other squares.",
        text: include_str!("../assets/voyage/03.txt"),
    },
    Example {
        title: "Two numbers",
        about: "A 1 shares some squares with a larger number. If the larger number needs a hazard \
                there, that is also the 1's hazard. So the 1's other squares are safe. t gives a hint.",
        text: include_str!("../assets/voyage/04.txt"),
    },
    Example {
        title: "Three numbers",
        about: "Suppose that a square holds a hazard, and follow that from number to number. If \
                one of them cannot be right, the square is safe.",
        text: include_str!("../assets/voyage/05.txt"),
    },
    Example {
        title: "Lions",
        about: "In the Wilds no two bodies touch, not even at a corner. Find one lion, and all \
                eight squares round it are safe.",
        text: include_str!("../assets/voyage/06.txt"),
    },
    Example {
        title: "Elephants",
        about: "An elephant covers two squares by two. Press p to pencil one on the cursor's \
                square, and again to turn it. If it makes a number wrong however it lies, the \
                square is safe. x rubs it out.",
        text: include_str!("../assets/voyage/07.txt"),
    },
    Example {
        title: "Cliffs",
        about: "A cliff is three squares in a line. Find one square of it, and press p there \
                until you have seen each way that it can run. f flags the one on show.",
        text: include_str!("../assets/voyage/08.txt"),
    },
    Example {
        title: "Snakes",
        about: "A snake is three squares in a bend. Pencil each way it could lie: a square beside \
                all of them is safe. When only one way is left, f flags it.",
        text: include_str!("../assets/voyage/09.txt"),
    },
    Example {
        title: "Four grounds",
        about: "Each hazard keeps to its own ground. Find every way to fill a number, and see \
                what they all have in common.",
        text: include_str!("../assets/voyage/10.txt"),
    },
    Example {
        title: "Two at once",
        about: "Pencil each way to fill one number. Drop any that make the next number wrong. \
                What the rest agree on is certain.",
        text: include_str!("../assets/voyage/11.txt"),
    },
    Example {
        title: "The far shore",
        about: "There is nothing new here, but you need all that you have learnt. Take your time: \
                a guess is never needed.",
        text: include_str!("../assets/voyage/12.txt"),
    },
    Example {
        title: "Charting",
        about: "On an expedition the boat sails only when you have walked every safe square. The \
                lone dot in the North is safe because no elephant has room to lie there.",
        text: include_str!("../assets/voyage/13.txt"),
    },
    Example {
        title: "Mist",
        about: "A square in mist (≡) is safe, but shows no number. It still helps, because no \
                body can lie across it.",
        text: include_str!("../assets/voyage/14.txt"),
    },
];
