//! The menu of everything that can be done just now, made from the key table.

use crate::app::keys::{Action, Binding, Context, OverlayAction, working};

#[derive(Debug)]
pub struct ActionMenu {
    rows: Vec<&'static Binding>,
    selected: usize,
}

impl ActionMenu {
    pub fn new(contexts: &[Context]) -> Self {
        let rows = working(contexts).filter(|binding| {
            !binding.help.is_empty()
                && !matches!(
                    binding.keys[0].1,
                    Action::Close | Action::Menu | Action::Suspend | Action::Repaint
                )
        });
        Self { rows: rows.collect(), selected: 0 }
    }

    pub fn rows(&self) -> &[&'static Binding] {
        &self.rows
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Gives what to do, once a row is chosen.
    pub fn act(&mut self, action: OverlayAction) -> Option<Action> {
        let is_chosen = action.choose(&mut self.selected, self.rows.len());
        // A row of several keys, such as the arrows, is there to be read.
        is_chosen.then(|| {
            self.rows.get(self.selected).and_then(|row| row.only_action()).unwrap_or(Action::Close)
        })
    }
}
