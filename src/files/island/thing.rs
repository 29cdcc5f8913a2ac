//! A "thing" is the boat or a hazard. Both island formats give a square for each thing.

use crate::files::text::{Slot, TextError, Token};
use crate::jungle::Hazard;

#[derive(Clone, Copy)]
pub enum Thing {
    Boat,
    Hazard(Hazard),
}

impl Thing {
    /// The things in the order of a classic island file.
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

pub fn coordinate(token: Token, slot: Slot) -> Result<i32, TextError> {
    let number = token.whole(slot)?;
    // Clamping is safe: the result is still far beyond the shore, so it is refused later.
    Ok(number.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}
