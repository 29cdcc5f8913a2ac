//! The pages of the help.

use super::context::Context;
use crate::jungle::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Jungle,
    Tracker,
    Wilds,
    Circle,
    General,
}

impl Topic {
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
            Self::Jungle => &[
                Context::Walking,
                Context::Compass,
                Context::OceanAsked,
                Context::Ended,
                Context::Jungle,
                Context::Logbook,
                Context::Watchable,
            ],
            Self::Tracker => &[Context::Numbers, Context::Explaining, Context::Fallen, Context::Restarted],
            Self::Wilds => &[],
            Self::Circle => &[Context::Circle, Context::Unpredicted, Context::Selected, Context::WhatIf],
            Self::General => &[Context::AtRest, Context::Everywhere, Context::Choice, Context::Typing, Context::Menu],
        }
    }
}
