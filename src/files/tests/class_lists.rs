//! Lists and tables of names, as teachers type and export them.

use super::{assert_refused, read};
use crate::files::kind::FileKind;
use crate::files::players::{self, Players, Warning};
use crate::safe_text::SafeText;
use crate::testing::WILDS_EASY;

fn players(text: &str) -> Result<Players, String> {
    read(text.as_bytes(), FileKind::Players, players::read)
}

fn names(players: Players) -> Vec<String> {
    let game = players.game(0).unwrap();
    (1..=game.size()).map(|player| game.names().get(player).unwrap_or_default().into()).collect()
}

#[test]
fn every_layout_gives_the_names_and_nothing_else() {
    let layouts = [
        "Ann Lee\r\nBo Chen\r\n\r\n",
        "Name\nAnn Lee\nBo Chen # absent",
        "Class 7B\nStudents:\n- Ann Lee\n- Bo Chen",
        "Mr Ito's class\n1. Ann Lee\n2) Bo Chen",
        "\"Nr\";\"Kind\"\n\"1\";\"Ann Lee\"\n\"2\";\"Bo Chen\";;",
        "900101 Ann Lee\n900207\tBo Chen",
        "Ann Lee <ann@example.org>\nBo Chen bo@example.org",
        "First name,Surname,ID number,Email address,Groups\nAnn,Lee,s900101,a@example.org,A\nBo,Chen,s900102,,B",
        "Last Name,First Name,Email Address,Essay\nDate,,,1 May\nPoints,,,100\nLee,Ann,a@example.org,9\nChen,Bo,b@example.org,",
        "Last Name\tFirst Name\tUsername\tStudent ID\nLee\tAnn\talee\t1\nChen\tBo\tbchen\t2",
        "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#9001,Lee,Ann,#\n#9002,Chen,Bo,#",
        "sep=;\nKlasse 7b;;\n;;\nNr;Name;Vorname\n1;Lee;Ann\n2;Chen;Bo\n;;",
        ",Full Name,First Name,Last Name,Mark\n0,Ann Lee,Ann,Lee,9.5\n1,Bo Chen,Bo,Chen,7\n,Average,,,8.25",
        "Student,Name,Teacher Name\n900101,Ann Lee,Ito\n900102,Bo Chen (900102),Ito",
        "Name,N\nAnn Lee,\nBo Chen,",
        "Legal Surname,Legal Forename,Preferred Forename\nLee,Ann,Annie\nChen,Bo,\n,,\nTotal: 2,,\nMales: 1,Females: 1,",
        "Name of the Student,Father Name,ID number\nAnn Lee,Al Lee,\nBo Chen,Wu Chen,17",
    ];
    for text in layouts {
        let players = players(text).expect(text);
        assert!(!players.has_numbers() && players.warnings().is_empty(), "{text}: {players:?}");
        assert_eq!(names(players), ["Ann Lee", "Bo Chen"], "{text}");
    }
    assert_eq!(
        names(players("Lee, Ann\n\"Hart, 't, Jr.\"\n'Ofa").unwrap()),
        ["Lee, Ann", "Hart, 't, Jr.", "'Ofa"]
    );
    assert_eq!(names(players("Name\nStudent 1\nAnn 2").unwrap()), ["Student 1", "Ann 2"]);
}

#[test]
fn n_is_found_by_its_title_in_any_column() {
    for text in [
        "Name,ID,N\nAnn,7,3.0\nBo,8,-5",
        "N;Name\n３．０;Ann\n-5;Bo",
        "No,N,Email,Name\n1,3,a@b.org,Ann\n2,-5,b@b.org,Bo",
    ] {
        let game = players(text).unwrap().game(0).unwrap();
        assert_eq!(
            (game.numbers().iter().collect(), game.names().get(2)),
            (vec![3, -5], Some("Bo")),
            "{text}"
        );
    }
}

#[test]
fn what_was_left_out_or_may_be_misread_is_warned_of() {
    let cases = [
        ("Name,ID\nAnn,7\nVisitor,\nBo,8", Warning::NoId(vec![3])),
        ("Period 3\nAnn\nBo", Warning::Title { last_line: 1 }),
        ("No,Student ID\n1,900101\n2,900102", Warning::NotTitledN(SafeText::quote("Student ID"))),
        ("No,Locker,Name\n1,17,Ann\n2,4,Bo", Warning::NotTitledN(SafeText::quote("Locker"))),
        ("Ann\nZo\u{fffd}", Warning::NotUtf8),
    ];
    for (text, warning) in cases {
        let players = players(text).expect(text);
        assert_eq!((players.size(), players.warnings()), (2, &[warning][..]), "{text}");
    }
    assert_eq!(players("Player,Number,Name\n1,3,Ann").unwrap().warnings(), []);
}

#[test]
fn an_unclear_list_is_refused_with_what_was_seen() {
    assert_refused(
        players,
        &[
            (
                "Kid,Tutor\nAnn,Ito\nBo,Ito",
                "line 1: it is not clear which column has the names; this line has \"Kid\" and \"Tutor\".",
            ),
            (
                "Pupil,Name\nAnn,Lee",
                "line 1: it is not clear which column has the names; this line has \"Pupil\" and \"Name\".",
            ),
            (
                "Ann,a@b.org,9\nBo,b@b.org,7",
                "line 1: it is not clear which column has the names; this line has \"Ann\".",
            ),
            ("ID,Email\n7,a@b.org", "line 1: it is not clear which column"),
            ("Name,ID", "line 1: there is a header, but no player"),
            ("Ann\nBo\nCy 2\nDi", "line 3: expected one name"),
            ("Name,ID\nAnn,1\n\"Bo,2\nCy,3", "line 3: a name runs on over several lines"),
            ("Name,N\nAnn,3\nBo,", "line 3: player 2 has nothing in the column N"),
            ("Name,N\nAnn,3\nBo,2.5", "line 3: the number of player 2 is not a whole number"),
            ("No,N,Name\n1,3,Ann\n3,5,Bo", "line 3: expected player 2"),
            ("Players\n1 3 Ann\n2 x Bo", "line 3: the number of player 2"),
        ],
    );
}

#[test]
fn an_island_is_never_taken_for_names() {
    let spoilt = WILDS_EASY.replace("boat", "bota");
    for text in [WILDS_EASY, &spoilt, "tracker\nlion 2 2", "Name\nboat 0 3\nlion 2 2\nsnake 3 3"] {
        assert!(players(text).is_err(), "{text}");
    }
}
