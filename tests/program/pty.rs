//! A program on a pseudo-terminal, and the screen that a user would see there.
//!
//! Tests wait for a condition instead of sleeping. The timeout is far longer than even a busy
//! machine needs.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const PATIENCE: Duration = Duration::from_secs(60);
const FRAME_START: &str = "\x1b[?2026h";
const FRAME_END: &str = "\x1b[?2026l";

pub struct Process(Box<dyn Child + Send + Sync>);

impl Process {
    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        let began = Instant::now();
        loop {
            if let Some(status) = self.0.try_wait().unwrap() {
                assert_eq!(status.signal(), None, "killed by a signal");
                return status.exit_code();
            }
            assert!(began.elapsed() < PATIENCE, "still running");
            thread::sleep(Duration::from_millis(5));
        }
    }

    pub fn wait(&mut self) {
        self.0.wait().unwrap();
    }

    pub fn id(&self) -> u32 {
        self.0.process_id().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.0.kill();
        }
    }
}

/// A piece of the program's output.
struct Chunk {
    came: Instant,
    bytes: Vec<u8>,
}

pub struct Pty {
    pub process: Process,
    /// Everything that the program has written, as far as it has been read.
    pub output: Vec<u8>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Chunk>,
    reader: JoinHandle<()>,
    parser: vt100::Parser,
    modes_at_start: String,
}

impl Pty {
    pub fn open(mut command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = format!("{:?}", pair.master.get_termios());
        let source = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = mpsc::channel();
        let reader = thread::spawn(move || forward(source, sender));
        isolate(&mut command);
        let process = Process(pair.slave.spawn_command(command).unwrap());
        let keyboard = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(24, 80, 0);
        Self {
            process,
            output: Vec::new(),
            master: pair.master,
            keyboard,
            chunks,
            reader,
            parser,
            modes_at_start,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Reads the next chunk of output, and returns its arrival time. Returns `None` if no chunk
    /// comes within `timeout`.
    pub fn read(&mut self, timeout: Duration) -> Option<Instant> {
        let chunk = self.chunks.recv_timeout(timeout).ok()?;
        self.parser.process(&chunk.bytes);
        self.output.extend(chunk.bytes);
        Some(chunk.came)
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Waits until `text` is on the screen, and no frame is half written.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let began = Instant::now();
        while self.is_within_frame() || !self.screen().contents().contains(text) {
            let came = self.read(PATIENCE.saturating_sub(began.elapsed()));
            assert!(came.is_some(), "no {text:?} on:\n{}", self.screen().contents());
        }
        self
    }

    fn is_within_frame(&self) -> bool {
        let last = |mark: &str| {
            self.output.windows(mark.len()).rposition(|window| window == mark.as_bytes())
        };
        last(FRAME_START) > last(FRAME_END)
    }

    #[allow(dead_code, reason = "only the tests of the event loop count frames")]
    pub fn frames(&self) -> usize {
        String::from_utf8_lossy(&self.output).matches(FRAME_END).count()
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    #[track_caller]
    pub fn assert_screen_given_back(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen());
        assert!(!screen.hide_cursor());
        assert!(!screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }

    /// Waits for the program to exit, checks that it restored the terminal, and returns its exit
    /// status.
    #[track_caller]
    pub fn ends_restored(&mut self) -> u32 {
        while self.read(PATIENCE).is_some() {}
        let status = self.process.exit_status();
        self.assert_screen_given_back();
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes_at_start);
        status
    }

    /// Closes the terminal while the program is still running.
    pub fn hang_up(mut self) -> Process {
        // The reader thread also holds the terminal open, and exits only at the next output. Ctrl-L
        // forces a redraw to provide that output.
        drop(self.chunks);
        self.keyboard.write_all(b"\x0c").unwrap();
        self.reader.join().unwrap();
        self.process
    }
}

/// Sends output to the channel until the program ends or the receiver is dropped.
fn forward(mut source: impl Read, sender: Sender<Chunk>) {
    let mut buffer = [0; 1 << 16];
    while let Ok(size @ 1..) = source.read(&mut buffer) {
        let chunk = Chunk { came: Instant::now(), bytes: buffer[..size].to_vec() };
        if sender.send(chunk).is_err() {
            return;
        }
    }
}

/// Hides the environment variables of the user's own terminal from the program. Variables that the
/// test has set are kept.
fn isolate(command: &mut CommandBuilder) {
    for name in ["KONSOLE_VERSION", "NO_COLOR", "RUST_BACKTRACE", "STY", "TERM_PROGRAM"] {
        if !is_set_by_test(command, name) {
            command.env_remove(name);
        }
    }
    for (name, usual) in [("TERM", "xterm-256color"), ("LC_ALL", "C.UTF-8")] {
        if !is_set_by_test(command, name) {
            command.env(name, usual);
        }
    }
}

fn is_set_by_test(command: &CommandBuilder, name: &str) -> bool {
    command.iter_extra_env_as_str().any(|(set, _)| set == name)
}
