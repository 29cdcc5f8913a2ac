//! A finished walk, shown again entry by entry. It has only ever seen what the player had by then.

use std::time::Duration;

use crate::app::keys::OverlayAction;
use crate::jungle::{Entry, Footing, Walk};
use crate::store::{Origin, Save};

const THOUGHT: Duration = Duration::from_millis(700);
const PLAIN_STEP: Duration = Duration::from_millis(90);

#[derive(Debug)]
pub struct WalkReplay {
    origin: Origin,
    log: Vec<Entry>,
    so_far: Walk,
    /// While it plays, the time until the next entry.
    wait: Option<Duration>,
}

impl WalkReplay {
    pub fn new(finished: &Save) -> Self {
        // Giving up shows every hazard, and the logbook shows none that was not stepped on.
        let log = finished.walk.log().iter().copied().filter(|&entry| entry != Entry::GiveUp).collect();
        Self { origin: finished.origin().clone(), log, so_far: finished.walk.rewound(), wait: Some(THOUGHT) }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn walk(&self) -> &Walk {
        &self.so_far
    }

    /// How many entries have been shown, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.so_far.log().len(), self.log.len())
    }

    pub fn is_playing(&self) -> bool {
        self.wait.is_some()
    }

    pub fn advance(&mut self, mut elapsed: Duration) {
        while let Some(wait) = self.wait {
            let Some(left) = elapsed.checked_sub(wait) else { return self.wait = Some(wait - elapsed) };
            elapsed = left;
            self.seek(self.progress().0 + 1);
            self.wait = self.log.get(self.progress().0).map(|next| match next {
                Entry::Step(_, Footing::Plain) => PLAIN_STEP,
                Entry::Shown(..) => Duration::ZERO,
                _ => THOUGHT,
            });
        }
    }

    pub fn act(&mut self, action: OverlayAction) {
        let ((shown, all), was_playing) = (self.progress(), self.wait.take().is_some());
        match action {
            OverlayAction::Accept if !was_playing => {
                self.seek(if shown == all { 0 } else { shown });
                self.wait = Some(PLAIN_STEP);
            }
            OverlayAction::Left => self.seek(shown.saturating_sub(1)),
            OverlayAction::Right => self.seek(shown + 1),
            OverlayAction::Move(entries) => self.seek(shown.saturating_add_signed(entries)),
            _ => {}
        }
    }

    fn seek(&mut self, to: usize) {
        if to < self.progress().0 {
            self.so_far = self.so_far.rewound();
        }
        let entries = &self.log[self.progress().0..to.min(self.log.len())];
        self.so_far.replay(entries.iter().copied()).expect("the whole log was played when it was read");
    }
}
