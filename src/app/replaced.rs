//! Undo for the circle's tab. One wrong key can replace a circle or a class, so the replaced one is
//! kept, and one key restores it.

use super::circle::{CircleTab, Recording};
use super::note::Note;
use super::popups::ClassScreen;
use super::state::App;

#[derive(Debug)]
pub enum Replaced {
    Circle(Box<CircleTab>),
    /// A class screen that was closed before its class had played.
    Class(Box<ClassScreen>),
}

impl App {
    /// Opens `recording`, and keeps the old circle for undo. Only one thing can be kept. If there
    /// is one already, the old circle takes its place only if it was made from a class list. So
    /// generating several circles in a row does not lose the user's original.
    pub(super) fn replace_circle(&mut self, recording: Recording) {
        let old = self.circle.open(recording, None);
        if self.replaced.is_none() || old.setup().class.is_some() {
            self.replaced = Some(Replaced::Circle(Box::new(old)));
        }
        self.say_what_is_kept();
    }

    /// Closes the class screen, and keeps it for undo. If the screen shows the class that is
    /// already playing, its changes are discarded instead.
    pub(super) fn close_class_screen(&mut self) {
        let Some(screen) = self.class_screen.take() else { return };
        let playing = self.circle.setup().class.as_ref();
        if !playing.is_some_and(|class| class.list.has_same_rows(screen.list())) {
            self.replaced = Some(Replaced::Class(Box::new(screen)));
            self.say_what_is_kept();
        }
    }

    pub(super) fn say_what_is_kept(&mut self) {
        let note = match &self.replaced {
            None => return,
            Some(Replaced::Class(screen)) => Note::Replaced(screen.class().name.clone()),
            Some(Replaced::Circle(old)) if old.setup().name == self.circle.setup().name => {
                Note::NewGame
            }
            Some(Replaced::Circle(old)) => Note::Replaced(old.setup().name.clone()),
        };
        self.circle.set_note(Some(note));
    }

    pub(super) fn bring_back(&mut self) {
        match self.replaced.take() {
            Some(Replaced::Circle(circle)) => self.circle = *circle,
            Some(Replaced::Class(screen)) => self.class_screen = Some(*screen),
            None => {}
        }
        self.circle.set_note(None);
    }
}
