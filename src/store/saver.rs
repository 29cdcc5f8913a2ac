//! The thread that owns the data folder. It writes soon after a change, and otherwise sleeps.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::archive::Archive;
use super::claim::Claim;
use super::data_folder::{Location, Warning};
use super::delta::Delta;
use super::layout::IslandId;

/// How long a write is delayed, so that a burst of keys causes only one write. If the game is
/// killed, it loses at most this much play, plus the write in progress.
///
/// Windows gives a program no time to save when its window is closed, so there the delay is zero.
const DELAY: Duration = Duration::from_millis(if cfg!(windows) { 0 } else { 250 });

/// The failure and the warnings to show to the user.
#[derive(Debug)]
pub struct SaveReport {
    /// Why the last try to write failed, if it did.
    pub failure: Option<String>,
    /// The warnings since the last report.
    pub warnings: Vec<Warning>,
}

pub enum Message {
    Keep(Delta),
    Retry,
    Flush(Sender<SaveReport>),
    Ask(Box<dyn FnOnce(&mut Archive) + Send>),
    /// One of the guards that keep this island open has been dropped.
    Leave(IslandId),
    Listen(Box<dyn Fn(SaveReport) + Send>),
    Stop,
}

/// A handle to the saver thread. Dropping the handle stops the thread, which releases its locks.
#[derive(Debug)]
pub struct Saver {
    messages: Sender<Message>,
    thread: Option<JoinHandle<()>>,
}

impl Saver {
    pub fn start(location: Location) -> Self {
        let (messages, inbox) = mpsc::channel();
        let thread = thread::spawn(move || Worker::new(location).run(&inbox));
        Self { messages, thread: Some(thread) }
    }

    pub fn send(&self, message: Message) {
        // Sending fails only if the thread has panicked, and that panic ends the program anyway.
        let _ = self.messages.send(message);
    }

    /// Runs `question` on the saver thread, and blocks until it returns.
    pub fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Archive) -> T + Send + 'static,
    ) -> T {
        let (sender, answer) = mpsc::channel();
        self.send(Message::Ask(Box::new(move |archive| _ = sender.send(question(archive)))));
        answer.recv().expect("the saver answers every question")
    }

    pub fn flush(&self) -> SaveReport {
        let (sender, report) = mpsc::channel();
        self.send(Message::Flush(sender));
        report.recv().expect("the saver reports on every flush")
    }

    /// Makes the guard for the claim that [`Archive::open`] has just added.
    pub fn claim(&self, id: IslandId) -> Claim {
        let messages = self.messages.clone();
        Claim::new(move || _ = messages.send(Message::Leave(id)))
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.send(Message::Stop);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

struct Worker {
    archive: Archive,
    /// When to write next.
    due: Option<Instant>,
    failure: Option<String>,
    listener: Option<Box<dyn Fn(SaveReport) + Send>>,
}

impl Worker {
    fn new(location: Location) -> Self {
        Self { archive: Archive::new(location), due: None, failure: None, listener: None }
    }

    fn run(mut self, inbox: &Receiver<Message>) {
        loop {
            let failure_before = self.failure.clone();
            match self.wait(inbox) {
                Ok(Message::Keep(delta)) => {
                    self.archive.keep(delta);
                    self.write_soon();
                }
                Ok(Message::Retry) => self.write_soon(),
                Ok(Message::Flush(sender)) => {
                    self.write();
                    let _ = sender.send(self.report());
                }
                Ok(Message::Ask(question)) => question(&mut self.archive),
                Ok(Message::Leave(id)) => {
                    // Write at once, which frees the lock. Another window may be waiting for it.
                    self.archive.leave(id);
                    self.write();
                }
                Ok(Message::Listen(listener)) => self.listener = Some(listener),
                Err(RecvTimeoutError::Timeout) => self.write(),
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return,
            }
            // Wake the listener only if there is something new to report.
            if self.failure != failure_before || self.archive.has_warnings() {
                self.tell_listener();
            }
        }
    }

    fn wait(&self, inbox: &Receiver<Message>) -> Result<Message, RecvTimeoutError> {
        let Some(due) = self.due else { return Ok(inbox.recv()?) };
        // Check the deadline first, or a steady stream of messages would delay the write for ever.
        let left = due.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout)?;
        inbox.recv_timeout(left)
    }

    fn write_soon(&mut self) {
        self.due.get_or_insert(Instant::now() + DELAY);
    }

    fn write(&mut self) {
        self.due = None;
        self.failure = self.archive.write().as_ref().err().map(io::Error::to_string);
    }

    fn report(&mut self) -> SaveReport {
        SaveReport { failure: self.failure.clone(), warnings: self.archive.take_warnings() }
    }

    fn tell_listener(&mut self) {
        if let Some(listener) = self.listener.take() {
            listener(self.report());
            self.listener = Some(listener);
        }
    }
}
