//! Writes the store on a thread of its own, soon after a change and never otherwise.

use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use super::message::Message;
use crate::store::Store;

/// A run of keys is written once. With the write itself, this is the most that a kill can lose.
/// Windows gives a program no time when its window is closed, so there nothing is kept waiting.
const DELAY: Duration = Duration::from_millis(if cfg!(windows) { 0 } else { 250 });

pub struct Saver {
    nudges: SyncSender<()>,
}

impl Saver {
    pub fn start(store: Store, messages: Sender<Message>) -> Self {
        let (nudges, nudged) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut failed_before = false;
            while nudged.recv().is_ok() {
                thread::sleep(DELAY);
                let outcome = store.flush();
                let has_failed = outcome.is_err();
                // The loop is not woken only to hear that all is still well.
                if has_failed || failed_before || store.has_correction() {
                    Message::Saved(outcome).send_to(&messages);
                }
                failed_before = has_failed;
            }
        });
        Self { nudges }
    }

    /// Asks for a write. If one has been asked for already, that one will serve.
    pub fn nudge(&self) {
        let _ = self.nudges.try_send(());
    }
}
