//! Work that may be slow, and so is done away from the thread that draws.

use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::{Deal, Origin};
use crate::files::{Label, Progress, Source, Stage};
use crate::jungle::Island;
use crate::left_out::{Circle, Replay};
use crate::words::{count, grouped};

#[derive(Clone, Debug)]
pub enum Job {
    OpenIsland(Source),
    Deal(Deal),
    OpenCircle(Source),
    Play(Arc<Circle>, Label),
    RandomCircle { size: usize, seed: u64 },
    ClassicCircle { size: usize, k: i64 },
    WhatIf { circle: Arc<Circle>, changes: Vec<(usize, i64)> },
}

#[derive(Debug)]
pub enum JobOutput {
    Island(Island, Origin),
    Circle(Replay, Label),
    WhatIf(Replay, Vec<(usize, i64)>),
}

impl Job {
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

    pub fn run(self, progress: &Progress) -> Result<JobOutput> {
        let record = |circle| {
            Replay::record(circle, |share| progress.report(Stage::Playing, share)).map_err(|_| anyhow!("cancelled"))
        };
        Ok(match self {
            Self::OpenIsland(source) => JobOutput::Island(source.island()?, Origin::File(source)),
            Self::Deal(deal) => JobOutput::Island(deal.island()?, Origin::Dealt(deal)),
            Self::OpenCircle(source) => JobOutput::Circle(record(source.circle(progress)?.into())?, source.title()),
            Self::Play(circle, name) => JobOutput::Circle(record(circle)?, name),
            Self::RandomCircle { size, seed } => JobOutput::Circle(
                record(Circle::random(size, seed)?.into())?,
                Label::name(format!("{} at random", grouped(size as u64))),
            ),
            Self::ClassicCircle { size, k } => {
                let name = Label::name(format!("{}, every {k}: N = {}", grouped(size as u64), k - 1));
                JobOutput::Circle(record(Circle::every(size, k)?.into())?, name)
            }
            Self::WhatIf { circle, changes } => {
                JobOutput::WhatIf(record(circle.changed(changes.iter().copied()).into())?, changes)
            }
        })
    }
}
