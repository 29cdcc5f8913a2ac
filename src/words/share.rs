//! The strip that tells a friend how a daily island went. It has no square or direction in it.

use jiff::civil::Date;

use super::jungle;
use crate::jungle::{Deal, Footing, Level, Score, Status, Walk};
use crate::store::{Origin, Timing};

/// The signs on one line.
const SIGNS_A_ROW: usize = 10;
/// Anyone can step on one lion for ever, and a strip must stay short.
const MAX_SIGNS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip {
    date: Date,
    timing: Timing,
    scored_steps: Vec<(char, char)>,
    has_escaped: bool,
    score: Score,
}

/// The signs of a step: a picture, and a letter for ASCII and the map.
pub fn signs(footing: Footing, is_fatal: bool) -> (char, char) {
    match footing {
        _ if is_fatal => ('🟥', 'x'),
        Footing::Plain | Footing::Proved => ('🟩', '*'),
        Footing::Hinted => ('🟦', 'h'),
        Footing::Gamble => ('🟨', '?'),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

impl Strip {
    pub fn new(date: Date, timing: Timing, walk: &Walk) -> Self {
        let scored_steps = walk.scored_steps().iter().map(|step| signs(step.footing, step.is_fatal)).collect();
        Self { date, timing, scored_steps, has_escaped: walk.view().status() == &Status::Escaped, score: walk.score() }
    }

    pub fn is_late(&self) -> bool {
        self.timing == Timing::Late
    }

    pub fn rows(&self, charset: Charset) -> Vec<String> {
        let sign = |(picture, letter)| if charset == Charset::Ascii { letter } else { picture };
        let shown = &self.scored_steps[..self.scored_steps.len().min(MAX_SIGNS)];
        let rows = shown.chunks(SIGNS_A_ROW).map(|row| row.iter().copied().map(sign).collect());
        let more = self.scored_steps.len() - shown.len();
        rows.chain((more > 0).then(|| format!("and {more} more"))).collect()
    }

    pub fn text(&self, charset: Charset) -> String {
        let late = if self.is_late() { " (late)" } else { "" };
        let ending = match (self.has_escaped, self.score.is_clean()) {
            (true, true) => "Clean",
            (true, false) => "Escaped",
            (false, _) => "Gave up",
        };
        let title = format!("Marooned {}, {}{late}", self.date, Deal::of_day(self.date).level);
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
            Level::Wilds(grade) => format!("--wilds --grade {grade} --seed {seed}"),
        },
        Origin::Daily(date) => format!("--daily {date}"),
        Origin::File(_) | Origin::Example(_) | Origin::Voyage(_) => return None,
    })
}
