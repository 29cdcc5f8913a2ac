//! Work that may be slow, and so is done away from the thread that draws.

use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::{Deal, Origin};
use crate::files::{Label, Progress, Source, Stage};
use crate::jungle::Island;
use crate::left_out::{Circle, Replay};
use crate::words::{count, grouped};

#[derive(Clone, Debug)]
pub enum Task {
    OpenIsland(Source),
    Deal(Deal),
    OpenCircle(Source),
    Play(Arc<Circle>, Label),
    RandomCircle { size: usize, seed: u64 },
    ClassicCircle { size: usize, k: i64 },
    WhatIf { circle: Arc<Circle>, changes: Vec<(usize, i64)> },
}

#[derive(Debug)]
pub(super) enum Product {
    Island(Island, Origin),
    Circle(Replay, Label),
    WhatIf(Replay, Vec<(usize, i64)>),
}

#[derive(Debug)]
pub struct Job {
    pub(super) task: Task,
    pub(super) progress: Progress,
}

/// A job's result. Its `progress` tells which job it was.
#[derive(Debug)]
pub struct Done {
    pub(super) product: Result<Product>,
    pub(super) progress: Progress,
}

impl Job {
    pub fn run(self) -> Done {
        Done { product: self.task.run(&self.progress), progress: self.progress }
    }
}

impl Task {
    pub(super) fn title(&self) -> String {
        match self {
            Self::OpenIsland(source) | Self::OpenCircle(source) => format!("Opening {}", source.title()),
            Self::Play(_, name) => format!("Opening {name}"),
            Self::Deal(_) => "Dealing an island".into(),
            Self::RandomCircle { size, .. } | Self::ClassicCircle { size, .. } => {
                format!("Seating {}", count(*size, "player"))
            }
            Self::WhatIf { .. } => "Replaying".into(),
        }
    }

    fn run(self, progress: &Progress) -> Result<Product> {
        let record = |circle| {
            Replay::record(circle, |share| progress.report(Stage::Playing, share)).map_err(|_| anyhow!("cancelled"))
        };
        Ok(match self {
            Self::OpenIsland(source) => Product::Island(source.island()?, Origin::File(source)),
            Self::Deal(deal) => Product::Island(deal.island()?, Origin::Dealt(deal)),
            Self::OpenCircle(source) => Product::Circle(record(source.circle(progress)?.into())?, source.title()),
            Self::Play(circle, name) => Product::Circle(record(circle)?, name),
            Self::RandomCircle { size, seed } => Product::Circle(
                record(Circle::random(size, seed)?.into())?,
                Label::name(format!("{} at random", grouped(size as u64))),
            ),
            Self::ClassicCircle { size, k } => {
                let name = Label::name(format!("{}, every {k}: N = {}", grouped(size as u64), k - 1));
                Product::Circle(record(Circle::every(size, k)?.into())?, name)
            }
            Self::WhatIf { circle, changes } => {
                Product::WhatIf(record(circle.changed(changes.iter().copied()).into())?, changes)
            }
        })
    }
}
