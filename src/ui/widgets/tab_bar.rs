//! A wrapper round ratatui's `Tabs` that adds mouse clicks.

use ratatui::prelude::*;
use ratatui::widgets::Tabs;

use crate::app::{Action, Drawn};
use crate::ui::areas::split_columns;
use crate::ui::style;
use crate::ui::text::width;

pub struct TabBar {
    /// Each tab's name, and what a click on it does.
    pub tabs: Vec<(String, Action)>,
    pub selected: Option<usize>,
    pub selected_style: Style,
}

impl TabBar {
    pub fn width(&self) -> u16 {
        self.tabs.iter().map(|(name, _)| width(&padded(name))).sum()
    }
}

fn padded(name: &str) -> String {
    format!(" {name} ")
}

impl StatefulWidget for TabBar {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let mut titles = Vec::new();
        let mut rest = area;
        for (name, action) in self.tabs {
            let title = padded(&name);
            let [tab, after] = split_columns(rest, width(&title));
            drawn.on_click(tab, action);
            titles.push(Span::styled(title, style::TEXT));
            rest = after;
        }
        Tabs::new(titles)
            .select(self.selected)
            .highlight_style(self.selected_style)
            .padding("", "")
            .divider("")
            .render(area, buffer);
    }
}
