//! Runs the program once, within the time and output limits, and then kills all its processes.

use std::env;
use std::ffi::OsString;
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::capture::Capture;
use super::command::TypedCommand;
use super::folder::StoredCase;
use super::keyboard::{Input, Keyboard};
use super::prompts::Prompts;
use super::run::{Run, RunEnd};
use super::stand_in::StandIn;
use super::system::ProcessGroup;
use crate::terminal::FatalSignal;

/// The longest that a program may run without reading a move.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);
/// The polling interval for a running program.
const TICK: Duration = Duration::from_millis(1);

pub struct Program {
    command: TypedCommand,
    stand_in: StandIn,
    prompts: Prompts,
    fatal_signal: FatalSignal,
}

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted {
    pub signal: u8,
}

impl Program {
    pub fn new(words: &[OsString]) -> Result<Self> {
        let fatal_signal = FatalSignal::default();
        fatal_signal.watch_in_command().context("cannot watch for signals")?;
        let here = env::current_dir().context("cannot find the current folder")?;
        Ok(Self {
            command: TypedCommand::new(words)?,
            stand_in: StandIn::of(&here, words).context("cannot make a temporary folder")?,
            prompts: Prompts::default(),
            fatal_signal,
        })
    }

    pub fn run(&mut self, case: &StoredCase, input: Input) -> Result<Run> {
        let file_name = case.exercise().file_name();
        self.stand_in.put(file_name, &case.file).context("cannot write the case")?;

        let (mut keyboard, stdin) = Keyboard::new(input)?;
        let mut command = self.command.in_folder(self.stand_in.path());
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let started = ProcessGroup::start(&mut command);
        let mut group = started.map_err(|error| self.command.cannot_start(&error))?;
        let mut output = Capture::of(group.leader().stdout.take());
        let mut errors = Capture::of(group.leader().stderr.take());

        let stop = loop {
            let status = group.leader().try_wait()?;
            if let Some(signal) = self.fatal_signal.received() {
                return Err(Interrupted { signal }.into());
            }
            if let Some(status) = status {
                break RunEnd::Exited(status);
            }
            output.catch_up();
            errors.catch_up();
            keyboard.tick(output.bytes(), errors.bytes(), &mut self.prompts)?;
            if output.is_flooded() || errors.is_flooded() {
                break RunEnd::Flooded;
            }
            if keyboard.last_read().elapsed() >= TIME_LIMIT {
                break RunEnd::TooSlow;
            }
            thread::sleep(TICK);
        };

        // Kill the whole process group first, or a child process could keep the pipes open.
        drop(group);
        output.finish(TIME_LIMIT);
        errors.finish(TIME_LIMIT);
        Ok(Run::new(stop, &output, &errors, &keyboard.finish()))
    }
}
