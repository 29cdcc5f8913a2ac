//! A circle that one slip of the finger can replace is kept, so that one key brings it back.

use super::circle::Recording;
use super::note::Note;
use super::state::App;

impl App {
    /// Takes a circle that was made from a size, by `n` or by the chart.
    pub(super) fn replace_circle(&mut self, recording: Recording) {
        let earlier = self.replaced_circle.take();
        let name = earlier.as_ref().unwrap_or(&self.circle).setup().name.clone();
        let old = self.circle.open(recording, Some(Note::Replaced(name)));
        self.replaced_circle = Some(earlier.unwrap_or(old));
    }

    pub(super) fn bring_back(&mut self) {
        if let Some(circle) = self.replaced_circle.take() {
            self.circle = circle;
        }
    }
}
