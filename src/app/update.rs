//! How input and finished jobs change the [`App`].

use std::time::Duration;

use anyhow::Result;

use super::action::{Action, Ask, CircleAction, Input, JungleAction, OverlayAction};
use super::keys::{self, Context};
use super::prompt::{Answer, Choice};
use super::{
    App, Busy, CircleTab, Deal, Effect, Help, Job, JobOutput, JungleTab, Key, Menu, Origin, Overlay, Page, Prompt,
    Question, Tab,
};
use crate::files::{Kind, Progress};
use crate::jungle::{Game, Rules};

impl App {
    pub fn handle(&mut self, input: Input) {
        // Any input skips an ending, and then does its own job.
        self.jungle.advance(Duration::MAX);
        let action = match input {
            Input::Key(key) => self.key_action(key),
            Input::Click(cell) => self.drawn.action_at(cell),
            Input::RightClick(cell) => match self.drawn.action_at(cell) {
                Some(Action::Jungle(JungleAction::Travel(at))) => Some(Action::Jungle(JungleAction::Flag(at))),
                _ => None,
            },
            Input::WheelUp => self.wheel_action(-1, CircleAction::Back),
            Input::WheelDown => self.wheel_action(1, CircleAction::Forward),
        };
        // A game that cannot be seen is not played.
        let hidden = self.drawn.cramped || self.busy.is_some();
        let always = |action| matches!(action, Action::Quit | Action::Suspend | Action::Repaint | Action::Close);
        if let Some(action) = action.filter(|&action| !hidden || always(action)) {
            self.act(action);
        }
    }

    /// Takes the result of the job that reported to `progress`, unless that was cancelled.
    pub fn finish(&mut self, progress: &Progress, result: Result<JobOutput>) {
        let Some(busy) = self.busy.take_if(|busy| busy.progress.is_same(progress)) else { return };
        self.first_circle.take_if(|_| self.tab == Tab::Circle);
        match (result, &mut self.overlay) {
            (Ok(output), _) => self.accept(output),
            (Err(error), Some(Overlay::Menu(menu))) => menu.refuse(error.to_string()),
            (Err(error), overlay) => *overlay = Some(Overlay::Notice(error.to_string())),
        }
        busy.typed_ahead.into_iter().for_each(|key| self.handle(Input::Key(key)));
    }

    fn key_action(&mut self, key: Key) -> Option<Action> {
        let Some(busy) = &mut self.busy else {
            // A text field that cannot be seen must not swallow `q`.
            let contexts = if self.drawn.cramped { vec![Context::Everywhere] } else { self.contexts() };
            return keys::action(key, &contexts);
        };
        let action = keys::action(key, &[Context::Busy, Context::Everywhere]);
        let urgent =
            matches!(key, Key::Ctrl('c' | 'z')) || busy.is_seen && matches!(action, Some(Action::Close | Action::Quit));
        if !urgent {
            busy.typed_ahead.push(key);
        }
        action.filter(|_| urgent)
    }

    fn wheel_action(&self, rows: isize, in_circle: CircleAction) -> Option<Action> {
        match self.overlay {
            Some(_) => Some(Action::Overlay(OverlayAction::Move(rows))),
            None => (self.tab == Tab::Circle).then_some(Action::Circle(in_circle)),
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Repaint => self.effects.push(Effect::Repaint),
            Action::OtherTab => self.show_tab(if self.tab == Tab::Jungle { Tab::Circle } else { Tab::Jungle }),
            Action::Show(tab) => self.show_tab(tab),
            Action::Open => {
                let kind = if self.tab == Tab::Jungle { Kind::Island } else { Kind::Players };
                self.overlay = Some(Overlay::Menu(Box::new(Menu::new(kind, self.folder.clone()))));
            }
            Action::Help => self.act(Action::HelpPage(match (self.tab, self.jungle.view().rules()) {
                (Tab::Jungle, Rules::Classic) => Page::Jungle,
                (Tab::Jungle, Rules::Tracker) => Page::Tracker,
                (Tab::Circle, _) => Page::Circle,
            })),
            Action::HelpPage(page) => self.overlay = Some(Overlay::Help(Help::at(page))),
            Action::Close => self.close(),
            Action::Ask(ask) => self.ask(ask),
            Action::UndoWhatIfs => self.start(self.circle.undo_what_ifs()),
            // The only overlay that lets a game's keys through is a notice, which they dismiss.
            Action::Jungle(action) => {
                self.overlay = None;
                self.jungle.act(action);
            }
            Action::Circle(action) => {
                self.overlay = None;
                self.circle.act(action);
            }
            Action::Overlay(action) => self.act_in_overlay(action),
        }
    }

    fn show_tab(&mut self, tab: Tab) {
        (self.tab, self.overlay) = (tab, None);
        if let Some(job) = self.first_circle.clone().filter(|_| tab == Tab::Circle) {
            self.start(job);
        }
    }

    /// Closes whatever is on top.
    fn close(&mut self) {
        if let Some(busy) = self.busy.take() {
            busy.progress.cancel();
        } else if self.overlay.take().is_none() {
            match self.tab {
                Tab::Jungle => self.jungle.cancel(),
                Tab::Circle => self.circle.deselect(),
            }
        }
    }

    fn ask(&mut self, ask: Ask) {
        let replay = self.circle.replay();
        let prompt = match ask {
            Ask::NewIsland => {
                let mut prompt = Prompt::new(Question::Island { steps_at_stake: self.jungle.steps_at_stake() });
                if let Origin::Dealt(deal) = self.jungle.origin() {
                    prompt.offer(Choice::Island(deal.grade));
                }
                prompt
            }
            Ask::NewCircle => Prompt::new(Question::CircleSize),
            Ask::Turn => Prompt::new(Question::Turn { last: replay.length() }),
            Ask::Player => Prompt::new(Question::Player { last: replay.size() }),
            Ask::Number => {
                let player = self.circle.selected().unwrap_or(replay.actor());
                Prompt::new(Question::Number { player, now: replay.circle().number(player).unwrap_or_default() })
            }
        };
        self.overlay = Some(Overlay::Prompt(prompt));
    }

    fn act_in_overlay(&mut self, action: OverlayAction) {
        match &mut self.overlay {
            Some(Overlay::Help(help)) => help.act(action),
            Some(Overlay::Menu(menu)) => {
                let Some(source) = menu.act(action) else { return };
                let job = if menu.kind() == Kind::Island { Job::OpenIsland(source) } else { Job::OpenCircle(source) };
                self.start(job);
            }
            Some(Overlay::Prompt(prompt)) => {
                let Some(answer) = prompt.act(action) else { return };
                self.overlay = None;
                self.take_answer(answer);
            }
            Some(Overlay::Notice(_)) | None => {}
        }
    }

    fn take_answer(&mut self, answer: Answer) {
        let job = match answer {
            Answer::CircleSize(size) => {
                return self.overlay = Some(Overlay::Prompt(Prompt::new(Question::CircleNumbers { size })));
            }
            Answer::Turn(turn) => return self.circle.act(CircleAction::ToTurn(turn)),
            Answer::Player(player) => return self.circle.act(CircleAction::Select(player)),
            Answer::Island { grade, seed } => Job::Deal(Deal { grade, seed: seed.unwrap_or_else(|| self.take_seed()) }),
            Answer::RandomCircle { size } => Job::RandomCircle { size, seed: self.take_seed() },
            Answer::ClassicCircle { size, k } => Job::ClassicCircle { size, k },
            Answer::Number { player, number } => self.circle.what_if(vec![(player, number)]),
        };
        self.start(job);
    }

    fn start(&mut self, job: Job) {
        let progress = Progress::default();
        self.busy =
            Some(Busy { title: job.title(), progress: progress.clone(), typed_ahead: Vec::new(), is_seen: false });
        self.effects.push(Effect::Run(job, progress));
    }

    fn accept(&mut self, output: JobOutput) {
        if let Some(Overlay::Menu(menu)) = self.overlay.take() {
            self.folder = menu.folder().into();
        }
        match output {
            JobOutput::Island(island, origin) => self.jungle = JungleTab::new(Game::new(island), origin),
            JobOutput::Circle(replay, name) => self.circle = CircleTab::new(replay, name),
            JobOutput::WhatIf(replay, changes) => self.circle.replayed(replay, &changes),
        }
    }
}
