//! Every colour of the program, from the fixed part of the 256-colour palette.
//!
//! The program paints its own background, so it reads the same on dark and light terminals. Each
//! style also names its stand-in for a screen without colour, dim or reversed; the
//! theme keeps one or the other.

use ratatui::style::{Color, Modifier, Style};

/// Keeps the background that is already there.
const fn ink(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour)).remove_modifier(Modifier::all())
}

const fn on(colour: u8, background: u8) -> Style {
    ink(colour).bg(Color::Indexed(background))
}

const fn bold(style: Style) -> Style {
    style.add_modifier(Modifier::BOLD)
}

const fn dim(style: Style) -> Style {
    style.add_modifier(Modifier::DIM)
}

const fn lit(colour: u8, background: u8) -> Style {
    on(colour, background).add_modifier(Modifier::REVERSED)
}

const BLACK: u8 = 16;
const WHITE: u8 = 231;
const GOLD: u8 = 221;
const SKY: u8 = 117;
const LEAF: u8 = 114;
const CORAL: u8 = 210;
const RED: u8 = 160;

pub const PAGE: Style = on(253, 233);
pub const PANEL: Style = on(253, 234);
pub const BAR: Style = on(253, 236);
pub const POPUP: Style = on(253, 235);
pub const VEILED: Style = dim(on(239, 233));
pub const FIELD: Style = on(WHITE, 237);

pub const TEXT: Style = ink(253);
pub const STRONG: Style = bold(ink(WHITE));
pub const MUTED: Style = dim(ink(247));
pub const FAINT: Style = dim(ink(243));
pub const HEADING: Style = bold(ink(GOLD));
pub const ACCENT: Style = ink(GOLD);
pub const COOL: Style = ink(SKY);
pub const GOOD: Style = bold(ink(LEAF));
pub const BAD: Style = bold(ink(CORAL));
pub const CHOSEN: Style = lit(BLACK, GOLD);
/// Not gold, which would run into the actor's seat just below it.
pub const OPEN_TAB: Style = bold(lit(BLACK, 253));

pub const SEA: Style = dim(on(81, 25));
pub const WAKE: Style = on(WHITE, 25);
pub const AXIS: Style = on(195, 25);
pub const AXIS_ZERO: Style = bold(on(WHITE, 25));
pub const SAND: Style = on(94, 222);
pub const FOREST: Style = dim(on(40, 22));
pub const GRASS: Style = dim(on(230, 100));
pub const MARSH: Style = dim(on(45, 23));
pub const ROCK: Style = dim(on(251, 241));

// Every other large square of a classic island has these, so that the squares can be counted. The
// palette has no second green close enough to the forest's, so there only the trees differ.
pub const OTHER_FOREST: Style = dim(on(157, 22));
pub const OTHER_SAND: Style = on(94, 223);

pub const TRAIL: Style = on(230, 94);
pub const PLAYER: Style = bold(lit(BLACK, WHITE));
pub const BOAT: Style = bold(lit(BLACK, 51));
pub const HAZARD: Style = lit(WHITE, 88);
pub const FATAL: Style = bold(lit(WHITE, RED));

/// For the numbers 1, 2, 3 and any more.
pub const NUMBERS: [Style; 4] =
    [bold(on(SKY, 235)), bold(on(120, 235)), bold(on(216, 235)), bold(on(219, 235))];
pub const SPENT: Style = dim(on(245, 235));
pub const MIST: Style = on(250, 235);
pub const WRONG: Style = bold(on(BLACK, 208));
pub const CLEAR: Style = on(22, 151);
/// Dark, like walked ground, so that the eye goes to the squares that are still to be solved.
pub const FLAG: Style = lit(253, 53);
pub const SUSPECT: Style = bold(on(BLACK, 217));
pub const SUPPOSED: Style = lit(BLACK, 183);
pub const SAFE: Style = bold(on(BLACK, 83));
pub const HINTED: Style = bold(on(BLACK, SKY));
pub const LETTERED: Style = bold(on(BLACK, 220)).add_modifier(Modifier::UNDERLINED);
pub const CURSOR: Style = bold(lit(BLACK, GOLD));
pub const RULED_OUT: Style = lit(BLACK, 215);
pub const FREED: Style = on(BLACK, 189);
pub const MET: Style = bold(on(BLACK, LEAF));

/// For a letter that keeps the colour of its `ground`.
pub fn letter_on(ground: Style) -> Style {
    bold(ink(if ground == GRASS { BLACK } else { WHITE }))
}

/// For a half block between two squares, which has the ground of the upper one as its ink.
pub fn seam(upper: Style, lower: Style) -> Style {
    Style { fg: upper.bg, bg: lower.bg, ..Style::new().remove_modifier(Modifier::all()) }
}

pub const ACTOR: Style = bold(lit(BLACK, GOLD));
pub const COUNTED: Style = on(WHITE, 24);
pub const MARKER: Style = lit(BLACK, SKY);
pub const LEFT_OUT: Style = bold(lit(BLACK, LEAF));
pub const PICKED: Style = bold(ink(213));
pub const SELECTED: Style = PICKED.add_modifier(Modifier::UNDERLINED);
pub const GONE: Style = dim(ink(244));
/// In turn, so that bars side by side can be counted.
pub const BARS: [Style; 2] = [ink(SKY), ink(74)];
