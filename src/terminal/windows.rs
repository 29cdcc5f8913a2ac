//! The console's control events, which would otherwise end the game with the terminal still raw.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;

use super::message::Message;

/// As Unix numbers it, so that the exit status is the same.
const INTERRUPT: usize = 2;

pub fn watch(sender: Sender<Message>, fatal: Arc<AtomicUsize>) -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(move || {
        fatal.store(INTERRUPT, Ordering::SeqCst);
        let _ = sender.send(Message::Signalled);
    })
}
