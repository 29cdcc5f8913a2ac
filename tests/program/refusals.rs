//! Bad files and bad calls end with status 2, and a message that names the cause.

use crate::{Folder, ISLAND};

#[test]
fn a_bad_file_is_named_with_its_cause() {
    let folder = Folder::with(&[
        ("dir/x", ""),
        ("isle", ISLAND),
        ("class", "1 3\n2 5\n3 1"),
        ("a\x7fb", ""),
    ]);
    folder.run("walk").is_refused("unknowns: no such file. `marooned new` prints an island");
    folder.run("left-out").is_refused("input.txt: no such file. Each line should have a player");
    folder.run("check dir").is_refused("dir: this is a folder");
    folder.run("check a\x7fb").is_refused("a�b: the file is empty");
    folder.run("left-out isle").is_refused("isle: this is an island, not a list of players");
    folder.run("--players isle").is_refused("isle: this is an island, not a list of players");
    folder.run("check class").is_refused("class: this is a list of players, not an island");
}

#[test]
fn a_bad_call_is_refused() {
    let folder = Folder::with(&[]);
    folder.run("left-out --size 41").is_refused("--every");
    folder.run("left-out --size 0 --every 3").is_refused("at least one player");
    folder.run("left-out --size 5 --every -1").is_refused("a k of 1 or more");
    folder.run("new --grade brutal").is_refused("easy, tricky, hard");
    folder.run("new --seed x").is_refused("--seed");
    for call in [
        "new --daily 2027-02-29",
        "--daily 2027-13-01",
        "new --daily 20270301",
        "new --daily 2027-3-1",
    ] {
        folder.run(call).is_refused("there is no such date");
    }
    folder.run("new --voyage 15").is_refused("islands 1 to 14");
    folder.run("new --wilds --daily 2027-03-01").is_refused("cannot be used with");
    assert!(folder.run("new --seed x").err.ends_with("try '--help'.\n"));
    folder.run("").is_refused("into `marooned walk`, or players into `marooned left-out -`");
    for size in ["3", "20", "203", "-5"] {
        folder
            .run(&format!("new --size={size}"))
            .is_refused("an odd number of squares from 5 to 201");
    }
}

#[test]
fn a_mistyped_command_is_suggested_unless_a_file_may_be_meant() {
    let folder = Folder::with(&[("walks", ISLAND), ("chick.txt", ISLAND)]);
    let slips = [
        ("leftout", "left-out"),
        ("left_out --trace", "left-out"),
        ("left out", "left-out"),
        ("Walk isle", "walk"),
        ("nwe --seed 1", "new"),
        ("log", "logbook"),
        ("hlep", "help"),
        ("daily", "--daily"),
        ("version", "--version"),
    ];
    for (typed, meant) in slips {
        Folder::with(&[]).run(typed).is_refused(&format!("Did you mean `marooned {meant}`?"));
    }
    folder.run("walks").is_refused("needs a terminal");
    folder.run("chick").is_refused("Did you mean \"chick.txt\"?");
    folder.run("new.txt").is_refused("new.txt: no such file");
    folder.run("island").is_refused("island: no such file");
}

#[test]
fn advice_names_the_near_match_and_no_redirection() {
    let folder = Folder::with(&[("my island.txt", ISLAND), ("maps/unknowns", ISLAND)]);
    let spaced = folder.command("check").arg("my island").output().unwrap();
    assert_eq!(
        spaced.stderr,
        b"marooned: my island: no such file. Did you mean \"my island.txt\"?\n"
    );
    folder.run("walk maps/Unkowns").is_refused("Did you mean \"maps");
    folder.run("walk -").is_refused("needed for the moves");
    for call in ["walk -", "walk", "check typo", "left-out"] {
        assert!(!folder.run(call).err.contains('>'), "{call}");
    }
}

#[test]
fn the_limits_on_size_are_exact_and_named() {
    let at_limit = format!("{ISLAND}{}", " ".repeat((1 << 20) - ISLAND.len()));
    let folder = Folder::with(&[("full", &at_limit), ("over", &format!("{at_limit} "))]);
    assert_eq!(folder.run("check full").status, 0);
    folder.run("check over").is_refused("larger than 1 MiB");
    if cfg!(unix) {
        folder.run("check /dev/zero").is_refused("not UTF-8 text");
        folder.run("left-out /dev/zero").is_refused("not UTF-8 text");
        let vast = std::fs::File::create(folder.path("vast")).unwrap();
        vast.set_len((256 << 20) + 1).unwrap();
        folder.run("left-out vast").is_refused("larger than 256 MiB");
    }
}
