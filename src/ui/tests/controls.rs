//! A puzzle's shortcuts: sweeps, marks, the pencil, undo and jumps.

use super::*;
use crate::jungle::{Fact, Position as Square};
use crate::testing::{EXPEDITION, LIONS, SMALL_TRACKER, WILDS_EASY};

impl User {
    fn flags(&self) -> Vec<(i32, i32)> {
        let walk = self.app.jungle().walk();
        let is_flagged = |&at: &Square| walk.marked(at) == Some(Fact::Hazard);
        let flags = walk.view().evidence().squares().filter(is_flagged);
        let mut flags: Vec<_> = flags.map(|at| (at.x, at.y)).collect();
        flags.sort_unstable();
        flags
    }

    fn has_walked(&self, x: i32, y: i32) -> bool {
        self.app.jungle().view().evidence().is_walked(Square::new(x, y))
    }
}

/// A user on a 7×7 island of marsh, who knows only the nine squares in its middle.
fn in_misty_marsh() -> User {
    let mut text = format!("expedition\nboat 0 -3{}", "\nground mmmmmmm".repeat(7));
    for at in Square::START.neighbours() {
        text += &format!("\nmist {} {}", at.x, at.y);
    }
    let mut user = User::on_island(&text);
    user.press("Space");
    user
}

#[test]
fn the_way_to_a_hints_square_trusts_no_flag() {
    let mut user = User::on_island(LIONS);
    user.press("Space").right_click_square(1, 2).press("t t Space");
    assert_eq!(user.app.jungle().walk().score().deaths, 0);
    assert_eq!(user.app.jungle().walk().scored_steps().len(), 1);
}

#[test]
fn a_step_that_is_out_of_reach_is_marked_and_walked_later() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.press("Space ← ↑ ← ↑ Enter").is_at(-1, 1).sees_face(-2, 2, "✓");
    user.press("Enter").sees_face(-2, 2, "♣");

    user.press("Enter → Enter");
    assert!(!user.has_walked(-2, 2));
    user.press("← Enter");
    assert!(user.has_walked(-2, 2));
}

#[test]
fn space_never_moves_the_cursor() {
    for island in [SMALL_TRACKER, WILDS_EASY, EXPEDITION] {
        let mut user = User::on_island(island);
        user.press("Space").is_at(0, 0);
        assert!(user.has_walked(1, 1));
        assert_eq!(user.app.jungle().controls().cursor(), None);

        let mut user = User::on_island(island);
        let cursor = user.press("↑ ↑").app.jungle().controls().cursor();
        assert!(cursor.is_some());
        assert_eq!(user.press("Space").app.jungle().controls().cursor(), cursor);
        assert!(user.has_walked(1, -1));
    }
}

#[test]
fn a_hint_puts_the_cursor_on_its_safe_square_and_enter_steps_there() {
    let mut user = User::on_island(WILDS_EASY);
    user.press("Space t t").sees("Enter takes the safe step.");
    let (hint, _) = user.app.jungle().walk().hint().unwrap();
    let Square { x, y } = hint.square;
    user.points_at(x, y).press("Enter").is_at(x, y).sees("1 hint");
}

#[test]
fn the_flag_key_flags_and_unflags_one_square_even_where_a_single_body_fits() {
    let mut user = User::on_island(WILDS_EASY);
    user.press("Space").click_square(0, 2);
    assert_eq!(user.press("f").flags(), [(0, 2)]);
    assert_eq!(user.press("f").flags(), []);
    assert_eq!(user.press("p f").flags(), [(0, 2), (0, 3), (1, 2), (1, 3)]);
    assert_eq!(user.press("f").flags(), [(0, 3), (1, 2), (1, 3)]);
}

#[test]
fn the_pencil_offers_first_what_agrees_with_the_marks_and_then_what_lies_along_the_walk() {
    let mut user = in_misty_marsh();
    user.click_square(0, 2);
    for squares_alongside in [2, 2, 2, 2, 1, 1] {
        let snake = user.press("p f").flags();
        assert_eq!(snake.iter().filter(|&&(_, y)| y == 2).count(), squares_alongside);
        user.press("u");
    }
    user.press("x").right_click_square(-1, 3).right_click_square(0, 3).click_square(0, 2);
    assert_eq!(user.press("p f").flags(), [(-1, 3), (0, 2), (0, 3)]);
}

#[test]
fn undo_goes_back_through_each_screen_that_a_key_made() {
    let mut user = User::new();
    user.press("[new] End 55101 Enter Space g f g y");
    let marks = |user: &User| (user.flags(), user.app.jungle().controls().pencil().clone());
    let mut before = Vec::new();
    for key in ["f", "f", "f", "p", "p", "f", "f", "p", "x"] {
        before.push(marks(&user));
        assert_ne!(before.last(), Some(&marks(user.press(key))), "{key}");
    }
    while let Some(earlier) = before.pop() {
        assert_eq!(marks(user.press("u")), earlier);
    }
}

#[test]
fn undo_does_not_reach_past_a_step_or_a_hint() {
    for keys in ["t", "↑ Enter"] {
        let mut user = User::on_island(LIONS);
        user.press("Space").right_click_square(0, -2).click_square(1, 1).press(keys);
        user.press("u").sees("A step or a hint cannot be undone.");
        assert_eq!(user.flags(), [(0, -2)]);
    }
    let mut user = User::on_island(LIONS);
    user.press("Space").right_click_square(0, -2).press("↑ ↑ ↑ u");
    assert_eq!(user.flags(), []);
}

#[test]
fn a_click_on_a_full_number_walks_its_other_squares_and_no_others() {
    let mut user = User::on_island(LIONS);
    user.press("Space").right_click_square(0, -2).right_click_square(-2, 0);
    user.click_square(0, -1);
    assert!(user.has_walked(-1, -2) && user.has_walked(1, -2));
    assert!(!user.has_walked(-2, 1));

    // This number has too few flags round it, so a click only moves the walker onto it.
    user.click_square(1, 0).is_at(1, 0).sees("Clean so far");
    assert!(!user.has_walked(2, 1));
}

#[test]
fn undo_goes_back_through_flags_and_the_pencil_and_shows_where() {
    let mut user = User::on_island(WILDS_EASY);
    user.press("Space").click_square(0, 2).press("p x").sees_no("🐘");
    user.press("u").sees("If the pencil is right");

    user.press("f ← ← u").points_at(0, 2).sees("If the pencil is right");
    assert_eq!(user.flags(), []);
    user.press("u").sees_no("🐘");
    user.press("u").sees("cannot be undone");
}

#[test]
fn the_pencil_comes_back_with_the_walk_after_a_restart() {
    let mut user = User::on_island(WILDS_EASY);
    let before = user.press("Space").click_square(0, 2).press("p").frame();
    user.press("r r").sees_no("🐘");
    assert_eq!(user.press("u").frame(), before);
}

#[test]
fn a_jump_goes_to_the_nearest_undecided_square_and_then_round_them_all() {
    let mut user = User::on_island(LIONS);
    user.press("Space").click_square(0, 1).press("g").points_at(0, 2);
    user.press("g").points_at(1, 2).press("g").points_at(2, 1);
    // There are twelve undecided squares, so ten more jumps return to the first.
    user.press(&"g ".repeat(10)).points_at(0, 2).is_at(0, 1).sees("Clean so far");

    // `g` skips a flagged square, because it visits only undecided ones.
    user.press("f ↓ g");
    assert_ne!(user.app.jungle().controls().cursor(), Some(Square::new(0, 2)));
}

#[test]
fn after_a_jump_a_letter_goes_to_its_square() {
    let mut user = User::on_island(LIONS);
    user.press("Space").click_square(0, 1).press("g").sees("Type a letter");
    user.sees_face(-2, 0, "b\"").press("b").points_at(-2, 0).sees_face(-2, 0, "\"");
}

#[test]
fn a_jump_letter_leaves_the_grounds_colour_and_is_never_a_command() {
    let mut user = User::on_island(WILDS_EASY);
    let ground = |frame: Buffer| Vec::from_iter(frame.content.iter().map(|cell| cell.bg));
    let lettered = ground(user.press("Space g").frame());
    assert_eq!(lettered[..80 * 23], ground(user.press("Esc").frame())[..80 * 23]);

    let letters = user.press("p f p g").app.jungle().controls().letters().to_vec();
    assert_eq!(letters.len(), 8);
    for (letter, _) in letters {
        user.press(&format!("g {letter} {letter}")).sees(&format!("{letter} does nothing here."));
    }
}

#[test]
fn a_jump_finds_the_last_forgotten_square() {
    let rows = "\nground ggggg".repeat(5);
    let mut user =
        User::on_island(&format!("expedition\nboat 2 0{rows}\nmist -1 2\nmist -1 1\nmist -2 1"));
    user.press("Space g").points_at(-2, 2);
    user.press("f g").sees("Every square that you could step on is marked or known.");
    user.press("u Enter Space").sees("clean!").sees("You charted it all, and found no hazards.");
}
