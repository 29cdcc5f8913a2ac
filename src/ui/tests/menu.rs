//! The files that are found at the start, the file menu, and loading.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::testing::EXAMPLE;

const THREE_PLAYERS: &str = "1 3\n2 5\n3 1";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

#[test]
fn files_found_at_the_start_are_taken() {
    let island = "4 0  1 1  1 2  1 3  1 4";
    let folder = folder_with(&[("unknowns.txt", island), ("input.txt", "1 1\n2 1")]);
    let mut user = User::in_folder(folder.path());
    user.sees("Boat   (4, 0)");
    user.press("2").sees("2 of 2 standing");
}

#[test]
fn bad_files_found_at_the_start_are_reported() {
    let folder = folder_with(&[("unknowns", "1 2 3"), ("input.txt", "1 1\n3 1")]);
    let mut user = User::in_folder(folder.path());
    user.sees("unknowns, line 1: found 3 integers");
    user.press("Enter").sees("Starting island");
    user.press("2").sees("input.txt, line 2: expected player 2");
    user.press("Esc").sees("Five players");
}

const CLUTTER: [(&str, &str); 6] = [
    ("Cargo.lock", "version = four"),
    ("a.png", "\0PNG"),
    ("Makefile", "all: jungle"),
    ("README.txt", "Read me"),
    ("unknowns.py", "import sys"),
    ("src/main.rs", ""),
];

#[test]
fn likely_files_come_first_and_then_examples_folders_and_other_files() {
    let folder =
        folder_with(&[&CLUTTER[..], &[("unknowns2", EXAMPLE), ("Year 7.CSV", "Ann")]].concat());
    let mut user = User::in_folder(folder.path());
    user.press("o").sees("› unknowns2");
    let rows = ["unknowns2", "Year 7.CSV", "Sandbar", "src/", "../", "a.png", "Cargo.lock"];
    assert!(rows.map(|name| user.find(name).unwrap().y).is_sorted());
    user.press("lock").sees("Some text.").sees_no("1 player");
    user.press("Enter").sees("1 player");
}

#[test]
fn with_no_file_of_the_users_the_menu_offers_another_example() {
    let folder = folder_with(&CLUTTER);
    let mut user = User::in_folder(folder.path());
    User::in_folder(folder.path()).press("2 o Enter").sees("A class list").sees_no("Five players");
    fs::write(folder.path().join("notes.txt"), "Buy milk").unwrap();
    for island in ["Sandbar", "Cove", "Big island", "Second island", "Starting island"] {
        user.press("o Enter").sees(island).sees_no("Open a file");
    }
}

#[test]
fn typing_filters_or_enters_a_path_and_the_preview_keeps_the_secret() {
    let folder = folder_with(&[("maps/quay", EXAMPLE), ("other", "")]);
    let mut user = User::in_folder(folder.path());
    user.press("o").sees("Starting island").sees("other");
    user.press("MAP").sees_no("other");
    user.press("Enter End").sees("› quay").sees("Classic island, 21×21");
    user.sees("Boat (-3, 10), North shore").sees_no("(5, 6)");

    user.press("←").sees("› maps/");
    user.press("maps/q Enter").sees("quay").sees_no("Open a file");
    assert!(!user.has_quit);

    let missing = folder.path().join("gone");
    user.press(&format!("o '{}' Enter", missing.display())).sees("gone: no such");
}

#[cfg(unix)]
#[test]
fn a_dropped_file_opens() {
    let folder = folder_with(&[("my island.txt", EXAMPLE)]);
    let path = folder.path().display();
    let escaped = format!("{path}/my\\ island.txt ");
    let address = format!("file://{path}/my%20island.txt\r\n");
    for dropped in [escaped, address] {
        let mut user = User::new();
        user.press("o").input(Input::Paste(dropped));
        user.press("Enter").sees("my island.txt").sees_no("Open a file");
    }
}

#[test]
fn the_search_ignores_accents() {
    let folder = folder_with(&[("Zoë.txt", ""), ("Rene\u{301}e", ""), ("Łódź", ""), ("other", "")]);
    for (typed, found) in [("zoe", "Zoë.txt"), ("renée", "Ren"), ("lodz", "Łódź"), ("ZOË", "Zoë")]
    {
        let mut user = User::in_folder(folder.path());
        user.press("o")
            .press(typed)
            .sees(&format!("› {found}"))
            .sees_no("other")
            .sees_no("no such");
    }
}

#[test]
fn numbers_in_names_sort_by_value_and_a_joiner_is_not_shown() {
    let folder = folder_with(&[("w10.txt", ""), ("w2.txt", ""), ("a\u{200d}b", "")]);
    let mut user = User::in_folder(folder.path());
    user.press("o").sees(" ab ");
    let second = user.find("w2.txt").unwrap();
    let tenth = user.find("w10.txt").unwrap();
    assert!(second.y < tenth.y);
}

#[test]
fn a_bad_file_shows_its_cause_and_leaves_the_game_alone() {
    let folder = folder_with(&[("class", "1 3\n2 5\n4 1")]);
    let mut user = User::in_folder(folder.path());
    let before = user.walk("NW").frame();
    user.press("o class").sees("class, line 3:");
    user.press("Enter").sees("Not opened.").sees("line 3:");
    assert_eq!(user.press("Esc").frame(), before);
}

#[test]
fn a_file_opens_on_its_own_tab_from_either() {
    let files = [("class", THREE_PLAYERS), ("isle", EXAMPLE), ("input.txt", "1 1\n2 1")];
    let folder = folder_with(&files);
    let mut user = User::in_folder(folder.path());
    user.walk("N").press("o class").sees("3 players");
    user.press("Enter").sees("3 of 3 standing");
    user.press("1").sees("(0, 1)").press("2").sees("3 of 3 standing");
    user.press("o isle Enter").sees("isle").sees("You    (0, 0)");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_dropped_on_either_tab_opens_at_once() {
    let folder = folder_with(&[("my class", THREE_PLAYERS), ("isle", EXAMPLE)]);
    let dropped = |name| Input::Paste(format!("'{}/{name}' ", folder.path().display()));
    let mut user = User::new();
    user.input(dropped("my class")).sees("3 of 3 standing");
    user.input(dropped("gone")).sees("not the path of a file");
    user.input(dropped("isle")).sees("isle").sees("You    (0, 0)");
}

#[test]
fn the_mouse_works_on_tabs_entries_and_keys() {
    let mut user = User::new();
    user.click("2 Who is left out");
    user.press("o").input(Input::WheelDown).sees("› Odd numbers");
    user.click("Josephus").sees("41 players");
    user.click("Josephus").sees("41 of 41 standing");
    user.click("help").click("General").sees("Switch tabs");
    user.click("1 Jungle").sees("Starting island");
    assert!(user.click("quit").has_quit);
}

#[test]
fn a_load_shows_progress_and_keeps_the_game_until_it_succeeds() {
    let folder = folder_with(&[("class", THREE_PLAYERS)]);
    let mut user = User::in_folder(folder.path());
    let cancelled = user.press("2 → o class").begin(Input::Key(Key::Enter)).unwrap();
    user.sees("Opening class").press("Esc Esc");
    user.finish(cancelled);
    user.sees("4 of 5 standing");

    // Keys pressed during a job are queued, and apply to the game that it loads.
    let job = user.press("o class").begin(Input::Key(Key::Enter)).unwrap();
    user.press("→ ? Esc").finish(job);
    user.sees("2 of 3 standing");
}

#[test]
fn a_first_circle_whose_load_was_cancelled_is_offered_again() {
    let folder = folder_with(&[("input.txt", THREE_PLAYERS)]);
    let mut user = User::in_folder(folder.path());
    user.begin(Input::Key(Key::Tab));
    user.sees("Opening input.txt");
    user.press("Esc").sees("Five players");
    user.press("1 2 →").sees("2 of 3 standing");
    user.press("1 2").sees("2 of 3 standing");
}

#[test]
fn a_folder_of_fifty_thousand_files_is_listed_and_filtered() {
    let folder = folder_with(&[("seed", EXAMPLE)]);
    let file = |index: usize| folder.path().join(format!("f{index:05}"));
    for index in 0..49_999 {
        // Hard links are far quicker to make than files, but the number of links to one file is
        // limited.
        let original = index / 1000 * 1000;
        if fs::hard_link(file(original), file(index)).is_err() {
            fs::write(file(index), "").unwrap();
        }
    }
    let mut user = User::in_folder(folder.path());
    user.press("o End").sees("› seed").sees("50,006 of 50,006");
    user.press("f4321").sees("f43219").sees_no("f43220");
}

#[cfg(target_os = "linux")]
#[test]
fn odd_names_pipes_devices_and_loops_are_harmless() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::symlink;
    use std::process::Command;

    let folder = folder_with(&[("bell\x07\x1b[2J\u{202e}\n", EXAMPLE)]);
    let inside = |name: &str| folder.path().join(name);
    fs::write(folder.path().join(OsStr::from_bytes(b"latin\xe9")), EXAMPLE).unwrap();
    symlink("loop", inside("loop")).unwrap();
    symlink("/dev/zero", inside("zero")).unwrap();
    for pipe in ["pipe", "unknowns"] {
        let made = Command::new("mkfifo").arg(inside(pipe)).status().unwrap();
        assert!(made.success());
    }

    let mut user = User::in_folder(folder.path());
    user.sees("a pipe or a device");
    for name in ["pipe", "zero"] {
        user.press(&format!("Esc o {name} Enter")).sees("Not opened.").sees("pipe or a device");
    }
    user.press("Esc o loop Enter").sees("Not opened.");
    user.press("/").sees("This folder cannot be read");
    user.press("Esc o bell Enter").sees("bell��[2J�");
    user.press("o latin Enter").sees("latin�").sees_no("Open a file");
}

#[test]
fn a_restart_keeps_the_what_ifs_unless_the_players_have_changed() {
    let folder = folder_with(&[("input.txt", THREE_PLAYERS)]);
    let mut user = User::in_folder(folder.path());
    user.press("2 e 1 Enter → r").sees("What if").sees("turn 0 of 2").sees_no("read again");
    fs::write(folder.path().join("input.txt"), "1 3\n2 5").unwrap();
    user.press("r").sees("read again. The what-ifs are gone.").sees_no("What if");
}

#[test]
fn right_goes_into_a_folder_and_a_large_file_is_not_previewed() {
    let folder = folder_with(&[("work/many", &"1 1\n".repeat(1 << 20))]);
    let mut user = User::in_folder(folder.path());
    user.press("o").sees_no("many").press("End ↑ →").sees("many");
    user.press("many").sees("A file of 4 MiB");
}

#[test]
fn a_written_circle_names_the_flags_that_its_file_cannot_hold() {
    let folder = folder_with(&[]);
    let mut user = User::in_folder(folder.path());
    user.press("2 v ↓ ↓ 2 Enter s 3 Enter w").sees("add --password 2 --start 3.");
}

#[test]
fn a_click_inside_a_popup_leaves_it_open_and_one_outside_closes_it() {
    let mut user = User::new();
    user.press("o").click("Open a file").sees("Open a file");
    user.input(Input::Click(Position::new(0, 1))).sees_no("Open a file");
}
