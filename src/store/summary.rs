//! The logbook's summary of a finished walk. The whole summary is encoded in the name of the walk's
//! file. So the logbook is read by listing one folder, and there is no index to go stale.
//!
//! A name is `ENDED_BEGUN_KIND_WON_HINTS_GAMBLES_DEATHS_PAST_TAG_ORIGIN.txt`.

use std::path::PathBuf;

use jiff::civil::{Date, DateTime};

use super::format::{Header, PASTS, meaning, word};
use super::layout::{Subfolder, unique_tag};
use super::origin::Origin;
use crate::jungle::{Kind, Score, Status, Walk};

const MOMENT: &str = "%Y-%m-%dT%H%M%S";
/// The number of fields in a file name. The origin comes last, as only it may contain a `_`.
const FIELDS: usize = 10;
const HAS_ESCAPED: [(bool, &str); 2] = [(true, "won"), (false, "lost")];
/// Long enough for the longest seed and level, yet short enough for any file system's name limit.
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

/// How well a walk ended, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Lost,
    Won,
    Clean,
}

/// When a daily was played, compared with its date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    OnTime,
    Late,
    /// Finished before its date. The result does not count, and the daily can still be won on time.
    Early,
}

impl Summary {
    pub(super) fn of(header: &Header, walk: &Walk, ended: DateTime) -> Self {
        let begun = header.begun;
        let kind = header.island.kind();
        let score = walk.score();
        let has_escaped = walk.view().status() == &Status::Escaped;
        let fields: [String; FIELDS] = [
            ended.strftime(MOMENT).to_string(),
            begun.to_string(),
            kind.name().into(),
            word(&HAS_ESCAPED, has_escaped).into(),
            score.hints.to_string(),
            score.gambles.to_string(),
            score.deaths.to_string(),
            word(&PASTS, score.past).into(),
            format!("{:08x}", unique_tag()),
            fit_for_file_name(&header.origin.code()),
        ];
        let name = fields.join("_") + ".txt";
        Self { ended, begun, kind, score, origin: header.origin.clone(), has_escaped, name }
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        let (stem, extension) = name.rsplit_once('.')?;
        // Older releases renamed a result that they could not read.
        if extension != "txt" && !extension.starts_with("damaged-") {
            return None;
        }
        let fields: Vec<_> = stem.splitn(FIELDS, '_').collect();
        let [ended, begun, kind, won, hints, gambles, deaths, past, _tag, origin] = fields[..]
        else {
            return None;
        };
        // Parsing as `u32` keeps the counts small enough to be added up without overflow.
        let count = |field: &str| field.parse::<u32>().ok().map(|count| count as usize);
        Some(Self {
            ended: DateTime::strptime(MOMENT, ended).ok()?,
            begun: begun.parse().ok()?,
            kind: Kind::ALL.iter().copied().find(|listed| listed.name() == kind)?,
            score: Score {
                hints: count(hints)?,
                gambles: count(gambles)?,
                deaths: count(deaths)?,
                past: meaning(&PASTS, past)?,
            },
            origin: Origin::from_code(origin)?,
            has_escaped: meaning(&HAS_ESCAPED, won)?,
            name: name.into(),
        })
    }

    pub fn file(&self) -> PathBuf {
        Subfolder::Finished.file(&self.name)
    }

    /// A key for detecting duplicates of a result. A file-sync tool adds a suffix to the name of a
    /// copy, which alters the last field, the origin. So the key is all the other fields.
    pub(super) fn identity(&self) -> String {
        self.name.split('_').take(FIELDS - 1).collect()
    }

    pub fn ending(&self) -> Ending {
        if !self.has_escaped {
            Ending::Lost
        } else if self.kind.is_puzzle() && self.score.is_clean() {
            Ending::Clean
        } else {
            Ending::Won
        }
    }

    pub(super) fn timing(&self, day: Date) -> Timing {
        let ended = self.ended.date();
        if ended < day {
            Timing::Early
        } else if is_in_time(day, self.begun, ended) {
            Timing::OnTime
        } else {
            Timing::Late
        }
    }
}

/// A daily is on time if it is opened by its date, and finished by the following day.
pub(super) fn is_in_time(day: Date, begun: Date, ended: Date) -> bool {
    begun <= day && ended <= day.tomorrow().unwrap_or(day)
}

/// Shortens an origin's code, and replaces the characters that some file system might refuse.
fn fit_for_file_name(code: &str) -> String {
    let portable = |c: char| if c.is_alphanumeric() || " -._".contains(c) { c } else { '-' };
    code.chars().take(MAX_ORIGIN_CHARS).map(portable).collect()
}
