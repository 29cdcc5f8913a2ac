//! Class lists: names as teachers type and export them.
//!
//! The parser has to guess, but every guess is shown and the user can change it. Every row of the
//! file is listed, either as a player or with the reason why it was skipped.
//!
//! | Step | Files |
//! |---|---|
//! | Split the text into cells | `split`, `table` |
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
