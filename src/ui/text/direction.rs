//! Puts Arabic and Hebrew in reading order.
//!
//! A terminal that reorders text would reverse a whole row and break the ring, so the terminal is
//! told not to. Instead, this module reverses each right-to-left name in place, in the finished
//! frame.

use std::ops::{Range, RangeInclusive};

use ratatui::buffer::{Buffer, Cell};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

const FIRST_OF_HEBREW: char = '\u{590}';
/// Arrows, lines, blocks, braille and the like.
const SYMBOLS: RangeInclusive<char> = '\u{2010}'..='\u{2bff}';
/// Each opening bracket, and the one that closes it.
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];
/// What may stand between two letters of a name.
const PUNCTUATION: &str = " -–,/&_.…'’\"“”";
/// What may end a name, or a shortened one.
const TRAILING_PUNCTUATION: &str = ".…'’\"”";

pub fn order_right_to_left(buffer: &mut Buffer) {
    let columns = usize::from(buffer.area.width.max(1));
    for row in buffer.content.chunks_mut(columns) {
        let mut rest = row;
        while let Some(name) = first_name(rest) {
            reorder(&mut rest[name.clone()]);
            rest = &mut rest[name.end..];
        }
    }
}

/// Finds the cells of the first right-to-left name.
///
/// The name ends at a change of style, at two spaces in a row, or at a Latin letter or a digit.
/// Brackets in the middle of the name belong to it, whatever they hold: `NAME (2) NAME`. The
/// screen's own brackets do not: `Player 3 (NAME)`, `NAME (5)`.
fn first_name(cells: &[Cell]) -> Option<Range<usize>> {
    let start = cells.iter().position(is_right_to_left)?;
    let mut end = start + 1;
    let mut open_brackets = Vec::new();
    for (index, cell) in cells.iter().enumerate().skip(end) {
        let is_gap = cell.symbol() == " " && cells[index - 1].symbol() == " ";
        if is_gap || cell.style() != cells[start].style() {
            break;
        }
        let glyph = first_char(cell);
        if is_right_to_left(cell) || (TRAILING_PUNCTUATION.contains(glyph) && end == index) {
            end = index + 1;
        } else if BRACKETS.iter().any(|&(opening, _)| opening == glyph) {
            open_brackets.push(index);
        } else if BRACKETS.iter().any(|&(_, closing)| closing == glyph) {
            match open_brackets.pop() {
                Some(opening) if opening < end => end = index + 1,
                Some(_) => {}
                None => break,
            }
        } else if open_brackets.is_empty() && !PUNCTUATION.contains(glyph) {
            break;
        }
    }
    Some(start..end)
}

/// The base character of a cell. Any combining marks move with the cell, so reordering can ignore
/// them.
fn first_char(cell: &Cell) -> char {
    cell.symbol().chars().next().unwrap_or(' ')
}

fn is_right_to_left(cell: &Cell) -> bool {
    let letter = first_char(cell);
    // Fast path: most of a screen is ASCII and symbols, which need no look-up of their bidi class.
    if letter < FIRST_OF_HEBREW || SYMBOLS.contains(&letter) {
        return false;
    }
    matches!(bidi_class(letter), BidiClass::R | BidiClass::AL | BidiClass::AN)
}

fn reorder(name: &mut [Cell]) {
    let letters: String = name.iter().map(first_char).collect();
    let paragraph = ParagraphBidiInfo::new(&letters, Some(Level::rtl()));
    let levels = paragraph.reordered_levels_per_char(0..letters.len());
    let as_typed = name.to_vec();
    for (cell, from) in name.iter_mut().zip(ParagraphBidiInfo::reorder_visual(&levels)) {
        cell.clone_from(&as_typed[from]);
        if let Some(bracket) = mirrored(first_char(cell)).filter(|_| levels[from].is_rtl()) {
            cell.set_char(bracket);
        }
    }
}

/// The opposite bracket, if `glyph` is a bracket. `unicode_bidi` reorders characters, but leaves
/// mirroring to its caller.
fn mirrored(glyph: char) -> Option<char> {
    let (opening, closing) =
        BRACKETS.into_iter().find(|&(opening, closing)| glyph == opening || glyph == closing)?;
    Some(if glyph == opening { closing } else { opening })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(row: &str) -> String {
        let mut buffer = Buffer::with_lines([row]);
        order_right_to_left(&mut buffer);
        buffer.content.iter().map(Cell::symbol).collect()
    }

    fn backwards(name: &str) -> String {
        name.chars().rev().collect()
    }

    #[test]
    fn each_name_is_turned_round_in_its_own_place() {
        for name in ["דנה לוי", "محمد ع.", "עבד-אל…", "דנה גורביץ'", "דנה \"דני\" לוי"]
        {
            for row in ["Player 3 (NAME) counts", "12 NAME 13 אב", "NAME  אב", "│ NAME │"] {
                let expected = row.replace("אב", "בא").replace("NAME", &backwards(name));
                assert_eq!(shown(&row.replace("NAME", name)), expected);
            }
        }
    }

    #[test]
    fn brackets_within_a_name_are_turned_with_it() {
        let [given, nickname, family] = ["דנה", "דני", "לוי"].map(backwards);
        let names = [
            ("דנה (דני) לוי", format!("{family} ({nickname}) {given}")),
            ("דנה לוי (דני)", format!("({nickname}) {family} {given}")),
            ("דנה (Dani) לוי", format!("{family} (Dani) {given}")),
        ];
        for (name, expected) in names {
            for row in ["Player 3 (NAME) counts", "12 NAME (5) 13"] {
                assert_eq!(shown(&row.replace("NAME", name)), row.replace("NAME", &expected));
            }
        }
    }

    #[test]
    fn arabic_digits_keep_their_order() {
        assert_eq!(shown("علي ١٢"), format!("١٢ {}", backwards("علي")));
    }
}
