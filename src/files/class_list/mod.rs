//! Class lists: names as teachers type and export them.
//!
//! No guess here is final or silent. Every row of the file becomes an [`Entry`], either as a player
//! or with a remark that says why not, and the user can change both the rows and the columns.
//!
//! | Step | Files |
//! |---|---|
//! | Cut the text into cells, and the cells into tables | `sheet`, `split` |
//! | Tell what a cell or a title stands for | `cell`, `title` |
//! | Read one of the two layouts | `read`, `table`, `list` |
//! | Hold what was read, and what the user chose | `class`, `line`, `column` |
//! | Say what was read | `remark`, `report` |
//! | Tell when a player file is a class list too | `heading` |

mod cell;
mod class;
mod column;
mod heading;
mod line;
mod list;
mod read;
mod remark;
mod report;
mod sheet;
mod split;
mod table;
mod title;

pub use self::class::{ClassList, Entry};
pub use self::column::{Column, Label};
pub(super) use self::heading::Heading;
pub(super) use self::read::{by_shape, by_titles, chosen};
