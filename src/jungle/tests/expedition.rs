//! Expeditions.

use std::collections::BTreeMap;
use std::time::Instant;

use crate::jungle::deal::{Charting, Grade};
use crate::jungle::model::{Island, Position};

#[test]
#[ignore]
fn survey() {
    for grade in Grade::ALL {
        let (mut times, mut methods, mut mist, mut bodies) = (Vec::new(), BTreeMap::new(), 0, 0);
        for seed in 0..40 {
            let began = Instant::now();
            let island = Island::graded_expedition(grade, seed).unwrap();
            times.push(began.elapsed().as_millis());
            for thought in Charting::of_island(&island, grade).unwrap().thoughts {
                *methods.entry(thought).or_insert(0) += 1;
            }
            mist += 100 * island.mist().len() / island.safe_squares().count();
            bodies += island.hazards().len();
            if seed < 2 {
                let r = island.radius();
                for y in (-r..=r).rev() {
                    println!(
                        "{}",
                        (-r..=r)
                            .map(|x| {
                                let at = Position::new(x, y);
                                match island.is_consumed(at) {
                                    Some(h) => h.name()[..1].to_uppercase(),
                                    None if island.mist().contains(at) => ".".into(),
                                    None => island.number(at).to_string(),
                                }
                            })
                            .collect::<Vec<_>>()
                            .join(" ")
                            + &format!(" |{y}{grade}{seed}")
                    );
                }
            }
        }
        times.sort();
        println!(
            "{grade}: median {} worst {} {methods:?} mist {} covered {}",
            times[20],
            times[39],
            mist / 40,
            bodies / 40
        );
    }
}
