//! The console's control events, which would otherwise end the game with the terminal still raw.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;

pub use super::console::read_input;
use super::message::Message;

/// As Unix numbers it, so that the exit status is the same.
const INTERRUPT: usize = 2;

/// `fatal` gets the number of a signal that ends the game, ahead of any queue.
pub fn watch(sender: &Sender<Message>, fatal: &Arc<AtomicUsize>) -> Result<(), ctrlc::Error> {
    let sender = sender.clone();
    let fatal = fatal.clone();
    ctrlc::set_handler(move || {
        fatal.store(INTERRUPT, Ordering::SeqCst);
        Message::Signalled.send_to(&sender);
    })
}
