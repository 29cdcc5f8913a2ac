//! The popup for checking a class list before play: the names as they were read, the columns that
//! they came from, and the counting rule.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Block, Borders, Padding};

use super::class_words;
use crate::app::{Action, ClassAction, ClassPane, ClassScreen, Drawn, OverlayAction, key_for};
use crate::files::{Candidate, ClassList, NamesFrom, Remark};
use crate::ui::areas::{share, split_columns};
use crate::ui::style;
use crate::ui::text::{cells, shorten, width};
use crate::ui::widgets::{ChoiceList, ListPane, Popup, Prose, TabBar};

/// The popup's width, unless two thirds of the window is wider.
const USUAL_WIDTH: u16 = 74;
/// The least popup width that shows both panes. Below it, only the pane with the cursor is shown.
const WIDTH_SIDE_BY_SIDE: u16 = 60;
/// The width of a tick box and the space after it.
const BOX_WIDTH: u16 = 4;
/// Shown in place of a row's text if the text may be private.
const HIDDEN: &str = "…";

pub struct ClassPopup<'a> {
    pub screen: &'a ClassScreen,
}

impl StatefulWidget for ClassPopup<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let screen = self.screen;
        let list = screen.list();
        let width = Popup::inner_width(area, share(area.width, 2, 3).max(USUAL_WIDTH));
        let advice = Prose::new(class_words::advice(screen), width);
        let gap = if Popup::has_rows_to_spare(area) { 1 } else { 0 };
        // The advice gets a fixed height. Its text changes as the user chooses, and the rows must
        // not move under the mouse.
        let advice_rows = if Popup::has_rows_to_spare(area) { 3 } else { 2 };
        let list_rows = cells(list.candidates().len().max(list.width() + 1)).saturating_add(1);
        let height = list_rows.saturating_add(gap + 1 + advice_rows);
        let popup = Popup { title: screen.class().name.as_str(), size: Size::new(width, height) };
        popup.render(area, buffer, drawn);

        let [panes, _, counting, below] =
            Layout::vertical([Fill(1), Length(gap), Length(1), Length(advice_rows)])
                .areas(popup.inner(area));
        self.render_panes(panes, buffer, drawn);
        self.render_countings(counting, buffer, drawn);
        advice.render(below, buffer);
    }
}

impl ClassPopup<'_> {
    fn render_panes(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        if self.screen.has_columns() && area.width >= WIDTH_SIDE_BY_SIDE {
            let [left, right] = Layout::horizontal([Fill(3), Fill(2)]).spacing(1).areas(area);
            let divider = Block::new()
                .borders(Borders::LEFT)
                .border_style(style::FAINT)
                .padding(Padding::left(1));
            self.render_names(left, buffer, drawn);
            self.render_columns(divider.inner(right), buffer, drawn);
            divider.render(right, buffer);
            return;
        }
        if self.screen.has_columns() {
            let hint = match self.screen.pane() {
                ClassPane::Names => format!("{} columns", key_for(OverlayAction::Right)),
                ClassPane::Columns => format!("{} names", key_for(OverlayAction::Left)),
            };
            let heading = cells(class_words::tally(self.screen.list()).width());
            if heading + width(&hint) < area.width {
                Line::styled(hint, style::MUTED).right_aligned().render(area, buffer);
            }
        }
        match self.screen.pane() {
            ClassPane::Names => self.render_names(area, buffer, drawn),
            ClassPane::Columns => self.render_columns(area, buffer, drawn),
        }
    }

    fn render_names(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let list = self.screen.list();
        let [heading, rows] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        class_words::tally(list).render(heading, buffer);

        let room = rows.width.saturating_sub(ChoiceList::INDENT + BOX_WIDTH);
        let line = |index: usize| {
            let candidate = &list.candidates()[index];
            let is_hidden = self.screen.shows_only_names() && may_be_private(candidate);
            candidate_line(
                candidate,
                if is_hidden { HIDDEN } else { candidate.name.as_str() },
                room,
            )
        };
        let selected = self.screen.candidate();
        ListPane {
            list: ChoiceList { len: list.candidates().len(), selected, line: &line },
            has_cursor: self.screen.pane() == ClassPane::Names,
            on_click: |candidate| Action::Class(ClassAction::TickCandidate(candidate)),
        }
        .render(rows, buffer, drawn);
    }

    fn render_columns(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let list = self.screen.list();
        let [heading, rows] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        Span::styled("Columns of the name", style::HEADING).render(heading, buffer);

        let room = rows.width.saturating_sub(ChoiceList::INDENT + BOX_WIDTH);
        let line = |column: usize| {
            if column == list.width() {
                each_cell_line(list)
            } else if self.screen.shows_only_names() {
                column_line(list, column, "", room)
            } else {
                column_line(list, column, list.sample(column).as_str(), room)
            }
        };
        ListPane {
            list: ChoiceList { len: list.width() + 1, selected: self.screen.column(), line: &line },
            has_cursor: self.screen.pane() == ClassPane::Columns,
            on_click: |column| Action::Class(ClassAction::TickColumn(column)),
        }
        .render(rows, buffer, drawn);
    }

    fn render_countings(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let screen = self.screen;
        let countings = screen.countings();
        let tab = |&counting| {
            (class_words::counting(counting, screen), Action::Class(ClassAction::Count(counting)))
        };
        let label = if area.width >= WIDTH_SIDE_BY_SIDE { "Count by " } else { "" };
        let [left, right] = split_columns(area, width(label));
        Span::styled(label, style::HEADING).render(left, buffer);
        TabBar {
            tabs: countings.iter().map(tab).collect(),
            selected: countings.iter().position(|&counting| counting == screen.counting()),
            selected_style: style::CHOSEN,
        }
        .render(right, buffer, drawn);
    }
}

/// Whether a row's text may be private, and so should not be shown to the class. That applies to an
/// unticked row whose name column holds something other than a name or a title.
fn may_be_private(candidate: &Candidate) -> bool {
    let has_only_words = candidate.name.as_str().chars().all(|c| c.is_alphabetic() || c == ' ');
    match candidate.remark {
        _ if candidate.plays => false,
        Some(Remark::AboveNames | Remark::Comment | Remark::OtherTable { .. }) => true,
        Some(Remark::Summary | Remark::NotAName) => !has_only_words,
        _ => false,
    }
}

/// A row of the names pane: a tick box, the name, and as much of any remark as fits. `room` is the
/// width after the box.
fn candidate_line(candidate: &Candidate, name: &str, room: u16) -> Line<'static> {
    let (tick_box, name_style, remark_style) = if candidate.plays {
        ("[x] ", style::TEXT, style::ACCENT)
    } else {
        ("[ ] ", style::MUTED, style::MUTED)
    };
    let Some(remark) = candidate.remark else {
        return Line::styled(tick_box.to_owned() + &shorten(name, room), name_style);
    };
    let remark = format!("line {}: {}", candidate.line, remark.reason());
    let name_room = room.saturating_sub(width(&remark) + 1).max(room / 2);
    let name = shorten(name, name_room);
    let remark = at_right(&remark, room.saturating_sub(width(&name)));
    Span::styled(tick_box.to_owned() + &name, name_style) + Span::styled(remark, remark_style)
}

/// A row of the columns pane: a tick box, the column's title, and a sample of its cells. The box
/// shows `1` if the column supplies the first part of each name, `2` for the second, and so on. It
/// shows `N` if the column holds the Ns.
fn column_line(list: &ClassList, column: usize, sample: &str, room: u16) -> Line<'static> {
    let place = list.names_from().columns().iter().position(|&chosen| chosen == column);
    let (tick_box, style) = match place {
        Some(place) => (format!("[{}] ", place + 1), style::TEXT),
        None if list.number_column() == Some(column) => ("[N] ".into(), style::TEXT),
        None => ("[ ] ".into(), style::MUTED),
    };
    let title_room = room.saturating_sub(width(sample) + 1).max(room / 2);
    let title = shorten(&class_words::column(&list.label(column)), title_room);
    let sample = at_right(sample, room.saturating_sub(width(&title)));
    Span::styled(tick_box + &title, style) + Span::styled(sample, style::MUTED)
}

fn each_cell_line(list: &ClassList) -> Line<'static> {
    match list.names_from() {
        NamesFrom::EachCell => Line::styled("[x] Each cell is a pupil", style::TEXT),
        NamesFrom::Columns(_) => Line::styled("[ ] Each cell is a pupil", style::MUTED),
    }
}

/// `text` at the right end of `room`, with at least one space before it.
fn at_right(text: &str, room: u16) -> String {
    let text = shorten(text, room.saturating_sub(1));
    " ".repeat(room.saturating_sub(width(&text)).into()) + &text
}
