//! The menu of everything that can be done just now, made from the key table.

use crate::app::keys::{Action, Binding, Context, OverlayAction, working};

/// These are about the menu or the terminal, and not about the game.
const UNLISTED: [Action; 4] = [Action::Close, Action::Menu, Action::Suspend, Action::Repaint];

#[derive(Debug)]
pub struct ActionRow {
    pub keys: String,
    pub help: &'static str,
    action: Action,
}

impl ActionRow {
    fn of(binding: &Binding) -> Option<Self> {
        Some(Self {
            keys: binding.main_key_names(),
            help: binding.help?,
            // A row of several actions, such as the arrows, is only there to be read.
            action: binding.only_action().unwrap_or(Action::Close),
        })
    }
}

#[derive(Debug)]
pub struct ActionMenu {
    rows: Vec<ActionRow>,
    selected: usize,
}

impl ActionMenu {
    pub fn new(contexts: &[Context]) -> Self {
        let rows = working(contexts)
            .filter(|binding| !UNLISTED.contains(&binding.first_action()))
            .filter_map(ActionRow::of)
            .collect();
        Self { rows, selected: 0 }
    }

    pub fn rows(&self) -> &[ActionRow] {
        &self.rows
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Gives what to do, once a row is chosen.
    pub fn act(&mut self, action: OverlayAction) -> Option<Action> {
        let is_chosen = action.choose(&mut self.selected, self.rows.len());
        if !is_chosen {
            return None;
        }
        Some(self.rows.get(self.selected).map_or(Action::Close, |row| row.action))
    }
}
