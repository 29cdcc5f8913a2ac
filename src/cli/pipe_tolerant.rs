//! Output that tolerates a broken pipe. Some commands give a verdict in their exit status, and the
//! verdict must not change because a reader such as `head` exited early.

use std::io::{self, ErrorKind, Write};

use anyhow::Result;

use super::exit::Exit;

/// How many writes are discarded after the pipe breaks. Without a limit, a command with endless
/// input would never stop.
const MAX_LOST_WRITES: u32 = 5_000_000;

/// Runs `command` to completion even if the pipe breaks. A command that is still writing after
/// `MAX_LOST_WRITES` discarded writes counts as a failure.
pub fn with_verdict<W: Write>(
    out: W,
    command: impl FnOnce(&mut PipeTolerant<W>) -> Result<Exit>,
) -> Result<Exit> {
    match command(&mut PipeTolerant::new(out)) {
        Err(error) if is_closed_pipe(&error) => Ok(Exit::Failure),
        verdict => verdict,
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == ErrorKind::BrokenPipe)
}

/// A writer that discards its output and reports success once the pipe has broken.
pub struct PipeTolerant<W> {
    out: W,
    lost_writes: u32,
}

impl<W: Write> PipeTolerant<W> {
    pub fn new(out: W) -> Self {
        Self { out, lost_writes: 0 }
    }

    fn try_write(&mut self, write: impl FnOnce(&mut W) -> io::Result<()>) -> io::Result<()> {
        if self.lost_writes == 0 {
            match write(&mut self.out) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
                written => return written,
            }
        }
        if self.lost_writes == MAX_LOST_WRITES {
            return Err(ErrorKind::BrokenPipe.into());
        }
        self.lost_writes += 1;
        Ok(())
    }
}

impl<W: Write> Write for PipeTolerant<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.try_write(|out| out.write_all(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.try_write(Write::flush)
    }
}
