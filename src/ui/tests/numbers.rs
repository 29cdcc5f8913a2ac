//! The board and the controls of islands with numbers.

use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use super::*;
use crate::jungle::{Body, Level, Position as Square, Trust};
use crate::testing::{EXPEDITION, LIONS, SMALL_TRACKER, WILDS_EASY, follow_hints};
use crate::voyage::Leg;
use crate::words::share;

const PICTURES: [&str; 4] = ["🐘", "🦁", "🐍", "🪨"];

/// The cell of the sign on (x, y) of a 7×7 island, whose squares are 6×3 at 80×24.
fn square(x: i32, y: i32) -> Position {
    Position::new((25 + 6 * x) as u16, (11 - 3 * y) as u16)
}

/// The cell of the sign on a square of [`EXPEDITION`], whose squares are 4×2 at 80×24.
fn expedition_square(at: Square) -> Position {
    Position::new((25 + 4 * at.x) as u16, (11 - 2 * at.y) as u16)
}

impl User {
    fn cell(&mut self, x: i32, y: i32) -> Cell {
        self.frame()[square(x, y)].clone()
    }

    /// The prefix and the sign of the square at (x, y).
    pub(super) fn face(&mut self, x: i32, y: i32) -> String {
        let frame = self.frame();
        let sign = square(x, y);
        let left = Position::new(sign.x - 1, sign.y);
        [frame[left].symbol(), frame[sign].symbol()].concat().trim().into()
    }

    #[track_caller]
    pub(super) fn sees_face(&mut self, x: i32, y: i32, face: &str) -> &mut Self {
        assert_eq!(self.face(x, y), face, "at ({x}, {y})");
        self
    }

    /// How often `text` stands on the screen.
    pub(super) fn count(&mut self, text: &str) -> usize {
        self.rows().concat().matches(text).count()
    }

    /// Clicks are resolved against the last frame drawn, so this draws a frame first.
    pub(super) fn click_square(&mut self, x: i32, y: i32) -> &mut Self {
        self.frame();
        self.input(Input::Click(square(x, y)))
    }

    pub(super) fn right_click_square(&mut self, x: i32, y: i32) -> &mut Self {
        self.frame();
        self.input(Input::RightClick(square(x, y)))
    }

    #[track_caller]
    pub(super) fn is_at(&mut self, x: i32, y: i32) -> &mut Self {
        assert_eq!(self.app.jungle().view().position(), Square::new(x, y));
        self
    }

    #[track_caller]
    pub(super) fn points_at(&mut self, x: i32, y: i32) -> &mut Self {
        assert_eq!(self.app.jungle().controls().cursor(), Some(Square::new(x, y)));
        self
    }
}

#[test]
fn numbers_stay_and_squares_beside_a_zero_are_marked() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("WN").sees_no("Latest moves");
    user.sees_face(0, 0, "0").sees_face(-1, 0, "1").sees_face(-1, 1, "@1");
    user.sees_face(1, 1, "·").sees_face(-2, 0, "♣");
}

#[test]
fn a_spent_number_dims_a_full_one_is_underlined_and_a_wrong_one_warns() {
    let mut user = User { theme: PLAIN, ..User::on_island(SMALL_TRACKER) };
    user.walk("SWNN");
    assert!(!user.cell(-1, 0).modifier.contains(Modifier::DIM));

    user.press("← f →");
    assert!(user.cell(-1, 0).modifier.contains(Modifier::DIM));
    assert!(user.cell(-1, 1).modifier.contains(Modifier::UNDERLINED));

    user.press("↑ f ↓").walk("S").sees_face(-1, 1, "!1");
}

#[test]
fn the_walker_can_be_seen_on_a_number_that_warns() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("SWNN").press("← f → ↑ f ↓").sees_face(-1, 1, "!1");
    assert_eq!(Some(user.cell(-1, 1).bg), crate::ui::style::PLAYER.bg);
}

/// Whether two signs stand in `row` with no gap between them.
fn has_touching_signs(row: &[char]) -> bool {
    let is_sign = |c: char| c.is_ascii_alphanumeric() || c == '@' || c == '✓';
    row.windows(2).any(|pair| is_sign(pair[0]) && is_sign(pair[1]))
}

#[test]
fn no_sign_runs_into_its_neighbours_on_the_smallest_squares() {
    for size in [(40, 12), (80, 24)] {
        let map_width = usize::from(size.0) / 2;
        let mut user = User { size, ..User::new() };
        user.press("[new] ↓ → → 7 Enter");
        for key in ["t", "t", "w", "Space"].repeat(12) {
            let rows = user.press(key).rows();
            for row in &rows[1..rows.len() - 2] {
                let on_map: Vec<char> = row.chars().take(map_width).collect();
                assert!(!has_touching_signs(&on_map), "{rows:#?}");
            }
        }
    }
}

#[test]
fn no_arrow_enters_the_unknown_and_the_cursor_goes_on_without_the_walker() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.press("↑ ↑").is_at(0, 1).sees_face(0, 2, "♣");
    user.sees("You are moving a cursor now. Enter steps on its square");
    let sign = square(0, 2);
    assert_eq!(user.frame()[(sign.x + 1, sign.y)].symbol(), "]");

    user.press(&"↑ → ".repeat(20)).is_at(0, 1).sees("Clean so far");
    user.press("Enter").is_at(0, 1).sees("No known ground leads there yet");
    user.press("↓ ↓ ↓ ← ← ←").is_at(0, 0);
    user.press("↑ ↑ Enter").is_at(0, 2).sees("A lucky step");
}

#[test]
fn a_cursor_that_has_left_the_walker_calls_them_only_to_a_walked_square() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.press("↑ ↑").is_at(0, 1).points_at(0, 2);

    // The 0 at the start makes (1, 1) and (1, 0) safe, but neither has been walked.
    user.press("→ ↓").is_at(0, 1).points_at(1, 1);
    user.press("↓").is_at(0, 1).points_at(1, 0);
    user.press("←").is_at(0, 0);
}

#[test]
fn quick_arrows_are_all_heard() {
    let island = Leg::numbered(7).unwrap().island();
    let mut user = User::on_island(&crate::files::island::text(&island));
    user.press("Space");
    let target = user.app.jungle().view().position().offset(-3, 2);

    user.press("← ← ← ↑ ↑").points_at(target.x, target.y);
    assert!(user.app.jungle().walk().score().is_clean());
}

#[test]
fn any_square_is_marked_at_the_cursor_and_a_flag_blocks() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.press("Space ← ↑ f").sees("This square is known.");
    user.press("← f").sees_face(-2, 1, "🚩");
    user.press("Enter").sees("Your flag is in the way.");
    user.press("f ← ↑ ↑ f").sees_face(-2, 1, "♣").sees_face(-3, 3, "🚩");
    user.press("↓ → → Enter ↑").sees("You escaped, clean!").sees("🚩");
}

#[test]
fn with_nothing_to_clear_the_cursor_stays() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.press("Space ← ↑ ← ← Space").sees("Nothing is clear, or made safe by your flags.");
    user.is_at(-1, 1).points_at(-3, 1);
}

#[test]
fn one_key_walks_round_full_numbers() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.press("Space ← ↑ ← f →").sees("Space walks the squares that your marks make safe.");
    user.press("Space").sees("You escaped, clean!");
}

#[test]
fn walking_round_a_wrong_flag_kills() {
    let (without_ground, _) = LIONS.split_once("ground").unwrap();
    let mut user = User::on_island(&without_ground.replace("wilds", "tracker"));
    user.press("Space").right_click_square(1, 2).press("Space");
    user.sees("Consumed by the lion. Your flag on P was wrong.");
}

#[test]
fn no_flag_is_trusted_while_a_number_shows_that_one_is_wrong() {
    let mut user = User::on_island(LIONS);
    user.press("Space").right_click_square(1, 2).right_click_square(-1, 2).sees_face(0, 1, "!1");
    user.sees_no("your marks make safe");
    user.press("Space").sees("one of your marks is wrong").sees("Clean so far");
}

#[test]
fn the_mouse_travels_over_known_ground_points_steps_and_flags() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.click_square(-1, 1).is_at(-1, 1);
    user.click_square(-1, 2).is_at(-1, 1).points_at(-1, 2);
    user.click_square(-1, 2).is_at(-1, 2);
    user.right_click_square(-2, 1).click_square(-2, 1).sees("Your flag");
}

#[test]
fn on_an_expedition_a_step_walks_what_it_clears_and_leaves_the_player_on_that_square() {
    let (_, hints) = follow_hints(&island(EXPEDITION));
    let mut user = User::on_island(EXPEDITION);
    user.press("Space").sees("isle");
    for hint in hints {
        if !user.app.jungle().walk().is_next_step(hint.square) {
            continue;
        }
        user.input(Input::Click(expedition_square(hint.square))).press("Enter");

        let walk = user.app.jungle().walk();
        let view = walk.view();
        assert!(view.is_charted() || view.position() == hint.square);
        let left_to_clear = view.evidence().squares().find(|&at| walk.is_free(at, Trust::Clear));
        assert_eq!(left_to_clear, None);
    }

    user.press("Space").wait(1.0);
    user.sees("You charted it all, and found an elephant, two lions, two snakes and two cliffs.");
    let map: String = user.rows()[2..21].iter().flat_map(|row| row.chars().take(44)).collect();
    assert_eq!(PICTURES.map(|picture| map.matches(picture).count()), [1, 2, 2, 2]);
    assert!(!map.contains(|sign: char| sign.is_ascii_digit() || sign == '≡'), "{map}");
}

#[test]
fn the_boat_stays_beside_its_number_once_its_square_is_walked() {
    let expedition = LIONS.replace("wilds", "expedition").replace("boat 0 3", "boat 1 3");
    let mut user = User::on_island(&expedition);
    user.sees_face(1, 3, "⛵");
    user.walk("NENN").sees("⛵2").walk("S").sees("⛵2");
    user.size = (40, 12);
    user.sees("B2");
}

#[test]
fn the_pencil_turns_through_the_places_shows_what_each_would_mean_and_flags_a_whole_body() {
    let mut user = User::on_island(WILDS_EASY);
    user.press("Space").click_square(0, 2);
    let log = user.app.jungle().walk().log().to_vec();

    for is_met in [true, false, true] {
        assert_eq!(user.press("p").sees_face(0, 1, "2").can_see("Position 1 of 1."), is_met);
        assert_eq!(user.cell(0, 1).modifier.contains(Modifier::UNDERLINED), is_met);
        user.sees_face(-1, 1, "2").sees_face(1, 1, "3");
    }
    user.sees_face(-1, 2, "○").sees("An underlined number has all its hazards.");
    assert_eq!(user.app.jungle().walk().log(), log);

    // A sweep ignores pencilled bodies, so it finds nothing safe to walk.
    user.press("Space").sees("Nothing is clear");
    user.press("x").sees_no("🐘");
    user.press("p f").sees("🐘").sees_no("pencil is right");
    user.press("Space").wait(1.0).sees("You escaped, clean!");
}

#[test]
fn the_pencil_shows_a_number_with_too_many_or_too_few_and_bodies_that_touch() {
    let mut user = User::on_island(LIONS);
    user.press("Space").click_square(-1, 2).press("p → → p");
    user.sees_face(0, 1, "!1").sees("has too many");
    user.sees_face(1, 1, "!3").sees("too few squares");
    user.sees_no("touch");
    user.press("← p").sees("Two bodies touch.").sees("Clean so far");
    user.press("f ← f → → f").sees_no("pencil is right").sees("Two bodies touch.");
}

const REFUTED_LION: &str = "[new] ↓ ↓ ↓ 88201 Enter Space ↓ ↓ ↓ ←";

#[test]
fn a_flag_that_leaves_a_number_too_few_squares_stops_space() {
    let mut user = User::new();
    user.press(REFUTED_LION).press("p").sees("!1").sees("too few squares left");
    user.press("f").sees("!1").sees("too few squares left").sees_no("Space walks");
    let steps = user.app.jungle().view().steps();
    user.press("Space").sees("one of your marks is wrong");
    assert_eq!(user.app.jungle().view().steps(), steps);
}

#[test]
fn a_death_names_the_wrong_flag_first_and_pictures_only_the_real_body() {
    let mut user = User::new();
    user.press(REFUTED_LION).press("f ← ↑ Enter ↓ Enter ↓ Enter → Enter");
    user.sees("Consumed by the lion. Your flag on P was wrong.");
    assert_eq!(user.count("🦁"), 1);
}

#[test]
fn a_death_on_a_large_body_shows_the_square_that_was_stepped_on() {
    let mut user = User::on_island(WILDS_EASY);
    user.press("Space").click_square(0, 2).press("Enter").sees_face(0, 2, "💀").sees("🐘");
}

#[test]
fn a_win_draws_each_body_that_the_numbers_prove_and_no_other() {
    let island = island(WILDS_EASY);
    let mut user = User::on_island(WILDS_EASY);
    user.win();

    let proved = user.app.jungle().walk().proved_bodies().to_vec();
    let proved_squares: Vec<_> = proved.iter().flat_map(Body::squares).collect();
    assert!(proved_squares.iter().all(|&at| island.is_consumed(at).is_some()));
    assert!(proved_squares.len() < island.hazards().len());

    let drawn: usize = PICTURES.iter().map(|picture| user.count(picture)).sum();
    assert_eq!(drawn, proved.len());
    assert_eq!(user.count("🐘"), 1);
}

#[test]
fn the_stars_on_the_map_are_the_proved_steps_that_are_counted() {
    let mut user = User::on_island(&SMALL_TRACKER.replace("-1 3", "0 -3"));
    // The one proved step of this walk lies far from the shortest route to the boat.
    user.walk("SWNNNSSSESS").wait(1.0);
    user.sees_face(-1, 2, "*").sees("* marks 1 step that you");
    assert_eq!(user.count("*"), 2);
}

#[test]
fn a_hint_comes_in_stages_points_with_letters_and_does_not_trust_flags() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("SWNN").press("↑ f ↓");

    user.press("t").sees("Look at the 1 at P and the 1 at Q.").sees_no("is safe");
    user.sees_face(-1, 0, "P1").sees_face(-1, 1, "Q1");

    user.press("t").sees("so R holds a hazard.");
    user.press("w").sees("The 1 at Q has its hazard at R, so T is safe.");
    user.sees_face(-1, 1, "Q1").sees_face(-2, 1, "R").sees_face(-1, 2, "T✓");

    user.press("↓ ← Enter").sees("known to hold a hazard");
    user.press("Space").sees("1 hint, 0 gambles, 0 deaths.");
}

#[test]
fn a_hints_safe_square_stays_green_under_a_trial_body_and_each_ring_is_spoken_of() {
    let mut user = User::new();
    user.press("[new] End 9001 Enter Space ↑ ← ← f ↓ f Space ↑ ↑ ← t t")
        .sees("Only one snake fits on Q.");
    user.sees("It would make the ○ squares beside it safe and leave the 4 at P too few squares");
    // One ○ is in the sentence, and two are on the map.
    assert_eq!(user.count("○"), 3);

    let safe_square = user.sees("🐍").find("Q✓").unwrap();
    assert_eq!(Some(user.frame()[safe_square].bg), crate::ui::style::SAFE.bg);
}

#[test]
fn a_restart_keeps_the_score_and_can_be_undone_until_the_next_step() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("NN").press("← f →").sees("1 gamble");
    let before = user.frame();

    user.press("r r").is_at(0, 0).sees("1 gamble");
    assert_eq!(user.press("u").frame(), before);
    user.press("r ↑ u").is_at(0, 1);
}

#[test]
fn a_small_view_turns_to_the_hint_and_back_to_the_player() {
    let mut user = User { size: (40, 12), ..User::on_island("tracker\nboat 0 30") };
    user.walk(&"S".repeat(12));
    user.press("t t").sees(" Q ");
    user.walk("N").sees(" 0");
}

#[test]
fn a_death_says_why_until_something_new_is_seen() {
    let why = "The 1 at P needs 1 and has just 1 square left, so your square holds a hazard.";
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("SWNNW").wait(2.0).sees("Consumed by the elephant.").sees(why);
    user.sees("🐘").sees_no("🦁");

    // Once the step is taken back, the text calls that square Q instead of "your square".
    let why = "The 1 at P needs 1 and has just 1 square left, so Q holds a hazard.";
    user.press("u").sees(why);
    user.walk("SN").sees(why);
    user.walk("N").sees_no(why);
    user.walk("N").sees("0 hints, 1 gamble, 1 death.").sees_no("🦁");
}

#[test]
fn a_lucky_step_shows_a_layout_that_had_a_hazard_there_on_the_board_as_it_was() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("NN").sees("A lucky step").sees("1 of 2; w for more.").sees_face(0, 2, "@1");
    user.press("w")
        .sees("This layout fits every number that you had seen, and it has a hazard on P.");
    assert_eq!((user.count("P🦁"), user.count("🦁"), user.count("@")), (1, 1, 0));
    user.press("↓").sees_no("🦁").sees_no("lucky");
}

#[test]
fn giving_up_shows_the_island_and_spoils_a_clean_win() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("NEN").sees("It was a gamble");
    user.press("v").wait(1.0).sees("🐘").sees("🦁");
    user.press("u").sees("Consumed by the lion");
    user.press("r").sees("Walked before");
    user.walk("SWNNNN").sees("You escaped!").sees("It is not a clean win");
}

#[test]
fn giving_up_alive_asks_first_and_marks_the_wrong_flags() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.press("Space ← ↑ ← f ← f v").sees("Give up?");
    user.press("Esc").sees_no("Give up?").sees_no("🦁");
    user.press("v ↑ Enter").sees_no("🦁").sees_no("You gave up.");

    user.press("v Enter").wait(1.0).sees("You gave up.").sees("0 deaths").sees("🦁");
    user.sees_face(-3, 1, "×").sees("× marks a wrong flag");
    assert_eq!(user.count("×"), 2);
}

#[test]
fn a_win_shows_the_route_with_its_marks() {
    let mut user = User::on_island(SMALL_TRACKER);
    user.walk("NNWN").wait(1.0);
    user.sees("2 gambles").sees("? marks a gamble").sees("Enter walks it again.");
    assert_eq!(user.cell(0, 0).symbol(), "╵");
    assert_eq!(user.cell(0, 2).symbol(), "?");
}

#[test]
fn wilds_shows_its_grounds_and_its_legend() {
    let mut user = User { theme: PLAIN, ..User::on_island(WILDS_EASY) };
    user.sees_face(0, 2, "&").sees_face(-2, 0, "\"").sees_face(-2, 2, "~").sees_face(2, 0, "^");
    user.sees("& elephant 2x2").sees("^ cliff    line");
}

#[test]
fn a_death_in_the_wilds_shows_the_whole_body() {
    let mut user = User::on_island(WILDS_EASY);
    user.walk("NN");
    for (x, y) in [(0, 2), (1, 2), (0, 3), (1, 3)] {
        assert_eq!(Some(user.cell(x, y).bg), crate::ui::style::FATAL.bg);
    }
}

#[test]
fn each_level_is_dealt_won_with_hints_that_fit_and_shared_on_one_row() {
    for level in Level::all() {
        let Some(grade) = level.grade() else { continue };
        let mut user = User::new();
        user.press("[new]");
        user.press(&"↓ ".repeat(level.kind() as usize));
        user.press(&"→ ".repeat(grade as usize));
        user.press("123456 Enter").sees(&format!("{level}, seed 123456"));

        while user.app.jungle().view().is_walking() {
            user.press("t t").sees_no("…").press("Space");
        }
        user.sees("0 gambles, 0 deaths.");
        let flags = share::flags(user.app.jungle().origin()).unwrap();
        assert!(user.find(&format!("marooned {flags}")).is_some());

        // The first Enter only skips the finale, since the player may have meant it for the last
        // step.
        user.press("Enter").sees("123456");
        user.press("Enter").sees(&format!("{level}, seed")).sees_no("123456");
    }
}

#[test]
fn an_island_that_cannot_be_won_says_so_on_opening_and_in_the_place_of_a_hint() {
    let rows = "\nground mmggggg".repeat(2) + &"\nground ggggggg".repeat(5);
    let walled_in = format!("expedition\nboat 0 3{rows}\nsnake -2 3\nsnake -2 2\nsnake -3 2");
    let told = "This island cannot be won. It cannot be charted: a safe square is walled in.";
    let mut user = User::on_island(&walled_in);
    user.sees(told);
    user.press(&"t t Space ".repeat(5)).press("t").sees("No hint").sees(told).sees_no("guess");

    User::on_island("0 2  0 1  1 0  0 -1  -1 0").sees("The boat cannot be reached.");
    User::on_island(SMALL_TRACKER).sees_no("cannot");
}

#[test]
fn a_page_that_is_too_long_for_the_window_is_read_in_parts() {
    let mut user = User { size: (40, 12), ..User::new() };
    user.press("[new] End → → 1014 Enter Space");
    let mut was_cut = false;
    while user.app.jungle().view().is_walking() {
        user.press("t t");
        let pages = user.app.jungle().page().map_or(1, |open| open.count);
        let mut screens = 1;
        while user.sees_no("…").can_see("for more") {
            user.press("w");
            screens += 1;
        }
        was_cut |= screens > pages;
        user.press("Space");
    }
    assert!(was_cut);
}
