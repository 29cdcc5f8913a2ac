//! Collects what a program writes to one of its pipes.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// The limit on a program's output. It allows a coloured map after each move of the longest walk.
pub const MAX_MEGABYTES: usize = 4;

const MAX_BYTES: usize = MAX_MEGABYTES * 1_000_000;

/// The bytes read from one pipe. A separate thread drains the pipe, so that the program never
/// blocks on a write.
pub struct Capture {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
}

impl Capture {
    pub fn of(pipe: Option<impl Read + Send + 'static>) -> Self {
        let (sender, chunks) = mpsc::channel();
        if let Some(mut pipe) = pipe {
            thread::spawn(move || -> io::Result<()> {
                let mut buffer = [0; 1 << 16];
                let mut total = 0;
                while let size @ 1.. = pipe.read(&mut buffer)? {
                    // Output past the limit is read and discarded. Closing the pipe would kill the
                    // program with a signal, which would look like a crash.
                    if total <= MAX_BYTES {
                        total += size;
                        sender.send(buffer[..size].to_vec()).map_err(io::Error::other)?;
                    }
                }
                Ok(())
            });
        }
        Self { chunks, bytes: Vec::new() }
    }

    /// Takes what has arrived so far.
    pub fn catch_up(&mut self) {
        self.bytes.extend(self.chunks.try_iter().flatten());
    }

    /// Collects the remaining output, waiting at most `limit`. A process that escaped from the
    /// process group could hold the pipe open for ever.
    pub fn finish(&mut self, limit: Duration) {
        let deadline = Instant::now() + limit;
        let time_left = || deadline.saturating_duration_since(Instant::now());
        while let Ok(chunk) = self.chunks.recv_timeout(time_left()) {
            self.bytes.extend(chunk);
        }
    }

    pub fn is_flooded(&self) -> bool {
        self.bytes.len() > MAX_BYTES
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// Decodes the output and strips ANSI escape sequences. Their digits would otherwise be mistaken
/// for numbers that the program printed.
pub fn plain_text(bytes: &[u8]) -> String {
    let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(bytes);
    anstream::adapter::strip_str(&text).to_string()
}
