//! The keys of the "Who is left out" tab.

use crate::app::keys::action::Action::{self, Circle};
use crate::app::keys::action::Ask;
use crate::app::keys::action::CircleAction::*;
use crate::app::keys::binding::Binding;
use crate::app::keys::context::Context;
use crate::app::keys::key::Key::{self, Char};

pub const BINDINGS: &[Binding] = &[
    Binding::new(Context::Circle, &[(Char(' '), Circle(PlayPause))])
        .with_label("play")
        .with_help("Play or pause"),
    Binding::new(Context::Circle, &[(Key::LEFT, Circle(Back)), (Key::RIGHT, Circle(Forward))])
        .with_label("turn")
        .with_help("One turn back or forward"),
    Binding::new(
        Context::Circle,
        &[(Char(','), Circle(CountBack)), (Char('.'), Circle(CountForward))],
    )
    .with_help("One count back or forward"),
    Binding::new(Context::Circle, &[(Char('p'), Circle(Predict))])
        .with_label("predict")
        .with_help("Predict who goes next, or who is left out"),
    Binding::new(Context::Circle, &[(Char('+'), Circle(Faster)), (Char('-'), Circle(Slower))])
        .also(&[(Char('='), Circle(Faster))])
        .with_help("Faster or slower"),
    Binding::new(Context::Circle, &[(Key::Home, Circle(ToStart)), (Key::End, Circle(ToEnd))])
        .with_help("To the start or the end"),
    Binding::new(Context::Circle, &[(Char('r'), Circle(Restart))])
        .with_help("Start again, with any changes to your file"),
    Binding::new(Context::Circle, &[(Char('n'), Action::Ask(Ask::NewCircle))])
        .with_help("A new circle"),
    Binding::new(Context::Circle, &[(Char('v'), Action::Ask(Ask::Rule))])
        .with_help("Another rule: every k-th, or the password"),
    Binding::new(Context::Circle, &[(Char('w'), Action::SaveCircle)])
        .with_help("Write this circle to a new player file"),
    Binding::new(Context::NoQuiz, &[(Char('c'), Action::Chart)])
        .with_help("Chart who is left out for each size of circle"),
    Binding::new(Context::Circle, &[(Char('s'), Action::Ask(Ask::First))])
        .with_help("Choose who acts first"),
    Binding::new(Context::Circle, &[(Char('e'), Action::Ask(Ask::Number))])
        .with_help("What if: change a player's number"),
    Binding::new(Context::NoQuiz, &[(Char('f'), Action::Ask(Ask::Player))])
        .with_help("Find a player"),
    Binding::new(
        Context::Circle,
        &[(Key::UP, Circle(SelectPrevious)), (Key::DOWN, Circle(SelectNext))],
    )
    .with_help("Select a player"),
    Binding::new(Context::FromClass, &[(Char('a'), Action::ShowClass)])
        .with_help("Attendance: change who in the class plays"),
    Binding::new(Context::RandomNumbers, &[(Char('d'), Action::DealAgain)])
        .with_help("Another round: deal the same players new random Ns"),
    Binding::new(Context::Selected, &[(Key::Enter, Circle(ToExitOfSelected))])
        .with_label("see it")
        .with_help("Go to the selected player's last turn"),
    Binding::new(Context::WhatIf, &[(Char('u'), Action::UndoWhatIfs)])
        .with_label("undo")
        .with_help("Undo all what-ifs"),
    // The bindings below are not in the help. Those with a label are shown in the footer.
    Binding::new(
        Context::Picking,
        &[(Key::UP, Circle(SelectPrevious)), (Key::DOWN, Circle(SelectNext))],
    )
    .with_label("pick"),
    Binding::new(Context::Picking, &[(Key::Enter, Circle(Reveal))]).with_label("see"),
    Binding::new(Context::BetweenRounds, &[(Char('d'), Action::DealAgain)]).with_label("new Ns"),
    Binding::new(Context::Naming, &[(Char('/'), Circle(Predict))]),
    Binding::new(Context::Quiz, &[(Key::Backspace, Circle(Erase))]),
    Binding::new(Context::Quiz, &[(Key::Esc, Action::Close)]).with_label("stop asking"),
];
