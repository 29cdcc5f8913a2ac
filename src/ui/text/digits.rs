//! Numbers three rows tall.

use crate::words::share::Charset;

#[rustfmt::skip]
const BOX_FONT: [[&str; 10]; 3] = [
    ["┏━┓", "╺┓ ", "╺━┓", "╺━┓", "╻ ╻", "┏━╸", "┏━╸", "╺━┓", "┏━┓", "┏━┓"],
    ["┃ ┃", " ┃ ", "┏━┛", " ━┫", "┗━┫", "┗━┓", "┣━┓", "  ┃", "┣━┫", "┗━┫"],
    ["┗━┛", "╺┻╸", "┗━╸", "╺━┛", "  ╹", "╺━┛", "┗━┛", "  ╹", "┗━┛", "╺━┛"],
];

/// The number 0 has its own rounded form, because a square 0 on its own would look like a font's
/// missing-glyph box. The lines are thin, since Unicode has no thick rounded corners.
const LONE_ZERO: [&str; 3] = ["╭─╮", "│ │", "╰─╯"];

/// ASCII needs its own font. If the box-drawing digits were converted character by character, 2, 5
/// and 8 would all look alike.
#[rustfmt::skip]
const ASCII_FONT: [[&str; 10]; 3] = [
    [" _ ", "_  ", " _ ", " _ ", "   ", " _ ", " _ ", " _ ", " _ ", " _ "],
    ["| |", " | ", " _|", " _|", "|_|", "|_ ", "|_ ", "  |", "|_|", "|_|"],
    ["|_|", "_|_", "|_ ", " _|", "  |", " _|", "|_|", "  |", "|_|", " _|"],
];

pub fn large(number: u64, charset: Charset) -> [String; 3] {
    let font = match charset {
        Charset::Unicode if number == 0 => return LONE_ZERO.map(String::from),
        Charset::Unicode => BOX_FONT,
        Charset::Ascii => ASCII_FONT,
    };
    let digits = number.to_string();
    font.map(|row| digits.bytes().map(|digit| row[usize::from(digit - b'0')]).collect())
}
