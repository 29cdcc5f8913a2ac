//! The board and the controls of islands with numbers.

use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use super::*;
use crate::app::Mode;
use crate::jungle::{Level, Position as Square};
use crate::testing::{SMALL_TRACKER, WILDS_EASY};
use crate::words::share;

/// The cell of the sign on (x, y) of a 7×7 island, whose squares are 6×3 at 80×24.
fn square(x: i32, y: i32) -> Position {
    Position::new((25 + 6 * x) as u16, (11 - 3 * y) as u16)
}

impl User {
    fn cell(&mut self, x: i32, y: i32) -> Cell {
        self.frame()[square(x, y)].clone()
    }

    /// The sign with what stands to its left.
    fn face(&mut self, x: i32, y: i32) -> String {
        let (frame, at) = (self.frame(), square(x, y));
        [frame[(at.x - 1, at.y)].symbol(), frame[at].symbol()].concat().trim().into()
    }

    #[track_caller]
    fn is_at(&mut self, x: i32, y: i32) -> &mut Self {
        assert_eq!(self.app.jungle().view().position(), Square::new(x, y));
        self
    }
}

#[test]
fn numbers_stay_and_squares_beside_a_zero_are_marked() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("WN").sees_no("Latest moves");
    assert_eq!([(0, 0), (-1, 0), (-1, 1), (1, 1), (-2, 0)].map(|(x, y)| user.face(x, y)), ["0", "1", "@1", "·", "♣"]);
}

#[test]
fn a_spent_number_dims_a_full_one_is_underlined_and_a_wrong_one_warns() {
    let mut user = User { theme: PLAIN, ..User::on_island(SMALL_TRACKER) };
    assert!(!user.walk("SWNN").cell(-1, 0).modifier.contains(Modifier::DIM));
    assert!(user.press("f h").cell(-1, 0).modifier.contains(Modifier::DIM));
    assert!(user.cell(-1, 1).modifier.contains(Modifier::UNDERLINED));
    assert_eq!(user.press("f k").walk("S").face(-1, 1), "!1");
}

#[test]
fn no_two_digits_ever_touch_on_the_board() {
    for size in [(40, 12), (80, 24)] {
        let mut user = User { size, ..User::new() };
        user.press("n ↓ ↓ ↓ 7 Enter");
        for key in ["t", "t", "f", "Esc", "Space"].repeat(12) {
            let rows = user.press(key).rows();
            let map =
                rows[1..rows.len() - 2].iter().map(|row| row.chars().take(usize::from(size.0) / 2).collect::<Vec<_>>());
            assert!(
                map.into_iter().all(|row| row.windows(2).all(|pair| !pair.iter().all(char::is_ascii_digit))),
                "{rows:#?}"
            );
        }
    }
}

#[test]
fn any_neighbour_is_flagged_in_two_keys_and_a_flag_blocks() {
    let mut user = User::on_island("tracker\nboat 0 3\nlion 3 -3");
    user.walk("EESS");
    for (key, x, y) in [("b", 1, -3), ("j", 2, -3), ("n", 3, -3)] {
        assert_eq!(user.press("f").face(x, y), key);
        assert_eq!(user.press(key).face(x, y), "🚩");
    }
    user.walk("S").sees("Your flag is in the way.").press("f ↓").walk("S").is_at(2, -3);
}

#[test]
fn every_square_by_a_number_can_get_a_letter_and_marks_show_under_the_letters() {
    let mut user = User::on_island(SMALL_TRACKER);
    assert_eq!(user.press("Space f H").face(-2, 1), "!h");
    assert_eq!(user.press("s K").face(-1, 2), "✓k");
    user.press("c").sees("You escaped, clean!");

    user.press("n ↓ 3 Enter Space");
    let lettered = |user: &mut User| {
        let Mode::Aiming(_, letters) = user.press("f").app.jungle().mode().clone() else { panic!("no letters") };
        Square::START.block(10).filter(move |&at| letters.label(at).is_some())
    };
    let reached: Vec<_> = (0..9).flat_map(|_| lettered(&mut user)).collect();
    let walk = user.app.jungle().walk();
    assert!(Square::START.block(10).filter(|&at| walk.is_next_step(at)).all(|at| reached.contains(&at)));
}

#[test]
fn a_square_marked_safe_is_walked_by_space_and_one_is_stepped_on_by_its_letter() {
    let mut user = User::on_island(SMALL_TRACKER);
    assert_eq!(user.walk("SWNN").press("s y").face(-2, 2), "✓");
    user.press("g k").sees("You escaped, clean!");
}

#[test]
fn one_key_walks_round_full_numbers_and_a_wrong_flag_kills() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.press("Space").is_at(-1, 1).press("c").sees("Your flags free no new square.");
    user.press("f ←").sees("c walks all that your flags make safe.").press("c").sees("You escaped, clean!");
    User::on_island("tracker\nboat 0 3\nlion 0 2")
        .walk("N")
        .press("f u c")
        .sees("Consumed by the lion. One of your marks was wrong.");
}

#[test]
fn a_held_arrow_stops_where_known_ground_ends_and_a_fresh_one_does_not() {
    let mut user = User::on_island(SMALL_TRACKER);
    for _ in 0..20 {
        user.wait(0.03).press("↑");
    }
    user.is_at(0, 1).sees("Known ground ends here.").wait(0.16).press("↑").is_at(0, 2).sees("A lucky step");
    User::new().press("↑ ↑ ↑").is_at(0, 3);
}

#[test]
fn the_mouse_travels_over_known_ground_and_flags() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.sees("isle")
        .input(Input::Click(square(-1, 1)))
        .is_at(-1, 1)
        .input(Input::Click(square(3, 3)))
        .sees("No known ground leads there.");
    user.input(Input::RightClick(square(-2, 1))).input(Input::Click(square(-2, 1))).sees("Your flag");
}

#[test]
fn a_hint_comes_in_stages_points_with_letters_and_does_not_trust_flags() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("SWNN").press("f ↑ t").sees("Look at the 1 at P and the 1 at Q.").sees_no("is safe");
    assert_eq!([user.face(-1, 0), user.face(-1, 1)], ["P1", "Q1"]);
    user.press("t").sees("so R holds a hazard.").press("w").sees("The 1 at Q has its hazard at R, so T is safe.");
    assert_eq!([(-1, 1), (-2, 1), (-1, 2)].map(|(x, y)| user.face(x, y)), ["Q1", "R", "T✓"]);
    user.walk("W").sees("known to hold a hazard").press("Space").sees("1 hint, 0 gambles, 0 deaths.");
}

#[test]
fn a_restart_keeps_the_score_and_can_be_undone_until_the_next_step() {
    let mut user = User::on_island(SMALL_TRACKER);
    let before = user.walk("NN").press("f ←").sees("1 gamble").frame();
    assert_eq!(user.press("r r").is_at(0, 0).sees("1 gamble").press("u").frame(), before);
    user.press("r ↑ u").is_at(0, 1);
}

#[test]
fn a_small_view_turns_to_the_hint_and_back_to_the_player() {
    let mut user = User { size: (40, 12), ..User::on_island("tracker\nboat 0 30") };
    user.walk(&"S".repeat(12)).press("t t").sees("✓").walk("N").sees("@0");
}

#[test]
fn a_death_says_why_until_something_new_is_seen() {
    let mut user = User::on_island(SMALL_TRACKER);
    let why = "The 1 at P needs 1 and has just 1 square left, so Q holds a hazard.";
    user.walk("SWNNW").wait(2.0).sees("Consumed by the elephant.").sees(why).sees("🐘").sees_no("🦁");
    user.press("u").sees(why).walk("SN").sees(why).walk("N").sees_no(why);
    user.walk("N").sees("0 hints, 1 gamble, 1 death.").sees_no("🦁");
}

#[test]
fn giving_up_shows_the_island_and_spoils_a_clean_win() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("NEN")
        .sees("It was a gamble")
        .press("v")
        .wait(1.0)
        .sees("🐘")
        .sees("🦁")
        .press("u")
        .sees("Consumed by the lion");
    user.press("r").sees("Seen before").walk("SWNNNN").sees("You escaped!").sees("so it is not clean");
}

#[test]
fn a_win_shows_the_route_with_its_marks() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("NNWN").wait(1.0).sees("? gambled: 2").sees("Enter walks it again.");
    assert_eq!([(0, 0), (0, 2)].map(|(x, y)| user.cell(x, y).symbol().to_owned()), ["╵", "?"]);
}

#[test]
fn wilds_shows_its_grounds_its_legend_and_whole_bodies() {
    let mut user = User { theme: PLAIN, ..User::on_island(WILDS_EASY) };
    assert_eq!([(0, 2), (-2, 0), (-2, 2), (2, 0)].map(|(x, y)| user.face(x, y)), ["&", "\"", "~", "^"]);
    user.sees("& elephant 2x2").sees("^ cliff    line").theme = COLOUR;
    let pictures = |user: &mut User| ["🐘", "🚩"].map(|picture| user.rows().concat().matches(picture).count());
    for (x, y) in [(0, 2), (1, 2), (0, 3)] {
        user.input(Input::RightClick(square(x, y)));
    }
    assert_eq!([pictures(&mut user), pictures(user.input(Input::RightClick(square(1, 3))))], [[0, 3], [1, 0]]);

    let mut user = User::on_island(WILDS_EASY);
    let body = [(0, 2), (1, 2), (0, 3), (1, 3)].map(|(x, y)| user.walk("NN").cell(x, y).bg);
    assert_eq!(body.map(Some), [crate::ui::paint::style::FATAL.bg; 4]);
}

#[test]
fn each_level_is_dealt_won_with_hints_that_fit_and_shared_on_one_row() {
    for (downs, level) in Level::all().into_iter().enumerate().skip(1) {
        let mut user = User::new();
        user.press("n").press(&"↓ ".repeat(downs)).press("123456 Enter").sees(&format!("{level}, seed 123456"));
        while user.app.jungle().view().is_walking() {
            user.press("t t").sees_no("…").press("Space");
        }
        let command = format!("marooned {}", share::flags(user.app.jungle().origin()).unwrap());
        assert!(user.sees("0 gambles, 0 deaths.").find(&command).is_some());
        user.press("Enter").sees(&format!("{level}, seed")).sees_no("123456");
    }
}
