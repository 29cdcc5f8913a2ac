//! What is typed to `marooned walk`.

use std::io::{BufRead, Read};

use anyhow::{Result, ensure};

use crate::jungle::{Direction, Kind};

pub enum Request {
    Steps(Vec<Direction>),
    Hint,
    Ground,
    Quit,
}

impl Request {
    /// What `word` asks for, if it means anything on this kind of island.
    pub fn parse(word: &str, kind: Kind) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "hint" if kind.is_puzzle() => Some(Self::Hint),
            "ground" if kind.has_ground() => Some(Self::Ground),
            "quit" => Some(Self::Quit),
            word => directions(word).map(Self::Steps),
        }
    }
}

/// Parses a direction such as `north`, or a run of initials such as `nnw`, ignoring case.
pub fn directions(word: &str) -> Option<Vec<Direction>> {
    let word = word.to_ascii_uppercase();
    let initials = match word.as_str() {
        "NORTH" | "SOUTH" | "EAST" | "WEST" => &word[..1],
        _ => &word,
    };
    initials.chars().map(Direction::of_letter).collect()
}

/// Reads one word, or returns `None` at end-of-file. It does not wait for input beyond the word, so
/// a person or a script can see each move's result before sending the next.
pub fn read_word(input: &mut impl BufRead) -> Result<Option<String>> {
    const MAX_BYTES: usize = 1 << 20;
    let mut word = Vec::new();
    for byte in input.bytes() {
        let byte = byte?;
        let is_separator = matches!(byte, b' ' | b'\t'..=b'\r' | b',' | b';');
        if !is_separator {
            word.push(byte);
        } else if !word.is_empty() {
            break;
        }
        ensure!(
            word.len() <= MAX_BYTES,
            "standard input has a word longer than 1 MiB, which is the limit"
        );
    }
    if word.is_empty() {
        return Ok(None);
    }
    // This drops the byte-order mark that PowerShell may put first.
    let (word, _encoding, _had_errors) = encoding_rs::UTF_8.decode(&word);
    Ok(Some(word.into_owned()))
}
