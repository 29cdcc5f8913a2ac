//! `marooned new --cases`: writes test cases into a folder, each with its answer.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::args::{Exercise, New};
use super::environment::fresh_seed;
use super::exit::Exit;
use super::walk;
use crate::cases::{Cases, Seating, Trip};
use crate::english::count;
use crate::files::island;
use crate::files::write::UNFINISHED;
use crate::jungle::{Past, Walk};
use crate::safe_text::SafeText;
use crate::terminal::FatalSignal;
use crate::words::left_out::answer;

pub const MOVES_FILE: &str = "moves.txt";
const ANSWER_FILE: &str = "expected.txt";

pub fn run(folder: &Path, args: &New, out: &mut impl Write) -> Result<Exit> {
    let cases = match (args.count, args.choice.seed) {
        (Some(count), seed) => Cases::random(count, seed.unwrap_or_else(fresh_seed)),
        (None, None) => Cases::standard(),
        (None, Some(_)) => bail!("--seed is for random cases. Add --count N, or leave it out."),
    };
    let name = SafeText::name(folder);
    // Normalise the path, because a folder cannot be created under a name such as `cases/.`.
    let folder: &Path = &folder.components().collect::<PathBuf>();
    let cannot_use = || format!("{name}: cannot be used as a folder");
    let fatal_signal = FatalSignal::default();
    fatal_signal.watch_in_command().context("cannot watch for signals")?;
    let staging = staging_for(folder).with_context(cannot_use)?;
    ensure!(
        !has_contents(folder).with_context(cannot_use)?,
        "{name}: this folder is not empty, so nothing was written. Name a new or an empty one."
    );
    let cannot_write = || format!("{name}: cannot write the cases");
    write_all(&cases, staging.path()).with_context(cannot_write)?;
    // Act on a fatal signal only here, so that the early return deletes the staging folder.
    if let Some(signal) = fatal_signal.received() {
        return Ok(Exit::Signal(signal));
    }
    move_into_place(staging.path(), folder).with_context(cannot_write)?;
    writeln!(
        out,
        "Wrote {} and {} to {name}. README.txt there says how to run them.",
        count(cases.jungle.len(), "walk"),
        count(cases.circle.len(), "circle"),
    )?;
    Ok(Exit::Success)
}

/// Makes the temporary folder in which the cases are written before they are moved into place.
///
/// If `folder` is new, the temporary folder goes beside it and is renamed later. An existing
/// `folder` may be a shell's working directory and cannot be replaced, so the temporary folder goes
/// inside it.
fn staging_for(folder: &Path) -> io::Result<TempDir> {
    let parent = folder.parent().unwrap_or(folder);
    // Create the parent first. Until then, a path such as `new/../old` does not resolve.
    fs::create_dir_all(parent)?;
    let place = if folder.exists() { folder } else { parent };
    tempfile::Builder::new().prefix(UNFINISHED).tempdir_in(place)
}

/// Whether `folder` has any entries, other than staging folders left by a killed run.
fn has_contents(folder: &Path) -> io::Result<bool> {
    if !folder.exists() {
        return Ok(false);
    }
    for entry in fs::read_dir(folder)? {
        if !entry?.file_name().to_string_lossy().starts_with(UNFINISHED) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn move_into_place(staging: &Path, folder: &Path) -> Result<()> {
    if !folder.exists() {
        return Ok(fs::rename(staging, folder)?);
    }
    for entry in fs::read_dir(staging)? {
        let entry = entry?;
        fs::rename(entry.path(), folder.join(entry.file_name()))?;
    }
    Ok(())
}

pub fn write_all(cases: &Cases, folder: &Path) -> Result<()> {
    let jungle = folder.join(Exercise::Jungle.to_string());
    for case in &cases.jungle {
        write_trip(&case.input, &jungle.join(&case.folder))?;
    }
    let circle = folder.join(Exercise::Circle.to_string());
    for case in &cases.circle {
        write_seating(&case.input, &circle.join(&case.folder))?;
    }
    fs::write(folder.join("README.txt"), &cases.readme)?;
    Ok(())
}

fn write_trip(trip: &Trip, folder: &Path) -> Result<()> {
    let moves = trip.moves_text();
    let mut expected = Vec::new();
    walk::play(&mut Walk::new(trip.island().clone(), Past::None), moves.as_bytes(), &mut expected)?;

    fs::create_dir_all(folder)?;
    fs::write(folder.join(Exercise::Jungle.file_name()), island::text(trip.island()))?;
    fs::write(folder.join(MOVES_FILE), moves)?;
    fs::write(folder.join(ANSWER_FILE), expected)?;
    Ok(())
}

fn write_seating(seating: &Seating, folder: &Path) -> Result<()> {
    let expected = format!("{}\n", answer(seating.circle.left_out()));
    fs::create_dir_all(folder)?;
    fs::write(folder.join(Exercise::Circle.file_name()), &seating.text)?;
    fs::write(folder.join(ANSWER_FILE), expected)?;
    Ok(())
}
