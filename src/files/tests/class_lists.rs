//! Lists and tables of names, as teachers type and export them.

use proptest::prelude::*;
use proptest::sample::select;

use super::{assert_refused, read_any_players};
use crate::files::{ClassList, Column, Players, Warning};
use crate::safe_text::SafeText;
use crate::testing::seeded;

fn players(bytes: &[u8], columns: &[&str]) -> Result<Players, String> {
    let columns: Vec<Column> = columns.iter().map(|column| column.parse().unwrap()).collect();
    read_any_players(bytes, &columns)
}

/// Treats a list's `doubt` as an error, as the commands do.
fn class_by(text: &str, columns: &[&str]) -> Result<ClassList, String> {
    let Players::Class(list) = players(text.as_bytes(), columns)? else {
        return Err("a player file".into());
    };
    match list.doubt() {
        Some(doubt) => Err(doubt.to_string()),
        None => Ok(*list),
    }
}

fn class(text: &str) -> Result<ClassList, String> {
    class_by(text, &[])
}

fn names(list: &ClassList) -> Vec<&str> {
    list.players().map(|entry| entry.name.as_str()).collect()
}

#[test]
fn every_layout_gives_the_names_and_nothing_else() {
    let layouts = [
        "Ann Lee\r\nBo Chen\r\n\r\n",
        "Name\nAnn Lee\nBo Chen # absent",
        "8B register\nAnn Lee\nBo Chen",
        "Class 7B\nName\nAnn Lee\nBo Chen",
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
        "Meeting ID,Topic\n81234567890,Lesson\nName (Original Name),Guest\nAnn Lee,No\nBo Chen,No",
        "Name:,Mr Ito\nClass:,7b\n\nSurname,Forename\nLee,Ann\nChen,Bo",
        "Name,Email\nMr Ito,i@example.org\n\nStudent,Age\nAnn Lee,12\nBo Chen,13",
        "Name,Role\nAnn Lee,Student\n\nBo Chen,Student",
        "Name,Role\nAnn Lee,Teacher\n\nBo Chen,Student",
        "Name\t,Email\nAnn Lee,a@example.org\nBo Chen,b@example.org",
        "Name,Note\nAnn Lee,a\0b\nBo Chen,c",
        "Name,Role,Note\nAnn Lee,TA,\nBo Chen,Student,no email",
        "Start,Participants\n10:00,2\nName,Email\nAnn Lee,\nBo Chen,",
        "Name,Mark\nAnn Lee,3\n,\nBo Chen,absent",
        "Name,Mark\nAnn Lee,3\n\nName,Mark\nBo Chen,4",
        "Name,Mark\nAnn Lee,3\nBo Chen,4\n\nClass 7B\nName,Mark\nCy Diaz,5",
        "Name,Mark\nAnn Lee,3\nBo Chen,4\nName,Joined\nAnn Lee,10:00",
        "Name,Mark,Age\nAnn Lee,3,12\nBo Chen,4,12\n,,\nStatistic,Value,\nHighest,4,",
        "Name,Age\nAnn Lee,12\nBo Chen,13\n\nTeacher,Email\nMr Ito,i@example.org",
        "\"Name\",\"Pets\"\n\"Ann Lee\",\"cat;dog\"\n\"Bo Chen\",\"cat;rat\"",
        "| Name | Login |\n|:--|--:|\n| Ann Lee | al |\n| Bo Chen | bc |",
        "Ann Lee|12\nBo Chen|13",
        "```\nName,Age\nAnn Lee,12\nBo Chen,13\n```",
        "\"Ann\nLee\"\n\"Bo Chen\n\"\n\"\"",
        "Ann Lee 3\nBo Chen -5",
        "Ann Lee, Bo Chen,",
        "\"Ann Lee\" <a@example.org>; Bo Chen <b@example.org>",
        "Ann Lee\n#REF!\nBo Chen\n#DIV/0!",
        "Name,Age\n/* Cy Diaz,11\nDi Okafor,12 */\nAnn Lee,12\nBo Chen,13",
        "Name,Note\nAnn Lee,\"two\nlines\"\nBo Chen,5\" taller",
    ];
    for text in layouts {
        let list = class(text).expect(text);
        assert_eq!(names(&list), ["Ann Lee", "Bo Chen"], "{text}");
        assert_eq!(list.number_column(), None, "{text}");
        assert_eq!(list.warnings(), [], "{text}");
    }
}

#[test]
fn a_pupil_after_an_empty_row_begins_no_other_table() {
    for text in [
        "Name,Q1,Q2\nAnn,3,4\n\nBo,absent,ill\nCy,5,3\n",
        "Name,Notes,Mark\nAnn,,absent\n\nBo,no email,\nCy,,8.5\n",
        "First name,Notes\nAnn,Lee\n\nBo,Last\nCy,Player\n",
        "Role,Mark,Name\nStudent,7,Ann\nStudent,absent,Bo\n\nStudent,5,Cy",
        "Ann\nBo\n\nCy",
    ] {
        assert_eq!(names(&class(text).unwrap()), ["Ann", "Bo", "Cy"], "{text}");
    }
}

#[test]
fn a_name_is_kept_whole() {
    let cases = [
        ("Lee, Ann\n\"Hart, 't, Jr.\"", ["Lee, Ann", "Hart, 't, Jr."]),
        ("Name\nStudent 1\nAnn 2", ["Student 1", "Ann 2"]),
        ("Name,Age\nAgent 007,12\nStudent 90012,13", ["Agent 007", "Student 90012"]),
        ("Student 1\nStudent 2", ["Student 1", "Student 2"]),
        ("C# Dev\nAnn #2 # absent", ["C# Dev", "Ann #2"]),
        ("Surname,Mark,Forename\nLee,7,Ann\nPlayer,ill,Gary", ["Ann Lee", "Gary Player"]),
        ("Surname,Forename\nLee,Ann\n\nLast,James", ["Ann Lee", "James Last"]),
        ("Name,Age\n\"Ann \"\"Bee\"\", Lee\",9\nBo,8", ["Ann \"Bee\", Lee", "Bo"]),
        ("Ann\nLast", ["Ann", "Last"]),
        ("First name,Last name\nGary,Player\nLi,Li", ["Gary Player", "Li Li"]),
        ("Name,Vorname\nMartin,Hans Martin\nLee,Ann", ["Hans Martin Martin", "Ann Lee"]),
    ];
    for (text, expected) in cases {
        assert_eq!(names(&class(text).unwrap()), expected);
    }
}

#[test]
fn n_is_found_by_its_title_in_any_column() {
    let tables = [
        "Name,ID,N\nAnn,7,3.0\nBo,8,-5",
        "Name N\nAnn 3\nBo -5",
        "N;Name\n３．０;Ann\n-5;Bo",
        "No,N,Email,Name\n1,3,a@b.org,Ann\n2,-5,b@b.org,Bo",
    ];
    for text in tables {
        let list = class(text).unwrap();
        let circle = list.circle().unwrap().unwrap();
        assert_eq!(Vec::from_iter(circle.numbers().iter()), [3, -5], "{text}");
        assert_eq!(names(&list), ["Ann", "Bo"], "{text}");
    }
}

#[test]
fn a_bad_n_is_refused_with_its_line() {
    let circle = |text| class(text)?.circle().unwrap().map_err(|error| error.to_string());
    let cases = [
        ("Name,N\nAnn,3\nBo,", "line 3: player 2 has nothing in the column N"),
        ("Name,N\n\nAnn,3\nBo,2.5", "line 4: the number of player 2 is not a whole number"),
    ];
    assert_refused(circle, &cases);
}

#[test]
fn a_row_that_is_skipped_or_odd_is_told_with_its_line() {
    let cases = [
        ("Name,ID\n\nAnn,7\n\nVisitor,\nBo,8", "Counted, but check line 5 (\"Visitor\"): no ID"),
        ("Period 3\nAnn\nBo", "Skipped line 1 (\"Period 3\"): above the names."),
        ("Ann\n# Cy\nBo", "Skipped line 2 (\"# Cy\"): a comment."),
        ("Ann\n# 2 -3\nBo", "Skipped line 2: a comment."),
        ("Name,Age\nAnn,1\n#N/A,2\nBo,3", "Skipped line 3: a spreadsheet's error."),
        ("Ann\nBo\nCy 2\nDi", "Counted, but check line 3 (\"Cy 2\"): may not be a name."),
        ("Name,Age\nAnn,1\n,2\n,3\n,4\nBo,5\n,6", "Skipped lines 3 to 5 and 7: no name."),
        ("Name,Note\nAnn,\"a\nb\"\nTotal,c", "Skipped line 4 (\"Total\"): a total or a note."),
        ("Name,Age\nAnn,1\nBo,2\nAnn,3", "Counted, but check lines 2 and 4: the same name"),
        ("Name,Age\nAnn,1\nLee, Bo,2", "Counted, but check line 3 (\"Lee\"): more cells"),
        ("Name,Age\nAnn,1\nBo,2\nPrinted", "Counted, but check line 4 (\"Printed\"): mostly"),
        ("Name,Age\nAnn,1\n\nPet,Legs\nRex,4", "Counted, but check line 4 (\"Pet\"): may be a"),
        ("Name,Note\nAnn,\"a\nBo,b\"", "Counted, but check line 2 (\"Ann\"): a quote"),
        ("Name,N\nAnn,3\n,4\nBo,5", "Counted, but check line 3: no name."),
        ("No,ID,Name\n1,7,Ann\n2,8,Total", "Counted, but check line 3 (\"Total\"): a total"),
    ];
    for (text, expected) in cases {
        let remarks = class(text).expect(text).remarks();
        assert_eq!(remarks.len(), 1, "{remarks:?}");
        assert!(remarks[0].starts_with(expected), "{remarks:?}");
    }
}

#[test]
fn what_may_be_misread_is_warned_of() {
    let not_n = |title| vec![Warning::NotTitledN(SafeText::title(title))];
    let cases = [
        ("No,Student ID\n1,900101\n2,900102", not_n("Student ID")),
        ("No,Locker,Name\n1,17,Ann\n2,4,Bo", not_n("Locker")),
        ("Ann\nZo\u{fffd}", vec![Warning::NotUtf8]),
        ("Player,Number,Name\n1,3,Ann", vec![]),
    ];
    for (text, expected) in cases {
        let warnings = match players(text.as_bytes(), &[]).unwrap() {
            Players::File(file) => file.warnings,
            Players::Class(list) => list.warnings(),
        };
        assert_eq!(warnings, expected, "{text}");
    }
}

#[test]
fn an_unclear_list_is_refused_with_its_columns() {
    let unclear = "it is not clear which column has the names. The columns are";
    let cases = [
        ("Kid,Tutor\nAnn,Ito\nBo,Ito", "1 \"Kid\" and 2 \"Tutor\". Choose with --column"),
        ("Pupil,Name\nAnn,Lee", "1 \"Pupil\" and 2 \"Name\"."),
        ("Ann,a@b.org,Ito\nBo,b@b.org,Wu", "1 \"Ann\", 2 and 3 \"Ito\"."),
        ("ID,Email\n7,a@b.org", "1 \"ID\" and 2 \"Email\"."),
        ("Start,Participants\n10:00,2\n\nKid,Guest\nAnn,No\nBo,No", "1 \"Kid\" and 2 \"Guest\"."),
        ("Kid,Grade/10.00,lion 2 2\nAnn,7,x\nBo,8,y", "1 \"Kid\", 2 \"Grade/10.00\" and 3."),
        ("Kid,Pets\nAnn,cat;dog\nBo,cat;rat", "1 \"Kid\" and 2 \"Pets\"."),
    ];
    for (text, columns) in cases {
        let message = class(text).unwrap_err();
        assert!(message.starts_with(&format!("{unclear} {columns}")), "{message}");
    }
}

#[test]
fn a_faulty_list_is_refused_with_its_line() {
    let cases = [
        ("Name,ID", "line 1: there is a header, but no player"),
        ("Name,ID\nAnn,1\n\"Bo,2\nCy,3", "line 3: a quote opened here is never closed"),
        ("Name,Note\n\nAnn,\"a\nBo,\"b\"", "line 3: a quote opened here is never closed"),
        ("Ann\n\"Bo\nCy", "line 2: a quote opened here is never closed"),
        ("No,N,Name\n1,3,Ann\n3,5,Bo", "line 3: expected player 2"),
        ("Players\n1 3 Ann\n2 x Bo", "line 3: the number of player 2"),
    ];
    assert_refused(class, &cases);
}

#[test]
fn chosen_columns_make_the_names() {
    let cases = [
        ("Όνομα;Επώνυμο\nAnn;Lee\nBo;Chen", &["όνομα", "Επώνυμο"][..]),
        ("Όνομα\nAnn Lee\nBo Chen", &["Όνομα"]),
        ("Lee,Ann,12\nChen,Bo,13", &["2", "1"]),
        ("Name,Nimi\nAl,Ann Lee\nWu,Bo Chen", &["Nimi"]),
        ("Nimi,Ikä\nAnn Lee,12\nBo Chen,13", &["1"]),
        ("Kokous,Alku,Kesto\n81234,10:00,45\n\nNimi,Vieras\nAnn Lee,Ei\nBo Chen,Ei", &["1"]),
        ("No,N,Parent,Kid\n1,3,Al,Ann Lee\n2,5,Wu,Bo Chen", &["Kid"]),
    ];
    for (text, columns) in cases {
        let list = class_by(text, columns).expect(text);
        assert_eq!(names(&list), ["Ann Lee", "Bo Chen"], "{text}");
    }
}

#[test]
fn a_header_with_no_known_title_is_told() {
    let remarks = class("Nimi,Ikä\nAnn,12\nBo,13").unwrap().remarks();
    assert_eq!(remarks, ["Skipped line 1 (\"Nimi\"): a header."]);
}

#[test]
fn with_chosen_columns_no_word_alone_takes_a_pupil_out() {
    let cases = [
        ("Henry 8\nSum\nCy", &["Henry 8", "Sum", "Cy"][..]),
        ("Name,ID\nAnn,1\nBo,2\nSum,", &["Ann", "Bo", "Sum"]),
        ("Name,Mark\nAnn,1\nMean,2", &["Ann", "Mean"]),
        ("Name,ID,Set,Mark\nAnn,7,A,1\nBo,8,A,2\nAverage,,,1.5", &["Ann", "Bo"]),
    ];
    for (text, expected) in cases {
        assert_eq!(names(&class_by(text, &["1"]).unwrap()), expected);
    }
}

#[test]
fn a_chosen_column_of_ids_tells_namesakes_apart() {
    let list = class_by("Name,ID\nAnn,900101\nAnn,900102", &["Name", "ID"]).unwrap();
    assert_eq!(names(&list), ["Ann 900101", "Ann 900102"]);
}

#[test]
fn a_wrong_choice_of_column_is_refused_with_the_columns() {
    let choose = |column| class_by("Name,Age,Name,Note\nAnn,12,Al,", &[column]);
    let cases = [
        ("Kid", "there is no column \"Kid\". The columns are 1 \"Name\", 2 \"Age\", 3 \"Name\""),
        ("0", "there is no column 0. The columns are"),
        ("5", "there is no column 5. The columns are"),
        ("name", "more than one column is titled \"name\". The columns are"),
        ("Note", "no row has a name. The columns are"),
    ];
    assert_refused(choose, &cases);
}

#[test]
fn what_is_not_text_gets_one_plain_message() {
    let workbook = b"PK\x03\x04\x14\0\x06\0\x08\0xl/workbook.xml\nName,Age\nAnn,\xff".as_slice();
    let gbk = b"\xd0\xd5\xc3\xfb,\xb0\xe0\n\xd5\xc5\xc8\xfd,1\n\xc0\xee\xcb\xc4,2\n";
    let unmarked_utf16 = b"N\0a\0m\0e\0,\0I\0D\0\n\0A\0n\0n\0,\x001\0";
    for bytes in [workbook, gbk, unmarked_utf16] {
        for columns in [&[][..], &["1"]] {
            let message = players(bytes, columns).unwrap_err();
            assert!(message.starts_with("this is not UTF-8 text."), "{message}");
            assert!(message.contains("save it as CSV UTF-8"), "{message}");
        }
    }
}

/// Rows of all sorts, in any order, under a header.
fn jumbled_table() -> impl Strategy<Value = String> {
    const CELLS: &[&str] =
        &["", "", "Ann", "Bo", "Name", "Email", "Total", "7", "a@b.org", "\"Lee, Al\"", "# x"];
    let row = prop::collection::vec(select(CELLS), 0..5).prop_map(|cells| cells.join(","));
    let rows = prop::collection::vec(row, 0..12);
    rows.prop_map(|rows| format!("Surname,ID\nLee,1\n{}", rows.join("\n")))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_row_is_told_of_and_can_be_ticked(text in jumbled_table()) {
        let mut list = ClassList::read(&text, &[]).unwrap();
        let filled_rows = text.lines().filter(|line| line.contains(|c| c != ',')).count();
        prop_assert_eq!(list.candidates().len(), filled_rows);
        for index in 0..filled_rows {
            let candidate = &list.candidates()[index];
            if !candidate.plays {
                prop_assert!(candidate.remark.is_some());
                list.toggle_candidate(index);
            }
        }
        prop_assert_eq!(list.size(), filled_rows);
    }
}
