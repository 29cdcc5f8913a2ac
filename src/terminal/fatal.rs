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
        FATAL.into_iter().try_for_each(|signal| self.watch_for(signal))
    }

    /// For a command that needs no terminal, and so may run on under `nohup`.
    pub fn watch_in_command(&self) -> std::io::Result<()> {
        let mut signals = FATAL.into_iter().filter(|&signal| signal != SIGHUP || !is_under_nohup());
        signals.try_for_each(|signal| self.watch_for(signal))
    }

    fn watch_for(&self, signal: i32) -> std::io::Result<()> {
        signal_hook::flag::register_usize(signal, self.0.clone(), signal as usize)?;
        Ok(())
    }
}

/// Whether the program was started with hang-ups ignored. Watching for them would undo that.
#[cfg(target_os = "linux")]
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    ignored.is_some_and(|ignored| ignored & (1 << (SIGHUP - 1)) != 0)
}

/// Safe Rust cannot ask here. But `nohup` never leaves standard error on the terminal.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_under_nohup() -> bool {
    !std::io::IsTerminal::is_terminal(&std::io::stderr())
}

#[cfg(windows)]
impl FatalSignal {
    pub fn watch_in_command(&self) -> Result<(), ctrlc::Error> {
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
