//! A circle or a class that one slip of the finger can replace is kept, so that one key brings it
//! back.

use super::circle::{CircleTab, Recording};
use super::note::Note;
use super::popups::ClassScreen;
use super::state::App;

#[derive(Debug)]
pub enum Replaced {
    Circle(Box<CircleTab>),
    /// One that was closed before it had played.
    Class(Box<ClassScreen>),
}

impl App {
    /// Of several circles that the program has made up in a row, none is worth keeping.
    pub(super) fn replace_circle(&mut self, recording: Recording) {
        let old = self.circle.open(recording, None);
        if self.replaced.is_none() || old.setup().class.is_some() {
            self.replaced = Some(Replaced::Circle(Box::new(old)));
        }
        self.say_what_is_kept();
    }

    /// On the class that is playing, this only drops the changes to its ticks.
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
