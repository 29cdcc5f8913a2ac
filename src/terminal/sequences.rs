//! Splits a Unix terminal's input into complete escape sequences and characters. It relies only on
//! the grammar of sequences. So no byte of a sequence is mistaken for a key, even if the sequence
//! is unknown or is split across reads.
//!
//! crossterm's own reader is not used, because it drops keypad Enter, mistakes a split sequence for
//! keys, and busy-loops when the terminal is closed.

use std::mem;
use std::time::{Duration, Instant};

use super::decode::{ESC, decode, decode_after_esc};
use crate::app::{Input, Key};

/// How long to wait for the rest of a sequence before an Esc byte counts as the Esc key.
const ESC_WAIT: Duration = Duration::from_millis(50);
/// An incomplete sequence is abandoned if no more of it arrives within this time.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(500);

const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The most bytes buffered for one sequence. A longer sequence loses bytes from its middle. A paste
/// that is cut in this way is still too long to be accepted as a class list, so no pupil is dropped
/// silently.
const MAX_PENDING: usize = 4 << 20;

#[derive(Default)]
pub struct Sequences {
    /// The bytes of an incomplete sequence.
    pending: Vec<u8>,
    before: Before,
    last_fed: Option<Instant>,
}

/// The Esc, if any, that came just before the pending bytes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Before {
    #[default]
    Nothing,
    /// The Esc has not been reported yet, because some terminals send Alt with an arrow as Esc
    /// followed by the arrow.
    HeldEsc,
    /// The Esc timed out and was reported as the Esc key. On a slow link, the rest of its sequence
    /// may still arrive.
    TimedOutEsc,
}

impl Sequences {
    /// Parses `bytes`, and returns the inputs that they complete. Bytes that could be either a key
    /// or part of a sequence are buffered, until more bytes arrive or [`Self::stop_waiting`] is
    /// called.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        let is_late = self.last_fed.is_some_and(|last| now - last > SEQUENCE_TIMEOUT);
        self.last_fed = Some(now);
        let mut inputs = Vec::new();
        // Abandon a stale sequence, unless it is a paste: the rest of it would be read as keys.
        if is_late && !self.is_pasting() {
            inputs.extend(self.drop_pending());
        }
        for &byte in bytes {
            inputs.extend(self.take(byte));
        }
        inputs
    }

    /// How long to wait for more bytes before calling [`Self::stop_waiting`]. `None` means no
    /// timeout.
    pub fn wait(&self) -> Option<Duration> {
        if self.pending == [ESC] || self.is_paste_interrupted() {
            Some(ESC_WAIT)
        } else if self.late_opener().is_some() {
            Some(SEQUENCE_TIMEOUT)
        } else {
            None
        }
    }

    /// Returns the buffered bytes as keys. Call this when the timeout from [`Self::wait`] expires.
    pub fn stop_waiting(&mut self) -> Vec<Input> {
        let ends_with_esc = self.pending == [ESC];
        let keys = self.drop_pending();
        if ends_with_esc {
            self.before = Before::TimedOutEsc;
        }
        keys
    }

    fn is_pasting(&self) -> bool {
        self.pending.starts_with(PASTE_START)
    }

    /// Whether an unfinished paste contains Ctrl-C. If a paste's end marker is lost, Ctrl-C lets
    /// the user get out of the paste.
    fn is_paste_interrupted(&self) -> bool {
        self.is_pasting() && self.pending.contains(&CTRL_C)
    }

    /// The `[` or `O`, if that is the only byte to arrive since an Esc timed out. The user may have
    /// typed it, or it may be the delayed second byte of an escape sequence.
    fn late_opener(&self) -> Option<char> {
        match (self.before, &self.pending[..]) {
            (Before::TimedOutEsc, &[ESC, opener]) => Some(opener.into()),
            _ => None,
        }
    }

    /// Discards the incomplete sequence, and returns any of its bytes that count as keys.
    fn drop_pending(&mut self) -> Vec<Input> {
        let mut keys = Vec::new();
        if self.before == Before::HeldEsc {
            keys.push(Key::Esc);
        }
        if self.pending == [ESC] {
            keys.push(Key::Esc);
        } else if self.is_paste_interrupted() {
            keys.push(Key::Ctrl('c'));
        } else if let Some(opener) = self.late_opener() {
            keys.push(Key::Char(opener));
        }
        self.pending.clear();
        self.before = Before::Nothing;
        keys.into_iter().map(Input::Key).collect()
    }

    fn take(&mut self, byte: u8) -> Vec<Input> {
        if self.pending == [ESC] && byte == ESC {
            let earlier = mem::replace(&mut self.before, Before::HeldEsc);
            return Vec::from_iter((earlier == Before::HeldEsc).then_some(Input::Key(Key::Esc)));
        }
        if self.before == Before::TimedOutEsc && self.pending.is_empty() {
            match byte {
                b'[' | b'O' => self.pending.push(ESC),
                _ => self.before = Before::Nothing,
            }
        }

        let mut inputs = Vec::new();
        if is_broken_by(&self.pending, byte) {
            inputs.extend(self.drop_pending());
        }
        if self.pending.len() == MAX_PENDING {
            // Keep the last bytes, because they may be the start of the paste's end marker.
            self.pending.drain(MAX_PENDING / 2..MAX_PENDING - PASTE_END.len());
        }
        self.pending.push(byte);
        if is_whole(&self.pending) {
            inputs.extend(self.take_whole());
        }
        inputs
    }

    fn take_whole(&mut self) -> Vec<Input> {
        let sequence = mem::take(&mut self.pending);
        let paste = pasted_text(&sequence).map(Input::Paste);
        match (mem::take(&mut self.before), paste) {
            (Before::HeldEsc, Some(paste)) => vec![Input::Key(Key::Esc), paste],
            (_, Some(paste)) => vec![paste],
            (Before::Nothing, None) => decode(&sequence),
            (Before::HeldEsc, None) => decode_after_esc(&sequence),
            // Drop the sequence, since its first byte was already reported as the Esc key. That Esc
            // may have closed a text field, and an arrow meant for the field would then move the
            // player.
            (Before::TimedOutEsc, None) => Vec::new(),
        }
    }
}

fn pasted_text(sequence: &[u8]) -> Option<String> {
    let text = sequence.strip_prefix(PASTE_START)?.strip_suffix(PASTE_END)?;
    Some(String::from_utf8_lossy(text).into())
}

/// Whether `byte` cannot continue the `pending` sequence, and so starts a new one.
fn is_broken_by(pending: &[u8], byte: u8) -> bool {
    if pending.starts_with(PASTE_START) {
        return false;
    }
    match *pending {
        [] | [ESC] => false,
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
        // X10 mouse reports and the Linux console's function keys continue past what would normally
        // be the final byte.
        [ESC, b'[', b'M', rest @ ..] => rest.len() == 3,
        [ESC, b'[', b'[', rest @ ..] => rest.len() == 1,
        // rxvt ends some keys with `$`.
        [ESC, b'[', b'0'..=b'9', .., b'$'] => true,
        [ESC, b'[' | b'O', .., last] => *last >= b'@',
        [ESC, character @ ..] | character => !is_cut_short(character),
    }
}

/// Whether Esc followed by `byte` starts a control string, such as OSC or DCS. Terminals use these
/// to answer queries.
fn opens_string(byte: u8) -> bool {
    matches!(byte, b']' | b'P' | b'_' | b'^' | b'X')
}

/// Whether `byte` is a UTF-8 continuation byte.
fn continues_character(byte: u8) -> bool {
    (0x80..0xc0).contains(&byte)
}

/// Whether `bytes` are an incomplete UTF-8 character.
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
            if sequences.wait().is_some_and(|wait| gap > wait || is_last) {
                inputs.extend(sequences.stop_waiting());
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
    fn escape_is_a_key_alone_twice_and_before_a_letter_the_mouse_or_a_paste() {
        use Key::{Char, Enter, Esc};
        assert_eq!(read(1000, &[b"\x1b", b"\x1b\x1b", b"\x1bOM"]), keys([Esc, Esc, Esc, Enter]));
        assert_eq!(read(0, &[b"\x1b\x1b\x1bk"]), keys([Esc, Esc, Esc, Char('k')]));
        assert_eq!(read(0, &[b"\x1b\x1b[<64;1;1M"]), [Input::Key(Esc), Input::WheelUp]);
        assert_eq!(
            read(0, &[b"\x1b", PASTE_START, b"k", PASTE_END]),
            [Input::Key(Esc), Input::Paste("k".into())]
        );
    }

    #[test]
    fn the_keys_above_the_arrows_are_told_apart() {
        use Key::{Delete, End, Home, PageDown, PageUp};
        let heard = read(0, &[b"\x1b[5~\x1b[6~\x1b[H\x1b[F\x1b[3~"]);
        assert_eq!(heard, keys([PageUp, PageDown, Home, End, Delete]));
    }

    #[test]
    fn alt_with_a_special_key_is_the_same_however_it_is_sent() {
        for (with_esc, with_number) in [
            ("\x1b\x1b[D", "\x1b[1;3D"),
            ("\x1b\x1bOC", "\x1b[1;3C"),
            ("\x1b\x1b[A", "\x1b[1;3A"),
            ("\x1b\x1b[3~", "\x1b[3;3~"),
            ("\x1b\x1bOP", "\x1b[1;3P"),
        ] {
            assert_eq!(read(0, &[with_esc.as_bytes()]), read(0, &[with_number.as_bytes()]));
        }
        assert_eq!(read(0, &[b"\x1b\x1b[D"]), keys([Key::Alt('←')]));
    }

    #[test]
    fn an_unfinished_sequence_eats_no_later_key() {
        assert_eq!(
            read(1000, &[b"\x1b[", b"q", b"\x1b[1;\x1b[A"]),
            keys([Key::Char('q'), Key::UP])
        );
    }

    #[test]
    fn the_rest_of_a_sequence_whose_esc_was_taken_for_the_key_does_nothing() {
        for rest in ["[A", "OA", "OM", "[1;3D", "[<0;1;1M"] {
            let (opener, end) = rest.as_bytes().split_at(1);
            let heard = keys([Key::Esc, Key::Char('k')]);
            assert_eq!(read(100, &[b"\x1b", rest.as_bytes(), b"k"]), heard, "{rest}");
            assert_eq!(read(400, &[b"\x1b", opener, end, b"k"]), heard, "{rest}");
        }
    }

    #[test]
    fn a_capital_o_that_is_typed_soon_after_esc_is_heard() {
        use Key::{Char, Enter, Esc};
        assert_eq!(read(100, &[b"\x1b", b"O"]), keys([Esc, Char('O')]));
        assert_eq!(read(100, &[b"\x1b", b"O", b"\r"]), keys([Esc, Char('O'), Enter]));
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
        let long = read(1000, &[PASTE_START, &vec![b'q'; MAX_PENDING + 1], PASTE_END]);
        let [Input::Paste(text)] = &long[..] else { panic!("{} inputs", long.len()) };
        assert!(text.len() <= MAX_PENDING);
        assert!(text.len() > 1 << 20);
    }

    #[test]
    fn ctrl_c_ends_a_paste_that_has_stalled_and_is_text_in_one_that_goes_on() {
        for gap in [0, 100, 1000] {
            for typed in [b"\x03".as_slice(), b"\x03\x03", b"k\x03k"] {
                assert_eq!(read(gap, &[PASTE_START, b"abc", typed]), keys([Key::Ctrl('c')]));
            }
        }
        assert_eq!(
            read(10, &[PASTE_START, b"\x03", b"k", PASTE_END]),
            [Input::Paste("\x03k".into())]
        );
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
