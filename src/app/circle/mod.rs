//! The Who is left out tab.

mod chart;
mod count;
mod pace;
mod playback;
mod quiz;
mod regrouping;
mod setup;
mod tab;

pub use self::chart::Chart;
pub use self::playback::{Playback, Scene};
pub use self::quiz::{Quiz, Subject, Tally, Verdict};
pub use self::regrouping::Glide;
pub use self::setup::{Recording, Setup};
pub use self::tab::CircleTab;
