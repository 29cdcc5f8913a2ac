//! A line of typed text, with a cursor.

use tui_input::{Input, InputRequest};

use crate::app::keys::OverlayAction;

#[derive(Clone, Debug, Default)]
pub struct Field(Input);

impl Field {
    /// Long enough for any path. The limit guards against a huge paste.
    const MAX_BYTES: usize = 4096;

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// The text, split at the cursor.
    pub fn halves(&self) -> (&str, &str) {
        let text = self.text();
        // The cursor counts characters, and `split_at` counts bytes.
        match text.char_indices().nth(self.0.cursor()) {
            Some((offset, _)) => text.split_at(offset),
            None => (text, ""),
        }
    }

    /// Inserts the first non-blank line of `text`.
    pub fn paste(&mut self, text: &str) {
        let mut lines = text.split(['\r', '\n']);
        let Some(line) = lines.find(|line| !line.trim().is_empty()) else { return };
        for c in line.chars().filter(|c| !c.is_control()).take(Self::MAX_BYTES) {
            self.apply(InputRequest::InsertChar(c));
        }
    }

    pub fn edit(&mut self, action: OverlayAction) {
        match action {
            OverlayAction::Edit(request) => self.apply(request),
            OverlayAction::Left => self.apply(InputRequest::GoToPrevChar),
            OverlayAction::Right => self.apply(InputRequest::GoToNextChar),
            OverlayAction::Move(_) | OverlayAction::Click(_) | OverlayAction::Accept => {}
        }
    }

    fn apply(&mut self, request: InputRequest) {
        let is_full = self.text().len() >= Self::MAX_BYTES;
        if is_full && matches!(request, InputRequest::InsertChar(_)) {
            return;
        }
        self.0.handle(request);
    }
}
