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

struct Column<'a> {
    name: &'a str,
    program: &'a str,
    keys_to_play: &'a str,
    moves: &'a [&'a str],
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
    let figures = measure(&columns, home.path());
    let names: Vec<_> = columns.iter().map(|column| column.name).collect();
    println!("\n| | {} |\n|---{}|", names.join(" | "), "|---".repeat(names.len()));
    for (row, (name, decimals)) in ROWS.into_iter().enumerate() {
        let figures: Vec<_> =
            figures.iter().map(|figures| format!("{:.decimals$}", figures[row])).collect();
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

/// Times each of `count` things `times` times. They take turns of `run`, so that a busy spell slows them all.
fn medians(
    count: usize,
    times: usize,
    run: usize,
    mut time: impl FnMut(usize, usize) -> Duration,
) -> Vec<f64> {
    let mut all = vec![Vec::new(); count];
    for nth in (0..count).cycle().take(count * times / run) {
        let done = all[nth].len();
        all[nth].extend((done..done + run).map(|round| time(nth, round)));
    }
    all.into_iter().map(median_ms).collect()
}

fn measure(columns: &[Column], home: &Path) -> Vec<[f64; 7]> {
    let first_frames =
        medians(columns.len(), STARTS, 1, |nth, _| start(columns[nth].program, home).1);
    let mut games: Vec<_> = columns.iter().map(|column| start(column.program, home).0).collect();
    let idle: Vec<_> = games.iter_mut().map(idle).collect();
    for (game, column) in games.iter_mut().zip(columns) {
        column.keys_to_play.chars().for_each(|key| settle(game.send(&key.to_string())));
    }
    let mut bytes = vec![0; columns.len()];
    let delays = medians(columns.len(), MOVES, 16, |nth, round| {
        let (game, moves) = (&mut games[nth], columns[nth].moves);
        // What a program wrote while it waited is no answer to the key.
        while game.read(Duration::ZERO).is_some() {}
        let (written, delay) = (game.output.len(), press(game, moves[round % moves.len()]));
        bytes[nth] += game.output.len() - written;
        delay
    });
    let figures = |nth: usize| {
        let (memory, size) = (
            peak_memory_mb(games[nth].process.id()).unwrap(),
            fs::metadata(columns[nth].program).unwrap().len(),
        );
        [
            first_frames[nth],
            delays[nth],
            idle[nth].0,
            idle[nth].1,
            bytes[nth] as f64 / MOVES as f64,
            memory,
            size as f64 / 1e6,
        ]
    };
    (0..columns.len()).map(figures).collect()
}

/// The wake-ups and the bytes of five seconds without a key.
fn idle(game: &mut Pty) -> (f64, f64) {
    settle(game);
    let (woken, written, began) = (wake_ups(game), game.output.len(), Instant::now());
    while let Some(left) = Duration::from_secs(5).checked_sub(began.elapsed()) {
        game.read(left);
    }
    (wake_ups(game) - woken, (game.output.len() - written) as f64)
}

/// How often any thread of the program has gone to sleep.
fn wake_ups(game: &Pty) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", game.process.id())).unwrap().flatten();
    threads
        .filter_map(|thread| {
            status_field(thread.path().join("status").to_str()?, "voluntary_ctxt_switches")
        })
        .sum()
}
