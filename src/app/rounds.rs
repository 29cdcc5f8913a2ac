//! Starts a game from the class screen, and deals new Ns for another round.

use super::circle::{Class, Opened, Setup};
use super::job::Job;
use super::keys::OverlayAction;
use super::popups::ClassScreen;
use super::state::App;

impl App {
    pub(super) fn show_class(&mut self, class: Class) {
        self.show_circle_tab();
        self.class_screen = Some(ClassScreen::new(class));
    }

    pub(super) fn deal_again(&mut self) {
        let in_use = match &self.class_screen {
            Some(screen) => Some(screen.class().seed),
            None => self.circle.setup().dealt_from,
        };
        // The initial circle uses `next_seed` without consuming it. Skip that seed, or the same Ns
        // would be dealt again.
        if in_use == Some(self.next_seed) {
            self.take_seed();
        }
        let seed = self.take_seed();
        match &mut self.class_screen {
            Some(screen) => screen.deal_from(seed),
            None => self.start(Job::DealAgain { setup: self.circle.setup().clone(), seed }),
        }
    }

    /// Starts a game for the class. If the class is unchanged and its game is unfinished, that game
    /// continues instead.
    fn play_class(&mut self, setup: Setup) {
        if setup.is_same_class(self.circle.setup()) && !self.circle.replay().is_over() {
            self.class_screen = None;
        } else if self.circle.setup().class.is_some() {
            self.start(Job::PlayInstead(setup));
        } else {
            self.start(Job::Play(Opened::Circle(setup)));
        }
    }

    pub(super) fn navigate_class(&mut self, action: OverlayAction) {
        if let Some(screen) = &mut self.class_screen
            && let Some(setup) = screen.navigate(action)
        {
            self.play_class(setup);
        }
    }
}
