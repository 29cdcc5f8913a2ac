//! What the logbook knows of a finished walk. It is the name of the walk's file, so that listing one
//! folder reads the whole logbook, and there is no index to fall out of step.

use std::path::PathBuf;

use jiff::civil::{Date, DateTime};

use super::format::{PASTS, meaning, word};
use super::layout::{Part, unique_tag};
use super::origin::Origin;
use super::save::Save;
use crate::jungle::{Kind, Score, Status};

const MOMENT: &str = "%Y-%m-%dT%H%M%S";
const ENDINGS: [(bool, &str); 2] = [(true, "won"), (false, "lost")];
/// Room for the longest seed and level, and keeps a name within every file system's limit.
const MAX_ORIGIN_CHARS: usize = 43;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub ended: DateTime,
    pub begun: Date,
    pub kind: Kind,
    pub score: Score,
    pub origin: Origin,
    has_escaped: bool,
    name: String,
}

/// How well a walk ended, the best last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Lost,
    Won,
    Clean,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    OnTime,
    Late,
    /// Finished before its day. It counts for nothing, and leaves the day open.
    Early,
}

impl Summary {
    pub(super) fn of(save: &Save, ended: DateTime) -> Self {
        let (view, score, begun) = (save.walk.view(), save.walk.score(), save.begun());
        let (kind, has_escaped) = (view.kind(), view.status() == &Status::Escaped);
        let portable = |c: char| if c.is_alphanumeric() || " -._".contains(c) { c } else { '-' };
        let origin: String =
            save.origin().code().chars().take(MAX_ORIGIN_CHARS).map(portable).collect();
        let Score { hints, gambles, deaths, past } = score;
        let name = format!(
            "{}_{begun}_{}_{}_{hints}_{gambles}_{deaths}_{}_{:08x}_{origin}.txt",
            ended.strftime(MOMENT),
            kind.name(),
            word(&ENDINGS, has_escaped),
            word(&PASTS, past),
            unique_tag(),
        );
        Self { ended, begun, kind, score, origin: save.origin().clone(), has_escaped, name }
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        // Older releases renamed a result that they could not read.
        let (stem, _) = name
            .rsplit_once('.')
            .filter(|(_, ending)| *ending == "txt" || ending.starts_with("damaged-"))?;
        let fields: Vec<_> = stem.splitn(10, '_').collect();
        let [ended, begun, kind, ending, hints, gambles, deaths, past, _, origin] = fields[..]
        else {
            return None;
        };
        let [hints, gambles, deaths] = [hints, gambles, deaths]
            .map(|count| count.parse::<u32>().ok().map(|count| count as usize));
        Some(Self {
            ended: DateTime::strptime(MOMENT, ended).ok()?,
            begun: begun.parse().ok()?,
            kind: Kind::ALL.iter().copied().find(|listed| listed.name() == kind)?,
            score: Score {
                hints: hints?,
                gambles: gambles?,
                deaths: deaths?,
                past: meaning(&PASTS, past)?,
            },
            origin: Origin::from_code(origin)?,
            has_escaped: meaning(&ENDINGS, ending)?,
            name: name.into(),
        })
    }

    pub fn file(&self) -> PathBuf {
        Part::Finished.file(&self.name)
    }

    /// What a copy of its file shares with it: all of the name but the origin, to which the copy's is added.
    pub(super) fn identity(&self) -> String {
        self.name.split('_').take(9).collect()
    }

    pub fn ending(&self) -> Ending {
        match self.has_escaped {
            true if self.kind.is_puzzle() && self.score.is_clean() => Ending::Clean,
            true => Ending::Won,
            false => Ending::Lost,
        }
    }

    pub(super) fn timing(&self, day: Date) -> Timing {
        match self.ended.date() {
            ended if ended < day => Timing::Early,
            ended if is_in_time(day, self.begun, ended) => Timing::OnTime,
            _ => Timing::Late,
        }
    }
}

/// A day's island must be opened by that day. Midnight may pass in mid-walk, once.
pub(super) fn is_in_time(day: Date, begun: Date, ended: Date) -> bool {
    begun <= day && ended <= day.tomorrow().unwrap_or(day)
}
