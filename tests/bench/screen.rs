//! The full-screen game on an 80×24 pseudo-terminal, beside chess-tui if `CHESS_TUI` names it.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use portable_pty::CommandBuilder;

use crate::pty::Pty;
use crate::{PROGRAM, median_ms, peak_memory_mb, status_field};

const STARTS: usize = 41;
const MOVES: usize = 160;
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
/// Each figure, with its decimals.
const ROWS: [(&str, usize); 7] = [
    ("First frame, ms", 1),
    ("Key to output, ms", 2),
    ("Wake-ups in 5 idle s", 0),
    ("Bytes in 5 idle s", 0),
    ("Bytes a move", 0),
    ("Peak memory, MB", 1),
    ("Binary, MB", 2),
];

pub fn run() {
    let home = tempfile::tempdir().unwrap();
    // Hazards in the corners leave room to walk.
    fs::write(home.path().join("unknowns"), "0 10  9 9  -9 9  9 -9  -9 -9").unwrap();
    let square: Vec<_> = [UP, LEFT, DOWN, RIGHT].into_iter().flat_map(|arrow| [arrow; 4]).collect();
    let chess = env::var("CHESS_TUI").ok();
    let programs: Vec<_> = [PROGRAM].into_iter().chain(chess.as_deref()).collect();
    // They take turns, so that a busy spell slows both.
    let starts: Vec<_> =
        programs.iter().cycle().take(STARTS * programs.len()).map(|program| start(program, home.path()).1).collect();
    let first_frame = |nth| median_ms(starts.iter().copied().skip(nth).step_by(programs.len()).collect());
    let mut columns = vec![("Marooned", measure(PROGRAM, first_frame(0), "", &square, home.path()))];
    if let Some(chess) = &chess {
        columns.push(("chess-tui, menu", measure(chess, first_frame(1), "", &[DOWN], home.path())));
        // Four presses of Enter lead from the menu to the board.
        columns.push(("chess-tui, board", measure(chess, first_frame(1), "\r\r\r\r", &square, home.path())));
    }
    let names: Vec<_> = columns.iter().map(|(name, _)| *name).collect();
    println!("\n| | {} |\n|---{}|", names.join(" | "), "|---".repeat(names.len()));
    for (row, (name, decimals)) in ROWS.into_iter().enumerate() {
        let figures: Vec<_> = columns.iter().map(|(_, figures)| format!("{:.decimals$}", figures[row])).collect();
        println!("| {name} | {} |", figures.join(" | "));
    }
}

/// Gives the running program and how long its first frame took.
pub fn start(program: &str, home: &Path) -> (Pty, Duration) {
    let mut command = CommandBuilder::new(program);
    command.cwd(home);
    command.env("HOME", home);
    command.env("XDG_CONFIG_HOME", home);
    command.env("XDG_DATA_HOME", home);
    let began = Instant::now();
    let mut game = Pty::open(command);
    let mut came = began;
    while game.frames() == 0 {
        came = game.read(Duration::from_secs(9)).unwrap();
    }
    (game, came - began)
}

pub fn settle(game: &mut Pty) {
    while game.read(Duration::from_millis(20)).is_some() {}
}

/// How long the first output takes to come.
pub fn press(game: &mut Pty, key: &str) -> Duration {
    let pressed = Instant::now();
    let came = game.send(key).read(Duration::from_secs(9)).unwrap();
    settle(game);
    came.saturating_duration_since(pressed)
}

fn measure(program: &str, first_frame: f64, keys_to_play: &str, moves: &[&str], home: &Path) -> [f64; 7] {
    let (mut game, _) = start(program, home);
    settle(&mut game);

    let (woken, written, began) = (wake_ups(&game), game.output.len(), Instant::now());
    while let Some(left) = Duration::from_secs(5).checked_sub(began.elapsed()) {
        game.read(left);
    }
    let (idle_wake_ups, idle_bytes) = (wake_ups(&game) - woken, game.output.len() - written);

    keys_to_play.chars().for_each(|key| settle(game.send(&key.to_string())));
    let written = game.output.len();
    let delays: Vec<_> = moves.iter().copied().cycle().take(MOVES).map(|arrow| press(&mut game, arrow)).collect();
    let bytes_a_move = (game.output.len() - written) as f64 / delays.len() as f64;

    let (memory, size) =
        (peak_memory_mb(game.process.id()).unwrap(), fs::metadata(program).unwrap().len() as f64 / 1e6);
    [first_frame, median_ms(delays), idle_wake_ups, idle_bytes as f64, bytes_a_move, memory, size]
}

/// How often any thread of the program has gone to sleep.
fn wake_ups(game: &Pty) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", game.process.id())).unwrap().flatten();
    threads.filter_map(|thread| status_field(thread.path().join("status").to_str()?, "voluntary_ctxt_switches")).sum()
}
