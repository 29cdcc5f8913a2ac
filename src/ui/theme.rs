//! Adapts a finished frame to what the terminal can show. This is the last pass over the buffer, so
//! it covers every widget.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};

use super::text::order_right_to_left;
use crate::words::share::Charset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub colours: Colours,
    pub charset: Charset,
    pub reordering: Reordering,
}

/// Whether the program or the terminal puts Arabic and Hebrew in reading order. If both did, a name
/// would be reversed twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reordering {
    ByProgram,
    ByTerminal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    Palette,
    None,
}

/// The half block drawn where two colours meet in the middle of a row. Without colour it is
/// replaced by a space.
pub const SEAM: &str = "▀";

impl Theme {
    pub fn apply(self, buffer: &mut Buffer) {
        if self.reordering == Reordering::ByProgram {
            order_right_to_left(buffer);
        }
        match self.colours {
            Colours::Palette => buffer.content.iter_mut().for_each(keep_colours),
            Colours::None => buffer.content.iter_mut().for_each(drop_colours),
        }
        if self.charset == Charset::Ascii {
            swap_in_ascii(&mut buffer.content);
        }
    }
}

/// Removes `DIM` and `REVERSED`, which are only fallbacks for a screen without colour.
fn keep_colours(cell: &mut Cell) {
    cell.modifier.remove(Modifier::DIM | Modifier::REVERSED);
}

/// Removes a cell's colours. They cannot be left for crossterm to drop: under `NO_COLOR` it turns
/// any change of colour into a reset, which clears bold too.
fn drop_colours(cell: &mut Cell) {
    cell.fg = Color::Reset;
    cell.bg = Color::Reset;
    if cell.symbol() == SEAM {
        cell.set_char(' ');
    }
}

fn swap_in_ascii(cells: &mut [Cell]) {
    let mut cells = cells.iter_mut();
    while let Some(cell) = cells.next() {
        if cell.symbol().is_ascii() {
            continue;
        }
        let stand_in = cell.symbol().chars().next().map_or('?', ascii);
        if cell.cell_width() > 1
            && let Some(second_half) = cells.next()
        {
            // Put the ASCII replacement for a wide glyph in its second column, to line up with the
            // board's other narrow characters.
            cell.set_char(' ');
            second_half.set_char(stand_in);
        } else {
            cell.set_char(stand_in);
        }
    }
}

fn ascii(glyph: char) -> char {
    match glyph {
        '🤠' => '@',
        '⛵' => 'B',
        '🐘' => 'E',
        '🦁' => 'L',
        '🐍' => 'S',
        '🪨' => 'C',
        '💀' => 'X',
        '🚩' => 'F',
        '♣' => '&',
        '✓' => '+',
        '▀' => ' ',
        '≈' | '…' => '~',
        '↑' | '▲' => '^',
        '↓' => 'v',
        '←' => '<',
        '→' | '▸' | '▹' | '›' => '>',
        '×' => 'x',
        '●' | '○' => 'o',
        '★' => '*',
        '◆' => '#',
        '▁'..='▃' => '_',
        '▄'..='▆' => 'o',
        '▇' | '█' | '▪' => '#',
        '━' | '═' | '╸' | '╺' => '=',
        '─' | '╴' | '╶' => '-',
        '│' | '┃' | '║' | '╵' | '╷' | '╹' | '╻' => '|',
        '─'..='╿' => '+',
        '·' => '.',
        '≡' => ':',
        '\u{2800}'..='\u{28ff}' => ascii_dots(glyph),
        _ if glyph.is_ascii() => glyph,
        _ => '?',
    }
}

/// Picks an ASCII character of similar density. The low byte of a braille character has a bit for
/// each of its dots.
fn ascii_dots(braille: char) -> char {
    match (braille as u8).count_ones() {
        0..=3 => '.',
        4..=6 => ':',
        _ => '#',
    }
}
