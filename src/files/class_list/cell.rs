//! Heuristics for what a cell holds.

use super::title::{Title, is_in, words};
use crate::files::text::before_comment;

/// The labels of the summary rows that gradebooks put among the pupils.
const SUMMARIES: &str = "pointspossible points maxpoints studenttest teststudent 合計 合计 平均";
const WORDS_OF_SUMMARIES: &str = "average averages median total totals \
    durchschnitt gesamtdurchschnitt gesamt summe moyenne promedio";
/// Labels of summary rows that can also be people's names.
const SUMMARIES_OR_NAMES: &str = "date mean sum";
const BULLETS: &str = ".．):：-–*•、";

/// Whether the cell is an email address, number, time, date or code, and so not a name or title.
pub fn is_value(cell: &str) -> bool {
    let is_one_word = !cell.contains(' ');
    let is_code = is_one_word && (is_address(cell) || is_id(cell));
    let is_number = cell.contains(char::is_numeric) && !cell.starts_with(char::is_alphabetic);
    is_code || is_number
}

pub fn could_be_name(cell: &str) -> bool {
    // Having a letter is not enough, since values such as `7b` and `10:00am` have letters too.
    let is_mark = is_value(cell) && !cell.contains(' ');
    without_ids(cell).contains(char::is_alphabetic) && !is_mark
}

/// Whether the cell is a spreadsheet's formula error, such as `#N/A`, `#REF!` or `#NAME?`.
pub fn is_error(cell: &str) -> bool {
    let Some(code) = cell.strip_prefix('#') else { return false };
    let is_in_code = |c: char| c.is_uppercase() || "/0!?¡¿_".contains(c);
    code.starts_with(|c: char| !c.is_numeric()) && code.chars().all(is_in_code)
}

/// The name in `cell`, on one line, and without any comment, email address or ID. The address or ID
/// is kept if no real name would be left, as in "Student 90012".
pub fn name_in(cell: &str) -> String {
    let whole = before_comment(cell).split_whitespace().collect::<Vec<_>>().join(" ");
    let name = without_ids(&whole);
    let is_name_lost = name != whole && (name.is_empty() || Title::of(&name).is_name());
    if is_name_lost { whole } else { name }
}

/// A typed line without the numbers and bullets before its name.
pub fn without_numbering(line: &str) -> &str {
    let is_numbering = |c: char| c.is_numeric() || c.is_whitespace() || BULLETS.contains(c);
    let is_padding = |c: char| c.is_whitespace() || ",;".contains(c);
    // Keep the `8` of `8B register`: it is part of a class code, not a list number.
    let first_word = line.split(' ').next().unwrap_or_default();
    let is_class_code =
        matches!(first_word.as_bytes(), [.., b'0'..=b'9', b'A'..=b'Z' | b'a'..=b'z']);
    match line.trim_start_matches(|c| is_numbering(c) || is_padding(c)) {
        "" => line,
        _ if is_class_code => line,
        name => name.trim_end_matches(is_padding),
    }
}

/// The name without any address or ID that shares its cell, as in `Ann Lee <ann@example.org>`.
fn without_ids(cell: &str) -> String {
    let kept = cell.split_whitespace().filter(|word| !is_address(word) && !is_id(word));
    kept.collect::<Vec<_>>().join(" ").trim_end_matches([',', ' ']).into()
}

pub fn is_address(word: &str) -> bool {
    word.contains('@') && word != "@"
}

/// Whether the word has enough digits to be an ID. A short number, as in "Student 101", is part of
/// the name, since it may be all that tells two pupils apart.
fn is_id(word: &str) -> bool {
    let digits = word.matches(char::is_numeric).count();
    let is_bracketed = word.starts_with(['(', '[']);
    digits >= if is_bracketed { 3 } else { 5 }
}

pub fn is_summary(name: &str) -> bool {
    let words = words(name);
    is_in(SUMMARIES, &words.concat()) || words.iter().any(|word| is_in(WORDS_OF_SUMMARIES, word))
}

pub fn may_be_summary(name: &str) -> bool {
    is_in(SUMMARIES_OR_NAMES, &words(name).concat())
}

/// As in `Teacher: Mr Ito` and `Group A:`.
pub fn is_labelled(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.contains([':', '：'])
}

/// How many words of `text` have a digit. Callers hide a text with two or more, since they could be
/// a pupil's marks or a hazard's square.
pub fn count_numbers(text: &str) -> usize {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '.');
    words.filter(|word| word.contains(char::is_numeric)).count()
}
