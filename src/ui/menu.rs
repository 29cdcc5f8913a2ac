//! The file menu: what was typed, the list, and a preview of the highlighted file.

use super::canvas::Canvas;
use super::text::{Text, keep_end, shorten};
use super::{popup, style};
use crate::app::{Action, Menu, OverlayAction, Row};
use crate::files::folder::Shape;
use crate::files::{Kind, Label, Preview};
use crate::jungle::Rules;
use crate::words::{count, grouped, jungle};

pub fn draw(canvas: &mut Canvas, menu: &Menu) {
    let title = if menu.kind() == Kind::Island { "Open an island" } else { "Open a circle" };
    let (width, height) = ((canvas.width() * 2 / 3).max(70), (canvas.height() * 2 / 3).max(18));
    let mut inside = popup::open(canvas, title, width, height);
    let area = inside.area();
    popup::field(&mut inside.part(area.row(0)), "›", menu.text(), "type to filter, or a path");
    inside.put(0, 1, &keep_end(Label::name(menu.folder()).as_str(), area.width), style::MUTED);

    let (_, rest) = area.split_at_row(if area.height > 12 { 3 } else { 2 });
    if rest.width >= 60 {
        let (left, right) = rest.split_at_column(rest.width * 11 / 20);
        list(&mut inside.part(left), menu);
        (0..right.height).for_each(|row| _ = inside.put(right.x + 1, right.y + row, "│", style::FAINT));
        let (_, right) = right.split_at_column(3);
        preview(menu, right.width).draw(&mut inside.part(right));
    } else {
        // A refusal must be read whole, even at the cost of the list.
        let text = preview(menu, rest.width);
        let is_refused = menu.refusal().is_some() || matches!(menu.preview(), Some(Preview::Refused(_)));
        let rows = if is_refused { text.height().min(rest.height - 1) } else { rest.height / 3 };
        let (above, below) = rest.split_at_row(rest.height - rows);
        list(&mut inside.part(above), menu);
        text.draw(&mut inside.part(below));
    }
}

/// Goes by whole pages, so that a row stays under the mouse between two clicks.
fn list(canvas: &mut Canvas, menu: &Menu) {
    let fits = canvas.height() as usize;
    let page = if menu.len() > fits && fits > 5 { fits - 1 } else { fits.max(1) };
    let first = menu.selected() / page * page;
    for (y, index) in (0..).zip(first..first + page) {
        let Some(entry) = menu.row(index) else { break };
        let (name, kind, style) = match entry {
            Row::Example(example) => (example.title.into(), "built in", style::TEXT),
            Row::Parent => ("../".into(), "up", style::COOL),
            Row::Item(item) if item.shape == Shape::Folder => {
                (format!("{}/", Label::name(&item.name)), "", style::COOL)
            }
            Row::Item(item) => (Label::name(&item.name).to_string(), "", style::TEXT),
        };
        let mut row = canvas.part(canvas.area().row(y));
        row.on_click(Action::Overlay(OverlayAction::Pick(index)));
        let (style, kind_style) = if index == menu.selected() {
            row.fill(style::CHOSEN);
            row.put(0, 0, "›", style::CHOSEN);
            (style::CHOSEN, style::CHOSEN)
        } else {
            (style, style::MUTED)
        };
        let kind_start = row.width() - 1 - kind.len() as i32;
        row.put(2, 0, &shorten(&name, kind_start - 2), style);
        row.put(kind_start, 0, kind, kind_style);
    }
    if menu.len() == 0 {
        canvas.put(2, 0, "Nothing here matches.", style::MUTED);
    } else if page < fits {
        let place = format!("{} of {}", grouped(menu.selected() as u64 + 1), grouped(menu.len() as u64));
        canvas.put(2, page as i32, &place, style::MUTED);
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
        (_, Some(&Preview::Island { rules, boat })) => {
            let kind = if rules == Rules::Tracker { "Tracker" } else { "Classic" };
            text.say(style::HEADING, &format!("{kind} island, {0}×{0}", jungle::side(boat)));
            text.say(style::TEXT, &format!("Boat {boat}, {}", jungle::shore(boat)));
        }
        (_, Some(&Preview::Players(size))) => text.say(style::HEADING, &count(size, "player")),
        (_, Some(&Preview::LargeFile { bytes, players })) => {
            text.say(style::HEADING, &players.map_or("A large file".into(), |size| count(size, "player")));
            let source = if players.is_some() { ", by its last line" } else { "" };
            text.say(style::TEXT, &format!("{} MiB{source}. It is checked when opened.", bytes >> 20));
        }
        (_, Some(Preview::Refused(error))) => text.say(style::BAD, &error.to_string()),
        (None, None) if menu.len() > 0 => text.say(style::MUTED, "A folder. Enter goes there."),
        (None, None) => {}
    }
    if let Some(Row::Example(example)) = menu.row(menu.selected()) {
        text.gap();
        text.say(style::MUTED, example.about);
    }
    text
}
