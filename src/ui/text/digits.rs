//! Numbers three rows tall.

use crate::words::share::Charset;

#[rustfmt::skip]
const DRAWN: [[&str; 10]; 3] = [
    ["┏━┓", "╺┓ ", "╺━┓", "╺━┓", "╻ ╻", "┏━╸", "┏━╸", "╺━┓", "┏━┓", "┏━┓"],
    ["┃ ┃", " ┃ ", "┏━┛", " ━┫", "┗━┫", "┗━┓", "┣━┓", "  ┃", "┣━┫", "┗━┫"],
    ["┗━┛", "╺┻╸", "┗━╸", "╺━┛", "  ╹", "╺━┛", "┗━┛", "  ╹", "┗━┛", "╺━┛"],
];

/// Standing alone, the square 0 would look like the box of a missing letter. Only thin lines have
/// round corners.
const LONE_ZERO: [&str; 3] = ["╭─╮", "│ │", "╰─╯"];

/// Put into ASCII stroke by stroke, the drawn 2, 5 and 8 would all look alike.
#[rustfmt::skip]
const TYPED: [[&str; 10]; 3] = [
    [" _ ", "_  ", " _ ", " _ ", "   ", " _ ", " _ ", " _ ", " _ ", " _ "],
    ["| |", " | ", " _|", " _|", "|_|", "|_ ", "|_ ", "  |", "|_|", "|_|"],
    ["|_|", "_|_", "|_ ", " _|", "  |", " _|", "|_|", "  |", "|_|", " _|"],
];

pub fn large(number: u64, charset: Charset) -> [String; 3] {
    let font = match charset {
        Charset::Unicode if number == 0 => return LONE_ZERO.map(String::from),
        Charset::Unicode => DRAWN,
        Charset::Ascii => TYPED,
    };
    let digits = number.to_string();
    font.map(|row| digits.bytes().map(|digit| row[usize::from(digit - b'0')]).collect())
}
