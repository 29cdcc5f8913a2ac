//! A part of the screen with its own origin. Drawing outside it is dropped, so no layout can panic.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Charset;
use crate::app::{Action, Drawn};

/// A rectangle that, unlike ratatui's, may lie partly off the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    pub fn inset(self, columns: i32, rows: i32) -> Self {
        Self::new(self.x + columns, self.y + rows, self.width - 2 * columns, self.height - 2 * rows)
    }

    pub fn row(self, row: i32) -> Self {
        Self::new(self.x, self.y + row, self.width, 1)
    }

    pub fn centred(self, width: i32, height: i32) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        Self::new(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)
    }

    pub fn split_at_row(self, row: i32) -> (Self, Self) {
        (Self::new(self.x, self.y, self.width, row), Self::new(self.x, self.y + row, self.width, self.height - row))
    }

    pub fn split_at_column(self, column: i32) -> (Self, Self) {
        let right = Self::new(self.x + column, self.y, self.width - column, self.height);
        (Self::new(self.x, self.y, column, self.height), right)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let shared = self.within(other);
        shared.width > 0 && shared.height > 0
    }

    fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = (self.x + self.width).min(other.x + other.width);
        let bottom = (self.y + self.height).min(other.y + other.height);
        Self::new(x, y, right - x, bottom - y)
    }

    fn rect(self) -> Rect {
        Rect::new(self.x as u16, self.y as u16, self.width as u16, self.height as u16)
    }
}

/// Corners and edges: top left, top right, bottom left, bottom right, level, upright.
pub type Border = [&'static str; 6];
pub const ROUNDED: Border = ["╭", "╮", "╰", "╯", "─", "│"];

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    drawn: &'a mut Drawn,
    charset: Charset,
    /// Where it lies on the screen, and the part of that which shows.
    place: Area,
    visible: Area,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, drawn: &'a mut Drawn, charset: Charset) -> Self {
        let place = Area::new(0, 0, buffer.area.width.into(), buffer.area.height.into());
        Self { buffer, drawn, charset, place, visible: place }
    }

    pub fn part(&mut self, area: Area) -> Canvas<'_> {
        let place = Area { x: self.place.x + area.x, y: self.place.y + area.y, ..area };
        Canvas {
            buffer: self.buffer,
            drawn: self.drawn,
            charset: self.charset,
            place,
            visible: place.within(self.visible),
        }
    }

    pub fn width(&self) -> i32 {
        self.place.width
    }

    pub fn height(&self) -> i32 {
        self.place.height
    }

    pub fn charset(&self) -> Charset {
        self.charset
    }

    pub fn area(&self) -> Area {
        Area::new(0, 0, self.width(), self.height())
    }

    /// Writes as much of `text` as shows, and gives the column after it.
    pub fn put(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        let (mut end, mut last) = (x, None);
        for (glyph, columns) in glyphs(text) {
            let cells = Area::new(self.place.x + end, self.place.y + y, columns, 1);
            if columns == 0 {
                // An accent joins the letter before it.
                if let Some(cell) = last.and_then(|last| self.buffer.cell_mut(last)) {
                    cell.set_symbol(&[cell.symbol(), glyph].concat());
                }
            } else if cells.within(self.visible) == cells {
                let Rect { x, y, .. } = cells.rect();
                if last.replace((x, y)).is_none() {
                    self.break_wide_glyph(x, y);
                }
                self.buffer[(x, y)].set_symbol(glyph).set_style(style);
                (1..columns as u16).for_each(|half| _ = self.buffer[(x + half, y)].set_symbol(" ").set_style(style));
            }
            end += columns;
        }
        end
    }

    pub fn put_centred(&mut self, y: i32, text: &str, style: Style) {
        self.put(((self.width() - width(text)) / 2).max(0), y, text, style);
    }

    pub fn fill(&mut self, style: Style) {
        for row in self.visible.rect().rows().filter(|row| !row.is_empty()) {
            self.break_wide_glyph(row.x, row.y);
            for cell in row.positions() {
                self.buffer[cell].set_symbol(" ").set_style(style);
            }
        }
    }

    pub fn restyle(&mut self, style: Style) {
        self.buffer.set_style(self.visible.rect(), style);
    }

    /// Restyles what is drawn so that it recedes. Pictures cannot be dimmed, so they go.
    pub fn veil(&mut self, style: Style) {
        for position in self.visible.rect().positions() {
            let cell = self.buffer[position].set_style(style);
            if cell.cell_width() > 1 {
                cell.set_symbol(" ");
            }
        }
    }

    pub fn border(&mut self, border: Border, style: Style) {
        let [top_left, top_right, bottom_left, bottom_right, level, upright] = border;
        let (right, bottom) = (self.width() - 1, self.height() - 1);
        let edge = level.repeat((right - 1).max(0) as usize);
        self.put(0, 0, &[top_left, &edge, top_right].concat(), style);
        self.put(0, bottom, &[bottom_left, &edge, bottom_right].concat(), style);
        for y in 1..bottom {
            self.put(0, y, upright, style);
            self.put(right, y, upright, style);
        }
    }

    /// Says what a click here does. With `None` it covers what lies below and does nothing.
    pub fn on_click(&mut self, action: impl Into<Option<Action>>) {
        self.drawn.hotspots.push((self.visible.rect(), action.into()));
    }

    pub fn note_help_overflow(&mut self, lines: usize) {
        self.drawn.help_overflow = lines;
    }

    /// Removes a wide glyph whose second half is about to be written over, as it would hide that.
    fn break_wide_glyph(&mut self, x: u16, y: u16) {
        if let Some(cell) = x.checked_sub(1).and_then(|left| self.buffer.cell_mut((left, y)))
            && cell.cell_width() > 1
        {
            cell.set_symbol(" ");
        }
    }
}

/// The columns that `text` takes.
pub fn width(text: &str) -> i32 {
    glyphs(text).map(|(_, columns)| columns).sum()
}

/// Each character that prints, with its columns.
fn glyphs(text: &str) -> impl Iterator<Item = (&str, i32)> {
    text.matches(|c: char| !c.is_control()).map(|glyph| (glyph, glyph.cell_width().into()))
}
