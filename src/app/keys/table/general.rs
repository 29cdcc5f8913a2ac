//! The keys that work on both tabs.

use crate::app::keys::action::{Action, Tab};
use crate::app::keys::binding::Binding;
use crate::app::keys::context::Context;
use crate::app::keys::key::Key::{self, Char, Ctrl};

pub const BINDINGS: &[Binding] = &[
    Binding::new(Context::NothingToClose, &[(Key::Esc, Action::Menu)])
        .with_label("menu")
        .with_help("List everything that you can do here"),
    Binding::new(Context::Replaced, &[(Char('u'), Action::BringBack)])
        .with_help("Bring back the circle or class that was replaced"),
    Binding::new(Context::Everywhere, &[(Char('o'), Action::Open)])
        .with_label("open")
        .with_help("Open a file"),
    Binding::new(Context::Everywhere, &[(Key::Tab, Action::OtherTab)])
        .also(&[
            (Key::ShiftTab, Action::OtherTab),
            (Char('1'), Action::Show(Tab::Jungle)),
            (Char('2'), Action::Show(Tab::Circle)),
        ])
        .with_label("switch")
        .with_help("Switch tabs"),
    Binding::new(Context::Everywhere, &[(Char('?'), Action::Help)])
        .with_label("help")
        .with_help("Help"),
    Binding::new(Context::Everywhere, &[(Key::Esc, Action::Close)]).with_help("Close or cancel"),
    Binding::new(Context::Everywhere, &[(Char('q'), Action::Quit)])
        .also(&[(Ctrl('c'), Action::Quit)])
        .with_label("quit")
        .with_help("Quit"),
    #[cfg(unix)]
    Binding::new(Context::Everywhere, &[(Ctrl('z'), Action::Suspend)]).with_help("Suspend"),
    Binding::new(Context::Everywhere, &[(Ctrl('l'), Action::Repaint)])
        .with_help("Redraw the screen"),
];
