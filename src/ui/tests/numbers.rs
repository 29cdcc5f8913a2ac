//! The board and the controls of islands with numbers.

use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use super::*;
use crate::jungle::{Body, Level, Position as Square, Trust};
use crate::testing::{EXPEDITION, LIONS, SMALL_TRACKER, WILDS_EASY, follow_hints};
use crate::voyage::Leg;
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
    assert_eq!(
        [(0, 0), (-1, 0), (-1, 1), (1, 1), (-2, 0)].map(|(x, y)| user.face(x, y)),
        ["0", "1", "@1", "·", "♣"]
    );
}

#[test]
fn a_spent_number_dims_a_full_one_is_underlined_and_a_wrong_one_warns() {
    let mut user = User { theme: PLAIN, ..User::on_island(SMALL_TRACKER) };
    assert!(!user.walk("SWNN").cell(-1, 0).modifier.contains(Modifier::DIM));
    assert!(user.press("← f →").cell(-1, 0).modifier.contains(Modifier::DIM));
    assert!(user.cell(-1, 1).modifier.contains(Modifier::UNDERLINED));
    assert_eq!(user.press("↑ f ↓").walk("S").face(-1, 1), "!1");
}

#[test]
fn no_sign_runs_into_its_neighbours_on_the_smallest_squares() {
    for size in [(40, 12), (80, 24)] {
        let mut user = User { size, ..User::new() };
        user.press("n ↓ → → 7 Enter");
        for key in ["t", "t", "w", "Space"].repeat(12) {
            let rows = user.press(key).rows();
            let map = rows[1..rows.len() - 2]
                .iter()
                .map(|row| row.chars().take(usize::from(size.0) / 2).collect::<Vec<_>>());
            assert!(
                map.into_iter().all(|row| row.windows(2).all(|pair| !pair
                    .iter()
                    .all(|c| c.is_ascii_alphanumeric() || "@✓".contains(*c)))),
                "{rows:#?}"
            );
        }
    }
}

#[test]
fn no_arrow_enters_the_unknown_and_the_cursor_goes_on_without_the_walker() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.press("↑ ↑").is_at(0, 1).sees("You are moving a cursor now. Enter steps on its square");
    assert_eq!(
        [user.face(0, 2), user.frame()[(square(0, 2).x + 1, square(0, 2).y)].symbol().into()],
        ["♣", "]"]
    );
    user.press(&"↑ → ".repeat(20))
        .is_at(0, 1)
        .sees("Clean so far")
        .press("Enter")
        .sees("No known ground leads there.");
    user.press("↓ ↓ ↓ ← ← ←").is_at(0, 0).press("↑ ↑ Enter").is_at(0, 2).sees("A lucky step");
}

#[test]
fn quick_arrows_are_all_heard() {
    let mut user = User::starting(|start| {
        start.island =
            Some(picked(&crate::files::island::text(&Leg::numbered(7).unwrap().island())))
    });
    let from = user.press("Space").app.jungle().view().position();
    let tab = user.press("← ← ↑").app.jungle();
    assert_eq!(
        (tab.controls().cursor(), tab.walk().score().is_clean()),
        (Some(from.offset(-2, 1)), true)
    );
}

#[test]
fn any_square_is_marked_at_the_cursor_and_a_flag_blocks() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.press("Space f").sees("This square is known.");
    assert_eq!(user.press("← f").face(-2, 1), "🚩");
    user.press("Enter").sees("Your flag is in the way.");
    assert_eq!([user.press("f ← ↑ ↑ f").face(-3, 3), user.face(-2, 1)], ["🚩", "♣"]);
    assert_eq!(user.press("↓ → → s").face(-1, 2), "✓");
    user.press("Space").sees("You escaped, clean!").sees("🚩");
}

#[test]
fn with_nothing_to_clear_the_cursor_stays() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.press("Space ← ← Space")
        .sees("No clear squares are left.")
        .press("c")
        .sees("Your flags make no new square safe.");
    assert_eq!(user.is_at(-1, 1).app.jungle().controls().cursor(), Some(Square::new(-3, 1)));
}

#[test]
fn one_key_walks_round_full_numbers_and_a_wrong_flag_kills() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.press("Space ← f →")
        .sees("c walks the squares that your flags make safe.")
        .press("c")
        .sees("You escaped, clean!");
    let mut user = User::on_island("tracker\nboat 0 3\ncliff 0 2");
    user.press("↑ ↑ → f c").sees("You fell off a cliff. One of your marks was wrong.");
}

#[test]
fn the_mouse_travels_over_known_ground_points_steps_and_flags() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.sees("isle")
        .input(Input::Click(square(-1, 1)))
        .is_at(-1, 1)
        .input(Input::Click(square(-1, 2)))
        .is_at(-1, 1);
    user.input(Input::Click(square(-1, 2))).is_at(-1, 2);
    user.input(Input::RightClick(square(-2, 1)))
        .input(Input::Click(square(-2, 1)))
        .sees("Your flag");
}

#[test]
fn on_an_expedition_a_step_walks_what_it_clears_and_leaves_the_player_on_that_square() {
    let mut user = User::on_island(EXPEDITION);
    user.press("Space").sees("isle");
    for hint in follow_hints(&island(EXPEDITION)).1 {
        if user.app.jungle().walk().is_next_step(hint.square) {
            let cell =
                Position::new((25 + 4 * hint.square.x) as u16, (11 - 2 * hint.square.y) as u16);
            user.input(Input::Click(cell)).press("Enter");
            let view = user.app.jungle().view();
            assert!(view.is_charted() || view.position() == hint.square);
            assert!(
                view.evidence().squares().all(|at| !user
                    .app
                    .jungle()
                    .walk()
                    .is_free(at, Trust::Clear))
            );
        }
    }
    user.press("Space")
        .wait(1.0)
        .sees("You charted it all, and found an elephant, two lions, two snakes and two cliffs.");
    let map: String = user.rows()[2..21].iter().flat_map(|row| row.chars().take(44)).collect();
    assert_eq!(['🐘', '🦁', '🐍', '🪨'].map(|picture| map.matches(picture).count()), [1, 2, 2, 2]);
    assert!(!map.contains(|sign: char| sign.is_ascii_digit() || sign == '░'), "{map}");
}

#[test]
fn the_boats_square_shows_its_number_until_the_island_is_charted() {
    let mut user =
        User::on_island(&LIONS.replace("wilds", "expedition").replace("boat 0 3", "boat 1 3"));
    assert_eq!(user.face(1, 3), "⛵");
    assert_eq!(user.walk("NENN").face(1, 3), "@2");
}

#[test]
fn the_pencil_turns_through_the_places_shows_what_each_would_mean_and_flags_a_whole_body() {
    let mut user = User::on_island(WILDS_EASY);
    user.press("Space").sees("isle").input(Input::Click(square(0, 2)));
    let log = user.app.jungle().walk().log().to_vec();
    let turn = |user: &mut User| {
        [(-1, 1), (0, 1), (1, 1)]
            .map(|(x, y)| user.press(if x == -1 { "p" } else { "" }).face(x, y))
            .concat()
    };
    let turns = [(); 3].map(|()| turn(&mut user));
    assert_eq!(turns, ["@2=23", "@223", "@2=23"]);
    assert_eq!(user.face(-1, 2), "○");
    assert_eq!(user.sees("A number with = has all its hazards.").app.jungle().walk().log(), log);
    user.press("Space")
        .sees("No clear squares are left.")
        .press("x")
        .sees_no("🐘")
        .press("p f")
        .sees("🐘")
        .sees_no("pencil is right");
    user.press("c").wait(1.0).sees("You escaped, clean!");
}

#[test]
fn the_pencil_shows_a_number_with_too_many_or_too_few_and_bodies_that_touch() {
    let mut user = User::on_island(LIONS);
    user.press("Space").sees("isle").input(Input::Click(square(-1, 2))).press("p → → p");
    assert_eq!([user.face(0, 1), user.face(1, 1)], ["+1", "-3"]);
    user.sees("has too many")
        .sees("too few squares")
        .sees_no("touch")
        .press("← p")
        .sees("Two bodies touch.")
        .sees("Clean so far");
}

#[test]
fn a_win_draws_each_body_that_the_numbers_prove_and_no_other() {
    let mut user = User::on_island(WILDS_EASY);
    let pictures = ["🐘", "🦁", "🐍", "🪨"]
        .map(|picture| user.win().wait(1.0).rows().concat().matches(picture).count());
    let proved = user.app.jungle().walk().proved_bodies();
    assert!(
        proved
            .iter()
            .flat_map(Body::squares)
            .all(|at| island(WILDS_EASY).is_consumed(at).is_some())
    );
    assert_eq!((pictures[0], pictures.iter().sum::<usize>()), (1, proved.len()));
    assert!(proved.iter().flat_map(Body::squares).count() < island(WILDS_EASY).hazards().len());
}

#[test]
fn the_stars_on_the_map_are_the_proved_steps_that_are_counted() {
    let mut user = User::on_island(&SMALL_TRACKER.replace("-1 3", "0 -3"));
    // The proved step lies far off the shortest way.
    user.walk("SWNNNSSSESS").wait(1.0).sees("* marks 1 thought");
    assert_eq!((user.face(-1, 2), user.rows().concat().matches('*').count()), ("*".into(), 2));
}

#[test]
fn a_hint_comes_in_stages_points_with_letters_and_does_not_trust_flags() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("SWNN")
        .press("↑ f ↓ t")
        .sees("Look at the 1 at P and the 1 at Q.")
        .sees_no("is safe");
    assert_eq!([user.face(-1, 0), user.face(-1, 1)], ["P1", "Q1"]);
    user.press("t")
        .sees("so R holds a hazard.")
        .press("w")
        .sees("The 1 at Q has its hazard at R, so T is safe.");
    assert_eq!([(-1, 1), (-2, 1), (-1, 2)].map(|(x, y)| user.face(x, y)), ["Q1", "R", "T✓"]);
    user.press("← Enter")
        .sees("known to hold a hazard")
        .press("Space")
        .sees("1 hint, 0 gambles, 0 deaths.");
}

#[test]
fn a_restart_keeps_the_score_and_can_be_undone_until_the_next_step() {
    let mut user = User::on_island(SMALL_TRACKER);
    let before = user.walk("NN").press("← f →").sees("1 gamble").frame();
    assert_eq!(user.press("r r").is_at(0, 0).sees("1 gamble").press("u").frame(), before);
    user.press("r ↑ u").is_at(0, 1);
}

#[test]
fn a_small_view_turns_to_the_hint_and_back_to_the_player() {
    let mut user = User { size: (40, 12), ..User::on_island("tracker\nboat 0 30") };
    user.walk(&"S".repeat(12)).press("t t").sees(" Q ").walk("N").sees(" 0");
}

#[test]
fn a_death_says_why_until_something_new_is_seen() {
    let mut user = User::on_island(SMALL_TRACKER);
    let why = "The 1 at P needs 1 and has just 1 square left, so your square holds a hazard.";
    user.walk("SWNNW")
        .wait(2.0)
        .sees("Consumed by the elephant.")
        .sees(why)
        .sees("🐘")
        .sees_no("🦁");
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
    user.press("r")
        .sees("Hazards seen")
        .walk("SWNNNN")
        .sees("You escaped!")
        .sees("It is not a clean win");
}

#[test]
fn a_win_shows_the_route_with_its_marks() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("NNWN")
        .wait(1.0)
        .sees("2 gambles")
        .sees("? marks a gamble")
        .sees("Enter walks it again.");
    assert_eq!([(0, 0), (0, 2)].map(|(x, y)| user.cell(x, y).symbol().to_owned()), ["╵", "?"]);
}

#[test]
fn wilds_shows_its_grounds_its_legend_and_whole_bodies() {
    let mut user = User { theme: PLAIN, ..User::on_island(WILDS_EASY) };
    assert_eq!(
        [(0, 2), (-2, 0), (-2, 2), (2, 0)].map(|(x, y)| user.face(x, y)),
        ["&", "\"", "~", "^"]
    );
    user.sees("& elephant 2x2").sees("^ cliff    line").theme = COLOUR;
    let pictures =
        |user: &mut User| ["🐘", "🚩"].map(|picture| user.rows().concat().matches(picture).count());
    for (x, y) in [(0, 2), (1, 2), (0, 3)] {
        user.input(Input::RightClick(square(x, y)));
    }
    assert_eq!(
        [pictures(&mut user), pictures(user.input(Input::RightClick(square(1, 3))))],
        [[0, 3], [1, 0]]
    );

    let mut user = User::on_island(WILDS_EASY);
    let body = [(0, 2), (1, 2), (0, 3), (1, 3)].map(|(x, y)| user.walk("NN").cell(x, y).bg);
    assert_eq!(body.map(Some), [crate::ui::paint::style::FATAL.bg; 4]);
}

#[test]
fn each_level_is_dealt_won_with_hints_that_fit_and_shared_on_one_row() {
    for level in Level::all().into_iter().skip(1) {
        let mut user = User::new();
        user.press("n")
            .press(&"↓ ".repeat(level.kind() as usize))
            .press(&"→ ".repeat(level.grade().unwrap() as usize));
        user.press("123456 Enter").sees(&format!("{level}, seed 123456"));
        while user.app.jungle().view().is_walking() {
            user.press("t t").sees_no("…").press("Space");
        }
        let command = format!("marooned {}", share::flags(user.app.jungle().origin()).unwrap());
        assert!(user.sees("0 gambles, 0 deaths.").find(&command).is_some());
        // The first Enter may be meant for the last step, and only skips the finale.
        user.press("Enter")
            .sees("123456")
            .press("Enter")
            .sees(&format!("{level}, seed"))
            .sees_no("123456");
    }
}
