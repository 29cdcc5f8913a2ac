//! What the program opens on.

use std::path::PathBuf;

use anyhow::Result;
use jiff::civil::DateTime;

use super::circle::{CircleTab, Opened, Recording, Setup};
use super::drawn::Drawn;
use super::job::Job;
use super::jungle::{JungleTab, Pick, Picked};
use super::keys::Tab;
use super::note::{Note, OwnFile};
use super::state::{App, Overlay};
use crate::files::{FileKind, Source, folder};
use crate::progress::Progress;
use crate::safe_text::SafeText;
use crate::store::{Origin, Store};

/// What the command line settled. Anything that it left open is looked for in `folder`.
#[derive(Debug)]
pub struct Start {
    pub island: Option<Picked>,
    /// An island to deal once the screen is open. The starting island stands in until then.
    pub to_deal: Option<Pick>,
    pub circle: Option<Opened>,
    pub tab: Tab,
    pub folder: PathBuf,
    pub seed: u64,
    pub store: Store,
    pub now: DateTime,
}

impl Start {
    /// The island that was named, else this folder's, else the puzzle under way, else the starting
    /// island. Fails if this folder's cannot be read, or if another window has the puzzle.
    fn jungle(&mut self) -> Result<JungleTab> {
        if let Some(named) = self.island.take() {
            return self.open(named);
        }
        if self.to_deal.is_some() {
            return Ok(self.starting_island(self.awaited(FileKind::Island)));
        }
        if let Some(found) = Source::found(FileKind::Island, &self.folder) {
            return self.open(Pick::File(found).island(&self.store)?);
        }
        let tab = match self.puzzle_under_way() {
            Some(picked) => self.open(picked)?,
            None => self.starting_island(self.awaited(FileKind::Island)),
        };
        Ok(match self.near_miss(FileKind::Island) {
            Some(note) => tab.noting(note),
            None => tab,
        })
    }

    fn open(&self, picked: Picked) -> Result<JungleTab> {
        Ok(JungleTab::open(picked, &self.store, self.now.date())?)
    }

    fn puzzle_under_way(&self) -> Option<Picked> {
        let file = self.store.puzzle_under_way()?;
        Pick::Stored(file).island(&self.store).ok()
    }

    /// It stands in for `file`, which a restart reads.
    fn starting_island(&self, file: OwnFile) -> JungleTab {
        let example = Pick::File(Source::example(FileKind::Island));
        let picked = example.island(&self.store).expect("a built-in island is valid");
        self.open(Picked { file: Some(file), ..picked }).expect("a classic island takes no lock")
    }

    /// The job that loads the circle that was named, or else this folder's.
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
        let setup = Setup { file: Some(self.awaited(FileKind::Players)), ..five };
        setup.record(&progress).expect("five players take next to no memory")
    }

    fn awaited(&self, kind: FileKind) -> OwnFile {
        OwnFile::Awaited(kind, self.folder.clone())
    }

    /// A note of any file in the folder whose name is nearly the usual one.
    fn near_miss(&self, kind: FileKind) -> Option<Note> {
        let similar = folder::near_match(&kind.default_file(&self.folder))?;
        Some(Note::NearMiss(kind, SafeText::name(similar.file_name()?)))
    }
}

impl App {
    pub fn new(mut start: Start) -> Self {
        let mut overlay = None;
        let named_file = start.island.as_ref().and_then(|named| named.file.clone());
        let jungle = match start.jungle() {
            Ok(tab) => tab,
            Err(error) => {
                overlay = Some(Overlay::Notice(error.to_string()));
                start.starting_island(named_file.unwrap_or(start.awaited(FileKind::Island)))
            }
        };
        let first_circle = start.first_circle();
        let note = if first_circle.is_none() { start.near_miss(FileKind::Players) } else { None };
        let circle = CircleTab::new(start.five_players(), note);

        let mut app = Self {
            tab: Tab::Jungle,
            jungle,
            circle,
            class_screen: None,
            replaced: None,
            overlay,
            busy: None,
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
        // The next new island must not be the one that is open.
        let is_seed_dealt = matches!(start.to_deal, Some(Pick::Deal(_)))
            || matches!(app.jungle.origin(), Origin::Dealt(deal) if deal.seed == app.next_seed);
        if is_seed_dealt {
            app.take_seed();
        }
        if start.tab != app.tab {
            app.show_tab(start.tab);
        }
        match start.to_deal {
            Some(pick) => app.open_island(pick),
            None => app.island_opened(),
        }
        app
    }
}
