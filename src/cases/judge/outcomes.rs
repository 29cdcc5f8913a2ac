//! Checks that a program words different outcomes differently.
//!
//! No list of words could cover every program and language. But if one walk has a death, an escape
//! or a visit to the shore and another does not, the first must print a line that the second lacks.

use std::collections::HashSet;

use super::transcript::Transcript;
use super::wordings;
use crate::cases::case::Trip;
use crate::jungle::Outcome;

/// Something that a program must tell the player of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Death at a hazard or in the ocean. The two may have the same wording.
    Death,
    Escape,
    Shore,
}

impl Event {
    fn happens_in(self, trip: &Trip) -> bool {
        trip.steps().iter().any(|step| match step.outcome {
            Outcome::Consumed(_) | Outcome::Ocean => self == Self::Death,
            Outcome::Escaped => self == Self::Escape,
            Outcome::Shore => self == Self::Shore,
            Outcome::Jungle => false,
        })
    }

    /// Whether `trip` gives a program no reason to mention this event. For `Shore`, the trip must
    /// avoid every shore square, even one with the boat or a hazard, since a program may mention
    /// the shore there too.
    fn is_absent_from(self, trip: &Trip) -> bool {
        match self {
            Self::Death | Self::Escape => !self.happens_in(trip),
            Self::Shore => {
                trip.steps().iter().all(|step| step.to.radius() < trip.island().radius())
            }
        }
    }
}

/// The lines that a program printed on one walk, with any numbers in the text removed.
pub struct Wording<'a> {
    trip: &'a Trip,
    lines: HashSet<String>,
    /// The lines printed up to and including the walk's last square, plus standard error. Only
    /// these can count as a message about the shore, so the final message is not taken for one.
    lines_on_the_way: HashSet<String>,
}

impl<'a> Wording<'a> {
    pub fn new(walk: &Transcript<'a>) -> Self {
        Self {
            trip: walk.trip,
            lines: &wordings(walk.text) | &wordings(walk.errors),
            lines_on_the_way: &wordings(walk.up_to_last_square()) | &wordings(walk.errors),
        }
    }

    /// Finds an event that the program does not visibly report. The event happens in this walk but
    /// not in `other`, yet every line that could describe it also appears in `other`.
    pub fn untold_event(&self, other: &Self) -> Option<Event> {
        [Event::Death, Event::Escape, Event::Shore].into_iter().find(|&event| {
            let lines = if event == Event::Shore { &self.lines_on_the_way } else { &self.lines };
            event.happens_in(self.trip)
                && event.is_absent_from(other.trip)
                && lines.is_subset(&other.lines)
        })
    }
}
