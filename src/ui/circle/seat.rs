//! One player on screen: the part that they play just now, and how that looks.

use ratatui::style::Style;
use ratatui::widgets::BorderType;

use super::look::{Caption, Form};
use crate::app::{Action, CircleAction, CircleTab, Scene};
use crate::left_out::Turn;
use crate::ui::paint::{Canvas, digits, style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Standing,
    Actor,
    /// The actor of the turn that is being told, who has passed it on.
    JustActed,
    /// The count has gone past them.
    Counted,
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
        let is_counted = |turn: Turn, hop: u64| {
            let (from, to) =
                if turn.number < 0 { (player, turn.actor) } else { (turn.actor, player) };
            (replay.places_between(from, to) as u64) < hop
        };
        match scene {
            Scene::Leaving(turn, _) if player == turn.removed => Self::Leaving,
            Scene::Counting { marker, counted: 1.., .. } if player == marker => Self::Marker,
            Scene::Resting(Some(turn)) if player == turn.removed => Self::JustGone,
            _ if !replay.stands(player) => Self::Gone,
            _ if replay.is_over() => Self::LeftOut,
            _ if player == replay.actor() => Self::Actor,
            Scene::Counting { turn, hop, .. } if is_counted(turn, hop) => Self::Counted,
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
            Self::Counted => ("○", style::COUNTED),
            Self::Marker => ("●", style::MARKER),
            Self::Leaving => ("×", style::FATAL),
            Self::JustGone => ("×", style::BAD),
            Self::Gone => ("×", style::GONE),
            Self::LeftOut => ("★", style::LEFT_OUT),
        }
    }
}

pub fn draw(seat: &mut Canvas, caption: &Caption, role: Role, tab: &CircleTab) {
    let (player, (sign, role_style)) = (caption.player, role.sign_and_style());
    let is_selected = tab.selected().or(tab.prediction().and_then(|prediction| prediction.player))
        == Some(player);
    let (index_style, number_style) = match role {
        Role::Standing | Role::JustActed | Role::Gone | Role::JustGone if is_selected => {
            (style::SELECTED, style::SELECTED)
        }
        Role::Standing if tab.setup().what_ifs.contains_key(&player) => (role_style, style::ACCENT),
        Role::Standing => (role_style, style::COOL),
        _ if is_selected => (role_style.underlined(), role_style.underlined()),
        _ => (role_style, role_style),
    };
    if tab.selected().unwrap_or(tab.replay().actor()) == player {
        seat.focus(0, 0);
    }
    seat.on_click(Action::Circle(CircleAction::Select(player)));
    if caption.form == Form::Tag {
        // The name goes last, where one that runs from right to left cannot take N along in any terminal.
        let name = caption.name.iter().map(|name| (format!(" {name}"), index_style.not_bold()));
        let number = caption.number.iter().map(|number| (format!(":{number}"), number_style));
        let parts = [(sign.into(), role_style), (player.to_string(), index_style)]
            .into_iter()
            .chain(number)
            .chain(name);
        parts.fold(0, |x, (text, style)| seat.put(x, 0, &text, style));
        return;
    }

    seat.fill(role_style);
    match role {
        _ if is_selected => seat.border(BorderType::Double, index_style.not_underlined()),
        Role::Standing => seat.border(BorderType::Rounded, style::MUTED),
        Role::Gone => {}
        _ => seat.border(BorderType::Rounded, role_style),
    }
    let rows: Vec<_> = caption.rows().collect();
    if caption.form == Form::Placard {
        seat.put(2, 2, sign, role_style);
        let index = (1..).zip(digits::large(player as u64, seat.charset()));
        index.for_each(|(y, row)| seat.put_centred(y, &row, index_style.not_underlined()));
    } else {
        seat.put_centred(i32::from(rows.is_empty()), &format!("{sign}{player} "), index_style);
    }
    for (y, row) in (seat.height() - 1 - rows.len() as i32..).zip(&rows) {
        seat.put_centred(
            y,
            row,
            if caption.name.as_ref() == Some(row) { index_style } else { number_style },
        );
    }
}
