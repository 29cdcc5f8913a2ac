//! The pages of the help, with the current page and its scroll offset.

use crate::app::keys::{Context, OverlayAction, bindings};
use crate::jungle::Kind;

#[derive(Clone, Copy, Debug)]
pub struct Help {
    pub topic: Topic,
    pub scroll: usize,
}

impl Help {
    pub fn at(topic: Topic) -> Self {
        Self { topic, scroll: 0 }
    }

    pub fn act(&mut self, action: OverlayAction) {
        let current = self.topic as usize;
        match action {
            OverlayAction::Move(rows) => self.scroll = self.scroll.saturating_add_signed(rows),
            OverlayAction::Left => self.turn_to(current + Topic::ALL.len() - 1),
            OverlayAction::Right => self.turn_to(current + 1),
            OverlayAction::Click(page) => self.turn_to(page),
            OverlayAction::Edit(_) | OverlayAction::Accept => {}
        }
    }

    /// Opens `page`, wrapping round after the last page.
    fn turn_to(&mut self, page: usize) {
        *self = Self::at(Topic::ALL[page % Topic::ALL.len()]);
    }
}

/// One row of the help: the names of some keys, and what they do.
#[derive(Debug)]
pub struct HelpRow {
    pub keys: String,
    pub help: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Topic {
    Jungle,
    Tracker,
    Wilds,
    Expedition,
    Circle,
    Class,
    General,
}

impl Topic {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn about(kind: Kind) -> Self {
        match kind {
            Kind::Classic => Self::Jungle,
            Kind::Tracker => Self::Tracker,
            Kind::Wilds => Self::Wilds,
            Kind::Expedition => Self::Expedition,
        }
    }

    /// The keys that this page explains.
    pub fn rows(self) -> impl Iterator<Item = HelpRow> {
        bindings(self.contexts())
            .filter_map(|binding| Some(HelpRow { keys: binding.key_names(), help: binding.help? }))
    }

    fn contexts(self) -> &'static [Context] {
        match self {
            Self::Jungle => &[
                Context::Walking,
                Context::Compass,
                Context::OceanAsked,
                Context::Ended,
                Context::Strip,
                Context::HazardsHidden,
                Context::Jungle,
                Context::Logbook,
            ],
            Self::Tracker => &[
                Context::Pointing,
                Context::WalkingPuzzle,
                Context::Explaining,
                Context::Marked,
                Context::Fallen,
                Context::Restarted,
            ],
            Self::Wilds => &[Context::Ground, Context::Pencilled],
            Self::Expedition => &[],
            Self::Circle => &[
                Context::Circle,
                Context::NoQuiz,
                Context::FromClass,
                Context::RandomNumbers,
                Context::Selected,
                Context::WhatIf,
            ],
            Self::Class => &[
                Context::Class,
                Context::BesideClassColumns,
                Context::OnClassRow,
                Context::OnClassColumn,
            ],
            Self::General => &[
                Context::NothingToClose,
                Context::Replaced,
                Context::Everywhere,
                Context::Choice,
                Context::Typing,
                Context::Menu,
            ],
        }
    }
}
