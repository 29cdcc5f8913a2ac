//! Presses keys and reads the screen, with a clock and a worker that the test controls.

mod circle;
mod class;
mod controls;
mod everywhere;
mod jungle;
mod keys;
mod lesson;
mod logbook;
mod menu;
mod numbers;
mod record;
mod secrecy;
mod snapshots;

use std::path::Path;
use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::style::{PANEL, POPUP};
use super::text::width;
use super::{Colours, Reordering, Theme};
use crate::app::{
    App, Binding, Effect, Input, Job, Key, Opened, Picked, Setup, Start, all_bindings,
};
use crate::jungle::Direction;
use crate::left_out::{Circle, Game};
use crate::progress::Progress;
use crate::safe_text::SafeText;
use crate::store::{Origin, Store};
use crate::testing::{island, route, start};
use crate::words::share::Charset;

const COLOUR: Theme = Theme {
    colours: Colours::Palette,
    charset: Charset::Unicode,
    reordering: Reordering::ByProgram,
};
const PLAIN: Theme = Theme { colours: Colours::None, charset: Charset::Ascii, ..COLOUR };

const ISLANDS: [&str; 5] = ["[voyage]", "[expedition]", "[daily]", "[new]", "[logbook]"];

fn picked(text: &str) -> Picked {
    Picked { island: island(text), origin: Origin::File(SafeText::name("isle")), file: None }
}

struct User {
    app: App,
    store: Store,
    size: (u16, u16),
    theme: Theme,
    has_quit: bool,
}

impl User {
    fn starting(change: impl FnOnce(&mut Start)) -> Self {
        let mut start = start();
        change(&mut start);
        let store = start.store.clone();
        let mut app = App::new(start);
        app.saved(store.flush());
        Self { store, app, size: (80, 24), theme: COLOUR, has_quit: false }
    }

    fn new() -> Self {
        Self::starting(|_| {})
    }

    fn in_folder(folder: &Path) -> Self {
        Self::starting(|start| start.folder = folder.into())
    }

    fn on_island(text: &str) -> Self {
        Self::starting(|start| start.island = Some(picked(text)))
    }

    /// The same person, starting the program again.
    fn returning(&self, change: impl FnOnce(&mut Start)) -> Self {
        Self::starting(|start| {
            start.store = self.store.clone();
            change(start);
        })
    }

    /// Follows hints to the end of the walk.
    fn win(&mut self) -> &mut Self {
        while self.app.jungle().view().is_walking() {
            self.press("t t Space");
        }
        self.sees("You escaped").wait(1.0)
    }

    fn with_circle(game: impl Into<Game>) -> Self {
        let mut user = Self::starting(|start| {
            start.circle = Some(Opened::Circle(Setup::new(game.into(), "ring")))
        });
        user.press("2");
        user
    }

    /// Handles an input. If that starts a job, returns the job without running it.
    fn begin(&mut self, input: Input) -> Option<(Job, Progress)> {
        self.app.handle(input);
        self.next_job()
    }

    fn next_job(&mut self) -> Option<(Job, Progress)> {
        self.app.saved(self.store.flush());
        let mut job = None;
        for effect in self.app.take_effects() {
            match effect {
                Effect::Run(started, progress) => job = Some((started, progress)),
                Effect::Quit => self.has_quit = true,
                Effect::Copy(_) | Effect::Suspend | Effect::Repaint => {}
            }
        }
        job
    }

    fn finish(&mut self, (job, progress): (Job, Progress)) {
        self.app.finish(&progress, job.run(&self.store, &progress));
    }

    fn input(&mut self, input: Input) -> &mut Self {
        let mut job = self.begin(input);
        while let Some(started) = job {
            self.finish(started);
            job = self.next_job();
        }
        self
    }

    /// Presses each space-separated word of `keys`. A word can be a key's name as the help gives
    /// it, or a name from `ISLANDS`, which chooses that row of the islands menu. Any other word is
    /// typed letter by letter.
    fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            if let Some(row) = ISLANDS.iter().position(|&name| name == word) {
                self.press(&format!("i {} Enter", "↓ ".repeat(row)));
                continue;
            }
            let mut known = all_bindings().flat_map(Binding::keys).map(|(key, _)| key);
            match known.find(|key| key.to_string() == word) {
                Some(key) => _ = self.input(Input::Key(key)),
                None => word.chars().for_each(|c| _ = self.input(Input::Key(Key::Char(c)))),
            }
        }
        self
    }

    fn walk(&mut self, initials: &str) -> &mut Self {
        route(initials).fold(self, |user, way| user.step(way))
    }

    /// Takes one step: presses the arrow, and then Enter if the arrow only moved the cursor.
    fn step(&mut self, way: Direction) -> &mut Self {
        let is_pointing = self
            .press(["↑", "↓", "→", "←"][way as usize])
            .app
            .jungle()
            .controls()
            .cursor()
            .is_some();
        self.press(if is_pointing { "Enter" } else { "" })
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        self.app.advance(Duration::from_secs_f64(seconds));
        self
    }

    /// Draws a frame, which may set the players gliding to new seats, and waits for them to arrive.
    fn settle(&mut self) -> &mut Self {
        self.frame();
        self.wait(1.0)
    }

    /// Draws a frame, and gives all its cells and the place of the cursor.
    fn draw(&mut self) -> (Buffer, Position) {
        let Ok(mut terminal) = Terminal::new(TestBackend::new(self.size.0, self.size.1));
        let Ok(frame) =
            terminal.draw(|frame| self.app.show(|app| super::draw(frame, app, self.theme)));
        let buffer = frame.buffer.clone();
        let Ok(cursor) = terminal.get_cursor_position();
        (buffer, cursor)
    }

    fn frame(&mut self) -> Buffer {
        let (buffer, _) = self.draw();
        buffer
    }

    fn cursor(&mut self) -> Position {
        let (_, cursor) = self.draw();
        cursor
    }

    fn rows(&mut self) -> Vec<String> {
        let frame = self.frame();
        let read = |row: Rect| {
            let is_shown = |at: &Position| at.x == 0 || width(frame[(at.x - 1, at.y)].symbol()) < 2;
            row.positions().filter(is_shown).map(|at| frame[at].symbol()).collect()
        };
        frame.area.rows().map(read).collect()
    }

    fn find(&mut self, text: &str) -> Option<Position> {
        let place =
            |(y, row): (u16, String)| Some(Position::new(width(&row[..row.find(text)?]), y));
        (0..).zip(self.rows()).find_map(place)
    }

    /// Whether `text` stands on one row, or runs on over several rows of the side panel or a popup.
    fn can_see(&mut self, text: &str) -> bool {
        let frame = self.frame();
        let is_popup = self.app.overlay().is_some() || self.app.class_screen().is_some();
        let ground = if is_popup { POPUP.bg } else { PANEL.bg };
        let is_panel = |at: &Position| Some(frame[*at].bg) == ground;
        let flowed: String =
            frame.area.positions().filter(is_panel).map(|at| frame[at].symbol()).collect();
        let flowed = flowed.replace('│', " ");
        self.find(text).is_some()
            || flowed.split_whitespace().collect::<Vec<_>>().join(" ").contains(text)
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.can_see(text), "no {text:?} on:\n{}", self.rows().join("\n"));
        self
    }

    #[track_caller]
    fn sees_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.can_see(text), "{text:?} on:\n{}", self.rows().join("\n"));
        self
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let cell = self.sees(text).find(text).unwrap();
        self.input(Input::Click(cell))
    }
}
