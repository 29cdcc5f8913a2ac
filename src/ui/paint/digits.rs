//! Numbers three rows tall.

use crate::words::share::Charset;

#[rustfmt::skip]
const DRAWN: [[&str; 10]; 3] = [
    ["┏━┓", "╺┓ ", "╺━┓", "╺━┓", "╻ ╻", "┏━╸", "┏━╸", "╺━┓", "┏━┓", "┏━┓"],
    ["┃ ┃", " ┃ ", "┏━┛", " ━┫", "┗━┫", "┗━┓", "┣━┓", "  ┃", "┣━┫", "┗━┫"],
    ["┗━┛", "╺┻╸", "┗━╸", "╺━┛", "  ╹", "╺━┛", "┗━┛", "  ╹", "┗━┛", "╺━┛"],
];

/// Put into ASCII stroke by stroke, the drawn 2, 5 and 8 would all look alike.
#[rustfmt::skip]
const TYPED: [[&str; 10]; 3] = [
    [" _ ", "_  ", " _ ", " _ ", "   ", " _ ", " _ ", " _ ", " _ ", " _ "],
    ["| |", " | ", " _|", " _|", "|_|", "|_ ", "|_ ", "  |", "|_|", "|_|"],
    ["|_|", "_|_", "|_ ", " _|", "  |", " _|", "|_|", "  |", "|_|", " _|"],
];

pub fn large(number: u64, charset: Charset) -> [String; 3] {
    let font = if charset == Charset::Ascii { TYPED } else { DRAWN };
    font.map(|row| number.to_string().bytes().map(|digit| row[usize::from(digit - b'0')]).collect())
}
