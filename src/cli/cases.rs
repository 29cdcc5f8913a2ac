//! `marooned new --cases`: writes test cases into a folder, each with its answer.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::args::New;
use super::environment::fresh_seed;
use super::exit::Exit;
use super::walk;
use crate::cases::{Cases, Trip};
use crate::english::count;
use crate::files::island;
use crate::files::write;
use crate::jungle::{Past, Walk};
use crate::left_out::Circle;
use crate::safe_text::SafeText;
use crate::words::left_out::answer;

pub fn run(folder: &Path, args: &New, out: &mut impl Write) -> Result<Exit> {
    let cases = match (args.count, args.choice.seed) {
        (Some(count), seed) => Cases::random(count, seed.unwrap_or_else(fresh_seed)),
        (None, None) => Cases::standard(),
        (None, Some(_)) => bail!("--seed is for random cases. Add --count N, or leave it out."),
    };
    let name = SafeText::name(folder);
    // Made first, since a path such as `new/../old` leads to no folder until then.
    let mut entries = fs::create_dir_all(folder)
        .and_then(|()| fs::read_dir(folder))
        .with_context(|| format!("{name}: cannot be used as a folder"))?;
    ensure!(
        entries.next().is_none(),
        "{name}: this folder is not empty, so nothing was written. Name a new or an empty one."
    );
    write_all(&cases, folder).with_context(|| format!("{name}: cannot write all of the cases"))?;
    writeln!(
        out,
        "Wrote {} and {} to {name}. README.txt there says how to run them.",
        count(cases.jungle.len(), "walk"),
        count(cases.circle.len(), "circle"),
    )?;
    Ok(Exit::Success)
}

fn write_all(cases: &Cases, folder: &Path) -> Result<()> {
    for case in &cases.jungle {
        write_trip(&case.input, &folder.join("jungle").join(&case.folder))?;
    }
    for case in &cases.circle {
        write_circle(&case.input, &folder.join("circle").join(&case.folder))?;
    }
    fs::write(folder.join("README.txt"), &cases.readme)?;
    Ok(())
}

fn write_trip(trip: &Trip, folder: &Path) -> Result<()> {
    let moves = trip.moves_text();
    let mut expected = Vec::new();
    walk::play(&mut Walk::new(trip.island.clone(), Past::None), moves.as_bytes(), &mut expected)?;

    fs::create_dir_all(folder)?;
    fs::write(folder.join("unknowns"), island::text(&trip.island))?;
    fs::write(folder.join("moves.txt"), moves)?;
    fs::write(folder.join("expected.txt"), expected)?;
    Ok(())
}

fn write_circle(circle: &Circle, folder: &Path) -> Result<()> {
    let mut input = Vec::new();
    write::players(circle.numbers().iter(), &mut input)?;

    fs::create_dir_all(folder)?;
    fs::write(folder.join("input.txt"), input)?;
    fs::write(folder.join("expected.txt"), format!("{}\n", answer(circle.left_out())))?;
    Ok(())
}
