//! How the user refers to a column ([`Column`]), and how a column is shown ([`Label`]).

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use super::cell::{count_numbers, is_value};
use crate::safe_text::SafeText;

/// The value of `--column`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// Counted from 1.
    Number(usize),
    Title(String),
}

impl Column {
    pub(super) fn title(&self) -> Option<&str> {
        match self {
            Self::Title(title) => Some(title),
            Self::Number(_) => None,
        }
    }

    /// The indices of the matching columns, from 0. An exact title is preferred to a loose match.
    pub(super) fn among(&self, titles: &[&str]) -> Vec<usize> {
        let fitting = |fits: &dyn Fn(usize) -> bool| -> Vec<usize> {
            (0..titles.len()).filter(|&column| fits(column)).collect()
        };
        match self {
            Self::Number(number) => fitting(&|column| column + 1 == *number),
            Self::Title(title) if titles.contains(&title.as_str()) => {
                fitting(&|column| titles[column] == title)
            }
            Self::Title(title) => fitting(&|column| is_same_title(titles[column], title)),
        }
    }
}

/// Letter case, spaces and punctuation make no difference.
pub(super) fn is_same_title(one: &str, other: &str) -> bool {
    fn plain(title: &str) -> impl Iterator<Item = char> {
        title.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    one == other || (plain(one).next().is_some() && plain(one).eq(plain(other)))
}

impl FromStr for Column {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        let text = text.trim();
        Ok(text.parse().map_or_else(|_| Self::Title(text.into()), Self::Number))
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Title(title) => write!(f, "\"{}\"", SafeText::title(title)),
        }
    }
}

/// A column's number, and its title if it has one that may be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub number: usize,
    pub title: Option<SafeText>,
}

impl Label {
    /// `text` may come from a pupil's row, so an email address or a number is not shown.
    pub(super) fn new(column: usize, text: &str) -> Self {
        let is_shown = !text.is_empty() && !is_value(text) && count_numbers(text) < 2;
        Self { number: column + 1, title: is_shown.then(|| SafeText::title(text)) }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.title {
            Some(title) => write!(f, "{} \"{title}\"", self.number),
            None => write!(f, "{}", self.number),
        }
    }
}
