//! One player on screen.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear};

use super::caption::Caption;
use super::look::Form;
use super::role::Role;
use crate::app::{CircleAction, CircleTab, Drawn, Quiz};
use crate::ui::areas::{centred, row};
use crate::ui::style;
use crate::ui::text::{cells, digits, width};
use crate::words::share::Charset;

pub struct Seat<'a> {
    tab: &'a CircleTab,
    caption: Caption,
    role: Role,
    charset: Charset,
}

impl<'a> Seat<'a> {
    pub fn new(tab: &'a CircleTab, caption: Caption, charset: Charset) -> Self {
        let role = Role::of(caption.player, tab.replay(), tab.playback().scene());
        Self { tab, caption, role, charset }
    }

    fn is_selected(&self) -> bool {
        let predicted = self.tab.quiz().and_then(Quiz::open).map(|open| open.player);
        self.tab.selected().or(predicted) == Some(self.caption.player)
    }

    /// The style of the player's index. If the role has its own background colour, a selected
    /// player keeps that colour and is underlined.
    fn index_style(&self) -> Style {
        match self.role {
            _ if !self.is_selected() => self.role.style(),
            Role::Standing | Role::JustActed | Role::Gone | Role::JustGone => style::SELECTED,
            role => role.style().underlined(),
        }
    }

    fn number_style(&self) -> Style {
        if self.role != Role::Standing || self.is_selected() {
            self.index_style()
        } else if self.tab.setup().what_ifs.contains_key(&self.caption.player) {
            style::ACCENT
        } else {
            style::COOL
        }
    }

    fn tag(&self) -> Line<'static> {
        let sign = Span::styled(self.role.sign(), self.role.style());
        let mut line = sign + Span::styled(self.caption.player.to_string(), self.index_style());
        if let Some(name) = &self.caption.name {
            line.push_span(Span::styled(format!(" {name}"), self.index_style()));
        }
        if let Some(number) = self.caption.number_in_tag() {
            line.push_span(Span::styled(number, self.number_style()));
        }
        line
    }

    fn frame(&self) -> Block<'static> {
        let rounded = Block::bordered().border_type(BorderType::Rounded);
        let block = match self.role {
            _ if self.is_selected() => Block::bordered()
                .border_type(BorderType::Double)
                .border_style(self.index_style().not_underlined()),
            Role::Standing => rounded.border_style(style::MUTED),
            Role::Gone => Block::new(),
            _ => rounded,
        };
        block.style(style::PAGE.patch(self.role.style()))
    }

    /// What a card or a placard says below the index.
    fn details(&self) -> Vec<Span<'static>> {
        let name = self.caption.name.clone().map(|name| Span::styled(name, self.index_style()));
        let number = self.caption.number_row().map(|row| Span::styled(row, self.number_style()));
        name.into_iter().chain(number).collect()
    }

    /// Draws a framed seat. The player's index goes in the top border, or inside the frame if there
    /// is no name or N to show.
    fn render_card(&self, area: Rect, buffer: &mut Buffer) {
        let index = format!("{}{} ", self.role.sign(), self.caption.player);
        let mut rows = vec![Span::styled(index, self.index_style())];
        rows.extend(self.details());
        self.render_framed(&rows, area, buffer);
    }

    fn render_placard(&self, area: Rect, buffer: &mut Buffer) {
        let index = digits::large(self.caption.player as u64, self.charset);
        let index_style = self.index_style().not_underlined();
        let mut rows = index.map(|row| Span::styled(row, index_style)).to_vec();
        rows.extend(self.details());
        self.render_framed(&rows, area, buffer);

        let beside_index = Rect::new(area.x + 2, area.y + 2, 1, 1).intersection(area);
        Span::styled(self.role.sign(), self.role.style()).render(beside_index, buffer);
    }

    /// Draws the frame, with `rows` centred in it and aligned to the bottom.
    fn render_framed(&self, rows: &[Span], area: Rect, buffer: &mut Buffer) {
        Clear.render(area, buffer);
        self.frame().render(area, buffer);
        let first = area.height.saturating_sub(1 + cells(rows.len()));
        for (y, span) in (first..area.height).zip(rows) {
            span.render(centred(row(area, y), width(&span.content), 1), buffer);
        }
    }
}

impl StatefulWidget for Seat<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        if area.is_empty() {
            return;
        }
        match self.caption.form {
            Form::Placard => self.render_placard(area, buffer),
            Form::Card => self.render_card(area, buffer),
            Form::Tag => self.tag().render(area, buffer),
        }
        let player = self.caption.player;
        drawn.on_click(area, CircleAction::Select(player));
        // The terminal's cursor goes to the selected player. If nobody with a seat is selected, it
        // goes to the actor.
        let is_actor = player == self.tab.replay().actor();
        if self.tab.selected() == Some(player) || (is_actor && drawn.focus.is_none()) {
            drawn.focus = Some(area.as_position());
        }
    }
}
