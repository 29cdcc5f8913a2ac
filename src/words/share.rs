//! The strip that tells a friend how a daily island went. It has no square or direction in it.

use super::jungle;
use crate::jungle::{Daily, Deal, Footing, Level, Score, Series};
use crate::store::{Day, Ending, Logbook, Origin, Store, Timing};

/// The signs on one line.
const SIGNS_A_ROW: usize = 10;
/// Anyone can step on one lion for ever, and a strip must stay short.
const MAX_SIGNS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip {
    daily: Daily,
    timing: Timing,
    signs: Vec<(char, char)>,
    ending: Ending,
    score: Score,
}

/// The signs of a step: a picture, and a letter for ASCII and the map.
pub fn signs(footing: Footing, is_fatal: bool) -> (char, char) {
    match footing {
        _ if is_fatal => ('❌', 'x'),
        Footing::Plain | Footing::Proved => ('🟩', '*'),
        Footing::Hinted => ('🔷', 'h'),
        Footing::Gamble => ('🟡', '?'),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

impl Strip {
    /// A result whose file is damaged has a strip too, without its steps.
    pub fn of_day(daily: Daily, book: &Logbook, store: &Store) -> Option<Self> {
        let Day { result, timing } = book.day(daily)?;
        let steps = store
            .read(&result.file())
            .map(|save| save.walk.scored_steps().to_vec())
            .unwrap_or_default();
        let signs = steps.iter().map(|step| signs(step.footing, step.is_fatal)).collect();
        Some(Self { daily, timing, signs, ending: result.ending(), score: result.score })
    }

    pub fn timing(&self) -> Timing {
        self.timing
    }

    pub fn rows(&self, charset: Charset) -> Vec<String> {
        let sign = |(picture, letter)| if charset == Charset::Ascii { letter } else { picture };
        let shown = &self.signs[..self.signs.len().min(MAX_SIGNS)];
        let rows = shown.chunks(SIGNS_A_ROW).map(|row| row.iter().copied().map(sign).collect());
        let more = self.signs.len() - shown.len();
        rows.chain((more > 0).then(|| format!("and {more} more"))).collect()
    }

    pub fn text(&self, charset: Charset) -> String {
        let late = match self.timing {
            Timing::OnTime => "",
            Timing::Late => " (late)",
            Timing::Early => " (early)",
        };
        let ending = match self.ending {
            Ending::Clean => "Clean",
            Ending::Won => "Escaped",
            Ending::Lost => "Gave up",
        };
        let title = format!("Marooned {}, {}{late}", self.daily.date, self.daily.deal().level);
        let score = format!("{ending}: {}", jungle::score(self.score));
        [vec![title], self.rows(charset), vec![score]].concat().join("\n")
    }
}

/// The flags of `marooned` and of `marooned new` that give a friend the same island.
pub fn flags(origin: &Origin) -> Option<String> {
    Some(match *origin {
        Origin::Dealt(Deal { level, seed }) => match level {
            Level::Classic => format!("--seed {seed}"),
            Level::Tracker(grade) => format!("--grade {grade} --seed {seed}"),
            Level::Expedition(grade) => format!("--expedition --grade {grade} --seed {seed}"),
            Level::Wilds(grade) => format!("--wilds --grade {grade} --seed {seed}"),
        },
        Origin::Daily(Daily { date, series: Series::Island }) => format!("--daily {date}"),
        Origin::Daily(Daily { date, series: Series::Expedition }) => {
            format!("--expedition --daily {date}")
        }
        Origin::File(_) | Origin::Example(_) | Origin::Voyage(_) => return None,
    })
}
