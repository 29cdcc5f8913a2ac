//! What every screen is drawn with.

mod canvas;
mod layout;
pub mod list;
pub mod note;
pub mod popup;
mod text;

pub use self::canvas::{Area, Canvas, char_width, noise, width};
pub use self::layout::{USUAL_PICTURE, open_panel, picture_and_panel};
pub use self::text::{Text, keep_end, shorten, stack};
pub(super) use super::style;
pub use super::text::digits;
pub use super::theme::SEAM;
