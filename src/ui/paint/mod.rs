//! What every screen is drawn with.

mod canvas;
pub mod digits;
mod layout;
pub mod list;
pub mod popup;
pub mod style;
mod text;
mod theme;

pub use self::canvas::{Area, Canvas, char_width, noise, width};
pub use self::layout::{USUAL_PICTURE, open_panel, picture_and_panel};
pub use self::text::{Text, keep_end, shorten, stack};
pub use self::theme::{Colours, SEAM, Theme};
