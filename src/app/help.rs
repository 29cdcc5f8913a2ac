//! Where the reader is in the help.

use super::action::OverlayAction;
use super::keys::Context;
use crate::jungle::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Jungle,
    Tracker,
    Wilds,
    Circle,
    General,
}

impl Page {
    pub const ALL: [Self; 5] = [Self::Jungle, Self::Tracker, Self::Wilds, Self::Circle, Self::General];

    pub(super) fn about(rules: Rules) -> Self {
        match rules {
            Rules::Classic => Self::Jungle,
            Rules::Tracker => Self::Tracker,
            Rules::Wilds => Self::Wilds,
        }
    }

    /// The keys that this page explains.
    pub fn contexts(self) -> &'static [Context] {
        match self {
            Self::Jungle => &[Context::Walking, Context::OceanAsked, Context::Ended, Context::Jungle, Context::Logbook],
            Self::Tracker => &[Context::Numbers, Context::Explaining, Context::Fallen, Context::Restarted],
            Self::Wilds => &[],
            Self::Circle => &[Context::Circle, Context::Selected, Context::WhatIf],
            Self::General => &[Context::AtRest, Context::Everywhere, Context::Choice, Context::Typing, Context::Menu],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Help {
    pub page: Page,
    pub scroll: usize,
}

impl Help {
    pub(super) fn at(page: Page) -> Self {
        Self { page, scroll: 0 }
    }

    pub(super) fn act(&mut self, action: OverlayAction) {
        let turned = |by: usize| Self::at(Page::ALL[(self.page as usize + by) % Page::ALL.len()]);
        match action {
            OverlayAction::Move(rows) => self.scroll = self.scroll.saturating_add_signed(rows),
            OverlayAction::Left => *self = turned(Page::ALL.len() - 1),
            OverlayAction::Right => *self = turned(1),
            _ => {}
        }
    }
}
