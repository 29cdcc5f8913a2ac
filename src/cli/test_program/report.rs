//! What `test-program` prints: a line for each case, what the program says at each outcome, the
//! first failure in full, and the total.

use std::io::{Result, Write};
use std::path::Path;

use super::excerpt;
use super::failure::{self, Failure};
use super::folder::{CaseSet, Expected, StoredCase};
use super::trial::{Trial, TrialFault};
use crate::cases::Trip;
use crate::cases::judge::cause::Habits;
use crate::cases::judge::quotes::{self, Quote};
use crate::cases::judge::{circle, jungle};
use crate::jungle::Outcome;
use crate::safe_text::{SafeText, harmless};
use crate::words::jungle::outcome;

const MOVES_PER_LINE: usize = 35;

/// Prints the report. `trials` are in the same order as the cases of `set`, but there are fewer of
/// them if testing stopped early.
pub fn print(set: &CaseSet, trials: &[Trial], out: &mut impl Write) -> Result<()> {
    // Output from a run that crashed or hung is unreliable, so ignore it when looking for patterns.
    let finished = trials.iter().filter(|trial| trial.run.trouble.is_none());
    let walks = Vec::from_iter(finished.filter_map(Trial::transcript));
    let habits = Habits::of(&walks);
    let failures = trials.iter().map(|trial| failure::describe(trial, trials, &habits));
    let failures = Vec::from_iter(failures);

    case_lines(&set.cases, &failures, out)?;
    let quotes = Vec::from_iter(quotes::all(&walks).iter().flat_map(quote_lines));
    section("Check for yourself that the program's words fit each outcome:", &quotes, out)?;

    let mut failed = trials.iter().zip(&failures);
    if let Some((trial, Some(failure))) = failed.find(|(_, failure)| failure.is_some()) {
        let rule = unread_file(trial, trials, &habits).or(failure.rule.map(String::from));
        explanation(trial.case, failure, rule, out)?;
        evidence(trial, trials, out)?;
        how_to_watch(set, trial.case, out)?;
    }
    let passes = failures.iter().filter(|failure| failure.is_none()).count();
    writeln!(out, "\n{passes} of {} passed.", set.cases.len())
}

fn case_lines(
    cases: &[StoredCase],
    failures: &[Option<Failure>],
    out: &mut impl Write,
) -> Result<()> {
    let width = cases.iter().map(|case| case.name().chars().count()).max().unwrap_or(0);
    for (index, case) in cases.iter().enumerate() {
        let (mark, text) = match failures.get(index) {
            Some(None) => ("ok", ending(case)),
            Some(Some(failure)) => ("FAIL", format!("The program {}.", failure.summary)),
            None => ("skip", "Not run, since the program keeps running out of time.".into()),
        };
        writeln!(out, "{mark:4}  {:width$}  {text}", case.name())?;
    }
    Ok(())
}

/// The case's expected ending, as Marooned itself would word it.
fn ending(case: &StoredCase) -> String {
    match &case.expected {
        Expected::Walk(trip) => outcome(trip.last_step().outcome),
        Expected::Answer(answer) => answer.clone(),
    }
}

fn quote_lines(quote: &Quote) -> Vec<String> {
    let label = match quote.outcome {
        Outcome::Consumed(hazard) => format!("At the {hazard}"),
        Outcome::Ocean => "In the ocean".into(),
        Outcome::Shore => "On the shore".into(),
        Outcome::Escaped => "At the boat".into(),
        Outcome::Jungle => "In the jungle".into(),
    };
    let row = |label: &str, line: &str| format!("{label:17}{}", SafeText::line(line));
    let Some((first, rest)) = quote.lines.split_first() else {
        return vec![row(&label, "(no line that it does not also print on the way there)")];
    };
    let mut rows = vec![row(&label, first)];
    rows.extend(rest.iter().map(|line| row("", line)));
    rows
}

/// Advice for a program that seems not to read the case's file, because it prints the same boat or
/// the same answer in every case.
fn unread_file(trial: &Trial, all: &[Trial], habits: &Habits) -> Option<String> {
    let sign = match trial.fault.as_ref()? {
        TrialFault::Walk(..) => format!("puts the boat at {}", habits.fixed_boat?),
        TrialFault::Answer(..) if has_one_answer_to_different_circles(all) => {
            "gives this answer".into()
        }
        _ => return None,
    };
    let file = trial.case.exercise().file_name();
    Some(format!(
        "The program {sign} in every case, so it seems not to read the case's file.\n\
         It must open {file} in the folder where it is started."
    ))
}

fn has_one_answer_to_different_circles(trials: &[Trial]) -> bool {
    let answer = |trial: &Trial| circle::answer(&trial.run.output);
    let Some((first, others)) = trials.split_first() else { return false };
    let expects_several = others.iter().any(|other| ending(other.case) != ending(first.case));
    expects_several
        && answer(first).is_some()
        && others.iter().all(|other| answer(other) == answer(first))
}

fn explanation(
    case: &StoredCase,
    failure: &Failure,
    rule: Option<String>,
    out: &mut impl Write,
) -> Result<()> {
    writeln!(out, "\nThe first failure is {}.\n", case.name())?;
    writeln!(out, "  Expected: {}", failure.expected)?;
    writeln!(out, "  Seen:     {}", failure.seen)?;
    if let Some(rule) = rule {
        writeln!(out, "\n{rule}")?;
    }
    Ok(())
}

/// What the program was given, and what it printed.
fn evidence(trial: &Trial, all: &[Trial], out: &mut impl Write) -> Result<()> {
    let file_name = trial.case.exercise().file_name();
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(&trial.case.file);
    section(&format!("The file {file_name}:"), &excerpt::start_of_file(&text), out)?;
    if let Some(trip) = trial.case.trip() {
        section("The moves, typed one on each line:", &moves(trip), out)?;
    }
    section("Its output:", &output(trial), out)?;

    let title = if trial.run.may_have_run_out {
        "Its standard error. It had read all its input, so the end of that may be the cause:"
    } else {
        "Its standard error:"
    };
    section(title, &excerpt::start_and_end(&trial.run.errors), out)?;

    if let Some(TrialFault::ReadsAlike { other, .. }) = trial.fault {
        let other = &all[other];
        let title = format!("Its output in {} ({}):", other.case.name(), ending(other.case));
        section(&title, &output(other), out)?;
    }
    Ok(())
}

fn moves(trip: &Trip) -> Vec<String> {
    let text = trip.moves_text();
    let letters = Vec::from_iter(text.lines());
    let mut rows = Vec::from_iter(letters.chunks(MOVES_PER_LINE).map(|row| row.join(" ")));
    let spare = jungle::SPARE.letter();
    rows.push(format!("and then a spare {spare}, which a right program does not take"));
    rows
}

/// The excerpt of the output to show. For a walk that went wrong, this is the part around the last
/// correct square.
fn output(trial: &Trial) -> Vec<String> {
    let is_about_start = matches!(
        trial.fault,
        Some(
            TrialFault::Trouble(_)
                | TrialFault::Walk(_, jungle::Fault::NoBoat | jungle::Fault::HazardsListed)
        )
    );
    match trial.transcript() {
        Some(transcript) if !is_about_start => {
            let (before, after) = transcript.split_at_last_square();
            excerpt::between(before, after)
        }
        _ => excerpt::start_and_end(&trial.run.output),
    }
}

fn how_to_watch(set: &CaseSet, case: &StoredCase, out: &mut impl Write) -> Result<()> {
    let mut commands = Vec::from_iter(set.command_to_write());
    commands.push(format!("marooned --no-save {}", quoted(&set.file_of(case))));
    let title = match case.expected {
        Expected::Walk(_) => "To watch this case in Marooned, run this and type the moves:",
        Expected::Answer(_) => "To watch this case in Marooned:",
    };
    section(title, &commands, out)
}

/// Prints nothing if there are no lines.
fn section(title: &str, lines: &[String], out: &mut impl Write) -> Result<()> {
    if !lines.is_empty() {
        writeln!(out, "\n{title}")?;
    }
    for line in lines {
        writeln!(out, "{}", format!("  {line}").trim_end())?;
    }
    Ok(())
}

/// The path as one word of a command in this system's shell.
fn quoted(path: &Path) -> String {
    let path = harmless(&path.to_string_lossy());
    if cfg!(windows) {
        return format!("\"{path}\"");
    }
    shlex::try_quote(&path).map_or_else(|_| path.clone(), String::from)
}
