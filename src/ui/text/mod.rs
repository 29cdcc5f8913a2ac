//! Text handling that ratatui lacks: glyph widths, right-to-left names, truncation with an
//! ellipsis, line wrapping and large digits.

mod cut;
pub mod digits;
mod direction;
mod glyphs;
mod wrap;

pub use self::cut::{keep_end, longest_start, shorten};
pub use self::direction::order_right_to_left;
pub use self::glyphs::{cells, line_width, mend_glyphs, printable, sign_width, width};
pub use self::wrap::wrap;
