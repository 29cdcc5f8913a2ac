//! Tests of situations that no input can cause in the real program. Each test runs itself again as
//! a child process on a pseudo-terminal, and the child acts as the program.

#[allow(dead_code, reason = "the tests of the whole program use the rest")]
#[path = "../../tests/program/pty.rs"]
mod pty;

use std::{env, process};

use portable_pty::CommandBuilder;

use super::*;
use crate::app::{Input, Key};
use crate::store::{Location, Store};
use crate::ui::{Colours, Reordering};
use crate::words::share::Charset;

/// This environment variable is set in the child process that acts as the program.
const INNER: &str = "MAROONED_TEST_IS_THE_PROGRAM";

/// Runs the event loop on a pseudo-terminal. `queue` sends its messages before the loop starts.
fn run_with(queue: fn(Sender<Message>)) -> pty::Pty {
    if env::var_os(INNER).is_none() {
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]);
        command.env(INNER, "1");
        return pty::Pty::open(command);
    }
    let (sender, messages) = mpsc::channel();
    queue(sender.clone());
    let mut app = App::new(crate::testing::start());
    let theme = Theme {
        colours: Colours::Palette,
        charset: Charset::Unicode,
        reordering: Reordering::ByProgram,
    };
    let store = Store::new(Location::Nowhere);
    let ended = EventLoop::new(&mut app, &store, sender, theme, Screen::new(Mouse::Taken).unwrap())
        .run(&messages);
    println!("ended with {ended:?}");
    process::exit(0)
}

#[test]
fn an_error_restores_the_terminal() {
    let mut program = run_with(|sender| {
        Message::Failed(io::Error::other("no keyboard")).send_to(&sender);
    });
    assert_eq!(program.ends_restored(), 0);
    assert_eq!(program.frames(), 1);
    program.sees("no keyboard");
}

#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_can_be_read() {
    let mut program = run_with(|_| {
        thread::spawn(|| {
            while !crossterm::terminal::is_raw_mode_enabled().unwrap() {
                thread::yield_now();
            }
            panic!("first line\nsecond line");
        });
    });
    assert_eq!(program.ends_restored(), 101);
    program.sees("\nfirst line\nsecond line");
}

#[test]
fn thousands_of_queued_keys_take_one_redraw() {
    let mut program = run_with(|sender| {
        for key in "hl".repeat(2500).chars() {
            Message::Input(Input::Key(Key::Char(key))).send_to(&sender);
        }
    });
    assert_eq!(program.sees("5,000 → (0, 0)").send("q").ends_restored(), 0);
    assert_eq!(program.frames(), 2);
}

#[test]
fn a_clock_past_the_end_of_the_calendar_stops_there() {
    let last_day = std::time::UNIX_EPOCH + Duration::from_secs(253_402_250_000);
    assert_eq!(clock::timestamp(last_day), jiff::Timestamp::MAX);
}
