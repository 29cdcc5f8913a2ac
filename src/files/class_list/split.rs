//! Splits text into cells at a given separator, with quoting as in RFC 4180.
//!
//! The usual CSV libraries do not report an unclosed quote, and do not recognise a quote after a
//! space. Either flaw would silently lose pupils.

use std::borrow::Cow;

/// In order of preference: the characters least likely to occur inside a cell come first.
pub const SEPARATORS: [char; 7] = ['\t', '|', ';', '；', ',', '，', '、'];

/// One line of the text, or several if a quoted cell spans lines.
pub struct Record {
    pub line: usize,
    pub cells: Vec<String>,
}

pub struct Split {
    pub records: Vec<Record>,
    /// The line of the first quote that is never closed.
    pub open_quote: Option<usize>,
}

/// Every line of `text` must end in `\n`. With no `separator`, each record has one cell.
pub fn split(text: &str, separator: Option<char>) -> Split {
    let mut splitter = Splitter { rest: text, line: 1, separator, open_quote: None };
    let mut records = Vec::new();
    while !splitter.rest.is_empty() {
        records.push(splitter.record());
    }
    Split { records, open_quote: splitter.open_quote }
}

/// Replaces the line breaks and separators inside quoted cells with spaces.
///
/// The file's separator need not be known, since a quoted cell has quotes at both its ends.
pub fn blank_quoted_cells(text: &str) -> Cow<'_, str> {
    let is_break = |c: char| c == '\n' || c == '\r' || SEPARATORS.contains(&c);
    let is_edge = |beside: Option<char>| beside.is_none_or(is_break);
    let mut blanked = String::new();
    let mut rest = text;
    while let Some((before, inside)) = rest.split_once('"') {
        blanked += before;
        let starts_cell = is_edge(blanked.trim_end_matches(' ').chars().next_back());
        blanked.push('"');
        rest = inside;
        if starts_cell
            && let Some((quoted, after)) = split_at_closing_quote(inside)
            && is_edge(after.trim_start_matches(' ').chars().next())
        {
            blanked += &quoted.replace(is_break, " ");
            blanked.push('"');
            rest = after;
        }
    }
    if blanked.is_empty() { text.into() } else { (blanked + rest).into() }
}

struct Splitter<'a> {
    rest: &'a str,
    line: usize,
    separator: Option<char>,
    open_quote: Option<usize>,
}

impl Splitter<'_> {
    fn record(&mut self) -> Record {
        let line = self.line;
        let mut cells = vec![self.cell()];
        while let Some(rest) = self.rest.strip_prefix(|c| Some(c) == self.separator) {
            self.rest = rest;
            cells.push(self.cell());
        }
        self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        self.line += 1;
        Record { line, cells }
    }

    fn cell(&mut self) -> String {
        let (bare, after) = self.split_at_end_of_cell(self.rest);
        if bare.trim_start().starts_with('"') {
            if let Some(cell) = self.quoted_cell() {
                return cell;
            }
            self.open_quote.get_or_insert(self.line);
        }
        self.rest = after;
        bare.trim().into()
    }

    /// Reads a cell that starts with a quote, unless nothing closes that quote.
    fn quoted_cell(&mut self) -> Option<String> {
        let (_, inside) = self.rest.split_once('"')?;
        let (quoted, after_quote) = split_at_closing_quote(inside)?;
        let (tail, after) = self.split_at_end_of_cell(after_quote);
        // Text may follow the closing quote, as in `"Red" Lee`. But if the quoted part spans lines,
        // or `tail` has another quote, then the quote just found really opens a later cell.
        let line_breaks = quoted.matches('\n').count();
        if !tail.trim().is_empty() && (line_breaks > 0 || tail.contains('"')) {
            return None;
        }
        self.rest = after;
        self.line += line_breaks;
        Some((quoted.replace("\"\"", "\"") + tail).trim().into())
    }

    fn split_at_end_of_cell<'t>(&self, text: &'t str) -> (&'t str, &'t str) {
        let end = text.find(|c| c == '\n' || Some(c) == self.separator);
        text.split_at(end.unwrap_or(text.len()))
    }
}

/// What comes before and after the first quote that is not doubled.
fn split_at_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut from = 0;
    loop {
        let quote = from + text[from..].find('"')?;
        let after = &text[quote + 1..];
        if !after.starts_with('"') {
            return Some((&text[..quote], after));
        }
        from = quote + 2;
    }
}
