//! [`App`], which holds all the state of the full-screen program, and its accessors.

use std::path::PathBuf;
use std::time::Duration;

use jiff::civil::DateTime;

use super::circle::{Chart, CircleTab};
use super::drawn::Drawn;
use super::job::{DayResult, Job};
use super::jungle::{JungleTab, LogbookPage};
use super::keys::{Context, Key, Tab};
use super::note::OwnFile;
use super::popups::{ActionMenu, ClassScreen, Help, Menu, Prompt};
use super::replaced::Replaced;
use super::start::FirstIsland;
use crate::progress::Progress;
use crate::random::Random;
use crate::store::{Store, Warning};
use crate::words::share::Strip;

/// The program picks seeds below this limit, so that they are short enough to share.
pub const SEEDS: u64 = 1_000_000;

/// Feedback for an input that has no other visible effect. It replaces the keys in the footer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The key did nothing.
    Key(Key),
    /// The pasted text was not the path of a file, and no text field was open.
    Paste,
    Copied,
}

/// A popup with an error or a warning.
#[derive(Debug)]
pub struct Notice {
    pub text: String,
    /// Whether to remind the user that a restart reads their file again.
    pub offers_to_read_again: bool,
}

/// A popup that is open over the tab.
#[derive(Debug)]
pub enum Overlay {
    Help(Help),
    Menu(Box<Menu>),
    Prompt(Prompt),
    Notice(Notice),
    Actions(ActionMenu),
    Islands(ActionMenu),
    Chart(Chart),
    Logbook(Box<LogbookPage>),
}

impl Overlay {
    /// The overlay's own key contexts, highest priority first.
    fn contexts(&self) -> Vec<Context> {
        match self {
            Self::Help(_) => vec![Context::Help],
            Self::Menu(_) => vec![Context::Choice, Context::Menu, Context::Typing],
            Self::Prompt(prompt) => prompt.contexts(),
            Self::Notice(_) => vec![Context::Notice],
            Self::Actions(_) => vec![Context::Choice, Context::Actions],
            Self::Islands(_) => vec![Context::Choice, Context::Islands],
            Self::Chart(_) => vec![Context::Chart],
            Self::Logbook(_) => vec![Context::Logbook, Context::Choice],
        }
    }

    /// Whether the keys of the tab below still work. Using one closes the overlay.
    pub(super) fn lets_keys_through(&self) -> bool {
        matches!(self, Self::Notice(_) | Self::Actions(_))
    }
}

/// A running background job. Neither game changes until the job succeeds.
#[derive(Debug)]
pub struct Busy {
    pub title: String,
    pub progress: Progress,
    /// Keys pressed while the job runs. They are replayed when it ends.
    pub(super) typed_ahead: Vec<Key>,
    /// Whether a frame has shown the job. An Esc pressed before then was not meant to cancel it.
    pub(super) is_seen: bool,
}

/// A request to the event loop, for work that needs the terminal or a thread.
#[derive(Debug)]
pub enum Effect {
    Quit,
    Suspend,
    Repaint,
    Copy(Strip),
    Run(Job, Progress),
}

#[derive(Debug)]
pub struct App {
    pub(super) tab: Tab,
    pub(super) jungle: JungleTab,
    pub(super) circle: CircleTab,
    /// The class screen covers the circle's tab. It stays open under popups, and while the other
    /// tab is shown.
    pub(super) class_screen: Option<ClassScreen>,
    pub(super) replaced: Option<Replaced>,
    pub(super) overlay: Option<Overlay>,
    pub(super) busy: Option<Busy>,
    pub(super) first_island: Option<FirstIsland>,
    /// The job that loads the initial circle. The circle may be huge, so the job only runs when its
    /// tab is shown.
    pub(super) first_circle: Option<Job>,
    /// The folder that the file menu opens in.
    pub(super) folder: PathBuf,
    /// The seed of the next island or circle that is dealt.
    pub(super) next_seed: u64,
    pub(super) store: Store,
    /// The error from the store's latest write, if that write failed.
    pub(super) save_error: Option<String>,
    /// Warnings from the store that have not been shown yet.
    pub(super) warnings: Vec<Warning>,
    /// The result of the daily that was last finished.
    pub(super) day_result: Option<DayResult>,
    pub(super) now: DateTime,
    pub(super) reply: Option<Reply>,
    pub(super) drawn: Drawn,
    pub(super) effects: Vec<Effect>,
}

impl App {
    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn jungle(&self) -> &JungleTab {
        &self.jungle
    }

    pub fn circle(&self) -> &CircleTab {
        &self.circle
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    /// The class screen, if it is open and the circle's tab is the current one.
    pub fn class_screen(&self) -> Option<&ClassScreen> {
        self.class_screen.as_ref().filter(|_| self.tab == Tab::Circle)
    }

    /// Whether the game in the circle's tab is about to be replaced. If so, it should not be drawn,
    /// because the user could mistake it for the new one.
    pub fn awaits_circle(&self) -> bool {
        let is_loading_first = self.first_circle.is_some() && self.busy.is_some();
        self.class_screen.is_some() || is_loading_first
    }

    pub fn busy(&self) -> Option<&Busy> {
        self.busy.as_ref()
    }

    /// The file that the current tab's game was read from.
    pub(super) fn file(&self) -> Option<&OwnFile> {
        match self.tab {
            Tab::Jungle => self.jungle.file(),
            Tab::Circle => self.circle.setup().file.as_ref(),
        }
    }

    pub fn reply(&self) -> Option<Reply> {
        self.reply
    }

    pub fn save_error(&self) -> Option<&str> {
        self.save_error.as_deref()
    }

    pub fn day_result(&self) -> Option<&DayResult> {
        self.day_result.as_ref()
    }

    /// Sets the local time. The app never reads a clock itself.
    pub fn set_time(&mut self, now: DateTime) {
        self.now = now;
        if let Some(Overlay::Logbook(page)) = &mut self.overlay {
            page.set_today(now.date());
        }
    }

    /// The active key contexts, highest priority first.
    pub fn contexts(&self) -> Vec<Context> {
        if self.busy.is_some() {
            return vec![Context::Busy];
        }
        let mut contexts = self.overlay().map(Overlay::contexts).unwrap_or_default();
        if self.overlay().is_none_or(Overlay::lets_keys_through) {
            contexts.extend(self.contexts_of_tab());
        }
        contexts.push(Context::Everywhere);
        contexts
    }

    fn contexts_of_tab(&self) -> Vec<Context> {
        if self.tab == Tab::Jungle {
            return self.jungle.contexts();
        }
        if let Some(screen) = &self.class_screen {
            return screen.contexts();
        }
        let mut contexts = self.circle.contexts();
        if self.replaced.is_some() {
            contexts.push(Context::Replaced);
        }
        contexts
    }

    /// Whether the screen changes with time. If not, the program sleeps until the next input.
    pub fn is_animating(&self) -> bool {
        let is_circle_moving = self.is_circle_on_show() && self.circle.is_animating();
        self.busy.is_some() || self.jungle.is_animating() || is_circle_moving
    }

    /// The time until midnight, if the logbook is open. The logbook labels one date "Today", so it
    /// must be redrawn when the date changes.
    pub fn time_to_midnight(&self) -> Option<Duration> {
        if !matches!(self.overlay, Some(Overlay::Logbook(_))) {
            return None;
        }
        let tomorrow = self.now.date().tomorrow().ok()?;
        Some(self.now.duration_until(tomorrow.into()).unsigned_abs())
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.jungle.advance(elapsed);
        if self.is_circle_on_show() {
            self.circle.advance(elapsed);
        }
    }

    /// Draws a frame with `draw`, and records the layout of that frame.
    pub fn show(&mut self, draw: impl FnOnce(&Self) -> Drawn) {
        if let Some(Overlay::Menu(menu)) = &mut self.overlay {
            menu.refresh_preview();
        }
        self.drawn = draw(self);
        if let Some(seats) = self.drawn.circle_seats {
            self.circle.drawn_with(seats);
        }
        self.jungle.note_page_parts(self.drawn.page_parts.unwrap_or(1));
        if let Some(busy) = &mut self.busy {
            busy.is_seen = true;
        }
        if let Some(Overlay::Help(help)) = &mut self.overlay {
            help.scroll = help.scroll.min(self.drawn.help_overflow);
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Whether the user can see the game: no job covers it, and the window has room for it.
    pub(super) fn is_in_sight(&self) -> bool {
        self.busy.is_none() && !self.drawn.is_too_small
    }

    fn is_circle_on_show(&self) -> bool {
        let is_covered = self.overlay.is_some() || self.class_screen.is_some();
        self.tab == Tab::Circle && !is_covered && self.is_in_sight()
    }

    /// Shows the store's warnings in a notice, or appends them to the open notice. They stay queued
    /// while a job runs or any other popup is open.
    pub(super) fn pass_on_warnings(&mut self) {
        if self.busy.is_some() || !matches!(self.overlay, None | Some(Overlay::Notice(_))) {
            return;
        }
        for warning in std::mem::take(&mut self.warnings) {
            if let Some(Overlay::Notice(earlier)) = &mut self.overlay {
                earlier.text += &format!(" {warning}");
            } else {
                let notice = Notice { text: warning.to_string(), offers_to_read_again: false };
                self.overlay = Some(Overlay::Notice(notice));
            }
        }
    }

    pub(super) fn take_seed(&mut self) -> u64 {
        let following = Random::new(self.next_seed).below(SEEDS);
        std::mem::replace(&mut self.next_seed, following)
    }
}
