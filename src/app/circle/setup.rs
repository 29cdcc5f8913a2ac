//! A circle to play: where it came from, and what the user has changed in it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};

use crate::app::note::OwnFile;
use crate::files::{Column, Players, Source, Warning};
use crate::left_out::{Circle, Game, GameError, Replay, Rule, Variant};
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
    /// The columns that the user chose for the names.
    pub columns: Vec<Column>,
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
            columns: Vec::new(),
        }
    }

    pub fn read(
        source: &Source,
        columns: &[Column],
        seed: u64,
        progress: &Progress,
    ) -> Result<Self> {
        let mut dealt_from = None;
        let (mut game, warnings) = match source.players(columns, progress)? {
            Players::File(file) => (file.game, file.warnings),
            Players::Class(list) => {
                if let Some(doubt) = list.doubt() {
                    bail!(source.refusal(doubt.clone()));
                }
                let circle = match list.circle() {
                    Some(own) => own.map_err(|error| source.refusal(error))?,
                    None => {
                        dealt_from = Some(seed);
                        Circle::random(list.size(), seed)?
                    }
                };
                (Game::new(circle, list.names()?), list.warnings())
            }
        };
        if matches!(source, Source::Builtin(_)) {
            game = as_josephus_if_uniform(game)?;
        }
        Ok(Self {
            name: source.title(),
            game,
            what_ifs: BTreeMap::new(),
            file: source.file().map(OwnFile::InPlay),
            dealt_from,
            warnings,
            columns: columns.to_vec(),
        })
    }

    /// What `file` holds now, under the same rule, or `None` if that is what is being played.
    pub fn read_again(&self, file: PathBuf, progress: &Progress) -> Result<Option<Self>> {
        let seed = self.dealt_from.unwrap_or_default();
        let read = Self::read(&Source::Found(file), &self.columns, seed, progress)?;
        let first = self.first_player_in(&read.game).unwrap_or(1);
        let read = read.played_as(Variant { first, ..self.game.variant() })?;
        let is_same =
            read.game == self.game && read.name == self.name && read.warnings == self.warnings;
        Ok(if is_same { None } else { Some(read) })
    }

    /// Where the player who was chosen to act first sits in `edited`, unless they have been taken
    /// out. A player with a name is followed to another seat.
    fn first_player_in(&self, edited: &Game) -> Option<usize> {
        let mut seat = self.game.variant().first;
        // Seat 1 is the default, and no choice of a person.
        if seat > 1
            && let Some(name) = self.game.names().get(seat)
        {
            let namesakes = edited.names().matching(name);
            if !namesakes.contains(&seat) {
                seat = *namesakes.first()?;
            }
        }
        (seat <= edited.size()).then_some(seat)
    }

    pub fn played_as(&self, variant: Variant) -> Result<Self, GameError> {
        Ok(Self { game: self.game.played_as(variant)?, ..self.clone() })
    }

    /// Giving a player their own number takes their what-if away.
    pub fn what_if(&self, player: usize, number: i64) -> Self {
        let mut changed = self.clone();
        if number == self.game.number(player) {
            changed.what_ifs.remove(&player);
        } else {
            changed.what_ifs.insert(player, number);
        }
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

/// A circle whose players all have one N is the Josephus problem, which is usually told as "every
/// k-th goes", with the actor counted too.
fn as_josephus_if_uniform(game: Game) -> Result<Game, GameError> {
    let n = game.number(1);
    if game.numbers().iter().any(|number| number != n) {
        return Ok(game);
    }
    game.played_as(Variant { rule: Rule::EveryKth(n + 1), first: 1 })
}
