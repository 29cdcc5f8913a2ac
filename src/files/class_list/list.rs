//! A class list as people type it: one name a line, numbered or not.

use super::cell::{count_numbers, is_address, is_labelled, without_ids};
use super::class::ClassList;
use super::column::{Column, is_same_title};
use super::line::Line;
use super::remark::Remark;
use super::sheet::Text;
use super::title::Title;
use crate::files::text::{Cause, TextError, ends_cell, starts_comment};

/// How far down a line such as `Name` is looked for.
const MAX_TITLE_LINES: usize = 3;
const BULLETS: &str = ".．):：-–*•";

pub struct List<'a> {
    /// The lines that are neither blank nor comments.
    items: Vec<Item<'a>>,
    comments: Vec<usize>,
    /// How many of the items stand above the names.
    titles: usize,
    /// Whether the last of those says that names follow.
    has_header: bool,
}

impl<'a> List<'a> {
    /// `title` is the header that the user gave, if any.
    pub fn read(text: &'a Text, title: Option<&str>) -> Self {
        let mut items = Vec::new();
        let mut comments = Vec::new();
        for (number, line) in text.lines() {
            match Item::read(number, line) {
                Some(item) => items.push(item),
                None if line.trim_matches(is_padding).is_empty() => {}
                None => comments.push(number),
            }
        }
        let given = title
            .and_then(|title| items.iter().position(|item| is_same_title(&item.unquoted(), title)));
        let titles = given.map_or_else(|| count_titles(&items), |header| header + 1);
        let has_header = given.is_some() || items[..titles].last().is_some_and(Item::is_header);
        Self { items, comments, titles, has_header }
    }

    pub fn has_header(&self) -> bool {
        self.has_header
    }

    pub fn is_mostly_names(&self) -> bool {
        let listed = &self.items[self.titles..];
        let names = listed.iter().filter(|item| item.is_name(self.has_header)).count();
        // Unless a header or the numbering shows where the names begin, the titles count against
        // them.
        let is_start_clear = self.has_header || is_numbered(&self.items);
        2 * names > if is_start_clear { listed.len() } else { self.items.len() }
    }

    /// If the user has `chosen` its one column, every line below the titles is taken for a name.
    pub fn class_list(mut self, chosen: &[Column]) -> Result<ClassList, TextError> {
        if let Some(item) = self.items.iter().find(|item| item.has_open_quote()) {
            return Err(Cause::OpenQuote.on(item.number));
        }
        if !self.has_header && !self.is_mostly_names() {
            self.titles = 0;
        }
        let header = self.has_header.then(|| &self.items[self.titles - 1]);
        let mut lines = Vec::new();
        for item in &self.items[..self.titles - usize::from(self.has_header)] {
            lines.push(item.line(Some(Remark::AboveNames)));
        }
        for item in &self.items[self.titles..] {
            lines.push(if header.is_some_and(|header| header.text == item.text) {
                item.line(Some(Remark::Header))
            } else if item.is_name(self.has_header) || !chosen.is_empty() {
                item.line(None)
            } else if is_labelled(item.text) {
                item.line(Some(Remark::Summary))
            } else {
                item.line(Some(Remark::NotAName))
            });
        }
        for &number in &self.comments {
            lines.push(Line { number, cells: Vec::new(), remark: Some(Remark::Comment) });
        }
        lines.sort_by_key(|line| line.number);

        let unsure = lines.iter().find(|line| line.remark == Some(Remark::NotAName));
        let doubt = unsure.map(|line| Cause::NotAName.on(line.number));
        let title = header.map(Item::unquoted).unwrap_or_default();
        let mut list = ClassList::new(vec![title], lines);
        if let Some(doubt) = doubt {
            list.set_doubt(doubt);
        }
        if chosen.is_empty() {
            list.take_names_from(vec![0]);
        } else {
            list.choose(chosen)?;
        }
        Ok(list)
    }
}

fn count_titles(items: &[Item]) -> usize {
    if is_numbered(items) {
        return items.iter().take_while(|item| !item.is_numbered).count();
    }
    if let Some(header) = items.iter().take(MAX_TITLE_LINES).rposition(Item::is_header) {
        return header + 1;
    }
    let are_labels_rare =
        2 * items.iter().filter(|item| is_labelled(item.text)).count() < items.len();
    let is_title = |item: &&Item| {
        let is_label = are_labels_rare && is_labelled(item.text);
        !item.is_numbered && (item.is_header() || is_label || !item.is_name(false))
    };
    items.iter().take_while(is_title).count()
}

fn is_numbered(items: &[Item]) -> bool {
    2 * items.iter().filter(|item| item.is_numbered).count() >= items.len()
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || ends_cell(c)
}

struct Item<'a> {
    /// Of its line.
    number: usize,
    is_numbered: bool,
    /// What follows any number or bullet.
    text: &'a str,
}

impl<'a> Item<'a> {
    /// `None` for a blank line or a comment.
    fn read(number: usize, line: &'a str) -> Option<Self> {
        let line = before_comment(line).trim_matches(is_padding);
        if line.is_empty() {
            return None;
        }
        let after_number = after_number(line);
        let text = after_number.unwrap_or(line);
        let text = text.trim_start_matches(|c| is_padding(c) || BULLETS.contains(c));
        Some(Self { number, is_numbered: after_number.is_some(), text })
    }

    fn is_header(&self) -> bool {
        !self.is_numbered && Title::of(self.text).is_name()
    }

    fn within_quotes(&self) -> Option<&'a str> {
        self.text.strip_prefix('"')?.strip_suffix('"')
    }

    fn unquoted(&self) -> String {
        self.within_quotes().unwrap_or(self.text).replace("\"\"", "\"")
    }

    fn has_open_quote(&self) -> bool {
        self.text.starts_with('"') && self.text.matches('"').count() % 2 == 1
    }

    /// "Lee, Ann" is one cell, and "Lee,Ann" is two.
    fn is_one_cell(&self) -> bool {
        match self.within_quotes() {
            Some(text) => !text.replace("\"\"", "").contains('"'),
            None => !self.text.replacen(", ", "", 1).contains(ends_cell),
        }
    }

    fn is_name(&self, is_under_header: bool) -> bool {
        let text = self.unquoted();
        let is_number = |word: &&str| word.contains(char::is_numeric) && !is_address(word);
        // Only a header tells "Ann 2" from Ann and her N.
        let are_digits_fine = match text.split([' ', ',']).filter(is_number).count() {
            0 => true,
            1 => is_under_header && !text.starts_with(char::is_numeric),
            _ => false,
        };
        let name = without_ids(&text);
        self.is_one_cell()
            && are_digits_fine
            && name.contains(char::is_alphabetic)
            && !name.contains(char::is_control)
            && !name.contains("*/")
            && !name.ends_with(':')
    }

    fn line(&self, remark: Option<Remark>) -> Line {
        let is_hidden = remark.is_some() && count_numbers(self.text) > 1;
        let cells = if is_hidden { Vec::new() } else { vec![self.unquoted()] };
        Line { number: self.number, cells, remark }
    }
}

/// Within quotes, as in `"Ann #2"`, no comment begins.
fn before_comment(line: &str) -> &str {
    let mut is_quoted = false;
    for (at, c) in line.char_indices() {
        if c == '"' {
            is_quoted = !is_quoted;
        } else if !is_quoted && starts_comment(&line[at..]) {
            return &line[..at];
        }
    }
    line
}

/// What follows the number that `line` starts with, which may be in quotes of its own.
fn after_number(line: &str) -> Option<&str> {
    let unquoted = line.trim_start_matches('"');
    let rest = unquoted.trim_start_matches(char::is_numeric);
    if rest.len() == unquoted.len() {
        return None;
    }
    match rest.strip_prefix('"') {
        Some(after_quote) => Some(after_quote),
        // The quote was round the whole line, as in `"1. Ann"`.
        None if line.starts_with('"') => Some(rest.strip_suffix('"').unwrap_or(rest)),
        None => Some(rest),
    }
}
