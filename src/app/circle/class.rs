//! A class list, together with the user's choices for making a circle from it.

use anyhow::Result;

use super::first::FirstPlayer;
use crate::app::note::OwnFile;
use crate::files::{ClassList, Column, Source};
use crate::left_out::{Circle, Game, Rule, Variant};
use crate::safe_text::SafeText;

#[derive(Clone, Debug)]
pub struct Class {
    pub name: SafeText,
    pub file: Option<OwnFile>,
    pub list: ClassList,
    /// The columns named on the command line, which are needed to read the file again.
    pub given_columns: Vec<Column>,
    pub numbers: NumbersFrom,
    pub seed: u64,
    pub rule: Rule,
    pub first: FirstPlayer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumbersFrom {
    List,
    Seed,
}

impl Class {
    pub fn new(list: ClassList, source: &Source, given_columns: &[Column], seed: u64) -> Self {
        let has_numbers = list.number_column().is_some();
        Self {
            name: source.title(),
            file: source.file().map(OwnFile::InPlay),
            list,
            given_columns: given_columns.to_vec(),
            numbers: if has_numbers { NumbersFrom::List } else { NumbersFrom::Seed },
            seed,
            rule: Rule::Ahead,
            first: FirstPlayer::DEFAULT,
        }
    }

    /// Switches to random Ns, unless the list has a column that clearly holds Ns.
    pub fn prefer_seed(&mut self) {
        if !self.list.has_sure_numbers() {
            self.numbers = NumbersFrom::Seed;
        }
    }

    /// Sets the rule and the first player. Fails if `variant` is invalid for a circle of this size.
    pub fn played_as(self, variant: Variant) -> Result<Self> {
        // Check against at least one player. Nobody may be ticked yet, but that is not an error,
        // because the user can still tick somebody.
        let circle = Circle::random(self.list.size().max(1), self.seed)?;
        let game = Game::new(circle, self.list.names()?).played_as(variant)?;
        Ok(Self { rule: variant.rule, first: FirstPlayer::of(&game), ..self })
    }

    /// Copies the user's choices from an `earlier` reading of the same file.
    pub fn copy_choices_from(&mut self, earlier: &Self) {
        self.list.copy_choices_from(&earlier.list);
        if earlier.numbers == NumbersFrom::Seed {
            self.prefer_seed();
        }
    }

    pub fn game(&self) -> Result<Game> {
        let circle = match (self.numbers, self.list.circle()) {
            (NumbersFrom::List, Some(own)) => own?,
            _ => Circle::random(self.list.size(), self.seed)?,
        };
        let game = Game::new(circle, self.list.names()?);
        Ok(game.played_as(Variant { rule: self.rule, first: self.first.seat_in(&game) })?)
    }
}
