use super::*;

const LESSON: &str = "tracker\nboat -1 3\nelephant -2 1\nlion 1 2";

/// A cell of the square (x, y), read off the axes.
fn square(user: &mut User, x: i32, y: i32) -> Position {
    let rows = user.rows();
    let column = rows[22].find(&format!(" {x} ")).unwrap() + 1 + usize::from(x < 0);
    Position::new(column as u16, rows.iter().position(|row| row.starts_with(&format!("{y:>3} "))).unwrap() as u16)
}

fn face(user: &mut User, x: i32, y: i32) -> String {
    let cell = square(user, x, y);
    user.frame()[cell].symbol().into()
}

#[test]
fn numbers_stay_and_squares_beside_a_zero_are_shaded() {
    let mut user = User::on_island(LESSON);
    user.walk("WN").sees("↑ (-1, 1) 1 nearby");
    assert_eq!([(0, 0), (-1, 0), (1, 1)].map(|(x, y)| face(&mut user, x, y)), ["0", "1", "·"]);
    assert_ne!(face(&mut user, -2, 0), "·");
}

#[test]
fn a_flag_blocks_its_square_until_it_is_cleared() {
    let mut user = User::on_island(LESSON);
    user.walk("N").press("Shift-↑ ↑").sees("Your flag at (0, 2) is in the way.").sees("Steps  1");
    user.press("f ↑").sees("Pointing at (0, 2)").press("f").sees_no("🚩").walk("N").sees("Steps  2");
    let cell = square(&mut user, 1, 2);
    user.input(Input::RightClick(cell)).input(Input::Click(cell)).sees("Your flag at (1, 2)");
}

#[test]
fn travel_takes_one_click_or_command_and_keeps_to_known_ground() {
    let mut user = User::on_island(LESSON);
    let [near, far] = [(1, -1), (-3, 3)].map(|(x, y)| square(&mut user, x, y));
    user.input(Input::Click(near)).sees("You    (1, -1)").sees("Steps  2");
    user.input(Input::Click(far)).sees("No known ground leads to (-3, 3).");
    user.press("f ↑ ↑ ← ← Enter").sees("You    (-1, 1)").sees("Steps  6");
}

#[test]
fn a_hint_comes_in_stages_and_does_not_trust_flags() {
    let mut user = User::on_island(LESSON);
    user.walk("SWNN").press("Shift-↑ t").sees("Look at the 1 at (-1, 0) and the 1 at (-1, 1).").sees_no("is safe");
    user.press("t").sees("The 1 at (-1, 1) has its hazard at (-2, 1), so (-1, 2) is safe.");
    user.sees("(-1, 2) is safe, so clear your flag.").press("Shift-↑ Space");
    assert_eq!([(0, 2), (-2, 2), (-2, 1)].map(|(x, y)| face(&mut user, x, y)), ["o", "o", "!"]);
    user.press("Space").sees("You escaped!").sees("1 hint, 0 deaths.");
}

#[test]
fn space_walks_all_clear_ground_and_stops_where_thought_begins() {
    for lesson in 1..=3 {
        let mut user = User::new();
        user.press(&format!("o Lesson Space {lesson} Enter Space")).sees("Steps  8");
        user.press("Space").sees("No clear square is left");
    }
}

#[test]
fn a_stray_restart_can_be_undone_until_the_next_step() {
    let mut user = User::on_island(LESSON);
    let before = user.walk("SWN").press("Shift-←").frame();
    assert_eq!(user.press("r r").sees("Steps  0").press("u").frame(), before);
    user.press("r ↑ u").sees("Steps  1");
}

#[test]
fn a_small_view_turns_to_the_hint_and_back_to_the_player() {
    let mut user = User { size: (40, 12), ..User::on_island("tracker\nboat 0 30") };
    user.walk(&"S".repeat(12)).press("t t").sees("ok").sees_no("@0").walk("N").sees("@0");
}

#[test]
fn a_death_shows_one_hazard_and_is_taken_back_or_given_up() {
    let mut user = User::on_island(LESSON);
    user.walk("SWNNW").wait(2.0).sees("The numbers had proved it dangerous").sees("(-1, 2) was a safe step.");
    user.sees("🐘").sees_no("🦁").press("u ←").sees("You have met the hazard at (-2, 1) already.");
    user.walk("NN").sees("0 hints, 1 death.").sees_no("🦁");
    user.press("r").sees_no("🐘").walk("NEN").sees("It was a gamble").press("v").wait(1.0).sees("🐘").sees("🦁");
    user.press("u").sees("Consumed by the lion");
}

#[test]
fn each_grade_is_dealt_from_the_prompt_and_won_with_hints() {
    for (downs, grade) in ["↓", "↓ ↓", "↓ ↓ ↓"].into_iter().zip(["easy", "tricky", "hard"]) {
        let mut user = User::new();
        user.press("n").press(downs).press("12 Enter");
        for _ in 0..80 {
            user.press("t t").sees_no("…").size = (40, 12);
            user.sees_no("…").press("Space").size = (80, 24);
        }
        user.sees("0 deaths.").sees(&format!("marooned --grade {grade} --seed 12"));
    }
}
