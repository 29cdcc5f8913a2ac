//! A walk together with its text, which grows as the walk does.

use jiff::civil::Date;

use super::format::{self, Header};
use super::layout::IslandId;
use super::merge::merge;
use super::origin::Origin;
use super::shared_text::{SharedText, Snapshot};
use crate::jungle::{Entry, Island, Kind, Past, Walk};

pub struct Save {
    pub walk: Walk,
    id: IslandId,
    header: Header,
    /// The header, and the start of the log.
    text: SharedText,
    entries_in_text: usize,
    /// Whether it is in the store.
    is_kept: bool,
}

impl Save {
    pub(super) fn new(island: Island, origin: Origin, today: Date) -> Self {
        let walk = Walk::new(island.clone(), Past::None);
        Self::of(Header { origin, begun: today, past: Past::None, island }, walk)
    }

    /// `None` for a damaged file.
    pub(super) fn read(file: &[u8]) -> Option<Self> {
        let (header, entries) = format::read(file)?;
        let mut walk = Walk::new(header.island.clone(), header.past);
        walk.replay(entries).ok()?;
        Some(Self { is_kept: true, ..Self::of(header, walk) })
    }

    fn of(header: Header, walk: Walk) -> Self {
        Self {
            id: IslandId::of(&header.island),
            text: SharedText::new(header.text(walk.log())),
            entries_in_text: walk.log().len(),
            is_kept: false,
            header,
            walk,
        }
    }

    /// Notes that a walk on this island has been finished, and says whether that spoils this one.
    pub(super) fn note_earlier_walk(&mut self) -> bool {
        if self.header.past == Past::Revealed || self.past_for_later_walks() != Past::Revealed {
            return false;
        }
        self.header.past = Past::Revealed;
        self.walk.note_revealed();
        let log = &self.walk.log()[..self.entries_in_text];
        self.text = SharedText::new(self.header.text(log));
        true
    }

    /// Only a puzzle's first walk can be clean, except on the voyage, which is for learning.
    fn past_for_later_walks(&self) -> Past {
        let is_voyage = matches!(self.origin(), Origin::Voyage(_));
        if self.kind().is_puzzle() && !is_voyage { Past::Revealed } else { Past::Finished }
    }

    /// Whether this is the `other` walk, taken as far or further.
    pub(super) fn continues(&self, other: &Self) -> bool {
        self.id == other.id && self.walk.log().starts_with(other.walk.log())
    }

    /// This walk with all that was done in `other`, whose first `known` entries it has already.
    pub(super) fn merged_with(mut self, other: &Self, known: usize) -> Self {
        merge(&mut self.walk, &other.walk, known);
        self.coming_from(other.origin().clone())
    }

    /// A new walk on the same island, after this one has finished.
    pub fn afresh(&self, today: Date) -> Self {
        let past = self.past_for_later_walks();
        let header = Header { begun: today, past, ..self.header.clone() };
        let walk = Walk::new(self.island().clone(), past);
        Self::of(header, walk)
    }

    /// A new walk on the same island, in the place of this one.
    pub fn rewound(&self, today: Date) -> Self {
        let header = Header { begun: today, ..self.header.clone() };
        Self::of(header, self.walk.rewound())
    }

    pub fn island(&self) -> &Island {
        &self.header.island
    }

    pub(super) fn kind(&self) -> Kind {
        self.header.island.kind()
    }

    /// Takes the origin by which the island was opened this time. A daily or a voyage island stays
    /// one, though, when it is opened from a file or a seed.
    pub(super) fn coming_from(self, origin: Origin) -> Self {
        let is_special = |origin: &Origin| matches!(origin, Origin::Daily(_) | Origin::Voyage(_));
        let says_less = is_special(self.origin()) && !is_special(&origin);
        if origin == self.header.origin || says_less {
            return self;
        }
        let header = Header { origin, ..self.header };
        Self { is_kept: self.is_kept, ..Self::of(header, self.walk) }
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

    pub(super) fn text(&self) -> Snapshot {
        self.text.snapshot()
    }

    /// How much of the log the store has been given.
    pub(super) fn entries_kept(&self) -> usize {
        self.entries_in_text
    }

    /// Whether there is anything new to store. A walk is first stored at its first step or hint.
    /// Today's daily is stored as soon as it is opened, since that is what makes it on time.
    pub(super) fn has_news(&self, today: Date) -> bool {
        let news = self.new_entries();
        if self.is_kept {
            return !news.is_empty();
        }
        let is_todays = matches!(self.origin(), Origin::Daily(daily) if daily.date == today);
        let is_first_walk = self.header.past == Past::None;
        let has_begun = news.iter().any(|entry| matches!(entry, Entry::Step(..) | Entry::Hint(_)));
        (is_todays && is_first_walk) || has_begun || self.walk.is_finished()
    }

    /// The end of the log, which the text does not have yet.
    fn new_entries(&self) -> &[Entry] {
        &self.walk.log()[self.entries_in_text..]
    }

    /// Brings the text up to date, for the store to keep.
    pub(super) fn update_text(&mut self, today: Date) {
        if self.new_entries().contains(&Entry::Abandon) {
            // That entry needs a later version in the first line.
            self.text = SharedText::new(self.header.text(self.walk.log()));
            self.entries_in_text = self.walk.log().len();
        }
        let mut more = String::new();
        for &entry in self.new_entries() {
            format::write_entry(&mut more, entry);
        }
        if self.walk.is_finished() {
            format::write_end(&mut more, today);
        }
        self.text.append(&more);
        self.entries_in_text = self.walk.log().len();
        self.is_kept = true;
    }
}

/// Leaves the island out, like every other output.
impl std::fmt::Debug for Save {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Save")
            .field("walk", &self.walk)
            .field("origin", self.origin())
            .finish_non_exhaustive()
    }
}
