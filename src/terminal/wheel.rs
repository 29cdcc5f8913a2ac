//! Stops the mouse wheel from moving the player.
//!
//! When the mouse is not captured, a terminal sends wheel movements as arrow keys, which look the
//! same as real ones. Mode 1007 (alternate scroll) controls this.

use std::env;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

const SAVE_AND_TURN_OFF: &str = "\x1b[?1007s\x1b[?1007l";
/// Turns alternate scroll (mode 1007) on, and then restores its saved setting. A terminal that
/// cannot restore modes is left with it on, which is the usual default.
const TURN_ON_AND_RESTORE: &str = "\x1b[?1007h\x1b[?1007r";

static IS_OFF: AtomicBool = AtomicBool::new(false);

pub fn turn_off(out: &mut impl Write) -> io::Result<()> {
    IS_OFF.store(true, Ordering::SeqCst);
    send(out, SAVE_AND_TURN_OFF)
}

/// Undoes `turn_off`, if that was called.
pub fn put_back(out: &mut impl Write) -> io::Result<()> {
    if IS_OFF.swap(false, Ordering::SeqCst) { send(out, TURN_ON_AND_RESTORE) } else { Ok(()) }
}

pub fn is_gnu_screen() -> bool {
    env::var_os("STY").is_some()
}

fn send(out: &mut impl Write, modes: &str) -> io::Result<()> {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return Ok(());
    }
    if is_gnu_screen() {
        // GNU Screen drops modes that it does not know, but it passes the contents of a control
        // string through to the outer terminal.
        write!(out, "\x1bP{modes}\x1b\\")
    } else {
        write!(out, "{modes}")
    }
}
