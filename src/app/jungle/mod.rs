//! The Jungle tab, with its logbook.

mod letters;
mod logbook_page;
mod pick;
mod tab;
mod walk_replay;

pub use self::letters::Letters;
pub use self::logbook_page::{LogbookPage, LogbookRow};
pub use self::pick::{Pick, Picked, UNREADABLE};
pub use self::tab::{AfterWalk, JungleTab, Mode, Remark};
pub use self::walk_replay::WalkReplay;
