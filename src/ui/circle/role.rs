//! A player's role in the current scene, which decides their sign and style.

use ratatui::style::Style;

use crate::app::Scene;
use crate::left_out::{Replay, Turn};
use crate::ui::style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Standing,
    Actor,
    /// The actor of the turn that has just ended, if somebody else acts next.
    JustActed,
    /// The count has gone past them.
    Counted,
    /// The count has just reached them.
    Marker,
    Leaving,
    /// Removed by the turn that has just ended.
    JustGone,
    Gone,
    LeftOut,
}

impl Role {
    pub fn of(player: usize, replay: &Replay, scene: Scene) -> Self {
        if let Some(role) = Self::of_target(player, scene) {
            role
        } else if !replay.stands(player) {
            Self::Gone
        } else if replay.is_over() {
            Self::LeftOut
        } else if player == replay.actor() {
            Self::Actor
        } else {
            Self::of_bystander(player, replay, scene)
        }
    }

    /// The role of `player`, if the count points at them.
    fn of_target(player: usize, scene: Scene) -> Option<Self> {
        match scene {
            Scene::Counting { marker, counted: 1.., .. } if player == marker => Some(Self::Marker),
            Scene::Leaving(turn, _) if player == turn.removed => Some(Self::Leaving),
            Scene::Resting(Some(turn)) if player == turn.removed => Some(Self::JustGone),
            _ => None,
        }
    }

    fn of_bystander(player: usize, replay: &Replay, scene: Scene) -> Self {
        match scene {
            Scene::Counting { turn, hop, .. } if hops_to(player, turn, replay) < hop => {
                Self::Counted
            }
            Scene::Resting(Some(turn)) if player == turn.actor => Self::JustActed,
            _ => Self::Standing,
        }
    }

    /// The symbol that identifies the role, even on a screen without colour.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Standing => " ",
            Self::Actor => "▸",
            Self::JustActed => "▹",
            Self::Counted => "○",
            Self::Marker => "●",
            Self::Leaving | Self::JustGone | Self::Gone => "×",
            Self::LeftOut => "★",
        }
    }

    pub fn style(self) -> Style {
        match self {
            Self::Standing => style::STRONG,
            Self::Actor => style::ACTOR,
            Self::JustActed => style::HEADING,
            Self::Counted => style::COUNTED,
            Self::Marker => style::MARKER,
            Self::Leaving => style::FATAL,
            Self::JustGone => style::BAD,
            Self::Gone => style::GONE,
            Self::LeftOut => style::LEFT_OUT,
        }
    }
}

/// How many places the count of `turn` must move from the actor to reach `player`.
fn hops_to(player: usize, turn: Turn, replay: &Replay) -> u64 {
    let places = if turn.number < 0 {
        replay.places_between(player, turn.actor)
    } else {
        replay.places_between(turn.actor, player)
    };
    places as u64
}
