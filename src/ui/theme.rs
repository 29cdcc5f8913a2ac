//! Fits a finished frame to what the terminal can show. Being the last pass, it misses nothing.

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

/// Who puts Arabic and Hebrew in reading order. If both did, a name would be backwards again.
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

/// Where two colours meet in the middle of a row. Without colours it is nothing.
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

/// Dim and reversed only stand in for colours.
fn keep_colours(cell: &mut Cell) {
    cell.modifier.remove(Modifier::DIM | Modifier::REVERSED);
}

/// Under `NO_COLOR` crossterm makes any change of colour a reset, which wipes bold too.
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
            // The board has its signs in the second of two columns.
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

/// The low byte of a braille character has a bit for each of its dots.
fn ascii_dots(braille: char) -> char {
    match (braille as u8).count_ones() {
        0..=3 => '.',
        4..=6 => ':',
        _ => '#',
    }
}
