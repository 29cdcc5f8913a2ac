//! The keys of the screen that shows a class. They are on no page of the help: the footer names
//! them.

use crate::app::keys::action::Action::{self, Class, Overlay};
use crate::app::keys::action::ClassAction::*;
use crate::app::keys::action::OverlayAction::{Accept, Left, Right};
use crate::app::keys::binding::Binding;
use crate::app::keys::context::Context;
use crate::app::keys::key::Key::{self, Char};

pub const BINDINGS: &[Binding] = &[
    Binding::new(Context::Class, &[(Key::Enter, Overlay(Accept))]).with_label("play"),
    Binding::new(Context::Class, &[(Char(' '), Class(Tick))]).with_label("tick"),
    Binding::new(Context::Class, &[(Char('v'), Class(NextCounting))]).with_label("count"),
    Binding::new(Context::Class, &[(Key::Esc, Action::Close)]).with_label("back"),
    Binding::new(Context::Class, &[(Key::Backspace, Class(Erase))]),
    Binding::new(
        Context::Class,
        &[(Key::Tab, Class(OtherPane)), (Key::ShiftTab, Class(OtherPane))],
    ),
    Binding::new(Context::BesideClassColumns, &[(Key::RIGHT, Overlay(Right))])
        .with_label("columns"),
    Binding::new(Context::OnClassColumn, &[(Key::LEFT, Overlay(Left))]).with_label("names"),
    Binding::new(Context::OnClassRow, &[(Char('t'), Class(Titles))]).with_label("titles"),
    Binding::new(Context::OnClassColumn, &[(Char('n'), Class(Numbers))]).with_label("Ns"),
];
