//! The two menus whose rows are actions: the menu of all available actions, and the menu of
//! islands.

use crate::app::keys::{Action, Ask, Binding, Context, OverlayAction, active_bindings};
use crate::jungle::Series;

/// Actions left out of the menu, because they control the menu or the terminal and not the game.
const UNLISTED: [Action; 4] = [Action::Close, Action::Menu, Action::Suspend, Action::Repaint];

#[derive(Debug)]
pub struct ActionRow {
    /// The action's keys, or a name if it has none.
    pub label: String,
    pub help: &'static str,
    action: Action,
}

impl ActionRow {
    fn of(binding: &Binding) -> Option<Self> {
        Some(Self {
            label: binding.main_key_names(),
            help: binding.help?,
            // A row with several actions, such as the arrows, is only for reference. Choosing it
            // closes the menu.
            action: binding.only_action().unwrap_or(Action::Close),
        })
    }
}

#[derive(Debug)]
pub struct ActionMenu {
    title: &'static str,
    rows: Vec<ActionRow>,
    selected: usize,
}

impl ActionMenu {
    pub fn of_keys(contexts: &[Context]) -> Self {
        let rows = active_bindings(contexts)
            .filter(|binding| !UNLISTED.contains(&binding.first_action()))
            .filter_map(ActionRow::of)
            .collect();
        Self { title: "Menu", rows, selected: 0 }
    }

    pub fn of_islands() -> Self {
        let row = |label: &str, help, action| ActionRow { label: label.into(), help, action };
        let rows = vec![
            row("The voyage", "Small islands that teach the puzzles", Action::Voyage),
            row("Today's expedition", "Walk every safe square", Action::Today(Series::Expedition)),
            row("Today's island", "Reason your way to the boat", Action::Today(Series::Island)),
            row("A new island", "Classic, or a puzzle of any grade", Action::Ask(Ask::NewIsland)),
            row("The logbook", "Your results and unfinished puzzles", Action::Logbook),
        ];
        Self { title: "Islands", rows, selected: 0 }
    }

    pub fn title(&self) -> &'static str {
        self.title
    }

    pub fn rows(&self) -> &[ActionRow] {
        &self.rows
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Returns the chosen row's action, if `action` chose a row.
    pub fn act(&mut self, action: OverlayAction) -> Option<Action> {
        let is_chosen = action.choose(&mut self.selected, self.rows.len());
        if !is_chosen {
            return None;
        }
        Some(self.rows.get(self.selected).map_or(Action::Close, |row| row.action))
    }
}
