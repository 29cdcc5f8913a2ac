//! Picks the lines of a file, or of a program's output, that a report has room for.

use crate::cases::judge::LINE_BREAKS;
use crate::english::count;
use crate::safe_text::SafeText;

const MAX_LINES: usize = 16;
/// Lines of context on each side of a point of interest.
const CONTEXT: usize = 6;
const GAP: &str = "...";

pub fn start_of_file(text: &str) -> Vec<String> {
    let mut lines = text.lines();
    let mut shown = safe(lines.by_ref().take(MAX_LINES));
    if let more @ 1.. = lines.count() {
        shown.push(format!("{GAP} and {}", count(more, "more line")));
    }
    shown
}

/// The first and last lines of `text`. Java names an error in its first line, and Python in its
/// last.
pub fn start_and_end(text: &str) -> Vec<String> {
    let mut lines = filled_lines(text);
    let mut shown = safe(lines.by_ref().take(MAX_LINES / 2));
    shown.extend(last(lines, MAX_LINES / 2));
    shown
}

/// The last few lines of `before`, followed by the first few lines of `after`.
pub fn between(before: &str, after: &str) -> Vec<String> {
    let mut shown = last(filled_lines(before), CONTEXT);
    let mut after = filled_lines(after);
    let room = 2 * CONTEXT - shown.len().min(CONTEXT);
    shown.extend(safe(after.by_ref().take(room)));
    shown.extend(after.next().map(|_| GAP.into()));
    shown
}

fn last<'a>(mut lines: impl DoubleEndedIterator<Item = &'a str>, most: usize) -> Vec<String> {
    let mut shown = safe(lines.by_ref().rev().take(most));
    shown.extend(lines.next().map(|_| GAP.into()));
    shown.reverse();
    shown
}

/// The lines that are not blank, with their indentation.
fn filled_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(LINE_BREAKS).filter(|line| !line.trim().is_empty())
}

fn safe<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    lines.map(|line| SafeText::line(line).to_string()).collect()
}
