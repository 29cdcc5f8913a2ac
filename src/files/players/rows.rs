//! The `input.txt` format: one player a line, the index, then N, then perhaps a name.

use super::PlayerFile;
use super::heading::Heading;
use crate::files::text::{
    Cause, Gap, Guess, OpenComment, Slot, TextError, Titles, Token, Tokens, Value,
};
use crate::files::warning::Warning;
use crate::left_out::{Circle, CircleError, Game, Names, Numbers};
use crate::safe_text::SafeText;

pub fn parse(text: &str) -> Result<PlayerFile, TextError> {
    if let Some((rows, tokens)) = Rows::first_in(text)? {
        return rows.read_last(tokens);
    }
    let error = Titles::skip(&mut Tokens::new(text))?.no_data_error();
    let guess = (error.cause == Cause::NoNumbers).then_some(Guess::NameComesLast);
    Err(error.guessing(guess))
}

#[derive(Default)]
pub struct Rows {
    numbers: Numbers,
    names: Names,
    has_lost_letters: bool,
    /// The word before each index, such as the `Player` of `Player 1: 3`. It may be empty.
    word: String,
    /// The line number of a row whose index has been read, but not yet its N.
    open_row: Option<usize>,
    /// The lines skipped as titles. An error mentions them, in case one is a mistyped first row.
    titles: Option<Guess>,
    heading: Option<Heading>,
}

impl Rows {
    /// Skips the titles. Returns an empty `Rows` and a tokeniser at the first row, if there is one.
    pub fn first_in(text: &str) -> Result<Option<(Self, Tokens<'_>)>, TextError> {
        let mut below_titles = Tokens::new(text);
        let titles = Titles::skip(&mut below_titles);
        let first = match titles {
            Ok(_) => below_titles.peek(),
            Err(open) => Err(open),
        };
        // A line such as `1: 3` was skipped as a title, but may be the first row. Look for such a
        // row, unless the line after the titles starts with a plain `1`.
        let is_plain = matches!(first, Ok(Some(Token { value: Value::Whole(1), .. })));
        if !is_plain && let Some((word, tokens)) = first_labelled_row(text)? {
            return Ok(Some((Self { word: word.into(), ..Self::default() }, tokens)));
        }
        if first?.is_none() {
            return Ok(None);
        }
        let heading = Heading::find(below_titles.passed());
        let rows = Self { titles: titles?.guess(), heading, ..Self::default() };
        Ok(Some((rows, below_titles)))
    }

    pub fn word(&self) -> &str {
        &self.word
    }

    /// Reads a block that is not the last. Returns the tokeniser's state, to resume from.
    pub fn read_some(&mut self, mut tokens: Tokens) -> Result<Tokens<'static>, TextError> {
        match self.read(&mut tokens) {
            Ok(()) | Err(TextError { cause: Cause::OpenComment, .. }) => Ok(tokens.continued("")),
            Err(error) => Err(error),
        }
    }

    pub fn read_last(mut self, mut tokens: Tokens) -> Result<PlayerFile, TextError> {
        self.read(&mut tokens)?;
        if let Some(line) = self.open_row {
            return Err(Cause::NoNumber { player: self.next_player() }.on(line));
        }
        let game = Game::new(Circle::of(self.numbers).map_err(Cause::Circle)?, self.names);
        let mut warnings = Vec::new();
        if self.has_lost_letters {
            warnings.push(Warning::NotUtf8);
        }
        warnings.extend(self.heading.as_ref().and_then(|heading| heading.warning(&game)));
        Ok(PlayerFile { game, warnings })
    }

    fn next_player(&self) -> usize {
        self.numbers.len() + 1
    }

    fn read(&mut self, tokens: &mut Tokens) -> Result<(), TextError> {
        loop {
            tokens.skip_gap()?;
            if self.open_row.is_none() {
                self.read_plain_rows(tokens);
                let Some(index) = tokens.read_index(&self.word)? else { return Ok(()) };
                self.check_index(index)?;
                self.open_row = Some(index.line);
            }
            let Some(number) = tokens.read()? else { return Ok(()) };
            self.finish_row(number, tokens)?;
        }
    }

    /// The fast path. It stops at any unusual or faulty row, and leaves that row to the slow path.
    fn read_plain_rows(&mut self, tokens: &mut Tokens) {
        tokens.read_plain_pairs(|index, number| {
            let player = self.next_player();
            index == player as i64
                && player <= Circle::MAX_PLAYERS
                && self.numbers.push(number).is_ok()
        });
    }

    fn check_index(&mut self, index: Token) -> Result<(), TextError> {
        let player = self.next_player();
        if index.whole(Slot::Index(player))? != player as i64 {
            let guess = if player == 1 { self.titles.take() } else { None };
            return Err(Cause::WrongIndex { expected: player }.on(index.line).guessing(guess));
        }
        if player > Circle::MAX_PLAYERS {
            return Err(Cause::Circle(CircleError::TooLarge).on(index.line));
        }
        Ok(())
    }

    /// Takes the token after an index as N, and the rest of its line as the name.
    fn finish_row(&mut self, number: Token, tokens: &mut Tokens) -> Result<(), TextError> {
        let player = self.next_player();
        if let Some(line) = self.open_row.take()
            && number.gap == Gap::NewLine
        {
            return Err(Cause::NoNumber { player }.on(line));
        }
        let has_more_on_line =
            || matches!(tokens.peek(), Ok(Some(next)) if next.gap == Gap::SameLine);
        let guess = (number.is_word() && has_more_on_line()).then_some(Guess::NameComesLast);
        let number = number.whole(Slot::Number(player)).map_err(|error| error.guessing(guess))?;
        self.numbers.push(number)?;
        self.read_name(player, tokens)
    }

    /// Joins the line's remaining cells into a name, since a spreadsheet may have split it up.
    fn read_name(&mut self, player: usize, tokens: &mut Tokens) -> Result<(), TextError> {
        let mut cells = Vec::new();
        // Hold back an unclosed-comment error until the name is stored, since the comment may close
        // in the file's next block and parsing then carries on.
        let ended = loop {
            match tokens.read_cell() {
                Ok(Some(cell)) => {
                    if cell.starts_like_a_number() || contains_next_row(cell.text, player + 1) {
                        return Err(Cause::Surplus { player }.on(cell.line));
                    }
                    let lines: Vec<&str> = cell.text.trim().lines().collect();
                    cells.push(lines.join(" ").replace("\"\"", "\""));
                }
                Ok(None) => break Ok(()),
                Err(open) => break Err(open.into()),
            }
        };
        if !cells.is_empty() {
            let name = cells.join(" ");
            self.has_lost_letters |= name.contains(char::REPLACEMENT_CHARACTER);
            self.names.add(player, SafeText::person(&name).as_str())?;
        }
        ended
    }
}

/// Finds a first row such as `1: 3` or `Player 1: 3`, and gives the word before its index.
fn first_labelled_row(text: &str) -> Result<Option<(&str, Tokens<'_>)>, OpenComment> {
    let mut tokens = Tokens::new(text);
    loop {
        let word = tokens.peek_letters()?;
        let mut row = tokens.clone();
        let is_first = row.read_index(word)?.is_some_and(|index| index.value == Value::Whole(1));
        if is_first
            && row.read_on_line()?.is_some_and(|number| !number.is_word())
            && is_row_label(word, row)?
        {
            return Ok(Some((word, tokens)));
        }
        if tokens.read_title()?.is_none() {
            return Ok(None);
        }
    }
}

/// Whether `word` starts every row, as in `Player 1: 3`, or just a title, as in
/// `Table 1: 5 players`. True for `Player`, for an empty word, or if the next line starts with
/// `word` too.
fn is_row_label(word: &str, mut rest_of_row: Tokens) -> Result<bool, OpenComment> {
    if word.is_empty() || word.eq_ignore_ascii_case("player") {
        return Ok(true);
    }
    while rest_of_row.read_on_line()?.is_some() {}
    Ok(rest_of_row.peek_letters()?.eq_ignore_ascii_case(word))
}

/// Whether a name such as `Ann 2 5 Bob` has swallowed the next player's row.
fn contains_next_row(name: &str, next: usize) -> bool {
    let number_in = |word: &str| word.trim_start_matches(char::is_alphabetic).parse::<u64>().ok();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let numbers = words.map(number_in);
    let mut pairs = numbers.clone().zip(numbers.skip(1));
    pairs.any(|(index, number)| index == Some(next as u64) && number.is_some())
}
