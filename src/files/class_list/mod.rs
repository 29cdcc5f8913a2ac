//! Class lists: names as teachers type and export them.
//!
//! No guess here is final or silent. Every row of the file is listed, as a player or with the
//! reason why not, and the user can change every part of the choice.
//!
//! | Step | Files |
//! |---|---|
//! | Cut the text into cells | `split`, `table` |
//! | Make the first choice of rows and columns | `guess`, with `cell` and `title` |
//! | Hold the choice, and let the user change it | `choice`, `class`, `column` |
//! | Say what was read | `remark`, `report` |

mod cell;
mod choice;
mod class;
mod column;
mod guess;
mod remark;
mod report;
mod split;
mod table;
mod title;

pub use self::choice::NamesFrom;
pub use self::class::{Candidate, ClassList};
pub use self::column::{Column, Label};
pub use self::remark::Remark;
pub(super) use self::split::blank_quoted_cells;
pub(super) use self::table::{Row, Table};
pub(super) use self::title::{Title, is_unlike_n};
