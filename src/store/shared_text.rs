//! A text that one thread adds to while another writes it out.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::format;

/// The text of a save without its check line. It is shared, so that a key need not copy it.
#[derive(Clone)]
pub struct SharedText(Arc<Mutex<String>>);

impl SharedText {
    pub fn new(text: String) -> Self {
        Self(Arc::new(Mutex::new(text)))
    }

    pub fn edit(&self, edit: impl FnOnce(&mut String)) {
        edit(&mut lock(&self.0));
    }

    /// The bytes of the file: the text so far, and its check line.
    pub fn file(&self) -> Vec<u8> {
        let text = lock(&self.0).clone();
        let check = format::check_line(&text);
        (text + &check).into_bytes()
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
