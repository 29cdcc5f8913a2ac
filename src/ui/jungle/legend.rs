//! The legend for Wilds: the hazard that lives on each kind of ground, and its shape.

use ratatui::text::{Line, Span};

use super::face::Face;
use crate::jungle::{Ground, Hazard};
use crate::ui::style;
use crate::words::share::Charset;

const COLUMNS_FOR_PICTURE: u16 = 20;

/// A row of the legend. It has a picture of the shape if `columns` leave room for one.
pub fn shape(ground: Ground, columns: u16, charset: Charset) -> Line<'static> {
    let hazard = ground.hazard();
    let (picture, word) = match hazard {
        Hazard::Elephant => ("██", "2×2"),
        Hazard::Lion => ("■", "1×1"),
        Hazard::Snake => ("█▄", "bend"),
        Hazard::Cliff => ("■■■", "line"),
    };
    let mut line =
        Face::ground(ground).swatch() + Span::styled(format!(" {hazard:9}"), style::TEXT);
    if charset == Charset::Unicode && columns >= COLUMNS_FOR_PICTURE {
        line.push_span(Span::styled(format!("{picture:4}"), style::BAD));
    }
    line + Span::styled(word, style::MUTED)
}
