//! ratatui's crossterm backend, with a few changes to what it writes.

use std::io::{self, BufWriter, Stdout};

use crossterm::cursor::MoveTo;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

/// Room for a whole frame, so that the terminal gets it in one piece.
const BUFFER_BYTES: usize = 1 << 16;

/// Wraps each frame in a synchronised update, so that the terminal shows it all at once.
/// Repositions the cursor after any glyph whose width varies between terminals. Never shows the
/// cursor.
pub struct CarefulBackend(CrosstermBackend<BufWriter<Stdout>>);

impl CarefulBackend {
    pub fn new() -> Self {
        Self(CrosstermBackend::new(BufWriter::with_capacity(BUFFER_BYTES, io::stdout())))
    }

    /// The writer, for commands that are not part of a frame.
    pub fn output(&mut self) -> &mut impl io::Write {
        &mut self.0
    }
}

/// Whether terminals may disagree on the width of `glyph`. They do for the scripts from Hebrew to
/// Khmer, and for any grapheme cluster of several characters.
fn is_of_unsure_width(glyph: &str) -> bool {
    glyph.chars().count() > 1 || glyph.contains(|c| ('\u{590}'..'\u{1e00}').contains(&c))
}

impl Backend for CarefulBackend {
    type Error = io::Error;

    /// Draws the cells in runs, and ends a run after each glyph of uncertain width. Each run starts
    /// with a cursor move, so an unexpected width cannot shift the cells after it.
    fn draw<'a, I>(&mut self, content: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        queue!(self.0, BeginSynchronizedUpdate)?;
        let changes: Vec<_> = content.collect();
        for run in changes.split_inclusive(|(_, _, cell)| is_of_unsure_width(cell.symbol())) {
            self.0.draw(run.iter().copied())?;
        }
        Ok(())
    }

    /// Does nothing. The cursor is only positioned for screen readers, and `Screen` keeps it
    /// hidden.
    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        self.0.get_cursor_position()
    }

    /// Queues the move without flushing, so that it is sent with the rest of the frame.
    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        let Position { x, y } = position.into();
        queue!(self.0, MoveTo(x, y))
    }

    fn clear(&mut self) -> io::Result<()> {
        self.0.clear()
    }

    fn clear_region(&mut self, clear_type: ClearType) -> io::Result<()> {
        self.0.clear_region(clear_type)
    }

    fn size(&self) -> io::Result<Size> {
        self.0.size()
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.0.window_size()
    }

    /// ratatui calls this once, at the end of a frame.
    fn flush(&mut self) -> io::Result<()> {
        execute!(self.0, EndSynchronizedUpdate)
    }
}
