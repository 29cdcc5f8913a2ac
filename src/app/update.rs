//! How actions and finished jobs change the [`App`].

use anyhow::Result;

use super::circle::{Chart, Setup};
use super::job::{Job, JobOutput};
use super::jungle::{AfterWalk, LogbookPage, Pick};
use super::keys::{Action, Ask, CircleAction, Input, JungleAction, OverlayAction, Tab};
use super::note::OwnFile;
use super::popups::{ActionMenu, Answer, Choice, Help, Menu, Prompt, Question, Topic};
use super::state::{App, Busy, Effect, Overlay, Reply};
use crate::files::FileKind;
use crate::jungle::{Daily, Deal, Grade, Level};
use crate::left_out::{Rule, Variant};
use crate::progress::Progress;
use crate::store::Origin;

impl App {
    /// Takes the result of the job that reported to `progress`, unless that was cancelled.
    pub fn finish(&mut self, progress: &Progress, result: Result<JobOutput>) {
        let Some(busy) = self.busy.take_if(|busy| busy.progress.is_same(progress)) else { return };
        self.first_circle.take_if(|_| self.tab == Tab::Circle);
        match (result, &mut self.overlay) {
            (Ok(output), _) => self.accept(output),
            (Err(error), Some(Overlay::Menu(menu))) => menu.refuse(error.to_string()),
            (Err(error), overlay) => *overlay = Some(Overlay::Notice(error.to_string())),
        }
        self.pass_on_warnings();
        busy.typed_ahead.into_iter().for_each(|key| self.handle(Input::Key(key)));
    }

    pub(super) fn act(&mut self, action: Action) {
        // A notice and the menu of actions let the games' keys through, and go when one is used.
        if !matches!(action, Action::Overlay(_) | Action::Close | Action::Repaint | Action::Suspend)
        {
            self.overlay
                .take_if(|overlay| matches!(overlay, Overlay::Notice(_) | Overlay::Actions(_)));
        }
        match action {
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Repaint => self.effects.push(Effect::Repaint),
            Action::OtherTab => {
                self.show_tab(if self.tab == Tab::Jungle { Tab::Circle } else { Tab::Jungle })
            }
            Action::Show(tab) => self.show_tab(tab),
            Action::Open => {
                let kind =
                    if self.tab == Tab::Jungle { FileKind::Island } else { FileKind::Players };
                self.overlay = Some(Overlay::Menu(Box::new(Menu::open(
                    kind,
                    self.file().and_then(OwnFile::path).as_deref(),
                    &self.folder,
                ))));
            }
            Action::Help => {
                let topic = if self.tab == Tab::Circle {
                    Topic::Circle
                } else {
                    Topic::about(self.jungle.view().kind())
                };
                self.overlay = Some(Overlay::Help(Help::at(topic)));
            }
            Action::Menu => {
                self.overlay = Some(Overlay::Actions(ActionMenu::new(&self.contexts())))
            }
            Action::Voyage => self.open(Pick::NextLeg),
            // Whoever is stuck on today's island can still get to the expedition.
            Action::Today
                if self.jungle.origin() == &Origin::Daily(Daily::island(self.now.date())) =>
            {
                self.open(Pick::Daily(Daily::expedition(self.now.date())))
            }
            Action::Today => self.open(Pick::Today(self.now.date())),
            Action::Logbook => self.start(Job::ReadLogbook),
            Action::CopyStrip => {
                self.effects.extend(
                    self.day_result.as_ref().map(|result| Effect::Copy(result.strip.clone())),
                );
                self.reply = Some(Reply::Copied);
            }
            Action::AfterWalk => self.go_on(),
            Action::Close => self.close(),
            Action::Ask(ask) => self.ask(ask),
            Action::UndoWhatIfs => self.start(Job::WhatIf(Setup {
                what_ifs: Default::default(),
                ..self.circle.setup().clone()
            })),
            Action::Chart => self.overlay = Some(Overlay::Chart(Chart::near(self.circle.game()))),
            Action::Jungle(JungleAction::Restart) | Action::Circle(CircleAction::Restart) => {
                self.read_again()
            }
            Action::Jungle(action) => self.act_in_jungle(action),
            Action::Circle(action) => self.circle.act(action),
            Action::Overlay(action) => self.act_in_overlay(action),
        }
    }

    /// What the user edits is what they play, so a restart looks at the file first.
    fn read_again(&mut self) {
        let Some(file) = self.file().and_then(OwnFile::path) else { return self.restart() };
        self.start(match self.tab {
            Tab::Jungle => Job::ReadIslandAgain {
                file,
                before: self.jungle.island_from_file().cloned(),
                today: self.now.date(),
            },
            Tab::Circle => Job::ReadCircleAgain(file, self.circle.setup().clone()),
        });
    }

    fn restart(&mut self) {
        match self.tab {
            Tab::Jungle => self.act_in_jungle(JungleAction::Restart),
            Tab::Circle => self.circle.act(CircleAction::Restart),
        }
    }

    fn act_in_jungle(&mut self, action: JungleAction) {
        self.jungle.act(action, self.now.date());
        if self.keep_walk() {
            self.read_day_result();
        }
    }

    /// Says whether there was anything new to keep.
    fn keep_walk(&mut self) -> bool {
        let has_news = self.jungle.keep_in(&self.store, self.now);
        self.effects.extend(has_news.then_some(Effect::Save));
        self.pass_on_warnings();
        has_news
    }

    fn read_day_result(&mut self) {
        if let Some(day) = self.jungle.finished_day() {
            self.start(Job::ReadResult { day, today: self.now.date() });
        }
    }

    pub(super) fn island_opened(&mut self) {
        self.keep_walk();
        self.read_day_result();
    }

    fn go_on(&mut self) {
        match self.jungle.after_walk() {
            AfterWalk::Retry => self.read_again(),
            AfterWalk::Leg(leg) => self.open(Pick::Leg(leg)),
            AfterWalk::Expedition(date) => self.open(Pick::Daily(Daily::expedition(date))),
            AfterWalk::Logbook => self.act(Action::Logbook),
            AfterWalk::Another(level) => self.take_answer(Answer::Island { level, seed: None }),
        }
    }

    fn open(&mut self, pick: Pick) {
        self.start(Job::OpenIsland(pick, self.now.date()));
    }

    pub(super) fn show_tab(&mut self, tab: Tab) {
        (self.tab, self.overlay) = (tab, None);
        self.jungle.cancel();
        if let Some(job) = self.first_circle.clone().filter(|_| tab == Tab::Circle) {
            self.start(job);
        }
    }

    /// Closes whatever is on top.
    fn close(&mut self) {
        if let Some(busy) = self.busy.take() {
            return busy.progress.cancel();
        }
        match (self.overlay.take(), self.tab) {
            (Some(_), _) => {}
            (None, Tab::Jungle) => self.jungle.cancel(),
            (None, Tab::Circle) => self.circle.cancel(),
        }
    }

    fn ask(&mut self, ask: Ask) {
        let replay = self.circle.replay();
        let prompt = match ask {
            Ask::NewIsland => Prompt::for_island(
                self.jungle
                    .origin()
                    .level()
                    .unwrap_or(Level::new(self.jungle.view().kind(), Grade::Easy)),
            ),
            Ask::NewCircle => Prompt::new(Question::CircleSize),
            Ask::Player => Prompt::new(Question::Player),
            Ask::First => Prompt::new(Question::First),
            Ask::Number if replay.game().rule().uses_numbers() => {
                let player = self.circle.selected().unwrap_or(replay.actor());
                Prompt::new(Question::Number { player, now: replay.game().number(player) })
            }
            // Where every k-th goes, k is the only number to change.
            Ask::Number | Ask::Rule => {
                Prompt::new(Question::Rule).offering(Choice::of_rule(replay.game().rule()))
            }
        };
        self.overlay = Some(Overlay::Prompt(prompt));
    }

    fn act_in_overlay(&mut self, action: OverlayAction) {
        match &mut self.overlay {
            Some(Overlay::Help(help)) => help.act(action),
            Some(Overlay::Menu(menu)) => {
                let Some(source) = menu.act(action) else { return };
                match menu.kind() {
                    FileKind::Island => self.open(Pick::File(source)),
                    FileKind::Players => {
                        let seed = self.take_seed();
                        self.start(Job::OpenCircle(source, seed));
                    }
                }
            }
            Some(Overlay::Prompt(prompt)) => {
                let Some(answer) = prompt.act(action, self.circle.game()) else { return };
                self.overlay = None;
                self.take_answer(answer);
            }
            Some(Overlay::Actions(menu)) => {
                menu.act(action).into_iter().for_each(|chosen| self.act(chosen))
            }
            Some(Overlay::Logbook(page)) => {
                page.act(action).into_iter().for_each(|pick| self.open(pick))
            }
            Some(Overlay::Chart(chart)) => {
                if chart.act(action) {
                    let (size, k) = (chart.size(), chart.k());
                    self.start(Job::JosephusCircle { size, k });
                }
            }
            Some(Overlay::Notice(_)) | None => {}
        }
    }

    fn take_answer(&mut self, answer: Answer) {
        let variant = self.circle.game().variant();
        let job = match answer {
            Answer::CircleSize(size) => {
                return self.overlay =
                    Some(Overlay::Prompt(Prompt::new(Question::CircleNumbers { size })));
            }
            Answer::Player(player) => return self.circle.act(CircleAction::Select(player)),
            Answer::Island { level, seed } => {
                let seed = seed.unwrap_or_else(|| self.take_seed());
                return self.open(Pick::Deal(Deal { level, seed }));
            }
            Answer::RandomCircle { size } => Job::RandomCircle { size, seed: self.take_seed() },
            Answer::JosephusCircle { size, k } => Job::JosephusCircle { size, k },
            Answer::Rule(rule) => {
                Job::Vary(self.circle.setup().clone(), Variant { rule, ..variant })
            }
            Answer::First(first) => {
                Job::Vary(self.circle.setup().clone(), Variant { first, ..variant })
            }
            Answer::Number { player, number } => {
                Job::WhatIf(self.circle.setup().what_if(player, number))
            }
        };
        self.start(job);
    }

    fn start(&mut self, job: Job) {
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
                self.jungle = *tab;
                self.island_opened();
            }
            JobOutput::Unchanged => self.restart(),
            JobOutput::Logbook(book) => {
                self.overlay =
                    Some(Overlay::Logbook(LogbookPage::new(book, self.now.date()).into()))
            }
            JobOutput::DayResult(result) => {
                (self.day_result, self.overlay) = (Some(result), overlay)
            }
            JobOutput::Circle(recording, note) => {
                let is_undecided = recording.setup.dealt_from.is_some()
                    && recording.setup.game.rule() == Rule::Ahead;
                self.overlay = (is_undecided && note.is_none())
                    .then(|| Overlay::Prompt(Prompt::new(Question::Counting)));
                self.circle.open(*recording, note);
            }
            JobOutput::Varied(recording) => self.circle.open(*recording, None),
            JobOutput::WhatIf(recording) => self.circle.replayed(*recording),
        }
    }
}
