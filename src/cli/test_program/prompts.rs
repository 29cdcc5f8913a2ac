//! Decides when a program is ready for its next move.
//!
//! Some programs lose a line that is typed too soon. Java does with a new `Scanner` for each move,
//! and Node does while it pauses between two questions. A person waits for the prompt, so this does
//! too. It takes a line to be a prompt once the program has fallen silent after it.

use std::time::Duration;

use super::capture::plain_text;
use crate::cases::judge::{lines, without_numbers};

/// A program that has printed nothing for this long is taken to be waiting for input.
const SILENCE: Duration = Duration::from_millis(1100);
/// The longest wait for a program that never falls silent.
const MAX_WAIT: Duration = Duration::from_secs(3);
/// Each new prompt costs one silence, so only this many are learnt.
const MAX_PROMPTS: usize = 3;
/// The wait where there is no prompt to go by. Java looks for more input just after it has read.
pub const PAUSE: Duration = Duration::from_millis(4);
/// A prompt is looked for in this many bytes at the end of the output.
const TAIL: usize = 1024;

/// What has been learnt of one program, over all its runs.
#[derive(Default)]
pub struct Prompts {
    /// Without their numbers, so that `Move 2:` and `Move 3:` are one prompt.
    known: Vec<String>,
    has_given_up: bool,
}

/// What a program has done since its last move was typed, or since it started.
pub struct Reply<'a> {
    pub output: &'a [u8],
    /// The time since it last printed or read.
    pub silence: Duration,
    /// The time since it last read.
    pub wait: Duration,
}

impl Prompts {
    /// Whether the next move should be typed now.
    pub fn is_ready(&mut self, reply: &Reply) -> bool {
        let last_line = last_line(reply.output);
        if last_line.as_ref().is_some_and(|line| self.known.contains(line)) {
            return true;
        }
        if self.has_given_up {
            return reply.wait >= PAUSE;
        }
        if reply.silence < SILENCE && reply.wait < MAX_WAIT {
            return false;
        }
        self.known.extend(last_line);
        self.has_given_up = self.known.len() == MAX_PROMPTS;
        true
    }

    /// Stops waiting for new prompts. This is for a program that does not answer each move as it
    /// comes, such as one in C, which holds back its output.
    pub fn give_up(&mut self) {
        self.has_given_up = true;
    }
}

fn last_line(output: &[u8]) -> Option<String> {
    let tail = plain_text(&output[output.len().saturating_sub(TAIL)..]);
    lines(&tail).next_back().map(without_numbers)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_ready(prompts: &mut Prompts, output: &str, silence: Duration) -> bool {
        prompts.is_ready(&Reply { output: output.as_bytes(), silence, wait: silence })
    }

    #[test]
    fn a_prompt_is_waited_for_once_and_then_known_at_sight() {
        let mut prompts = Prompts::default();
        assert!(!is_ready(&mut prompts, "Hello\nMove 1: ", PAUSE));
        assert!(is_ready(&mut prompts, "Hello\nMove 1: ", SILENCE));
        assert!(!is_ready(&mut prompts, "(0, 1)\n", PAUSE));
        assert!(is_ready(&mut prompts, "(0, 1)\n\x1b[1mMove 2: ", Duration::ZERO));
    }

    #[test]
    fn a_program_with_no_steady_prompt_gets_only_a_pause() {
        let mut prompts = Prompts::default();
        for line in ["Vines", "Mud", "Rain"] {
            assert!(is_ready(&mut prompts, line, SILENCE));
        }
        assert!(!is_ready(&mut prompts, "Parrots", Duration::ZERO));
        assert!(is_ready(&mut prompts, "Parrots", PAUSE));
    }

    #[test]
    fn a_program_that_never_falls_silent_still_gets_its_move() {
        let reply = Reply { output: b"tick", silence: Duration::ZERO, wait: MAX_WAIT };
        assert!(Prompts::default().is_ready(&reply));
    }
}
