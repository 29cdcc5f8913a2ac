//! Terminal input, signals and job control on Unix.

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

const NON_FATAL: [i32; 4] = [SIGCONT, SIGTSTP, SIGWINCH, SIGXFSZ];

/// How long the event loop gets to exit cleanly after a fatal signal. The loop overruns this only
/// if it is blocked on a write or on the disk.
const GRACE: Duration = Duration::from_millis(700);
/// Long enough for another thread or process to be scheduled.
const MOMENT: Duration = Duration::from_millis(100);

pub fn watch(sender: &Sender<Message>, fatal: &FatalSignal) -> io::Result<()> {
    fatal.watch()?;
    let mut signals = Signals::new(FATAL.into_iter().chain(NON_FATAL))?;
    let sender = sender.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGCONT => Message::Resumed.send_to(&sender),
                SIGTSTP => Message::ToldToStop.send_to(&sender),
                SIGWINCH => Message::Resized.send_to(&sender),
                // Catch and ignore this, so that a write past `ulimit -f` returns an error instead
                // of killing the game.
                SIGXFSZ => {}
                _ => end(&sender, signal),
            }
        }
    });
    Ok(())
}

/// Asks the event loop to exit. If the loop is stuck, exits the process from this thread.
fn end(sender: &Sender<Message>, signal: i32) -> ! {
    Message::Signalled.send_to(sender);
    thread::sleep(GRACE);
    // Restore the terminal on another thread, since restoring it could block and prevent the exit.
    thread::spawn(super::screen::release);
    thread::sleep(MOMENT);
    process::exit(128 + signal)
}

pub fn has_hung_up() -> bool {
    !io::stdin().is_terminal()
}

/// Reads the terminal, and sends each input to the event loop. Only returns on an error.
pub fn read_input(sender: &Sender<Message>) -> io::Result<Infallible> {
    let terminal = io::stdin();
    let mut sequences = Sequences::default();
    let mut bytes = [0; 8192];
    loop {
        // Wait in `poll`, and only call `read` while in the foreground. A read in the background
        // would stop the game with SIGTTIN, even if the shell had resumed it just to let it exit.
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
            // The terminal has been closed. The system does not always send SIGHUP then, so raise
            // it here.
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

/// Waits for input, for at most `limit`. The system's `poll` on macOS does not support `/dev/tty`,
/// which is the input under `marooned < /dev/tty` or `xargs -o`. So this uses
/// `filedescriptor::poll`, which calls `select` on macOS.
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
    /// The whole process group, as Ctrl-Z does outside raw mode.
    Job,
    /// The game alone, because the signal was sent to it alone.
    Process,
}

/// Whether a shell with job control can resume the game. If the game is in the session leader's
/// process group, there is no such shell, and a stopped game would stay stopped.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Stops `whom`. Returns once the game is in the foreground again, or has received a fatal signal.
pub fn stop(whom: Stop, fatal: &FatalSignal) -> io::Result<()> {
    loop {
        match whom {
            Stop::Job => kill_current_process_group(Signal::STOP)?,
            Stop::Process => low_level::raise(SIGSTOP)?,
        }
        if !is_in_background() {
            return Ok(());
        }
        // `kill %1` sends SIGTERM and then resumes the game in the background. The signal's handler
        // may run on another thread, so give it time before checking.
        thread::sleep(MOMENT);
        if fatal.received().is_some() {
            return Ok(());
        }
    }
}
