//! A part of the screen with its own origin, which also notes what a click there does.
//!
//! ratatui's `Rect` cannot lie partly off the screen, as a square of a scrolling map or a seat of the
//! ring does. So this clips for them, and hands ratatui's widgets whatever is in view.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, StatefulWidget, Widget};
use unicode_segmentation::UnicodeSegmentation;

use super::SEAM;
use crate::app::{Action, Drawn};
use crate::words::share::Charset;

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
        Self::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }

    pub fn split_at_row(self, row: i32) -> (Self, Self) {
        (
            Self::new(self.x, self.y, self.width, row),
            Self::new(self.x, self.y + row, self.width, self.height - row),
        )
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
        glyphs(text).fold(x, |x, (glyph, columns)| self.put_glyph(x, y, glyph, columns, style))
    }

    /// Writes one sign whose last column is `x`, and gives its first.
    pub fn put_ending_at(&mut self, x: i32, y: i32, sign: char, style: Style) -> i32 {
        let start = x + 1 - char_width(sign);
        self.put(start, y, sign.encode_utf8(&mut [0; 4]), style);
        start
    }

    fn put_glyph(&mut self, x: i32, y: i32, glyph: &str, columns: i32, style: Style) -> i32 {
        let cells = Area::new(self.place.x + x, self.place.y + y, columns, 1);
        if cells.within(self.visible) == cells {
            let Rect { x, y, .. } = cells.rect();
            self.break_wide_glyph(x, y);
            self.buffer[(x, y)].set_symbol(glyph).set_style(style);
            (1..columns as u16)
                .for_each(|half| _ = self.buffer[(x + half, y)].set_symbol(" ").set_style(style));
        }
        x + columns
    }

    pub fn render(&mut self, widget: impl Widget) {
        widget.render(self.visible.rect(), self.buffer);
    }

    pub fn render_with<W: StatefulWidget>(&mut self, widget: W, state: &mut W::State) {
        widget.render(self.visible.rect(), self.buffer, state);
    }

    pub fn split<const N: usize>(&self, layout: Layout) -> [Area; N] {
        layout.areas(self.area().rect()).map(|rect| {
            Area::new(rect.x.into(), rect.y.into(), rect.width.into(), rect.height.into())
        })
    }

    pub fn put_centred(&mut self, y: i32, text: &str, style: Style) {
        self.put(((self.width() - width(text)) / 2).max(0), y, text, style);
    }

    pub fn fill(&mut self, style: Style) {
        self.fill_with(" ", style);
    }

    /// `glyph` is one column wide.
    pub fn fill_with(&mut self, glyph: &str, style: Style) {
        let Rect { x, y, width, height } = self.visible.rect();
        for y in (y..y + height).filter(|_| width > 0) {
            self.break_wide_glyph(x, y);
            let start = self.buffer.index_of(x, y);
            for cell in &mut self.buffer.content[start..][..width.into()] {
                cell.set_style(style).set_symbol(glyph);
            }
        }
    }

    /// Restyles what is drawn so that it recedes. Pictures cannot be dimmed, so they go.
    pub fn veil(&mut self, style: Style) {
        for position in self.visible.rect().positions() {
            let cell = self.buffer[position].set_style(style);
            if cell.cell_width() > 1 || cell.symbol() == SEAM {
                cell.set_symbol(" ");
            }
        }
    }

    pub fn border(&mut self, border: BorderType, style: Style) {
        self.render(Block::bordered().border_type(border).border_style(style));
    }

    /// Says what a click here does. With `None` it covers what lies below and does nothing.
    pub fn on_click(&mut self, action: impl Into<Option<Action>>) {
        match action.into() {
            Some(action) => self.drawn.on_click(self.visible.rect(), action),
            None => self.drawn.ignore_clicks(self.visible.rect()),
        }
    }

    /// Leaves the terminal's cursor on this cell, if it shows. The last call of a frame counts.
    pub fn focus(&mut self, x: i32, y: i32) {
        let cell = Area::new(self.place.x + x, self.place.y + y, 1, 1);
        if cell.overlaps(self.visible) {
            self.drawn.focus = cell.rect().as_position();
        }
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

pub fn char_width(sign: char) -> i32 {
    sign.encode_utf8(&mut [0; 4]).cell_width().into()
}

/// `text` as [`Canvas::put`] would draw it, for a widget to draw.
pub fn printing(text: &str) -> String {
    glyphs(text).map(|(glyph, _)| glyph).collect()
}

/// Each cluster of characters that prints, with its columns. Joiners, variation selectors and skin tones
/// are left out, since terminals disagree on how wide they make a cluster.
fn glyphs(text: &str) -> impl Iterator<Item = (&str, i32)> {
    let is_left_out = |c: char| {
        c.is_control()
            || matches!(c, '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}')
    };
    let printing = text.split(is_left_out).flat_map(|part| part.graphemes(true));
    // Terminals give these vowel signs a column of their own, though unicode-width gives them none.
    const SPACING_SIGNS: [char; 18] = [
        '\u{9be}', '\u{9d7}', '\u{b3e}', '\u{b57}', '\u{bbe}', '\u{bd7}', '\u{cc0}', '\u{cc2}',
        '\u{cc7}', '\u{cc8}', '\u{cca}', '\u{ccb}', '\u{cd5}', '\u{cd6}', '\u{d3e}', '\u{d57}',
        '\u{dcf}', '\u{ddf}',
    ];
    let parts = printing.flat_map(|glyph| {
        <[&str; 2]>::from(glyph.split_at(glyph.find(SPACING_SIGNS).unwrap_or(0)))
    });
    let columns =
        |part: &str| i32::from(part.cell_width()) + part.matches(SPACING_SIGNS).count() as i32;
    parts.map(move |part| (part, columns(part))).filter(|&(_, columns)| columns > 0)
}

/// A number that looks random and depends on the place alone.
pub fn noise(x: i32, y: i32) -> usize {
    xxhash_rust::xxh64::xxh64(&x.to_le_bytes(), y as u64) as u16 as usize
}
