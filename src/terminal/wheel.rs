//! Keeps the wheel from walking the player.
//!
//! While the mouse is left to it, a terminal sends the wheel as arrow keys, which cannot be told
//! from real ones. Mode 1007 says whether it does.

use std::env;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

const SAVE_AND_TURN_OFF: &str = "\x1b[?1007s\x1b[?1007l";
/// A terminal that cannot restore a mode is left with this one on, as most have it.
const TURN_ON_AND_RESTORE: &str = "\x1b[?1007h\x1b[?1007r";

static IS_OFF: AtomicBool = AtomicBool::new(false);

pub fn turn_off(out: &mut impl Write) -> io::Result<()> {
    IS_OFF.store(true, Ordering::SeqCst);
    send(out, SAVE_AND_TURN_OFF)
}

/// Does nothing unless the wheel was turned off.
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
        // It drops modes that it does not know, but passes a control string on to its terminal.
        write!(out, "\x1bP{modes}\x1b\\")
    } else {
        write!(out, "{modes}")
    }
}
