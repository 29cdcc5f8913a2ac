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
/// What may stand inside a name, or end a shortened one.
const PUNCTUATION: [&str; 6] = [" ", "-", "'", ",", ".", "…"];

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

/// A name ends at a change of colour or a gap, which may part it from a neighbour's.
fn first_name(cells: &[Cell]) -> Option<Range<usize>> {
    let start = cells.iter().position(is_right_to_left)?;
    let mut end = start + 1;
    for (index, cell) in cells.iter().enumerate().skip(end) {
        let is_gap = cell.symbol() == " " && cells[index - 1].symbol() == " ";
        if is_gap || cell.style() != cells[start].style() {
            break;
        }
        if is_right_to_left(cell) || matches!(cell.symbol(), "." | "…") {
            end = index + 1;
        } else if !PUNCTUATION.contains(&cell.symbol()) {
            break;
        }
    }
    Some(start..end)
}

fn is_right_to_left(cell: &Cell) -> bool {
    let Some(letter) = cell.symbol().chars().next() else { return false };
    // Most of a screen is ASCII and signs, which need no search of the table.
    if letter < FIRST_OF_HEBREW || SIGNS.contains(&letter) {
        return false;
    }
    matches!(bidi_class(letter), BidiClass::R | BidiClass::AL | BidiClass::AN)
}

fn reorder(name: &mut [Cell]) {
    // A cell's marks move with its letter, so the letter stands for the cell.
    let letters: String = name.iter().filter_map(|cell| cell.symbol().chars().next()).collect();
    let paragraph = ParagraphBidiInfo::new(&letters, Some(Level::rtl()));
    let levels = paragraph.reordered_levels_per_char(0..letters.len());
    let as_typed = name.to_vec();
    for (cell, from) in name.iter_mut().zip(ParagraphBidiInfo::reorder_visual(&levels)) {
        cell.clone_from(&as_typed[from]);
    }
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
        for name in ["דנה לוי", "محمد ع.", "עבד-אל…"] {
            for row in ["Player 3 (NAME) counts", "12 NAME 13 אב", "NAME  אב", "│ NAME │"] {
                let expected = row.replace("אב", "בא").replace("NAME", &backwards(name));
                assert_eq!(shown(&row.replace("NAME", name)), expected);
            }
        }
    }

    #[test]
    fn arabic_digits_keep_their_order() {
        assert_eq!(shown("علي ١٢"), format!("١٢ {}", backwards("علي")));
    }
}
