//! The outcome of one run: the program's output, and whether it crashed, hung or printed too much.

use std::process::ExitStatus;

use super::capture::{Capture, plain_text};
use super::keyboard::History;
use super::system;
use crate::cases::judge::lines;

/// How many bytes of output to keep after the input is closed, if the program then prints without
/// end. They may include the end of the walk, because a C program buffers its output.
const FLOOD_BYTES_KEPT: usize = 256_000;

pub struct Run {
    /// The program's standard output. If it exited with an error status and a one-line message on
    /// standard error, that line is appended.
    pub output: String,
    pub output_before_last_move: String,
    /// Whether it printed nothing on standard output.
    pub is_silent: bool,
    /// The program's standard error. If the program is interactive, this omits the errors caused by
    /// closing its input.
    pub errors: String,
    /// Whether running out of input may be the cause of `errors`.
    pub may_have_run_out: bool,
    pub lines_read: usize,
    pub trouble: Option<Trouble>,
}

/// A problem that fails the case, even if the output is otherwise right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The program was killed by the named signal or Windows exception.
    Killed(String),
    /// The program exited with input unread, an error status and more than one line on standard
    /// error.
    Crashed,
    TooSlow,
    Flooded,
}

/// Why the judge stopped watching the program.
#[derive(Clone, Copy)]
pub enum RunEnd {
    Exited(ExitStatus),
    TooSlow,
    Flooded,
}

impl Run {
    pub fn new(stop: RunEnd, output: &Capture, errors: &Capture, input: &History) -> Self {
        // Skip earlier errors, since a launcher such as `cargo run` writes to standard error before
        // the program begins.
        let last_errors = plain_text(&errors.bytes()[input.last_line_read().errors..]);
        let last_errors = Vec::from_iter(lines(&last_errors));
        let cut_off = input.cut_off();

        let trouble = match stop {
            RunEnd::Exited(_) | RunEnd::Flooded if output.is_flooded() || errors.is_flooded() => {
                (!input.has_read_all).then_some(Trouble::Flooded)
            }
            RunEnd::Flooded => Some(Trouble::Flooded),
            RunEnd::TooSlow => Some(Trouble::TooSlow),
            RunEnd::Exited(_) if cut_off.is_some() => None,
            RunEnd::Exited(status) => crash(status, last_errors.len(), input),
        };

        let end = input.end.filter(|_| input.has_read_all);
        let mut said = text_of(output, end.map(|end| end.output));
        let mut error_text = text_of(errors, end.map(|end| end.errors));
        let is_silent = said.trim().is_empty();
        let has_error_status = matches!(stop, RunEnd::Exited(status) if !status.success());
        // Python's `sys.exit("You drowned")` prints to standard error and exits with status 1.
        if has_error_status && let [parting_line] = last_errors[..] {
            said = format!("{said}\n{parting_line}");
        } else if let Some(cut_off) = cut_off {
            error_text = plain_text(&errors.bytes()[..cut_off.errors]);
        }

        let before_last_move = input.last_move.unwrap_or_default().output;
        Self {
            output: said,
            output_before_last_move: plain_text(&output.bytes()[..before_last_move]),
            is_silent,
            errors: error_text,
            may_have_run_out: end.is_some() && cut_off.is_none(),
            lines_read: input.lines_read,
            trouble,
        }
    }
}

/// Detects a crash. An error status alone is not enough, since a correct program may exit with one
/// after the player dies.
fn crash(status: ExitStatus, error_lines: usize, input: &History) -> Option<Trouble> {
    if let Some(name) = system::killed_by(status) {
        return Some(Trouble::Killed(name));
    }
    let has_crashed = !input.has_read_all && !status.success() && error_lines > 1;
    has_crashed.then_some(Trouble::Crashed)
}

/// The captured text. If the program flooded its output, the text is cut `FLOOD_BYTES_KEPT` bytes
/// after `end`, the point at which the input was closed.
fn text_of(capture: &Capture, end: Option<usize>) -> String {
    let bytes = capture.bytes();
    let Some(end) = end.filter(|_| capture.is_flooded()) else { return plain_text(bytes) };
    let kept = &bytes[..bytes.len().min(end + FLOOD_BYTES_KEPT)];
    // Cut at a line break. A partial line would look like wording unique to this case.
    let last_break = kept.iter().rposition(|&byte| byte == b'\n');
    plain_text(&kept[..last_break.unwrap_or(kept.len())])
}
