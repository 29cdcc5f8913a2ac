//! A circle to play: where it came from, and what the user has changed in it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, anyhow};

use crate::app::note::OwnFile;
use crate::files::{Source, Warning};
use crate::left_out::{Game, GameError, Replay, Rule, Variant};
use crate::progress::{Phase, Progress};
use crate::safe_text::SafeText;

#[derive(Clone, Debug)]
pub struct Setup {
    pub name: SafeText,
    /// Without the what-ifs.
    pub game: Game,
    /// The number that each of these players is given in the place of their own.
    pub what_ifs: BTreeMap<usize, i64>,
    pub file: Option<OwnFile>,
    /// The seed of the Ns, where the file has none.
    pub dealt_from: Option<u64>,
    pub warnings: Vec<Warning>,
}

/// A setup that has been played through.
#[derive(Debug)]
pub struct Recording {
    pub setup: Setup,
    pub replay: Replay,
    /// Who is left out without the what-ifs.
    pub real_left_out: usize,
}

impl Setup {
    pub fn new(game: Game, name: &str) -> Self {
        Self {
            name: SafeText::name(name),
            game,
            what_ifs: BTreeMap::new(),
            file: None,
            dealt_from: None,
            warnings: Vec::new(),
        }
    }

    pub fn read(source: &Source, seed: u64, progress: &Progress) -> Result<Self> {
        let players = source.players(progress)?;
        let (dealt_from, warnings) =
            ((!players.has_numbers()).then_some(seed), players.warnings().to_vec());
        let game = as_told(players.game(seed)?, source)?;
        Ok(Self {
            name: source.title(),
            game,
            what_ifs: BTreeMap::new(),
            file: source.file().map(OwnFile::InPlay),
            dealt_from,
            warnings,
        })
    }

    /// What `file` holds now, under the same rule, or `None` if that is what is being played.
    pub fn read_again(&self, file: PathBuf, progress: &Progress) -> Result<Option<Self>> {
        let read = Self::read(&Source::Found(file), self.dealt_from.unwrap_or_default(), progress)?;
        // The player who went first may have been moved, or taken out.
        let first = self.game.variant().first;
        let by_name = self
            .game
            .names()
            .get(first)
            .filter(|_| first > 1)
            .map(|name| read.game.names().matching(name));
        let first = by_name
            .filter(|found| !found.contains(&first))
            .map_or(Some(first), |found| found.first().copied());
        let first = first.filter(|&first| first <= read.game.size()).unwrap_or(1);
        let read = read.played_as(Variant { first, ..self.game.variant() })?;
        Ok(((&read.game, &read.name, &read.warnings) != (&self.game, &self.name, &self.warnings))
            .then_some(read))
    }

    pub fn played_as(&self, variant: Variant) -> Result<Self, GameError> {
        Ok(Self { game: self.game.played_as(variant)?, ..self.clone() })
    }

    pub fn what_if(&self, player: usize, number: i64) -> Self {
        let mut changed = self.clone();
        changed.what_ifs.insert(player, number);
        changed.what_ifs.retain(|&player, number| *number != self.game.number(player));
        changed
    }

    pub fn without_what_ifs(&self) -> Self {
        Self { what_ifs: BTreeMap::new(), ..self.clone() }
    }

    pub fn record(self, progress: &Progress) -> Result<Recording> {
        let report =
            |share| progress.report(Phase::Playing, share).map_err(|_| anyhow!("cancelled"));
        let replay = Replay::record(self.game.changed(&self.what_ifs)?, report)?;
        let real_left_out =
            if self.what_ifs.is_empty() { replay.left_out() } else { self.game.turns().left_out() };
        Ok(Recording { setup: self, replay, real_left_out })
    }
}

/// A built-in circle whose players all have one N is the Josephus problem, and is counted as that is told.
fn as_told(game: Game, source: &Source) -> Result<Game> {
    let is_josephus = matches!(source, Source::Builtin(_))
        && game.numbers().iter().all(|number| number == game.number(1));
    Ok(if is_josephus {
        game.played_as(Variant { rule: Rule::EveryKth(game.number(1) + 1), first: 1 })?
    } else {
        game
    })
}
