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

/// A random seed, taken from the process's random hashing keys. This is the games' only source of
/// randomness.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % SEEDS
}

pub fn charset() -> Charset {
    if can_show_unicode() && !is_linux_console() { Charset::Unicode } else { Charset::Ascii }
}

/// A locale with UTF-8 in its name is trusted even if it is not installed, as is common over SSH.
/// For any other locale, `locale charmap` decides.
#[cfg(unix)]
fn can_show_unicode() -> bool {
    if supports_unicode::supports_unicode() {
        return true;
    }
    let charmap = std::process::Command::new("locale").arg("charmap").output();
    charmap.is_ok_and(|charmap| charmap.stdout == b"UTF-8\n")
}

/// Windows Terminal can show Unicode, but the legacy console's fonts lack emoji and braille.
///
/// Windows 11 may hand a console to Windows Terminal without setting `WT_SESSION`, so the two are
/// told apart by the height of the screen buffer. Windows Terminal does its own scrolling, so its
/// buffer is only as tall as the window. The legacy console keeps thousands of rows.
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

/// Whether the terminal or this program reorders right-to-left text for display. Konsole and
/// Apple's Terminal always reorder it, even when told not to.
pub fn reordering() -> Reordering {
    let is_konsole = env::var_os("KONSOLE_VERSION").is_some();
    let is_apples = env::var_os("TERM_PROGRAM").is_some_and(|name| name == "Apple_Terminal");
    if is_konsole || is_apples { Reordering::ByTerminal } else { Reordering::ByProgram }
}

/// The Linux console has few glyphs, and too few colours to tell the grounds apart.
fn is_linux_console() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "linux")
}

/// A terminal that cannot move its cursor.
pub fn is_dumb_terminal() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}
