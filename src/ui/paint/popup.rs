//! The frame that every overlay has, and the two overlays that are little more than that.

use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, LineGauge};

use super::canvas::Canvas;
use super::style;
use super::text::{Text, keep_end, longest_start, shorten};
use crate::app::{Action, Busy, Field, JungleAction, key_for};
use crate::progress::Phase;
use crate::safe_text::harmless;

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
    frame.focus(MARGIN, 1);
    frame.fill(style::POPUP);
    let title =
        Span::styled(format!(" {} ", shorten(title, area.width - 2 * MARGIN)), style::HEADING);
    frame.render(
        Block::bordered().border_type(BorderType::Rounded).border_style(style::ACCENT).title(title),
    );
    canvas.part(area.inset(MARGIN, 1))
}

pub fn notice(canvas: &mut Canvas, notice: &str, has_file: bool) {
    let mut text = Text::new(inner_width(canvas, 56));
    text.say(style::TEXT, notice);
    text.gap();
    let again = if has_file {
        format!(" {} reads your file again.", key_for(JungleAction::Restart))
    } else {
        String::new()
    };
    let open_another = key_for(Action::Open);
    text.say(
        style::MUTED,
        &format!("Your game has not changed.{again} {open_another} opens a file."),
    );
    text.draw(&mut open(canvas, "That did not work", text.width(), text.height()));
}

pub fn busy(canvas: &mut Canvas, busy: &Busy) {
    let (phase, share) = busy.progress.latest();
    let width = inner_width(canvas, 44);
    let mut inside = open(canvas, &busy.title, width, 3);
    let doing = match phase {
        Phase::Starting => "One moment...".into(),
        Phase::Reading => format!("Reading the file, {:.0}%", share * 100.0),
        Phase::Playing => format!("Playing the game through, {:.0}%", share * 100.0),
    };
    inside.put(0, 0, &doing, style::TEXT);
    if phase != Phase::Starting {
        let bar = LineGauge::default()
            .filled_symbol("━")
            .filled_style(style::COOL)
            .unfilled_style(style::FAINT);
        inside.part(inside.area().row(1)).render(bar.label("").ratio(share.clamp(0.0, 1.0).into()));
    }
    inside.put(
        0,
        2,
        &format!("{} cancels, and keeps your game.", key_for(Action::Close)),
        style::MUTED,
    );
}

/// A line being typed, with its cursor, or what belongs there while it is empty.
pub fn field(row: &mut Canvas, label: &str, typed: &Field, placeholder: &str) {
    let start = row.put(0, 0, label, style::HEADING) + 1;
    let mut field = row.part(row.area().split_at_column(start).1);
    field.fill(style::FIELD);
    let [before, after] = <[_; 2]>::from(typed.halves()).map(harmless);
    let cursor = field.put(0, 0, &keep_end(&before, field.width() - 2), style::FIELD);
    field.put(cursor, 0, &after, style::FIELD);
    field.focus(cursor, 0);
    field.put(
        cursor,
        0,
        if after.is_empty() { " " } else { longest_start(&after, 1) },
        style::CHOSEN,
    );
    if typed.text().is_empty() {
        field.put(1, 0, placeholder, style::MUTED);
    }
}
