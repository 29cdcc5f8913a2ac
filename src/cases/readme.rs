//! The `README.txt` of a folder of cases.

use super::case::numbered;
use super::{circle, jungle};

const HOW_TO_RUN: &str = include_str!("../../assets/cases/how-to-run.txt");

pub fn standard() -> String {
    let walks = table(jungle::PLANS.map(|plan| (plan.name, plan.about)));
    let circles = table(circle::PLANS.map(|plan| (plan.name, plan.about)));
    format!(
        "Test cases for two exercises, from Marooned\n\n\
         Each folder has a program's input and, in expected.txt, the right answer. The\n\
         simplest come first, so start with the first case that your program fails.\n\n\
         jungle/\n{walks}\n\
         circle/\n{circles}\n\
         {HOW_TO_RUN}"
    )
}

pub fn random(count: u16, seed: u64) -> String {
    format!(
        "Random cases for two exercises, from Marooned\n\n\
         Each folder has a program's input and, in expected.txt, the right answer.\n\
         To make them again: marooned new --cases FOLDER --count {count} --seed {seed}\n\
         Without --count and --seed, you get cases that are chosen to catch mistakes.\n\n\
         {HOW_TO_RUN}"
    )
}

fn table<const N: usize>(rows: [(&'static str, &str); N]) -> String {
    let cases = numbered(rows.into_iter());
    cases.iter().map(|case| format!("  {:<23}{}\n", case.folder, case.input)).collect()
}
