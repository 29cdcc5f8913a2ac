//! Lines of styled text for a column of known width, measured before they are drawn.
//!
//! A `Paragraph` cannot say how tall it will be, hang from a label, or keep `(3, -4)` on one line.

use ratatui::style::Style;
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::{Area, Canvas, printing, width};
use super::style;

type Line = Vec<(Style, String)>;

#[derive(Clone, Debug)]
pub struct Text {
    width: i32,
    lines: Vec<Line>,
}

impl Text {
    pub fn new(width: i32) -> Self {
        Self { width: width.max(1), lines: Vec::new() }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.lines.len() as i32
    }

    /// Adds a paragraph.
    pub fn say(&mut self, style: Style, paragraph: &str) {
        self.lines.extend(wrap(paragraph, self.width).into_iter().map(|line| vec![(style, line)]));
    }

    /// Adds a paragraph that hangs from a label.
    pub fn entry(&mut self, (label_style, label): (Style, &str), style: Style, paragraph: &str) {
        let indent = " ".repeat(width(label) as usize);
        for (row, line) in wrap(paragraph, self.width - width(label)).into_iter().enumerate() {
            self.lines.push(vec![
                (label_style, if row == 0 { label } else { &indent }.into()),
                (style, line),
            ]);
        }
    }

    /// Adds the rows of a picture, with a paragraph to its right.
    pub fn beside(&mut self, picture: impl IntoIterator<Item = Line>, paragraph: &str) {
        let mut rows: Vec<Line> = picture.into_iter().collect();
        let indent = rows.first().map_or(0, line_width) + 2;
        let caption = wrap(paragraph, self.width - indent);
        rows.resize(rows.len().max(caption.len()), Line::new());
        for (row, words) in rows.iter_mut().zip(caption) {
            row.push((style::TEXT, " ".repeat((indent - line_width(row)) as usize) + &words));
        }
        self.lines.extend(rows);
    }

    /// Adds one line, which is not wrapped.
    pub fn row<S: Into<String>>(&mut self, spans: impl IntoIterator<Item = (Style, S)>) {
        self.lines.push(spans.into_iter().map(|(style, text)| (style, text.into())).collect());
    }

    pub fn gap(&mut self) {
        self.lines.push(Line::new());
    }

    pub fn skip(&mut self, lines: usize) {
        self.lines.drain(..lines.min(self.lines.len()));
    }

    /// Draws from the top, and ends with an ellipsis if there is more.
    pub fn draw(&self, canvas: &mut Canvas) {
        for (y, line) in (0..canvas.height()).zip(&self.lines) {
            let end = put(canvas, 0, y, line);
            if y + 1 == canvas.height() && self.height() > canvas.height() {
                canvas.put(end.min(canvas.width() - 2), y, " …", style::MUTED);
            }
        }
    }

    pub fn draw_centred(&self, canvas: &mut Canvas) {
        let top = canvas.area().centred(0, self.height()).y;
        for (y, line) in (top..).zip(&self.lines) {
            let left = canvas.area().centred(line_width(line), 0).x;
            put(canvas, left, y, line);
        }
    }
}

fn line_width(line: &Line) -> i32 {
    line.iter().map(|(_, text)| width(text)).sum()
}

fn put(canvas: &mut Canvas, x: i32, y: i32, line: &Line) -> i32 {
    line.iter().fold(x, |x, (style, text)| canvas.put(x, y, text, *style))
}

/// Draws sections in their order. Where room is short, those of the lowest rank stay, rank 0
/// whatever its length. Gives the room that is left.
pub fn stack<const N: usize>(canvas: &mut Canvas, sections: [(u8, Text); N]) -> Area {
    let mut by_rank: Vec<usize> = (0..N).filter(|&index| sections[index].1.height() > 0).collect();
    by_rank.sort_by_key(|&index| sections[index].0);
    let mut room = canvas.height();
    by_rank.retain(|&index| {
        let (rank, text) = &sections[index];
        let stays = *rank == 0 || text.height() <= room;
        room -= if stays { text.height() } else { 0 };
        stays
    });
    by_rank.sort_unstable();
    let gap = i32::from(room + 1 >= by_rank.len() as i32);
    by_rank.into_iter().fold(canvas.area(), |rest, index| {
        let (_, text) = &sections[index];
        text.draw(&mut canvas.part(rest));
        rest.split_at_row(text.height() + gap).1
    })
}

/// Cuts `text` to `columns`, ending in an ellipsis if anything was lost.
pub fn shorten(text: &str, columns: i32) -> String {
    if width(text) <= columns {
        printing(text)
    } else {
        printing(longest_start(text, columns - 1)) + "…"
    }
}

/// Cuts `text` to `columns` from the left, as suits a path.
pub fn keep_end(text: &str, columns: i32) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let starts = text.grapheme_indices(true).rev().map(|(at, _)| at);
    let start = starts.take_while(|&at| width(&text[at..]) < columns).last().unwrap_or(text.len());
    format!("…{}", &text[start..])
}

/// At least one glyph, so that wrapping always gets on.
pub fn longest_start(text: &str, columns: i32) -> &str {
    let mut used = 0;
    let mut glyphs = text.grapheme_indices(true);
    let too_far = glyphs.find(|&(at, glyph)| {
        used += width(glyph);
        at > 0 && used > columns
    });
    &text[..too_far.map_or(text.len(), |(at, _)| at)]
}

/// Breaks at spaces, but never inside a position such as `(3, -4)`, or after a number as in `2 hints`.
fn wrap(paragraph: &str, columns: i32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = paragraph;
    while !rest.is_empty() {
        let fits = longest_start(rest, columns).len();
        let in_position = |at: usize| {
            rest[..at].ends_with(',') && rest[..at].rfind('(') > rest[..at].rfind([' ', ')'])
        };
        let after_number = |at: usize| {
            rest[..at]
                .rsplit(' ')
                .next()
                .is_some_and(|word| word.len() < at && word.parse::<u8>().is_ok())
        };
        let spaces = rest.match_indices(' ').map(|(at, _)| at).take_while(|&at| at <= fits);
        let end = spaces
            .filter(|&at| fits < rest.len() && at > 0 && !in_position(at) && !after_number(at))
            .last()
            .unwrap_or(fits);
        lines.push(rest[..end].into());
        rest = rest[end..].trim_start();
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_a_position_whole_and_splits_only_an_overlong_word() {
        assert_eq!(wrap("so (3, -4) is safe, then", 8), ["so", "(3, -4)", "is safe,", "then"]);
        assert_eq!(wrap("a 日本語の名前", 5), ["a", "日本", "語の", "名前"]);
    }

    #[test]
    fn cut_text_shows_where_it_was_cut() {
        assert_eq!(
            [shorten("abcde", 5), shorten("abcdef", 5), keep_end("abcdef", 5)],
            ["abcde", "abcd…", "…cdef"]
        );
    }
}
