//! What both island formats place: the boat and the hazards.

use crate::files::text::{Slot, TextError, Token};
use crate::jungle::Hazard;

#[derive(Clone, Copy)]
pub enum Thing {
    Boat,
    Hazard(Hazard),
}

impl Thing {
    /// In the order of the ten integers.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Boat].into_iter().chain(Hazard::ALL.map(Self::Hazard))
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::all().find(|thing| thing.name().eq_ignore_ascii_case(word))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Boat => "boat",
            Self::Hazard(hazard) => hazard.name(),
        }
    }
}

/// A thing's x or y.
pub fn coordinate(token: Token, slot: Slot) -> Result<i32, TextError> {
    let number = token.whole(slot)?;
    // A clamped value is still far past any shore, and is refused for that.
    Ok(number.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}
