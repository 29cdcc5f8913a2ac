//! The bottom row, with the few keys that matter now.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::Clear;

use super::areas::split_columns;
use super::style;
use super::text::{printable, width};
use super::widgets::{Priority, keep_what_fits};
use crate::app::{
    Action, App, Binding, CircleAction, Context, Drawn, JungleAction, Key, Reply, active_bindings,
};
use crate::safe_text::harmless;

/// The actions that work on every screen, in the order shown at the footer's right end.
const GENERAL: [Action; 5] =
    [Action::Open, Action::OtherTab, Action::Help, Action::Menu, Action::Quit];

/// A footer at least this wide gives top priority to the keys that open a file and switch tabs. The
/// exception is during a puzzle, whose own keys need the room.
const WIDE: u16 = 80;

/// The keys of the game stand on the left, and those that always work on the right.
pub struct Footer<'a> {
    pub app: &'a App,
}

impl StatefulWidget for Footer<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let tips = fitting_tips(self.app, area.width);
        let (mut general, own): (Vec<_>, Vec<_>) = tips.into_iter().partition(Tip::is_general);
        general.sort_by_key(|tip| GENERAL.iter().position(|&action| action == tip.action));

        let general_width = general.iter().map(|tip| tip.width).sum();
        let [left, right] = Layout::horizontal([Fill(1), Length(general_width)]).areas(area);
        buffer.set_style(area, style::BAR);
        render_tips(&own, left, buffer, drawn);
        render_tips(&general, right, buffer, drawn);

        if let Some(reply) = self.app.reply() {
            let words = printable(&format!(" {}", reply_text(reply, area.width)));
            let place = if width(&words) <= left.width { left } else { area };
            Clear.render(place, buffer);
            buffer.set_style(place, style::BAR);
            Span::styled(words, style::HEADING).render(place, buffer);
            drawn.ignore_clicks(place);
        }
    }
}

fn fitting_tips(app: &App, columns: u16) -> Vec<Tip> {
    let contexts = app.contexts();
    let tips = active_bindings(&contexts).filter_map(|binding| Tip::new(binding, app));
    let ranked = tips.map(|tip| (tip.priority(columns, &contexts), tip));
    keep_what_fits(ranked, columns, |tip| tip.width)
}

fn render_tips(tips: &[Tip], area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
    let mut rest = area;
    for tip in tips {
        let [place, after] = split_columns(rest, tip.width);
        tip.render(place, buffer, drawn);
        rest = after;
    }
}

fn reply_text(reply: Reply, columns: u16) -> String {
    match reply {
        Reply::Key(key) => format!("{} does nothing here.", harmless(&key.to_string())),
        // A terminal never reports whether a copy to the clipboard succeeded.
        Reply::Copied if columns < WIDE => "If it does not paste, quit to print it.".into(),
        Reply::Copied => {
            "Your terminal may have put it on the clipboard. If not, quit to print it.".into()
        }
        Reply::Paste => "That is not the path of a file.".into(),
    }
}

/// One entry of the footer: a key or a few keys, and a label for what they do.
struct Tip {
    keys: &'static [(Key, Action)],
    label: &'static str,
    /// What the first key does.
    action: Action,
    width: u16,
}

impl Tip {
    /// The footer's entry for `binding`, or `None` if that binding is not shown in the footer.
    fn new(binding: &Binding, app: &App) -> Option<Self> {
        let action = binding.first_action();
        let is_playing = app.circle().playback().is_playing();
        let label = match action {
            Action::Circle(CircleAction::PlayPause) if is_playing => "pause",
            _ => binding.label?,
        };
        let keys = binding.main_keys();
        let keys_width: u16 = keys.iter().map(|(key, _)| width(&key.to_string())).sum();
        // A space stands before the keys, after them, and after the label.
        Some(Self { keys, label, action, width: keys_width + width(label) + 3 })
    }

    fn is_general(&self) -> bool {
        GENERAL.contains(&self.action)
    }

    fn priority(&self, footer_width: u16, contexts: &[Context]) -> Priority {
        let has_room = footer_width >= WIDE && !contexts.contains(&Context::WalkingPuzzle);
        match self.action {
            Action::Menu | Action::Quit => Priority::Highest,
            Action::Open | Action::OtherTab if has_room => Priority::Highest,
            // A player who has moved the cursor already knows about the arrow keys.
            Action::Jungle(JungleAction::Walk(_)) if contexts.contains(&Context::Pointing) => {
                Priority::Lowest
            }
            _ if self.is_general() => Priority::Low,
            _ => Priority::High,
        }
    }
}

impl StatefulWidget for &Tip {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        if self.keys.len() == 1 {
            drawn.on_click(area, self.action);
        }
        let [_, mut rest] = split_columns(area, 1);
        for &(key, action) in self.keys {
            let name = key.to_string();
            let [place, after] = split_columns(rest, width(&name));
            Span::styled(name, style::HEADING).render(place, buffer);
            drawn.on_click(place, action);
            rest = after;
        }
        Span::styled(format!(" {}", self.label), style::TEXT).render(rest, buffer);
    }
}
