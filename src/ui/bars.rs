//! The top row, with the tabs, and the bottom row, with the keys that work now.

use super::canvas::{Area, Canvas, width};
use super::style;
use crate::app::keys::{self, Binding, key_for};
use crate::app::{Action, App, CircleAction, Context, Key, Stray, Tab};
use crate::files::harmless;

const TABS: [(Tab, &str); 2] = [(Tab::Jungle, " 1 Jungle "), (Tab::Circle, " 2 Who is left out ")];

pub fn draw(screen: &mut Canvas, app: &App) {
    let contexts = app.contexts();
    let tips = keys::working(&contexts)
        .filter(|binding| !binding.main_keys().is_empty())
        .map(|binding| Tip::new(binding, app));
    // The menu has every key, so it stands in for the help where there is room for only one.
    let has_menu = contexts.contains(&Context::AtRest) && app.overlay().is_none();
    let is_wide = screen.width() >= 80;
    let is_vital = |tip: &Tip| {
        matches!(tip.action, Action::Menu | Action::Quit) || tip.action == Action::Help && (is_wide || !has_menu)
    };
    let (vital, mut others): (Vec<_>, Vec<_>) = tips.partition(is_vital);

    let mut footer = screen.part(screen.area().row(screen.height() - 1));
    footer.fill(style::BAR);
    let vital_start = draw_at_right(&mut footer, &vital);
    let fitting = Tip::fitting(&others, vital_start);
    others.drain(..fitting).fold(0, |x, tip| tip.draw(&mut footer, x));
    if let Some(answer) = app.stray().map(answer) {
        let end = if width(&answer) < vital_start { vital_start } else { footer.width() };
        let mut note = footer.part(Area::new(0, 0, end, 1));
        note.fill(style::BAR);
        note.on_click(None);
        note.put(1, 0, &answer, style::HEADING);
    }

    // What the footer had no room for goes beside the tabs, the ways to another file or tab before all else.
    let mut header = screen.part(screen.area().row(0));
    header.fill(style::BAR);
    let tabs_end = tabs(&mut header, app.tab());
    let is_way_out = |tip: &Tip| is_wide && matches!(tip.action, Action::Open | Action::OtherTab);
    let (ways_out, mut others): (Vec<_>, Vec<_>) = others.into_iter().partition(is_way_out);
    others.truncate(Tip::fitting(&others, header.width() - tabs_end - ways_out.iter().map(Tip::width).sum::<i32>()));
    others.extend(ways_out);
    draw_at_right(&mut header, &others);
}

fn answer(stray: Stray) -> String {
    match stray {
        Stray::Key(key) => format!("{} does nothing here.", harmless(&key.to_string())),
        Stray::Compass(arrow) => format!("Walk with the arrow keys: that is {arrow}"),
        Stray::Paste => format!("Paste into a field; {} opens a file.", key_for(Action::Open)),
    }
}

fn tabs(header: &mut Canvas, shown: Tab) -> i32 {
    let start = if header.width() >= 50 { header.put(1, 0, "Marooned ", style::HEADING) } else { 0 };
    TABS.into_iter().fold(start, |x, (tab, name)| button(header, x, name, tab == shown, Action::Show(tab)))
}

/// One of a row of choices. Gives the column after it.
pub fn button(row: &mut Canvas, x: i32, name: &str, chosen: bool, action: Action) -> i32 {
    row.part(Area::new(x, 0, width(name), 1)).on_click(action);
    row.put(x, 0, name, if chosen { style::CHOSEN } else { style::TEXT })
}

fn draw_at_right(bar: &mut Canvas, tips: &[Tip]) -> i32 {
    let start = bar.width() - tips.iter().map(Tip::width).sum::<i32>();
    tips.iter().fold(start, |x, tip| tip.draw(bar, x));
    start
}

struct Tip {
    keys: &'static [(Key, Action)],
    label: &'static str,
    action: Action,
}

impl Tip {
    fn new(binding: &Binding, app: &App) -> Self {
        let keys = binding.main_keys();
        let (_, action) = keys[0];
        let pauses = action == Action::Circle(CircleAction::PlayPause) && app.circle().playback().is_playing();
        Self { keys, label: if pauses { "pause" } else { binding.label }, action }
    }

    fn width(&self) -> i32 {
        self.keys.iter().map(|(key, _)| width(&key.to_string())).sum::<i32>() + width(self.label) + 3
    }

    /// How many of `tips` go into `room` columns.
    fn fitting(tips: &[Self], mut room: i32) -> usize {
        let fits = |tip: &&Self| {
            room -= tip.width();
            room >= 0
        };
        tips.iter().take_while(fits).count()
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
