//! Decides when a program is ready for its next move.
//!
//! Some programs lose a line that is typed too soon. Examples are Java with a new `Scanner` for
//! each move, and Node while it pauses between two questions. So this module waits for the prompt,
//! as a person would. A line is learnt as a prompt when the program falls silent after printing it.

use std::time::Duration;

use super::capture::plain_text;
use crate::cases::judge::{lines, without_numbers};

/// A program that has printed nothing for this long is taken to be waiting for input.
const SILENCE: Duration = Duration::from_millis(1100);
/// The longest wait for a program that never falls silent.
const MAX_WAIT: Duration = Duration::from_secs(3);
/// The most prompts to learn. Each new one costs a wait of `SILENCE`.
const MAX_PROMPTS: usize = 3;
/// The delay before the next line when there is no prompt to wait for. Java checks for more input
/// just after a read, and would swallow a line sent at once.
pub const PAUSE: Duration = Duration::from_millis(4);
/// A prompt is looked for in this many bytes at the end of the output.
const TAIL: usize = 1024;

/// The prompts learnt from one program, over all its runs.
#[derive(Default)]
pub struct Prompts {
    for_moves: LearntPrompts,
    /// The prompts seen after a walk has ended, such as "Play again?". They are kept apart from
    /// `for_moves`, so that a program with several endings does not use up `MAX_PROMPTS` on them.
    for_spare: LearntPrompts,
}

#[derive(Default)]
struct LearntPrompts {
    /// The prompts with their numbers removed, so that `Move 2:` and `Move 3:` are one prompt.
    known: Vec<String>,
    has_given_up: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NextLine {
    Move,
    Spare,
}

/// What a program has done since its last move was typed, or since it started.
pub struct Activity<'a> {
    pub output: &'a [u8],
    /// The time since it last printed or read.
    pub silence: Duration,
    /// The time since it last read.
    pub wait: Duration,
    /// Whether it has read any move yet.
    pub has_read: bool,
}

impl Prompts {
    /// Whether the next line should be typed now.
    pub fn is_ready(&mut self, next: NextLine, activity: &Activity) -> bool {
        let last_line = last_line(activity.output);
        let mut known = self.for_moves.known.iter().chain(&self.for_spare.known);
        if known.any(|prompt| Some(prompt) == last_line.as_ref()) {
            return true;
        }
        let lines = match next {
            NextLine::Move => &mut self.for_moves,
            NextLine::Spare => &mut self.for_spare,
        };
        if lines.has_given_up {
            return activity.wait >= PAUSE;
        }
        if activity.silence < SILENCE && activity.wait < MAX_WAIT {
            return false;
        }
        let has_not_answered = activity.has_read && last_line.is_none();
        lines.known.extend(last_line);
        lines.has_given_up = has_not_answered || lines.known.len() == MAX_PROMPTS;
        true
    }

    /// Stops waiting for new prompts. A program that buffers its output, as C programs do, never
    /// shows a prompt in time.
    pub fn give_up(&mut self) {
        self.for_moves.has_given_up = true;
        self.for_spare.has_given_up = true;
    }
}

fn last_line(output: &[u8]) -> Option<String> {
    let tail = plain_text(&output[output.len().saturating_sub(TAIL)..]);
    lines(&tail).next_back().map(without_numbers)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn activity(output: &str, silence: Duration) -> Activity<'_> {
        Activity { output: output.as_bytes(), silence, wait: silence, has_read: true }
    }

    fn is_ready(prompts: &mut Prompts, output: &str, silence: Duration) -> bool {
        prompts.is_ready(NextLine::Move, &activity(output, silence))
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
        let activity = Activity { wait: MAX_WAIT, ..activity("tick", Duration::ZERO) };
        assert!(Prompts::default().is_ready(NextLine::Move, &activity));
    }

    #[test]
    fn lingering_after_several_endings_leaves_the_patience_for_moves() {
        let mut prompts = Prompts::default();
        for ending in ["Eaten", "Drowned", "Saved"] {
            assert!(prompts.is_ready(NextLine::Spare, &activity(ending, SILENCE)));
        }
        assert!(!is_ready(&mut prompts, "Welcome", PAUSE));
    }
}
