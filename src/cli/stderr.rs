//! Errors, warnings and reminders, which go to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use crate::safe_text::harmless;

pub fn say(text: impl Display) {
    for line in text.to_string().trim_end().lines() {
        // The line may quote a raw argument, so it is sanitised. A write error is ignored: with
        // standard error closed, only the exit status can report the problem.
        let _ = writeln!(io::stderr(), "{}", harmless(line));
    }
}

pub fn warn(warning: impl Display) {
    say(format!("marooned: warning: {warning}"));
}
