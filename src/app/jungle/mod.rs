//! The Jungle tab, with its logbook.

mod bookmark;
mod controls;
mod jump;
mod logbook_page;
mod marking;
mod pencil;
mod pick;
mod tab;

pub use self::controls::{Confirmation, Remark};
pub use self::logbook_page::{LogbookPage, LogbookRow};
pub use self::pencil::Pencil;
pub use self::pick::{Pick, Picked, UNREADABLE};
pub use self::tab::{AfterWalk, JungleTab, OpenPage};
