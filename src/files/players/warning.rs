//! What a player file that was read may still have wrong, and the cure.

use std::fmt;

use crate::english::{list, plural};
use crate::safe_text::SafeText;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// N was taken from a column with this title.
    NotTitledN(SafeText),
    NotUtf8,
    /// These lines of a table were left out.
    NoId(Vec<usize>),
    /// The lines of a list down to this one were left out.
    Title {
        last_line: usize,
    },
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
                "N was taken from the column \"{title}\". If that is right, title it N. If not, remove every k-th \
                 player instead: --every K, or v in the game."
            ),
            Self::NotUtf8 => {
                write!(
                    f,
                    "The names are not in UTF-8, so some letters are lost. Save the file as UTF-8, or \"CSV UTF-8\"."
                )
            }
            Self::NoId(lines) => {
                const SHOWN: usize = 5;
                let more = (lines.len() > SHOWN).then(|| "others".to_owned());
                let shown = list(lines.iter().take(SHOWN).map(usize::to_string).chain(more));
                let noun = plural(lines.len() as u64, "line");
                write!(
                    f,
                    "A row with no ID is not counted as a player: {noun} {shown}. To count it, give it an ID."
                )
            }
            Self::Title { last_line } => write!(
                f,
                "The names are taken to begin after line {last_line}. To make that certain, put a line that says \
                 Name above them."
            ),
        }
    }
}
