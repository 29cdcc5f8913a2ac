//! The rules for treating a character as typed text. They take priority over every binding.

use tui_input::InputRequest;

use crate::app::keys::action::{Action, CircleAction, ClassAction, JungleAction, OverlayAction};
use crate::app::keys::context::Context;

/// The letters that label the squares that the cursor can jump to. None of them is a command in a
/// puzzle, so typing one twice by accident does no harm.
pub const JUMP_LETTERS: &str = "abdemsyz";

/// A character key.
#[derive(Clone, Copy)]
pub struct Character {
    pub typed: char,
    /// The character as normalised by [`Key::plain`](crate::app::keys::Key::plain).
    pub plain: char,
}

/// Binds a whole class of characters, such as all digits.
pub struct TypingRule {
    pub context: Context,
    pub takes: fn(Character) -> bool,
    pub action: fn(Character) -> Action,
}

/// The first matching rule wins.
pub const TYPING_RULES: &[TypingRule] = &[
    TypingRule {
        context: Context::Typing,
        takes: |_| true,
        action: |key| OverlayAction::Edit(InputRequest::InsertChar(key.typed)).into(),
    },
    TypingRule {
        context: Context::Class,
        takes: |key| key.plain.is_ascii_digit(),
        action: |key| Action::Class(ClassAction::Digit(key.plain)),
    },
    TypingRule {
        context: Context::Quiz,
        takes: |key| key.plain.is_ascii_digit(),
        action: |key| CircleAction::Type(key.plain).into(),
    },
    TypingRule {
        context: Context::InName,
        takes: |_| true,
        action: |key| CircleAction::Type(key.typed).into(),
    },
    TypingRule {
        context: Context::Naming,
        takes: |key| key.typed.is_alphabetic(),
        action: |key| CircleAction::Type(key.typed).into(),
    },
    TypingRule {
        context: Context::Lettered,
        takes: |key| JUMP_LETTERS.contains(key.plain),
        action: |key| JungleAction::JumpTo(key.plain).into(),
    },
];
