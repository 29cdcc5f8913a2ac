//! The event loop, which owns the terminal, the clock and the threads.
//!
//! Keys, signals and finished jobs come from separate threads, and all arrive on one channel. So
//! the loop can sleep when it is idle, and a blocked read cannot delay a signal.

mod backend;
mod clock;
#[cfg(any(windows, test))]
mod console;
#[cfg(unix)]
mod decode;
mod fatal;
mod keymap;
mod message;
mod screen;
#[cfg(unix)]
mod sequences;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;
mod wheel;
#[cfg(windows)]
mod windows;

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

pub use self::clock::now;
pub use self::fatal::FatalSignal;
use self::message::Message;
pub use self::screen::Mouse;
use self::screen::Screen;
#[cfg(unix)]
use self::unix as system;
pub use self::wheel::is_gnu_screen;
#[cfg(windows)]
use self::windows as system;
use crate::app::{App, Effect, Job};
use crate::progress::Progress;
use crate::store::Store;
use crate::ui::{self, Theme};

const FRAME: Duration = Duration::from_millis(33);
/// How long a job runs before its progress is shown. A quicker job's progress would only flicker.
const QUICK_JOB: Duration = Duration::from_millis(60);
/// During a burst of input, how long to wait for more before drawing. A single key is drawn without
/// waiting.
const BURST_GAP: Duration = Duration::from_millis(3);
/// Even during continuous input, a frame is drawn this often.
const LONGEST_BURST: Duration = Duration::from_millis(500);

/// Runs the game until the user quits or a signal ends it. Returns the signal's number, if any.
pub fn run(app: &mut App, store: &Store, theme: Theme, mouse: Mouse) -> Result<Option<u8>> {
    let (sender, messages) = mpsc::channel();
    let screen = Screen::new(mouse).context("the terminal failed")?;
    let mut events = EventLoop::new(app, store, sender, theme, screen);
    system::watch(&events.sender, &events.fatal_signal).context("cannot watch for signals")?;
    let ended = events.run(&messages);
    events.stop_writers();
    #[cfg(unix)]
    if ended.is_err() && unix::has_hung_up() {
        return Ok(Some(unix::HANG_UP));
    }
    ended.context("the terminal failed")
}

struct EventLoop<'a> {
    app: &'a mut App,
    store: &'a Store,
    screen: Screen,
    theme: Theme,
    sender: Sender<Message>,
    fatal_signal: FatalSignal,
    /// When the app was last told how much time had passed.
    clock: Instant,
    /// When the latest job was started.
    job_began: Instant,
    /// The jobs that write a file. Each has its `Progress`, which can cancel it.
    writers: Vec<(Progress, JoinHandle<()>)>,
}

#[derive(PartialEq, Eq)]
enum Flow {
    Continue,
    /// Ends the loop. Holds the signal's number, if a signal ended the game.
    End(Option<u8>),
}

impl<'a> EventLoop<'a> {
    fn new(
        app: &'a mut App,
        store: &'a Store,
        sender: Sender<Message>,
        theme: Theme,
        screen: Screen,
    ) -> Self {
        let reports = sender.clone();
        store.report_to(move |report| Message::Saved(report).send_to(&reports));
        Self {
            app,
            store,
            screen,
            theme,
            sender,
            fatal_signal: FatalSignal::default(),
            clock: Instant::now(),
            job_began: Instant::now(),
            writers: Vec::new(),
        }
    }

    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<Option<u8>> {
        self.draw()?;
        self.carry_out_effects()?;
        self.start_reader();
        loop {
            // Finding the time zone reads the disk. Do that before waiting for input, so that it
            // adds no latency to a key.
            let zone = clock::time_zone();
            let message = self.wait(messages);
            self.app.set_time(clock::now_in(&zone));
            if let Some(first) = message
                && let Flow::End(signal) = self.receive_burst(first, messages)?
            {
                return Ok(signal);
            }
            self.advance();
            if !self.is_job_recent() {
                self.draw()?;
            }
        }
    }

    /// Starts the thread that reads input. It is never joined, because a read cannot be
    /// interrupted.
    fn start_reader(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            let Err(error) = system::read_input(&sender);
            Message::Failed(error).send_to(&sender);
        });
    }

    /// Sleeps until a message comes, or until the screen is due to change by itself.
    fn wait(&self, messages: &Receiver<Message>) -> Option<Message> {
        let limit = if self.app.is_animating() { Some(FRAME) } else { self.app.time_to_midnight() };
        match limit {
            Some(limit) => messages.recv_timeout(limit).ok(),
            None => messages.recv().ok(),
        }
    }

    /// Handles `first` and every message that follows it closely, so that they need only one frame.
    fn receive_burst(&mut self, first: Message, messages: &Receiver<Message>) -> io::Result<Flow> {
        let began = Instant::now();
        let mut flow = self.receive(first)?;
        let mut gap = Duration::ZERO;
        while flow == Flow::Continue && began.elapsed() < LONGEST_BURST {
            // On a single core, let the reader thread run before concluding that the queue is
            // empty.
            thread::yield_now();
            let Ok(message) = messages.recv_timeout(gap) else { break };
            flow = self.receive(message)?;
            gap = BURST_GAP;
        }
        Ok(flow)
    }

    /// Whether the running job started less than `QUICK_JOB` ago. If so, no frame is drawn yet.
    fn is_job_recent(&self) -> bool {
        self.app.busy().is_some() && self.job_began.elapsed() < QUICK_JOB
    }

    /// Tells the app how much time has passed.
    fn advance(&mut self) {
        let now = Instant::now();
        self.app.advance(now - self.clock);
        self.clock = now;
    }

    fn draw(&mut self) -> io::Result<()> {
        // The panic hook takes this lock too, so a panic on another thread cannot restore the
        // terminal in the middle of a frame.
        let _output = io::stdout().lock();
        let terminal = self.screen.terminal()?;
        terminal.draw(|frame| self.app.show(|app| ui::draw(frame, app, self.theme)))?;
        Ok(())
    }

    fn receive(&mut self, message: Message) -> io::Result<Flow> {
        match message {
            Message::Input(input) => {
                self.advance();
                self.app.handle(input);
            }
            Message::Saved(report) => self.app.saved(report),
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
                #[cfg(unix)]
                Effect::Suspend => self.stop(unix::Stop::Job)?,
                #[cfg(not(unix))]
                Effect::Suspend => {}
                Effect::Run(job, progress) => self.start_job(job, progress),
            }
        }
        Ok(match self.fatal_signal.received() {
            Some(signal) => Flow::End(Some(signal)),
            None => Flow::Continue,
        })
    }

    fn start_job(&mut self, job: Job, progress: Progress) {
        let writes_a_file = job.writes_a_file();
        let work = {
            let sender = self.sender.clone();
            let store = self.store.clone();
            let progress = progress.clone();
            move || {
                let result = job.run(&store, &progress);
                Message::JobEnded(progress, Box::new(result)).send_to(&sender);
            }
        };
        let started = thread::Builder::new().spawn(work);
        match started.context("out of memory: no thread could be started") {
            Ok(thread) if writes_a_file => self.writers.push((progress, thread)),
            Ok(_) => {}
            Err(error) => Message::JobEnded(progress, Box::new(Err(error))).send_to(&self.sender),
        }
        self.job_began = Instant::now();
    }

    /// Cancels each job that is writing a file, and waits for it to remove its partial file.
    fn stop_writers(&mut self) {
        for (progress, thread) in self.writers.drain(..) {
            progress.cancel();
            // `join` only fails after a panic, and the panic hook has then already ended the
            // program.
            let _ = thread.join();
        }
    }

    /// Restores the terminal and suspends the game until the shell resumes it. The next frame sets
    /// the terminal up again.
    #[cfg(unix)]
    fn stop(&mut self, whom: unix::Stop) -> io::Result<()> {
        if unix::has_job_control() {
            // A stopped program may never be resumed, so it saves first.
            self.app.saved(self.store.flush());
            screen::release();
            unix::stop(whom, &self.fatal_signal)?;
            self.clock = Instant::now();
        }
        Ok(())
    }
}
