//! The file menu: what was typed, the list, and a preview of the highlighted file.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Block, Borders, Padding};

use crate::app::{Drawn, Menu, MenuRow, OverlayAction, key_for};
use crate::english::count;
use crate::files::Preview;
use crate::files::folder::ItemKind;
use crate::safe_text::SafeText;
use crate::ui::areas::{share, split_columns};
use crate::ui::style;
use crate::ui::text::{keep_end, shorten, width};
use crate::ui::widgets::{ChoiceList, InputLine, Popup, Prose};
use crate::words::jungle;

/// The popup's size. In each direction it grows to two thirds of the window, if that is larger.
const USUAL_SIZE: Size = Size::new(70, 18);
/// The least popup width at which the preview goes beside the list instead of below it.
const WIDTH_SIDE_BY_SIDE: u16 = 60;

pub struct FileMenuPopup<'a> {
    pub menu: &'a Menu,
}

impl StatefulWidget for FileMenuPopup<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let menu = self.menu;
        let width = share(area.width, 2, 3).max(USUAL_SIZE.width);
        let height = share(area.height, 2, 3).max(USUAL_SIZE.height);
        let size = Size::new(width, height);
        let popup = Popup { title: "Open a file", size };
        popup.render(area, buffer, drawn);

        let inner = popup.inner(area);
        let folder_rows = if Popup::has_rows_to_spare(area) { 2 } else { 1 };
        let [input, folder, rest] =
            Layout::vertical([Length(1), Length(folder_rows), Fill(1)]).areas(inner);
        InputLine { label: "›", field: menu.field(), placeholder: "type to filter, or a path" }
            .render(input, buffer, drawn);
        let path = keep_end(SafeText::name(menu.folder()).as_str(), folder.width);
        Span::styled(path, style::MUTED).render(folder, buffer);

        if rest.width >= WIDTH_SIDE_BY_SIDE {
            self.render_side_by_side(rest, buffer, drawn);
        } else {
            self.render_stacked(rest, buffer, drawn);
        }
    }
}

impl FileMenuPopup<'_> {
    fn render_side_by_side(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let list_width = share(area.width, 11, 20);
        let [left, right] =
            Layout::horizontal([Length(list_width), Fill(1)]).spacing(1).areas(area);
        self.render_list(left, buffer, drawn);

        let block = Block::new()
            .borders(Borders::LEFT)
            .border_style(style::FAINT)
            .padding(Padding::left(1));
        let inner = block.inner(right);
        block.render(right, buffer);
        Prose::new(preview(self.menu), inner.width).render(inner, buffer);
    }

    fn render_stacked(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let menu = self.menu;
        let prose = Prose::new(preview(menu), area.width);
        // The reason why a file was refused is shown in full, even if that leaves the list only one
        // row.
        let is_refused =
            menu.refusal().is_some() || matches!(menu.preview(), Some(Preview::Refused(_)));
        let rows = if is_refused { prose.height().min(area.height - 1) } else { area.height / 3 };
        let [above, below] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
        self.render_list(above, buffer, drawn);
        prose.render(below, buffer);
    }

    fn render_list(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let menu = self.menu;
        let [_, text] = split_columns(area, ChoiceList::INDENT);
        if menu.len() == 0 {
            Span::styled("Nothing here matches.", style::MUTED).render(text, buffer);
        }
        let line = |index| line(menu.row(index).unwrap_or(MenuRow::Parent), text.width - 1);
        ChoiceList { len: menu.len(), selected: menu.selected(), line: &line }
            .render(area, buffer, drawn);
    }
}

/// A name on the left, and any remark on the right.
fn line(row: MenuRow, columns: u16) -> Line<'static> {
    let (name, remark, style) = match row {
        MenuRow::Example(example) => (example.title.into(), "built in", style::TEXT),
        MenuRow::Item(item) => match (item.kind, SafeText::name(&item.name).to_string()) {
            (ItemKind::LikelyFile, name) => (name, "", style::TEXT),
            (ItemKind::Folder, name) => (name + "/", "", style::COOL),
            (ItemKind::OtherFile, name) => (name, "", style::FAINT),
        },
        MenuRow::Parent => ("../".into(), "up", style::COOL),
    };
    let name = shorten(&name, columns.saturating_sub(width(remark)));
    let rest = usize::from(columns.saturating_sub(width(&name)));
    Span::styled(name, style) + Span::styled(format!("{remark:>rest$}"), style::MUTED)
}

fn preview(menu: &Menu) -> Text<'static> {
    if let Some(refusal) = menu.refusal() {
        return Line::styled(format!("Not opened. {refusal}"), style::BAD).into();
    }
    let row = menu.row(menu.selected());
    let is_other_file =
        matches!(row, Some(MenuRow::Item(item)) if item.kind == ItemKind::OtherFile);
    let accept = key_for(OverlayAction::Accept);
    let mut lines = match (menu.folder_error(), menu.preview()) {
        (Some(error), None | Some(Preview::Refused(_))) => {
            vec![Line::styled(format!("This folder cannot be read: {error}."), style::BAD)]
        }
        // Any text parses as a class list. So if the file's name suggests something else, just call
        // it text.
        (_, Some(Preview::Players { is_class_list: true, .. })) if is_other_file => {
            vec![Line::styled(
                format!("Some text. {accept} reads it as a list of names."),
                style::MUTED,
            )]
        }
        (_, Some(preview)) => describe(preview),
        (None, None) if menu.len() > 0 => {
            vec![Line::styled(format!("A folder. {accept} goes there."), style::MUTED)]
        }
        (None, None) => Vec::new(),
    };
    if let Some(MenuRow::Example(example)) = row {
        lines.push(Line::default());
        lines.push(Line::styled(example.about, style::MUTED));
    }
    lines.into()
}

fn describe(preview: &Preview) -> Vec<Line<'static>> {
    match *preview {
        Preview::Island { kind, boat } => vec![
            Line::styled(format!("{kind} island, {0}×{0}", jungle::side(boat)), style::HEADING),
            Line::styled(format!("Boat {boat}, {}", jungle::shore(boat)), style::TEXT),
        ],
        Preview::Players { size, is_class_list } => {
            let mut lines = vec![Line::styled(count(size, "player"), style::HEADING)];
            if is_class_list {
                lines.push(Line::styled("A class list.", style::TEXT));
            }
            lines
        }
        Preview::LargeFile { bytes } => vec![
            Line::styled(format!("A file of {} MiB", bytes >> 20), style::HEADING),
            Line::styled("It is checked when you open it.", style::TEXT),
        ],
        Preview::Refused(ref error) => vec![Line::styled(error.to_string(), style::BAD)],
    }
}
