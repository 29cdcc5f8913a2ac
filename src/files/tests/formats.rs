//! Format detection, with either tab in view.

use super::*;
use crate::testing::{EXAMPLE, EXPEDITION, WILDS_EASY};

const TABS: [FileKind; 2] = [FileKind::Island, FileKind::Players];
/// Valid both as five players and as an island.
const EITHER: &str = "1 6\n2 5\n3 2\n4 6\n5 4";

fn what(read: Result<Contents, String>) -> String {
    match read {
        Ok(Contents::Island(_)) => "island".into(),
        Ok(Contents::Players(Players::File(_))) => "player file".into(),
        Ok(Contents::Players(Players::Class(_))) => "class list".into(),
        Err(message) => message,
    }
}

#[track_caller]
fn assert_in_either_tab(text: &str, expected: &str) {
    let [in_jungle, in_circle] = TABS.map(|tab| what(read(text.as_bytes(), tab, &[])));
    assert!(in_jungle.starts_with(expected), "{text:?} gave: {in_jungle}");
    assert_eq!(in_jungle, in_circle, "{text:?}");
}

#[test]
fn a_good_file_is_the_same_in_either_tab() {
    let cases = [
        (EXAMPLE, "island"),
        (WILDS_EASY, "island"),
        ("<html>\n-3 10\n5 6\n-2 4\n-6 -3\n3 -5", "island"),
        ("1 3", "player file"),
        ("1 3\n2 5\n3 2\n4 6\n5 4", "player file"),
        ("Player,N\n1,3,Cliff\n2,5,Lion", "player file"),
        ("Player 1: 3\nPlayer 2: 5", "player file"),
        ("No,N,Name\n1,3,Ann", "class list"),
        ("Ann", "class list"),
        ("Wilds\nCliff\nAnn", "class list"),
        ("1. Ann\n2. Bo", "class list"),
        ("1,Ann,3\n2,Bo,-5\n3,Cy,2\n4,Di,6\n5,Ed,4", "class list"),
        ("Name,Age\nAnn,9\nBo,9\nCy,9\n\n1,5\n2,4", "class list"),
        ("101,7,Ann\n102,8,Bo", "class list"),
        ("Name,ID,N\nAnn,7,-3\nBo,8,5\nCy,9,2\nDi,6,1\nEd,5,4", "class list"),
    ];
    for (text, expected) in cases {
        assert_in_either_tab(text, expected);
    }
}

#[test]
fn a_fault_has_one_message_in_either_tab() {
    let cases = [
        ("", "the file is empty"),
        ("1 3\n2 5\n4 6", "line 3: expected player 3"),
        ("0 3\n1 5\n2 4\n3 6\n4 2", "line 1: expected player 1"),
        ("5\n1 3\n2 5\n3 2\n4 6\n5 4", "line 1: one number alone"),
        ("1 3 Ann\n3 5 Bo", "line 2: expected player 2"),
        ("Name,Note\nAnn,\"a\nBo,b", "line 2: a quote opened here is never closed"),
        ("{\\rtf1\\ansi\n1 3\\\n2 5}", "this is rich text"),
        ("\n<TABLE><TR><TD>Ann</TD></TR>", "this is a web page"),
        ("MIME-Version: 1.0\n\n<html>\n1 3\n2 5", "this is a web page"),
        ("%PDF-1.4\n1 0 obj", "this is not UTF-8 text"),
    ];
    for (text, expected) in cases {
        assert_in_either_tab(text, expected);
    }
}

#[test]
fn a_faulty_island_gets_the_islands_error_in_either_tab() {
    let cases = [
        (&EXAMPLE.replace(" -5", "")[..], "line 5: found 9 integers"),
        (&EXAMPLE.replace("-2 4", "-2 4o"), "line 3: the lion's y is not"),
        (&EXAMPLE.replace('\n', " ").replace("-2 4", "-2 40"), "line 1: the lion is past the"),
        ("3 10\n5 6\n2 40\n6 3\n3 5", "line 3: the lion is past the shore"),
        (&WILDS_EASY.replace("boat", "bota"), "line 2: the first word"),
        (&EXPEDITION.replace("expedition", ""), "line 2: "),
        ("tracker", "line 1: a Tracker island needs"),
        ("tracker\nlion 2 2", "line 1: a Tracker island needs"),
        ("Name,x,y\nboat,0,3\nlion,2,2", "line 1: "),
        ("boat: x=0, y=3\nlion: x=2, y=2", "line 1: "),
        (
            "Boot (-3, 10)\nElefant (5, 6)\nLöwe (-2, 4)\nSchlange (-6, -3)\nKlippe (3, -5)",
            "line 1: ",
        ),
        (
            "-3 10 Boot\n5 6 Elefant\n-2 4 Löwe\n-6 -3 Schlange\n3 -5 Klippe",
            "line 1: a classic island is ten integers with no labels",
        ),
        (&EXAMPLE.replace("10", "10 boat"), "line 1: a classic island is ten integers with no"),
        ("1. -3 10\n2. 5 6\n3. -2 4\n4. -6 -3\n5. 3 -5", "each line is numbered"),
    ];
    for (text, expected) in cases {
        assert_in_either_tab(text, expected);
    }
}

#[test]
fn the_tab_in_view_decides_what_could_be_either() {
    let by_tab = |text: &str| TABS.map(|tab| what(read(text.as_bytes(), tab, &[])));
    assert_eq!(by_tab(EITHER), ["island", "player file"]);
    let [in_jungle, in_circle] = by_tab("3 5 2");
    assert!(in_jungle.contains("found 3 integers"), "{in_jungle}");
    assert!(in_circle.contains("the numbers stand in one row"), "{in_circle}");
}

#[test]
fn a_file_named_unknowns_is_an_island_whatever_it_holds() {
    let as_unknowns = |text: &str| {
        what(read_named(text.as_bytes(), Some(FileKind::Island), FileKind::Island, &[]))
    };
    assert!(as_unknowns("1 3\n2 5\n3 2\n4 6\n5 4").contains("past the shore"));
    assert!(as_unknowns("Ann\nBo").starts_with("line 1: "));
}
