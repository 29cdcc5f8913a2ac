//! A game that one slip of the finger can replace is kept, so that one key brings it back.

use std::mem;

use super::circle::Recording;
use super::jungle::JungleTab;
use super::keys::Tab;
use super::note::Note;
use super::state::App;
use crate::jungle::Level;
use crate::safe_text::SafeText;

impl App {
    /// On a classic island, `n` and Enter deal another, and `N` is a step North. A puzzle needs no
    /// keeping, since the logbook has it.
    pub(super) fn replace_island(&mut self, new: JungleTab) {
        let is_dealt_classic = new.origin().level() == Some(Level::Classic);
        let old = &self.jungle;
        let is_done_with = old.origin().level().is_some() && old.walk().is_finished();
        let is_worth_keeping = !old.view().kind().is_puzzle() && !is_done_with;

        let earlier = self.replaced_island.take();
        if !is_dealt_classic || !is_worth_keeping {
            self.jungle = new;
            return;
        }
        let name = SafeText::name(earlier.as_ref().unwrap_or(old).origin().to_string());
        let old = mem::replace(&mut self.jungle, new.noting(Note::Replaced(name)));
        self.replaced_island = Some(earlier.unwrap_or(old));
    }

    /// Takes a circle that was made from a size, by `n` or by the chart.
    pub(super) fn replace_circle(&mut self, recording: Recording) {
        let earlier = self.replaced_circle.take();
        let name = earlier.as_ref().unwrap_or(&self.circle).setup().name.clone();
        let old = self.circle.open(recording, Some(Note::Replaced(name)));
        self.replaced_circle = Some(earlier.unwrap_or(old));
    }

    pub(super) fn bring_back(&mut self) {
        match self.tab {
            Tab::Jungle => {
                if let Some(island) = self.replaced_island.take() {
                    self.jungle = island;
                    self.island_opened();
                }
            }
            Tab::Circle => {
                if let Some(circle) = self.replaced_circle.take() {
                    self.circle = circle;
                }
            }
        }
    }
}
