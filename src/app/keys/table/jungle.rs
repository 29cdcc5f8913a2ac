//! The keys of the Jungle tab.

use crate::app::keys::action::Action::{self, Jungle};
use crate::app::keys::action::JungleAction::*;
use crate::app::keys::binding::Binding;
use crate::app::keys::context::Context;
use crate::app::keys::key::Key::{self, Char};
use crate::jungle::Direction::{East, North, South, West};

pub const BINDINGS: &[Binding] = &[
    Binding::new(
        Context::Walking,
        &[
            (Key::LEFT, Jungle(Walk(West))),
            (Key::DOWN, Jungle(Walk(South))),
            (Key::UP, Jungle(Walk(North))),
            (Key::RIGHT, Jungle(Walk(East))),
        ],
    )
    .also(&[
        (Char('h'), Jungle(Walk(West))),
        (Char('j'), Jungle(Walk(South))),
        (Char('k'), Jungle(Walk(North))),
        (Char('l'), Jungle(Walk(East))),
    ])
    .with_label("move")
    .with_help("Walk; in a puzzle, also move the cursor"),
    Binding::new(
        Context::Compass,
        &[
            (Char('n'), Jungle(Walk(North))),
            (Char('s'), Jungle(Walk(South))),
            (Char('e'), Jungle(Walk(East))),
            (Char('w'), Jungle(Walk(West))),
        ],
    )
    .with_help("Walk on a classic island, as in the exercise"),
    Binding::new(Context::OceanAsked, &[(Key::Enter, Jungle(Swim))])
        .with_label("swim")
        .with_help("Step into the ocean, when asked"),
    Binding::new(Context::Ended, &[(Key::Enter, Action::AfterWalk)])
        .with_label("go on")
        .with_help("When a walk has ended: go on"),
    Binding::new(Context::Strip, &[(Char('c'), Action::CopyStrip)])
        .with_label("copy")
        .with_help("After a daily island or expedition: copy its strip"),
    Binding::new(Context::Jungle, &[(Char('i'), Action::Islands)])
        .with_label("islands")
        .with_help("Islands: the voyage, today's, a new one, or the logbook"),
    Binding::new(Context::Jungle, &[(Char('r'), Jungle(Restart))])
        .with_label("retry")
        .with_help("Start again, with any changes to your file"),
    Binding::new(Context::Pointing, &[(Key::Enter, Jungle(Step))])
        .with_label("step")
        .with_help("Step on the cursor's square; out of reach, mark it safe"),
    Binding::new(Context::Pointing, &[(Char('f'), Jungle(Flag))])
        .with_label("flag")
        .with_help("Flag the cursor's square, or take its flag off"),
    Binding::new(Context::WalkingPuzzle, &[(Char(' '), Jungle(Sweep))])
        .with_label("walk")
        .with_help("Walk the safe ground, or else what your flags make safe"),
    Binding::new(Context::WalkingPuzzle, &[(Char('t'), Jungle(Hint))])
        .with_label("hint")
        .with_help("A hint; press again for the safe square and why"),
    Binding::new(Context::WalkingPuzzle, &[(Char('g'), Jungle(Jump))])
        .with_label("jump")
        .with_help("Jump to an undecided square; then type another's letter"),
    Binding::new(Context::WalkingPuzzle, &[(Char('v'), Jungle(GiveUp))])
        .with_help("Give up and see the island, after a question"),
    Binding::new(Context::GiveUpAsked, &[(Key::Enter, Jungle(Abandon))]).with_label("give up"),
    Binding::new(Context::HazardsHidden, &[(Char('v'), Jungle(Reveal))])
        .with_label("show")
        .with_help("On a daily that you gave up: see the island again"),
    // These keys stay bound when they have nothing to act on, so that a remark can explain why.
    Binding::new(
        Context::WalkingPuzzle,
        &[(Key::Enter, Jungle(Step)), (Char('f'), Jungle(Flag)), (Char('u'), Jungle(Undo))],
    ),
    Binding::new(Context::Ground, &[(Char('p'), Jungle(Pencil))])
        .with_label("pencil")
        .with_help("Pencil in a body at the cursor; again turns it, f flags it"),
    Binding::new(Context::Pencilled, &[(Char('x'), Jungle(RubOut))])
        .with_label("rub out")
        .with_help("Rub out all pencilled bodies"),
    Binding::new(Context::Explaining, &[(Char('w'), Jungle(TurnPage))])
        .with_label("why")
        .with_help("The next page of an explanation"),
    Binding::new(Context::Marked, &[(Char('u'), Jungle(Undo))])
        .with_label("undo")
        .with_help("Undo your last flag, mark or use of the pencil"),
    Binding::new(Context::Fallen, &[(Char('u'), Jungle(TakeBack))])
        .with_label("take back")
        .with_help("After a death: take the step back"),
    Binding::new(Context::Fallen, &[(Char('v'), Jungle(GiveUp))])
        .with_label("give up")
        .with_help("After a death: give up and see the island"),
    Binding::new(Context::Restarted, &[(Char('u'), Jungle(UndoRestart))])
        .with_label("undo")
        .with_help("After a retry: bring the walk back"),
];
