//! The popups that open over a tab: the menus, the prompts, the help and the class screen.

mod action_menu;
mod class_screen;
mod field;
mod help;
mod menu;
mod prompt;

pub use self::action_menu::ActionMenu;
pub use self::class_screen::{ClassPane, ClassScreen};
pub use self::field::Field;
pub use self::help::{Help, Topic};
pub use self::menu::{Menu, MenuRow};
pub use self::prompt::{Answer, Prompt, PromptOption, Question};
