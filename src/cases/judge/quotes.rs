//! Finds what a program says at each outcome, so that a reader can see if two are swapped.

use std::collections::HashSet;

use super::transcript::Transcript;
use super::{lines, without_numbers, wordings};
use crate::jungle::{Hazard, Outcome};

const MAX_LINES: usize = 3;

pub struct Quote<'a> {
    pub outcome: Outcome,
    /// Empty if the program prints nothing here beyond what it prints for an ordinary step.
    pub lines: Vec<&'a str>,
}

/// A quote for each hazard, the ocean, the shore and the boat. An outcome is left out unless some
/// walk reached it with every square correct.
pub fn all<'a>(transcripts: &[Transcript<'a>]) -> Vec<Quote<'a>> {
    let hazards = Hazard::ALL.map(Outcome::Consumed);
    let outcomes = hazards.into_iter().chain([Outcome::Ocean, Outcome::Shore, Outcome::Escaped]);
    let whole_walks = transcripts.iter().filter(|walk| walk.missing_step().is_none());
    let walks = Vec::from_iter(whole_walks);

    let mut line_sets = walks.iter().map(|walk| &wordings(walk.text) | &wordings(walk.errors));
    let first = line_sets.next().unwrap_or_default();
    let in_every_walk = line_sets.fold(first, |common, set| &common & &set);
    outcomes.filter_map(|outcome| quote(outcome, &walks, &in_every_walk)).collect()
}

/// Quotes the lines printed around the step that has `outcome`. A line is omitted if any walk
/// prints it before reaching that outcome, since it cannot be describing the outcome.
fn quote<'a>(
    outcome: Outcome,
    walks: &[&Transcript<'a>],
    in_every_walk: &HashSet<String>,
) -> Option<Quote<'a>> {
    let mut on_the_way = HashSet::new();
    for walk in walks {
        let step = first_step_with(outcome, walk).unwrap_or(walk.squares.len() - 1);
        on_the_way.extend(wordings(&walk.text[..end_of_step_before(step, walk)]));
    }

    let with_outcome =
        walks.iter().filter_map(|walk| Some((walk, first_step_with(outcome, walk)?)));
    // When quoting the shore, prefer a walk that does not end on the next step. A program may
    // announce the ending before it prints that step's square, and the announcement would be
    // mistaken for the message about the shore.
    let (walk, step) = with_outcome.min_by_key(|(walk, step)| step + 2 == walk.squares.len())?;
    let start = end_of_step_before(step, walk);
    let end = walk.line_of(step + 1).map_or(walk.text.len(), |line| line.start).max(start);

    let mut found = Vec::from_iter(lines(&walk.text[start..end]));
    if outcome != Outcome::Shore {
        found.extend(lines(walk.errors).next_back());
    }
    // `insert` also drops a line that comes twice.
    found.retain(|line| on_the_way.insert(without_numbers(line)));
    // If there are too many lines, drop those without words, which are probably a map. A short
    // quote keeps them, since an emoji alone may announce the outcome.
    if found.len() > MAX_LINES {
        found.retain(|line| has_a_word(line));
    }
    let is_particular = |line: &&str| !in_every_walk.contains(&without_numbers(line));
    if found.iter().any(is_particular) {
        found.retain(is_particular);
    }
    // Keep both ends, since the verdict may come before or after a list of the hazards.
    if found.len() > MAX_LINES {
        found.drain(MAX_LINES - 1..found.len() - 1);
    }
    Some(Quote { outcome, lines: found })
}

fn first_step_with(outcome: Outcome, walk: &Transcript) -> Option<usize> {
    walk.trip.steps().iter().position(|step| step.outcome == outcome)
}

fn end_of_step_before(step: usize, walk: &Transcript) -> usize {
    let line = step.checked_sub(1).and_then(|before| walk.line_of(before));
    line.map_or(0, |line| line.end)
}

/// Whether `line` has two different letters side by side. A row of a map seldom does.
fn has_a_word(line: &str) -> bool {
    let mut pairs = line.chars().zip(line.chars().skip(1));
    pairs.any(|(first, second)| first.is_alphabetic() && second.is_alphabetic() && first != second)
}
