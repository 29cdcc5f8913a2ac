//! A circle to play: where it came from, and what the user has changed in it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::class::{Class, NumbersFrom};
use super::first::FirstPlayer;
use crate::app::note::OwnFile;
use crate::files::{Column, Players, Source, Warning};
use crate::left_out::{Circle, Game, GameError, Replay, Rule, Variant};
use crate::progress::{Phase, Progress};
use crate::safe_text::SafeText;

/// The result of opening a player file: a circle that is ready to play, or a class that needs the
/// class screen first.
#[derive(Clone, Debug)]
pub enum Opened {
    Circle(Setup),
    Class(Box<Class>),
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub name: SafeText,
    /// The game without the what-ifs.
    pub game: Game,
    /// The what-ifs, as a map from a player to the N that overrides their own.
    pub what_ifs: BTreeMap<usize, i64>,
    pub file: Option<OwnFile>,
    /// The seed of the Ns, if they are random.
    pub dealt_from: Option<u64>,
    pub warnings: Vec<Warning>,
    /// The class that the players were chosen from.
    pub class: Option<Arc<Class>>,
}

/// A setup, together with a replay of its whole game.
#[derive(Debug)]
pub struct Recording {
    pub setup: Setup,
    pub replay: Replay,
    /// Who is left out without the what-ifs.
    pub real_left_out: usize,
}

impl Opened {
    /// Reads `source`. `seed` is used for random Ns if the file has no Ns.
    pub fn read(
        source: &Source,
        columns: &[Column],
        seed: u64,
        progress: &Progress,
    ) -> Result<Self> {
        Self::new(source.players(columns, progress)?, source, columns, seed)
    }

    /// `players` must be the result of reading `source` with these `columns`.
    pub fn new(players: Players, source: &Source, columns: &[Column], seed: u64) -> Result<Self> {
        let file = match players {
            Players::File(file) => file,
            Players::Class(list) => {
                return Ok(Self::Class(Box::new(Class::new(*list, source, columns, seed))));
            }
        };
        let game = match source {
            Source::Builtin(_) => as_josephus_if_uniform(file.game)?,
            _ => file.game,
        };
        Ok(Self::Circle(Setup {
            name: source.title(),
            file: source.file().map(OwnFile::InPlay),
            warnings: file.warnings,
            ..Setup::new(game, "")
        }))
    }

    pub fn played_as(self, variant: Variant) -> Result<Self> {
        Ok(match self {
            Self::Circle(setup) => Self::Circle(setup.played_as(variant)?),
            Self::Class(class) => Self::Class(Box::new(class.played_as(variant)?)),
        })
    }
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
            class: None,
        }
    }

    pub fn of_class(class: Class) -> Result<Self> {
        let is_dealt = class.numbers == NumbersFrom::Seed;
        let mut warnings = class.list.warnings();
        warnings.retain(|warning| !(is_dealt && warning.is_about_numbers()));
        Ok(Self {
            name: class.name.clone(),
            game: class.game()?,
            what_ifs: BTreeMap::new(),
            file: class.file.clone(),
            dealt_from: is_dealt.then_some(class.seed),
            warnings,
            class: Some(Arc::new(class)),
        })
    }

    /// The setup's class, updated with the game's current rule and first player.
    pub fn class_as_played(&self) -> Option<Class> {
        self.class.as_deref().cloned().map(|class| self.with_variant(class))
    }

    fn with_variant(&self, class: Class) -> Class {
        Class { rule: self.game.rule(), first: FirstPlayer::of(&self.game), ..class }
    }

    /// Reads `file` again, keeping the current rule. Returns `None` if the file has not changed.
    pub fn read_again(
        &self,
        file: PathBuf,
        seed: u64,
        progress: &Progress,
    ) -> Result<Option<Opened>> {
        let (columns, seed) = match &self.class {
            Some(class) => (class.given_columns.as_slice(), class.seed),
            None => ([].as_slice(), seed),
        };
        match Opened::read(&Source::Found(file), columns, seed, progress)? {
            Opened::Circle(read) => {
                let first = FirstPlayer::of(&self.game).seat_in(&read.game);
                let read = read.played_as(Variant { first, ..self.game.variant() })?;
                let is_same = read.game == self.game
                    && read.name == self.name
                    && read.warnings == self.warnings;
                Ok(if is_same { None } else { Some(Opened::Circle(read)) })
            }
            Opened::Class(mut read) => {
                if let Some(before) = &self.class {
                    if read.list.has_same_rows(&before.list) {
                        return Ok(None);
                    }
                    read.copy_choices_from(before);
                }
                Ok(Some(Opened::Class(Box::new(self.with_variant(*read)))))
            }
        }
    }

    pub fn played_as(&self, variant: Variant) -> Result<Self, GameError> {
        Ok(Self { game: self.game.played_as(variant)?, ..self.clone() })
    }

    /// The seed of the Ns, if they are random and the rule uses them.
    pub fn seed_in_use(&self) -> Option<u64> {
        self.dealt_from.filter(|_| self.game.rule().uses_numbers())
    }

    /// The same players under the same rule, with the Ns of another seed and no what-ifs.
    pub fn dealt_again(&self, seed: u64) -> Result<Self> {
        if let Some(class) = self.class_as_played() {
            return Self::of_class(Class { seed, ..class });
        }
        let game = Game::from(Circle::random(self.game.size(), seed)?);
        let game = game.played_as(self.game.variant())?;
        Ok(Self { game, dealt_from: Some(seed), ..self.without_what_ifs() })
    }

    /// A copy in which `player` has `number` as a what-if. If that is the player's own number,
    /// their what-if is removed.
    pub fn what_if(&self, player: usize, number: i64) -> Self {
        let mut changed = self.clone();
        if number == self.game.number(player) {
            changed.what_ifs.remove(&player);
        } else {
            changed.what_ifs.insert(player, number);
        }
        changed
    }

    /// Whether both setups have the same class list, with the same ticks and the same game.
    pub fn is_same_class(&self, other: &Self) -> bool {
        let (Some(class), Some(other_class)) = (&self.class, &other.class) else { return false };
        class.list == other_class.list && self.game == other.game && self.name == other.name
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

/// Switches to the "every k-th" rule if all the players have the same N. Such a circle is the
/// Josephus problem, which is usually stated that way. k is N + 1, because that rule also counts
/// the player whose turn it is.
fn as_josephus_if_uniform(game: Game) -> Result<Game, GameError> {
    let n = game.number(1);
    if game.numbers().iter().any(|number| number != n) {
        return Ok(game);
    }
    game.played_as(Variant { rule: Rule::EveryKth(n + 1), first: 1 })
}
