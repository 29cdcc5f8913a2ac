//! The screen that shows a class before it plays.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;

pub const QUIZ: &str = include_str!("../../../tests/cases/rosters/quiz-average.csv");

/// Writes `text` to a file and opens it from the file menu. Returns the user and the file's folder.
pub fn opening(text: &str) -> (User, TempDir) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("7b.csv"), text).unwrap();
    let mut user = User::in_folder(folder.path());
    user.press("2 o 7b Enter");
    (user, folder)
}

fn names(user: &User) -> Vec<&str> {
    let game = user.app.circle().game();
    (1..=game.size()).map(|player| game.names().get(player).unwrap_or("")).collect()
}

#[test]
fn enter_alone_plays_the_class_as_it_was_read() {
    let (mut user, _folder) = opening(QUIZ);
    user.sees("5 players, 1 unticked").sees("[x] Ann Ames");
    user.sees("[ ] Overall average").sees("line 7");
    user.press("Enter").sees("5 of 5 standing");
    assert_eq!(names(&user), ["Ann Ames", "Bo Chen", "Cy Diaz", "Di Okafor", "Ed Ruiz"]);
}

#[test]
fn a_look_at_the_class_leaves_the_game_as_it_was_unless_a_tick_changes() {
    let (mut user, _folder) = opening(QUIZ);
    let under_way = user.press("Enter → → e 77 Enter").frame();
    assert_eq!(user.press("a Enter").frame(), under_way);
    user.press("a Space Enter").sees("turn 0 of 3").sees_no("What if");
}

#[test]
fn a_row_is_ticked_off_or_on_by_space_or_a_click() {
    let (mut user, _folder) = opening(QUIZ);
    user.press("↓ Space").sees("4 players").sees("[ ] Bo Chen");
    user.click("Overall").click("Di Okafor").press("Enter");
    assert_eq!(names(&user), ["Ann Ames", "Cy Diaz", "Ed Ruiz", "Overall average"]);
}

#[test]
fn the_names_follow_the_columns_at_once() {
    let (mut user, _folder) = opening(QUIZ);
    user.press("→ Space").sees("[x] Ames").sees("[1] Surname");
    user.click("First name").sees("[x] Ames Ann").sees("[2] First name");
    user.press("← Space Enter");
    assert_eq!(names(&user)[0], "Chen Bo");
}

#[test]
fn a_list_in_doubt_opens_on_its_columns() {
    let (mut user, _folder) = opening("Lee,Ann\nChen,Bo");
    user.sees("The names are a guess").sees("may be a header");
    user.press("Space Enter").sees("Nobody would play");
    user.press("↓ Space Enter");
    assert_eq!(names(&user), ["Ann", "Bo"]);
}

#[test]
fn each_column_shows_a_sample() {
    let (mut user, _folder) = opening("Name,Login,Age\nAnn,a_lee,12\nBo,b_chen,13");
    user.press("→").sees("a_lee").sees("12").sees_no("b_chen");
}

#[test]
fn each_cell_can_be_a_pupil() {
    let (mut user, _folder) = opening("Ann,Bo,,Cy\nDi,Ed,,Fay\nGus,7,,Ida");
    user.click("Each cell is a pupil").sees("8 players, 1 unticked");
    user.click("[x] Ed").press("Enter");
    assert_eq!(names(&user), ["Ann", "Bo", "Cy", "Di", "Fay", "Gus", "Ida"]);
}

#[test]
fn a_pupil_who_was_taken_for_the_header_can_be_ticked() {
    let (mut user, _folder) = opening("James,Last\nAnn,Ames");
    user.sees("line 1: a header").press("Home Space").sees("Column 1");
    user.press("→ Space Home Space ↓ Space Enter");
    assert_eq!(names(&user), ["James Last", "Ann Ames"]);
}

#[test]
fn any_row_can_be_made_the_header() {
    let (mut user, _folder) = opening("Name,Age\nMr Ito,40\nKid,Years\nAnn,12\nBo,13");
    user.press("↓ t").sees("line 2: above the names").sees("[1] Kid").press("Enter");
    assert_eq!(names(&user), ["Ann", "Bo"]);
}

#[test]
fn any_column_can_give_the_ns() {
    let (mut user, _folder) = opening("Ann 3\nBo -5");
    user.sees("Random Ns").press("→ ↓ n").sees("[N] Column 2").sees("Own Ns").press("Enter");
    assert_eq!(names(&user), ["Ann", "Bo"]);
    assert_eq!(Vec::from_iter(user.app.circle().game().numbers().iter()), [3, -5]);
}

#[test]
fn a_typed_number_is_the_k() {
    let (mut user, _folder) = opening(QUIZ);
    user.press("v Enter").sees("Type k first");
    user.press("12 Backspace Backspace 3").sees("Every 3rd");
    user.press("Enter End").sees("Player 4 (Di Okafor) is left out.");
}

#[test]
fn a_list_with_ns_plays_them_once_every_player_has_one() {
    let (mut user, _folder) = opening("Name,N\nAnn,3\nBo,\nCy,-2");
    user.sees("Own Ns").sees_no("Random Ns");
    user.press("Enter").sees("Line 3: player 2 has nothing in the column N");
    user.press("↓ Space Enter");
    assert_eq!(Vec::from_iter(user.app.circle().game().numbers().iter()), [3, -2]);
}

#[test]
fn escape_keeps_the_circle_that_was_playing() {
    let (mut user, _folder) = opening(QUIZ);
    user.press("Esc").sees("Five players").sees_no("Ann");
}

#[test]
fn the_class_comes_back_with_its_ticks_its_rule_and_its_first_player() {
    let (mut user, _folder) = opening(QUIZ);
    user.press("Space 3 Enter s Cy Enter");
    assert_eq!(user.app.circle().game().variant().first, 2);
    user.press("a").sees("[ ] Ann Ames").sees("Every 3rd");
    user.press("Home ↓ Space Enter").sees("5 of 5 standing");
    assert_eq!(user.app.circle().game().variant().first, 3);
}

#[test]
fn a_changed_file_is_shown_again_with_the_same_choices() {
    let (mut user, folder) = opening("Name,Nick\nAnn,An\nRobert,Bo\nCyril,Cy");
    user.press("Space → Space ↓ Space Enter");
    user.press("r").sees("2 of 2 standing").sees_no("[x]");
    fs::write(folder.path().join("7b.csv"), "Name,Nick\nDiana,Di\nAnn,An\nRobert,Bo").unwrap();
    user.press("r").sees("[ ] An").press("Enter");
    assert_eq!(names(&user), ["Di", "Bo"]);
}

#[test]
fn a_class_list_opened_on_the_jungle_tab_goes_to_the_circles() {
    let (_, folder) = opening(QUIZ);
    let mut user = User::in_folder(folder.path());
    user.walk("N").press("o 7b").sees("A class list.");
    user.press("Enter").sees("[x] Ann Ames");
    user.press("Enter").sees("5 of 5 standing");
    user.press("1").sees("(0, 1)");
}

#[test]
fn a_faulty_island_is_not_opened_as_a_class() {
    let (_, folder) = opening("Name,x,y\nboat,0,3\nlion,2,2");
    let mut user = User::in_folder(folder.path());
    user.press("o 7b Enter").sees("Not opened.").sees_no("[x]");
}

#[test]
fn lines_pasted_on_the_circles_tab_are_a_class() {
    let paste = |text: &str| Input::Paste(text.into());
    let mut user = User::new();
    user.input(paste("Ann\rBo")).sees_no("Ann");
    user.press("2").input(paste("Ann\r")).sees_no("Ann");
    user.input(paste("Ann\rBo\rCy\r")).sees("Pasted names").sees("3 players");
    user.press("Enter");
    assert_eq!(names(&user), ["Ann", "Bo", "Cy"]);
}

#[test]
fn the_circle_on_screen_is_saved_as_a_new_file_each_time() {
    let (mut user, folder) = opening("Name,N\nAnn,3\nBo,5\nCy,-2");
    let saved = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("circle-1.txt"), "mine").unwrap();
    user.press("Space Enter e 9 Enter w").sees("Saved as circle-2.txt.");
    assert_eq!(saved("circle-1.txt"), "mine");
    assert_eq!(saved("circle-2.txt"), "1 9\n2 -2\n");

    user.press("v ↓ 4 Enter s 2 Enter w").sees("add --start 2.");
    assert_eq!(saved("circle-3.txt"), "1 3\n2 3\n");
}

#[test]
fn a_circle_that_cannot_be_saved_says_so() {
    User::new().press("2 w").sees("The circle cannot be saved in no such folder");
}

#[test]
fn every_way_off_the_class_screen_leads_back_to_it_with_its_ticks() {
    let ways = [
        "? Esc",
        "o Esc",
        "o nothing Enter Esc",
        "o isle Enter 2",
        "o Jos Enter u",
        "Esc u",
        "Esc → 1 2 u",
    ];
    for keys in ways {
        let (mut user, folder) = opening(QUIZ);
        fs::write(folder.path().join("isle"), crate::testing::EXAMPLE).unwrap();
        user.press("↓ Space").press(keys).sees("[ ] Bo Chen").press("Enter");
        assert_eq!(names(&user), ["Ann Ames", "Cy Diaz", "Di Okafor", "Ed Ruiz"], "{keys}");
    }
    let (mut user, _folder) = opening(QUIZ);
    user.press("↓ Space").click("1 Jungle").sees_no("Bo Chen").press("Tab").sees("[ ] Bo Chen");
    user.press("Esc").sees("u brings back 7b.csv.");
}

#[test]
fn a_change_of_attendance_can_be_undone_with_the_game_and_its_what_ifs() {
    let (mut user, _folder) = opening(QUIZ);
    user.press("Enter a Space Enter");
    let under_way = user.press("→ → e 77 Enter").frame();
    user.press("a End ↑ Space Enter").sees("3 of 3 standing").sees("u brings back the last game.");
    assert_eq!(user.press("u").frame(), under_way);
}

#[test]
fn of_two_pupils_with_one_name_the_absent_one_stays_absent_when_the_file_changes() {
    let (mut user, folder) = opening("Name,N\nSam,1\nAnn,2\nSam,3\n");
    user.press("Space Enter");
    fs::write(folder.path().join("7b.csv"), "Name,N\nBo,4\nSam,1\nAnn,2\nSam,3\n").unwrap();
    user.press("r Enter");
    assert_eq!(Vec::from_iter(user.app.circle().game().numbers().iter()), [4, 2, 3]);
}

#[test]
fn the_name_of_a_saved_file_goes_when_the_circle_changes() {
    for change in ["e 77 Enter", "s 2 Enter", "a Space Enter"] {
        let (mut user, _folder) = opening(QUIZ);
        user.press("Enter w").sees("Saved as circle-1.txt.").press(change).sees_no("Saved as");
    }
}

#[test]
fn another_round_has_the_same_pupils_and_the_ns_of_a_seed_that_is_shown() {
    let (mut user, _folder) = opening(QUIZ);
    let seed = |user: &User| user.app.circle().setup().seed_in_use().unwrap();
    user.sees("not a fair draw").press("Space Enter s Cy Enter End").sees("d deals new Ns.");
    let first_round = user.frame();
    let mut seeds = vec![seed(&user)];
    for keys in ["d", "a d Enter"] {
        user.press(keys);
        assert!(!seeds.contains(&seed(&user)));
        seeds.push(seed(&user));
        let game = user.app.circle().game();
        assert_eq!(game.numbers(), Circle::random(4, seed(&user)).unwrap().numbers());
        assert_eq!((names(&user)[1], game.variant().first), ("Cy Diaz", 2));
        user.sees(&format!("seed {}.", seeds[seeds.len() - 1])).sees("Space plays.");
        assert_eq!(user.press("u").frame(), first_round);
    }
}

#[test]
fn ns_that_are_not_random_are_not_dealt_again() {
    User::new().press("2 End d").sees("d does nothing here.");
    let (mut user, _folder) = opening("Name,N\nAnn,3\nBo,5");
    user.press("d").sees("d does nothing here.").press("Enter End").sees_no("new Ns");
}

#[test]
fn the_class_that_the_program_starts_with_gets_another_seed_too() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("input.txt"), "Ann\nBo").unwrap();
    for keys in ["d", "Enter d"] {
        User::in_folder(folder.path())
            .press("2")
            .sees("seed 1,")
            .press(keys)
            .sees_no("seed 1,")
            .sees_no("seed 1.");
    }
}

#[test]
fn the_help_explains_the_keys_of_this_screen() {
    let (mut user, _folder) = opening(QUIZ);
    user.press("?").sees("Take the Ns from this column").sees_no("Play or pause");
    user.press("Esc Enter ?").sees("Play or pause");
}

#[test]
fn a_click_chooses_the_way_to_count() {
    let (mut user, _folder) = opening(QUIZ);
    user.click("Every k-th").sees("Count to k").click("Random Ns").sees("come from seed");
}

#[test]
fn names_that_have_lost_letters_are_warned_of() {
    let (mut user, _folder) = opening("Ann\nZo\u{fffd}");
    user.sees("The names are not in UTF-8");
}

#[test]
fn no_other_game_shows_behind_a_class() {
    let (mut user, _folder) = opening(QUIZ);
    user.sees_no("Five players").sees_no("playing").press("Esc").sees("Five players");
}

#[test]
fn a_what_if_takes_a_pupils_name_and_its_result_comes_first() {
    let (mut user, _folder) = opening("Name,N\nAnn,3\nBo,5\nCy,2\nDi,6\nEd,4");
    user.press("Enter e").sees("Player 1 (Ann) has N = 3.");
    user.press("Zed Enter").sees("No player has that name.");
    user.press("Ctrl-U 2.5 Enter").sees("Type a whole number, such as 3 or -2.");
    user.press("Ctrl-U 99999999999999999999 Enter").sees("too many digits");
    user.press("Ctrl-U bo Enter").sees("Player 2 (Bo) has N = 5.");
    user.press("0 Enter End").sees_no("counts as 0").sees(
        "standing Player 3 (Cy) is left out. What if player 2 (Bo) had 0, not 5? \
         That changes it: before, player 2 (Bo) was left out.",
    );
}

const PRIVATE: &str = "Bo: nurse,,\nName,Grade,Medical\nAnn Ames,34%,asthma\nBo Chen,80%,\n\
                       # Cy has left\n\nCondition,Name\ndiabetes,Bo Chen";

#[track_caller]
fn sees_nothing_private(user: &mut User) -> &mut User {
    ["34%", "asthma", "nurse", "has left", "diabetes"]
        .iter()
        .fold(user, |user, text| user.sees_no(text))
}

#[test]
fn only_names_and_titles_show_until_the_user_goes_to_the_columns() {
    let (mut user, _folder) = opening(PRIVATE);
    sees_nothing_private(&mut user).sees("[x] Ann Ames").sees("Medical").sees("another table");
    sees_nothing_private(user.press("End Home"));
    user.press("→").sees("asthma").sees("nurse").sees("diabetes");
    sees_nothing_private(user.press("Enter a")).sees("[x] Ann Ames");
}

#[test]
fn the_columns_of_a_list_in_doubt_are_asked_about_only_once() {
    let (mut user, _folder) = opening("Kid,Medical,Age\nAnn,asthma,12\nBo,none,13");
    user.sees("asthma");
    sees_nothing_private(user.press("Enter a")).sees("[x] Ann");
    let (mut user, _folder) = opening("No,N,Name,Medical\n1,3,Ann,asthma\n3,5,Bo,");
    sees_nothing_private(&mut user).sees("[x] Ann");
}

#[test]
fn the_menus_preview_quotes_no_cell() {
    let (mut user, folder) = opening(PRIVATE);
    fs::write(folder.path().join("7c.csv"), "1,3,Ann\n2,asthma,Bo\n3,4,Cy").unwrap();
    sees_nothing_private(user.press("o 7b")).sees("2 players");
    sees_nothing_private(user.press("Backspace c")).sees("is not a whole number");
}

#[test]
fn the_pupil_who_is_left_out_is_on_the_ring_while_the_last_players_glide() {
    let names = String::from_iter(('a'..='z').map(|letter| format!("Pupil Longname{letter}\n")));
    let (mut user, _folder) = opening(&names);
    user.press("Enter");
    for _round in 0..10 {
        user.press("d").settle().press("End").sees("★");
    }
}
