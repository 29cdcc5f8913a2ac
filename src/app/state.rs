//! All that the full-screen program holds, and what may be read of it.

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

/// Seeds that the program picks are below this, so that they are easy to pass on.
pub const SEEDS: u64 = 1_000_000;

/// The answer to an input that changes nothing on screen. It takes the place of the footer's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The key did nothing.
    Key(Key),
    /// What was pasted is no file's path, and there was no field to take it.
    Paste,
    Copied,
}

/// Says that something did not work, and why.
#[derive(Debug)]
pub struct Notice {
    pub text: String,
    /// Whether to remind the user that a restart reads their file again.
    pub offers_to_read_again: bool,
}

/// What is open over the tab.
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
    /// Its own contexts, the strongest first.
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

/// A job under way. The games stay as they are until it succeeds.
#[derive(Debug)]
pub struct Busy {
    pub title: String,
    pub progress: Progress,
    /// Keys pressed meanwhile, which are meant for what the job brings.
    pub(super) typed_ahead: Vec<Key>,
    /// The job has been on screen. An Esc that was pressed before then was not meant to cancel it.
    pub(super) is_seen: bool,
}

/// What the app wants done, and cannot do without a terminal or a thread.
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
    /// It covers the circle's tab, and outlasts any popup and any visit to the other tab.
    pub(super) class_screen: Option<ClassScreen>,
    pub(super) replaced: Option<Replaced>,
    pub(super) overlay: Option<Overlay>,
    pub(super) busy: Option<Busy>,
    pub(super) first_island: Option<FirstIsland>,
    /// The start's circle, which may be huge, and so loads when its tab is shown.
    pub(super) first_circle: Option<Job>,
    /// Where the menu opens.
    pub(super) folder: PathBuf,
    /// The seed of the next island or circle that is dealt.
    pub(super) next_seed: u64,
    pub(super) store: Store,
    /// Why the store could not write, the last time that it tried.
    pub(super) save_error: Option<String>,
    /// The store's warnings, until there is room to show them.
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

    /// The class that is being chosen, if that is on show.
    pub fn class_screen(&self) -> Option<&ClassScreen> {
        self.class_screen.as_ref().filter(|_| self.tab == Tab::Circle)
    }

    /// Whether the circle's tab is about to get a game. The one that it has would only confuse.
    pub fn awaits_circle(&self) -> bool {
        let is_loading_first = self.first_circle.is_some() && self.busy.is_some();
        self.class_screen.is_some() || is_loading_first
    }

    pub fn busy(&self) -> Option<&Busy> {
        self.busy.as_ref()
    }

    /// The file that the tab on show was read from.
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

    /// The app has no clock, and is told the local time.
    pub fn set_time(&mut self, now: DateTime) {
        self.now = now;
        if let Some(Overlay::Logbook(page)) = &mut self.overlay {
            page.set_today(now.date());
        }
    }

    /// The contexts whose keys apply now, the strongest first.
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

    /// How long until midnight, while the logbook is open and its "Today" would go out of date.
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

    /// Shows the state through `draw`, and remembers what that showed.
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
        self.busy.is_none() && !self.drawn.cramped
    }

    fn is_circle_on_show(&self) -> bool {
        let is_covered = self.overlay.is_some() || self.class_screen.is_some();
        self.tab == Tab::Circle && !is_covered && self.is_in_sight()
    }

    /// Shows the store's warnings, after any notice that is already up. They wait for a job or any
    /// other popup.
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
