//! What opens over either tab.

pub mod action_menu;
pub mod chart;
pub mod help;
pub mod logbook;
pub mod menu;
pub mod prompt;
