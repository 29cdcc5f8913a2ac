//! The terminal's bytes, signals and job control.

use std::convert::Infallible;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{process, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionread, read};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::message::Message;
use super::sequences::{ESC_WAIT, Sequences};

pub const HANG_UP: u8 = SIGHUP as u8;

/// How long the loop gets to end in good order. It misses this only if a write or a disk is stuck.
const GRACE: Duration = Duration::from_millis(700);
/// Long enough for another thread or process to take its turn.
const MOMENT: Duration = Duration::from_millis(100);

/// `fatal` gets the number of a signal that ends the game, ahead of any queue.
pub fn watch(sender: &Sender<Message>, fatal: &Arc<AtomicUsize>) -> io::Result<()> {
    const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
    for signal in FATAL {
        flag::register_usize(signal, fatal.clone(), signal as usize)?;
    }
    let mut signals = Signals::new(FATAL.into_iter().chain([SIGCONT, SIGTSTP, SIGWINCH, SIGXFSZ]))?;
    let on_signal = sender.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGCONT => drop(on_signal.send(Message::Resumed)),
                SIGTSTP => drop(on_signal.send(Message::ToldToStop)),
                SIGWINCH => drop(on_signal.send(Message::Resized)),
                // Past `ulimit -f`, the write fails like any other.
                SIGXFSZ => {}
                _ => end(&on_signal, signal as u8),
            }
        }
    });
    Ok(())
}

fn end(sender: &Sender<Message>, signal: u8) -> ! {
    let _ = sender.send(Message::Signalled);
    thread::sleep(GRACE);
    thread::spawn(super::screen::release);
    thread::sleep(MOMENT);
    process::exit(128 + i32::from(signal))
}

pub fn has_hung_up() -> bool {
    !io::stdin().is_terminal()
}

/// Hands over each input as it is typed.
pub fn read_input(sender: &Sender<Message>) -> io::Result<Infallible> {
    let (terminal, mut sequences, mut bytes) = (io::stdin(), Sequences::default(), [0; 1 << 13]);
    let deliver = |input| drop(sender.send(Message::Input(input)));
    loop {
        // Waiting in `read` would stop the game as soon as it ran in the background, even on its way out.
        let wait = Timespec::try_from(ESC_WAIT).ok().filter(|_| sequences.holds_esc());
        if poll(&mut [PollFd::new(&terminal, PollFlags::IN)], wait.as_ref()) == Err(Errno::INTR) {
            continue;
        }
        if is_in_background() {
            thread::sleep(MOMENT);
            continue;
        }
        if sequences.holds_esc() && ioctl_fionread(&terminal).unwrap_or(0) == 0 {
            sequences.give_up_esc().into_iter().for_each(deliver);
            continue;
        }
        match read(&terminal, &mut bytes) {
            // The terminal has gone, and SIGHUP does not always come.
            Ok(0) | Err(Errno::IO | Errno::NXIO) => {
                low_level::raise(SIGHUP)?;
                thread::park();
            }
            Ok(count) => {
                sequences.feed(&bytes[..count], Instant::now()).into_iter().for_each(deliver)
            }
            Err(Errno::AGAIN | Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
    }
}

/// Which processes to stop.
pub enum Stop {
    /// All of the shell's job, as Ctrl-Z does outside raw mode.
    Job,
    Process,
}

/// With no shell above it, nothing would ever resume a stopped game.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Returns when the game has the terminal again, or has been sent a `fatal` signal.
pub fn stop(whom: Stop, fatal: &AtomicUsize) -> io::Result<()> {
    loop {
        match whom {
            Stop::Job => kill_current_process_group(Signal::STOP)?,
            Stop::Process => low_level::raise(SIGSTOP)?,
        }
        if !is_in_background() {
            return Ok(());
        }
        // `kill %1` resumes the game only to end it, and another thread may not yet have noted its signal.
        thread::sleep(MOMENT);
        if fatal.load(Ordering::SeqCst) != 0 {
            return Ok(());
        }
    }
}
