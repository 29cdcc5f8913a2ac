//! What can lie on a square, and how it looks. Each piece differs in shape as well as in colour.

use ratatui::style::Style;

use crate::jungle::Hazard;
use crate::ui::canvas::Canvas;
use crate::ui::{digits, style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// With the number of their square, in Tracker.
    Player(Option<u8>),
    Boat,
    Wake,
    Hazard(Hazard),
    /// Where the walk ended: on a hazard, or else in the ocean.
    Fatal(Option<Hazard>),
    Number(u8),
    Clear,
    Flag,
    /// A number that a hint or an inquest points to.
    Clue(u8),
    /// A hazard that a hint has proved.
    Suspect,
    Safe,
}

impl Piece {
    /// Two columns that stand for it, on the map or in a legend.
    pub fn swatch(self) -> (Style, String) {
        let picture = |hazard| match hazard {
            Hazard::Elephant => "🐘",
            Hazard::Lion => "🦁",
            Hazard::Snake => "🐍",
            Hazard::Cliff => "🪨",
        };
        match self {
            Self::Player(None) => (style::PLAYER, "🤠".into()),
            Self::Player(Some(number)) => (style::PLAYER, format!("@{number}")),
            Self::Boat => (style::BOAT, "⛵".into()),
            Self::Wake => (style::WAKE, "≈≈".into()),
            Self::Hazard(hazard) => (style::HAZARD, picture(hazard).into()),
            Self::Fatal(hazard) => (style::FATAL, hazard.map_or("💀", picture).into()),
            Self::Number(number) => (style::NUMBERS[usize::from(number).min(4)], format!("{number} ")),
            Self::Clear => (style::CLEAR, "· ".into()),
            Self::Flag => (style::FLAG, "🚩".into()),
            Self::Clue(number) => (style::CLUE, format!("{number} ")),
            Self::Suspect => (style::SUSPECT, "! ".into()),
            Self::Safe => (style::SAFE, "ok".into()),
        }
    }

    pub fn draw(self, square: &mut Canvas) {
        let (style, face) = self.swatch();
        let rows = match (self, square.height()) {
            (Self::Number(number) | Self::Clue(number), 3..) => digits::large(number.into(), square.charset()).into(),
            (Self::Player(Some(number)), 2..) => vec![format!("🤠{number}")],
            _ => vec![face],
        };
        // An underline goes below the face alone, or it would stripe a large square.
        let plain = style.not_underlined();
        square.fill(plain);
        let face = square.area().centred(0, rows.len() as i32);
        for (y, row) in (face.y..).zip(&rows) {
            square.put_centred(y, row, if y + 1 == face.y + face.height { style } else { plain });
        }
    }
}
