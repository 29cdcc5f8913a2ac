//! Fits a finished frame to what the terminal can show. Being the last pass, it misses nothing.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};

use crate::words::share::Charset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub colours: Colours,
    pub charset: Charset,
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
        let mut picture = None;
        for cell in &mut buffer.content {
            self.colours.apply(cell);
            if let Some(letter) = picture.take() {
                cell.set_char(letter);
            } else if self.charset == Charset::Ascii && !cell.symbol().is_ascii() {
                // A picture's stand-in takes its second column, where the board has its signs.
                let letter = cell.symbol().chars().next().map_or('?', ascii);
                picture = (cell.cell_width() > 1).then_some(letter);
                cell.set_char(if picture.is_some() { ' ' } else { letter });
            }
        }
    }
}

impl Colours {
    fn apply(self, cell: &mut Cell) {
        match self {
            Self::Palette => cell.modifier.remove(Modifier::DIM | Modifier::REVERSED),
            // Under `NO_COLOR` crossterm makes any change of colour a reset, which wipes bold too.
            Self::None => {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
                if cell.symbol() == SEAM {
                    cell.set_char(' ');
                }
            }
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
        '░' => ':',
        // Braille, by how many dots it has.
        '\u{2800}'..='\u{28ff}' => {
            ['.', ':', '#'][(glyph as u8).count_ones().saturating_sub(1) as usize / 3]
        }
        _ if glyph.is_ascii() => glyph,
        _ => '?',
    }
}
