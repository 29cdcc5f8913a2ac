use std::fs;

use proptest::prelude::*;
use proptest::sample::select;

use super::blocks::Blocks;
use super::error::ReadError;
use super::*;
use crate::jungle::{Grade, Ground, Island, Needs, Position, Status};
use crate::left_out::{Circle, Game};
use crate::testing::{EXAMPLE, WILDS_EASY, follow_hints, recorded, seeded};

fn read<T>(bytes: &[u8], kind: Kind, read: fn(Blocks) -> Result<T, ReadError>) -> Result<T, String> {
    read(Blocks::new(bytes, 0, kind.most_bytes(), &Progress::default())).map_err(|error| match error {
        ReadError::Text(error) => error.to_string(),
        error => format!("{error:?}"),
    })
}

fn read_island(bytes: impl AsRef<[u8]>) -> Result<Island, String> {
    read(bytes.as_ref(), Kind::Island, source::read_island)
}

fn read_players(bytes: impl AsRef<[u8]>) -> Result<Game, String> {
    read(bytes.as_ref(), Kind::Players, players::read)
}

fn nameless(numbers: impl Into<Vec<i64>>) -> Result<Game, String> {
    Ok(Circle::new(numbers.into()).unwrap().into())
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(
    read: impl Fn(&'static str) -> Result<T, String>,
    cases: &[(&'static str, &str)],
) {
    for (text, cause) in cases {
        let message = read(text).expect_err(text);
        assert!(message.starts_with(cause), "{text:?} gave: {message}");
    }
}

#[test]
fn a_bad_player_file_gets_its_line_and_cause() {
    assert_refused(
        read_players,
        &[
            ("", "the file is empty"),
            (" \n/* none */ # yet\n,,\n", "the file is empty"),
            ("Players\nand numbers", "line 1: no line begins with a number"),
            ("1 3\n2 five", "line 2: the number of player 2, \"five\", is not a whole number"),
            ("1 3\nAnn 5", "line 2: the index of player 2, \"Ann\", is not a whole number"),
            ("1 1 000", "line 1: player 1 has more than one number"),
            ("1 3\n2 5 4o", "line 2: player 2 has more than one number"),
            ("1 3\n2,5,Ann,-7", "line 2: player 2 has more than one number"),
            ("1 3 Ann 2 5 Bob", "line 1: player 1 has more than one number"),
            (
                "1,3\n2,Ann,5",
                "line 2: the number of player 2, \"Ann\", is not a whole number; expected digits only, as in 7 or -8. The index comes first",
            ),
            (
                "41 3",
                "line 1: two numbers alone look like a count of players and a step, which need no file: run marooned left-out --size 41 --every 3",
            ),
            ("Class\n2\n1 3\n2 5", "line 2: one number alone looks like a count of the players; delete this line"),
            ("3 5 2 6 4", "line 1: the numbers stand in one row, with no indices. Write one player a line"),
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
                "line 2: expected player 1; indices start at 1 and go up by one. Line 1 does not begin with a number",
            ),
            ("1 3 /* a\nb */\n2 5 /* c\n3 1", "line 3: the comment opened here is never closed"),
            ("1 3\n\x1a\n2 5", "line 2: the index of player 2"),
        ],
    );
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
    for (row, title) in
        rows.into_iter().flat_map(|row| ["", "Table 1: 2 players\n", "2024，2025\n"].map(|title| (row, title)))
    {
        let text =
            [(1, 3), (2, -5)].map(|(index, n)| row.replacen("{}", &index.to_string(), 1).replace("{}", &n.to_string()));
        assert_eq!(read_players(format!("{title}{}", text.join("\n"))), nameless([3, -5]), "{row}");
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
        ("1，3，王小明", "王小明"),
        ("1 3 प्रिया", "प्रिया"),
        ("1 3 \x1b[2J\u{202e}x", "�[2J�x"),
    ];
    for (row, name) in cases {
        let game = read_players(format!("No,N,Name\n{row}\n2 5\n3 1 Tom")).expect(row);
        assert_eq!([1, 2, 3].map(|player| game.names().get(player)), [Some(name), None, Some("Tom")]);
    }
}

#[test]
fn a_stream_reads_the_same_wherever_its_blocks_end() {
    let ends = ["\r\r\n", " /* a\r\n\r\nb */\r\n", " Zoë\u{2028}", "\n", "\r"];
    let row = |player: usize| format!("{player} /* {} */ {}{}", "x\n".repeat(player % 9), player * 7, ends[player % 5]);
    let rows: String = (1..=60_000).map(row).collect();
    let text = format!("{rows}/* {} */ 60001 -1\n", "a long comment\n".repeat(100_000));
    let whole = players::parse(&text).unwrap();
    assert_eq!((whole.size(), whole.number(60_000), whole.names().get(59_997)), (60_001, 420_000, Some("Zoë")));
    assert!(read_players(&text) == Ok(whole.clone()) && read_players(utf16(&text, u16::to_be_bytes)) == Ok(whole));
    let spoilt = format!("{text}7 7");
    assert_eq!(read_players(&spoilt).err(), players::parse(&spoilt).err().map(|error| error.to_string()));
}

#[test]
fn a_wrong_file_is_refused_after_its_first_mebibyte() {
    let starts = [
        ("", "Prose, and more of it.\n".as_bytes(), "no player in the first 1 MiB"),
        ("", b"\xff", "no player in"),
        ("1 3\n", b"\xff", "line 2: longer than 1 MiB"),
    ];
    for (start, filling, cause) in starts {
        let bytes = [start.as_bytes(), &filling.repeat((8 << 20) / filling.len())].concat();
        let mut unread = &bytes[..];
        let error = players::read(Blocks::new(&mut unread, 0, u64::MAX / 2, &Progress::default())).unwrap_err();
        assert!(
            matches!(error, ReadError::Text(error) if error.to_string().starts_with(cause)) && unread.len() > 6 << 20
        );
    }
}

#[test]
fn a_cancelled_load_reads_no_further() {
    let (progress, blank_lines) = (Progress::default(), [b"1 3".as_slice(), &[b'\n'; 8 << 20]].concat());
    let mut unread = &blank_lines[..];
    progress.cancel();
    assert!(matches!(players::read(Blocks::new(&mut unread, 0, 9 << 20, &progress)), Err(ReadError::Cancelled)));
    assert!(unread.len() > 6 << 20);
}

#[cfg(unix)]
#[test]
fn a_path_is_taken_as_terminals_and_file_managers_write_it() {
    let forms = [
        "/a/my\\ isle.txt ",
        "'/a/my isle.txt' ",
        "\"/a/my isle.txt\"",
        "file:///a/my%20isle.txt",
        "file://host/a/my%20isle.txt",
        "/a/my isle.txt",
    ];
    assert_eq!(forms.map(typed_path::plain), ["/a/my isle.txt"; 6]);
    assert_eq!(["'/it'\\''s'", "/it's", "C:\\maps\\w2"].map(typed_path::plain), ["/it's", "/it's", "C:\\maps\\w2"]);
    assert_eq!(typed_path::split("~"), (std::env::home_dir(), ""));
}

#[test]
fn a_bad_island_file_gets_its_line_and_cause() {
    assert_refused(
        read_island,
        &[
            ("\u{feff}\r\n", "the file is empty"),
            ("0 9\n1 1\n1 2\n1 3\n1", "line 5: found 9 integers, but 10 are needed"),
            ("0 9\n1 1\n1 2\n1 3\n1 4\n5", "line 6: found 11 integers, but 10 are needed"),
            ("0 9\n1 1\nlion 1 2\n1 3\n1 4", "line 3: the lion's x, \"lion\", is not a whole number"),
            ("0 9\n1 1\n1 2\n1 3.5\n1 4", "line 4: the snake's y is not a whole number"),
            ("Isle\nY,X\n0,9\n1,1\n1,2\n1,3\n1,4", "line 2: the header puts y before x"),
            ("0 0\n1 1\n1 2\n1 3\n1 4", "line 1: the boat is on the start"),
            ("Title\n0 4294967305\n1 1\n1 2\n1 3\n1 4", "line 2: the boat is too far out"),
            ("0 9\n0 0\n1 2\n1 3\n1 4", "line 2: the elephant is on the start"),
            ("0 9\n1 1\n1 2\n1 3\n0 9", "line 5: the cliff is on the boat"),
            ("( 5 ) 9 1 1 1 2 1 3 1 4", "line 1: the boat's x stands alone in brackets"),
            ("thing,y (north),x (east)\ntracker\nboat 0 3", "line 1: the header puts y before x"),
            ("tracker\nboat 0 5\n0 9 1 1 1 2 1 3 1 4", "line 3: the first word is not boat"),
            ("tracker\nlion 2 2", "line 1: a Tracker island needs a line \"boat X Y\""),
            ("tracker\nboat 0 3\nboat 3 0", "line 3: a second boat"),
            ("tracker\nboat 0 3\ntiger 2 2", "line 3: the first word, \"tiger\", is not boat"),
            ("tracker\nboat 0 3\nlion 2\n2", "line 3: expected exactly two numbers"),
            ("tracker\nboat 0 3\nlion 2 2 2", "line 3: expected exactly two numbers"),
            ("tracker\nboat 0 3\nlion 1 1", "line 3: the lion is beside the start"),
            ("lion 2 2\ntracker\nboat 0 3", "line 1: the lion stands above the line \"tracker\""),
            (
                "boat 0 3\nlion 2 2",
                "line 1: no line begins with a number, so all were taken for titles. A Tracker island needs",
            ),
        ],
    );
}

#[test]
fn a_bad_wilds_file_gets_its_line_and_cause() {
    // The first line that is added is line 22.
    let with = |lines: &str| format!("{WILDS_EASY}{lines}");
    let cases = [
        (
            WILDS_EASY.replace("ground mggggrr\n", ""),
            "line 8: the boat makes the island 7 rows, so it needs 7 \"ground\" lines; found 6",
        ),
        (with("ground ggggggg"), "line 22: the boat makes the island 7 rows"),
        (
            WILDS_EASY.replace("mggggrr", "mgggrr"),
            "line 6: the boat makes the island 7 squares wide, but this line of ground is 6",
        ),
        (WILDS_EASY.replace("mggggrr", "mggqgrr"), "line 6: a letter of the ground, \"q\", is not f (forest)"),
        (with("lion 3 3"), "line 22: the lion is on the wrong ground; it lies only on grass"),
        (with("lion -2 -3"), "line 17: the lion is touching another body"),
        (with("lion 1 -3"), "line 10: the cliff is touching another body"),
        (with("cliff 2 -3"), "line 10: the cliff is of the wrong shape; it must cover three squares in a line"),
        (WILDS_EASY.replace("elephant 1 3\n", ""), "line 13: the elephant is of the wrong shape"),
        (with("lion 1 -1"), "line 22: the lion is beside the start"),
        (
            WILDS_EASY.replace("boat -1 3", "boat -1 11"),
            "line 2: the boat is too far out; in Wilds its x and y must be from -10 to 10",
        ),
        (WILDS_EASY.replace("wilds", "tracker"), "line 3: only a Wilds island has ground"),
        (
            WILDS_EASY.replace("wilds", ""),
            "line 2: no line begins with a number, so all were taken for titles. A Wilds island needs",
        ),
    ];
    assert_refused(read_island, &cases.map(|(text, cause)| (&*text.leak(), cause)));
    assert_eq!(
        read_island(WILDS_EASY.replace("mggggrr", "M,G,G,g g g;r\tr").replace("g g g", "g g")),
        read_island(WILDS_EASY)
    );
}

/// Whether a walker who heads straight for the boat meets a hazard, whichever way they favour.
fn stops_a_dash(island: &Island) -> bool {
    let favours: [fn(i32, i32) -> bool; 3] =
        [|east, _| east != 0, |_, north| north == 0, |east, north| east.abs() > north.abs()];
    favours.into_iter().all(|goes_east| {
        let next = |&at: &Position| match (island.boat().x - at.x, island.boat().y - at.y) {
            (0, 0) => None,
            (east, north) if goes_east(east, north) => Some(at.offset(east.signum(), 0)),
            (_, north) => Some(at.offset(0, north.signum())),
        };
        std::iter::successors(Some(Position::START), next).any(|at| island.is_consumed(at).is_some())
    })
}

#[test]
fn each_voyage_island_needs_its_idea_and_no_guess_and_has_a_route_of_its_own() {
    use Needs::*;
    let pairs = |times| TwoNumbersAndShapes { times };
    let ideas = [
        (ZerosAlone, ""),
        (Numbers(Grade::Easy), ""),
        (Numbers(Grade::Easy), ""),
        (Numbers(Grade::Tricky), ""),
        (Numbers(Grade::Hard), ""),
        (Shapes, "grass"),
        (OneNumberAndShapes, "forest"),
        (Shapes, "rock"),
        (OneNumberAndShapes, "marsh"),
        (OneNumberAndShapes, "forest grass marsh rock"),
        (pairs(1), "forest grass marsh rock"),
        (pairs(3), "forest grass marsh rock"),
    ];
    let mut routes = Vec::new();
    for (leg, (needs, grounds)) in Leg::all().zip(ideas) {
        let (island, (walk, _)) = (leg.island(), follow_hints(&leg.island()));
        let has =
            |&ground: &Ground| Position::START.block(island.radius()).any(|at| walk.view().ground(at) == Some(ground));
        let found: Vec<_> = Ground::ALL.into_iter().filter(has).map(Ground::name).collect();
        assert_eq!((island.needs(), found.join(" ")), (Some(needs), grounds.into()), "{leg:?}");
        assert!(walk.view().status() == &Status::Escaped && stops_a_dash(&island), "{leg:?}");
        let without_shapes = Island::tracker(island.boat(), island.hazards().to_vec()).unwrap();
        assert_eq!(without_shapes.needs() == Some(MoreThan { numbers: 3 }), !grounds.is_empty(), "{leg:?}");

        let route = crate::jungle::route(island.radius(), Position::START, island.boat(), |at| {
            walk.view().number(at).is_some()
        });
        assert!(!routes.contains(&route), "{leg:?}");
        routes.push(route);
    }
}

#[test]
fn no_message_gives_a_hazard_away() {
    let texts = [
        "0 9 77 1 1 2 1 3 1 4",
        "0 90 1 77x 1 2 1 3 1 4",
        "0 90 1 77.0 1 2 1 3 1 4",
        "tracker\nboat 0 90\nlion77 2",
        "1 90\n77 3\n1 2\n1 3\n1 4 5",
    ];
    for text in texts {
        assert!(!read_island(text).unwrap_err().contains("77"), "{text}");
    }
    let as_players = ["1", "77", "-4"].map(|x| read_players(format!("1 90\n{x} 3\n1 2\n1 3\n1 4")).unwrap_err());
    assert!(as_players.iter().all(|message| message == &as_players[0]));
    assert!(!read_players("1 90\n77.0 3").unwrap_err().contains("77"));
}

#[test]
fn ten_integers_stay_classic_under_any_title() {
    for title in ["Tracker", "Wilds", "Ground floor"] {
        assert_eq!(read_island(format!("{title}\n{EXAMPLE}")), read_island(EXAMPLE));
    }
}

#[test]
fn a_written_island_reads_back() {
    for island in [Island::random(1), Island::graded(Grade::Easy, 1).unwrap()] {
        assert_eq!(read_island(island::text(&island)), Ok(island));
    }
}

#[test]
fn outside_text_is_short_and_harmless() {
    assert_eq!(Label::quote("a\x1b[2J\u{202e}\u{9b}é日\u{200d}\n").as_str(), "a�[2J��é日\u{200d}�");
    assert_eq!(Label::quote(&"x".repeat(999)).as_str(), "xxxxxxxxxxxxxxxxxxxx...");
    assert!(Label::name("folder/".repeat(999) + "end").as_str().ends_with("/end"));
}

#[test]
fn the_built_in_circles_have_their_answers() {
    let left_out = |example| recorded(Source::Builtin(example).players(&Progress::default()).unwrap()).left_out();
    assert_eq!(builtin::examples(Kind::Players).iter().map(left_out).collect::<Vec<_>>(), [2, 4, 1, 7, 31]);
}

#[test]
fn a_large_file_is_previewed_by_its_end_and_its_load_can_be_cancelled() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large");
    let text: String = (1..=150_000).map(|player| format!("{player} 7 /* 9 */\r\n")).collect();
    for bytes in
        [format!("/* a class */\n{}", text.replace("/* 9 */", "")).into_bytes(), utf16(&text, u16::to_le_bytes)]
    {
        fs::write(&path, bytes).unwrap();
        let source = Source::Found(path.clone());
        assert!(matches!(Preview::of(&source, Kind::Players), Preview::LargeFile { players: Some(150_000), .. }));
        let progress = Progress::default();
        assert_eq!(source.players(&progress).unwrap().size(), 150_000);
        progress.cancel();
        assert!(source.players(&progress).unwrap_err().to_string().contains("cancelled"));
    }
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(order).collect()
}

#[derive(Clone, Debug)]
enum Cell {
    Word(&'static str),
    Number(i64),
}

/// Stands for a byte of some legacy encoding.
const STRAY: &str = "\u{e000}";

fn written(cell: Cell) -> impl Strategy<Value = String> {
    let forms = match cell {
        Cell::Word(word) => vec![word.into(), word.to_uppercase()],
        Cell::Number(number @ ..0) => {
            ["-", "-00", "\u{2212}", "\u{2013}"].map(|sign| format!("{sign}{}", number.unsigned_abs())).into()
        }
        Cell::Number(number) => ["", "", "+", "00"].map(|sign| format!("{sign}{number}")).into(),
    };
    (select(forms), select(&["", "", "\""][..])).prop_map(|(form, quote)| format!("{quote}{form}{quote}"))
}

fn row(cells: Vec<Cell>) -> impl Strategy<Value = String> {
    const BETWEEN: &[&str] = &[" ", "   ", "\t", ",", ", ", ";", "\u{a0}", "\u{2009}", "\u{3000}", " /* 7 */ ", "/**/"];
    const AFTER: &[&str] =
        &["", "", " ", ",,", " // 7 /*", "# 7", " /* caf\u{e000} */", " /* 7\n8 */", "\n", "\n;;", "\n \t\n# 7"];
    let is_pair = cells.len() == 2;
    (
        cells.into_iter().map(written).collect::<Vec<_>>(),
        select(BETWEEN),
        any::<bool>(),
        select(&["", " ", "\t"][..]),
        select(AFTER),
    )
        .prop_map(move |(cells, between, bracketed, indent, after)| match cells.join(between) {
            pair if is_pair && bracketed => format!("{indent}({pair}){after}"),
            cells => format!("{indent}{cells}{after}"),
        })
}

/// The rows in any mix of the harmless forms.
fn saved(rows: Vec<Vec<Cell>>) -> impl Strategy<Value = Vec<u8>> {
    const TITLES: &[&str] = &[
        "",
        "",
        "Class 7 of 2026\n",
        "x,y\n",
        "y is north and x is east\n",
        "Tracker\n",
        "\"Player\";\"N\"\n",
        "Caf\u{e000}\n\n/* 1 2\n3 4 */\nRound 1\n",
        "2026 results;\n",
    ];
    let rows: Vec<_> = rows.into_iter().map(row).collect();
    let endings = (select(&["\n", "\r\n", "\r", "\u{2028}"][..]), select(&["", "\n", "\n\n", "\x1a", "\n\x1a"][..]));
    (select(TITLES), rows, endings, 0..6).prop_map(|(title, rows, (line_end, file_end), encoding)| {
        let text = format!("{title}{}{file_end}", rows.join("\n")).replace('\n', line_end);
        match encoding {
            0 => text.into_bytes(),
            1 => format!("\u{feff}{text}").into_bytes(),
            2 => utf16(&text, u16::to_le_bytes),
            3 => utf16(&text, u16::to_be_bytes),
            4 => [utf16(&text, u16::to_le_bytes), vec![0x1a]].concat(),
            _ => text.split(STRAY).map(str::as_bytes).collect::<Vec<_>>().join(&0xe9),
        }
    })
}

fn saved_players() -> impl Strategy<Value = (Vec<u8>, Vec<i64>)> {
    let number = prop_oneof![-9..99i64, any::<i64>(), Just(i64::MIN), Just(i64::MAX)];
    prop::collection::vec(number, 1..12).prop_flat_map(|numbers| {
        let rows = (1..).zip(&numbers).map(|(index, &number)| vec![Cell::Number(index), Cell::Number(number)]);
        (saved(rows.collect()), Just(numbers))
    })
}

fn saved_island() -> impl Strategy<Value = (Vec<u8>, Island)> {
    let tracker =
        crate::testing::island("tracker\nboat -4 2\nlion 2 -3\nsnake -2 0\nlion 4 4\ncliff 0 3\nelephant -3 -3");
    let wilds = crate::testing::island(WILDS_EASY);
    prop_oneof![any::<u64>().prop_map(Island::random), Just(tracker), Just(wilds)].prop_flat_map(|island| {
        let cell = |word: &'static str| word.parse().map_or(Cell::Word(word), Cell::Number);
        let rows = island::text(&island).leak().lines().map(|line| line.split(' ').map(cell).collect());
        (saved(rows.collect()), Just(island))
    })
}

/// Noise alone rarely gets past the first line, so good files are damaged too.
fn junk() -> impl Strategy<Value = Vec<u8>> {
    let good = prop_oneof![saved_players().prop_map(|(bytes, _)| bytes), saved_island().prop_map(|(bytes, _)| bytes)];
    let damage = prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4);
    let damaged = (good, damage).prop_map(|(mut bytes, damage)| {
        damage.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        bytes
    });
    prop_oneof![prop::collection::vec(any::<u8>(), 0..200), damaged]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn players_read_the_same_however_they_were_saved((bytes, numbers) in saved_players()) {
        prop_assert_eq!(read_players(&bytes), nameless(numbers));
    }

    #[test]
    fn a_plain_line_has_the_numbers_that_it_shows(first in "[0-9]{1,18}", second in "-?[0-9]{1,18}", end in "\r?\n") {
        let line = format!("{first} {second}{end}and more to follow");
        let is_short = first.len() <= 16 && second.trim_start_matches('-').len() <= 16;
        let expected = is_short.then(|| (first.parse().unwrap(), second.parse().unwrap(), b"and more to follow".as_slice()));
        prop_assert_eq!(plain::pair(line.as_bytes()), expected);
    }

    #[test]
    fn an_island_reads_the_same_however_it_was_saved((bytes, island) in saved_island()) {
        prop_assert_eq!(read_island(&bytes), Ok(island));
    }

    #[test]
    fn any_bytes_are_read_or_get_a_short_harmless_message(bytes in junk()) {
        for message in [read_island(&bytes).err(), read_players(&bytes).err()].into_iter().flatten() {
            prop_assert!(message.len() < 400 && harmless(&message) == message, "{message:?}");
        }
    }
}
