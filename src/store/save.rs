//! A walk, together with the metadata that the store needs to save it.

use std::sync::Arc;

use jiff::civil::{Date, DateTime};

use super::claim::Claim;
use super::delta::Delta;
use super::format::{self, Header};
use super::layout::{IslandId, unique_tag};
use super::origin::Origin;
use super::summary::Summary;
use crate::jungle::{Island, Kind, LogEntry, Past, Walk};

pub struct Save {
    pub walk: Walk,
    id: IslandId,
    header: Arc<Header>,
    /// Identifies this walk to the saver, among other walks on the same island.
    tag: u32,
    /// The number of log entries that the store has, or `None` if the walk was never stored.
    entries_stored: Option<usize>,
    /// How much of the log has been sent to the saver.
    entries_sent: usize,
    /// Keeps the island open in this process. `None` if the save was loaded only to be read.
    claim: Option<Arc<Claim>>,
}

impl Save {
    pub(super) fn new(island: Island, origin: Origin, today: Date) -> Self {
        let walk = Walk::new(island.clone(), Past::None);
        Self::of(
            Header { origin, begun: today, past: Past::None, serial: Some(unique_tag()), island },
            walk,
        )
    }

    /// Parses and replays a saved walk. Returns `None` if the file is damaged.
    pub(super) fn read(file: &[u8]) -> Option<Self> {
        let (header, entries) = format::read(file)?;
        Self::replayed(header, entries)
    }

    /// Rebuilds a walk by replaying its log. Returns `None` if the log is impossible on this
    /// island.
    pub(super) fn replayed(header: Header, entries: Vec<LogEntry>) -> Option<Self> {
        let entries_stored = Some(entries.len());
        let mut walk = Walk::new(header.island.clone(), header.past);
        walk.replay(entries).ok()?;
        Some(Self { entries_stored, ..Self::of(header, walk) })
    }

    fn of(header: Header, walk: Walk) -> Self {
        Self {
            id: IslandId::of(&header.island),
            header: Arc::new(header),
            tag: unique_tag(),
            entries_stored: None,
            entries_sent: 0,
            claim: None,
            walk,
        }
    }

    pub(super) fn with_claim(self, claim: Claim) -> Self {
        Self { claim: Some(Arc::new(claim)), ..self }
    }

    /// Gives this walk a share of `other`'s claim, so the island stays open while either exists.
    pub fn sharing_claim_of(self, other: &Self) -> Self {
        Self { claim: other.claim.clone(), ..self }
    }

    /// Records that another walk on this island has finished. On a puzzle outside the voyage, this
    /// walk can then no longer be a clean win.
    pub(super) fn after_earlier_walk(mut self) -> Self {
        if self.past_for_later_walks() == Past::Revealed {
            Arc::make_mut(&mut self.header).past = Past::Revealed;
            self.walk.note_revealed();
        }
        self
    }

    /// The `Past` to give later walks on this island. `Revealed` rules out a clean win, so only a
    /// puzzle's first walk can be clean. The voyage is exempt, because it is for learning.
    fn past_for_later_walks(&self) -> Past {
        let is_voyage = matches!(self.origin(), Origin::Voyage(_));
        if self.kind().is_puzzle() && !is_voyage { Past::Revealed } else { Past::Finished }
    }

    /// Whether `self` is the same walk as `other`, at the same point or later.
    pub(super) fn continues(&self, other: &Self) -> bool {
        let is_same_walk = match (self.header.serial, other.header.serial) {
            (Some(serial), Some(other_serial)) => serial == other_serial,
            // Older saves have no serial, so fall back on `past`. It can at least distinguish an
            // island's first walk from its later ones.
            _ => self.header.past == other.header.past,
        };
        self.id == other.id && is_same_walk && self.walk.log().starts_with(other.walk.log())
    }

    /// A new walk on the same island, after this one has finished.
    pub fn next_walk(&self, today: Date) -> Self {
        let past = self.past_for_later_walks();
        let header = Header {
            begun: today,
            past,
            serial: Some(unique_tag()),
            ..Header::clone(&self.header)
        };
        let walk = Walk::new(self.island().clone(), past);
        Self::of(header, walk).sharing_claim_of(self)
    }

    /// A new walk on the same island, to replace this one. Its `past` is unchanged, so the replaced
    /// walk does not count as an earlier walk of the island.
    pub fn rewound(&self, today: Date) -> Self {
        let header =
            Header { begun: today, serial: Some(unique_tag()), ..Header::clone(&self.header) };
        Self::of(header, self.walk.rewound()).sharing_claim_of(self)
    }

    pub fn island(&self) -> &Island {
        &self.header.island
    }

    pub(super) fn kind(&self) -> Kind {
        self.header.island.kind()
    }

    /// Records `origin` as where the island came from. The exception is a daily or a voyage island
    /// that is reopened from a file or a seed, which keeps its old origin.
    pub(super) fn coming_from(mut self, origin: Origin) -> Self {
        let is_special = |origin: &Origin| matches!(origin, Origin::Daily(_) | Origin::Voyage(_));
        let is_less_specific = is_special(self.origin()) && !is_special(&origin);
        if !is_less_specific {
            Arc::make_mut(&mut self.header).origin = origin;
        }
        self
    }

    pub fn origin(&self) -> &Origin {
        &self.header.origin
    }

    /// The day on which the island was opened for this walk.
    pub fn begun(&self) -> Date {
        self.header.begun
    }

    pub(super) fn id(&self) -> IslandId {
        self.id
    }

    /// Takes the log entries not yet sent to the saver. Returns `None` if nothing needs storing.
    pub(super) fn take_delta(&mut self, now: DateTime) -> Option<Delta> {
        if !self.has_delta(now.date()) {
            return None;
        }
        let log = self.walk.log();
        let entries = log[self.entries_sent..].to_vec();
        self.entries_sent = log.len();
        self.entries_stored = Some(log.len());
        let result = self.walk.is_finished().then(|| Summary::of(&self.header, &self.walk, now));
        Some(Delta { tag: self.tag, id: self.id, header: self.header.clone(), entries, result })
    }

    /// Whether anything needs storing. A walk is first stored at its first step or hint. But the
    /// first walk of today's daily is stored as soon as it is opened, because the opening date
    /// decides whether it is on time.
    fn has_delta(&self, today: Date) -> bool {
        let log = self.walk.log();
        if let Some(stored) = self.entries_stored {
            return log.len() > stored;
        }
        let is_todays = matches!(self.origin(), Origin::Daily(daily) if daily.date == today);
        let is_first_walk = self.header.past == Past::None;
        let has_begun =
            log.iter().any(|entry| matches!(entry, LogEntry::Step(..) | LogEntry::Hint(_)));
        (is_todays && is_first_walk) || has_begun || self.walk.is_finished()
    }
}

/// Omits the island, so that debug output does not reveal the hazards.
impl std::fmt::Debug for Save {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Save")
            .field("walk", &self.walk)
            .field("origin", self.origin())
            .finish_non_exhaustive()
    }
}
