//! Benchmarks `left-out` against the baseline, each as a whole process on the same file.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::{PROGRAM, baseline, median_ms, peak_memory_mb, print_header, timed};

pub fn run() {
    print_header(&[
        "Players",
        "Baseline",
        "left-out",
        "Ratio",
        "Baseline memory",
        "left-out memory",
    ]);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("input.txt");
    let mut rng = Pcg32::seed_from_u64(0);
    for (players, runs) in [(100_000, 31), (1_000_000, 11), (10_000_000, 5)] {
        let row = |index| format!("{index} {}\n", rng.next_u64() % 1_000_000_000);
        let rows: String = (1..=players).map(row).collect();
        fs::write(&file, rows).unwrap();
        compare(&file, players, runs);
    }
    square_class_lists(&file);
}

/// Times class lists with a header of n columns above n rows. Parsing is linear, so doubling n
/// should double the time.
fn square_class_lists(file: &Path) {
    print_header(&["Class list, columns and rows", "left-out", "Ratio to the row above"]);
    let mut ours = Command::new(PROGRAM);
    ours.arg("left-out").arg(file).args(["--every", "3"]);
    let mut last_ms = None;
    for side in [12_500, 25_000, 50_000] {
        let text = format!("Name{}\n{}", ",Mark".repeat(side - 1), "Ann,7\n".repeat(side));
        fs::write(file, text).unwrap();
        let mut times = Vec::new();
        for _ in 0..11 {
            let (output, time) = timed(|| ours.output().unwrap());
            assert!(output.status.success());
            times.push(time);
        }
        let now_ms = median_ms(&times);
        let ratio = last_ms.map(|last_ms| format!("{:.1}×", now_ms / last_ms));
        println!("| {side} | {now_ms:.0} ms | {} |", ratio.unwrap_or_default());
        last_ms = Some(now_ms);
    }
}

fn compare(file: &Path, players: usize, runs: usize) {
    let mut theirs = Command::new(env::current_exe().unwrap());
    theirs.arg(baseline::COMMAND).arg(file);
    let mut ours = Command::new(PROGRAM);
    ours.arg("left-out").arg(file);

    let mut their_times = Vec::new();
    let mut our_times = Vec::new();
    // The runs alternate, so that a burst of system load slows both programs.
    for _ in 0..runs {
        let (their_output, their_time) = timed(|| theirs.output().unwrap());
        let (our_output, our_time) = timed(|| ours.output().unwrap());
        assert!(our_output.status.success());
        assert_eq!(their_output.stdout, our_output.stdout, "the answers differ");
        their_times.push(their_time);
        our_times.push(our_time);
    }

    let their_ms = median_ms(&their_times);
    let our_ms = median_ms(&our_times);
    let ratio = their_ms / our_ms;
    let their_memory = memory(theirs);
    let our_memory = memory(ours);
    println!(
        "| {players} | {their_ms:.1} ms | {our_ms:.1} ms | {ratio:.1}× | {their_memory} | \
         {our_memory} |"
    );
}

/// Measures peak memory in a separate run, since polling would disturb a timed run.
fn memory(mut program: Command) -> String {
    let mut child = program.stdout(Stdio::null()).spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        peak = peak_memory_mb(child.id()).or(peak);
        thread::sleep(Duration::from_micros(200));
    }
    peak.map_or("unknown".into(), |peak| format!("{peak:.0} MB"))
}
