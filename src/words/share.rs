//! The strip: a shareable summary of a daily, with one sign for each scored step. It names no
//! square or direction, so it does not spoil the puzzle.

use super::jungle;
use crate::jungle::{Daily, Deal, Footing, Level, Past, Score, ScoredStep, Series};
use crate::store::{Day, Ending, Origin, Timing};

const SIGNS_PER_ROW: usize = 10;
/// The most signs that a strip shows. A player can die on the same hazard any number of times, so
/// the list of steps has no bound of its own.
const MAX_SIGNS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip {
    daily: Daily,
    timing: Timing,
    signs: Vec<(char, char)>,
    ending: Ending,
    score: Score,
}

/// The two signs for a step: an emoji, and a character for ASCII output and the map.
pub fn signs(footing: Footing, is_fatal: bool) -> (char, char) {
    if is_fatal {
        return ('❌', 'x');
    }
    match footing {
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
    /// `steps` are the scored steps of the day's result. The slice is empty if the result's file is
    /// damaged.
    pub fn new(daily: Daily, Day { result, timing }: Day, steps: &[ScoredStep]) -> Self {
        let signs = steps.iter().map(|step| signs(step.footing, step.is_fatal)).collect();
        Self { daily, timing, signs, ending: result.ending(), score: result.score }
    }

    pub fn timing(&self) -> Timing {
        self.timing
    }

    /// Whether the player had finished this island before, for example by playing a daily ahead of
    /// its date.
    pub fn is_of_later_walk(&self) -> bool {
        self.score.past == Past::Revealed
    }

    pub fn rows(&self, charset: Charset) -> Vec<String> {
        let sign = |&(picture, letter): &(char, char)| match charset {
            Charset::Unicode => picture,
            Charset::Ascii => letter,
        };
        let (shown, left_out) = self.signs.split_at(self.signs.len().min(MAX_SIGNS));
        let mut rows: Vec<String> =
            shown.chunks(SIGNS_PER_ROW).map(|row| row.iter().map(sign).collect()).collect();
        if !left_out.is_empty() {
            rows.push(format!("and {} more", left_out.len()));
        }
        rows
    }

    pub fn text(&self, charset: Charset) -> String {
        let timing = match self.timing {
            Timing::OnTime => "",
            Timing::Late => " (late)",
            Timing::Early => " (early)",
        };
        let ending = match self.ending {
            Ending::Clean => "Clean",
            Ending::Won => "Escaped",
            Ending::Lost => "Gave up",
        };
        let again = if self.is_of_later_walk() { " (walked before)" } else { "" };
        let level = self.daily.deal().level;
        let title = format!("Marooned {}, {level}{timing}{again}", self.daily.date);
        let mut lines = vec![title];
        lines.extend(self.rows(charset));
        lines.push(format!("{ending}: {}", jungle::score(self.score)));
        lines.join("\n")
    }
}

/// The command-line flags with which `marooned` or `marooned new` gives a friend the same island.
pub fn flags(origin: &Origin) -> Option<String> {
    let flags = match *origin {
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
    };
    Some(flags)
}
