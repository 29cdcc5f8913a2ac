//! Puts Arabic and Hebrew in reading order.
//!
//! The terminal is told not to reorder, since it would turn a whole row round and break the ring.
//! So each finished frame has every such name turned round where it stands.

use std::ops::{Range, RangeInclusive};

use ratatui::buffer::{Buffer, Cell};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

const FIRST_OF_HEBREW: char = '\u{590}';
/// Arrows, lines, blocks, braille and the like.
const SIGNS: RangeInclusive<char> = '\u{2010}'..='\u{2bff}';
/// Each opening bracket, and the one that closes it.
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];
/// What may stand between two letters of a name.
const PUNCTUATION: &str = " -–,/&_.…'’\"“”";
/// What may end a name, or a shortened one.
const LAST_MARKS: &str = ".…'’\"”";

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

/// The cells of the first name, with its own brackets and marks.
///
/// A change of colour or a gap parts it from a neighbour. So does a Latin letter or a digit, unless
/// that is in brackets within the name. The brackets of `Player 3 (NAME)` and of `NAME (5)` belong
/// to the screen, and are left out.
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
        if is_right_to_left(cell) || (LAST_MARKS.contains(glyph) && end == index) {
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

/// A cell's marks move with its letter, so the letter stands for the cell.
fn first_char(cell: &Cell) -> char {
    cell.symbol().chars().next().unwrap_or(' ')
}

fn is_right_to_left(cell: &Cell) -> bool {
    let letter = first_char(cell);
    // Most of a screen is ASCII and signs, which need no search of the table.
    if letter < FIRST_OF_HEBREW || SIGNS.contains(&letter) {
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

/// The library orders the characters, and leaves it to its caller to turn brackets round.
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
