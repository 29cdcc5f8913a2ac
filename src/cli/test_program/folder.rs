//! Reads the cases of one exercise from a folder that `new --cases` wrote.
//!
//! Each answer is worked out again, since a teacher may have taken `expected.txt` away.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::cases::{Cases, Trip};
use crate::cli::args::Exercise;
use crate::cli::cases::{MOVES_FILE, write_all};
use crate::cli::walk::{directions, read_word};
use crate::files::{Players, Source};
use crate::jungle::Direction;
use crate::progress::Progress;
use crate::safe_text::SafeText;
use crate::words::left_out::answer;

/// The folder into which the report suggests writing the standard cases.
const STANDARD_FOLDER: &str = "cases";

/// The cases of one exercise, in the order of their names. There is at least one.
pub struct CaseSet {
    pub cases: Vec<StoredCase>,
    /// The parent of the cases' folders, or `None` for the standard cases.
    folder: Option<PathBuf>,
}

pub struct StoredCase {
    folder_name: PathBuf,
    /// The bytes of `unknowns` or of `input.txt`.
    pub file: Vec<u8>,
    pub expected: Expected,
}

pub enum Expected {
    Walk(Trip),
    /// The expected sentence, such as `Player 2 is left out.`
    Answer(String),
}

impl StoredCase {
    pub fn name(&self) -> String {
        SafeText::name(&self.folder_name).to_string()
    }

    pub fn exercise(&self) -> Exercise {
        match self.expected {
            Expected::Walk(_) => Exercise::Jungle,
            Expected::Answer(_) => Exercise::Circle,
        }
    }

    pub fn trip(&self) -> Option<&Trip> {
        match &self.expected {
            Expected::Walk(trip) => Some(trip),
            Expected::Answer(_) => None,
        }
    }
}

impl CaseSet {
    /// The standard cases. They are written to a temporary folder and read back, so that all cases
    /// are loaded by the same code.
    pub fn standard(exercise: Exercise) -> Result<Self> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        write_all(&Cases::standard(), folder.path()).context("cannot write the cases")?;
        Ok(Self { folder: None, ..Self::read(folder.path(), exercise)? })
    }

    /// Reads the cases from a folder that `new --cases` wrote, or from its `jungle` or `circle`
    /// subfolder.
    pub fn read(folder: &Path, exercise: Exercise) -> Result<Self> {
        let name = exercise.to_string();
        let inner = folder.join(&name);
        if inner.is_dir() {
            return Ok(Self { cases: read_cases(&inner, exercise)?, folder: Some(inner) });
        }
        if folder.ends_with(&name) && folder.is_dir() {
            return Ok(Self { cases: read_cases(folder, exercise)?, folder: Some(folder.into()) });
        }
        let whole_path = folder.canonicalize().unwrap_or_default();
        // The user may have named the other exercise's subfolder, or a single case's folder. Look
        // up to two levels higher for the right folder to suggest.
        let mut above = whole_path.ancestors().take(3);
        match above.find(|above| above.join(&name).is_dir() && above.join("README.txt").is_file()) {
            Some(right) => bail!(
                "{}: the {name} cases are not here. Use --cases {}",
                SafeText::name(folder),
                SafeText::name(right)
            ),
            None => bail!(no_cases(&inner)),
        }
    }

    /// The command that creates the files named by [`Self::file_of`]. Returns `None` except for the
    /// standard cases, which are not on the disk until the user writes them out.
    pub fn command_to_write(&self) -> Option<String> {
        self.folder.is_none().then(|| format!("marooned new --cases {STANDARD_FOLDER}"))
    }

    pub fn file_of(&self, case: &StoredCase) -> PathBuf {
        let standard = || Path::new(STANDARD_FOLDER).join(case.exercise().to_string());
        let folder = self.folder.clone().unwrap_or_else(standard);
        folder.join(&case.folder_name).join(case.exercise().file_name())
    }
}

fn no_cases(folder: &Path) -> String {
    format!(
        "{}: no cases can be read here. `marooned new --cases FOLDER` writes some, and \
         `--cases FOLDER` runs them",
        SafeText::name(folder)
    )
}

fn read_cases(folder: &Path, exercise: Exercise) -> Result<Vec<StoredCase>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| no_cases(folder))? {
        let name = entry.with_context(|| no_cases(folder))?.file_name();
        let is_hidden = name.to_string_lossy().starts_with('.');
        if !is_hidden && folder.join(&name).is_dir() {
            names.push(PathBuf::from(name));
        }
    }
    ensure!(!names.is_empty(), no_cases(folder));
    alphanumeric_sort::sort_path_slice(&mut names);
    names.into_iter().map(|name| read_case(folder, name, exercise)).collect()
}

fn read_case(parent: &Path, name: PathBuf, exercise: Exercise) -> Result<StoredCase> {
    let folder = parent.join(&name);
    let path = folder.join(exercise.file_name());
    let expected = match exercise {
        Exercise::Jungle => Expected::Walk(read_trip(&path, &folder.join(MOVES_FILE))?),
        Exercise::Circle => Expected::Answer(read_answer(&path)?),
    };
    let file = fs::read(&path).with_context(|| SafeText::name(&path))?;
    Ok(StoredCase { folder_name: name, file, expected })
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
