//! What came of one run: what the program said, and whether it crashed, hung or flooded.

use std::process::ExitStatus;

use super::capture::{Capture, plain_text};
use super::keyboard::History;
use super::system;
use crate::cases::judge::lines;

/// Of a flood, this much is kept from after the end of the input. A program in C may still have
/// been holding back the end of its walk.
const FLOOD_BYTES_KEPT: usize = 256_000;

pub struct Run {
    /// Its standard output, followed by its parting line on standard error if it has one.
    pub output: String,
    pub output_before_last_move: String,
    /// Whether it printed nothing on standard output.
    pub is_silent: bool,
    /// Its standard error, less what the end of the input is known to have caused.
    pub errors: String,
    /// Whether the end of the input may be the cause of `errors`.
    pub may_have_run_out: bool,
    pub lines_read: usize,
    pub trouble: Option<Trouble>,
}

/// What fails a program whatever it has printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// It was ended by the signal, or the system's exception, of this name.
    Killed(String),
    /// It ended early, with an error status and more than one line on standard error.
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
        // A launcher such as `cargo run` writes to standard error before the program begins.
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
        // This is how `sys.exit("You drowned")` ends.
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

/// An error status alone is no crash, since a program may well end with one after a death.
fn crash(status: ExitStatus, error_lines: usize, input: &History) -> Option<Trouble> {
    if let Some(name) = system::killer(status) {
        return Some(Trouble::Killed(name));
    }
    let has_crashed = !input.has_read_all && !status.success() && error_lines > 1;
    has_crashed.then_some(Trouble::Crashed)
}

/// All the text, unless it flooded after the input had ended at byte `end`.
fn text_of(capture: &Capture, end: Option<usize>) -> String {
    let bytes = capture.bytes();
    let Some(end) = end.filter(|_| capture.is_flooded()) else { return plain_text(bytes) };
    let kept = &bytes[..bytes.len().min(end + FLOOD_BYTES_KEPT)];
    // Half a line would read as a line that no other case has.
    let last_break = kept.iter().rposition(|&byte| byte == b'\n');
    plain_text(&kept[..last_break.unwrap_or(kept.len())])
}
