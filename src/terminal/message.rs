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
    /// Another process sent SIGTSTP.
    #[cfg(unix)]
    ToldToStop,
    /// SIGCONT arrived. The shell may have changed the terminal's modes while the game was stopped.
    #[cfg(unix)]
    Resumed,
    /// Wakes the loop, so that it notices a fatal signal.
    Signalled,
}

impl Message {
    /// Sends the message, and ignores failure. Sending only fails after the loop has ended.
    pub fn send_to(self, sender: &Sender<Self>) {
        let _ = sender.send(self);
    }
}
