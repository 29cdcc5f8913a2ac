//! Makes ratatui and the terminal agree on the width of text.
//!
//! Outside text must go through [`printable`] before it is drawn. The functions that wrap and cut
//! text call it themselves. Each finished frame goes through [`mend_glyphs`].

use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, Cell, CellDiffOption, CellWidth};
use ratatui::style::Color;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;

/// Terminals give each of these signs its own column, but ratatui joins it to the preceding letter.
/// They are vowels of Bengali, Oriya, Tamil, Kannada, Malayalam and Sinhala, and the voicing marks
/// of half-width katakana. The list is sorted for binary search.
const SPACING_SIGNS: [char; 20] = [
    '\u{9be}', '\u{9d7}', '\u{b3e}', '\u{b57}', '\u{bbe}', '\u{bd7}', '\u{cc0}', '\u{cc2}',
    '\u{cc7}', '\u{cc8}', '\u{cca}', '\u{ccb}', '\u{cd5}', '\u{cd6}', '\u{d3e}', '\u{d57}',
    '\u{dcf}', '\u{ddf}', '\u{ff9e}', '\u{ff9f}',
];

/// The first of the private-use characters that replace `SPACING_SIGNS` while a frame is drawn, so
/// that ratatui gives each a column. `SafeText` keeps private-use characters out of outside text,
/// so there can be no clash.
const FIRST_PLACEHOLDER: u32 = 0xe000;

fn placeholder_for(sign: char) -> Option<char> {
    let index = SPACING_SIGNS.binary_search(&sign).ok()?;
    char::from_u32(FIRST_PLACEHOLDER + index as u32)
}

fn sign_for(placeholder: char) -> Option<char> {
    let index = u32::from(placeholder).checked_sub(FIRST_PLACEHOLDER)?;
    SPACING_SIGNS.get(index as usize).copied()
}

/// Whether `c` is removed before drawing. Joiners, variation selectors and skin tones are removed,
/// because terminals disagree on the width of a grapheme cluster that contains one.
fn is_stripped(c: char) -> bool {
    c.is_control() || matches!(c, '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}')
}

/// Prepares `text` for ratatui: strips control characters and those of uncertain width, and
/// replaces each spacing sign with its placeholder.
pub fn printable(text: &str) -> String {
    let kept = text.chars().filter(|&c| !is_stripped(c));
    kept.map(|c| placeholder_for(c).unwrap_or(c)).collect()
}

/// The columns that `text` takes.
pub fn width(text: &str) -> u16 {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return cells(text.len());
    }
    let text = printable(text);
    text.graphemes(true).map(str::cell_width).fold(0, u16::saturating_add)
}

pub fn line_width(line: &Line) -> u16 {
    line.iter().map(|span| width(&span.content)).fold(0, u16::saturating_add)
}

pub fn sign_width(sign: char) -> u16 {
    if sign.is_ascii() { 1 } else { sign.encode_utf8(&mut [0; 4]).cell_width() }
}

/// Converts a count to ratatui's type for columns and rows, saturating at `u16::MAX`.
pub fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// Turns placeholders back into spacing signs, and repairs any wide glyph that was half
/// overwritten.
pub fn mend_glyphs(buffer: &mut Buffer) {
    let columns = usize::from(buffer.area.width.max(1));
    for row in buffer.content.chunks_mut(columns) {
        row.iter_mut().for_each(restore_spacing_sign);
        for x in 1..row.len() {
            let (before, after) = row.split_at_mut(x);
            mend_neighbours(&mut before[x - 1], &mut after[0]);
        }
    }
}

fn restore_spacing_sign(cell: &mut Cell) {
    let mut characters = cell.symbol().chars();
    if let Some(sign) = characters.next().and_then(sign_for) {
        let symbol = format!("{sign}{}", characters.as_str());
        cell.set_symbol(&symbol).set_diff_option(CellDiffOption::ForcedWidth(NonZeroU16::MIN));
    }
}

fn mend_neighbours(left: &mut Cell, right: &mut Cell) {
    // ratatui resets the style of the cell under a wide glyph's second half. If the glyph is later
    // overwritten, that cell would show as a hole in the background.
    if right.bg == Color::Reset {
        right.set_style(left.style());
    }
    // Erase a wide glyph if something was drawn over its second half, or the glyph would hide it.
    if right.symbol() != " " && left.cell_width() > 1 {
        left.set_symbol(" ");
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;

    /// The cells of a row, once each text has been drawn at its column.
    fn drawn(texts: &[(u16, &str)]) -> Vec<String> {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 4, 1));
        for &(x, text) in texts {
            buffer.set_string(x, 0, printable(text), Style::new());
        }
        mend_glyphs(&mut buffer);
        buffer.content.iter().map(|cell| cell.symbol().to_owned()).collect()
    }

    #[test]
    fn a_spacing_sign_has_a_cell_of_its_own() {
        assert_eq!(drawn(&[(0, "রাম")]), ["র", "া", "ম", " "]);
        assert_eq!(width("রাম"), 3);
    }

    #[test]
    fn every_spacing_sign_has_a_placeholder_that_turns_back_into_it() {
        for sign in SPACING_SIGNS {
            assert_eq!(placeholder_for(sign).and_then(sign_for), Some(sign));
        }
    }

    #[test]
    fn half_width_katakana_take_one_column_for_the_letter_and_one_for_its_mark() {
        assert_eq!(drawn(&[(0, "ｶﾞﾊﾟ")]), ["ｶ", "ﾞ", "ﾊ", "ﾟ"]);
        assert_eq!(width("ｶﾞﾄｳ"), 4);
    }

    #[test]
    fn a_wide_glyph_goes_when_its_second_half_is_drawn_over() {
        assert_eq!(drawn(&[(0, "日本"), (1, "x")]), [" ", "x", "本", " "]);
    }
}
