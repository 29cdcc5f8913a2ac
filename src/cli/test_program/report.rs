//! What `test-program` prints.

use std::io::{Result, Write};
use std::path::{Path, PathBuf};

use super::folder::{Expected, StoredCase};
use super::program::Run;
use super::verdict::{Failure, Verdict, ending};
use crate::cases::judge::{self, jungle};
use crate::cli::args::{Exercise, TestProgram};
use crate::english::count;
use crate::safe_text::{SafeText, harmless};

/// The width of `consumed by the elephant`.
const ENDING_WIDTH: usize = 24;
const MAX_FILE_LINES: usize = 15;
const MAX_OUTPUT_LINES: usize = 10;
const MOVES_PER_LINE: usize = 35;
/// Where the report tells the user to write the standard cases.
const STANDARD_FOLDER: &str = "cases";

pub struct Report<'a, W> {
    /// The folder of the cases, unless they are the standard ones.
    folder: Option<&'a Path>,
    name_width: usize,
    /// The text that goes above the first case. It waits until the program has proved to start.
    heading: Option<String>,
    out: W,
}

impl<'a, W: Write> Report<'a, W> {
    pub fn new(args: &'a TestProgram, cases: &[StoredCase], out: W) -> Self {
        let name_width = cases.iter().map(|case| name(case).chars().count()).max().unwrap_or(0);
        let heading = (args.exercise == Exercise::Jungle).then(|| {
            format!(
                "Only the numbers are judged. Compare the words of each ending yourself.\n\n      \
                 {:name_width$}  {:ENDING_WIDTH$}  The program's last line",
                "Case", "Expected ending"
            )
        });
        Self { folder: args.cases.as_deref(), name_width, heading, out }
    }

    pub fn case(&mut self, case: &StoredCase, verdict: &Verdict) -> Result<()> {
        match (&verdict.failure, case.exercise()) {
            (Some(failure), _) => {
                self.row("FAIL", case, &format!("The program {}.", failure.cause))
            }
            (None, Exercise::Circle) => self.row("ok", case, &ending(case)),
            (None, Exercise::Jungle) => {
                let last_line = judge::lines(&verdict.run.output).next_back().unwrap_or("");
                let both = format!("{:ENDING_WIDTH$}  {}", ending(case), SafeText::line(last_line));
                self.row("ok", case, &both)
            }
        }
    }

    pub fn not_run(&mut self, case: &StoredCase) -> Result<()> {
        self.row("skip", case, "Not run, since the program keeps running out of time.")
    }

    fn row(&mut self, mark: &str, case: &StoredCase, text: &str) -> Result<()> {
        if let Some(heading) = self.heading.take() {
            writeln!(self.out, "{heading}")?;
        }
        let width = self.name_width;
        writeln!(self.out, "{mark:4}  {:width$}  {text}", name(case))?;
        self.out.flush()
    }

    pub fn failure(&mut self, case: &StoredCase, failure: &Failure, run: &Run) -> Result<()> {
        writeln!(self.out, "\nThe first failure is {}.\n", name(case))?;
        writeln!(self.out, "  Expected: {}", failure.expected)?;
        writeln!(self.out, "  Seen:     {}", failure.seen)?;
        if let Some(rule) = failure.rule {
            writeln!(self.out, "\n{rule}")?;
        }
        self.input(case)?;
        self.section("The end of its output:", &last_lines(&run.output))?;
        self.section("The end of its standard error:", &last_lines(&run.errors))?;
        self.how_to_watch(case)
    }

    fn input(&mut self, case: &StoredCase) -> Result<()> {
        let file_name = case.exercise().file_name();
        let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(&case.file);
        self.section(&format!("The file {file_name}:"), &first_lines(&text))?;
        let Expected::Walk(trip) = &case.expected else { return Ok(()) };
        let moves = trip.moves_text();
        let letters = Vec::from_iter(moves.lines());
        let rows = Vec::from_iter(letters.chunks(MOVES_PER_LINE).map(|row| row.join(" ")));
        let spare = jungle::SPARE.letter();
        self.section(&format!("The moves, one a line, and then a spare {spare}:"), &rows)
    }

    fn how_to_watch(&mut self, case: &StoredCase) -> Result<()> {
        let mut file = PathBuf::from(self.folder.unwrap_or(Path::new(STANDARD_FOLDER)));
        file.push(case.exercise().to_string());
        file.push(&case.name);
        file.push(case.exercise().file_name());

        let mut commands = Vec::new();
        if self.folder.is_none() {
            commands.push(format!("marooned new --cases {STANDARD_FOLDER}"));
        }
        commands.push(format!("marooned --no-save {}", quoted(&file)));
        let title = match case.exercise() {
            Exercise::Jungle => "To watch this case in Marooned, run this and type the moves:",
            Exercise::Circle => "To watch this case in Marooned:",
        };
        self.section(title, &commands)
    }

    fn section(&mut self, title: &str, lines: &[String]) -> Result<()> {
        if !lines.is_empty() {
            writeln!(self.out, "\n{title}")?;
        }
        for line in lines {
            writeln!(self.out, "{}", format!("  {line}").trim_end())?;
        }
        Ok(())
    }

    pub fn total(&mut self, passes: usize, cases: usize) -> Result<()> {
        writeln!(self.out, "\n{passes} of {cases} passed.")
    }
}

fn name(case: &StoredCase) -> String {
    SafeText::name(&case.name).to_string()
}

fn first_lines(text: &str) -> Vec<String> {
    let mut lines = text.lines();
    let first = lines.by_ref().take(MAX_FILE_LINES);
    let mut shown = Vec::from_iter(first.map(|line| SafeText::line(line).to_string()));
    if let more @ 1.. = lines.count() {
        shown.push(format!("... and {}", count(more, "more line")));
    }
    shown
}

fn last_lines(text: &str) -> Vec<String> {
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let last = lines.rev().take(MAX_OUTPUT_LINES);
    let mut shown = Vec::from_iter(last.map(|line| SafeText::line(line).to_string()));
    shown.reverse();
    shown
}

/// The path as one word of a command in this system's shell.
fn quoted(path: &Path) -> String {
    let path = harmless(&path.to_string_lossy());
    if cfg!(windows) {
        return format!("\"{path}\"");
    }
    shlex::try_quote(&path).map_or_else(|_| path.clone(), String::from)
}
