//! Errors, warnings and reminders, which go to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use crate::safe_text::harmless;

pub fn say(text: impl Display) {
    for line in text.to_string().trim_end().lines() {
        // The line may repeat an argument as it was typed. If standard error is closed, only the
        // exit status is left to tell of the trouble.
        let _ = writeln!(io::stderr(), "{}", harmless(line));
    }
}

pub fn warn(warning: impl Display) {
    say(format!("marooned: warning: {warning}"));
}
