//! Decodes a byte stream into blocks of whole lines, so that a large file is never all in memory.

use std::io::{self, Read, Take};

use encoding_rs::{Decoder, UTF_8};

use super::error::TextError;
use crate::files::kind::FileKind;
use crate::progress::{Cancelled, Phase, Progress};
use crate::safe_text::{SafeText, is_line_break};

/// The size limit for a line, and for the titles and comments above the data. The first block is
/// this long, so it holds a whole island or class list.
const MAX_BYTES: usize = 1 << 20;
/// The size of one read: small enough to stay in the CPU cache between decoding and parsing.
const PIECE_BYTES: usize = 1 << 16;

pub struct Blocks<'a> {
    /// Limited to one byte more than the maximum file size, to detect a file that is too large.
    input: Take<Box<dyn Read + 'a>>,
    decoder: Decoder,
    bytes: Vec<u8>,
    /// The block last returned, followed by the start of an incomplete line.
    text: String,
    last_block_len: usize,
    bytes_read: u64,
    bytes_expected: u64,
    progress: &'a Progress,
}

pub enum Block<'a> {
    Lines(&'a str),
    Last(&'a str),
    /// The start of a line that is longer than `MAX_BYTES`.
    TooLong(&'a str),
}

impl<'a> Blocks<'a> {
    /// The input may be no larger than a player file. `expected` is its size in bytes, and is used
    /// only to report progress.
    pub fn new(input: impl Read + 'a, expected: u64, progress: &'a Progress) -> Self {
        let input: Box<dyn Read + 'a> = Box::new(input);
        Self {
            input: input.take(FileKind::Players.max_bytes() + 1),
            decoder: UTF_8.new_decoder(),
            bytes: Vec::new(),
            text: String::new(),
            last_block_len: 0,
            bytes_read: 0,
            bytes_expected: expected,
            progress,
        }
    }

    /// Must not be called again after it has returned [`Block::Last`].
    pub fn next(&mut self) -> Result<Block<'_>, ReadError> {
        self.text.drain(..self.last_block_len);
        loop {
            let first_block_lacks = (MAX_BYTES + 1).saturating_sub(self.bytes_read as usize);
            let wanted = if first_block_lacks > 0 {
                first_block_lacks.min(PIECE_BYTES)
            } else {
                PIECE_BYTES
            };
            let has_ended = self.decode(wanted)?;
            if self.input.limit() == 0 {
                return Err(ReadError::TooLarge(FileKind::Players));
            }
            let share = self.bytes_read as f32 / self.bytes_expected.max(1) as f32;
            self.progress.report(Phase::Reading, share)?;
            if has_ended {
                return Ok(Block::Last(&self.text));
            }
            if self.bytes_read <= MAX_BYTES as u64 {
                continue;
            }
            self.last_block_len = whole_lines(&self.text).len();
            if self.last_block_len > 0 {
                return Ok(Block::Lines(&self.text[..self.last_block_len]));
            }
            if self.text.len() > MAX_BYTES {
                return Ok(Block::TooLong(&self.text));
            }
        }
    }

    /// Decodes up to `wanted` more bytes into `text`. Returns whether the input has ended.
    fn decode(&mut self, wanted: usize) -> io::Result<bool> {
        self.bytes.clear();
        let read = self.input.by_ref().take(wanted as u64).read_to_end(&mut self.bytes)?;
        self.bytes_read += read as u64;
        let has_ended = read < wanted;
        // A final Ctrl-Z is one byte even in UTF-16. If the decoder were told that the input ends
        // there, it would report half a character.
        let is_complete = has_ended && !self.bytes.ends_with(b"\x1a");
        // The decoder touches all the string's spare capacity, so reserve no more than it needs.
        self.text.reserve_exact(self.decoder.max_utf8_buffer_length(read).unwrap_or_default());
        let _ = self.decoder.decode_to_string(&self.bytes, &mut self.text, is_complete);
        Ok(has_ended)
    }
}

/// `text` up to and including its last complete line break.
fn whole_lines(text: &str) -> &str {
    // One or two CRs at the end may be the start of a CR LF or a CR CR LF.
    let settled = text.strip_suffix("\r\r").or(text.strip_suffix('\r')).unwrap_or(text);
    settled.trim_end_matches(|c| !is_line_break(c))
}

#[derive(Debug)]
pub enum ReadError {
    /// `near` is an existing file with a similar name.
    Missing {
        near: Option<SafeText>,
    },
    Unreadable(io::Error),
    Folder,
    /// A pipe or a device.
    Special,
    /// Past the limit for this kind of file.
    TooLarge(FileKind),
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
