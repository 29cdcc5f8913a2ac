//! The keys of the popups.

use tui_input::InputRequest::*;

use crate::app::keys::action::Action::{self, Overlay};
use crate::app::keys::action::OverlayAction::*;
use crate::app::keys::binding::Binding;
use crate::app::keys::context::Context;
use crate::app::keys::key::Key::{self, Alt, Char, Ctrl};

/// How many rows PgUp and PgDn move.
const PAGE: isize = 10;

pub const BINDINGS: &[Binding] = &[
    Binding::new(Context::Logbook, &[(Key::LEFT, Overlay(Left)), (Key::RIGHT, Overlay(Right))])
        .with_label("change")
        .with_help("In the logbook: another day or voyage island"),
    Binding::new(Context::Logbook, &[(Key::Enter, Overlay(Accept))])
        .with_label("play")
        .with_help("In the logbook: play the chosen island"),
    Binding::new(Context::Logbook, &[(Key::Esc, Action::Close)]).with_label("close"),
    Binding::new(Context::Choice, &[(Key::UP, Overlay(Move(-1))), (Key::DOWN, Overlay(Move(1)))])
        .with_label("choose")
        .with_help("In a menu: choose"),
    Binding::new(Context::Typing, &[(Key::Enter, Overlay(Accept))])
        .with_label("accept")
        .with_help("In a menu: open or accept"),
    Binding::new(Context::Typing, &[(Key::Esc, Action::Close)]).with_label("cancel"),
    Binding::new(
        Context::Choice,
        &[
            (Key::PageUp, Overlay(Move(-PAGE))),
            (Key::PageDown, Overlay(Move(PAGE))),
            (Key::Home, Overlay(Move(isize::MIN))),
            (Key::End, Overlay(Move(isize::MAX))),
        ],
    )
    .with_help("In a menu: jump up or down"),
    Binding::new(Context::Menu, &[(Key::LEFT, Overlay(Left)), (Key::RIGHT, Overlay(Right))])
        .with_label("folders")
        .with_help("In a menu, with nothing typed: out of or into a folder"),
    Binding::new(
        Context::Typing,
        &[
            (Key::LEFT, Overlay(Left)),
            (Key::RIGHT, Overlay(Right)),
            (Ctrl('a'), Overlay(Edit(GoToStart))),
            (Ctrl('e'), Overlay(Edit(GoToEnd))),
        ],
    )
    .with_help("In text: move the cursor"),
    Binding::new(
        Context::Typing,
        &[
            (Alt('b'), Overlay(Edit(GoToPrevWord))),
            (Alt('f'), Overlay(Edit(GoToNextWord))),
            (Alt('←'), Overlay(Edit(GoToPrevWord))),
            (Alt('→'), Overlay(Edit(GoToNextWord))),
        ],
    )
    .with_help("In text: move by a word"),
    Binding::new(
        Context::Typing,
        &[
            (Key::Backspace, Overlay(Edit(DeletePrevChar))),
            (Ctrl('h'), Overlay(Edit(DeletePrevChar))),
            (Key::Delete, Overlay(Edit(DeleteNextChar))),
        ],
    )
    .with_help("In text: erase a character"),
    Binding::new(
        Context::Typing,
        &[
            (Ctrl('w'), Overlay(Edit(DeletePrevWord))),
            (Alt('d'), Overlay(Edit(DeleteNextWord))),
            (Ctrl('u'), Overlay(Edit(DeleteLine))),
        ],
    )
    .with_help("In text: erase a word, or all"),
    // The bindings below are not in the help, because the footer shows them whenever they apply.
    Binding::new(Context::Grades, &[(Key::LEFT, Overlay(Left)), (Key::RIGHT, Overlay(Right))])
        .with_label("grade"),
    Binding::new(Context::Chart, &[(Key::LEFT, Overlay(Left)), (Key::RIGHT, Overlay(Right))])
        .with_label("players"),
    Binding::new(Context::Chart, &[(Key::UP, Overlay(Move(-1))), (Key::DOWN, Overlay(Move(1)))])
        .with_label("k"),
    Binding::new(Context::Chart, &[(Key::Enter, Overlay(Accept))]).with_label("play it"),
    Binding::new(Context::Chart, &[(Key::Esc, Action::Close)])
        .also(&[(Char('c'), Action::Close)])
        .with_label("close"),
    Binding::new(Context::Actions, &[(Key::Enter, Overlay(Accept))])
        .also(&[(Key::LEFT, Overlay(Left)), (Key::RIGHT, Overlay(Right))])
        .with_label("do it"),
    Binding::new(Context::Actions, &[(Key::Esc, Action::Close)]).with_label("close"),
    Binding::new(Context::Islands, &[(Key::Enter, Overlay(Accept))]).with_label("open"),
    Binding::new(Context::Islands, &[(Key::Esc, Action::Close)])
        .also(&[(Char('i'), Action::Close)])
        .with_label("close"),
    Binding::new(Context::Help, &[(Key::LEFT, Overlay(Left)), (Key::RIGHT, Overlay(Right))])
        .with_label("page"),
    Binding::new(Context::Help, &[(Key::UP, Overlay(Move(-1))), (Key::DOWN, Overlay(Move(1)))])
        .also(&[(Key::PageUp, Overlay(Move(-PAGE))), (Key::PageDown, Overlay(Move(PAGE)))])
        .with_label("scroll"),
    Binding::new(Context::Help, &[(Key::Esc, Action::Close)])
        .also(&[(Char('?'), Action::Close)])
        .with_label("close"),
    Binding::new(Context::Notice, &[(Key::Enter, Action::Close)])
        .also(&[(Key::Esc, Action::Close)])
        .with_label("close"),
    Binding::new(Context::Busy, &[(Key::Esc, Action::Close)]).with_label("cancel"),
];
