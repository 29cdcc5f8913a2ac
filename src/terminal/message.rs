//! What the other threads tell the event loop.

use std::io;

use anyhow::Result;

use crate::app::{Input, JobOutput};
use crate::progress::Progress;

pub enum Message {
    Input(Input),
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
