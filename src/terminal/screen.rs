//! Sets up the terminal (raw mode and the alternate screen), and restores it however the program
//! ends.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::backend::CarefulBackend;
use super::wheel;

/// Whether the terminal is set up for the game. It is global because a panic on any thread must be
/// able to restore the terminal.
static TAKEN: AtomicBool = AtomicBool::new(false);

const PANIC_STATUS: i32 = 101;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Taken,
    /// The mouse is not captured, so the user can select text in the terminal.
    Free,
}

/// Replaces `ratatui::init` and `ratatui::restore`, which can panic if the terminal has been
/// closed.
pub struct Screen {
    terminal: Terminal<CarefulBackend>,
    mouse: Mouse,
    /// The terminal's contents and size are unknown, so the next frame must redraw everything.
    needs_repaint: bool,
}

impl Screen {
    pub fn new(mouse: Mouse) -> io::Result<Self> {
        release_on_panic();
        // With a fixed viewport, ratatui does not query the size for every frame. A repaint sets
        // the real size.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let terminal = Terminal::with_options(CarefulBackend::new(), options)?;
        Ok(Self { terminal, mouse, needs_repaint: true })
    }

    /// The terminal, ready for a frame. Sets it up first if necessary.
    pub fn terminal(&mut self) -> io::Result<&mut Terminal<CarefulBackend>> {
        if !TAKEN.swap(true, Ordering::SeqCst) {
            self.take()?;
        }
        if self.needs_repaint {
            let size = self.terminal.size()?;
            self.terminal.resize(size.into())?;
            self.needs_repaint = false;
        }
        Ok(&mut self.terminal)
    }

    fn take(&mut self) -> io::Result<()> {
        self.repaint();
        terminal::enable_raw_mode()?;
        let output = self.terminal.backend_mut().output();
        queue!(output, EnterAlternateScreen, cursor::Hide)?;
        if self.mouse == Mouse::Free {
            wheel::turn_off(output)?;
        }
        reports::ask_for(output, self.mouse)
    }

    /// Asks the terminal to put `text` on the clipboard. Not all terminals support this, and none
    /// reports whether it worked.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        let output = self.terminal.backend_mut().output();
        execute!(output, CopyToClipboard::to_clipboard_from(text))
    }

    /// Makes the next frame ask for the size and write every cell.
    pub fn repaint(&mut self) {
        self.needs_repaint = true;
    }
}

fn release_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // The lock is held until the process exits, so that no frame is drawn over the panic
        // message.
        let _output = io::stdout().lock();
        release();
        report(panic);
        // Exit here. If a worker thread panicked, the event loop would otherwise wait for ever for
        // its result.
        process::exit(PANIC_STATUS);
    }));
}

impl Drop for Screen {
    fn drop(&mut self) {
        release();
    }
}

/// Restores the terminal. The next frame, if any, sets it up again. Errors are ignored, because
/// they mean that the terminal has gone.
pub fn release() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        // On Windows, the modes must be restored in the reverse of the order that they were set in.
        // On Unix, a write may block for ever, so raw mode is turned off before anything is
        // written.
        if cfg!(windows) {
            let _ = reports::stop();
        }
        let _ = terminal::disable_raw_mode();
        if cfg!(unix) {
            let _ = reports::stop();
        }
        let _ = wheel::put_back(&mut io::stdout());
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    }
}

/// Turns bracketed paste and mouse button reports on and off. crossterm's mouse capture is not
/// used, because it also reports every mouse movement. `CSI 8 l` stops the terminal from reordering
/// a row that contains an Arabic or Hebrew name.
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

/// Turns mouse and resize events on and off. The Windows console has no bracketed paste.
#[cfg(not(unix))]
mod reports {
    use std::io::{self, Write};

    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    use crossterm::execute;
    use crossterm_winapi::{ConsoleMode, Handle};

    use super::Mouse;

    /// The console mode that reports a change of size.
    const WINDOW_INPUT: u32 = 0x8;

    pub fn ask_for(out: &mut impl Write, mouse: Mouse) -> io::Result<()> {
        let console = ConsoleMode::from(Handle::current_in_handle()?);
        let without_mouse = console.mode()? | WINDOW_INPUT;
        // crossterm only enables resize events as part of mouse capture. Enabling capture also
        // saves the console mode that `stop` restores.
        execute!(out, EnableMouseCapture)?;
        if mouse == Mouse::Free {
            console.set_mode(without_mouse)?;
        }
        Ok(())
    }

    pub fn stop() -> io::Result<()> {
        execute!(io::stdout(), DisableMouseCapture)
    }
}
