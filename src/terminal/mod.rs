//! The event loop, which owns the terminal, the clock and the threads.
//!
//! Keys, signals and finished jobs all arrive on one channel from threads of their own. So the
//! loop sleeps when there is nothing to do, and no stuck read can keep a signal from it.

mod clock;
#[cfg(any(windows, test))]
mod console;
#[cfg(unix)]
mod decode;
mod keymap;
mod message;
mod saver;
mod screen;
#[cfg(unix)]
mod sequences;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::{Context, Result};

pub use self::clock::now;
use self::message::Message;
use self::saver::Saver;
pub use self::screen::Mouse;
use self::screen::Screen;
#[cfg(unix)]
use self::unix as system;
#[cfg(windows)]
use self::windows as system;
use crate::app::{App, Effect, Job};
use crate::progress::Progress;
use crate::store::Store;
use crate::ui::{self, Theme};

const FRAME: Duration = Duration::from_millis(33);
/// A job that is done within this time shows no progress, which would only flicker.
const QUICK_JOB: Duration = Duration::from_millis(60);
/// Inside a burst of input, how long to wait for more before drawing. A lone key waits for nothing.
const LULL: Duration = Duration::from_millis(3);
/// Endless input still gets a frame this often.
const LONGEST_BURST: Duration = Duration::from_millis(500);

/// Runs the game until the user quits, or gives the number of the signal that ended it.
pub fn run(app: &mut App, store: &Store, theme: Theme, mouse: Mouse) -> Result<Option<u8>> {
    let (sender, messages) = mpsc::channel();
    let mut events = EventLoop::new(app, store, sender, theme, mouse);
    system::watch(&events.sender, &events.fatal_signal).context("cannot watch for signals")?;
    let ended = events.run(&messages);
    #[cfg(unix)]
    if ended.is_err() && unix::has_hung_up() {
        return Ok(Some(unix::HANG_UP));
    }
    ended.context("the terminal failed")
}

struct EventLoop<'a> {
    app: &'a mut App,
    store: &'a Store,
    saver: Saver,
    screen: Screen,
    theme: Theme,
    sender: Sender<Message>,
    /// The number of a signal that ends the game, or 0.
    fatal_signal: Arc<AtomicUsize>,
    /// When the app was last told the time.
    clock: Instant,
    /// While a job is young, the moment up to which the last frame stays.
    hold_until: Option<Instant>,
}

enum Flow {
    Continue,
    End(Option<u8>),
}

impl<'a> EventLoop<'a> {
    fn new(
        app: &'a mut App,
        store: &'a Store,
        sender: Sender<Message>,
        theme: Theme,
        mouse: Mouse,
    ) -> Self {
        Self {
            saver: Saver::start(store.clone(), sender.clone()),
            app,
            store,
            screen: Screen::new(mouse),
            theme,
            sender,
            fatal_signal: Arc::default(),
            clock: Instant::now(),
            hold_until: None,
        }
    }

    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<Option<u8>> {
        self.draw()?;
        self.carry_out_effects()?;
        // This thread is never joined, because a read cannot be interrupted.
        let sender = self.sender.clone();
        thread::spawn(move || {
            let Err(error) = system::read_input(&sender);
            drop(sender.send(Message::Failed(error)));
        });
        loop {
            let wait =
                if self.app.is_animating() { Some(FRAME) } else { self.app.time_to_midnight() };
            let mut next =
                wait.map_or_else(|| messages.recv().ok(), |wait| messages.recv_timeout(wait).ok());
            let (began, mut lull) = (Instant::now(), Duration::ZERO);
            self.app.set_time(now());
            while let Some(message) = next.take() {
                if let Flow::End(signal) = self.receive(message)? {
                    return Ok(signal);
                }
                if began.elapsed() < LONGEST_BURST {
                    // With one core, the reader must get its turn before the queue can count as empty.
                    thread::yield_now();
                    next = messages.recv_timeout(std::mem::replace(&mut lull, LULL)).ok();
                }
            }
            self.advance();
            if self.app.busy().is_none()
                || self.hold_until.is_none_or(|until| until <= Instant::now())
            {
                self.draw()?;
            }
        }
    }

    fn advance(&mut self) {
        let before = std::mem::replace(&mut self.clock, Instant::now());
        self.app.advance(self.clock - before);
    }

    fn draw(&mut self) -> io::Result<()> {
        self.screen.draw(|buffer| self.app.show(|app| ui::draw(app, self.theme, buffer)).focus)
    }

    fn receive(&mut self, message: Message) -> io::Result<Flow> {
        match message {
            Message::Input(input) => {
                self.advance();
                self.app.handle(input);
            }
            Message::Saved(outcome) => self.app.saved(outcome),
            Message::Resized => self.screen.repaint(),
            Message::JobEnded(progress, result) => {
                self.advance();
                self.app.finish(&progress, *result);
            }
            Message::Failed(error) => return Err(error),
            #[cfg(unix)]
            Message::ToldToStop => self.stop(unix::Stop::Process)?,
            #[cfg(unix)]
            Message::Resumed => screen::release(),
            Message::Signalled => {}
        }
        self.carry_out_effects()
    }

    fn carry_out_effects(&mut self) -> io::Result<Flow> {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Quit => return Ok(Flow::End(None)),
                Effect::Repaint => self.screen.repaint(),
                Effect::Copy(strip) => self.screen.copy(&strip.text(self.theme.charset))?,
                Effect::Save => self.saver.nudge(),
                #[cfg(unix)]
                Effect::Suspend => self.stop(unix::Stop::Job)?,
                #[cfg(not(unix))]
                Effect::Suspend => {}
                Effect::Run(job, progress) => self.start(job, progress),
            }
        }
        Ok(match self.fatal_signal.load(Ordering::SeqCst) {
            0 => Flow::Continue,
            signal => Flow::End(Some(signal as u8)),
        })
    }

    fn start(&mut self, job: Job, progress: Progress) {
        let (sender, store, report) = (self.sender.clone(), self.store.clone(), progress.clone());
        let work = move || {
            let result = Box::new(job.run(&store, &report));
            drop(sender.send(Message::JobEnded(report, result)));
        };
        if let Err(error) =
            thread::Builder::new().spawn(work).context("out of memory: no thread could be started")
        {
            drop(self.sender.send(Message::JobEnded(progress, Box::new(Err(error)))));
        }
        self.hold_until = Some(Instant::now() + QUICK_JOB);
    }

    /// The next frame takes the terminal again.
    #[cfg(unix)]
    fn stop(&mut self, whom: unix::Stop) -> io::Result<()> {
        if unix::has_job_control() {
            // A stopped program may never go on.
            self.app.saved(self.store.flush());
            screen::release();
            unix::stop(whom, &self.fatal_signal)?;
            self.clock = Instant::now();
        }
        Ok(())
    }
}
