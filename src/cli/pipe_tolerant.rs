//! Output for a command whose exit status is a verdict, which a reader who leaves early must not change.

use std::io::{self, ErrorKind, Write};

/// Endless input must still come to an end once nobody listens.
const MAX_LOST_WRITES: u32 = 5_000_000;

/// Goes on as if all were well when the pipe has closed.
pub struct PipeTolerant<W> {
    out: W,
    lost_writes: u32,
}

impl<W: Write> PipeTolerant<W> {
    pub fn new(out: W) -> Self {
        Self { out, lost_writes: 0 }
    }

    fn attempt(&mut self, write: impl FnOnce(&mut W) -> io::Result<()>) -> io::Result<()> {
        match if self.lost_writes == 0 {
            write(&mut self.out)
        } else {
            Err(ErrorKind::BrokenPipe.into())
        } {
            Err(error)
                if error.kind() == ErrorKind::BrokenPipe && self.lost_writes < MAX_LOST_WRITES =>
            {
                self.lost_writes += 1;
                Ok(())
            }
            outcome => outcome,
        }
    }
}

impl<W: Write> Write for PipeTolerant<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(Write::flush)
    }
}
