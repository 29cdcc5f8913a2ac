//! Writes the store on a thread of its own, soon after a change and never otherwise.

use std::sync::mpsc::{self, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use super::message::Message;
use crate::store::Store;

/// A run of keys is written once. With the write itself, this is the most that a kill can lose.
/// Windows gives a program no time when its window is closed, so there nothing is kept waiting.
const DELAY: Duration = Duration::from_millis(if cfg!(windows) { 0 } else { 250 });

pub struct Saver(SyncSender<()>);

impl Saver {
    pub fn start(store: Store, messages: Sender<Message>) -> Self {
        let (nudge, nudged) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut has_failed = false;
            for () in nudged {
                thread::sleep(DELAY);
                let outcome = store.flush();
                // The screen needs no waking to hear that all is still well.
                if std::mem::replace(&mut has_failed, outcome.is_err()) || has_failed {
                    let _ = messages.send(Message::Saved(outcome));
                }
            }
        });
        Self(nudge)
    }

    /// A nudge that is already waiting does as well.
    pub fn nudge(&self) {
        let _ = self.0.try_send(());
    }
}
