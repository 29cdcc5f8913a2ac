//! `marooned left-out`, and the player files that `new` makes for it.

use crate::{Folder, PLAYERS};

#[test]
fn left_out_gives_the_answer_the_trace_or_the_order() {
    let folder = Folder::with(&[("input.txt", PLAYERS)]);
    folder.run("left-out").prints(0, "Player 2 is left out.\n");
    folder.run("left-out --order").prints(0, "4\n5\n1\n3\n2\n");
    folder.feed("left-out - --trace", "1 -1\n2 0\n3 0").prints(0,
        "Player 1 counts 1 backwards and removes player 3.\nPlayer 1 counts 1 backwards and removes player 2.\nPlayer 1 is left out.\n");
    folder.feed("left-out - --order", "1 0").prints(0, "1\n");
}

#[test]
fn the_variants_work_with_the_trace_and_the_order() {
    let folder =
        Folder::with(&[("input.txt", PLAYERS), ("poj", "1 2 Tom\n2 4 Jack\n3 -1 Mary\n4 1 Sam")]);
    folder.run("left-out --start 3 --order").prints(0, "5\n4\n1\n3\n2\n");
    folder.run("left-out poj --password 2 --order").prints(0, "2\n3\n1\n4\n");
    folder.run("left-out poj --password 2 --trace --standing").prints(
        0,
        "Counting 2 from player 1 (Tom) removes player 2 (Jack), whose N is 4.\nStanding: 1 3 4\n\
        Counting 4 from player 3 (Mary) removes player 3 (Mary), whose N is -1.\nStanding: 1 4\n\
        Counting 1 backwards from player 1 (Tom) removes player 1 (Tom), whose N is 2.\nStanding: 4\n\
        Player 4 (Sam) is left out.\n",
    );
    folder
        .run("left-out --size 3 --every 2 --standing")
        .prints(0, "Standing: 1 3\nStanding: 3\nPlayer 3 is left out.\n");
    folder.run("left-out --size 41 --every 3 --start 12").prints(0, "Player 1 is left out.\n");
    folder
        .run("left-out --size 1000000000000000000 --every 2")
        .prints(0, "Player 847078495393153025 is left out.\n");
}

#[test]
fn a_game_past_a_limit_or_against_its_rule_is_refused() {
    let folder = Folder::with(&[("input.txt", "1 3\n2 0")]);
    let calls = [
        ("--size 1000000000000000001 --every 3", "more than 10^18 players"),
        ("--size 10000001 --every 1000001", "the limit for k is 1 million"),
        (
            "--size 10000001 --every 3 --order",
            "more than 10 million players, which is the limit for --trace",
        ),
        ("--start 3", "one of 1 to 2"),
        ("--size 5 --every 2 --start 0", "one of 1 to 5"),
        ("--password 0", "the password is 0"),
        ("--password 2 --trace", "player 2 has N = 0"),
    ];
    calls
        .into_iter()
        .for_each(|(call, cause)| folder.run(&format!("left-out {call}")).is_refused(cause));
}

#[test]
fn new_prints_bare_players_that_read_back() {
    let folder = Folder::with(&[]);
    folder.run("new --players 3 --seed 7").prints(0, "1 1\n2 8\n3 3\n");
    assert_eq!(
        folder.feed("left-out - --order", &folder.run("new --players 50").out).out.lines().count(),
        50
    );
    folder.run("new --players 0").is_refused("at least one player");
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_an_ordinary_error() {
    let folder = Folder::with(&[]);
    let limited = |kilobytes: u32, call: &str| {
        folder.on_terminal(
            "sh",
            &["-c", &format!("ulimit -v {kilobytes}; exec \"$0\" {call}"), crate::PROGRAM],
        )
    };
    let mut plain = crate::pty::Pty::open(limited(
        60_000,
        "left-out --size 10000000 --every 9999999999 --order",
    ));
    assert_eq!(plain.sees("out of memory").ends_restored(), 2);
    let mut game = crate::pty::Pty::open(limited(150_000, "--no-save"));
    game.sees("q quit")
        .send("k2n10000000\r\r")
        .sees("out of memory")
        .send("\r")
        .sees("Five players")
        .send("1")
        .sees("(0, 1)");
    assert_eq!(game.send("q").ends_restored(), 0);
}

#[test]
fn a_player_past_ten_million_is_refused() {
    let rows: String = (1..=10_000_001).map(|index: u32| index.to_string() + " 1\n").collect();
    Folder::with(&[])
        .feed("left-out -", &rows)
        .is_refused("line 10000001: more than 10 million players");
}
