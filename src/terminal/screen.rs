//! Takes the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

/// Global because a panic on any thread must be able to give the terminal back.
static TAKEN: AtomicBool = AtomicBool::new(false);

const PANIC_STATUS: i32 = 101;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Taken,
    /// To the terminal, for selecting text.
    Left,
}

pub struct Screen {
    mouse: Mouse,
    /// Never dropped: ratatui reports a failure there with `eprintln!`, which panics once the
    /// terminal is gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Screen {
    pub fn new(mouse: Mouse) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // Held to the end, so that no frame is drawn over the message.
            let _output = io::stdout().lock();
            release();
            report(panic);
            // Otherwise the loop would outlive a worker, and wait for it for ever.
            process::exit(PANIC_STATUS);
        }));
        let output = BufWriter::with_capacity(1 << 16, io::stdout());
        Ok(Self { mouse, terminal: ManuallyDrop::new(Terminal::new(CrosstermBackend::new(output))?) })
    }

    /// Draws a frame, first taking the terminal if it is not ours.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let _output = io::stdout().lock();
        if !TAKEN.swap(true, Ordering::SeqCst) {
            terminal::enable_raw_mode()?;
            queue!(self.terminal.backend_mut(), EnterAlternateScreen)?;
            reports::ask_for(self.terminal.backend_mut(), self.mouse)?;
            self.repaint()?;
        }
        self.terminal.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    /// Makes the next frame write every cell.
    pub fn repaint(&mut self) -> io::Result<()> {
        if !TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        // `Terminal::clear` would ask for the cursor's place, and the input thread take the answer.
        let area = self.terminal.size()?.into();
        self.terminal.resize(area)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        release();
    }
}

/// Gives the terminal back until the next frame. Failures mean that there is none left to restore.
pub fn release() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        // Windows must undo things in reverse order. On Unix a write may block for ever, so it goes last.
        if cfg!(windows) {
            let _ = reports::stop();
        }
        let _ = terminal::disable_raw_mode();
        if cfg!(unix) {
            let _ = reports::stop();
        }
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    }
}

/// Pastes, and the mouse's buttons. crossterm would ask for its every motion too.
#[cfg(unix)]
mod reports {
    use std::io::{self, Write};

    use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
    use crossterm::queue;
    use crossterm::style::Print;

    use super::Mouse;

    pub fn ask_for(out: &mut impl Write, mouse: Mouse) -> io::Result<()> {
        queue!(out, EnableBracketedPaste, Print(if mouse == Mouse::Taken { "\x1b[?1000h\x1b[?1006h" } else { "" }))
    }

    pub fn stop() -> io::Result<()> {
        queue!(io::stdout(), Print("\x1b[?1006l\x1b[?1000l"), DisableBracketedPaste)
    }
}

/// The mouse. The console marks no pastes.
#[cfg(not(unix))]
mod reports {
    use std::io::{self, Write};

    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    use crossterm::execute;

    use super::Mouse;

    pub fn ask_for(out: &mut impl Write, mouse: Mouse) -> io::Result<()> {
        if mouse == Mouse::Taken { execute!(out, EnableMouseCapture) } else { Ok(()) }
    }

    pub fn stop() -> io::Result<()> {
        execute!(io::stdout(), DisableMouseCapture)
    }
}
