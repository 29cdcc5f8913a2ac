//! Every colour of the program, from the fixed part of the 256-colour palette.
//!
//! The program paints its own background, so it reads the same on dark and light terminals. A style
//! may also carry `DIM` or `REVERSED`, as a fallback for a screen without colour. The theme keeps
//! either the colours or the fallback, never both.

use ratatui::style::{Color, Modifier, Style};

/// Sets the foreground colour and clears the modifiers. The cell keeps its background.
const fn fg(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour)).remove_modifier(Modifier::all())
}

const fn on(colour: u8, background: u8) -> Style {
    fg(colour).bg(Color::Indexed(background))
}

const fn bold(style: Style) -> Style {
    style.add_modifier(Modifier::BOLD)
}

const fn dim(style: Style) -> Style {
    style.add_modifier(Modifier::DIM)
}

const fn reversed(colour: u8, background: u8) -> Style {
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

pub const TEXT: Style = fg(253);
pub const STRONG: Style = bold(fg(WHITE));
pub const MUTED: Style = dim(fg(247));
pub const FAINT: Style = dim(fg(243));
pub const HEADING: Style = bold(fg(GOLD));
pub const ACCENT: Style = fg(GOLD);
pub const COOL: Style = fg(SKY);
pub const GOOD: Style = bold(fg(LEAF));
pub const BAD: Style = bold(fg(CORAL));
pub const CHOSEN: Style = reversed(BLACK, GOLD);
/// The open tab is not gold, or it would merge with the actor's gold seat just below it.
pub const OPEN_TAB: Style = bold(reversed(BLACK, 253));

pub const SEA: Style = dim(on(81, 25));
pub const WAKE: Style = on(WHITE, 25);
pub const AXIS: Style = on(195, 25);
pub const AXIS_ZERO: Style = bold(on(WHITE, 25));
pub const SAND: Style = on(94, 222);
pub const FOREST: Style = dim(on(40, 22));
pub const GRASS: Style = dim(on(230, 100));
pub const MARSH: Style = dim(on(45, 23));
pub const ROCK: Style = dim(on(251, 241));

// On a classic island, large squares alternate between their usual style and these, like a
// chessboard, so that they can be counted. The palette has no second green close to the forest's
// background, so forest squares differ only in the colour of their trees.
pub const OTHER_FOREST: Style = dim(on(157, 22));
pub const OTHER_SAND: Style = on(94, 223);

pub const TRAIL: Style = on(230, 94);
pub const PLAYER: Style = bold(reversed(BLACK, WHITE));
pub const BOAT: Style = bold(reversed(BLACK, 51));
pub const HAZARD: Style = reversed(WHITE, 88);
pub const FATAL: Style = bold(reversed(WHITE, RED));

/// The styles of the numbers 1, 2, 3, and 4 or more.
pub const NUMBERS: [Style; 4] =
    [bold(on(SKY, 235)), bold(on(120, 235)), bold(on(216, 235)), bold(on(219, 235))];
pub const SPENT: Style = dim(on(245, 235));
pub const MIST: Style = on(250, 235);
pub const WRONG: Style = bold(on(BLACK, 208));
pub const CLEAR: Style = on(22, 151);
/// Dark, like walked ground, so that the eye goes to the squares that are still to be solved.
pub const FLAG: Style = reversed(253, 53);
pub const SUSPECT: Style = bold(on(BLACK, 217));
pub const SUPPOSED: Style = reversed(BLACK, 183);
pub const SAFE: Style = bold(on(BLACK, 83));
pub const HINTED: Style = bold(on(BLACK, SKY));
pub const LETTERED: Style = bold(on(BLACK, 220)).add_modifier(Modifier::UNDERLINED);
pub const CURSOR: Style = bold(reversed(BLACK, GOLD));
pub const RULED_OUT: Style = reversed(BLACK, 215);
pub const FREED: Style = on(BLACK, 189);
pub const MET: Style = bold(on(BLACK, LEAF));

/// The style of a letter drawn over `ground`. It contrasts with the background, and leaves the
/// background unchanged.
pub fn letter_on(ground: Style) -> Style {
    bold(fg(if ground == GRASS { BLACK } else { WHITE }))
}

/// The style of an upper half block between two squares. Its foreground is the upper square's
/// background, and its background is the lower square's.
pub fn seam(upper: Style, lower: Style) -> Style {
    Style { fg: upper.bg, bg: lower.bg, ..Style::new().remove_modifier(Modifier::all()) }
}

pub const ACTOR: Style = bold(reversed(BLACK, GOLD));
pub const COUNTED: Style = on(WHITE, 24);
pub const MARKER: Style = reversed(BLACK, SKY);
pub const LEFT_OUT: Style = bold(reversed(BLACK, LEAF));
pub const PICKED: Style = bold(fg(213));
pub const SELECTED: Style = PICKED.add_modifier(Modifier::UNDERLINED);
pub const GONE: Style = dim(fg(244));
/// A chart's bars alternate between these styles, so that adjacent bars can be counted.
pub const BARS: [Style; 2] = [fg(SKY), fg(74)];
