//! The console's keys, and its control events, which would otherwise end the game with the terminal still raw.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;

use crossterm::event::{self, Event, MouseButton, MouseEventKind};

use super::console_keys::ConsoleKeys;
use super::message::Message;
use crate::app::Input;

/// As Unix numbers it, so that the exit status is the same.
const INTERRUPT: usize = 2;

pub fn watch(sender: &Sender<Message>, fatal: &Arc<AtomicUsize>) -> Result<(), ctrlc::Error> {
    let (sender, fatal) = (sender.clone(), fatal.clone());
    ctrlc::set_handler(move || {
        fatal.store(INTERRUPT, Ordering::SeqCst);
        let _ = sender.send(Message::Signalled);
    })
}

pub fn read_input(sender: &Sender<Message>) -> io::Result<Infallible> {
    let deliver = |input| drop(sender.send(Message::Input(input)));
    let mut keys = ConsoleKeys::default();
    loop {
        match event::read()? {
            Event::Resize(..) => drop(sender.send(Message::Resized)),
            Event::Key(event) => keys.inputs(event).into_iter().for_each(deliver),
            Event::Mouse(event) => match event.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    deliver(Input::Click((event.column, event.row).into()))
                }
                MouseEventKind::Down(MouseButton::Right) => {
                    deliver(Input::RightClick((event.column, event.row).into()))
                }
                MouseEventKind::ScrollUp => deliver(Input::WheelUp),
                MouseEventKind::ScrollDown => deliver(Input::WheelDown),
                _ => {}
            },
            _ => {}
        }
    }
}
