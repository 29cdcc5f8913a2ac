//! A line of typed text, with a cursor.

use tui_input::{Input, InputRequest};

use crate::app::keys::OverlayAction;

#[derive(Clone, Debug, Default)]
pub struct Field(Input);

impl Field {
    /// As long as a path can be, and no longer, whatever is pasted in.
    const MAX_BYTES: usize = 4096;

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// The text before the cursor, and from it on.
    pub fn halves(&self) -> (&str, &str) {
        let cursor = self.text().char_indices().nth(self.0.cursor());
        self.text().split_at(cursor.map_or(self.text().len(), |(at, _)| at))
    }

    /// Takes the first line that has anything on it.
    pub fn paste(&mut self, text: &str) {
        let line =
            text.split(['\r', '\n']).find(|line| !line.trim().is_empty()).unwrap_or_default();
        let typed = line.chars().filter(|c| !c.is_control()).take(Self::MAX_BYTES);
        typed.for_each(|c| self.edit(OverlayAction::Edit(InputRequest::InsertChar(c))));
    }

    pub fn edit(&mut self, action: OverlayAction) {
        let request = match action {
            OverlayAction::Edit(InputRequest::InsertChar(_))
                if self.text().len() >= Self::MAX_BYTES =>
            {
                return;
            }
            OverlayAction::Edit(request) => request,
            OverlayAction::Left => InputRequest::GoToPrevChar,
            OverlayAction::Right => InputRequest::GoToNextChar,
            _ => return,
        };
        self.0.handle(request);
    }
}
