//! Which shape lives where, in Wilds.

use super::face::Face;
use crate::jungle::{Ground, Hazard};
use crate::ui::paint::{Text, style};
use crate::words::share::Charset;

pub fn shapes(text: &mut Text, grounds: impl Iterator<Item = Ground>, charset: Charset) {
    for ground in grounds {
        let hazard = ground.hazard();
        let (picture, word) = match hazard {
            Hazard::Elephant => ("██", "2×2"),
            Hazard::Lion => ("■", "1×1"),
            Hazard::Snake => ("█▄", "bend"),
            Hazard::Cliff => ("■■■", "line"),
        };
        let has_picture = charset == Charset::Unicode && text.width() >= 20;
        let picture = has_picture.then(|| (style::BAD, format!("{picture:4}")));
        let name = [Face::ground(ground).swatch(), (style::TEXT, format!(" {hazard:9}"))];
        text.row(name.into_iter().chain(picture).chain([(style::MUTED, word.into())]));
    }
}
