//! The keys of the class screen.

use crate::app::keys::action::Action::{self, Class, Overlay};
use crate::app::keys::action::ClassAction::*;
use crate::app::keys::action::OverlayAction::{Accept, Left, Right};
use crate::app::keys::binding::Binding;
use crate::app::keys::context::Context;
use crate::app::keys::key::Key::{self, Char};

pub const BINDINGS: &[Binding] = &[
    Binding::new(Context::Class, &[(Key::Enter, Overlay(Accept))])
        .with_label("play")
        .with_help("Play the rows that are ticked"),
    Binding::new(Context::Class, &[(Char(' '), Class(Tick))])
        .with_label("tick")
        .with_help("Tick a row or a column, off or on"),
    Binding::new(Context::Class, &[(Char('v'), Class(NextCounting))])
        .with_label("count")
        .with_help("Count by the list's own Ns, by random Ns, or every k-th"),
    Binding::new(Context::Class, &[(Key::Esc, Action::Close)])
        .with_label("back")
        .with_help("Go back to the last circle"),
    Binding::new(Context::Class, &[(Key::Backspace, Class(Erase))]),
    Binding::new(
        Context::Class,
        &[(Key::Tab, Class(OtherPane)), (Key::ShiftTab, Class(OtherPane))],
    ),
    Binding::new(Context::BesideClassColumns, &[(Key::RIGHT, Overlay(Right))])
        .with_label("columns")
        .with_help("Go to the columns"),
    Binding::new(Context::OnClassColumn, &[(Key::LEFT, Overlay(Left))])
        .with_label("names")
        .with_help("Go back to the names"),
    Binding::new(Context::OnClassRow, &[(Char('t'), Class(Titles))])
        .with_label("titles")
        .with_help("Take this row as the titles, and the rows below as the class"),
    Binding::new(Context::OnClassColumn, &[(Char('n'), Class(Numbers))])
        .with_label("Ns")
        .with_help("Take the Ns from this column"),
];
