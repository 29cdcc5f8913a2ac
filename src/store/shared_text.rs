//! A text that one thread adds to while another writes it out.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::format;

/// The text of a save without its check line. It is shared, so that a key need not copy it.
#[derive(Clone)]
pub struct SharedText(Arc<Mutex<String>>);

/// A [`SharedText`] as far as it went at one moment.
#[derive(Clone, Debug)]
pub struct Snapshot {
    text: SharedText,
    length: usize,
}

impl SharedText {
    pub fn new(text: String) -> Self {
        Self(Arc::new(Mutex::new(text)))
    }

    pub fn append(&self, more: &str) {
        lock(&self.0).push_str(more);
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { text: self.clone(), length: lock(&self.0).len() }
    }
}

impl Snapshot {
    /// The bytes of the file: the text, and its check line.
    pub fn file(&self) -> Vec<u8> {
        let text = lock(&self.text.0)[..self.length].to_owned();
        let check = format::check_line(&text);
        (text + &check).into_bytes()
    }

    pub fn is_of_same_text(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.text.0, &other.text.0)
    }
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        self.is_of_same_text(other) && self.length == other.length
    }
}

/// Leaves the text out, since it has the hazards.
impl fmt::Debug for SharedText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedText").finish_non_exhaustive()
    }
}

/// Locks even after a panic in another thread, so that what was kept can still be saved.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
