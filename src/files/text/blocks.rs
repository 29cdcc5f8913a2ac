//! A stream of bytes as text, some whole lines at a time, so that no file is ever held whole.

use std::io::{self, Read, Take};

use encoding_rs::{Decoder, UTF_8};

use super::error::TextError;
use crate::progress::{Cancelled, Phase, Progress};
use crate::safe_text::{SafeText, is_line_break};

/// The limit for a line, and for all that comes before the data. The first block is this long.
pub const MAX_BYTES: usize = 1 << 20;
/// Small enough to stay in the cache between decoding and parsing.
const LATER_BYTES: usize = 1 << 16;

pub struct Blocks<'a> {
    /// Its limit is one byte more than is allowed.
    input: Take<Box<dyn Read + 'a>>,
    decoder: Decoder,
    bytes: Vec<u8>,
    text: String,
    /// How much of `text` the last block was.
    given: usize,
    read: u64,
    expected: u64,
    progress: &'a Progress,
}

pub enum Block<'a> {
    Lines(&'a str),
    Last(&'a str),
    /// The next line is past the limit.
    TooLong,
}

impl<'a> Blocks<'a> {
    pub fn new(input: impl Read + 'a, expected: u64, most: u64, progress: &'a Progress) -> Self {
        let input = Read::take(Box::new(input) as Box<dyn Read>, most + 1);
        let (bytes, text) = Default::default();
        Self {
            input,
            decoder: UTF_8.new_decoder(),
            bytes,
            text,
            given: 0,
            read: 0,
            expected,
            progress,
        }
    }

    /// Not to be called after the last.
    pub fn next(&mut self) -> Result<Block<'_>, ReadError> {
        self.text.drain(..self.given);
        loop {
            let has_ended =
                self.decode(if self.read == 0 { MAX_BYTES + 1 } else { LATER_BYTES })?;
            if self.input.limit() == 0 {
                return Err(ReadError::TooLarge);
            }
            self.progress.report(Phase::Reading, self.read as f32 / self.expected.max(1) as f32)?;
            if has_ended {
                return Ok(Block::Last(&self.text));
            }
            // Up to two CRs may yet turn out to belong to an LF.
            let settled =
                (0..2).fold(&self.text[..], |text, _| text.strip_suffix('\r').unwrap_or(text));
            self.given = settled.trim_end_matches(|c| !is_line_break(c)).len();
            match self.given {
                0 if self.text.len() > MAX_BYTES => return Ok(Block::TooLong),
                0 => {}
                given => return Ok(Block::Lines(&self.text[..given])),
            }
        }
    }

    /// Adds to the text, and says whether the input has ended.
    fn decode(&mut self, wanted: usize) -> io::Result<bool> {
        self.bytes.clear();
        let read = self.input.by_ref().take(wanted as u64).read_to_end(&mut self.bytes)?;
        self.read += read as u64;
        // A final Ctrl-Z is one byte even after UTF-16, where it is no half of a character.
        let is_complete = read < wanted && !self.bytes.ends_with(b"\x1a");
        self.text.reserve(self.decoder.max_utf8_buffer_length(read).unwrap_or_default());
        let _ = self.decoder.decode_to_string(&self.bytes, &mut self.text, is_complete);
        Ok(read < wanted)
    }
}

#[derive(Debug)]
pub enum ReadError {
    Missing { near: Option<SafeText> },
    Unreadable(io::Error),
    Folder,
    Special,
    TooLarge,
    Cancelled,
    Text(TextError),
}

impl From<TextError> for ReadError {
    fn from(error: TextError) -> Self {
        Self::Text(error)
    }
}

impl From<Cancelled> for ReadError {
    fn from(Cancelled: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}
