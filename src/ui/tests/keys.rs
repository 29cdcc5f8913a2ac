//! Keys and text as people really give them.

use super::*;

#[test]
fn capitals_and_cyrillic_letters_work() {
    for [open, quit] in [["O", "Q"], ["щ", "Й"]] {
        assert!(User::new().press(open).sees("Open an island").press("Esc").press(quit).has_quit);
    }
    assert!(User::new().input(Input::Key(Key::Ctrl('C'))).has_quit);
}

#[test]
fn a_key_that_means_nothing_gets_an_answer() {
    let mut user = User::new();
    user.press("x").sees("x does nothing here.").press("↑").sees_no("nothing");
    user.press("e").sees("Use a capital E.").press("y e").sees("e does nothing here.");
}

#[test]
fn a_paste_goes_into_a_field_or_nowhere() {
    let mut user = User::new();
    user.walk("N")
        .input(Input::Paste("n\rq".into()))
        .sees("To paste a path")
        .sees("(0, 1)")
        .sees_no("New island");
    user.press("n")
        .input(Input::Paste("\n42\r\nq".into()))
        .sees("New island")
        .press("Enter")
        .sees("seed 42");
    assert!(!user.has_quit);
}
