//! Breaks a paragraph into lines.
//!
//! ratatui's own wrapping cannot report the height of the result, make a hanging indent, or keep
//! `(3, -4)` on one line.

use ratatui::text::{Line, Span};

use super::cut::longest_start;
use super::glyphs::{line_width, printable};

/// If a line's leading label leaves fewer columns than this for its text, the line is clipped at
/// the edge instead of wrapped.
const FEWEST_COLUMNS: u16 = 6;

/// Wraps the last span of `line`. Any earlier spans are a label, and the wrapped lines get a
/// hanging indent of the label's width.
pub fn wrap(line: &Line, columns: u16) -> Vec<Line<'static>> {
    let ready = |span: &Span| Span::styled(printable(&span.content), line.style.patch(span.style));
    let mut label: Line = line.iter().map(ready).collect();
    let Some(paragraph) = label.spans.pop() else { return vec![label] };
    let indent = line_width(&label);
    let room = columns.saturating_sub(indent);
    if paragraph.content.is_empty() || indent > 0 && room < FEWEST_COLUMNS {
        return vec![label + paragraph];
    }

    let mut lines = Vec::new();
    for words in break_up(&paragraph.content, room) {
        lines.push(label + Span::styled(words.to_owned(), paragraph.style));
        label = Line::raw(" ".repeat(indent.into()));
    }
    lines
}

fn break_up(paragraph: &str, columns: u16) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = paragraph;
    while !rest.is_empty() {
        let (line, after) = rest.split_at(end_of_line(rest, columns));
        lines.push(line);
        rest = after.trim_start();
    }
    lines
}

/// The byte offset at which the first line of `text` ends. If `text` must be broken, that is the
/// last space that fits and allows a break. With no such space, the line takes as much as fits.
fn end_of_line(text: &str, columns: u16) -> usize {
    let fitting = longest_start(text, columns).len();
    if fitting == text.len() {
        return fitting;
    }
    let spaces = text.match_indices(' ').map(|(at, _)| at).take_while(|&at| at <= fitting);
    spaces.filter(|&at| may_break(&text[..at], &text[at + 1..])).last().unwrap_or(fitting)
}

fn may_break(line: &str, rest: &str) -> bool {
    let splits_player = ends_with_player(line) && rest.starts_with(|c: char| c.is_ascii_digit());
    let splits_phrase = ends_inside_position(line) || ends_with_count(line) || ends_with_key(line);
    !line.is_empty() && !splits_phrase && !splits_player
}

/// Whether a break after `line` could split a phrase such as `player 12`.
fn ends_with_player(line: &str) -> bool {
    line.ends_with("player") || line.ends_with("Player")
}

/// Whether a break after `line` would split coordinates such as `(3, -4)`.
fn ends_inside_position(line: &str) -> bool {
    line.ends_with(',') && line.rfind('(') > line.rfind([' ', ')'])
}

/// Whether a break after `line` would part a number from its noun, as in `with 2 hints`.
fn ends_with_count(line: &str) -> bool {
    let Some((before, word)) = line.rsplit_once(' ') else { return false };
    word.parse::<u8>().is_ok() && !ends_with_player(before)
}

/// Whether `line` ends with a one-letter key that starts a sentence, such as the `u` in
/// `You left a walk. u brings it back.`
fn ends_with_key(line: &str) -> bool {
    line.rsplit_once(". ").is_some_and(|(_, sentence)| sentence.len() == 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_a_position_whole_and_splits_only_an_overlong_word() {
        assert_eq!(break_up("so (3, -4) is safe, then", 8), ["so", "(3, -4)", "is safe,", "then"]);
        assert_eq!(break_up("a 日本語の名前", 5), ["a", "日本", "語の", "名前"]);
    }

    #[test]
    fn a_count_stays_with_its_noun_and_an_index_with_its_player() {
        assert_eq!(break_up("won with 2 hints", 12), ["won with", "2 hints"]);
        assert_eq!(break_up("from player 3 removes", 12), ["from", "player 3", "removes"]);
    }

    #[test]
    fn a_key_that_begins_a_sentence_stays_with_its_verb() {
        assert_eq!(break_up("It is gone. u undoes it.", 14), ["It is gone.", "u undoes it."]);
    }

    #[test]
    fn a_paragraph_hangs_from_its_label() {
        let line = Line::from(vec!["Esc  ".into(), "closes any popup".into()]);
        let lines: Vec<String> = wrap(&line, 15).iter().map(Line::to_string).collect();
        assert_eq!(lines, ["Esc  closes any", "     popup"]);
    }
}
