//! What ratatui's text lacks: care with glyphs, cutting with an ellipsis, our way of wrapping, and
//! large digits.

mod cut;
pub mod digits;
mod glyphs;
mod wrap;

pub use self::cut::{keep_end, longest_start, shorten};
pub use self::glyphs::{cells, line_width, mend_glyphs, printable, sign_width, width};
pub use self::wrap::wrap;
