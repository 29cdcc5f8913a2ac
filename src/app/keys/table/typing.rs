//! The contexts in which a character is typed as text. These come before every other binding.

use tui_input::InputRequest;

use crate::app::keys::action::{Action, CircleAction, ClassAction, JungleAction, OverlayAction};
use crate::app::keys::context::Context;

/// The letters that a jump puts on the map. None is a command in a puzzle, so one that is typed
/// twice does no harm.
pub const JUMP_LETTERS: &str = "abdemsyz";

/// A character key.
#[derive(Clone, Copy)]
pub struct Character {
    pub typed: char,
    /// As [`Key::plain`](crate::app::keys::Key::plain) has it.
    pub plain: char,
}

/// Binds a whole class of characters, such as all digits.
pub struct TypingRule {
    pub context: Context,
    pub takes: fn(Character) -> bool,
    pub action: fn(Character) -> Action,
}

/// The first rule that fits decides.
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
