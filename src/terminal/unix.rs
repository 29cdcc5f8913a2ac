//! The terminal's bytes, signals and job control.

use std::convert::Infallible;
use std::io::ErrorKind::Interrupted;
use std::io::{self, IsTerminal, Stdin};
use std::os::fd::AsRawFd;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{process, thread};

use filedescriptor::{POLLIN, poll, pollfd};
use rustix::io::{Errno, ioctl_fionread, read};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGSTOP, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level;

use super::fatal::{FATAL, FatalSignal};
use super::message::Message;
use super::sequences::Sequences;

pub const HANG_UP: u8 = SIGHUP as u8;

const HARMLESS: [i32; 4] = [SIGCONT, SIGTSTP, SIGWINCH, SIGXFSZ];

/// How long the loop gets to end in good order. It misses this only if a write or a disk is stuck.
const GRACE: Duration = Duration::from_millis(700);
/// Long enough for another thread or process to take its turn.
const MOMENT: Duration = Duration::from_millis(100);

pub fn watch(sender: &Sender<Message>, fatal: &FatalSignal) -> io::Result<()> {
    fatal.watch()?;
    let mut signals = Signals::new(FATAL.into_iter().chain(HARMLESS))?;
    let sender = sender.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGCONT => Message::Resumed.send_to(&sender),
                SIGTSTP => Message::ToldToStop.send_to(&sender),
                SIGWINCH => Message::Resized.send_to(&sender),
                // Caught so that a write past `ulimit -f` fails like any other.
                SIGXFSZ => {}
                _ => end(&sender, signal),
            }
        }
    });
    Ok(())
}

/// Asks the loop to end the game, and ends it from here if the loop is stuck.
fn end(sender: &Sender<Message>, signal: i32) -> ! {
    Message::Signalled.send_to(sender);
    thread::sleep(GRACE);
    // On a thread of its own, because it may get stuck too.
    thread::spawn(super::screen::release);
    thread::sleep(MOMENT);
    process::exit(128 + signal)
}

pub fn has_hung_up() -> bool {
    !io::stdin().is_terminal()
}

/// Hands over each input as it is typed.
pub fn read_input(sender: &Sender<Message>) -> io::Result<Infallible> {
    let terminal = io::stdin();
    let mut sequences = Sequences::default();
    let mut bytes = [0; 8192];
    loop {
        // Waiting in `read` would stop the game whenever it ran in the background, even to exit.
        let limit = sequences.wait();
        if wait_for_bytes(&terminal, limit).is_err_and(|error| error.kind() == Interrupted) {
            continue;
        }
        if is_in_background() {
            thread::sleep(MOMENT);
            continue;
        }
        if limit.is_some() && !has_bytes(&terminal) {
            for input in sequences.stop_waiting() {
                Message::Input(input).send_to(sender);
            }
            continue;
        }
        match read(&terminal, &mut bytes) {
            // The terminal has gone, and SIGHUP does not always come.
            Ok(0) | Err(Errno::IO | Errno::NXIO) => {
                low_level::raise(SIGHUP)?;
                thread::park();
            }
            Ok(count) => {
                for input in sequences.feed(&bytes[..count], Instant::now()) {
                    Message::Input(input).send_to(sender);
                }
            }
            Err(Errno::AGAIN | Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
    }
}

/// The `poll` of macOS refuses `/dev/tty`, which is the input under `marooned < /dev/tty` or
/// `xargs -o`. This `poll` calls `select` there.
fn wait_for_bytes(terminal: &Stdin, limit: Option<Duration>) -> io::Result<()> {
    let input = pollfd { fd: terminal.as_raw_fd(), events: POLLIN, revents: 0 };
    match poll(&mut [input], limit) {
        Ok(_) => Ok(()),
        Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    }
}

fn has_bytes(terminal: &Stdin) -> bool {
    ioctl_fionread(terminal).is_ok_and(|count| count > 0)
}

/// Which processes to stop.
pub enum Stop {
    /// All of the shell's job, as Ctrl-Z does outside raw mode.
    Job,
    /// The game alone, because the signal was sent to it alone.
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
pub fn stop(whom: Stop, fatal: &FatalSignal) -> io::Result<()> {
    loop {
        match whom {
            Stop::Job => kill_current_process_group(Signal::STOP)?,
            Stop::Process => low_level::raise(SIGSTOP)?,
        }
        if !is_in_background() {
            return Ok(());
        }
        // `kill %1` resumes the game only to end it, and another thread may not yet have noted
        // that signal.
        thread::sleep(MOMENT);
        if fatal.received().is_some() {
            return Ok(());
        }
    }
}
