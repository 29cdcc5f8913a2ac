//! What the other threads tell the event loop.

use std::io;
use std::sync::mpsc::Sender;

use anyhow::Result;

use crate::app::{Input, JobOutput};
use crate::progress::Progress;
use crate::store::SaveReport;

pub enum Message {
    Input(Input),
    Resized,
    JobEnded(Progress, Box<Result<JobOutput>>),
    Saved(SaveReport),
    /// The terminal can no longer be read.
    Failed(io::Error),
    /// SIGTSTP has come from another program.
    #[cfg(unix)]
    ToldToStop,
    /// SIGCONT has come, and the shell may have changed the terminal meanwhile.
    #[cfg(unix)]
    Resumed,
    /// Wakes the loop, so that it sees that a fatal signal has come.
    Signalled,
}

impl Message {
    /// Sending fails only when the loop has ended, and then there is nobody to tell.
    pub fn send_to(self, sender: &Sender<Self>) {
        let _ = sender.send(self);
    }
}
