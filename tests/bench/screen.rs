//! Benchmarks the full-screen game on an 80×24 pseudo-terminal. If `CHESS_TUI` gives the path of
//! chess-tui, that program is measured too, for comparison.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use portable_pty::CommandBuilder;

use crate::pty::Pty;
use crate::{PROGRAM, median_ms, peak_memory_mb, print_header, status_field};

const STARTS: usize = 41;
const MOVES: usize = 160;
/// How many moves one program makes before the next has its turn.
const MOVES_A_TURN: usize = 16;
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

struct Column<'a> {
    name: &'a str,
    program: &'a str,
    keys_to_play: &'a str,
    moves: &'a [&'a str],
}

/// A running program and its measurements so far.
struct Subject<'a> {
    column: &'a Column<'a>,
    game: Pty,
    first_frames: Vec<Duration>,
    idle: Idle,
    delays: Vec<Duration>,
    bytes_of_moves: usize,
}

/// What a program does in five seconds without a key.
struct Idle {
    wake_ups: f64,
    bytes: usize,
}

pub struct Started {
    pub game: Pty,
    pub first_frame: Duration,
}

pub fn run() {
    let home = tempfile::tempdir().unwrap();
    // Hazards in the corners leave room to walk.
    fs::write(home.path().join("unknowns"), "0 10  9 9  -9 9  9 -9  -9 -9").unwrap();
    let square: Vec<_> = [UP, LEFT, DOWN, RIGHT].into_iter().flat_map(|arrow| [arrow; 4]).collect();
    let chess = env::var("CHESS_TUI").ok();
    let mut columns =
        vec![Column { name: "Marooned", program: PROGRAM, keys_to_play: "", moves: &square }];
    if let Some(chess) = &chess {
        columns.push(Column {
            name: "chess-tui, menu",
            program: chess,
            keys_to_play: "",
            moves: &[DOWN],
        });
        // Four presses of Enter lead from the menu to the board.
        columns.push(Column {
            name: "chess-tui, board",
            program: chess,
            keys_to_play: "\r\r\r\r",
            moves: &square,
        });
    }
    print_table(&measure(&columns, home.path()));
}

fn print_table(subjects: &[Subject]) {
    let mut titles = vec![""];
    titles.extend(subjects.iter().map(|subject| subject.column.name));
    print_header(&titles);

    let print_row = |name: &str, decimals: usize, figure: fn(&Subject) -> f64| {
        print!("| {name} |");
        for subject in subjects {
            print!(" {:.decimals$} |", figure(subject));
        }
        println!();
    };
    print_row("First frame, ms", 1, |subject| median_ms(&subject.first_frames));
    print_row("Key to output, ms", 2, |subject| median_ms(&subject.delays));
    print_row("Wake-ups in 5 idle s", 0, |subject| subject.idle.wake_ups);
    print_row("Bytes in 5 idle s", 0, |subject| subject.idle.bytes as f64);
    print_row("Bytes a move", 0, |subject| subject.bytes_of_moves as f64 / MOVES as f64);
    print_row("Peak memory, MB", 1, |subject| peak_memory_mb(subject.game.process.id()).unwrap());
    print_row("Binary, MB", 2, |subject| file_size_mb(subject.column.program));
}

fn file_size_mb(file: &str) -> f64 {
    fs::metadata(file).unwrap().len() as f64 / 1e6
}

pub fn start(program: &str, home: &Path) -> Started {
    let mut command = CommandBuilder::new(program);
    command.cwd(home);
    command.env("HOME", home);
    command.env("XDG_CONFIG_HOME", home);
    command.env("XDG_DATA_HOME", home);
    let began = Instant::now();
    let mut game = Pty::open(command);
    let mut came = began;
    while !has_drawn(&game) {
        came = game.read(Duration::from_secs(9)).unwrap();
    }
    Started { game, first_frame: came - began }
}

/// Every ratatui program resets the colours at the end of a frame.
fn has_drawn(game: &Pty) -> bool {
    String::from_utf8_lossy(&game.output).contains("\x1b[59m\x1b[0m")
}

pub fn settle(game: &mut Pty) {
    while game.read(Duration::from_millis(20)).is_some() {}
}

/// Presses `key`, and returns the time until the first output.
pub fn press(game: &mut Pty, key: &str) -> Duration {
    let pressed = Instant::now();
    let came = game.send(key).read(Duration::from_secs(9)).unwrap();
    settle(game);
    came.saturating_duration_since(pressed)
}

/// Measures each program. They alternate, so that a burst of system load slows them all.
fn measure<'a>(columns: &'a [Column], home: &Path) -> Vec<Subject<'a>> {
    let mut first_frames = vec![Vec::new(); columns.len()];
    for _ in 0..STARTS {
        for (column, times) in columns.iter().zip(&mut first_frames) {
            times.push(start(column.program, home).first_frame);
        }
    }

    let mut subjects = Vec::new();
    for (column, first_frames) in columns.iter().zip(first_frames) {
        let mut game = start(column.program, home).game;
        let idle = idle(&mut game);
        for key in column.keys_to_play.chars() {
            game.send(&key.to_string());
            settle(&mut game);
        }
        let delays = Vec::new();
        subjects.push(Subject { column, game, first_frames, idle, delays, bytes_of_moves: 0 });
    }

    for _ in 0..MOVES / MOVES_A_TURN {
        for subject in &mut subjects {
            for _ in 0..MOVES_A_TURN {
                subject.make_move();
            }
        }
    }
    subjects
}

impl Subject<'_> {
    fn make_move(&mut self) {
        let moves = self.column.moves;
        let key = moves[self.delays.len() % moves.len()];
        // Drain earlier output, so that it is not mistaken for the response to this key.
        while self.game.read(Duration::ZERO).is_some() {}
        let written = self.game.output.len();
        self.delays.push(press(&mut self.game, key));
        self.bytes_of_moves += self.game.output.len() - written;
    }
}

fn idle(game: &mut Pty) -> Idle {
    settle(game);
    let woken = wake_ups(game);
    let written = game.output.len();
    let began = Instant::now();
    while let Some(left) = Duration::from_secs(5).checked_sub(began.elapsed()) {
        game.read(left);
    }
    Idle { wake_ups: wake_ups(game) - woken, bytes: game.output.len() - written }
}

/// The voluntary context switches of all the program's threads. Each is one sleep and wake-up.
fn wake_ups(game: &Pty) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", game.process.id())).unwrap();
    let statuses = threads.flatten().map(|thread| thread.path().join("status"));
    statuses.filter_map(|status| status_field(status, "voluntary_ctxt_switches")).sum()
}
