//! How actions and finished jobs change the [`App`].

use anyhow::Result;

use super::circle::Chart;
use super::job::{Job, JobOutput};
use super::jungle::{AfterWalk, LogbookPage, Pick};
use super::keys::{Action, Ask, CircleAction, Input, JungleAction, OverlayAction, Tab};
use super::note::OwnFile;
use super::popups::{ActionMenu, Answer, Help, Menu, Prompt, PromptOption, Question, Topic};
use super::state::{App, Busy, Effect, Notice, Overlay, Reply};
use crate::files::{FileKind, Source};
use crate::jungle::{Daily, Deal, Grade, Level};
use crate::left_out::Variant;
use crate::progress::Progress;
use crate::safe_text::harmless;
use crate::store::{InUse, SaveReport};

impl App {
    /// Applies the result of the job identified by `progress`. Does nothing if that job was
    /// cancelled.
    pub fn finish(&mut self, progress: &Progress, result: Result<JobOutput>) {
        let Some(busy) = self.busy.take_if(|busy| busy.progress.is_same(progress)) else { return };
        if self.tab == Tab::Circle {
            self.first_circle = None;
        }
        match result {
            Ok(output) => self.accept(output),
            Err(error) => self.show_failure(&error),
        }
        self.pass_on_warnings();
        for key in busy.typed_ahead {
            self.handle(Input::Key(key));
        }
    }

    pub fn saved(&mut self, report: SaveReport) {
        self.save_error = report.failure.as_deref().map(harmless);
        self.warnings.extend(report.warnings);
        self.pass_on_warnings();
    }

    /// Shows `error` in a notice. If the file menu is open, shows it there instead, so that another
    /// file can be chosen.
    pub(super) fn show_failure(&mut self, error: &anyhow::Error) {
        let text = error.to_string();
        if let Some(Overlay::Menu(menu)) = &mut self.overlay {
            menu.refuse(text);
            return;
        }
        let has_file = self.file().and_then(OwnFile::path).is_some();
        let offers_to_read_again = has_file && !error.is::<InUse>();
        self.overlay = Some(Overlay::Notice(Notice { text, offers_to_read_again }));
    }

    pub(super) fn act(&mut self, action: Action) {
        let keeps_overlay = matches!(
            action,
            Action::Overlay(_) | Action::Close | Action::Repaint | Action::Suspend
        );
        if !keeps_overlay && self.overlay().is_some_and(Overlay::lets_keys_through) {
            self.overlay = None;
        }
        match action {
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Repaint => self.effects.push(Effect::Repaint),
            Action::OtherTab => self.show_tab(self.tab.other()),
            Action::Show(tab) => self.show_tab(tab),
            Action::Open => self.open_file_menu(),
            Action::Help => self.open_help(),
            Action::Menu => self.open_action_menu(),
            Action::Islands => self.overlay = Some(Overlay::Islands(ActionMenu::of_islands())),
            Action::Voyage => self.open_island(Pick::NextLeg),
            Action::Today(series) => {
                self.open_island(Pick::Daily(Daily { date: self.now.date(), series }));
            }
            Action::Logbook => self.start(Job::ReadLogbook),
            Action::CopyStrip => self.copy_strip(),
            Action::AfterWalk => self.go_on(),
            Action::Close => self.close(),
            Action::Ask(ask) => self.overlay = Some(Overlay::Prompt(self.prompt_for(ask))),
            Action::UndoWhatIfs => self.start(Job::WhatIf(self.circle.setup().without_what_ifs())),
            Action::BringBack => self.bring_back(),
            Action::ShowClass => {
                if let Some(class) = self.circle.setup().class_as_played() {
                    self.show_class(class);
                }
            }
            Action::DealAgain => self.deal_again(),
            Action::SaveCircle => {
                let game = self.circle.game().clone();
                self.start(Job::SaveCircle { game, folder: self.folder.clone() });
            }
            Action::Chart => self.overlay = Some(Overlay::Chart(Chart::near(self.circle.game()))),
            Action::Jungle(JungleAction::Restart) | Action::Circle(CircleAction::Restart) => {
                self.read_again();
            }
            Action::Jungle(action) => self.act_in_jungle(action),
            Action::Circle(action) => self.circle.act(action),
            Action::Overlay(action) => self.act_in_overlay(action),
            Action::Class(action) => {
                if let Some(screen) = &mut self.class_screen {
                    screen.act(action);
                }
            }
        }
    }

    fn open_file_menu(&mut self) {
        let current = self.file().and_then(OwnFile::path);
        let playing = match self.tab {
            Tab::Jungle => self.jungle.origin().to_string(),
            Tab::Circle => self.circle.setup().name.to_string(),
        };
        let menu = Menu::open(self.kind_in_view(), current.as_deref(), &self.folder, &playing);
        self.overlay = Some(Overlay::Menu(Box::new(menu)));
    }

    fn kind_in_view(&self) -> FileKind {
        match self.tab {
            Tab::Jungle => FileKind::Island,
            Tab::Circle => FileKind::Players,
        }
    }

    fn open_help(&mut self) {
        let topic = match self.tab {
            Tab::Jungle => Topic::about(self.jungle.view().kind()),
            Tab::Circle if self.class_screen.is_some() => Topic::Class,
            Tab::Circle => Topic::Circle,
        };
        self.overlay = Some(Overlay::Help(Help::at(topic)));
    }

    fn open_action_menu(&mut self) {
        let menu = ActionMenu::of_keys(&self.contexts());
        self.overlay = Some(Overlay::Actions(menu));
    }

    fn copy_strip(&mut self) {
        if let Some(result) = &self.day_result {
            self.effects.push(Effect::Copy(result.strip.clone()));
        }
        self.reply = Some(Reply::Copied);
    }

    /// Restarts the game. The user's file, if any, is read again first to pick up any edits.
    fn read_again(&mut self) {
        let Some(file) = self.file().and_then(OwnFile::path) else {
            self.restart();
            return;
        };
        let job = match self.tab {
            Tab::Jungle => Job::ReadIslandAgain {
                file,
                before: self.jungle.island_from_file().cloned(),
                today: self.now.date(),
            },
            Tab::Circle => Job::ReadCircleAgain {
                file,
                before: self.circle.setup().clone(),
                seed: self.next_seed,
            },
        };
        self.start(job);
    }

    fn restart(&mut self) {
        match self.tab {
            Tab::Jungle => self.act_in_jungle(JungleAction::Restart),
            Tab::Circle => self.circle.act(CircleAction::Restart),
        }
    }

    fn act_in_jungle(&mut self, action: JungleAction) {
        self.jungle.act(action, self.now.date());
        if self.save_walk() {
            self.read_day_result();
        }
    }

    /// Sends the walk's unsaved changes to the store. Returns whether there were any.
    fn save_walk(&mut self) -> bool {
        self.jungle.keep_in(&self.store, self.now)
    }

    fn read_day_result(&mut self) {
        if let Some(day) = self.jungle.finished_day() {
            self.start(Job::ReadResult { day, today: self.now.date() });
        }
    }

    pub(super) fn island_opened(&mut self) {
        self.save_walk();
        self.read_day_result();
    }

    fn go_on(&mut self) {
        match self.jungle.after_walk() {
            AfterWalk::Retry => self.read_again(),
            AfterWalk::Leg(leg) => self.open_island(Pick::Leg(leg)),
            AfterWalk::DailyIsland(date) => self.open_island(Pick::Daily(Daily::island(date))),
            AfterWalk::Logbook => self.act(Action::Logbook),
            AfterWalk::Another(level) => self.deal_island(level, None),
        }
    }

    pub(super) fn open_island(&mut self, pick: Pick) {
        self.start(Job::OpenIsland { pick, today: self.now.date() });
    }

    fn deal_island(&mut self, level: Level, seed: Option<u64>) {
        let seed = seed.unwrap_or_else(|| self.take_seed());
        self.open_island(Pick::Deal(Deal { level, seed }));
    }

    pub(super) fn open_file(&mut self, source: Source) {
        let seed = self.take_seed();
        let today = self.now.date();
        self.start(Job::OpenFile { source, in_view: self.kind_in_view(), seed, today });
    }

    pub(super) fn open_circle(&mut self, source: Source) {
        let seed = self.take_seed();
        self.start(Job::OpenCircle { source, seed });
    }

    pub(super) fn show_tab(&mut self, tab: Tab) {
        self.tab = tab;
        self.overlay = None;
        self.jungle.cancel();
        if tab == Tab::Jungle {
            self.open_first_island();
        }
        // `first_circle` is only cleared when the job ends. So if the job is cancelled, it starts
        // again the next time that this tab is shown.
        if tab == Tab::Circle
            && let Some(job) = self.first_circle.clone()
        {
            self.start(job);
        }
    }

    /// Switches to the circle's tab for a newly opened circle or class. The initial circle will not
    /// be loaded after this.
    pub(super) fn show_circle_tab(&mut self) {
        self.first_circle = None;
        self.class_screen = None;
        self.show_tab(Tab::Circle);
    }

    /// Closes whatever is on top.
    fn close(&mut self) {
        if let Some(busy) = self.busy.take() {
            busy.progress.cancel();
        } else if self.overlay.is_some() {
            self.overlay = None;
        } else if self.class_screen().is_some() {
            self.close_class_screen();
        } else {
            match self.tab {
                Tab::Jungle => self.jungle.cancel(),
                Tab::Circle => self.circle.cancel(),
            }
        }
    }

    fn prompt_for(&self, ask: Ask) -> Prompt {
        let game = self.circle.game();
        match ask {
            Ask::NewIsland => {
                let easiest = Level::new(self.jungle.view().kind(), Grade::Easy);
                Prompt::for_island(self.jungle.origin().level().unwrap_or(easiest))
            }
            Ask::NewCircle => Prompt::new(Question::CircleSize),
            Ask::Player => Prompt::new(Question::Player),
            Ask::First => Prompt::new(Question::First),
            Ask::Number if game.rule().uses_numbers() => {
                let player = self.circle.selected().unwrap_or(self.circle.replay().actor());
                Prompt::new(Question::Number { player, now: game.number(player) })
            }
            // The "every k-th" rule ignores the players' Ns, so the only number to change is its k.
            Ask::Number | Ask::Rule => {
                Prompt::new(Question::Rule).offering(PromptOption::of_rule(game.rule()))
            }
        }
    }

    fn act_in_overlay(&mut self, action: OverlayAction) {
        let Some(overlay) = &mut self.overlay else {
            self.navigate_class(action);
            return;
        };
        match overlay {
            Overlay::Help(help) => help.act(action),
            Overlay::Menu(menu) => {
                if let Some(source) = menu.act(action) {
                    self.open_file(source);
                }
            }
            Overlay::Prompt(prompt) => {
                if let Some(answer) = prompt.act(action, self.circle.game()) {
                    self.overlay = None;
                    self.take_answer(answer);
                }
            }
            Overlay::Actions(menu) | Overlay::Islands(menu) => {
                if let Some(chosen) = menu.act(action) {
                    self.overlay = None;
                    self.act(chosen);
                }
            }
            Overlay::Logbook(page) => {
                if let Some(pick) = page.act(action) {
                    self.open_island(pick);
                }
            }
            Overlay::Chart(chart) => {
                if chart.act(action) {
                    let job = Job::JosephusCircle { size: chart.size(), k: chart.k() };
                    self.start(job);
                }
            }
            Overlay::Notice(_) => {}
        }
    }

    fn take_answer(&mut self, answer: Answer) {
        let variant = self.circle.game().variant();
        match answer {
            Answer::Island { level, seed } => self.deal_island(level, seed),
            Answer::CircleSize(size) => self.ask(Question::CircleNumbers { size }),
            Answer::RandomCircle { size } => {
                let seed = self.take_seed();
                self.start(Job::RandomCircle { size, seed });
            }
            Answer::JosephusCircle { size, k } => self.start(Job::JosephusCircle { size, k }),
            Answer::Player(player) => self.circle.act(CircleAction::Find(player)),
            Answer::Subject(player) => {
                self.ask(Question::Number { player, now: self.circle.game().number(player) });
            }
            Answer::Rule(rule) => self.vary_circle(Variant { rule, ..variant }),
            Answer::First(first) => self.vary_circle(Variant { first, ..variant }),
            Answer::Number { player, number } => {
                self.start(Job::WhatIf(self.circle.setup().what_if(player, number)));
            }
        }
    }

    fn ask(&mut self, question: Question) {
        self.overlay = Some(Overlay::Prompt(Prompt::new(question)));
    }

    fn vary_circle(&mut self, variant: Variant) {
        self.start(Job::Vary(self.circle.setup().clone(), variant));
    }

    pub(super) fn start(&mut self, job: Job) {
        let progress = Progress::default();
        self.busy = Some(Busy {
            title: job.title(),
            progress: progress.clone(),
            typed_ahead: Vec::new(),
            is_seen: false,
        });
        self.effects.push(Effect::Run(job, progress));
    }

    fn accept(&mut self, output: JobOutput) {
        let overlay = self.overlay.take();
        if let Some(Overlay::Menu(menu)) = &overlay {
            self.folder = menu.folder().into();
        }
        match output {
            JobOutput::Island(tab) => {
                self.tab = Tab::Jungle;
                self.first_island = None;
                self.jungle = *tab;
                self.island_opened();
            }
            JobOutput::Unchanged => self.restart(),
            JobOutput::Logbook(book) => {
                let page = LogbookPage::new(book, self.now.date());
                self.overlay = Some(Overlay::Logbook(Box::new(page)));
            }
            JobOutput::DayResult(result) => {
                self.day_result = Some(result);
                // The user did not start this job, so any open popup stays open.
                self.overlay = overlay;
            }
            JobOutput::Circle(recording, note) => {
                self.replaced = None;
                if recording.setup.class.is_none() {
                    self.close_class_screen();
                }
                self.show_circle_tab();
                self.circle.open(*recording, note);
                self.say_what_is_kept();
            }
            JobOutput::Class(class) => self.show_class(*class),
            JobOutput::Replacement(recording) => {
                self.class_screen = None;
                self.replace_circle(*recording);
            }
            JobOutput::Varied(recording) => {
                self.circle.open(*recording, None);
            }
            JobOutput::SavedCircle(note) => self.circle.set_note(Some(note)),
            JobOutput::WhatIf(recording) => self.circle.replayed(*recording),
        }
    }
}
