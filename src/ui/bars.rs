//! The top row, with the tabs, and the bottom row, with the few keys that matter now.

use super::paint::{Area, Canvas, style, width};
use crate::app::{Action, App, Binding, CircleAction, Key, Reply, Tab, key_for, working};
use crate::safe_text::harmless;

const TABS: [(Tab, &str); 2] = [(Tab::Jungle, " 1 Jungle "), (Tab::Circle, " 2 Who is left out ")];

pub fn draw(screen: &mut Canvas, app: &App) {
    let mut header = screen.part(screen.area().row(0));
    header.fill(style::BAR);
    TABS.into_iter().fold(0, |x, (tab, name)| {
        button(&mut header, x, name, tab == app.tab(), Action::Show(tab))
    });
    footer(&mut screen.part(screen.area().row(screen.height() - 1)), app);
}

/// The keys of the game stand on the left, and those that always work on the right.
fn footer(row: &mut Canvas, app: &App) {
    let contexts = app.contexts();
    let mut tips: Vec<_> =
        working(&contexts).filter_map(|binding| Tip::new(binding, app)).collect();
    let is_general = |tip: &Tip| tip.general_rank().is_some();
    let is_wide = row.width() >= 80;
    tips.sort_by_key(|tip| match tip.action {
        Action::Menu | Action::Quit => 0,
        Action::Open | Action::OtherTab if is_wide => 0,
        _ => 1 + u8::from(is_general(tip)),
    });
    let mut room = row.width();
    tips.retain(|tip| {
        let fits = tip.width() <= room;
        room -= if fits { tip.width() } else { 0 };
        fits
    });
    let (mut general, own): (Vec<_>, Vec<_>) = tips.into_iter().partition(is_general);
    general.sort_by_key(Tip::general_rank);

    row.fill(style::BAR);
    own.iter().fold(0, |x, tip| tip.draw(row, x));
    let general_start = row.width() - general.iter().map(Tip::width).sum::<i32>();
    general.iter().fold(general_start, |x, tip| tip.draw(row, x));
    if let Some(answer) = app.reply().map(answer) {
        let end = if width(&answer) < general_start { general_start } else { row.width() };
        let mut note = row.part(Area::new(0, 0, end, 1));
        note.fill(style::BAR);
        note.on_click(None);
        note.put(1, 0, &answer, style::HEADING);
    }
}

fn answer(reply: Reply) -> String {
    match reply {
        Reply::Capital(letter) => format!("Use a capital {letter}."),
        Reply::Key(key) => format!("{} does nothing here.", harmless(&key.to_string())),
        Reply::Copied => "Sent to the clipboard.".into(),
        Reply::Paste => format!("To paste a path, press {} first.", key_for(Action::Open)),
    }
}

/// One of a row of choices. Gives the column after it.
pub fn button(row: &mut Canvas, x: i32, name: &str, chosen: bool, action: Action) -> i32 {
    row.part(Area::new(x, 0, width(name), 1)).on_click(action);
    row.put(x, 0, name, if chosen { style::CHOSEN } else { style::TEXT })
}

struct Tip {
    keys: &'static [(Key, Action)],
    label: &'static str,
    action: Action,
}

impl Tip {
    fn new(binding: &Binding, app: &App) -> Option<Self> {
        let keys = binding.main_keys();
        let (_, action) = keys[0];
        let pauses = action == Action::Circle(CircleAction::PlayPause)
            && app.circle().playback().is_playing();
        Some(Self { keys, label: if pauses { "pause" } else { binding.label? }, action })
    }

    fn width(&self) -> i32 {
        self.keys.iter().map(|(key, _)| width(&key.to_string())).sum::<i32>()
            + width(self.label)
            + 3
    }

    /// Its place among the keys that always work, if it is one of them.
    fn general_rank(&self) -> Option<usize> {
        let general = [Action::Open, Action::OtherTab, Action::Help, Action::Menu, Action::Quit];
        general.iter().position(|&action| action == self.action)
    }

    fn draw(&self, bar: &mut Canvas, x: i32) -> i32 {
        let mut tip = bar.part(Area::new(x, 0, self.width(), 1));
        tip.on_click((self.keys.len() == 1).then_some(self.action));
        let mut end = 1;
        for (key, action) in self.keys {
            let name = key.to_string();
            tip.part(Area::new(end, 0, width(&name), 1)).on_click(*action);
            end = tip.put(end, 0, &name, style::HEADING);
        }
        tip.put(end + 1, 0, self.label, style::TEXT);
        x + self.width()
    }
}
