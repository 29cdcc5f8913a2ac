//! A walk together with its text, which grows as the walk does.

use jiff::civil::Date;

use super::format::{self, Header};
use super::layout::IslandId;
use super::origin::Origin;
use super::shared_text::SharedText;
use crate::jungle::{Entry, Island, Past, Walk};

pub struct Save {
    pub walk: Walk,
    id: IslandId,
    header: Header,
    /// The header with the first `written` entries.
    shared: SharedText,
    written: usize,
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
        let (id, shared) = (IslandId::of(&header.island), SharedText::new(header.text(walk.log())));
        Self { id, shared, written: walk.log().len(), is_kept: false, header, walk }
    }

    /// Takes in that the hazards have been shown, if they were by an `earlier` walk on the island.
    pub(super) fn learn_from(&mut self, earlier: &Self) {
        if earlier.id == self.id && earlier.walk.afresh().score().past == Past::Revealed {
            self.walk.note_revealed();
            self.header.past = Past::Revealed;
            self.shared = SharedText::new(self.header.text(&self.walk.log()[..self.written]));
        }
    }

    /// A new walk on the same island, after this one has finished.
    pub fn afresh(&self, today: Date) -> Self {
        let walk = self.walk.afresh();
        Self::of(Header { begun: today, past: walk.score().past, ..self.header.clone() }, walk)
    }

    /// A new walk on the same island, in the place of this one.
    pub fn rewound(&self, today: Date) -> Self {
        Self::of(Header { begun: today, ..self.header.clone() }, self.walk.rewound())
    }

    pub fn island(&self) -> &Island {
        &self.header.island
    }

    /// Takes the origin by which the island was opened this time, unless it says less: a day's
    /// island stays that when it is opened from a file.
    pub(super) fn coming_from(self, origin: Origin) -> Self {
        let is_special = |origin: &Origin| matches!(origin, Origin::Daily(_) | Origin::Voyage(_));
        if origin == self.header.origin || is_special(&self.header.origin) && !is_special(&origin) {
            return self;
        }
        Self { is_kept: self.is_kept, ..Self::of(Header { origin, ..self.header }, self.walk) }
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

    pub(super) fn text(&self) -> SharedText {
        self.shared.clone()
    }

    /// A walk is worth storing from its first step. Today's island is as soon as it is opened, since
    /// that is what makes it on time.
    pub(super) fn has_news(&self, today: Date) -> bool {
        let news = &self.walk.log()[self.written..];
        let is_todays = matches!(self.header.origin, Origin::Daily(daily) if daily.date == today)
            && self.header.past == Past::None;
        if self.is_kept {
            !news.is_empty()
        } else {
            is_todays || news.iter().any(|entry| matches!(entry, Entry::Step(..)))
        }
    }

    /// Brings the text up to date.
    pub(super) fn write_up(&mut self, today: Date) {
        self.shared.edit(|text| {
            self.walk.log()[self.written..]
                .iter()
                .for_each(|&entry| format::write_entry(text, entry));
            if self.walk.is_finished() {
                format::write_end(text, today);
            }
        });
        (self.written, self.is_kept) = (self.walk.log().len(), true);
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
