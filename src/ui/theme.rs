//! Fits a finished frame to what the terminal can show. Being the last pass, it misses nothing.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

impl Theme {
    pub(super) fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            self.colours.apply(cell);
            if self.charset == Charset::Ascii && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().map_or('?', ascii));
            }
        }
    }
}

impl Colours {
    fn apply(self, cell: &mut Cell) {
        match self {
            Self::Palette => cell.modifier.remove(Modifier::DIM | Modifier::REVERSED),
            // Under `NO_COLOR` crossterm makes any change of colour a reset, which wipes bold too.
            Self::None => (cell.fg, cell.bg) = (Color::Reset, Color::Reset),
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
        '🌴' => 'Y',
        '♣' | '🌳' => '&',
        '♠' => '%',
        '≈' | '…' => '~',
        '↑' => '^',
        '↓' => 'v',
        '←' | '◂' => '<',
        '→' | '▸' | '▹' | '›' => '>',
        '×' => 'x',
        '●' => 'o',
        '★' => '*',
        '█' => '#',
        '▏' => '_',
        '━' | '═' | '╸' | '╺' => '=',
        '─' | '╴' | '╶' => '-',
        '│' | '┃' | '║' | '╵' | '╷' | '╹' | '╻' => '|',
        '─'..='╿' => '+',
        '·' | '░' => '.',
        // Braille, by how many dots it has.
        '\u{2800}'..='\u{28ff}' => ['.', ':', '#'][(glyph as u8).count_ones().saturating_sub(1) as usize / 3],
        _ if glyph.is_ascii() => glyph,
        _ => '?',
    }
}
