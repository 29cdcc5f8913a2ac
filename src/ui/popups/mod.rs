//! The popups, which can open over either tab.

mod action_menu;
mod chart;
mod class;
mod class_words;
mod file_menu;
mod help;
mod help_pages;
mod logbook;
mod logbook_charts;
mod notice;
mod progress;
mod prompt;
mod prompt_words;

use ratatui::prelude::*;

use self::action_menu::ActionMenuPopup;
use self::chart::ChartPopup;
use self::class::ClassPopup;
use self::file_menu::FileMenuPopup;
use self::help::HelpPopup;
use self::logbook::LogbookPopup;
use self::notice::NoticePopup;
use self::progress::ProgressPopup;
use self::prompt::PromptPopup;
use crate::app::{App, Drawn, Overlay};
use crate::words::share::Charset;

/// Draws every open popup. From bottom to top, they are the class popup, an overlay, and the
/// progress of a job.
pub struct Popups<'a> {
    pub app: &'a App,
    pub charset: Charset,
}

impl StatefulWidget for Popups<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { app, charset } = self;
        if let Some(screen) = app.class_screen() {
            ClassPopup { screen }.render(area, buffer, drawn);
        }
        match app.overlay() {
            Some(&Overlay::Help(help)) => HelpPopup { help, charset }.render(area, buffer, drawn),
            Some(Overlay::Menu(menu)) => FileMenuPopup { menu }.render(area, buffer, drawn),
            Some(Overlay::Prompt(prompt)) => {
                PromptPopup { prompt, game: app.circle().game() }.render(area, buffer, drawn);
            }
            Some(Overlay::Notice(notice)) => {
                NoticePopup { notice }.render(area, buffer, drawn);
            }
            Some(Overlay::Actions(menu) | Overlay::Islands(menu)) => {
                ActionMenuPopup { menu }.render(area, buffer, drawn);
            }
            Some(&Overlay::Chart(chart)) => ChartPopup { chart }.render(area, buffer, drawn),
            Some(Overlay::Logbook(page)) => LogbookPopup { page }.render(area, buffer, drawn),
            None => {}
        }
        if let Some(busy) = app.busy() {
            ProgressPopup { busy }.render(area, buffer, drawn);
        }
    }
}
