//! The `input.txt` format: one player a line, the index, then N, then perhaps a name.

use super::contents::Players;
use crate::files::text::{
    Cause, Gap, Guess, OpenComment, Slot, TextError, Titles, Token, Tokens, Value,
};
use crate::left_out::{Circle, CircleError, Numbers};

pub fn parse(text: &str) -> Result<Players, TextError> {
    match Rows::first_in(text)? {
        Some((rows, tokens)) => rows.read_last(tokens),
        None => {
            let error = Titles::skip(&mut Tokens::new(text))?.and_nothing_else();
            let guess = (error.cause == Cause::NoNumbers).then_some(Guess::NameComesLast);
            Err(error.guessing(guess))
        }
    }
}

/// The players read so far.
#[derive(Default)]
pub struct Rows {
    numbers: Numbers,
    players: Players,
    /// What stands before each index, as in `Player 1: 3`.
    word: String,
    /// The line of an index whose N has not come yet.
    open_row: Option<usize>,
    /// In case the first row was mistyped, and taken for a title.
    titles: Option<Guess>,
}

impl Rows {
    /// Finds where the rows begin.
    pub fn first_in(text: &str) -> Result<Option<(Self, Tokens<'_>)>, TextError> {
        let mut below_titles = Tokens::new(text);
        let titles = Titles::skip(&mut below_titles).map(|titles| titles.guess());
        let first = titles.clone().and_then(|_| below_titles.peek());
        if !matches!(first, Ok(Some(Token { value: Value::Whole(1), .. }))) {
            // Rows such as `1: 3` look like titles, and are rows only if no plainer first one follows.
            let mut tokens = Tokens::new(text);
            loop {
                let (word, mut row) = (tokens.peek_letters()?, tokens.clone());
                let is_first =
                    row.read_index(word)?.is_some_and(|index| index.value == Value::Whole(1));
                if is_first
                    && row.read_on_line()?.is_some_and(|number| !number.is_word())
                    && is_repeated(word, row)?
                {
                    return Ok(Some((Self { word: word.into(), ..Self::default() }, tokens)));
                }
                if tokens.read_title()?.is_none() {
                    break;
                }
            }
        }
        let rows = Self { titles: titles?, ..Self::default() };
        Ok(first?.map(|_| (rows, below_titles)))
    }

    /// Reads lines that more will follow, and gives the place to go on from.
    pub fn read_some(&mut self, mut tokens: Tokens) -> Result<Tokens<'static>, TextError> {
        match self.read(&mut tokens) {
            Ok(()) | Err(TextError { cause: Cause::OpenComment, .. }) => Ok(tokens.continued("")),
            Err(error) => Err(error),
        }
    }

    pub fn read_last(mut self, mut tokens: Tokens) -> Result<Players, TextError> {
        self.read(&mut tokens)?;
        if let Some(line) = self.open_row {
            return Err(Cause::NoNumber { player: self.numbers.len() + 1 }.on(line));
        }
        let circle = Circle::of(self.numbers).map_err(Cause::Circle)?;
        Ok(Players { size: circle.size(), circle: Some(circle), ..self.players })
    }

    fn read(&mut self, tokens: &mut Tokens) -> Result<(), TextError> {
        loop {
            tokens.skip_gap()?;
            if self.open_row.is_none() {
                // Whatever this does not take is read again below, where an error can be told.
                tokens.read_plain_pairs(|index, number| {
                    let player = self.numbers.len() + 1;
                    index == player as i64
                        && player <= Circle::MAX_PLAYERS
                        && self.numbers.push(number).is_ok()
                });
                let Some(index) = tokens.read_index(&self.word)? else { return Ok(()) };
                self.check_index(index)?;
                self.open_row = Some(index.line);
            }
            let (player, Some(number)) = (self.numbers.len() + 1, tokens.read()?) else {
                return Ok(());
            };
            if let Some(line) = self.open_row.take().filter(|_| number.gap == Gap::NewLine) {
                return Err(Cause::NoNumber { player }.on(line));
            }
            let is_name = number.is_word()
                && tokens.peek().ok().flatten().is_some_and(|next| next.gap == Gap::SameLine);
            let guess = is_name.then_some(Guess::NameComesLast);
            self.numbers
                .push(number.whole(Slot::Number(player)).map_err(|error| error.guessing(guess))?)?;
            self.read_name(player, tokens)?;
        }
    }

    fn check_index(&mut self, index: Token) -> Result<(), TextError> {
        let player = self.numbers.len() + 1;
        if index.whole(Slot::Index(player))? != player as i64 {
            let guess = self.titles.take().filter(|_| player == 1);
            return Err(Cause::WrongIndex { expected: player }.on(index.line).guessing(guess));
        }
        if player > Circle::MAX_PLAYERS {
            Err(Cause::Circle(CircleError::TooLarge).on(index.line))
        } else {
            Ok(())
        }
    }

    /// A spreadsheet may have the given name and the family name in cells of their own.
    fn read_name(&mut self, player: usize, tokens: &mut Tokens) -> Result<(), TextError> {
        let mut cells = Vec::new();
        let ended = loop {
            match tokens.read_cell() {
                Ok(Some(cell))
                    if cell.starts_like_a_number() || holds_a_row(cell.text, player + 1) =>
                {
                    return Err(Cause::Surplus { player }.on(cell.line));
                }
                Ok(Some(cell)) => cells.push(cell.text.trim().replace("\"\"", "\"")),
                ended => break ended,
            }
        };
        if !cells.is_empty() {
            self.players.name(player, &cells.join(" "))?;
        }
        Ok(ended.map(drop)?)
    }
}

/// Tells the `Player` of a first row from the `Table` of the title `Table 1: 5 players`.
fn is_repeated(word: &str, mut rest_of_row: Tokens) -> Result<bool, OpenComment> {
    if word.is_empty() || word.eq_ignore_ascii_case("player") {
        return Ok(true);
    }
    while rest_of_row.read_on_line()?.is_some() {}
    Ok(rest_of_row.peek_letters()?.eq_ignore_ascii_case(word))
}

/// Whether a name such as `Ann 2 5 Bob` has swallowed the next player's row.
fn holds_a_row(name: &str, next: usize) -> bool {
    let numbers = || {
        name.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(|word| word.trim_start_matches(char::is_alphabetic).parse::<u64>().ok())
    };
    numbers()
        .zip(numbers().skip(1))
        .any(|(index, number)| index == Some(next as u64) && number.is_some())
}
