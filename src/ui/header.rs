//! The top row, with the two tabs.

use ratatui::prelude::*;

use super::style;
use super::widgets::TabBar;
use crate::app::{Action, Drawn, Tab};

const TABS: [(Tab, &str); 2] = [(Tab::Jungle, "1 Jungle"), (Tab::Circle, "2 Who is left out")];

pub struct Header {
    pub open: Tab,
}

impl StatefulWidget for Header {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let tabs = TABS.map(|(tab, name)| (name.to_owned(), Action::Show(tab))).to_vec();
        let selected = TABS.iter().position(|&(tab, _)| tab == self.open);
        buffer.set_style(area, style::BAR);
        TabBar { tabs, selected, selected_style: style::OPEN_TAB }.render(area, buffer, drawn);
    }
}
