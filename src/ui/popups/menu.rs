//! The file menu: what was typed, the list, and a preview of the highlighted file.

use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};

use crate::app::{Action, Menu, OverlayAction, Row, key_for};
use crate::english::count;
use crate::files::folder::Shape;
use crate::files::{FileKind, Preview};
use crate::safe_text::SafeText;
use crate::ui::paint::{Canvas, Text, keep_end, list, popup, shorten, style, width};
use crate::words::jungle;

pub fn draw(canvas: &mut Canvas, menu: &Menu) {
    let title = if menu.kind() == FileKind::Island { "Open an island" } else { "Open a circle" };
    let (width, height) = ((canvas.width() * 2 / 3).max(70), (canvas.height() * 2 / 3).max(18));
    let mut inside = popup::open(canvas, title, width, height);
    let area = inside.area();
    popup::field(&mut inside.part(area.row(0)), "›", menu.field(), "type to filter, or a path");
    inside.put(0, 1, &keep_end(SafeText::name(menu.folder()).as_str(), area.width), style::MUTED);

    let (_, rest) = area.split_at_row(if area.height > 12 { 3 } else { 2 });
    if rest.width >= 60 {
        let (left, right) = rest.split_at_column(rest.width * 11 / 20);
        list(&mut inside.part(left), menu);
        inside
            .part(right.inset(1, 0))
            .render(Block::new().borders(Borders::LEFT).border_style(style::FAINT));
        let (_, right) = right.split_at_column(3);
        preview(menu, right.width).draw(&mut inside.part(right));
    } else {
        // A refusal must be read whole, even at the cost of the list.
        let text = preview(menu, rest.width);
        let is_refused =
            menu.refusal().is_some() || matches!(menu.preview(), Some(Preview::Refused(_)));
        let rows = if is_refused { text.height().min(rest.height - 1) } else { rest.height / 3 };
        let (above, below) = rest.split_at_row(rest.height - rows);
        list(&mut inside.part(above), menu);
        text.draw(&mut inside.part(below));
    }
}

fn list(canvas: &mut Canvas, menu: &Menu) {
    let room = canvas.width() - list::INDENT - 1;
    list::draw(canvas, menu.len(), menu.selected(), |index| {
        let (name, kind, style) = match menu.row(index) {
            Some(Row::Example(example)) => (example.title.into(), "built in", style::TEXT),
            Some(Row::Item(item)) if item.shape == Shape::Folder => {
                (format!("{}/", SafeText::name(&item.name)), "", style::COOL)
            }
            Some(Row::Item(item)) => (SafeText::name(&item.name).to_string(), "", style::TEXT),
            Some(Row::Parent) | None => ("../".into(), "up", style::COOL),
        };
        let name = shorten(&name, room - width(kind));
        let kind = format!("{kind:>0$}", (room - width(&name)).max(0) as usize);
        Line::from(vec![Span::styled(name, style), Span::styled(kind, style::MUTED)])
    });
    if menu.len() == 0 {
        canvas.put(list::INDENT, 0, "Nothing here matches.", style::MUTED);
    }
}

fn preview(menu: &Menu, width: i32) -> Text {
    let mut text = Text::new(width);
    if let Some(refusal) = menu.refusal() {
        text.say(style::BAD, &format!("Not opened. {refusal}"));
        return text;
    }
    match (menu.folder_error(), menu.preview()) {
        (Some(error), None | Some(Preview::Refused(_))) => {
            text.say(style::BAD, &format!("This folder cannot be read: {error}."));
        }
        (_, Some(&Preview::Island { kind, boat })) => {
            text.say(style::HEADING, &format!("{kind} island, {0}×{0}", jungle::side(boat)));
            text.say(style::TEXT, &format!("Boat {boat}, {}", jungle::shore(boat)));
        }
        (_, Some(&Preview::Players { size, has_numbers })) => {
            text.say(style::HEADING, &count(size, "player"));
            text.say(style::TEXT, if has_numbers { "" } else { "A class list, with no Ns." });
        }
        (_, Some(&Preview::LargeFile { bytes })) => {
            text.say(style::HEADING, &format!("A file of {} MiB", bytes >> 20));
            text.say(style::TEXT, "It is checked when you open it.");
        }
        (_, Some(Preview::Refused(error))) => text.say(style::BAD, &error.to_string()),
        (None, None) if menu.len() > 0 => text.say(
            style::MUTED,
            &format!("A folder. {} goes there.", key_for(Action::Overlay(OverlayAction::Accept))),
        ),
        (None, None) => {}
    }
    if let Some(Row::Example(example)) = menu.row(menu.selected()) {
        text.gap();
        text.say(style::MUTED, example.about);
    }
    text
}
