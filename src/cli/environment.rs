//! What the commands take from their surroundings: the date, a seed, and what the terminal can do.

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::process::Command;

use jiff::civil::Date;

use crate::app::SEEDS;
use crate::terminal::now;
use crate::words::share::Charset;

pub fn today() -> Date {
    now().date()
}

/// The games' one source of chance: the keys that the system gives each process for hashing.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % SEEDS
}

pub fn charset() -> Charset {
    if is_utf8() && !is_linux_console() { Charset::Unicode } else { Charset::Ascii }
}

/// A locale whose name says UTF-8 is believed even if it is not installed, as is common over SSH.
/// About any other, the system is asked.
fn is_utf8() -> bool {
    if supports_unicode::supports_unicode() {
        return true;
    }
    let charmap = Command::new("locale").arg("charmap").output();
    charmap.is_ok_and(|charmap| charmap.stdout == b"UTF-8\n")
}

pub fn has_colours() -> bool {
    let is_refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    !is_refused && !is_linux_console()
}

/// It has few glyphs, and too few colours to tell the grounds apart.
fn is_linux_console() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "linux")
}

/// A terminal that cannot move its cursor.
pub fn is_dumb_terminal() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

pub fn is_gnu_screen() -> bool {
    env::var_os("STY").is_some()
}
