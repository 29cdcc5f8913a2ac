//! How far slow work has got, for the screen that waits for it and may cancel it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Starting,
    Reading,
    Playing,
}

/// Nobody waits for the work any more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

/// Shared by its clones: one side reports, the other watches and may cancel.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Mutex<State>>);

#[derive(Debug, Default)]
struct State {
    phase: Phase,
    share: f32,
    cancelled: bool,
}

impl Progress {
    /// Notes that `share`, from 0 to 1, of a phase is done. An error tells the work to stop.
    pub fn report(&self, phase: Phase, share: f32) -> Result<(), Cancelled> {
        let mut state = self.state();
        state.phase = phase;
        state.share = share.min(1.0);
        if state.cancelled { Err(Cancelled) } else { Ok(()) }
    }

    pub fn latest(&self) -> (Phase, f32) {
        let state = self.state();
        (state.phase, state.share)
    }

    pub fn cancel(&self) {
        self.state().cancelled = true;
    }

    pub fn is_cancelled(&self) -> bool {
        self.state().cancelled
    }

    /// Whether the two belong to the same work.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
