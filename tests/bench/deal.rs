//! How long an island takes to deal, a step on it to judge, and a hint to find.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::ops::Range;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use jiff::ToSpan;
use marooned::jungle::{Grade, Island};

use crate::judge::{Judge, Move};
use crate::{PROGRAM, median_ms, ms, print_header, timed, worst_ms};

type Dealer = fn(Grade, u64) -> Option<Island>;

const GRADES: [Grade; 3] = [Grade::Easy, Grade::Tricky, Grade::Hard];
const SEEDS: Range<u64> = 0..200;

pub fn run() {
    print_header(&[
        "Island",
        "Dealing, median",
        "Dealing, worst",
        "Judging one step, worst",
        "Judging a whole walk, worst",
        "Hazards passed as safe",
    ]);
    let kinds: [(&str, Dealer); 3] = [
        ("Tracker", Island::graded),
        ("Wilds", Island::graded_wilds),
        ("Expedition", Island::graded_expedition),
    ];
    for (kind, deal) in kinds {
        for grade in GRADES {
            deal_and_judge(kind, deal, grade);
        }
    }
}

fn deal_and_judge(kind: &str, deal: Dealer, grade: Grade) {
    let mut dealing = Vec::new();
    let mut worst_step = Duration::ZERO;
    let mut worst_walk = Duration::ZERO;
    let mut missed = 0;
    for seed in SEEDS {
        let (island, time) = timed(|| deal(grade, seed));
        let Some(island) = island else { panic!("seed {seed} gives no {grade} island") };
        dealing.push(time);
        let judge = Judge::walk(island);
        missed += judge.missed_gambles.len();
        worst_step = worst_step.max(judge.worst);
        worst_walk = worst_walk.max(judge.on_safe_steps);
    }
    println!(
        "| {kind} {grade} | {:.0} ms | {:.0} ms | {:.2} ms | {:.1} ms | {missed} |",
        median_ms(&dealing),
        worst_ms(&dealing),
        ms(worst_step),
        ms(worst_walk),
    );
}

fn run_new(flags: &[&str]) -> Output {
    Command::new(PROGRAM).arg("new").args(flags).output().unwrap()
}

/// Deals the island of every date for ten years, and the expedition for three.
pub fn days() {
    print_header(&["From 2026-12-01", "Dates", "Median", "Worst"]);
    days_of("Daily island", &[], 10);
    days_of("Daily expedition", &["--expedition"], 3);
}

fn days_of(name: &str, flags: &[&str], years: i16) {
    let first = jiff::civil::date(2026, 12, 1);
    let last = first + years.years();
    let mut times = Vec::new();
    for date in first.series(1.day()).take_while(|&date| date <= last) {
        let date = date.to_string();
        let flags = [&["--daily", &date], flags].concat();
        let (dealt, time) = timed(|| run_new(&flags));
        assert!(dealt.status.success(), "{date} has no island");
        times.push(time);
    }
    let days = times.len();
    println!("| {name} | {days} | {:.0} ms | {:.0} ms |", median_ms(&times), worst_ms(&times));
}

/// Times the hints of `marooned walk`. The walk takes only proved steps, and asks for a hint after
/// each new square.
pub fn hints() {
    print_header(&["Island", "Hints", "Median", "Worst"]);
    let kinds: [(&str, Dealer); 2] =
        [("wilds", Island::graded_wilds), ("expedition", Island::graded_expedition)];
    for (kind, deal) in kinds {
        for grade in GRADES {
            hints_on(kind, deal, grade);
        }
    }
}

fn hints_on(kind: &str, deal: Dealer, grade: Grade) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("unknowns");
    let kind_flag = format!("--{kind}");
    let mut times = Vec::new();
    for seed in SEEDS {
        let dealt =
            run_new(&[&kind_flag, "--grade", &grade.to_string(), "--seed", &seed.to_string()]);
        fs::write(&file, dealt.stdout).unwrap();
        let moves = Judge::walk(deal(grade, seed).unwrap()).moves;
        // Take the faster of two timings, to exclude time lost to preemption.
        let first_try = time_hints(&file, &moves);
        let second_try = time_hints(&file, &moves);
        for (first, second) in first_try.into_iter().zip(second_try) {
            times.push(first.min(second));
        }
    }
    let hints = times.len();
    let median = median_ms(&times);
    let worst = worst_ms(&times);
    println!("| {kind} {grade} | {hints} | {median:.1} ms | {worst:.1} ms |");
}

fn time_hints(file: &Path, moves: &[Move]) -> Vec<Duration> {
    let mut command = Command::new(PROGRAM);
    command.arg("walk").arg(file);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = child.stdout.take().unwrap();
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    lines.find(|line| line.starts_with("You are at"));

    let mut ask = |word: &str| {
        writeln!(input, "{word}").unwrap();
        lines.next().unwrap()
    };
    let mut times = Vec::new();
    for step in moves {
        ask(&step.way.to_string());
        if step.reaches_new_square {
            let (_, time) = timed(|| ask("hint"));
            times.push(time);
        }
    }
    child.kill().unwrap();
    child.wait().unwrap();
    times
}
