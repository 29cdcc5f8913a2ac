//! Catches the signals that end the program, so that it can clean up first.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

#[cfg(unix)]
pub const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// The number of the fatal signal received, or 0 if there has been none. The signal handler sets it
/// directly, so the signal does not wait behind queued messages.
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
        FATAL.into_iter().try_for_each(|signal| self.watch_for(signal))
    }

    /// Like `watch`, but does not catch SIGHUP if the program runs under `nohup`. For commands that
    /// can carry on without a terminal.
    pub fn watch_in_command(&self) -> std::io::Result<()> {
        let mut signals = FATAL.into_iter().filter(|&signal| signal != SIGHUP || !is_under_nohup());
        signals.try_for_each(|signal| self.watch_for(signal))
    }

    fn watch_for(&self, signal: i32) -> std::io::Result<()> {
        signal_hook::flag::register_usize(signal, self.0.clone(), signal as usize)?;
        Ok(())
    }
}

/// Whether the program was started with SIGHUP ignored. Installing a handler would undo that.
#[cfg(target_os = "linux")]
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    ignored.is_some_and(|ignored| ignored & (1 << (SIGHUP - 1)) != 0)
}

/// Guesses whether SIGHUP is ignored, since safe Rust can only ask that on Linux. `nohup` always
/// redirects standard error away from the terminal, so this checks for that.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_under_nohup() -> bool {
    !std::io::IsTerminal::is_terminal(&std::io::stderr())
}

#[cfg(windows)]
impl FatalSignal {
    pub fn watch_in_command(&self) -> Result<(), ctrlc::Error> {
        self.watch_and_then(|| {})
    }

    /// Installs the Ctrl-C handler, which records the signal and then calls `wake`. It does both
    /// because a program can have only one handler.
    pub fn watch_and_then(&self, wake: impl Fn() + Send + 'static) -> Result<(), ctrlc::Error> {
        /// SIGINT's number on Unix, so that the exit status is the same on both systems.
        const INTERRUPT: usize = 2;
        let number = self.0.clone();
        ctrlc::set_handler(move || {
            number.store(INTERRUPT, Ordering::SeqCst);
            wake();
        })
    }
}
