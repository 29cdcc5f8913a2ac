//! A walk together with its text, which grows as the walk does.

use std::path::{Path, PathBuf};

use jiff::civil::Date;
use xxhash_rust::xxh64::xxh64;

use super::format::{self, Header};
use super::origin::Origin;
use super::shared_text::SharedText;
use crate::jungle::{Entry, Island, Past, Position, Walk};

/// Stands for an island's content, whatever the file, the spelling or the order of its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IslandId(u64);

impl IslandId {
    /// Saves are found by this, so it may never change.
    pub fn of(island: &Island) -> Self {
        let boat = island.boat();
        let mut content = format!("{} {} {} ", island.kind().name(), boat.x, boat.y);
        for at in Position::START.block(island.radius()) {
            let ground = island.terrain().and_then(|terrain| terrain.ground(at));
            content.extend(ground.map(|ground| &ground.name()[..1]));
            content.push_str(island.is_consumed(at).map_or(".", |hazard| &hazard.name()[..1]));
        }
        Self(xxh64(content.as_bytes(), 0))
    }

    pub fn file_in(self, folder: &str) -> PathBuf {
        Path::new(folder).join(format!("{:016x}.txt", self.0))
    }
}

pub struct Save {
    pub walk: Walk,
    id: IslandId,
    header: Header,
    /// The header with the first `written` entries.
    shared: SharedText,
    written: usize,
    has_stepped: bool,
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
        Some(Self::of(header, walk))
    }

    fn of(header: Header, walk: Walk) -> Self {
        let (id, text) = (IslandId::of(&header.island), header.text());
        let mut save = Self { walk, id, header, shared: SharedText::new(text), written: 0, has_stepped: false };
        save.write_entries();
        save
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
        Self::of(Header { origin, ..self.header }, self.walk)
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

    pub(super) fn into_island(self) -> (Island, Origin) {
        (self.header.island, self.header.origin)
    }

    /// Brings the text up to date, and gives it if there is anything new that is worth storing.
    pub(super) fn write_up(&mut self, today: Date) -> Option<SharedText> {
        let has_news = self.written < self.walk.log().len();
        self.write_entries();
        if has_news && self.walk.is_finished() {
            self.shared.edit(|text| format::write_end(text, today));
        }
        (has_news && self.has_stepped).then(|| self.shared.clone())
    }

    fn write_entries(&mut self) {
        let entries = &self.walk.log()[self.written..];
        self.shared.edit(|text| entries.iter().for_each(|&entry| format::write_entry(text, entry)));
        self.has_stepped |= entries.iter().any(|entry| matches!(entry, Entry::Step(..)));
        self.written += entries.len();
    }
}

/// Leaves the island out, like every other output.
impl std::fmt::Debug for Save {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Save").field("walk", &self.walk).field("origin", self.origin()).finish_non_exhaustive()
    }
}
