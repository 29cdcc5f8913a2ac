//! The saver's own copy of a walk, which grows by the news that it is sent.

use std::path::PathBuf;
use std::sync::Arc;

use super::format::{self, Header};
use super::layout::IslandId;
use super::summary::Summary;
use crate::jungle::LogEntry;

/// What has been added to a walk.
pub struct News {
    /// Tells the walk from any other on its island.
    pub tag: u32,
    pub id: IslandId,
    pub header: Arc<Header>,
    pub entries: Vec<LogEntry>,
    pub result: Option<Summary>,
}

pub struct Draft {
    /// All the news so far, as one.
    pub walk: News,
    pub state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Unwritten,
    /// It is on the disk, or a later walk has taken its place.
    Settled,
    /// The stored walk has gone another way, and stays.
    Refused,
}

impl Draft {
    pub fn new(walk: News) -> Self {
        Self { walk, state: State::Unwritten }
    }

    pub fn add(&mut self, news: News) {
        self.walk.entries.extend(news.entries);
        self.walk.result = news.result;
        // Even if the walk's save was refused, its result has a file of its own.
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

    /// Where it belongs in the data folder.
    pub fn file(&self) -> PathBuf {
        self.walk.result.as_ref().map_or_else(|| self.walk.id.walk_file(), Summary::file)
    }

    pub fn text(&self) -> String {
        let ended = self.walk.result.as_ref().map(|result| result.ended.date());
        format::text(&self.walk.header, &self.walk.entries, ended)
    }
}
