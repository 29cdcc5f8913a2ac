//! Signals, job control, and noticing that the terminal has gone.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, process, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::Message;

pub const HANG_UP: u8 = SIGHUP as u8;

/// How long the loop gets to end in good order. It misses this only if a write or a disk is stuck.
const GRACE: Duration = Duration::from_millis(700);
/// How long the last attempt to give the terminal back gets.
const LAST_GRACE: Duration = Duration::from_millis(100);

/// `fatal` gets the number of a signal that ends the game, ahead of any queue.
pub fn watch(sender: &Sender<Message>, fatal: &Arc<AtomicUsize>) -> io::Result<()> {
    const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
    for signal in FATAL {
        flag::register_usize(signal, fatal.clone(), signal as usize)?;
    }
    let mut signals = Signals::new(FATAL.into_iter().chain([SIGCONT]))?;
    let on_signal = sender.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGCONT => drop(on_signal.send(Message::Resumed)),
                _ => end(&on_signal, signal as u8),
            }
        }
    });
    // SIGHUP does not always come, and crossterm spins on a dead terminal instead of failing.
    thread::spawn(|| hangs_up_within(None) && low_level::raise(SIGHUP).is_ok());
    Ok(())
}

fn end(sender: &Sender<Message>, signal: u8) -> ! {
    let _ = sender.send(Message::Signalled);
    thread::sleep(GRACE);
    thread::spawn(super::screen::release);
    thread::sleep(LAST_GRACE);
    process::exit(128 + i32::from(signal))
}

pub fn has_hung_up() -> bool {
    hangs_up_within(Some(&Timespec::default()))
}

/// Asks for no events, so that keys do not wake it; a hang-up is reported regardless.
fn hangs_up_within(timeout: Option<&Timespec>) -> bool {
    let stdin = io::stdin();
    let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
    retry_on_intr(|| poll(&mut terminal, timeout)).is_ok()
        && terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Does what Ctrl-Z does outside raw mode, and returns when the shell resumes the job.
pub fn suspend() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}
