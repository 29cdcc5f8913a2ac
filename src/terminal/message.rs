//! What the other threads tell the event loop.

use std::io;
use std::time::Instant;

use anyhow::Result;

use crate::app::{Input, JobOutput};
use crate::progress::Progress;

pub enum Message {
    /// With the moment at which it was read, which tells a held key from a fresh one.
    Input(Input, Instant),
    Resized,
    JobEnded(Progress, Box<Result<JobOutput>>),
    Saved(io::Result<()>),
    Failed(io::Error),
    #[cfg(unix)]
    ToldToStop,
    #[cfg(unix)]
    Resumed,
    Signalled,
}
