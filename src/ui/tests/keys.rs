//! Untidy input: capitals, other keyboard layouts, unbound keys and pasted text.

use super::*;

#[test]
fn capitals_cyrillic_and_full_width_letters_work() {
    User::new().press("２ ｎ １２ Enter").sees("12 players");
    for (open, quit) in [("O", "Q"), ("щ", "Й"), ("ｏ", "Ｑ")] {
        let mut user = User::new();
        user.press(open).sees("Open a file");
        user.press("Esc").press(quit);
        assert!(user.has_quit);
    }
    assert!(User::new().input(Input::Key(Key::Ctrl('C'))).has_quit);
}

#[test]
fn a_key_that_means_nothing_gets_an_answer() {
    let mut user = User::new();
    user.press("x").sees("x does nothing here.");
    user.press("↑").sees_no("nothing");
    user.press("[voyage] e").sees("e does nothing here.");
}

#[test]
fn a_paste_goes_into_a_field_or_nowhere() {
    let paste = |text: &str| Input::Paste(text.into());
    let mut user = User::new();
    user.walk("N").input(paste("n\rq"));
    user.sees("not the path of a file").sees("(0, 1)").sees_no("New island");

    user.press("[new]").input(paste("\n42\r\nq")).sees("New island");
    user.press("Enter").sees("seed 42");
    assert!(!user.has_quit);
}

#[test]
fn the_exercises_letters_walk_a_classic_island_in_either_case() {
    User::new().press("n n e s w w N E E").sees("(1, 2)").sees("i islands");
}
