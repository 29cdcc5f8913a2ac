//! A bar for each size of circle, as tall as the index of the player who is left out.

use ratatui::widgets::{Sparkline, SparklineBar};

use crate::app::{Action, Chart, OverlayAction};
use crate::english::{count, ordinal};
use crate::left_out::Josephus;
use crate::ui::paint::{Area, Canvas, Text, popup, style, width};

const AXIS_COLUMNS: i32 = 5;

pub fn draw(canvas: &mut Canvas, chart: Chart) {
    let title = format!("Who is left out when every {} goes", ordinal(chart.k().unsigned_abs()));
    let (columns, rows) = (canvas.width(), canvas.height());
    let mut inside = popup::open(canvas, &title, columns, rows);
    let page = (inside.width() - AXIS_COLUMNS) as usize;
    let before = (chart.size() - 1) / page * page;
    let bars: Vec<(usize, u64)> =
        (1..).zip(Josephus::series(chart.k())).skip(before).take(page).collect();

    let caption = caption(chart, bars[chart.size() - 1 - before].1, inside.width());
    let (field, below) =
        inside.area().split_at_row(inside.height() - 2 - if inside.height() > 9 { 2 } else { 1 });
    let (_, field) = field.split_at_column(AXIS_COLUMNS);
    let most = (before + page) as u64;
    let bar = |&(size, left_out): &(usize, u64)| {
        // In eighths of a row, so that even player 1 has a bar.
        let height = (left_out * 8 * field.height as u64).div_ceil(most);
        SparklineBar::from(height).style(if size == chart.size() {
            style::ACCENT
        } else {
            style::BARS[size % 2]
        })
    };
    inside
        .part(field)
        .render(Sparkline::default().data(bars.iter().map(bar)).max(8 * field.height as u64));
    inside.put(0, 0, &format!("{most:>4}"), style::MUTED);
    inside.put(0, field.height - 1, "   1", style::MUTED);
    inside.put(3, below.y, "n", style::MUTED);

    // A size is written wherever the pattern starts over, if there is room.
    let (mut free_from, mut last) = (0, if before == 0 { 0 } else { u64::MAX });
    for (x, &(size, left_out)) in (AXIS_COLUMNS..).zip(&bars) {
        let label = size.to_string();
        if left_out <= last && x >= free_from && x + width(&label) <= inside.width() {
            free_from = inside.put(x, below.y, &label, style::STRONG) + 1;
        }
        last = left_out;
        inside
            .part(Area::new(x, 0, 1, field.height + 2))
            .on_click(Action::Overlay(OverlayAction::Click(size)));
    }
    inside.put(AXIS_COLUMNS + (chart.size() - 1 - before) as i32, below.y + 1, "▲", style::HEADING);
    caption.draw(&mut inside.part(below.split_at_row(2).1));
}

fn caption(chart: Chart, left_out: u64, columns: i32) -> Text {
    let (mut text, size) = (Text::new(columns), chart.size());
    text.say(style::HEADING, &format!("Of {}, {left_out} is left out.", count(size, "player")));
    if chart.k() == 2 {
        let power = 1 << size.ilog2();
        text.say(
            style::TEXT,
            &format!("{size} = {power} + {0}, and 2 × {0} + 1 = {left_out}.", size - power),
        );
    } else if let Some(smaller) =
        size.checked_sub(2).and_then(|index| Josephus::series(chart.k()).nth(index))
    {
        let k = chart.k();
        text.say(
            style::TEXT,
            &format!("With one fewer it is {smaller}, and ({smaller} + {k} - 1) mod {size} + 1 = {left_out}."),
        );
    }
    text
}
