//! Runs the program once in a fresh folder, within the limits, and leaves nothing of it behind.

use std::env;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::command::TypedCommand;
use super::folder::StoredCase;
use super::stand_in::StandIn;
use super::system::{self, ProcessGroup};
use crate::terminal::FatalSignal;

pub const MAX_SECONDS: u64 = 5;
/// Enough for a map in colour after each move of the longest walk.
pub const MAX_MEGABYTES: usize = 4;

const MAX_BYTES: usize = MAX_MEGABYTES * 1_000_000;
/// How often a running program is looked at.
const TICK: Duration = Duration::from_millis(2);

pub struct Program {
    command: TypedCommand,
    stand_in: StandIn,
    fatal_signal: FatalSignal,
}

/// What came of one run. The text is without its codes for colour and for moving the cursor.
pub struct Run {
    pub output: String,
    pub errors: String,
    pub trouble: Option<Trouble>,
}

/// What fails a program whatever it has printed.
#[derive(Debug, PartialEq, Eq)]
pub enum Trouble {
    /// With the system's name for the signal or the exception.
    Crashed(String),
    TooSlow,
    Flooded,
}

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted {
    pub signal: u8,
}

impl Program {
    pub fn new(words: &[OsString]) -> Result<Self> {
        let fatal_signal = FatalSignal::default();
        fatal_signal.watch().context("cannot watch for signals")?;
        let here = env::current_dir().context("cannot find the current folder")?;
        let stand_in = StandIn::of(&here, words).context("cannot make a temporary folder")?;
        Ok(Self { command: TypedCommand::new(words)?, stand_in, fatal_signal })
    }

    pub fn run(&self, case: &StoredCase, input: &[u8]) -> Result<Run> {
        let file_name = case.exercise().file_name();
        self.stand_in.put(file_name, &case.file).context("cannot write the case")?;

        let mut command = self.command.in_folder(self.stand_in.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let started = ProcessGroup::start(&mut command);
        let mut group = started.map_err(|error| self.command.cannot_start(&error))?;
        feed(group.leader(), input.to_vec());
        let mut output = Capture::of(group.leader().stdout.take());
        let mut errors = Capture::of(group.leader().stderr.take());

        let trouble = self.wait(group.leader(), [&mut output, &mut errors])?;
        // A process that the program started would hold the pipes open.
        drop(group);
        output.finish();
        errors.finish();
        let has_flooded = output.is_flooded() || errors.is_flooded();
        let trouble = if has_flooded { Some(Trouble::Flooded) } else { trouble };
        Ok(Run { output: output.text(), errors: errors.text(), trouble })
    }

    /// Returns when the program has ended, or has to be ended.
    fn wait(&self, child: &mut Child, mut captures: [&mut Capture; 2]) -> Result<Option<Trouble>> {
        let began = Instant::now();
        loop {
            let status = child.try_wait()?;
            if let Some(signal) = self.fatal_signal.received() {
                return Err(Interrupted { signal }.into());
            }
            if let Some(status) = status {
                return Ok(system::crash(status).map(Trouble::Crashed));
            }
            for capture in &mut captures {
                capture.catch_up();
                if capture.is_flooded() {
                    return Ok(Some(Trouble::Flooded));
                }
            }
            if began.elapsed().as_secs() >= MAX_SECONDS {
                return Ok(Some(Trouble::TooSlow));
            }
            thread::sleep(TICK);
        }
    }
}

/// Types the input and then ends it. The program is free not to read it.
fn feed(child: &mut Child, input: Vec<u8>) {
    if let Some(mut keyboard) = child.stdin.take() {
        thread::spawn(move || keyboard.write_all(&input));
    }
}

/// What has come through one of the program's pipes, which a thread of its own reads.
struct Capture {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
}

impl Capture {
    fn of(pipe: Option<impl Read + Send + 'static>) -> Self {
        let (sender, chunks) = mpsc::channel();
        if let Some(pipe) = pipe {
            let mut limited = pipe.take(MAX_BYTES as u64 + 1);
            thread::spawn(move || -> io::Result<()> {
                let mut buffer = [0; 1 << 16];
                while let size @ 1.. = limited.read(&mut buffer)? {
                    sender.send(buffer[..size].to_vec()).map_err(io::Error::other)?;
                }
                Ok(())
            });
        }
        Self { chunks, bytes: Vec::new() }
    }

    fn catch_up(&mut self) {
        self.bytes.extend(self.chunks.try_iter().flatten());
    }

    /// Takes the rest. The wait is limited, since a process that has escaped may hold the pipe.
    fn finish(&mut self) {
        let deadline = Instant::now() + Duration::from_secs(MAX_SECONDS);
        let time_left = || deadline.saturating_duration_since(Instant::now());
        while let Ok(chunk) = self.chunks.recv_timeout(time_left()) {
            self.bytes.extend(chunk);
        }
    }

    fn is_flooded(&self) -> bool {
        self.bytes.len() > MAX_BYTES
    }

    /// The codes have numbers in them, which the user would not see.
    fn text(&self) -> String {
        let (text, _encoding, _had_errors) = encoding_rs::UTF_8.decode(&self.bytes);
        anstream::adapter::strip_str(&text).to_string()
    }
}
