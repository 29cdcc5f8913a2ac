//! The console's control events, which would otherwise end the game with the terminal still raw.

use std::sync::mpsc::Sender;

pub use super::console::read_input;
use super::fatal::FatalSignal;
use super::message::Message;

pub fn watch(sender: &Sender<Message>, fatal: &FatalSignal) -> Result<(), ctrlc::Error> {
    let sender = sender.clone();
    fatal.watch_and_then(move || Message::Signalled.send_to(&sender))
}
