//! The tokeniser for island and player files. It splits text into numbers and words, and skips
//! comments and separators.

use super::characters::{
    COLONS, CTRL_Z, MINUS_SIGNS, WIDE_COMMAS, is_digit, is_separator, starts_comment,
};
use super::value::{Unfit, Value};
use super::{cell, plain};
use crate::safe_text::{SafeText, is_line_break};

/// What lies between a token and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    SameLine,
    /// A line break inside a comment, which may or may not be meant to end the row.
    LongComment,
    NewLine,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub value: Value,
    pub line: usize,
    pub gap: Gap,
}

impl<'a> Token<'a> {
    pub fn of_cell(text: &'a str, line: usize) -> Self {
        Self { text, value: Value::of(text), line, gap: Gap::SameLine }
    }

    /// Whether a line that starts with this token may be a title. A number in full-width digits
    /// counts, as in `２０２６ 名簿`.
    fn may_start_title(&self) -> bool {
        self.is_word() || !self.text.trim_start_matches(MINUS_SIGNS).is_ascii()
    }

    /// The text to quote in an error. `None` if it was badly decoded, or if it has a digit: a typo
    /// such as `4o` would reveal where a hazard is.
    pub fn quote(&self) -> Option<SafeText> {
        let is_unfit = |c: char| c.is_numeric() || c == char::REPLACEMENT_CHARACTER;
        (!self.text.contains(is_unfit)).then(|| SafeText::quote(self.text))
    }

    /// Whether it might be a malformed number or a piece of one, such as `000`, `- 5` or `4o`.
    pub fn starts_like_a_number(&self) -> bool {
        let is_sign = |c: char| MINUS_SIGNS.contains(&c) || "+. ".contains(c);
        self.text.trim_start_matches(is_sign).starts_with(char::is_numeric)
    }

    /// Whether it is a number with one typo, such as `4o`, or a lone sign.
    pub fn is_mistyped_number(&self) -> bool {
        let letters = self.text.matches(char::is_alphabetic).count();
        self.text.len() <= 4 && (letters == 0 || (letters == 1 && self.starts_like_a_number()))
    }

    pub fn is_word(&self) -> bool {
        self.value == Value::Unfit(Unfit::Word)
    }
}

/// The error for a `/*` with no `*/`. It holds the line number of the `/*`.
#[derive(Clone, Copy, Debug)]
pub struct OpenComment(pub usize);

#[derive(Clone, Debug)]
pub struct Tokens<'a> {
    text: &'a str,
    /// The byte offset of the cursor in `text`.
    at: usize,
    line: usize,
    /// The gap between the last token and the cursor.
    gap: Gap,
    /// The block comment around the cursor, if any. It may have opened in an earlier block of text.
    comment: Option<OpenComment>,
}

impl<'a> Tokens<'a> {
    pub fn new(mut text: &'a str) -> Self {
        if text.trim_end().ends_with(CTRL_Z) {
            text = text.trim_end_matches(|c: char| c == CTRL_Z || c.is_whitespace());
        }
        Self { text, at: 0, line: 1, gap: Gap::NewLine, comment: None }
    }

    /// Continues in `text`, the file's next block, keeping the line number, gap and open comment.
    pub fn continued<'b>(&self, text: &'b str) -> Tokens<'b> {
        Tokens { line: self.line, gap: self.gap, comment: self.comment, ..Tokens::new(text) }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn passed(&self) -> &'a str {
        &self.text[..self.at]
    }

    pub fn read(&mut self) -> Result<Option<Token<'a>>, OpenComment> {
        self.skip_gap()?;
        let (before, rest) = self.text.split_at(self.at);
        let (text, after) = rest.split_at(token_len(rest));
        if text.is_empty() {
            return Ok(None);
        }
        let mut value = Value::of(text);
        if matches!(value, Value::Whole(_)) && is_in_brackets(before, after) {
            value = Value::Unfit(Unfit::Bracketed);
        }
        Ok(Some(self.emit(text.len(), value)))
    }

    /// The fast path of `read`, for files of ten million lines. Calls `take` with the two numbers
    /// of each line, until a line is not plain (see [`plain`]) or `take` returns false.
    pub fn read_plain_pairs(&mut self, mut take: impl FnMut(i64, i64) -> bool) {
        if self.gap == Gap::NewLine && self.comment.is_none() {
            let mut rest = self.rest().as_bytes();
            while let Some((first, second, after)) = plain::pair(rest)
                && take(first, second)
            {
                rest = after;
                self.line += 1;
            }
            self.at = self.text.len() - rest.len();
        }
    }

    /// Like `read`, but also accepts an index written as `7:` or `7.`, or after the label `word`,
    /// as in `Player 7:`.
    pub fn read_index(&mut self, word: &str) -> Result<Option<Token<'a>>, OpenComment> {
        self.skip_gap()?;
        let rest = self.rest();
        match split_labelled_index(rest, word) {
            Some((digits, after)) => {
                Ok(Some(self.emit(rest.len() - after.len(), Value::of(digits))))
            }
            None => self.read(),
        }
    }

    /// The letters that the next token starts with.
    pub fn peek_letters(&self) -> Result<&'a str, OpenComment> {
        let text = self.peek()?.map_or("", |token| token.text);
        Ok(up_to(text, |c| !c.is_alphabetic()))
    }

    /// The next cell of this line as one word, with its spaces and without its quotes.
    pub fn read_cell(&mut self) -> Result<Option<Token<'a>>, OpenComment> {
        self.skip_gap()?;
        let (before, rest) = self.text.split_at(self.at);
        if self.gap != Gap::SameLine || rest.is_empty() {
            return Ok(None);
        }
        if let Some(cell) = cell::quoted(before, rest) {
            let token = self.emit(cell.len(), Value::of(cell));
            self.line += cell.matches('\n').count();
            return Ok(Some(token));
        }
        let cell = cell::bare(rest);
        // An apostrophe that opens no quotation belongs to the name, as in 't Hart.
        let is_closed = rest[cell.len()..].starts_with(['\'', '’']);
        let apostrophe_len = match before.chars().next_back() {
            Some(apostrophe @ ('\'' | '‘' | '’')) if !is_closed => apostrophe.len_utf8(),
            _ => 0,
        };
        self.at -= apostrophe_len;
        Ok(Some(self.emit(apostrophe_len + cell.len(), Value::of(cell))))
    }

    pub fn peek(&self) -> Result<Option<Token<'a>>, OpenComment> {
        self.clone().read()
    }

    /// The next token, if no line break lies before it.
    pub fn read_on_line(&mut self) -> Result<Option<Token<'a>>, OpenComment> {
        self.skip_gap()?;
        if self.gap == Gap::SameLine { self.read() } else { Ok(None) }
    }

    /// The next token, unless a line break outside a comment comes before it.
    pub fn read_in_row(&mut self) -> Result<Option<Token<'a>>, OpenComment> {
        Ok(self.read()?.filter(|token| token.gap != Gap::NewLine))
    }

    /// If the next line is a title or header, skips it and returns its first token.
    pub fn read_title(&mut self) -> Result<Option<Token<'a>>, OpenComment> {
        self.skip_gap()?;
        let Some(first) = self.peek()? else { return Ok(None) };
        if !first.may_start_title() && !is_title_after_number(self.rest_of_line()) {
            return Ok(None);
        }
        self.read()?;
        while self.read_on_line()?.is_some() {}
        Ok(Some(first))
    }

    /// Skips separators and comments, up to the next token.
    pub fn skip_gap(&mut self) -> Result<(), OpenComment> {
        loop {
            let rest = self.rest();
            if let Some(open) = self.comment {
                self.skip_rest_of_comment(open)?;
            } else if rest.starts_with("/*") {
                self.at += "/*".len();
                self.comment = Some(OpenComment(self.line));
            } else if starts_comment(rest) {
                self.at += self.rest_of_line().len();
            } else if rest.starts_with(is_separator) {
                self.skip_char(Gap::NewLine);
            } else {
                return Ok(());
            }
        }
    }

    /// If the comment is not closed, skips to the end of the text and leaves the comment open.
    fn skip_rest_of_comment(&mut self, open: OpenComment) -> Result<(), OpenComment> {
        let end = self.rest().find("*/").map(|close| self.at + close + "*/".len());
        while self.at < end.unwrap_or(self.text.len()) {
            self.skip_char(Gap::LongComment);
        }
        if end.is_none() {
            return Err(open);
        }
        self.comment = None;
        Ok(())
    }

    /// Skips one character. If it is a line break, raises `self.gap` to at least `if_break`.
    fn skip_char(&mut self, if_break: Gap) {
        let rest = self.rest();
        let Some(c) = rest.chars().next() else { return };
        self.at += match rest.as_bytes() {
            // This is a CR LF that went through a Windows text stream twice.
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => c.len_utf8(),
        };
        if is_line_break(c) {
            self.line += 1;
            self.gap = self.gap.max(if_break);
        }
    }

    fn emit(&mut self, len: usize, value: Value) -> Token<'a> {
        let token = Token { text: &self.rest()[..len], value, line: self.line, gap: self.gap };
        self.at += len;
        self.gap = Gap::SameLine;
        token
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn rest_of_line(&self) -> &'a str {
        up_to(self.rest(), is_line_break)
    }
}

fn up_to(text: &str, is_end: impl Fn(char) -> bool) -> &str {
    &text[..text.find(is_end).unwrap_or(text.len())]
}

fn token_len(text: &str) -> usize {
    for (at, c) in text.char_indices() {
        // Test for a digit first, since most characters are digits and the test is cheap.
        if !c.is_ascii_digit() && (is_separator(c) || starts_comment(&text[at..])) {
            return at;
        }
    }
    text.len()
}

fn is_in_brackets(before: &str, after: &str) -> bool {
    before.trim_end().ends_with('(') && after.trim_start().starts_with(')')
}

/// If `text` starts like `7:`, `7.` or `Player 7:`, returns the digits and the rest of the text.
fn split_labelled_index<'a>(text: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let index = match text.split_at_checked(word.len()) {
        Some((start, after_word)) if start.eq_ignore_ascii_case(word) => after_word,
        _ => text,
    };
    let index = index.trim_start_matches(' ');
    let digits = up_to(index, |c| !is_digit(c));
    if digits.is_empty() {
        return None;
    }
    let after = &index[digits.len()..];
    if let Some(after_colon) = after.trim_start_matches(' ').strip_prefix(COLONS) {
        return Some((digits, after_colon));
    }
    // Without a colon, only `Player 7` and `7.` are indices. A line with any other word before the
    // number, such as `Round 1 2026`, is a title.
    let after = if word.eq_ignore_ascii_case("player") {
        after
    } else if word.is_empty() {
        after.strip_prefix('.')?
    } else {
        return None;
    };
    after.starts_with(is_separator).then_some((digits, after))
}

/// Whether a line is a title even though it starts with a number.
fn is_title_after_number(line: &str) -> bool {
    has_wide_comma_in_first_word(line) || has_word_in_first_cell(line)
}

/// Detects a title such as `2024，2025`, where the full-width comma is punctuation. If the line was
/// really an island's row, the parse fails and is retried with ASCII commas.
fn has_wide_comma_in_first_word(line: &str) -> bool {
    let ends_word = |c| (is_separator(c) && !WIDE_COMMAS.contains(&c)) || matches!(c, '#' | '/');
    up_to(line, ends_word).contains(WIDE_COMMAS)
}

/// Whether the line is a spreadsheet's title, such as `2024 class;`. With no delimiter,
/// `2024 class` is a faulty row instead.
fn has_word_in_first_cell(line: &str) -> bool {
    let Some((cell, _)) = line.split_once([',', ';', '\t', '"']) else { return false };
    let mut tokens = Tokens::new(cell);
    while let Ok(Some(token)) = tokens.read() {
        if token.may_start_title() {
            return true;
        }
    }
    false
}
