//! How long an island takes to deal, and a step on it to judge.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use jiff::ToSpan;
use marooned::jungle::{Direction, Game, Grade, Island, Position};

use crate::{PROGRAM, median_ms};

type Dealer = fn(Grade, u64) -> Option<Island>;

pub fn run() {
    println!(
        "\n| Island | Dealing, median | Dealing, worst | Judging one step, worst | Judging a whole walk, worst | Hazards passed as safe |"
    );
    println!("|---|---|---|---|---|---|");
    for (kind, deal) in [
        ("Tracker", Island::graded as Dealer),
        ("Wilds", Island::graded_wilds),
        ("Expedition", Island::graded_expedition),
    ] {
        for grade in [Grade::Easy, Grade::Tricky, Grade::Hard] {
            let (mut dealing, mut step, mut walk) = (Vec::new(), Duration::ZERO, Duration::ZERO);
            let mut missed = 0;
            for seed in 0..200 {
                let began = Instant::now();
                let island = deal(grade, seed)
                    .unwrap_or_else(|| panic!("seed {seed} gives no {grade} island"));
                dealing.push(began.elapsed());
                let judge = Judge::walk(island);
                missed += judge.missed_gambles.len();
                (step, walk) = (step.max(judge.worst), walk.max(judge.on_safe_steps));
            }
            let [worst, step, walk] =
                [*dealing.iter().max().unwrap(), step, walk].map(|time| median_ms(vec![time]));
            println!(
                "| {kind} {grade} | {:.0} ms | {worst:.0} ms | {step:.2} ms | {walk:.1} ms | {missed} |",
                median_ms(dealing)
            );
        }
    }
}

/// Walks every square that can be proved but the boat's, and times the verdict on each step open to it.
struct Judge {
    game: Game,
    worst: Duration,
    /// No one key can take more steps than all of these.
    on_safe_steps: Duration,
    /// Hazards that got the benefit of the doubt.
    missed_gambles: BTreeSet<Position>,
    /// Each step, and whether it was on to a new square.
    moves: Vec<(Direction, bool)>,
}

impl Judge {
    fn walk(island: Island) -> Self {
        let mut judge = Self {
            game: Game::new(island),
            worst: Duration::ZERO,
            on_safe_steps: Duration::ZERO,
            missed_gambles: BTreeSet::new(),
            moves: Vec::new(),
        };
        while judge.explore(&mut BTreeSet::from([Position::START])) {}
        judge
    }

    /// Goes over all known ground from here and back. Says whether it found any new.
    fn explore(&mut self, passed: &mut BTreeSet<Position>) -> bool {
        use Direction::{East, North, South, West};
        let (Position { x, y }, boat, mut found) =
            (self.game.view().position(), self.game.view().boat(), false);
        for (there, back, x, y) in [
            (North, South, x, y + 1),
            (South, North, x, y - 1),
            (East, West, x + 1, y),
            (West, East, x - 1, y),
        ] {
            let to = Position::new(x, y);
            if to == boat
                || x.abs().max(y.abs()) > boat.x.abs().max(boat.y.abs())
                || !passed.insert(to)
            {
                continue;
            }
            let is_walked =
                |game: &Game| game.view().number(to).is_some() || game.view().is_misty(to);
            let is_new = !is_walked(&self.game);
            if !is_new || !self.missed_gambles.contains(&to) && self.is_safe(to) {
                self.game.step(there);
                if !is_walked(&self.game) {
                    self.game.take_back();
                    self.missed_gambles.insert(to);
                    continue;
                }
                self.moves.push((there, is_new));
                found |= self.explore(passed) || is_new;
                self.moves.push((back, false));
                self.game.step(back);
            }
        }
        found
    }

    /// Takes the better of two timings, so that being put aside by the system does not count.
    fn is_safe(&mut self, to: Position) -> bool {
        let timed = |()| {
            let began = Instant::now();
            (self.game.view().proves_safe(to), began.elapsed())
        };
        let [(is_safe, first), (_, second)] = [(); 2].map(timed);
        self.worst = self.worst.max(first.min(second));
        self.on_safe_steps += if is_safe { first.min(second) } else { Duration::ZERO };
        is_safe
    }
}

/// Deals the island of every date for ten years, and the expedition for three.
pub fn days() {
    println!("\n| From 2026-12-01 | Dates | Median | Worst |\n|---|---|---|---|");
    days_of("Daily island", &[], 10);
    days_of("Daily expedition", &["--expedition"], 3);
}

fn days_of(name: &str, flags: &[&str], years: i16) {
    let first = jiff::civil::date(2026, 12, 1);
    let time = |date: jiff::civil::Date| {
        let began = Instant::now();
        let dealt = Command::new(PROGRAM)
            .args(["new", "--daily", &date.to_string()])
            .args(flags)
            .output()
            .unwrap();
        assert!(dealt.status.success(), "{date} has no island");
        began.elapsed()
    };
    let times: Vec<_> =
        first.series(1.day()).take_while(|&date| date <= first + years.years()).map(time).collect();
    let (days, worst) = (times.len(), times.iter().max().unwrap().as_millis());
    println!("| {name} | {days} | {:.0} ms | {worst} ms |", median_ms(times));
}

/// Asks `marooned walk` for a hint after each new square of a walk by proved steps, and times its answer.
pub fn hints() {
    println!("\n| Island | Hints | Median | Worst |\n|---|---|---|---|");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("unknowns");
    for (kind, deal) in
        [("--wilds", Island::graded_wilds as Dealer), ("--expedition", Island::graded_expedition)]
    {
        for grade in [Grade::Easy, Grade::Tricky, Grade::Hard] {
            let mut times = Vec::new();
            for seed in 0..200 {
                let flags =
                    ["new", kind, "--grade", &grade.to_string(), "--seed", &seed.to_string()];
                fs::write(&file, Command::new(PROGRAM).args(flags).output().unwrap().stdout)
                    .unwrap();
                let moves = Judge::walk(deal(grade, seed).unwrap()).moves;
                // The better of two timings, so that being put aside by the system does not count.
                let [first, second] = [(); 2].map(|()| time_hints(&file, &moves));
                times
                    .extend(first.into_iter().zip(second).map(|(first, second)| first.min(second)));
            }
            let (hints, worst) =
                (times.len(), median_ms(times.iter().max().copied().into_iter().collect()));
            println!(
                "| {} {grade} | {hints} | {:.1} ms | {worst:.1} ms |",
                &kind[2..],
                median_ms(times)
            );
        }
    }
}

fn time_hints(file: &Path, moves: &[(Direction, bool)]) -> Vec<Duration> {
    let mut child = Command::new(PROGRAM)
        .arg("walk")
        .arg(file)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut input, mut lines) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap),
    );
    lines.find(|line| line.starts_with("You are at"));
    let mut ask = |word: &str| {
        let began = Instant::now();
        writeln!(input, "{word}").unwrap();
        lines.next().unwrap();
        began.elapsed()
    };
    let times = moves
        .iter()
        .filter_map(|&(way, is_new)| (ask(&way.to_string()), is_new.then(|| ask("hint"))).1)
        .collect();
    child.kill().and_then(|()| child.wait()).unwrap();
    times
}
