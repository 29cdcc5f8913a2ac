//! The "Who is left out" tab.

mod chart;
mod class;
mod count;
mod first;
mod pace;
mod playback;
mod quiz;
mod regrouping;
mod selection;
mod setup;
mod tab;

pub use self::chart::Chart;
pub use self::class::{Class, NumbersFrom};
pub use self::playback::{Playback, Scene};
pub use self::quiz::{CheckedPrediction, Quiz, QuizScore, Subject};
pub use self::regrouping::Glide;
pub use self::setup::{Opened, Recording, Setup};
pub use self::tab::CircleTab;
