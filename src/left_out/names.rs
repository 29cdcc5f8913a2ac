//! The names of those players who have one. A circle without any pays nothing for this.

use super::memory::{OutOfMemory, reserve};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    text: Vec<u8>,
    /// By seat, where the name ends in `text`, up to the last player who has one.
    ends: Vec<u32>,
}

impl Names {
    /// Names a player who comes after all that have been named.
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

    /// The players whom `typed` may mean: those of just that name or, if there are none, those whose names
    /// have a word that starts with each of its words. Letter case and punctuation do not count.
    pub fn matching(&self, typed: &str) -> Vec<usize> {
        let words = |text: &str| -> Vec<String> {
            text.split([' ', ',', '-'])
                .map(|word| word.trim_matches(['\'', '’', '"', '.']).to_lowercase())
                .filter(|word| !word.is_empty())
                .collect()
        };
        let (typed, mut whole, mut partial) = (words(typed), Vec::new(), Vec::new());
        for player in (1..=self.ends.len()).filter(|_| !typed.is_empty()) {
            let name = words(self.get(player).unwrap_or_default());
            if typed == name {
                whole.push(player);
            } else if typed.iter().all(|typed| name.iter().any(|word| word.starts_with(typed))) {
                partial.push(player);
            }
        }
        if whole.is_empty() { partial } else { whole }
    }

    #[inline]
    pub fn get(&self, player: usize) -> Option<&str> {
        let end = *self.ends.get(player - 1)? as usize;
        let start = self.ends[..player - 1].last().map_or(0, |&start| start as usize);
        str::from_utf8(&self.text[start..end]).ok().filter(|name| !name.is_empty())
    }
}
