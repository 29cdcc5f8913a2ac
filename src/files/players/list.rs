//! A class list as people type it: one name a line, numbered or not.

use super::column::Column;
use super::contents::{Players, bare_name};
use super::warning::Warning;
use crate::files::text::{Cause, TextError, ends_cell, starts_comment};
use crate::safe_text::{is_line_break, visible};

struct Line<'a> {
    number: usize,
    is_numbered: bool,
    /// What follows any number or bullet.
    text: &'a str,
}

impl<'a> Line<'a> {
    /// `None` for a blank line or a comment.
    fn read(number: usize, line: &'a str) -> Option<Self> {
        let is_padding = |c: char| c.is_whitespace() || ends_cell(c) || c == '\x1a';
        let comment = line.char_indices().map(|(at, _)| at).find(|&at| starts_comment(&line[at..]));
        let line = line[..comment.unwrap_or(line.len())].trim_matches(is_padding);
        let after_number = line.trim_start_matches('"').trim_start_matches(char::is_numeric);
        let is_numbered = line.trim_start_matches('"').starts_with(char::is_numeric);
        let text = match is_numbered {
            true => after_number.strip_prefix('"').unwrap_or(after_number),
            false => line,
        };
        let text = text.trim_start_matches(|c| is_padding(c) || ".．):：-–*•".contains(c));
        (!line.is_empty()).then_some(Self { number, is_numbered, text })
    }

    /// The name, unless the line has more on it. "Lee, Ann" is a name, and "Lee,Ann" is two columns.
    fn name(&self, is_titled: bool) -> Option<String> {
        let quoted = self.text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
        let is_one_cell = match quoted {
            Some(text) => !text.replace("\"\"", "").contains('"'),
            None => !self.text.replacen(", ", "", 1).contains(ends_cell),
        };
        let text = quoted.unwrap_or(self.text);
        // Only a title tells "Ann 2" from Ann and her N. With two numbers it could be a hazard and its square.
        let numbers = text.split([' ', ',']).filter(|word| word.contains(char::is_numeric)).count();
        let is_sure =
            numbers == 0 || is_titled && numbers == 1 && !text.starts_with(char::is_numeric);
        let name = bare_name(&text.replace("\"\"", "\""));
        let is_name = name.contains(char::is_alphabetic)
            && !name.contains(char::is_control)
            && !name.contains("*/");
        (is_one_cell && is_sure && is_name && !name.ends_with(':')).then_some(name)
    }
}

/// `None` unless most of the lines are names.
pub fn parse(text: &str) -> Option<Result<Players, TextError>> {
    let text = visible(text).replace("\r\n", "\n");
    let lines: Vec<_> = (1..)
        .zip(text.split(is_line_break))
        .filter_map(|(at, line)| Line::read(at, line))
        .collect();
    let is_header = |line: &Line| !line.is_numbered && Column::titled(line.text).is_name();
    let is_numbered = 2 * lines.iter().filter(|line| line.is_numbered).count() >= lines.len();
    let is_title = |line: &&Line| {
        !line.is_numbered && (is_numbered || is_header(line) || line.name(false).is_none())
    };
    let above = match lines.iter().take(3).rposition(is_header) {
        Some(header) if !is_numbered => header + 1,
        _ => lines.iter().take_while(is_title).count(),
    };
    let (titles, listed) = lines.split_at(above);
    let is_titled = titles.last().is_some_and(is_header);
    let names: Vec<_> = listed.iter().map(|line| line.name(is_titled)).collect();
    let others = listed.len() + if is_titled || is_numbered { 0 } else { titles.len() };
    (2 * names.iter().flatten().count() > others).then(|| {
        let mut players = Players { size: listed.len(), ..Players::default() };
        for (player, (line, name)) in (1..).zip(listed.iter().zip(names)) {
            players.name(player, &name.ok_or(Cause::NotAName.on(line.number))?)?;
        }
        let doubtful = titles.last().filter(|_| !is_titled && !is_numbered);
        players.warnings.extend(doubtful.map(|title| Warning::Title { last_line: title.number }));
        Ok(players)
    })
}
