//! One player on screen: the part that they play just now, and how that looks.

use ratatui::style::Style;
use ratatui::widgets::BorderType;

use crate::app::{Action, CircleAction, CircleTab, Scene};
use crate::left_out::Circle;
use crate::ui::canvas::{Canvas, width};
use crate::ui::text::shorten;
use crate::ui::{digits, style};

/// With the most columns that N may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Placard(i32),
    Card(i32),
    Label(i32),
}

impl Look {
    pub const RICHEST_FIRST: [Self; 6] =
        [Self::Placard(11), Self::Card(11), Self::Card(7), Self::Label(11), Self::Label(7), Self::Label(4)];

    pub fn is_card(self) -> bool {
        !matches!(self, Self::Label(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Standing,
    Actor,
    /// The actor of the turn that is being told, who has passed it on.
    JustActed,
    Marker,
    Leaving,
    /// Removed by the turn that is being told.
    JustGone,
    Gone,
    LeftOut,
}

impl Role {
    pub fn of(tab: &CircleTab, scene: Scene, player: usize) -> Self {
        let replay = tab.replay();
        match scene {
            Scene::Leaving(turn, _) if player == turn.removed => Self::Leaving,
            Scene::Counting { marker, counted: 1.., .. } if player == marker => Self::Marker,
            Scene::Resting(Some(turn)) if player == turn.removed => Self::JustGone,
            _ if !replay.stands(player) => Self::Gone,
            _ if replay.is_over() => Self::LeftOut,
            _ if player == replay.actor() => Self::Actor,
            Scene::Resting(Some(turn)) if player == turn.actor => Self::JustActed,
            _ => Self::Standing,
        }
    }

    /// The sign that tells the role without colour, and the colours.
    pub fn sign_and_style(self) -> (&'static str, Style) {
        match self {
            Self::Standing => (" ", style::STRONG),
            Self::Actor => ("▸", style::ACTOR),
            Self::JustActed => ("▹", style::HEADING),
            Self::Marker => ("●", style::MARKER),
            Self::Leaving => ("×", style::FATAL),
            Self::JustGone => ("×", style::BAD),
            Self::Gone => ("×", style::GONE),
            Self::LeftOut => ("★", style::LEFT_OUT),
        }
    }
}

pub struct Face {
    player: usize,
    number: String,
    look: Look,
}

impl Face {
    pub fn of(circle: &Circle, player: usize, look: Look) -> Self {
        let (Look::Placard(most) | Look::Card(most) | Look::Label(most)) = look;
        Self { player, number: shorten(&circle.number(player).unwrap_or_default().to_string(), most), look }
    }

    /// Columns and rows.
    pub fn size(&self) -> (i32, i32) {
        let index = width(&self.player.to_string());
        match self.look {
            Look::Placard(_) => ((3 * index + 8).max(width(&self.number) + 6), 6),
            Look::Card(_) => ((index + 6).max(width(&self.number) + 6), 3),
            Look::Label(_) => (index + width(&self.number) + 2, 1),
        }
    }

    pub fn draw(&self, seat: &mut Canvas, role: Role, tab: &CircleTab) {
        let (sign, role_style) = role.sign_and_style();
        let is_selected = tab.selected() == Some(self.player);
        let is_changed = tab.real_numbers().contains_key(&self.player);
        let (index_style, number_style) = match role {
            Role::Standing | Role::JustActed | Role::Gone | Role::JustGone if is_selected => {
                (style::SELECTED, style::SELECTED)
            }
            Role::Standing if is_changed => (role_style, style::ACCENT),
            Role::Standing => (role_style, style::COOL),
            _ if is_selected => (role_style.underlined(), role_style.underlined()),
            _ => (role_style, role_style),
        };
        seat.on_click(Action::Circle(CircleAction::Select(self.player)));
        if self.look.is_card() {
            seat.fill(role_style);
            match role {
                _ if is_selected => seat.border(BorderType::Double, index_style.not_underlined()),
                Role::Standing => seat.border(BorderType::Rounded, style::MUTED),
                Role::Gone => {}
                _ => seat.border(BorderType::Rounded, role_style),
            }
            if let Look::Placard(_) = self.look {
                seat.put(2, 2, sign, role_style);
                (1..)
                    .zip(digits::large(self.player as u64, seat.charset()))
                    .for_each(|(y, row)| seat.put_centred(y, &row, index_style.not_underlined()));
            } else {
                seat.put_centred(0, &format!("{sign}{} ", self.player), index_style);
            }
            seat.put_centred(seat.height() - 2, &format!("N={}", self.number), number_style);
        } else {
            let x = seat.put(0, 0, sign, role_style);
            let x = seat.put(x, 0, &self.player.to_string(), index_style);
            seat.put(x, 0, &format!(":{}", self.number), number_style);
        }
    }
}
