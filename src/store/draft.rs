//! The saver's own copy of a walk, built up from the deltas that it is sent.

use std::path::PathBuf;

use super::delta::Delta;
use super::format;
use super::save::Save;
use super::summary::Summary;

pub struct Draft {
    /// The whole walk so far: every update received for it, merged into one.
    pub walk: Delta,
    pub state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Unwritten,
    /// The draft needs no write: it is on the disk, or a later walk has superseded it.
    Settled,
    /// The stored walk has diverged from this draft, and must not be overwritten.
    Refused,
}

impl Draft {
    pub fn new(walk: Delta) -> Self {
        Self { walk, state: State::Unwritten }
    }

    pub fn add(&mut self, delta: Delta) {
        self.walk.entries.extend(delta.entries);
        self.walk.result = delta.result;
        // A draft that was refused for conflicting with the stored walk stays refused until it is
        // finished. It then becomes a result, which has its own file and so cannot conflict.
        if self.state != State::Refused || self.is_finished() {
            self.state = State::Unwritten;
        }
    }

    pub fn is_unwritten(&self) -> bool {
        self.state == State::Unwritten
    }

    pub fn is_finished(&self) -> bool {
        self.walk.result.is_some()
    }

    /// The draft's file, relative to the data folder.
    pub fn file(&self) -> PathBuf {
        self.walk.result.as_ref().map_or_else(|| self.walk.id.walk_file(), Summary::file)
    }

    pub fn to_save(&self) -> Option<Save> {
        Save::replayed(self.walk.header.as_ref().clone(), self.walk.entries.clone())
    }

    pub fn text(&self) -> String {
        let ended = self.walk.result.as_ref().map(|result| result.ended.date());
        format::text(&self.walk.header, &self.walk.entries, ended)
    }
}
