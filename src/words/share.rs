//! The strip that tells a friend how a daily island went. It has no square or direction in it.

use jiff::civil::Date;

use super::jungle;
use crate::jungle::{Deal, Level, Score, Status, Thought, Walk};
use crate::store::{Origin, Timing};

/// The marks on one line.
const MARKS_A_ROW: usize = 10;
/// Anyone can step on one lion for ever, and a strip must stay short.
const MOST_MARKS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip {
    date: Date,
    timing: Timing,
    thoughts: Vec<Thought>,
    has_escaped: bool,
    score: Score,
}

pub fn picture(thought: Thought) -> char {
    match thought {
        Thought::Proved => '🟩',
        Thought::Hinted => '🟦',
        Thought::Gambled => '🟨',
        Thought::Fatal => '🟥',
    }
}

pub fn sign(thought: Thought) -> char {
    match thought {
        Thought::Proved => '*',
        Thought::Hinted => 'h',
        Thought::Gambled => '?',
        Thought::Fatal => 'x',
    }
}

impl Strip {
    pub fn new(date: Date, timing: Timing, walk: &Walk) -> Self {
        let thoughts = walk.thoughts().iter().map(|&(_, thought)| thought).collect();
        Self { date, timing, thoughts, has_escaped: walk.view().status() == &Status::Escaped, score: walk.score() }
    }

    pub fn is_late(&self) -> bool {
        self.timing == Timing::Late
    }

    /// The rows of marks, each drawn by `mark`: [`picture`], or [`sign`] for ASCII.
    pub fn marks(&self, mark: fn(Thought) -> char) -> Vec<String> {
        let shown = &self.thoughts[..self.thoughts.len().min(MOST_MARKS)];
        let rows = shown.chunks(MARKS_A_ROW).map(|row| row.iter().copied().map(mark).collect());
        let more = self.thoughts.len() - shown.len();
        rows.chain((more > 0).then(|| format!("and {more} more"))).collect()
    }

    pub fn text(&self, mark: fn(Thought) -> char) -> String {
        let late = if self.is_late() { " (late)" } else { "" };
        let ending = match (self.has_escaped, self.score.is_clean()) {
            (true, true) => "Clean",
            (true, false) => "Escaped",
            (false, _) => "Gave up",
        };
        let title = format!("Marooned {}, {}{late}", self.date, Deal::of_day(self.date).level);
        let score = format!("{ending}: {}", jungle::score(self.score));
        [vec![title], self.marks(mark), vec![score]].concat().join("\n")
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
