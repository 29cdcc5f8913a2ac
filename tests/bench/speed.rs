//! `cargo bench [-- circle|deal|hints|days|screen|keys]`. The manual's figures come from here.

mod baseline;
mod circle;
mod deal;
#[cfg(target_os = "linux")]
mod keys;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../program/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod screen;

use std::time::Duration;
use std::{env, fs};

const PROGRAM: &str = env!("CARGO_BIN_EXE_marooned");

fn main() {
    let args: Vec<String> = env::args().skip(1).filter(|arg| !arg.starts_with("--")).collect();
    if let [command, file] = &args[..]
        && command == baseline::COMMAND
    {
        return baseline::run(file);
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

fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64() * 1e3
}

/// A number from one of Linux's `status` files.
fn status_field(file: &str, name: &str) -> Option<f64> {
    let status = fs::read_to_string(file).ok()?;
    status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().nth(1)?.parse().ok()
}

fn peak_memory_mb(process: u32) -> Option<f64> {
    Some(status_field(&format!("/proc/{process}/status"), "VmHWM")? * 1024.0 / 1e6)
}
