//! How long a Tracker island takes to deal.

use std::time::Instant;

use marooned::jungle::{Grade, Island};

use crate::median_ms;

pub fn run() {
    println!("\n| Grade | Median | Worst |\n|---|---|---|");
    for grade in [Grade::Easy, Grade::Tricky, Grade::Hard] {
        let time = |seed| {
            let began = Instant::now();
            assert!(Island::graded(grade, seed).is_some(), "seed {seed} gives no {grade} island");
            began.elapsed()
        };
        let times: Vec<_> = (0..200).map(time).collect();
        let worst = times.iter().max().unwrap().as_millis();
        println!("| {grade} | {:.0} ms | {worst} ms |", median_ms(times));
    }
}
