//! The names of those players who have one. A circle without any pays nothing for this.

use unicode_normalization::UnicodeNormalization;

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

    /// The players whom `typed` fits best: as the whole name, else as words of it, else as the starts of words.
    pub fn matching(&self, typed: &str) -> Vec<usize> {
        let typed = words(typed);
        let fit = |player| {
            let name = words(self.get(player)?);
            let has_each = |is_like: fn(&str, &str) -> bool| {
                typed.iter().all(|typed| name.iter().any(|word| is_like(word, typed)))
            };
            let fits = [
                typed == name,
                has_each(|word, typed| word == typed),
                has_each(|word, typed| word.starts_with(typed)),
            ];
            Some((fits.iter().position(|&fits| fits && !typed.is_empty())?, player))
        };
        let fitting: Vec<_> = (1..=self.ends.len()).filter_map(fit).collect();
        let best = fitting.iter().map(|&(fit, _)| fit).min();
        fitting
            .into_iter()
            .filter(|&(fit, _)| Some(fit) == best)
            .map(|(_, player)| player)
            .collect()
    }

    pub fn get(&self, player: usize) -> Option<&str> {
        let end = *self.ends.get(player - 1)? as usize;
        let start = self.ends[..player - 1].last().map_or(0, |&start| start as usize);
        str::from_utf8(&self.text[start..end]).ok().filter(|name| !name.is_empty())
    }
}

/// Without capitals, accents and punctuation.
fn words(name: &str) -> Vec<String> {
    let plain =
        |word: &str| word.to_lowercase().nfd().filter(|c| c.is_alphanumeric()).collect::<String>();
    name.split([' ', ',', '-']).map(plain).filter(|word| !word.is_empty()).collect()
}
