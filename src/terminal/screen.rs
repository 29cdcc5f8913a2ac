//! Takes the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{mem, panic, process};

use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

/// Global because a panic on any thread must be able to give the terminal back.
static TAKEN: AtomicBool = AtomicBool::new(false);

const PANIC_STATUS: i32 = 101;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Taken,
    /// Left to the terminal, for selecting text.
    Free,
}

/// In the place of ratatui's `Terminal`, which asks for the size and hides the cursor at every frame,
/// and on being dropped can panic if the terminal has gone.
pub struct Screen {
    mouse: Mouse,
    output: CrosstermBackend<BufWriter<Stdout>>,
    /// The frame on show, and a blank one that is ready for the next. `None` if the terminal may show
    /// anything, at any size.
    frames: Option<[Buffer; 2]>,
}

impl Screen {
    pub fn new(mouse: Mouse) -> Self {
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
        Self { mouse, output: CrosstermBackend::new(output), frames: None }
    }

    /// Draws a frame, first taking the terminal if it is not ours. `draw` says where to leave the cursor.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer) -> Position) -> io::Result<()> {
        let _output = io::stdout().lock();
        if !TAKEN.swap(true, Ordering::SeqCst) {
            terminal::enable_raw_mode()?;
            queue!(self.output, EnterAlternateScreen, cursor::Hide)?;
            reports::ask_for(&mut self.output, self.mouse)?;
            self.repaint();
        }
        let [shown, next] = match &mut self.frames {
            Some(frames) => frames,
            unknown => {
                queue!(self.output, Clear(ClearType::All))?;
                let area = Rect::from(self.output.size()?);
                unknown.insert([area; 2].map(Buffer::empty))
            }
        };
        let focus = draw(next);
        // Each run starts by placing the cursor, so a glyph of another width than we think moves nothing.
        for run in shown.diff(next).split_inclusive(|(.., cell)| is_of_unsure_width(cell.symbol()))
        {
            self.output.draw(run.iter().copied())?;
        }
        queue!(self.output, cursor::MoveTo(focus.x, focus.y))?;
        self.output.flush()?;
        mem::swap(shown, next);
        next.reset();
        Ok(())
    }

    /// Asks the terminal to put `text` on the clipboard. Not all do, and none answers.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.output, crossterm::clipboard::CopyToClipboard::to_clipboard_from(text))
    }

    /// Makes the next frame ask for the size and write every cell.
    pub fn repaint(&mut self) {
        self.frames = None;
    }
}

/// Terminals differ on the scripts from Hebrew to Khmer, and on any cluster of several characters.
fn is_of_unsure_width(glyph: &str) -> bool {
    glyph.chars().count() > 1 || glyph.contains(|c| ('\u{590}'..'\u{1e00}').contains(&c))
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

/// Pastes, and the mouse's buttons; crossterm would ask for its every motion too. `CSI 8 l` keeps a terminal
/// from reordering a whole row round a name that is written from right to left.
#[cfg(unix)]
mod reports {
    use std::io::{self, Write};

    use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
    use crossterm::queue;
    use crossterm::style::Print;

    use super::Mouse;

    pub fn ask_for(out: &mut impl Write, mouse: Mouse) -> io::Result<()> {
        queue!(
            out,
            Print("\x1b[8l"),
            EnableBracketedPaste,
            Print(if mouse == Mouse::Taken { "\x1b[?1000h\x1b[?1006h" } else { "" })
        )
    }

    pub fn stop() -> io::Result<()> {
        queue!(io::stdout(), Print("\x1b[?1006l\x1b[?1000l\x1b[8h"), DisableBracketedPaste)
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
