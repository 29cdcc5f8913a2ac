//! Widgets that know nothing of either game.

mod choice_list;
mod input_line;
mod popup;
mod priority;
mod prose;
mod sections;
mod tab_bar;

pub use self::choice_list::{ChoiceList, ListPane};
pub use self::input_line::InputLine;
pub use self::popup::Popup;
pub use self::priority::{Priority, keep_what_fits};
pub use self::prose::Prose;
pub use self::sections::{Section, Sections};
pub use self::tab_bar::TabBar;
