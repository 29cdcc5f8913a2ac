//! The program's standard input, typed a line at a time or given whole.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::str::SplitInclusive;
use std::thread;
use std::time::Instant;

use super::prompts::{Activity, NextLine, PAUSE, Prompts};
use super::system;

#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// Each line is sent only after the program has read the previous line.
    Typed(&'a str),
    /// The whole input is available at once, as with `< input.txt`.
    File(&'a [u8]),
}

/// A moment in a run, as the number of bytes that the program had written by then.
#[derive(Clone, Copy, Default)]
pub struct Written {
    pub output: usize,
    pub errors: usize,
}

pub struct Keyboard<'a> {
    /// A second handle on the program's end of the pipe, to see what it has left unread.
    reader: PipeReader,
    /// The write end of the pipe. Dropping it gives the program end-of-file.
    writer: Option<PipeWriter>,
    untyped: SplitInclusive<'a, char>,
    history: History,
    written: Written,
    last_read: Instant,
    last_print: Instant,
}

/// A record of when the input was sent, and how much of it the program read.
#[derive(Default)]
pub struct History {
    /// When each line was typed.
    typed: Vec<Written>,
    /// When the walk's last move was typed. One extra move follows, to test that the program stops.
    pub last_move: Option<Written>,
    pub lines_read: usize,
    /// When the input was closed, if it was.
    pub end: Option<Written>,
    pub has_read_all: bool,
}

impl History {
    /// When the most recently read line was typed. If no line was read, the start of the run.
    pub fn last_line_read(&self) -> Written {
        self.typed[..self.lines_read].last().copied().unwrap_or_default()
    }

    /// When the input was closed, provided that the program is interactive (it answered move by
    /// move) and had read every line.
    ///
    /// A person at a keyboard never closes the input, so an interactive program is not blamed for
    /// errors after that point. A program that prints nothing until end-of-file does all its work
    /// afterwards, so its errors do count, and this returns `None`.
    pub fn cut_off(&self) -> Option<Written> {
        let first_move = self.typed.first()?;
        self.end.filter(|end| self.has_read_all && end.output > first_move.output)
    }
}

impl<'a> Keyboard<'a> {
    /// Returns the keyboard, and the pipe to use as the program's standard input.
    pub fn new(input: Input<'a>) -> io::Result<(Self, PipeReader)> {
        let (reader, mut writer) = io::pipe()?;
        let mut history = History::default();
        let (writer, text) = match input {
            Input::Typed(text) => (Some(writer), text),
            Input::File(bytes) => {
                let bytes = bytes.to_vec();
                // Write from a thread, since a large file would block if the program never reads
                // it.
                thread::spawn(move || writer.write_all(&bytes));
                history.end = Some(Written::default());
                (None, "")
            }
        };
        let keyboard = Self {
            reader: reader.try_clone()?,
            writer,
            untyped: text.split_inclusive('\n'),
            history,
            written: Written::default(),
            last_read: Instant::now(),
            last_print: Instant::now(),
        };
        Ok((keyboard, reader))
    }

    /// When the program last read a line, or else when it started.
    pub fn last_read(&self) -> Instant {
        self.last_read
    }

    /// Types the next line, or ends the input, if the program is ready for that.
    pub fn tick(&mut self, output: &[u8], errors: &[u8], prompts: &mut Prompts) -> io::Result<()> {
        let written = Written { output: output.len(), errors: errors.len() };
        if written.output != self.written.output {
            self.last_print = Instant::now();
        }
        self.written = written;

        if self.history.lines_read < self.history.typed.len() {
            if system::has_unread_input(&self.reader)? {
                return Ok(());
            }
            self.history.lines_read += 1;
            self.last_read = Instant::now();
        }
        if self.lines_left() == 0 {
            self.end_after_pause();
        } else if self.is_ready(output, prompts) {
            self.type_line()?;
        }
        Ok(())
    }

    fn is_ready(&self, output: &[u8], prompts: &mut Prompts) -> bool {
        let last_typed = self.history.typed.last();
        let activity = Activity {
            output: &output[last_typed.map_or(0, |written| written.output)..],
            silence: self.last_read.max(self.last_print).elapsed(),
            wait: self.last_read.elapsed(),
            has_read: last_typed.is_some(),
        };
        if activity.has_read && output.is_empty() {
            prompts.give_up();
        }
        let next = if self.lines_left() == 1 { NextLine::Spare } else { NextLine::Move };
        prompts.is_ready(next, &activity)
    }

    fn lines_left(&self) -> usize {
        self.untyped.clone().count()
    }

    fn type_line(&mut self) -> io::Result<()> {
        if let (Some(writer), Some(line)) = (&mut self.writer, self.untyped.next()) {
            writer.write_all(line.as_bytes())?;
            self.history.typed.push(self.written);
            if self.lines_left() == 1 {
                self.history.last_move = Some(self.written);
            }
        }
        Ok(())
    }

    fn end_after_pause(&mut self) {
        if self.writer.is_some() && self.last_read.elapsed() >= PAUSE {
            self.writer = None;
            self.history.end = Some(self.written);
        }
    }

    /// Closes the input and returns its history. Call this only after the program has exited.
    pub fn finish(mut self) -> History {
        // With no writer, a read of the empty pipe returns at once.
        self.writer = None;
        let is_pipe_empty = matches!(self.reader.read(&mut [0]), Ok(0));
        let typed = self.history.typed.len();
        self.history.lines_read = if is_pipe_empty { typed } else { typed.saturating_sub(1) };
        self.history.has_read_all = is_pipe_empty && self.untyped.next().is_none();
        self.history
    }
}
