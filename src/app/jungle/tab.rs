//! The Jungle tab: a walk, where it came from, and how it ends.

use std::time::Duration;

use jiff::civil::{Date, DateTime};

use super::controls::{Confirmation, Controls};
use super::pick::Picked;
use crate::app::keys::{Context, JungleAction};
use crate::app::note::{Note, OwnFile};
use crate::jungle::{Daily, Hazard, Island, Level, Position, Series, Status, View, Walk};
use crate::store::{InUse, Origin, Save, Store};
use crate::voyage::Leg;
use crate::words::page::Page;

/// The length of the animation that closes a walk.
const FINALE: Duration = Duration::from_millis(1000);

/// What Enter leads to when the walk has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterWalk {
    Retry,
    Leg(Leg),
    DailyIsland(Date),
    Logbook,
    Another(Level),
}

/// The page of a hint or an inquest that is on show.
pub struct OpenPage {
    pub page: Page,
    /// Zero-based.
    pub index: usize,
    /// How many pages the explanation has.
    pub count: usize,
    /// The zero-based part to show, if the page is too long and has been split.
    pub part: usize,
}

#[derive(Debug)]
pub struct JungleTab {
    save: Save,
    /// An earlier, saved walk on this classic island. The player can resume it until they take a
    /// step in the new walk.
    offered: Option<Save>,
    file: Option<OwnFile>,
    note: Option<Note>,
    /// Whether the hazards are hidden. A lost daily is reopened with them hidden, until the player
    /// asks to see them.
    hides_hazards: bool,
    can_be_won: bool,
    controls: Controls,
    finale_left: Duration,
}

impl JungleTab {
    /// Opens the island. A puzzle resumes from its save, and a classic walk starts at (0, 0).
    pub fn open(picked: Picked, store: &Store, today: Date) -> Result<Self, InUse> {
        let Picked { island, origin, file } = picked;
        let save = store.open(island, origin, today)?;
        // For a daily that the player has already finished, show the result, unless they have begun
        // to walk it again.
        if let &Origin::Daily(day) = save.origin()
            && save.walk.log().is_empty()
            && let Some(result) = store.day_result(day, today)
        {
            let hides_hazards = matches!(result.walk.view().status(), Status::Dead(_));
            return Ok(Self { hides_hazards, ..Self::new(result.sharing_claim_of(&save), file) });
        }
        let view = save.walk.view();
        Ok(if view.steps() == 0 {
            Self::new(save, file)
        } else if view.kind().is_puzzle() {
            Self::new(save, file).noting(Note::Resumed)
        } else {
            let fresh = Self::new(save.rewound(today), file);
            Self { offered: Some(save), ..fresh }
        })
    }

    fn new(save: Save, file: Option<OwnFile>) -> Self {
        Self {
            can_be_won: save.walk.can_be_won(),
            save,
            offered: None,
            file,
            note: None,
            hides_hazards: false,
            controls: Controls::default(),
            finale_left: Duration::ZERO,
        }
    }

    pub fn noting(self, note: Note) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn set_note(&mut self, note: Note) {
        self.note = Some(note);
    }

    pub fn can_be_won(&self) -> bool {
        self.can_be_won
    }

    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    /// The view of the saved classic walk that the player can resume.
    pub fn offered(&self) -> Option<&View> {
        self.offered.as_ref().map(|save| save.walk.view())
    }

    /// The hazards that the finale has revealed so far, starting with the nearest to where the
    /// player died. Empty while `hides_hazards` is set.
    pub fn revealed(&self) -> Vec<(Hazard, Position)> {
        let mut hazards = match self.view().status() {
            Status::Dead(hazards) if !self.hides_hazards => hazards.clone(),
            _ => return Vec::new(),
        };
        hazards.sort_by_key(|&(_, at)| at.distance(self.view().position()));
        let shown = 1 + (self.finale() * hazards.len() as f32) as usize;
        hazards.truncate(shown);
        hazards
    }

    /// The flags that are not on a hazard. Empty until the hazards are revealed.
    pub fn wrong_flags(&self) -> Vec<Position> {
        match self.view().status() {
            Status::Dead(hazards) if !self.hides_hazards => {
                let is_bare = |at: &Position| hazards.iter().all(|(_, covered)| covered != at);
                self.walk().flags().filter(is_bare).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn hides_hazards(&self) -> bool {
        self.hides_hazards
    }

    /// The daily being played, if this walk is a daily and is finished.
    pub fn finished_day(&self) -> Option<Daily> {
        match *self.origin() {
            Origin::Daily(day) if self.walk().is_finished() => Some(day),
            _ => None,
        }
    }

    pub fn file(&self) -> Option<&OwnFile> {
        self.file.as_ref()
    }

    /// The island, if it was read from the user's own file. `None` for a built-in placeholder.
    pub(in crate::app) fn island_from_file(&self) -> Option<&Island> {
        match self.file {
            Some(OwnFile::InPlay(_)) if !matches!(self.origin(), Origin::Example(_)) => {
                Some(self.save.island())
            }
            Some(_) | None => None,
        }
    }

    pub fn walk(&self) -> &Walk {
        &self.save.walk
    }

    pub fn view(&self) -> &View {
        self.walk().view()
    }

    pub fn origin(&self) -> &Origin {
        self.save.origin()
    }

    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    /// The page that is open, if there is an explanation to read.
    pub fn page(&self) -> Option<OpenPage> {
        let mut pages = match self.controls.gamble() {
            Some(gamble) => Page::of_gamble(gamble, self.view()),
            None => Page::all(self.walk()),
        };
        if pages.is_empty() || self.walk().is_finished() {
            return None;
        }
        let count = pages.len();
        let index = self.controls.bookmark.page(count);
        let part = self.controls.bookmark.part();
        Some(OpenPage { page: pages.swap_remove(index), index, count, part })
    }

    pub fn note_page_parts(&mut self, parts: usize) {
        self.controls.bookmark.note_parts(parts);
    }

    fn has_more_to_read(&self) -> bool {
        self.page().is_some_and(|open| open.count > 1 || self.controls.bookmark.is_page_cut())
    }

    /// How much of the finale has been shown, from 0 to 1.
    pub fn finale(&self) -> f32 {
        1.0 - self.finale_left.div_duration_f32(FINALE)
    }

    pub fn after_walk(&self) -> AfterWalk {
        let has_escaped = self.view().status() == &Status::Escaped;
        match self.origin() {
            Origin::Voyage(leg) if has_escaped => {
                leg.next().map_or(AfterWalk::Logbook, AfterWalk::Leg)
            }
            Origin::Daily(Daily { date, series: Series::Expedition }) => {
                AfterWalk::DailyIsland(*date)
            }
            Origin::Daily(_) => AfterWalk::Logbook,
            Origin::Dealt(deal) if has_escaped || deal.level != Level::Classic => {
                AfterWalk::Another(deal.level)
            }
            Origin::Voyage(_) | Origin::Dealt(_) | Origin::File(_) | Origin::Example(_) => {
                AfterWalk::Retry
            }
        }
    }

    pub fn is_animating(&self) -> bool {
        !self.finale_left.is_zero()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.finale_left = self.finale_left.saturating_sub(elapsed);
    }

    pub fn skip_finale(&mut self) {
        self.finale_left = Duration::ZERO;
    }

    /// Sends the walk's unsaved changes to `store`. Returns whether there were any.
    pub fn keep_in(&mut self, store: &Store, now: DateTime) -> bool {
        store.keep(&mut self.save, now)
    }

    /// The active key contexts, highest priority first.
    pub fn contexts(&self) -> Vec<Context> {
        let kind = self.view().kind();
        let is_walking = self.view().is_walking();
        let is_pointing = self.controls.cursor().is_some();
        let confirmation = self.controls.confirmation();
        let is_lettered = !self.controls.letters().is_empty();
        let can_undo = is_walking && self.controls.marking().can_undo();
        let can_bring_back = self.walk().can_undo_restart() || self.offered.is_some();
        Context::applying([
            (Context::Strip, self.finished_day().is_some()),
            (Context::HazardsHidden, self.hides_hazards),
            (Context::Ended, self.walk().is_finished()),
            (Context::Fallen, self.view().status() == &Status::Fallen),
            (Context::OceanAsked, matches!(confirmation, Some(Confirmation::Ocean(_)))),
            (Context::GiveUpAsked, confirmation == Some(Confirmation::GiveUp)),
            // One key undoes both a mark and a restart. Any marks made since the restart are undone
            // first.
            (Context::Restarted, can_bring_back && !can_undo),
            (Context::Explaining, self.has_more_to_read()),
            (Context::Lettered, is_lettered),
            (Context::Pointing, is_pointing),
            (Context::Ground, is_pointing && kind.has_ground()),
            (Context::Pencilled, !self.controls.pencil().is_empty()),
            (Context::Walking, is_walking),
            (Context::Compass, !kind.is_puzzle()),
            (Context::WalkingPuzzle, is_walking && kind.is_puzzle()),
            // `Ground` binds the pencil's key, and also appears above. This entry applies while the
            // cursor is on the player, and its lower priority puts the key later in the footer.
            (Context::Ground, is_walking && !is_pointing && kind.has_ground()),
            (Context::Marked, can_undo),
            (Context::Jungle, true),
            (Context::NothingToClose, confirmation.is_none() && !is_lettered),
        ])
    }

    pub fn cancel(&mut self) {
        self.controls.cancel();
    }

    pub fn act(&mut self, action: JungleAction, today: Date) {
        let was_finished = self.walk().is_finished();
        if action == JungleAction::Restart && was_finished {
            self.change_to(self.save.next_walk(today));
            return;
        }
        if action == JungleAction::UndoRestart
            && let Some(offered) = self.offered.take()
        {
            self.change_to(offered);
            return;
        }
        if action == JungleAction::Reveal {
            self.hides_hazards = false;
        }
        self.controls.act(&mut self.save.walk, action);
        self.note = None;
        if self.view().steps() > 0 {
            self.offered = None;
        }
        if self.walk().is_finished() && !was_finished {
            self.finale_left = FINALE;
        }
    }

    /// Switches to another walk on the same island.
    fn change_to(&mut self, save: Save) {
        *self = Self::new(save, self.file.take());
    }
}
