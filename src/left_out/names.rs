//! The players' names, which are optional. A circle with no names allocates nothing for them.

use std::collections::BTreeMap;

use deunicode::deunicode;
use unicode_normalization::UnicodeNormalization;

use super::memory::{OutOfMemory, reserve};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    /// All the names, concatenated.
    text: Vec<u8>,
    /// By seat, the offset in `text` where the name ends. The list stops at the last named player.
    ends: Vec<u32>,
}

impl Names {
    /// Sets a player's name. Players must be added in increasing order.
    pub fn add(&mut self, player: usize, name: &str) -> Result<(), OutOfMemory> {
        let missing = player - self.ends.len();
        reserve(&mut self.ends, missing)?;
        reserve(&mut self.text, name.len())?;
        self.ends.resize(player - 1, self.text.len() as u32);
        self.text.extend(name.as_bytes());
        self.ends.push(self.text.len() as u32);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The players whose names best match `typed`.
    pub fn matching(&self, typed: &str) -> Vec<usize> {
        // Transliterate names only for an ASCII query. A user who types `Ł` or `王` means that exact
        // character, not others that sound like it.
        let spelling = if typed.is_ascii() { deunicode } else { without_accents };
        let typed = words(typed, spelling);
        let mut by_fit = BTreeMap::<Fit, Vec<usize>>::new();
        for player in 1..=self.ends.len() {
            let Some(name) = self.get(player) else { continue };
            if let Some(fit) = Fit::of(&typed, &words(name, spelling)) {
                by_fit.entry(fit).or_default().push(player);
            }
        }
        by_fit.into_values().next().unwrap_or_default()
    }

    pub fn get(&self, player: usize) -> Option<&str> {
        let seat = player - 1;
        let end = *self.ends.get(seat)? as usize;
        let start = if seat == 0 { 0 } else { self.ends[seat - 1] as usize };
        str::from_utf8(&self.text[start..end]).ok().filter(|name| !name.is_empty())
    }
}

/// How well a query matches a name. The best match sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    WholeName,
    WholeWords,
    StartsOfWords,
}

impl Fit {
    fn of(typed: &[String], name: &[String]) -> Option<Self> {
        let starts_a_word = |start: &String| name.iter().any(|word| word.starts_with(start));
        if typed.is_empty() {
            None
        } else if typed == name {
            Some(Self::WholeName)
        } else if typed.iter().all(|word| name.contains(word)) {
            Some(Self::WholeWords)
        } else if typed.iter().all(starts_a_word) {
            Some(Self::StartsOfWords)
        } else {
            None
        }
    }
}

/// Splits a name into words, applies `spelling`, and removes capitals and punctuation.
fn words(name: &str, spelling: fn(&str) -> String) -> Vec<String> {
    let plain = |word| spelling(word).to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    name.split([' ', ',', '-']).map(plain).filter(|word| !word.is_empty()).collect()
}

/// Decomposes accented letters (NFD). [`words`] then drops the accents with the punctuation.
fn without_accents(word: &str) -> String {
    word.nfd().collect()
}
