//! The reader that both formats share: text in, numbers and words out, comments and separators gone.

use super::plain;
use crate::safe_text::{SafeText, is_line_break, visible};

/// What a run of characters between separators amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Whole(i64),
    Unfit(Unfit),
}

/// Why a token is not a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Word,
    Fraction,
    OutOfRange,
    /// `(5)`, which is how accounting formats write -5.
    Bracketed,
}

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
    /// A table's cell, taken as one token.
    pub fn of_cell(text: &'a str, line: usize) -> Self {
        Self { text, value: value_of(text), line, gap: Gap::SameLine }
    }

    /// Whether a line that starts with it may be a title, as `２０２６ 名簿` is.
    fn may_start_title(&self) -> bool {
        self.is_word() || !self.text.trim_start_matches(MINUS_SIGNS).is_ascii()
    }
    /// Gives only a plain word, since a typo such as `4o` tells where a hazard is.
    pub fn quote(&self) -> Option<SafeText> {
        (!self.text.contains(char::is_numeric)).then(|| SafeText::quote(self.text))
    }

    /// Whether it might be a number that went wrong, such as `000`, `- 5` or `4o`.
    pub fn starts_like_a_number(&self) -> bool {
        let is_sign = |c: char| MINUS_SIGNS.contains(&c) || "+. ".contains(c);
        self.text.trim_start_matches(is_sign).starts_with(char::is_numeric)
    }

    pub fn is_word(&self) -> bool {
        self.value == Value::Unfit(Unfit::Word)
    }
}

/// A `/*` on this line has no `*/`.
#[derive(Clone, Copy, Debug)]
pub struct OpenComment(pub usize);

#[derive(Clone, Debug)]
pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    gap: Gap,
    comment: Option<OpenComment>,
}

const MINUS_SIGNS: [char; 8] =
    ['-', '\u{2212}', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{fe63}', '\u{ff0d}'];

/// As Chinese and Japanese keyboards type them.
pub const WIDE_COMMAS: [char; 3] = ['，', '；', '、'];
/// How far a closing quote is looked for, which keeps a line of opening ones from taking quadratic time.
const MAX_QUOTED: usize = 200;
const WIDE_DIGITS: std::ops::RangeInclusive<char> = '０'..='９';
const COLONS: [char; 2] = [':', '：'];
const QUOTES: [[char; 2]; 6] =
    [['"', '"'], ['\'', '\''], ['“', '”'], ['‘', '’'], ['(', ')'], ['[', ']']];

fn is_separator(c: char) -> bool {
    let invisible = matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}');
    c.is_whitespace() || invisible || ends_cell(c) || QUOTES.iter().any(|pair| pair.contains(&c))
}

pub fn ends_cell(c: char) -> bool {
    matches!(c, ',' | ';' | '\t') || WIDE_COMMAS.contains(&c)
}

pub fn starts_comment(text: &str) -> bool {
    ["/*", "//", "#"].iter().any(|opener| text.starts_with(opener))
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        // DOS programs end a file with Ctrl-Z.
        let is_padding = |c: char| c == '\x1a' || c.is_whitespace();
        let text = if text.trim_end().ends_with('\x1a') {
            text.trim_end_matches(is_padding)
        } else {
            text
        };
        Self { text, at: 0, line: 1, gap: Gap::NewLine, comment: None }
    }

    /// Goes on in `text`, which follows the lines that these tokens have used up.
    pub fn continued<'b>(&self, text: &'b str) -> Tokens<'b> {
        Tokens { line: self.line, gap: self.gap, comment: self.comment, ..Tokens::new(text) }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn read(&mut self) -> Result<Option<Token<'a>>, OpenComment> {
        self.skip_gap()?;
        let (before, rest) = self.text.split_at(self.at);
        let ends = |&(at, c): &(usize, char)| {
            !c.is_ascii_digit() && (is_separator(c) || starts_comment(&rest[at..]))
        };
        let (text, after) =
            rest.split_at(rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at));
        let value = match value_of(text) {
            Value::Whole(_)
                if before.trim_end().ends_with('(') && after.trim_start().starts_with(')') =>
            {
                Value::Unfit(Unfit::Bracketed)
            }
            value => value,
        };
        Ok((!text.is_empty()).then(|| self.emit(text.len(), value)))
    }

    /// Gives `take` the two numbers of each coming line for as long as the lines are plain and it accepts
    /// them. This is what `read` would do, in one pass over the bytes, for files of ten million lines.
    pub fn read_plain_pairs(&mut self, mut take: impl FnMut(i64, i64) -> bool) {
        if self.gap == Gap::NewLine && self.comment.is_none() {
            let mut rest = &self.text.as_bytes()[self.at..];
            while let Some((first, second, after)) = plain::pair(rest)
                && take(first, second)
            {
                rest = after;
                self.line += 1;
            }
            self.at = self.text.len() - rest.len();
        }
    }

    /// The next token, where an index may also be written `7:`, `7.` or, after `word`, as in `Player 7:`.
    pub fn read_index(&mut self, word: &str) -> Result<Option<Token<'a>>, OpenComment> {
        self.skip_gap()?;
        let rest = &self.text[self.at..];
        let has_word = rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
        let index = rest[if has_word { word.len() } else { 0 }..].trim_start_matches(' ');
        let (digits, after) = index.split_at(
            index
                .find(|c: char| !c.is_ascii_digit() && !WIDE_DIGITS.contains(&c))
                .unwrap_or(index.len()),
        );
        // With no colon, `Round 1 2026` is a title.
        let no_colon = if word.eq_ignore_ascii_case("player") {
            Some(after)
        } else {
            after.strip_prefix('.').filter(|_| word.is_empty())
        };
        match after
            .trim_start_matches(' ')
            .strip_prefix(COLONS)
            .or(no_colon.filter(|after| after.starts_with(is_separator)))
        {
            Some(after) if !digits.is_empty() => {
                Ok(Some(self.emit(rest.len() - after.len(), value_of(digits))))
            }
            _ => self.read(),
        }
    }

    /// The letters that the next token starts with.
    pub fn peek_letters(&self) -> Result<&'a str, OpenComment> {
        Ok(self
            .peek()?
            .and_then(|token| token.text.split(|c: char| !c.is_alphabetic()).next())
            .unwrap_or(""))
    }

    /// The next cell of this line as one word, with its spaces and without its quotes.
    pub fn read_cell(&mut self) -> Result<Option<Token<'a>>, OpenComment> {
        self.skip_gap()?;
        let (before, rest) = self.text.split_at(self.at);
        if self.gap != Gap::SameLine || rest.is_empty() {
            return Ok(None);
        }
        let is_end =
            |text: &str| text.is_empty() || starts_comment(text) || text.starts_with(is_line_break);
        let is_cell_end = |text: &str| is_end(text) || text.starts_with(ends_cell);
        let places =
            || rest.char_indices().take(MAX_QUOTED).take_while(|&(_, c)| !is_line_break(c));
        let quoted =
            QUOTES.into_iter().find(|&[open, _]| before.ends_with(open)).and_then(|[_, close]| {
                places().find(|&(at, c)| {
                    c == close && is_cell_end(rest[at + c.len_utf8()..].trim_start_matches(' '))
                })
            });
        let cell = match quoted {
            Some((end, _)) => &rest[..end],
            None => {
                let end =
                    rest.char_indices().map(|(at, _)| at).find(|&at| is_cell_end(&rest[at..]));
                let cell = rest[..end.unwrap_or(rest.len())].trim_end();
                // A whole line may be in quotes or brackets.
                let unopened = QUOTES.into_iter().find_map(|[open, close]| {
                    cell.strip_suffix(close).filter(|cell| !cell.is_empty() && !cell.contains(open))
                });
                unopened.unwrap_or(cell)
            }
        };
        // An apostrophe that opens no quotation belongs to the name, as in 't Hart.
        let is_quoted = quoted.is_some()
            || cell.len() < rest.len() && rest[cell.len()..].starts_with(['\'', '’']);
        let apostrophe = before
            .chars()
            .next_back()
            .filter(|c| "'‘’".contains(*c) && !is_quoted)
            .map_or(0, char::len_utf8);
        self.at -= apostrophe;
        Ok(Some(self.emit(apostrophe + cell.len(), value_of(cell))))
    }

    pub fn peek(&self) -> Result<Option<Token<'a>>, OpenComment> {
        self.clone().read()
    }

    /// The next token, if no line break lies before it.
    pub fn read_on_line(&mut self) -> Result<Option<Token<'a>>, OpenComment> {
        self.skip_gap()?;
        if self.gap == Gap::SameLine { self.read() } else { Ok(None) }
    }

    /// The next token, unless the row has plainly ended.
    pub fn read_in_row(&mut self) -> Result<Option<Token<'a>>, OpenComment> {
        Ok(self.read()?.filter(|token| token.gap != Gap::NewLine))
    }

    /// If the next line is a title or header, passes over it and gives its first token.
    pub fn read_title(&mut self) -> Result<Option<Token<'a>>, OpenComment> {
        self.skip_gap()?;
        let Some(first) =
            self.peek()?.filter(|first| first.may_start_title() || self.first_cell_has_word())
        else {
            return Ok(None);
        };
        self.read()?;
        while self.read_on_line()?.is_some() {}
        Ok(Some(first))
    }

    /// Tells the spreadsheet title `2024 class;` from the faulty row `2024 class`. Up here a wide comma
    /// is punctuation, as in `2024，2025`; a reader that finds no data below looks at such lines again.
    fn first_cell_has_word(&self) -> bool {
        let rest = &self.text[self.at..];
        let line = &rest[..rest.find(is_line_break).unwrap_or(rest.len())];
        let cell = &line[..line.find([',', ';', '\t', '"']).unwrap_or(0)];
        let first =
            line.split(|c| is_separator(c) && !WIDE_COMMAS.contains(&c)).next().unwrap_or(line);
        let first = first.split(['#', '/']).next().unwrap_or(first);
        let mut words = Self::new(cell);
        first.contains(WIDE_COMMAS)
            || std::iter::from_fn(|| words.read().ok().flatten())
                .any(|token| token.may_start_title())
    }

    fn emit(&mut self, bytes: usize, value: Value) -> Token<'a> {
        let token =
            Token { text: &self.text[self.at..][..bytes], value, line: self.line, gap: self.gap };
        (self.at, self.gap) = (self.at + bytes, Gap::SameLine);
        token
    }

    pub fn skip_gap(&mut self) -> Result<(), OpenComment> {
        loop {
            let rest = &self.text[self.at..];
            if let Some(open) = self.comment {
                let closed = rest.find("*/").map(|end| self.at + end + "*/".len());
                while self.at < closed.unwrap_or(self.text.len()) {
                    self.skip_char(Gap::LongComment);
                }
                closed.ok_or(open)?;
                self.comment = None;
            } else if rest.starts_with("/*") {
                (self.at, self.comment) = (self.at + "/*".len(), Some(OpenComment(self.line)));
            } else if starts_comment(rest) {
                self.at += rest.find(is_line_break).unwrap_or(rest.len());
            } else if rest.starts_with(is_separator) {
                self.skip_char(Gap::NewLine);
            } else {
                return Ok(());
            }
        }
    }

    /// Passes over one character, which makes a gap of `if_break` if it ends a line.
    fn skip_char(&mut self, if_break: Gap) {
        let rest = &self.text[self.at..];
        // CR CR LF is CR LF that went through a Windows text stream twice.
        match (rest.as_bytes(), rest.chars().next()) {
            ([b'\r', b'\r', b'\n', ..], _) => self.break_line(3, if_break),
            ([b'\r', b'\n', ..], _) => self.break_line(2, if_break),
            (_, Some(c)) if is_line_break(c) => self.break_line(c.len_utf8(), if_break),
            (_, c) => self.at += c.map_or(0, char::len_utf8),
        }
    }

    fn break_line(&mut self, bytes: usize, gap: Gap) {
        self.at += bytes;
        self.line += 1;
        self.gap = self.gap.max(gap);
    }
}

/// `text` with ASCII digits in the place of full-width ones, and without direction marks.
pub fn narrowed(text: &str) -> String {
    let narrow = |c| {
        if WIDE_DIGITS.contains(&c) {
            char::from(b'0' + (c as u32 - '０' as u32) as u8)
        } else {
            c
        }
    };
    visible(text).replace('．', ".").chars().map(narrow).collect()
}

/// The `3` of `3.0`. Three zeros may be a thousand, as in `3.000`, and stay.
fn without_zero_fraction(digits: &str) -> &str {
    let is_zero = |fraction: &str| {
        !matches!(fraction.len(), 0 | 3) && fraction.bytes().all(|byte| byte == b'0')
    };
    digits
        .split_once('.')
        .filter(|(whole, fraction)| !whole.is_empty() && is_zero(fraction))
        .map_or(digits, |(whole, _)| whole)
}

fn value_of(text: &str) -> Value {
    let text = if text.is_ascii() { text } else { &narrowed(text) };
    let (sign, digits) = match text.strip_prefix(MINUS_SIGNS) {
        Some(digits) => (-1, digits),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let digits = without_zero_fraction(digits);
    let only = |also: u8| digits.bytes().all(|byte| byte.is_ascii_digit() || byte == also);
    if !digits.bytes().any(|byte| byte.is_ascii_digit()) {
        Value::Unfit(Unfit::Word)
    } else if only(b'0') {
        let whole = digits.parse::<i128>().ok().and_then(|size| i64::try_from(sign * size).ok());
        whole.map_or(Value::Unfit(Unfit::OutOfRange), Value::Whole)
    } else if only(b'/') && digits.matches('/').count() == 1 || digits.parse::<f64>().is_ok() {
        Value::Unfit(Unfit::Fraction)
    } else {
        Value::Unfit(Unfit::Word)
    }
}
