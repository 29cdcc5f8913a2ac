//! Output for a command whose exit status is a verdict, which must not change because the reader
//! of the output left early.

use std::io::{self, ErrorKind, Write};

use anyhow::Result;

use super::exit::Exit;

/// Endless input must still come to an end once nobody listens.
const MAX_LOST_WRITES: u32 = 5_000_000;

/// Runs `command` to its verdict. If it has none after `MAX_LOST_WRITES`, it has failed.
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

/// Goes on as if all were well when the pipe has closed.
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
