//! A circle with its optional extras: the players' names, and the variant to play.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::circle::{Circle, CircleError};
use super::error::GameError;
use super::names::Names;
use super::numbers::Numbers;
use super::turns::Turns;
use super::variant::{Rule, Variant};

/// A circle, its players' names and the variant to play. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    circle: Arc<Circle>,
    names: Arc<Names>,
    variant: Variant,
}

impl Game {
    pub fn new(circle: Circle, names: Names) -> Self {
        Self { circle: circle.into(), names: names.into(), variant: Variant::USUAL }
    }

    /// The Josephus problem in its traditional form: the actor counts as 1, and the player who
    /// counts as `k` is removed.
    pub fn every(size: usize, k: i64) -> Result<Self, GameError> {
        let game = Self::from(Circle::every(size, k)?);
        game.played_as(Variant { rule: Rule::EveryKth(k), first: 1 })
    }

    /// The same players under another variant. Fails if the variant is invalid for this circle.
    pub fn played_as(&self, variant: Variant) -> Result<Self, GameError> {
        GameError::check_player(variant.first as u64, self.size() as u64)?;
        match variant.rule {
            Rule::EveryKth(..1) => return Err(CircleError::StepTooSmall.into()),
            Rule::Password(0) => return Err(GameError::ZeroPassword),
            Rule::Password(_) => {
                if let Some(seat) = self.numbers().iter().position(|number| number == 0) {
                    return Err(GameError::ZeroCount { player: seat + 1 });
                }
            }
            Rule::Ahead | Rule::EveryKth(_) => {}
        }
        Ok(Self { variant, ..self.clone() })
    }

    /// A copy of the game with some numbers replaced. `changes` maps a player to their new number.
    pub fn changed(&self, changes: &BTreeMap<usize, i64>) -> Result<Self, GameError> {
        if changes.is_empty() {
            return Ok(self.clone());
        }
        let circle = Arc::new(self.circle.changed(changes)?);
        // Check the variant again, since the password rule refuses a number of 0.
        Self { circle, ..self.clone() }.played_as(self.variant)
    }

    pub fn size(&self) -> usize {
        self.circle.size()
    }

    pub fn number(&self, player: usize) -> i64 {
        self.numbers().get(player - 1)
    }

    pub fn numbers(&self) -> &Numbers {
        self.circle.numbers()
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn rule(&self) -> Rule {
        self.variant.rule
    }

    pub fn turns(&self) -> Turns<'_> {
        Turns::new(self.numbers(), self.variant)
    }
}

impl From<Circle> for Game {
    fn from(circle: Circle) -> Self {
        Self::new(circle, Names::default())
    }
}
