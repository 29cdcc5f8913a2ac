//! Cuts a Unix terminal's bytes into whole sequences, by their grammar alone, so that no byte of
//! one is ever taken for a key, however it is split and whether or not it is known.
//!
//! crossterm's own reader drops keypad Enter, takes a split sequence for keys, and spins when the
//! terminal goes away.

use std::mem;
use std::time::{Duration, Instant};

use super::decode::{ESC, decode};
use crate::app::{Input, Key};

/// How long an Esc waits for the rest of a sequence before it is the key.
pub const ESC_WAIT: Duration = Duration::from_millis(50);
/// The rest of a sequence comes sooner than this, or never.
const PATIENCE: Duration = Duration::from_millis(500);

const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// A longer sequence loses bytes from its middle. No text field holds so much.
const MAX_PENDING: usize = 32 * 1024;

#[derive(Default)]
pub struct Sequences {
    /// The start of a sequence that is not yet whole.
    pending: Vec<u8>,
    /// The last thing read was an Esc that has been given up as the key.
    after_esc: bool,
    last_fed: Option<Instant>,
}

impl Sequences {
    /// The input that `bytes` complete. An Esc at their end is held back, until more bytes come or
    /// [`Self::give_up_esc`] is called.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        let is_late = self.last_fed.is_some_and(|last| now - last > PATIENCE);
        self.last_fed = Some(now);
        // A slow paste must not turn into keys, but a broken one must not lock the keyboard.
        let may_be_slow = self.pending.starts_with(PASTE_START) && bytes != [CTRL_C];
        if is_late && !may_be_slow {
            self.pending.clear();
            self.after_esc = false;
        }
        let mut inputs = Vec::new();
        for &byte in bytes {
            inputs.extend(self.take(byte));
        }
        inputs
    }

    pub fn holds_esc(&self) -> bool {
        self.pending == [ESC]
    }

    /// Nothing has followed an Esc in time, so it is the key.
    pub fn give_up_esc(&mut self) -> Option<Input> {
        self.after_esc = self.holds_esc();
        self.drop_pending()
    }

    /// Drops an unfinished sequence. If that was a lone Esc, it was the key.
    fn drop_pending(&mut self) -> Option<Input> {
        let esc = self.holds_esc().then_some(Input::Key(Key::Esc));
        self.pending.clear();
        esc
    }

    fn take(&mut self, byte: u8) -> Vec<Input> {
        // On a very slow link a sequence's Esc may have been taken for the key. That cannot be
        // undone, but the rest of the sequence must not be taken for keys too.
        if self.after_esc && byte == b'[' {
            self.pending.push(ESC);
        }
        self.after_esc = false;

        let mut inputs = Vec::new();
        if is_broken_by(&self.pending, byte) {
            inputs.extend(self.drop_pending());
        }
        if self.pending.len() == MAX_PENDING {
            // The last bytes stay, because they may be the start of a paste's end.
            self.pending.drain(MAX_PENDING / 2..MAX_PENDING - PASTE_END.len());
        }
        self.pending.push(byte);
        if is_whole(&self.pending) {
            let sequence = mem::take(&mut self.pending);
            match pasted_text(&sequence) {
                Some(text) => inputs.push(Input::Paste(text)),
                None => inputs.extend(decode(&sequence)),
            }
        }
        inputs
    }
}

fn pasted_text(sequence: &[u8]) -> Option<String> {
    let text = sequence.strip_prefix(PASTE_START)?.strip_suffix(PASTE_END)?;
    Some(String::from_utf8_lossy(text).into())
}

/// Whether `byte` cannot be part of what is `pending`, and so starts something new.
fn is_broken_by(pending: &[u8], byte: u8) -> bool {
    if pending.starts_with(PASTE_START) {
        return false;
    }
    match *pending {
        [] => false,
        [ESC] => byte == ESC,
        [ESC, second, ..] if opens_string(second) => byte == CTRL_C,
        [ESC, b'[' | b'O', ..] => byte < b' ',
        _ => !continues_character(byte),
    }
}

fn is_whole(pending: &[u8]) -> bool {
    if pending.starts_with(PASTE_START) {
        return pending.ends_with(PASTE_END);
    }
    match pending {
        [ESC] | [ESC, b'[' | b'O'] => false,
        [ESC, second, rest @ ..] if opens_string(*second) => {
            matches!(rest, [.., BELL] | [.., ESC, b'\\'])
        }
        // The oldest mouse reports, and the Linux console's function keys, go on past what would
        // be their final byte.
        [ESC, b'[', b'M', rest @ ..] => rest.len() == 3,
        [ESC, b'[', b'[', rest @ ..] => rest.len() == 1,
        // rxvt ends some keys with `$`.
        [ESC, b'[', b'0'..=b'9', .., b'$'] => true,
        [ESC, b'[' | b'O', .., last] => *last >= b'@',
        [ESC, character @ ..] | character => !is_cut_short(character),
    }
}

/// Whether Esc and then `byte` begin a string, in which a terminal answers a question.
fn opens_string(byte: u8) -> bool {
    matches!(byte, b']' | b'P' | b'_' | b'^' | b'X')
}

/// Whether `byte` is one that, in UTF-8, follows a character's first.
fn continues_character(byte: u8) -> bool {
    (0x80..0xc0).contains(&byte)
}

/// Whether `bytes` are the start of a UTF-8 character that needs more.
fn is_cut_short(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// Reads the pieces as the terminal's reader would, if they came `gap` milliseconds apart.
    fn read(gap: u64, pieces: &[&[u8]]) -> Vec<Input> {
        let gap = Duration::from_millis(gap);
        let mut sequences = Sequences::default();
        let mut now = Instant::now();
        let mut inputs = Vec::new();
        for (index, piece) in pieces.iter().enumerate() {
            inputs.extend(sequences.feed(piece, now));
            let is_last = index + 1 == pieces.len();
            if sequences.holds_esc() && (gap > ESC_WAIT || is_last) {
                inputs.extend(sequences.give_up_esc());
            }
            now += gap;
        }
        inputs
    }

    fn keys<const N: usize>(keys: [Key; N]) -> [Input; N] {
        keys.map(Input::Key)
    }

    const UNKNOWN: [&str; 9] = [
        "\x1bO2Q",
        "\x1b[3$",
        "\x1b[[A",
        "\x1b[?1;2$y",
        "\x1b[113u",
        "\x1bOq",
        "\x1b]11;rgb:d/d/d\x07",
        "\x1bP1+rq\x1b\\",
        "\x1b[M#qq",
    ];

    #[test]
    fn escape_is_a_key_alone_twice_and_before_an_arrow() {
        use Key::{Enter, Esc};
        assert_eq!(
            read(1000, &[b"\x1b", b"\x1b\x1b", b"\x1b\x1b[A\x1bOM"]),
            keys([Esc, Esc, Esc, Esc, Key::UP, Enter])
        );
    }

    #[test]
    fn an_unfinished_sequence_eats_no_later_key_and_a_very_slow_one_is_no_command() {
        assert_eq!(
            read(1000, &[b"\x1b[", b"q", b"\x1b[1;\x1b[A"]),
            keys([Key::Char('q'), Key::UP])
        );
        assert_eq!(read(200, &[b"\x1b", b"[", b"A"]), keys([Key::Esc, Key::UP]));
    }

    #[test]
    fn no_byte_of_an_unknown_sequence_is_a_key_and_the_next_key_is_heard() {
        for sequence in UNKNOWN {
            assert_eq!(
                read(0, &[sequence.as_bytes(), b"k"]),
                keys([Key::Char('k')]),
                "{sequence:?}"
            );
        }
    }

    #[test]
    fn a_paste_is_one_input_however_slow_or_long() {
        assert_eq!(
            read(1000, &[b"\x1b[200~n\r\x1b", b"q\x1b[201~"]),
            [Input::Paste("n\r\x1bq".into())]
        );
        let long = read(1000, &[PASTE_START, &[b'q'; 1_000_000], PASTE_END]);
        assert!(matches!(&long[..], [Input::Paste(text)] if text.len() <= MAX_PENDING));
        assert_eq!(read(1000, &[PASTE_START, &[CTRL_C]]), keys([Key::Ctrl('c')]));
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn any_bytes_read_the_same_wherever_they_are_cut_and_then_ctrl_c_is_heard(
            noise in "(\x1b\\[[<M?]?[0-9;:]{0,9}[ -~]{0,3}|\x1b\\[20[01]~|\x1b.|.){0,6}",
            piece in 1..9usize,
        ) {
            let noise = noise.as_bytes();
            let pieces: Vec<_> = noise.chunks(piece).collect();
            prop_assert_eq!(read(40, &pieces), read(0, &[noise]));

            let last = read(1000, &[noise, &[CTRL_C]]).pop();
            prop_assert_eq!(last, Some(Input::Key(Key::Ctrl('c'))));
        }
    }
}
