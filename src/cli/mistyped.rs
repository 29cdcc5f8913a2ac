//! Detects a mistyped command, which would otherwise be taken for the name of a file.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Result, bail};
use strsim::normalized_damerau_levenshtein;

use super::args::Args;
use crate::files::folder;
use crate::safe_text::SafeText;

/// Refuses a first argument that is neither a command nor a file, and is close to a command.
pub fn check(argument: &OsStr) -> Result<()> {
    let word = argument.to_string_lossy();
    let is_flag_or_path = word.starts_with('-') || word.contains(['.', '/', '\\']);
    if is_flag_or_path || Args::command_names().contains(&word.to_string()) {
        return Ok(());
    }
    let lower_case = word.to_lowercase();
    let Some(meant) = near_command(&lower_case).or_else(|| flag_named(&lower_case)) else {
        return Ok(());
    };
    let file = Path::new(argument);
    if file.exists() || folder::near_match(file).is_some() {
        return Ok(());
    }
    bail!("{}: no such command or file. Did you mean `marooned {meant}`?", SafeText::name(file))
}

fn near_command(word: &str) -> Option<String> {
    // One typo in a three-letter word gives a likeness of 2/3, which must still match.
    const MIN_LIKENESS: f64 = 0.65;
    let is_near = |command: &String| {
        let is_start = word.len() >= 3 && command.starts_with(word);
        is_start || normalized_damerau_levenshtein(word, command) >= MIN_LIKENESS
    };
    Args::command_names().into_iter().find(is_near)
}

/// The flag that `word` names without its dashes, such as `--daily` for `daily`.
fn flag_named(word: &str) -> Option<String> {
    let program = Args::built();
    let is_flag = program.get_arguments().any(|flag| flag.get_long() == Some(word));
    is_flag.then(|| format!("--{word}"))
}
