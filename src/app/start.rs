//! Start-up: chooses the first island and circle, and builds the [`App`].

use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::civil::{Date, DateTime};

use super::circle::{CircleTab, Opened, Recording, Setup};
use super::drawn::Drawn;
use super::job::Job;
use super::jungle::{JungleTab, Pick, Picked};
use super::keys::Tab;
use super::note::{Note, OwnFile};
use super::state::App;
use crate::files::{FileKind, Source, folder};
use crate::progress::Progress;
use crate::safe_text::SafeText;
use crate::store::{Origin, Store};

/// The choices made on the command line. If it names no island or no circle, the default file in
/// `folder` is used.
#[derive(Debug)]
pub struct Start {
    pub island: Option<Picked>,
    /// An island to deal once the screen is open. The built-in starting island is shown until then.
    pub to_deal: Option<Pick>,
    pub circle: Option<Opened>,
    pub tab: Tab,
    pub folder: PathBuf,
    pub seed: u64,
    pub store: Store,
    pub now: DateTime,
}

/// The Jungle tab's initial island. Opening a puzzle takes its lock, so the island is only opened
/// when its tab is shown.
#[derive(Debug)]
pub(super) struct FirstIsland {
    named: Option<Picked>,
    folder: PathBuf,
}

impl FirstIsland {
    /// Opens the island that was named, else this folder's, else the puzzle under way. Returns
    /// `None` if there is no such island, and the starting island is to stay.
    ///
    /// Fails if this folder's island cannot be read, or if another window has the puzzle.
    fn open(self, store: &Store, today: Date) -> Result<Option<JungleTab>> {
        if let Some(named) = self.named {
            return Ok(Some(JungleTab::open(named, store, today)?));
        }
        if let Some(found) = Source::found(FileKind::Island, &self.folder) {
            return Ok(Some(JungleTab::open(Pick::File(found).island(store)?, store, today)?));
        }
        let under_way =
            store.puzzle_under_way().and_then(|file| Pick::Stored(file).island(store).ok());
        Ok(under_way.map(|picked| JungleTab::open(picked, store, today)).transpose()?)
    }

    /// A note of a file that is nearly named `unknowns`, if the user has brought no island.
    fn near_miss(&self) -> Option<Note> {
        if self.named.is_some() || Source::found(FileKind::Island, &self.folder).is_some() {
            return None;
        }
        near_miss(FileKind::Island, &self.folder)
    }

    /// A tab with the built-in starting island, as a placeholder for the user's file. A restart
    /// reads the user's file.
    fn stand_in(&self, store: &Store, today: Date) -> JungleTab {
        let named_file = self.named.as_ref().and_then(|named| named.file.clone());
        let file =
            named_file.unwrap_or(OwnFile::Placeholder(FileKind::Island, self.folder.clone()));
        let example = Pick::File(Source::example(FileKind::Island));
        let picked = example.island(store).expect("a built-in island is valid");
        JungleTab::open(Picked { file: Some(file), ..picked }, store, today)
            .expect("a classic island takes no lock")
    }
}

/// A note about a file in `folder` whose name is close to the default name, if there is one.
fn near_miss(kind: FileKind, folder: &Path) -> Option<Note> {
    let similar = folder::near_match(&kind.default_file(folder))?;
    Some(Note::NearMiss(kind, SafeText::name(similar.file_name()?)))
}

impl Start {
    /// The job that loads the circle named on the command line, or else the folder's player file.
    fn first_circle(&mut self) -> Option<Job> {
        if let Some(named) = self.circle.take() {
            return Some(Job::Play(named));
        }
        let source = Source::found(FileKind::Players, &self.folder)?;
        Some(Job::OpenCircle { source, seed: self.seed })
    }

    /// The built-in circle, which is on show until another has loaded.
    fn five_players(&self) -> Recording {
        let progress = Progress::default();
        let example = Source::example(FileKind::Players);
        let Ok(Opened::Circle(five)) = Opened::read(&example, &[], self.seed, &progress) else {
            unreachable!("the built-in circle is a valid player file");
        };
        let setup = Setup {
            file: Some(OwnFile::Placeholder(FileKind::Players, self.folder.clone())),
            ..five
        };
        setup.record(&progress).expect("five players take next to no memory")
    }
}

impl App {
    pub fn new(mut start: Start) -> Self {
        // If the first island is dealt from `start.seed`, that seed must be skipped. Otherwise
        // asking for a new island would deal the same one again.
        let named_origin = start.island.as_ref().map(|named| &named.origin);
        let is_seed_dealt = matches!(start.to_deal, Some(Pick::Deal(_)))
            || matches!(named_origin, Some(Origin::Dealt(deal)) if deal.seed == start.seed);
        let first_island = FirstIsland { named: start.island.take(), folder: start.folder.clone() };
        let jungle = first_island.stand_in(&start.store, start.now.date());
        let first_circle = start.first_circle();
        let note =
            if first_circle.is_none() { near_miss(FileKind::Players, &start.folder) } else { None };
        let circle = CircleTab::new(start.five_players(), note);

        let mut app = Self {
            tab: Tab::Jungle,
            jungle,
            circle,
            class_screen: None,
            replaced: None,
            overlay: None,
            busy: None,
            first_island: start.to_deal.is_none().then_some(first_island),
            first_circle,
            folder: start.folder,
            next_seed: start.seed,
            store: start.store,
            save_error: None,
            warnings: Vec::new(),
            day_result: None,
            now: start.now,
            reply: None,
            drawn: Drawn::default(),
            effects: Vec::new(),
        };
        if is_seed_dealt {
            app.take_seed();
        }
        app.show_tab(start.tab);
        if let Some(pick) = start.to_deal {
            app.open_island(pick);
        }
        app
    }

    /// Opens the initial island. Does nothing if the Jungle tab has already opened an island.
    pub(super) fn open_first_island(&mut self) {
        let Some(first) = self.first_island.take() else { return };
        let note = first.near_miss();
        match first.open(&self.store, self.now.date()) {
            Ok(opened) => {
                if let Some(tab) = opened {
                    self.jungle = tab;
                }
                if let Some(note) = note {
                    self.jungle.set_note(note);
                }
            }
            Err(error) => self.show_failure(&error),
        }
        self.island_opened();
    }
}
