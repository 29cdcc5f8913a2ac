//! What the commands take from their surroundings: the date, a seed, and what the terminal can do.

use std::env;
use std::hash::{BuildHasher, RandomState};

use jiff::civil::Date;

use crate::app::SEEDS;
use crate::terminal::now;
use crate::ui::Reordering;
use crate::words::share::Charset;

pub fn today() -> Date {
    now().date()
}

/// The games' one source of chance: the keys that the system gives each process for hashing.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % SEEDS
}

pub fn charset() -> Charset {
    if can_show_unicode() && !is_linux_console() { Charset::Unicode } else { Charset::Ascii }
}

/// A locale whose name says UTF-8 is believed even if it is not installed, as is common over SSH.
/// About any other, the system is asked.
#[cfg(unix)]
fn can_show_unicode() -> bool {
    if supports_unicode::supports_unicode() {
        return true;
    }
    let charmap = std::process::Command::new("locale").arg("charmap").output();
    charmap.is_ok_and(|charmap| charmap.stdout == b"UTF-8\n")
}

/// Windows 11 hands a console to Windows Terminal without setting `WT_SESSION`. Such a console is
/// only as tall as its window, since the terminal does the scrolling. The old console window,
/// whose fonts lack emoji and braille, keeps thousands of rows.
#[cfg(windows)]
fn can_show_unicode() -> bool {
    if supports_unicode::supports_unicode() {
        return true;
    }
    let console = crossterm_winapi::ScreenBuffer::current().and_then(|buffer| buffer.info());
    console.is_ok_and(|console| {
        let window = console.terminal_window();
        console.buffer_size().height == window.bottom - window.top + 1
    })
}

pub fn has_colours() -> bool {
    let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    !is_refused && !is_linux_console()
}

/// These two terminals reorder even when they are told not to.
pub fn reordering() -> Reordering {
    let is_konsole = env::var_os("KONSOLE_VERSION").is_some();
    let is_apples = env::var_os("TERM_PROGRAM").is_some_and(|name| name == "Apple_Terminal");
    if is_konsole || is_apples { Reordering::ByTerminal } else { Reordering::ByProgram }
}

/// It has few glyphs, and too few colours to tell the grounds apart.
fn is_linux_console() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "linux")
}

/// A terminal that cannot move its cursor.
pub fn is_dumb_terminal() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}
