//! The signals that end the program, caught so that it can first put things in order.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

#[cfg(unix)]
pub const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// Holds the number of such a signal as soon as one comes, ahead of any queue. Until then it holds
/// 0, which no signal has.
#[derive(Clone, Default)]
pub struct FatalSignal(Arc<AtomicUsize>);

impl FatalSignal {
    pub fn received(&self) -> Option<u8> {
        match self.0.load(Ordering::SeqCst) {
            0 => None,
            signal => Some(signal as u8),
        }
    }
}

#[cfg(unix)]
impl FatalSignal {
    pub fn watch(&self) -> std::io::Result<()> {
        for signal in FATAL {
            signal_hook::flag::register_usize(signal, self.0.clone(), signal as usize)?;
        }
        Ok(())
    }
}

#[cfg(windows)]
impl FatalSignal {
    pub fn watch(&self) -> Result<(), ctrlc::Error> {
        self.watch_and_then(|| {})
    }

    /// A program can have only one handler, so this one also calls `wake`.
    pub fn watch_and_then(&self, wake: impl Fn() + Send + 'static) -> Result<(), ctrlc::Error> {
        /// As Unix numbers it, so that the exit status is the same.
        const INTERRUPT: usize = 2;
        let number = self.0.clone();
        ctrlc::set_handler(move || {
            number.store(INTERRUPT, Ordering::SeqCst);
            wake();
        })
    }
}
