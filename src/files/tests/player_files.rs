//! Player files: what is accepted, and the messages for what is refused.

use super::*;
use crate::files::builtin;
use crate::files::source::Source;
use crate::testing::{EXAMPLE, recorded};

#[test]
fn a_bad_player_file_gets_its_line_and_cause() {
    let cases = [
        ("", "the file is empty"),
        (" \n/* none */ # yet\n,,\n", "the file is empty"),
        ("1 3\n2 5.000", "line 2: the number of player 2 is not a whole number"),
        ("1 3\n2 five", "line 2: the number of player 2, \"five\", is not a whole number"),
        ("1 3\nAnn 5", "line 2: the index of player 2, \"Ann\", is not a whole number"),
        ("1 1 000", "line 1: player 1 has more than one number"),
        ("1 3\n2 5 4o", "line 2: player 2 has more than one number"),
        ("1 3\n2,5,Ann,-7", "line 2: player 2 has more than one number"),
        ("1 3 Ann 2 5 Bob", "line 1: player 1 has more than one number"),
        (
            "1,3\n2,Ann,5",
            "line 2: the number of player 2, \"Ann\", is not a whole number; expected digits \
             only, as in 7 or -8. The index comes first",
        ),
        (
            "41 3",
            "line 1: two numbers alone look like a count of players and a step. You need no \
             file for that: run marooned left-out --size 41 --every 3",
        ),
        (
            "Class\n2\n1 3\n2 5",
            "line 2: one number alone looks like a count of the players; delete this line",
        ),
        (
            "3 5 2 6 4",
            "line 1: the numbers stand in one row, with no indices. Write one player a line",
        ),
        ("1 2 4 5 3", "line 1: the numbers stand in one row"),
        ("5\n3 5 2 6 4", "line 1: the numbers stand in one row"),
        ("3\n5\n2", "line 1: each line has one number alone"),
        ("1\n2\n4", "line 1: each line has one number alone"),
        ("Player 1: 3\nPlayer 3: 5", "line 2: expected player 2"),
        ("Player 1: 3, Player 2: 5", "line 1: player 1 has more than one number"),
        ("1. 3 Ann 2. -5 Bob", "line 1: player 1 has more than one number"),
        ("Exercise 1: 5 players\n2 5\n3 2", "line 2: expected player 1"),
        ("1.5 3", "line 1: the index of player 1 is not a whole number"),
        ("1 3\r\n2 1e3", "line 2: the number of player 2 is not a whole number"),
        ("1 3\r2 1/2", "line 2: the number of player 2 is not a whole number"),
        ("1 9223372036854775808", "line 1: the number of player 1 is out of range"),
        ("1 -9223372036854775809", "line 1: the number of player 1 is out of range"),
        ("1 (5)", "line 1: the number of player 1 stands alone in brackets"),
        ("1 ( 5 )\n2 3", "line 1: the number of player 1 stands alone in brackets"),
        ("1 - 5", "line 1: the number of player 1, \"-\", is not a whole number"),
        ("1 3\n2\n3 4", "line 2: player 2 has no number"),
        ("1 3\n2 1,000", "line 2: player 2 has more than one number"),
        ("1;2,5\n2;3", "line 1: player 1 has more than one number"),
        ("1 3 2 5", "line 1: player 1 has more than one number"),
        ("0 3\n1 5", "line 1: expected player 1; indices start at 1"),
        ("1 3\n1 5", "line 2: expected player 2; no index may be skipped or repeated"),
        ("1 3\n\n\n3 5", "line 4: expected player 2; no index may be skipped"),
        (
            "l 3\n2 5",
            "line 2: expected player 1; indices start at 1 and go up by one. Line 1 does not \
             begin with a number",
        ),
        ("1 3 /* a\nb */\n2 5 /* c\n3 1", "line 3: the comment opened here is never closed"),
        ("1 3\n\x1a\n2 5", "line 2: the index of player 2"),
    ];
    assert_refused(read_players, &cases);
}

#[test]
fn plain_lists_are_read_as_people_write_them() {
    let rows = [
        "{}: {}",
        "{}:{}",
        "{}. {}",
        "{}) {}",
        "Player {}: {}",
        "player {} {}",
        "P{} : {}",
        "{}，{}",
        "{}、{}",
        "玩家{}：{}",
    ];
    let fill = |row: &str, index, number| row.replacen("{}", index, 1).replace("{}", number);
    for row in rows {
        let first = fill(row, "1", "3");
        let second = fill(row, "2", "-5");
        for title in ["", "Table 1: 2 players\n", "2024，2025\n"] {
            let text = format!("{title}{first}\n{second}");
            assert_eq!(read_players(&text), nameless([3, -5]), "{text}");
        }
    }
    assert_eq!(read_island(format!("2024，2025\n{EXAMPLE}")), read_island(EXAMPLE));
    assert_eq!(read_players("Round 1: 2026\n1 3\n2 -5"), nameless([3, -5]));
    assert_eq!(read_island(EXAMPLE.replace(' ', "，")), read_island(EXAMPLE));
}

#[test]
fn a_name_is_read_as_a_class_list_has_it() {
    let cases = [
        ("1 3 Zoë Ann", "Zoë Ann"),
        ("1 3 Ann, Lee # absent", "Ann Lee"),
        ("\"1\",\"3\",\"Lee, Ann #2\",,", "Lee, Ann #2"),
        ("1;3;O'Brien;Seán /* a\nb */", "O'Brien Seán"),
        ("1\t3\t\"Ann \"\"Red\"\" Lee\"", "Ann \"Red\" Lee"),
        ("\"1,3,Louis 14\"", "Louis 14"),
        ("1 3 (Ann)", "Ann"),
        ("1 3 C# Dev #2 # absent", "C# Dev #2"),
        ("1,3,\"Ann\r\nLee\"", "Ann Lee"),
        ("1，3，王小明", "王小明"),
        ("1 3 प्रिया", "प्रिया"),
        ("1 3 \x1b[2J\u{202e}x", "�[2Jx"),
        ("1 3 \u{200f}דנה\u{200e}", "דנה"),
        ("1 3 't Hart", "'t Hart"),
        ("1,3,’Ali,'Ann'", "’Ali Ann"),
        ("1,3,\"'Ofa\"", "'Ofa"),
    ];
    for (row, name) in cases {
        let game = read_players(format!("No,N\n{row}\n2 5\n3 1 Tom")).expect(row);
        assert_eq!(game.names().get(1), Some(name));
        assert_eq!(game.names().get(2), None);
        assert_eq!(game.names().get(3), Some("Tom"));
    }
}

#[test]
fn the_built_in_circles_have_their_answers() {
    let left_out = |example| {
        let circle = match Source::Builtin(example).players(&[], &Progress::default()).unwrap() {
            Players::File(file) => file.game,
            Players::Class(list) => list.circle().unwrap().unwrap().into(),
        };
        recorded(circle).left_out()
    };
    let answers: Vec<usize> = builtin::examples(FileKind::Players).iter().map(left_out).collect();
    assert_eq!(answers, [2, 1, 7, 31]);
}

#[test]
fn a_whole_number_may_have_a_zero_fraction_wide_digits_or_direction_marks() {
    let player_files = [
        "1.0,3.0\n2.0,-5.00",
        "２０２６ 名簿\n1 3\n2 -5",
        "１　３\n２　－５",
        "１：３\n２：-5",
        "\u{200f}1 3\u{200e}\n2 \u{200e}-5",
    ];
    for text in player_files {
        assert_eq!(read_players(text), nameless([3, -5]), "{text}");
    }
    let islands = [
        "-3.0 10.0\n5 6\n-2 4\n-6 -3\n3 -5",
        "－３ １０\n５ ６\n-2 4\n-6 -3\n3 -5",
        &format!("２０２６ 島\n{EXAMPLE}"),
    ];
    for text in islands {
        assert_eq!(read_island(text), read_island(EXAMPLE), "{text}");
    }
}
