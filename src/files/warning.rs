//! Warnings about a player file or a class list that was accepted but may have been misread.

use std::fmt;

use crate::safe_text::SafeText;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// N was taken from a column with this title.
    NotTitledN(SafeText),
    NotUtf8,
}

impl Warning {
    /// Whether it matters only under a rule that uses the players' Ns.
    pub fn is_about_numbers(&self) -> bool {
        matches!(self, Self::NotTitledN(_))
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotTitledN(title) => write!(
                f,
                "N was taken from the column \"{title}\". If that is right, title it N. If not, \
                 remove every k-th player instead: --every K, or v in the game."
            ),
            Self::NotUtf8 => write!(
                f,
                "The names are not in UTF-8, so some letters are lost. \
                 Save the file as UTF-8, or \"CSV UTF-8\"."
            ),
        }
    }
}
