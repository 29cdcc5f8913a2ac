//! Samples a file's first lines of numbers. They show the intended format, even in a faulty file.

use super::heading::Heading;
use super::rows::Rows;
use crate::files::text::{Gap, OpenComment, Token, Tokens, Value};

/// Enough tokens to decide a file's `Shape`.
const SAMPLE_TOKENS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Each line has an index and then a number, as in a player file.
    Indexed,
    /// Five numbered lines, each with two more numbers.
    NumberedPairs,
    /// About ten numbers with no indices, as in a classic island.
    Pairs,
    /// Numbers in any other layout, or an empty file.
    Loose,
    Words,
}

#[derive(Default)]
pub struct Opening<'a> {
    /// The titles and comments above the first line that begins with a number.
    lead: &'a str,
    title_lines: usize,
    lines: Vec<Line>,
}

#[derive(Default)]
struct Line {
    /// The numbers at the start of the line. A mistyped number, such as `4o`, is `None`.
    numbers: Vec<Option<i64>>,
    has_words: bool,
}

impl<'a> Opening<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut opening = Self::default();
        // An unclosed comment is ignored here, since the parser reports it later.
        let _ = opening.read(text);
        opening
    }

    fn read(&mut self, text: &'a str) -> Result<(), OpenComment> {
        let first_row = Rows::first_in(text).ok().flatten();
        self.lead = first_row.as_ref().map_or(text, |(_, tokens)| tokens.passed());
        let mut lead = Tokens::new(self.lead);
        while lead.read_title()?.is_some() {
            self.title_lines += 1;
        }
        let Some((rows, mut tokens)) = first_row else { return Ok(()) };
        for _ in 0..SAMPLE_TOKENS {
            let Some(next) = tokens.peek()? else { break };
            let is_whole_row = self.lines.last().is_none_or(|line| line.numbers.len() > 1);
            let token = if next.gap == Gap::NewLine || (next.gap != Gap::SameLine && is_whole_row) {
                self.lines.push(Line::default());
                tokens.read_index(rows.word())?
            } else {
                tokens.read()?
            };
            if let (Some(line), Some(token)) = (self.lines.last_mut(), token) {
                line.add(token);
            }
        }
        Ok(())
    }

    pub fn shape(&self) -> Shape {
        let has_words = self.mostly(|line| line.has_words);
        let is_triple = |line: &Line| line.numbers.len() == 3 && !line.has_words;
        if self.is_indexed() && self.lines.len() == 5 && self.lines.iter().all(is_triple) {
            Shape::NumberedPairs
        } else if self.is_indexed() || (has_words && self.begins_as_players()) {
            Shape::Indexed
        } else if self.is_pairs() && !has_words {
            Shape::Pairs
        } else if has_words || (self.has_few_numbers() && !self.begins_as_players()) {
            Shape::Words
        } else {
            Shape::Loose
        }
    }

    /// Whether the rows stand under the header of a class list.
    pub fn has_titled_names(&self) -> bool {
        let has_words = self.lines.iter().any(|line| line.has_words);
        Heading::find(self.lead).is_some_and(|heading| heading.has_names(has_words))
    }

    /// The whole numbers that each line begins with.
    pub fn rows(&self) -> Vec<Vec<i64>> {
        self.lines.iter().map(|line| line.numbers.iter().flatten().copied().collect()).collect()
    }

    pub fn count_numbers(&self) -> usize {
        self.lines.iter().map(|line| line.numbers.len()).sum()
    }

    /// Whether there are fewer than two numbers for every line that has words.
    fn has_few_numbers(&self) -> bool {
        let with_words = self.title_lines + self.lines.iter().filter(|line| line.has_words).count();
        2 * with_words > self.count_numbers()
    }

    fn begins_as_players(&self) -> bool {
        matches!(self.lines.first().map(|line| &line.numbers[..]), Some([Some(1), _, ..]))
    }

    /// Whether the lines' first numbers count up from about 1, on at least half of the lines.
    fn is_indexed(&self) -> bool {
        if let [only] = &self.lines[..] {
            return matches!(only.numbers[..], [Some(1), _]);
        }
        let indices: Vec<i64> = self.lines.iter().filter_map(Line::first_number).collect();
        let steps = indices.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1]));
        indices.iter().take(2).any(|&index| index <= 2)
            && indices.iter().all(|&index| index >= 0)
            && 2 * steps.count() + 1 >= self.lines.len()
            && self.mostly(|line| line.numbers.len() > 1)
    }

    fn is_pairs(&self) -> bool {
        let mut numbers = self.lines.iter().flat_map(|line| line.numbers.iter().flatten());
        let has_negative = numbers.any(|&number| number < 0);
        let is_in_pairs = self.mostly(|line| line.numbers.len() == 2);
        (8..=12).contains(&self.count_numbers())
            && !self.begins_as_players()
            && (is_in_pairs || has_negative)
    }

    fn mostly(&self, holds: impl Fn(&Line) -> bool) -> bool {
        2 * self.lines.iter().filter(|line| holds(line)).count() > self.lines.len()
    }
}

impl Line {
    fn add(&mut self, token: Token) {
        match token.value {
            _ if self.has_words => {}
            Value::Whole(number) => self.numbers.push(Some(number)),
            _ if !token.is_word() || token.is_mistyped_number() => self.numbers.push(None),
            _ => self.has_words = true,
        }
    }

    fn first_number(&self) -> Option<i64> {
        *self.numbers.first()?
    }
}
