//! Makes one walk of two that copies of the game have taken on the same puzzle.

use crate::jungle::{Entry, Footing, Status, Walk};

/// Adds to `walk` all that was done in `other`, and leaves the walker where `other` has it. The
/// first `known` entries of `other` are in `walk` already, and are not scored again.
///
/// Steps are taken again by their squares, since the same directions would lead elsewhere. A
/// restart in `other` is left out, so that the board has the squares of both.
pub fn merge(walk: &mut Walk, other: &Walk, known: usize) {
    let shared = walk.log().iter().zip(other.log()).take_while(|(a, b)| a == b).count();
    let known = known.max(shared);
    if known >= other.log().len() {
        return;
    }
    let mut retraced = other.rewound();
    for (index, &entry) in other.log().iter().enumerate() {
        let from = retraced.view().position();
        add(&mut retraced, entry);
        let is_new = index >= known;
        match entry {
            Entry::Step(direction, footing) => {
                let is_fatal = retraced.view().status() == &Status::Fallen;
                // A restart in `walk` may have cleared ground that the new steps start from.
                let is_missing =
                    !is_fatal && !walk.view().evidence().is_walked(from.step(direction));
                // Giving up needs its death.
                let is_last_step = other.log().get(index + 1) == Some(&Entry::GiveUp);
                if is_new || is_missing || is_last_step {
                    walk.take_back();
                    let _ = walk.travel(from);
                    add(
                        walk,
                        Entry::Step(direction, if is_new { footing } else { Footing::Plain }),
                    );
                }
            }
            Entry::Restart | Entry::UndoRestart => {}
            _ if !is_new => {}
            Entry::GiveUp => add(walk, entry),
            _ => {
                walk.take_back();
                add(walk, entry);
            }
        }
    }
}

/// An entry may have lost its point, as a flag has on a square that the other copy has walked.
fn add(walk: &mut Walk, entry: Entry) {
    let _ = walk.replay([entry]);
}
