//! `cargo bench [-- circle|deal|hints|days|screen|keys]`. The manual's figures come from here.

mod baseline;
mod circle;
mod deal;
mod judge;
#[cfg(target_os = "linux")]
mod keys;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../program/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod screen;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

const PROGRAM: &str = env!("CARGO_BIN_EXE_marooned");

fn main() {
    let args: Vec<String> = env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect();
    if let [command, file] = &args[..]
        && command == baseline::COMMAND
    {
        baseline::run(file);
        return;
    }
    let is_wanted = |part: &str| args.is_empty() || args.iter().any(|arg| arg == part);
    if is_wanted("circle") {
        circle::run();
    }
    if is_wanted("deal") {
        deal::run();
    }
    if is_wanted("hints") {
        deal::hints();
    }
    if is_wanted("days") {
        deal::days();
    }
    #[cfg(target_os = "linux")]
    if is_wanted("keys") {
        keys::run();
    }
    #[cfg(target_os = "linux")]
    if is_wanted("screen") {
        screen::run();
    }
}

/// Runs `work`, and returns its result and how long it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    let result = work();
    (result, began.elapsed())
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

fn median_ms(times: &[Duration]) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort_unstable();
    ms(sorted[sorted.len() / 2])
}

fn worst_ms(times: &[Duration]) -> f64 {
    ms(*times.iter().max().unwrap())
}

/// Begins a table in Markdown.
fn print_header(titles: &[&str]) {
    println!();
    println!("| {} |", titles.join(" | "));
    println!("{}|", "|---".repeat(titles.len()));
}

/// A number from one of Linux's `status` files.
fn status_field(file: impl AsRef<Path>, name: &str) -> Option<f64> {
    let status = fs::read_to_string(file).ok()?;
    let after_name = status.lines().find_map(|line| line.strip_prefix(name))?;
    let value = after_name.split_whitespace().nth(1)?;
    value.parse().ok()
}

fn peak_memory_mb(process: u32) -> Option<f64> {
    let kib = status_field(format!("/proc/{process}/status"), "VmHWM")?;
    Some(kib * 1024.0 / 1e6)
}
