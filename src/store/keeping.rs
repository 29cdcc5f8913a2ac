//! The way from a key to the disk.
//!
//! The thread that draws only posts what is new in a walk, and never waits for the disk. Another
//! thread files that news. It first looks at what is stored, because a second copy of the game may
//! have played the same puzzle meanwhile.

use std::path::PathBuf;
use std::sync::Mutex;
use std::{io, mem};

use jiff::civil::DateTime;

use super::Store;
use super::data_folder::Change;
use super::layout::{IslandId, Part};
use super::save::Save;
use super::shared_text::{Snapshot, lock};
use super::summary::Summary;
use crate::jungle::Kind;

/// What passes between the threads. Only `filing` is ever held while the disk is used.
#[derive(Debug, Default)]
pub struct Post {
    /// The oldest first.
    news: Mutex<Vec<News>>,
    correction: Mutex<Option<Correction>>,
    /// Held from taking the news until it is filed. It has the time of the latest news filed.
    filing: Mutex<DateTime>,
}

/// A walk as it was after a key.
#[derive(Debug)]
struct News {
    id: IslandId,
    kind: Kind,
    text: Snapshot,
    /// How many entries of the log were in earlier news.
    known: usize,
    result: Option<Summary>,
    at: DateTime,
}

/// What a walk became when another copy's play was added to it.
#[derive(Debug)]
struct Correction {
    was: Snapshot,
    save: Save,
}

/// What the store has of an island.
struct Stored {
    under_way: Option<Save>,
    earlier: Option<Save>,
}

impl Stored {
    /// `save` with what another copy has done on its island, if that is anything. The store has
    /// had the first `known` entries of its log.
    fn added_to(self, mut save: Save, known: usize) -> Option<Save> {
        let id = save.id();
        let mut is_changed = false;
        if let Some(other) = self.under_way.filter(|walk| walk.id() == id && !save.continues(walk))
        {
            save = other.merged_with(&save, known);
            is_changed = true;
        }
        if self.earlier.is_some_and(|walk| walk.id() == id) && save.note_earlier_walk() {
            is_changed = true;
        }
        is_changed.then_some(save)
    }
}

impl Store {
    /// Notes what has been added to the walk, in memory. Says whether a [`Store::flush`] is due.
    pub fn keep(&self, save: &mut Save, now: DateTime) -> bool {
        if !save.has_news(now.date()) {
            return false;
        }
        let mut known = save.entries_kept();
        save.update_text(now.date());
        let text = save.text();
        let result = save.walk.is_finished().then(|| Summary::of(save, now));

        let mut posted = lock(&self.post.news);
        if let Some(outdated) = posted.pop_if(|news| news.text.is_of_same_text(&text)) {
            known = outdated.known;
        }
        posted.push(News { id: save.id(), kind: save.kind(), text, known, result, at: now });
        true
    }

    pub fn has_correction(&self) -> bool {
        lock(&self.post.correction).is_some()
    }

    /// What `save` has become, if another copy has played its puzzle too. If `save` has gone on
    /// since, the next flush makes a new correction.
    pub fn take_correction(&self, save: &Save) -> Option<Save> {
        let correction = lock(&self.post.correction).take()?;
        (correction.was == save.text()).then_some(correction.save)
    }

    /// Writes what was kept. Whatever cannot be written stays in memory for the next try.
    pub fn flush(&self) -> io::Result<()> {
        let mut latest = lock(&self.post.filing);
        if lock(&self.post.news).is_empty() && !self.folder.has_unwritten() {
            return Ok(());
        }
        let _turn = self.folder.take_turn();
        self.correct_unwritten(*latest);
        self.file_posted(&mut latest);
        self.folder.flush()
    }

    /// Makes all that was kept readable, without writing it.
    pub(super) fn file_news(&self) {
        self.file_posted(&mut lock(&self.post.filing));
    }

    fn file_posted(&self, latest: &mut DateTime) {
        let posted = mem::take(&mut *lock(&self.post.news));
        for news in posted {
            *latest = news.at;
            if let Some(mut save) = self.corrected(&news) {
                save.update_text(news.at.date());
                let result = save.walk.is_finished().then(|| Summary::of(&save, news.at));
                self.file(news.id, news.kind, save.text(), result);
                *lock(&self.post.correction) = Some(Correction { was: news.text, save });
            } else {
                self.file(news.id, news.kind, news.text, news.result);
            }
        }
    }

    /// A classic walk is never corrected, since each new one is meant to replace the last.
    fn corrected(&self, news: &News) -> Option<Save> {
        if !news.kind.is_puzzle() {
            return None;
        }
        let stored = Stored {
            under_way: self.folder.peek_replaceable(&news.id.file_in(Part::Walks)),
            earlier: self.folder.peek(&news.id.file_in(Part::Earlier)),
        };
        stored.added_to(Save::read(&news.text.file())?, news.known)
    }

    /// Another copy may have written while a walk was filed but not written. That is a moment if
    /// it was filed to be read, and may be long on a full disk.
    fn correct_unwritten(&self, latest: DateTime) {
        let read =
            |(file, text): (PathBuf, Snapshot)| Some((file, Save::read(&text.file())?, text));
        let unwritten = self.folder.unwritten_walks().into_iter().filter_map(read);
        let mut replaced = Vec::new();
        for (file, ours, was) in unwritten.filter(|(_, save, _)| save.kind().is_puzzle()) {
            let id = ours.id();
            // Results come first. What the first of an island's replaces, no later walk takes in.
            if replaced.contains(&id) {
                continue;
            }
            replaced.push(id);
            let stored = Stored {
                under_way: self.folder.peek_on_disk(&id.file_in(Part::Walks)),
                earlier: self.folder.peek_on_disk(&id.file_in(Part::Earlier)),
            };
            let Some(mut save) = stored.added_to(ours, 0) else { continue };
            let at = Summary::of_file(&file).map_or(latest, |result| result.ended);
            save.update_text(at.date());
            if save.walk.is_finished() {
                self.folder.put([
                    (file, Change::Remove),
                    (Summary::of(&save, at).file(), Change::Write(save.text())),
                    (id.file_in(Part::Earlier), Change::Write(save.text())),
                ]);
            } else {
                self.folder.put([(file, Change::Write(save.text()))]);
            }
            *lock(&self.post.correction) = Some(Correction { was, save });
        }
    }

    fn file(&self, id: IslandId, kind: Kind, text: Snapshot, result: Option<Summary>) {
        let Some(result) = result else {
            self.folder.put([(id.file_in(Part::Walks), Change::Write(text))]);
            return;
        };
        self.folder.put([(result.file(), Change::Write(text.clone()))]);
        self.retire(id, kind, text);
    }

    /// Removes the walk under way on a finished walk's island. On a puzzle, the finished walk
    /// becomes the island's earlier one.
    pub(super) fn retire(&self, id: IslandId, kind: Kind, finished: Snapshot) {
        let mut changes = vec![(id.file_in(Part::Walks), Change::Remove)];
        if kind.is_puzzle() {
            changes.push((id.file_in(Part::Earlier), Change::Write(finished)));
        }
        self.folder.put(changes);
    }
}
