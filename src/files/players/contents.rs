//! What a player file holds, whatever its layout.

use super::warning::Warning;
use crate::left_out::Game;
use crate::left_out::{Circle, CircleError, Names, OutOfMemory};
use crate::safe_text::SafeText;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Players {
    pub(super) size: usize,
    /// `None` for a class list, which has no Ns.
    pub(super) circle: Option<Circle>,
    pub(super) names: Names,
    /// Where titles picked the names out of rows, all the text that followed each N.
    pub(super) whole_rows: Option<Names>,
    pub(super) warnings: Vec<Warning>,
}

impl Players {
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn has_numbers(&self) -> bool {
        self.circle.is_some()
    }

    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Names each player by all that follows their N, which is what `left-out` has always printed for rows.
    pub fn named_by_whole_rows(self) -> Self {
        Self { names: self.whole_rows.unwrap_or(self.names), whole_rows: None, ..self }
    }

    /// A class list is dealt its Ns from `seed`.
    pub fn game(self, seed: u64) -> Result<Game, CircleError> {
        Ok(Game::new(self.circle.map_or_else(|| Circle::random(self.size, seed), Ok)?, self.names))
    }

    pub(super) fn name(&mut self, player: usize, name: &str) -> Result<(), OutOfMemory> {
        if name.contains(char::REPLACEMENT_CHARACTER) && !self.warnings.contains(&Warning::NotUtf8)
        {
            self.warnings.push(Warning::NotUtf8);
        }
        self.names.add(player, SafeText::person(name).as_str())
    }
}

/// The name without any address or ID that shares its cell, as in `Ann Lee <ann@example.org>`.
pub(super) fn bare_name(cell: &str) -> String {
    const DIGITS_OF_AN_ID: usize = 3;
    let is_name = |word: &&str| {
        !word.contains('@') && word.matches(char::is_numeric).count() < DIGITS_OF_AN_ID
    };
    cell.split_whitespace().filter(is_name).collect::<Vec<_>>().join(" ")
}
