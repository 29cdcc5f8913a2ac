//! Catches the Windows console's control events. They would otherwise end the game with the
//! terminal still in raw mode.

use std::sync::mpsc::Sender;

pub use super::console::read_input;
use super::fatal::FatalSignal;
use super::message::Message;

pub fn watch(sender: &Sender<Message>, fatal: &FatalSignal) -> Result<(), ctrlc::Error> {
    let sender = sender.clone();
    fatal.watch_and_then(move || Message::Signalled.send_to(&sender))
}
