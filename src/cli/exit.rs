//! The exit statuses.

use std::process::ExitCode;

/// How a command went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Success,
    /// The boat was not or cannot be reached, or a program failed a case.
    Failure,
    /// A bad file or command line, a failed write or too little memory.
    Error,
    Signal(u8),
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(match exit {
            Exit::Success => 0,
            Exit::Failure => 1,
            Exit::Error => 2,
            Exit::Signal(signal) => 128 + signal,
        })
    }
}
