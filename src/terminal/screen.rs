//! Takes the terminal, and gives it back however the program ends.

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

/// Global because a panic on any thread must be able to give the terminal back.
static TAKEN: AtomicBool = AtomicBool::new(false);

const PANIC_STATUS: i32 = 101;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Taken,
    /// Left to the terminal, for selecting text.
    Free,
}

/// In the place of `ratatui::init` and `restore`, which can panic if the terminal has gone.
pub struct Screen {
    terminal: Terminal<CarefulBackend>,
    mouse: Mouse,
    /// The terminal may show anything, at any size.
    needs_repaint: bool,
}

impl Screen {
    pub fn new(mouse: Mouse) -> io::Result<Self> {
        release_on_panic();
        // A fixed viewport does not ask for the size at every frame. A repaint sets it.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let terminal = Terminal::with_options(CarefulBackend::new(), options)?;
        Ok(Self { terminal, mouse, needs_repaint: true })
    }

    /// The terminal, ready for a frame. If it is not ours just now, this takes it.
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

    /// Asks the terminal to put `text` on the clipboard. Not all do, and none answers.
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
        // Held to the end, so that no frame is drawn over the message.
        let _output = io::stdout().lock();
        release();
        report(panic);
        // Otherwise the loop would outlive a worker, and wait for it for ever.
        process::exit(PANIC_STATUS);
    }));
}

impl Drop for Screen {
    fn drop(&mut self) {
        release();
    }
}

/// Gives the terminal back until the next frame. Failures mean that there is none left to restore.
pub fn release() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        // Windows must undo things in reverse order. On Unix a write may block for ever, so it goes
        // last.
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

/// Asks for pastes and the mouse's buttons. crossterm would ask for every motion of the mouse too.
/// `CSI 8 l` keeps the terminal from reordering a row that has an Arabic or Hebrew name in it.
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

/// The mouse, and changes of size. The console marks no pastes.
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
        // crossterm asks for the size only along with the mouse. It also notes the mode that
        // `stop` puts back.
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
