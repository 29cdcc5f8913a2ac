//! The frame that every overlay has, and the two overlays that are little more than that.

use super::canvas::{Area, Canvas, ROUNDED};
use super::style;
use super::text::{Text, keep_end, shorten};
use crate::app::{Action, Busy};
use crate::files::{Stage, harmless};

/// The columns that a popup's frame and padding take on each side.
const MARGIN: i32 = 2;

/// How wide the inside of a popup can be, if it would like `wanted` columns.
pub fn inner_width(canvas: &Canvas, wanted: i32) -> i32 {
    wanted.min(canvas.width() - 2 * MARGIN)
}

/// Draws a frame round as much of `width` × `height` as fits, and gives its inside.
pub fn open<'a>(canvas: &'a mut Canvas, title: &str, width: i32, height: i32) -> Canvas<'a> {
    canvas.veil(style::VEILED);
    canvas.on_click(Action::Close);
    let area = canvas.area().centred(width + 2 * MARGIN, height + 2);
    let mut frame = canvas.part(area);
    frame.on_click(None);
    frame.fill(style::POPUP);
    frame.border(ROUNDED, style::ACCENT);
    frame.put(1, 0, &format!(" {} ", shorten(title, area.width - 2 * MARGIN)), style::HEADING);
    canvas.part(area.inset(MARGIN, 1))
}

pub fn notice(canvas: &mut Canvas, notice: &str) {
    let mut text = Text::new(inner_width(canvas, 56));
    text.say(style::TEXT, notice);
    text.gap();
    text.say(style::MUTED, "The game behind this message is ready to play. Press o to open another file.");
    text.draw(&mut open(canvas, "That did not open", text.width(), text.height()));
}

pub fn busy(canvas: &mut Canvas, busy: &Busy) {
    let (stage, share) = busy.progress.latest();
    let doing = match stage {
        Stage::Starting => "Starting",
        Stage::Reading => "Reading the file",
        Stage::Checking => "Checking its rows",
        Stage::Playing => "Playing the game through",
    };
    let width = inner_width(canvas, 44);
    let mut inside = open(canvas, &busy.title, width, 3);
    inside.put(0, 0, &format!("{doing}, {:.0}%", share * 100.0), style::TEXT);
    inside.put(0, 1, &"░".repeat(width as usize), style::FAINT);
    inside.part(Area::new(0, 1, (share * width as f32) as i32, 1)).put(0, 0, &"█".repeat(width as usize), style::COOL);
    inside.put(0, 2, "Esc cancels, and keeps your game.", style::MUTED);
}

/// A line being typed, with its cursor, or what belongs there while it is empty.
pub fn field(row: &mut Canvas, label: &str, typed: &str, placeholder: &str) {
    let start = row.put(0, 0, label, style::HEADING) + 1;
    let mut field = row.part(row.area().split_at_column(start).1);
    field.fill(style::FIELD);
    let typed: String = typed.chars().map(harmless).collect();
    let end = field.put(0, 0, &keep_end(&typed, field.width() - 1), style::FIELD);
    field.put(end, 0, "▏", style::HEADING);
    if typed.is_empty() {
        field.put(1, 0, placeholder, style::MUTED);
    }
}
