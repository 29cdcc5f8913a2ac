//! The reader that both formats share: text in, numbers and words out, comments and separators gone.

use super::Label;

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

impl Token<'_> {
    /// Gives only a plain word, since a typo such as `4o` tells where a hazard is.
    pub fn quote(&self) -> Option<Label> {
        (!self.text.contains(char::is_numeric)).then(|| Label::quote(self.text))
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
}

const MINUS_SIGNS: [char; 8] =
    ['-', '\u{2212}', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{fe63}', '\u{ff0d}'];

fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_separator(c: char) -> bool {
    let invisible = matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}');
    c.is_whitespace() || invisible || ",;()[]\"'\u{201c}\u{201d}\u{2018}\u{2019}".contains(c)
}

fn starts_comment(text: &str) -> bool {
    ["/*", "//", "#"].iter().any(|opener| text.starts_with(opener))
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        // DOS programs end a file with Ctrl-Z.
        let text = text.trim_end_matches(|c: char| c == '\x1a' || c.is_whitespace());
        Self { text, at: 0, line: 1, gap: Gap::NewLine }
    }

    pub fn share_read(&self) -> f32 {
        self.at as f32 / self.text.len().max(1) as f32
    }

    /// The next token. Plain digits between plain spaces are read here, in one pass over the
    /// bytes, because a player file may have twenty million of them.
    #[inline(always)]
    pub fn read(&mut self) -> Result<Option<Token<'a>>, OpenComment> {
        let bytes = self.text.as_bytes();
        match bytes.get(self.at) {
            Some(b' ' | b'\t' | b',') => self.at += 1,
            Some(b'\n') => self.break_line(1, Gap::NewLine),
            _ => return self.read_anything(),
        }
        let (mut end, mut number) = (self.at, 0i64);
        while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
            number = number.wrapping_mul(10).wrapping_add(i64::from(digit - b'0'));
            end += 1;
        }
        if (1..=18).contains(&(end - self.at)) && matches!(bytes.get(end), Some(b' ' | b'\t' | b',' | b'\n' | b'\r')) {
            return Ok(Some(self.emit(end, Value::Whole(number))));
        }
        self.read_anything()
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
    #[inline(always)]
    pub fn read_in_row(&mut self) -> Result<Option<Token<'a>>, OpenComment> {
        Ok(self.read()?.filter(|token| token.gap != Gap::NewLine))
    }

    /// If the next line is a title or header, passes over it and gives its first token.
    pub fn read_title(&mut self) -> Result<Option<Token<'a>>, OpenComment> {
        self.skip_gap()?;
        let Some(first) = self.peek()?.filter(|first| first.is_word() || self.first_cell_has_word()) else {
            return Ok(None);
        };
        self.read()?;
        while self.read_on_line()?.is_some() {}
        Ok(Some(first))
    }

    /// Tells the spreadsheet title `2024 class;` from the faulty row `2024 class`.
    fn first_cell_has_word(&self) -> bool {
        let rest = &self.text[self.at..];
        let end = rest.find(|c| is_line_break(c) || ",;\t\"".contains(c));
        let Some(end) = end.filter(|&end| !rest[end..].starts_with(is_line_break)) else { return false };
        let mut cell = Self::new(&rest[..end]);
        std::iter::from_fn(|| cell.read().ok().flatten()).any(|token| token.is_word())
    }

    fn read_anything(&mut self) -> Result<Option<Token<'a>>, OpenComment> {
        self.skip_gap()?;
        let (before, rest) = self.text.split_at(self.at);
        let ends = |&(at, c): &(usize, char)| !c.is_ascii_digit() && (is_separator(c) || starts_comment(&rest[at..]));
        let (text, after) = rest.split_at(rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at));
        let value = match value_of(text) {
            Value::Whole(_) if before.trim_end().ends_with('(') && after.trim_start().starts_with(')') => {
                Value::Unfit(Unfit::Bracketed)
            }
            value => value,
        };
        Ok((!text.is_empty()).then(|| self.emit(self.at + text.len(), value)))
    }

    #[inline(always)]
    fn emit(&mut self, end: usize, value: Value) -> Token<'a> {
        let token = Token { text: &self.text[self.at..end], value, line: self.line, gap: self.gap };
        (self.at, self.gap) = (end, Gap::SameLine);
        token
    }

    fn skip_gap(&mut self) -> Result<(), OpenComment> {
        loop {
            let rest = &self.text[self.at..];
            if let Some(comment) = rest.strip_prefix("/*") {
                let end = self.at + comment.find("*/").ok_or(OpenComment(self.line))? + "/**/".len();
                while self.at < end {
                    self.skip_char(Gap::LongComment);
                }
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

fn value_of(text: &str) -> Value {
    let (sign, digits) = match text.strip_prefix(MINUS_SIGNS) {
        Some(digits) => (-1, digits),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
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
