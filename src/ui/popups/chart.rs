//! A bar for each size of circle, as tall as the index of the player who is left out.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Sparkline, SparklineBar};

use crate::app::{Chart, Drawn, OverlayAction};
use crate::english::{count, ordinal};
use crate::left_out::Josephus;
use crate::ui::areas::{row, split_columns};
use crate::ui::style;
use crate::ui::text::{cells, width};
use crate::ui::widgets::{Popup, Prose};

const AXIS_COLUMNS: u16 = 5;

pub struct ChartPopup {
    pub chart: Chart,
}

impl StatefulWidget for ChartPopup {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let chart = self.chart;
        let title =
            format!("Who is left out when every {} goes", ordinal(chart.k().unsigned_abs()));
        let popup = Popup { title: &title, size: area.as_size() };
        popup.render(area, buffer, drawn);

        let inner = popup.inner(area);
        let caption_rows = if inner.height > 9 { 2 } else { 1 };
        let [plot, below] = Layout::vertical([Fill(1), Length(caption_rows)]).areas(inner);
        let page = VisibleBars::of(chart, plot.width - AXIS_COLUMNS);
        page.render(plot, buffer, drawn);
        Prose::new(caption(chart, page.chosen().left_out), below.width).render(below, buffer);
    }
}

#[derive(Clone, Copy)]
struct Bar {
    size: usize,
    left_out: u64,
}

/// As many bars as fit side by side, with their axes.
struct VisibleBars {
    bars: Vec<Bar>,
    /// The index in `bars` of the selected bar.
    chosen: usize,
}

impl VisibleBars {
    /// The page of bars that contains the selected size of circle.
    fn of(chart: Chart, columns: u16) -> Self {
        let len = usize::from(columns);
        let chosen = (chart.size() - 1) % len;
        let before = chart.size() - 1 - chosen;
        let all = (1..).zip(Josephus::series(chart.k()));
        let bars = all.skip(before).take(len).map(|(size, left_out)| Bar { size, left_out });
        Self { bars: bars.collect(), chosen }
    }

    fn chosen(&self) -> Bar {
        self.bars[self.chosen]
    }

    /// The largest size of circle on this page, which is also the top of the y axis.
    fn largest_size(&self) -> u64 {
        self.bars.last().map_or(1, |bar| bar.size as u64)
    }

    fn render_bars(&self, area: Rect, buffer: &mut Buffer) {
        // Heights are in eighths of a row, and rounded up, so that even player 1 has a bar.
        let full = 8 * u64::from(area.height);
        let bars = self.bars.iter().map(|bar| {
            let height = (bar.left_out * full).div_ceil(self.largest_size());
            let is_chosen = bar.size == self.chosen().size;
            let style = if is_chosen { style::ACCENT } else { style::BARS[bar.size % 2] };
            SparklineBar::from(height).style(style)
        });
        Sparkline::default().data(bars).max(full).render(area, buffer);
    }

    /// Labels the x axis wherever the sawtooth pattern starts over, if the label fits.
    fn render_sizes(&self, area: Rect, buffer: &mut Buffer) {
        let mut first_free = 0;
        let mut previous = if self.bars[0].size == 1 { 0 } else { u64::MAX };
        for (x, bar) in (0..area.width).zip(&self.bars) {
            let label = bar.size.to_string();
            let end = x.saturating_add(width(&label));
            if bar.left_out <= previous && x >= first_free && end <= area.width {
                let [_, place] = split_columns(area, x);
                Span::styled(label, style::STRONG).render(place, buffer);
                first_free = end.saturating_add(1);
            }
            previous = bar.left_out;
        }
    }
}

impl StatefulWidget for &VisibleBars {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let [axis, field] = Layout::horizontal([Length(AXIS_COLUMNS), Fill(1)]).areas(area);
        let [bars, sizes, pointer] = Layout::vertical([Fill(1), Length(1), Length(1)]).areas(field);
        self.render_bars(bars, buffer);
        self.render_sizes(sizes, buffer);
        let [_, under_chosen] = split_columns(pointer, cells(self.chosen));
        Span::styled("▲", style::HEADING).render(under_chosen, buffer);

        let top = self.largest_size().to_string();
        for (y, label) in [(0, top.as_str()), (bars.height - 1, "1"), (bars.height, "n")] {
            Span::styled(format!("{label:>4}"), style::MUTED).render(row(axis, y), buffer);
        }
        for (bar, column) in self.bars.iter().zip(field.columns()) {
            drawn.on_click(column, OverlayAction::Click(bar.size));
        }
    }
}

fn caption(chart: Chart, left_out: u64) -> Text<'static> {
    let answer = format!("Of {}, player {left_out} is left out.", count(chart.size(), "player"));
    let mut text = Text::from(Line::styled(answer, style::HEADING));
    if let Some(working) = working(chart, left_out) {
        text.push_line(Line::styled(working, style::TEXT));
    }
    text
}

/// The arithmetic that gives `left_out`. For k = 2 it is the closed form of the Josephus problem.
/// Otherwise it is the recurrence from a circle with one player fewer.
fn working(chart: Chart, left_out: u64) -> Option<String> {
    let size = chart.size();
    let k = chart.k();
    if k == 2 {
        let power = 1 << size.ilog2();
        let rest = size - power;
        return Some(format!("{size} = {power} + {rest}, and 2 × {rest} + 1 = {left_out}."));
    }
    let smaller = Josephus::series(k).nth(size.checked_sub(2)?)?;
    Some(format!(
        "With one fewer it is {smaller}, and ({smaller} + {k} - 1) mod {size} + 1 = {left_out}."
    ))
}
