//! `left-out` beside the baseline, each as a whole process on the same file.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::{PROGRAM, baseline, median_ms, peak_memory_mb};

pub fn run() {
    println!(
        "\n| Players | Baseline | left-out | Ratio | Baseline memory | left-out memory |\n|---|---|---|---|---|---|"
    );
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("input.txt");
    let mut rng = Pcg32::seed_from_u64(0);
    for (players, runs) in [(100_000, 31), (1_000_000, 11), (10_000_000, 5)] {
        let rows: String = (1..=players)
            .map(|index| format!("{index} {}\n", rng.next_u64() % 1_000_000_000))
            .collect();
        fs::write(&file, rows).unwrap();
        let mut programs = [Command::new(env::current_exe().unwrap()), Command::new(PROGRAM)];
        programs[0].arg(baseline::COMMAND).arg(&file);
        programs[1].arg("left-out").arg(&file);

        // They take turns, so that a busy spell slows both.
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..runs {
            let [theirs, ours] = [0, 1].map(|index| {
                let began = Instant::now();
                let output = programs[index].output().unwrap();
                times[index].push(began.elapsed());
                output.stdout
            });
            assert!(!ours.is_empty() && theirs == ours, "the answers differ");
        }
        let [theirs, ours] = times.map(median_ms);
        let [their_memory, our_memory] = programs.map(memory);
        println!(
            "| {players} | {theirs:.1} ms | {ours:.1} ms | {:.1}× | {their_memory} | {our_memory} |",
            theirs / ours
        );
    }
}

/// Watches a run of its own, since the watching would disturb a timed one.
fn memory(mut program: Command) -> String {
    let mut child = program.stdout(Stdio::null()).spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        peak = peak_memory_mb(child.id()).or(peak);
        thread::sleep(Duration::from_micros(200));
    }
    peak.map_or("unknown".into(), |peak| format!("{peak:.0} MB"))
}
