//! Output for a command whose exit status is a verdict, which a reader who leaves early must not change.

use std::io::{self, ErrorKind, Write};

/// Endless input must still come to an end once nobody listens.
const MOST_WRITES_UNHEARD: u32 = 5_000_000;

/// Goes on as if all were well when the pipe has closed.
pub struct Unheard<W> {
    out: W,
    writes_unheard: u32,
}

impl<W: Write> Unheard<W> {
    pub fn new(out: W) -> Self {
        Self { out, writes_unheard: 0 }
    }

    fn attempt(&mut self, write: impl FnOnce(&mut W) -> io::Result<()>) -> io::Result<()> {
        match if self.writes_unheard == 0 { write(&mut self.out) } else { Err(ErrorKind::BrokenPipe.into()) } {
            Err(error) if error.kind() == ErrorKind::BrokenPipe && self.writes_unheard < MOST_WRITES_UNHEARD => {
                self.writes_unheard += 1;
                Ok(())
            }
            outcome => outcome,
        }
    }
}

impl<W: Write> Write for Unheard<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(Write::flush)
    }
}
