//! Progress reporting and cancellation for slow background work.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Starting,
    Reading,
    Playing,
}

/// The error that tells the work to stop, because its result is no longer wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

/// A handle whose clones share one state. The worker reports progress, and the screen reads it and
/// may cancel.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Mutex<State>>);

#[derive(Debug, Default)]
struct State {
    phase: Phase,
    share: f32,
    cancelled: bool,
}

impl Progress {
    /// Records that the fraction `share` (0 to 1) of `phase` is done. Returns an error if the work
    /// has been cancelled.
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

    /// Whether the two handles are clones of each other.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
