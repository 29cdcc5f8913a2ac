//! What the program opens on.

use std::path::PathBuf;

use jiff::civil::DateTime;

use super::circle::{CircleTab, Setup};
use super::job::Job;
use super::jungle::{JungleTab, Pick, Picked};
use super::keys::{Drawn, Tab};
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
    pub circle: Option<Setup>,
    pub tab: Tab,
    pub folder: PathBuf,
    pub seed: u64,
    pub store: Store,
    pub now: DateTime,
}

impl Start {
    /// The island that was named, else this folder's, else the puzzle under way, else the starting island.
    /// Gives also why this folder's could not be read.
    fn jungle(&mut self) -> (JungleTab, Option<String>) {
        let open = |picked| JungleTab::open(picked, &self.store, self.now.date());
        let example = || Picked {
            file: Some(OwnFile::Awaited(FileKind::Island, self.folder.clone())),
            ..Pick::File(Source::example(FileKind::Island))
                .island(&self.store)
                .expect("a built-in island is valid")
        };
        match (self.island.take(), Source::found(FileKind::Island, &self.folder)) {
            (Some(named), _) => (open(named), None),
            (None, Some(found)) => match Pick::File(found).island(&self.store) {
                Ok(picked) => (open(picked), None),
                Err(error) => (open(example()), Some(error.to_string())),
            },
            (None, None) => {
                let puzzle = self
                    .store
                    .puzzle_under_way()
                    .and_then(|file| Pick::Stored(file).island(&self.store).ok());
                (
                    self.near_miss(FileKind::Island)
                        .into_iter()
                        .fold(open(puzzle.unwrap_or_else(example)), JungleTab::noting),
                    None,
                )
            }
        }
    }

    /// The five players, and the job that puts any other circle in their place.
    fn circle(&mut self) -> (CircleTab, Option<Job>) {
        let found =
            Source::found(FileKind::Players, &self.folder).filter(|_| self.circle.is_none());
        let (file, progress) =
            (Some(OwnFile::Awaited(FileKind::Players, self.folder.clone())), Progress::default());
        let job = self
            .circle
            .take()
            .map(Job::Play)
            .or(found.map(|found| Job::OpenCircle(found, self.seed)));
        let five = Setup::read(&Source::example(FileKind::Players), self.seed, &progress)
            .and_then(|five| Setup { file, ..five }.record(&progress))
            .expect("a built-in circle is valid, and takes next to no memory");
        (
            CircleTab::new(
                five,
                job.is_none().then(|| self.near_miss(FileKind::Players)).flatten(),
            ),
            job,
        )
    }

    fn near_miss(&self, kind: FileKind) -> Option<Note> {
        Some(Note::NearMiss(
            kind,
            SafeText::name(folder::near_match(&kind.default_file(&self.folder))?.file_name()?),
        ))
    }
}

impl App {
    pub fn new(mut start: Start) -> Self {
        let ((jungle, error), (circle, first_circle)) = (start.jungle(), start.circle());
        let mut app = Self {
            tab: Tab::Jungle,
            jungle,
            circle,
            overlay: error.map(Overlay::Notice),
            busy: None,
            first_circle,
            folder: start.folder,
            next_seed: start.seed,
            store: start.store,
            save_error: None,
            day_result: None,
            now: start.now,
            reply: None,
            drawn: Drawn::default(),
            effects: Vec::new(),
        };
        if matches!(app.jungle.origin(), Origin::Dealt(deal) if deal.seed == app.next_seed) {
            app.take_seed();
        }
        if start.tab != app.tab {
            app.show_tab(start.tab);
        }
        app.island_opened();
        app
    }
}
