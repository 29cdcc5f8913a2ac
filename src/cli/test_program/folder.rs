//! Reads the cases of one exercise from a folder that `new --cases` wrote.
//!
//! Each answer is worked out again, since a teacher may have taken `expected.txt` away.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::cases::Trip;
use crate::cli::args::Exercise;
use crate::cli::cases::MOVES_FILE;
use crate::cli::walk::{directions, read_word};
use crate::files::{Players, Source};
use crate::jungle::Direction;
use crate::progress::Progress;
use crate::safe_text::SafeText;
use crate::words::left_out::answer;

pub struct StoredCase {
    /// The name of its folder.
    pub name: PathBuf,
    /// The bytes of `unknowns` or of `input.txt`.
    pub file: Vec<u8>,
    pub expected: Expected,
}

pub enum Expected {
    Walk(Trip),
    /// `Player 2 is left out.`
    Answer(String),
}

impl StoredCase {
    pub fn exercise(&self) -> Exercise {
        match self.expected {
            Expected::Walk(_) => Exercise::Jungle,
            Expected::Answer(_) => Exercise::Circle,
        }
    }
}

/// The cases in the order of their names. There is at least one.
pub fn read(folder: &Path, exercise: Exercise) -> Result<Vec<StoredCase>> {
    let folder = folder.join(exercise.to_string());
    let no_cases = format!(
        "{}: no cases can be read here. `marooned new --cases FOLDER` writes some, and \
         `--cases FOLDER` runs them",
        SafeText::name(&folder)
    );
    let mut names = Vec::new();
    for entry in fs::read_dir(&folder).context(no_cases.clone())? {
        let name = entry.context(no_cases.clone())?.file_name();
        let is_hidden = name.to_string_lossy().starts_with('.');
        if !is_hidden && folder.join(&name).is_dir() {
            names.push(PathBuf::from(name));
        }
    }
    ensure!(!names.is_empty(), no_cases);
    alphanumeric_sort::sort_path_slice(&mut names);
    names.into_iter().map(|name| read_case(&folder, name, exercise)).collect()
}

fn read_case(parent: &Path, name: PathBuf, exercise: Exercise) -> Result<StoredCase> {
    let folder = parent.join(&name);
    let path = folder.join(exercise.file_name());
    let expected = match exercise {
        Exercise::Jungle => Expected::Walk(read_trip(&path, &folder.join(MOVES_FILE))?),
        Exercise::Circle => Expected::Answer(read_answer(&path)?),
    };
    let file = fs::read(&path).with_context(|| SafeText::name(&path))?;
    Ok(StoredCase { name, file, expected })
}

fn read_trip(island_file: &Path, moves_file: &Path) -> Result<Trip> {
    let island = Source::Named(island_file.into()).island()?;
    let name = SafeText::name(island_file);
    ensure!(!island.kind().is_puzzle(), "{name}: this is a puzzle, and not a classic island.");
    let name = SafeText::name(moves_file);
    let moves = read_moves(moves_file).context(name.clone())?;
    Trip::new(island, moves).with_context(|| format!("{name}: the moves end before the walk does."))
}

fn read_moves(file: &Path) -> Result<Vec<Direction>> {
    let mut text = BufReader::new(File::open(file)?);
    let mut moves = Vec::new();
    while let Some(word) = read_word(&mut text)? {
        let Some(more) = directions(&word) else {
            bail!("\"{}\" is not a move. The moves are N, S, E and W.", SafeText::quote(&word));
        };
        moves.extend(more);
    }
    Ok(moves)
}

fn read_answer(file: &Path) -> Result<String> {
    match Source::Named(file.into()).players(&[], &Progress::default())? {
        Players::File(players) => Ok(answer(players.game.turns().left_out())),
        Players::Class(_) => {
            bail!("{}: this is a class list, and not a player file.", SafeText::name(file))
        }
    }
}
