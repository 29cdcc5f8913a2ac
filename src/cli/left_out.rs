//! `marooned left-out`

use std::io::Write;

use anyhow::Result;

use super::Exit;
use crate::files::{Progress, Source};
use crate::left_out::Circle;
use crate::words::left_out::{Told, answer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Answer,
    Trace,
    Order,
}

/// The classic game of this size and step if there is one, else the circle of the file.
pub fn circle(classic: Option<(usize, i64)>, file: &Source) -> Result<Circle> {
    Ok(match classic {
        Some((size, k)) => Circle::every(size, k)?,
        None => file.circle(&Progress::default())?,
    })
}

pub fn run(circle: &Circle, report: Report, out: &mut impl Write) -> Result<Exit> {
    let mut left_out = 1;
    for turn in circle.turns() {
        match report {
            Report::Answer => {}
            Report::Trace => writeln!(out, "{}", Told(turn))?,
            Report::Order => writeln!(out, "{}", turn.removed)?,
        }
        left_out = turn.next;
    }
    match report {
        Report::Answer | Report::Trace => writeln!(out, "{}", answer(left_out))?,
        Report::Order => writeln!(out, "{left_out}")?,
    }
    Ok(Exit::Success)
}
