//! Island files: what is accepted, and the messages for what is refused.

use super::*;
use crate::files::island;
use crate::jungle::Grade;
use crate::testing::{EXAMPLE, EXPEDITION, WILDS_EASY};

#[test]
fn a_bad_island_file_gets_its_line_and_cause() {
    let cases = [
        ("\u{feff}\r\n", "the file is empty"),
        ("0 9\n1 1\n1 2\n1 3\n1", "line 5: found 9 integers, but 10 are needed"),
        ("0 9\n1 1\n1 2\n1 3\n1 4\n5", "line 6: found 11 integers, but 10 are needed"),
        ("0 9\n1 1\nlion 1 2\n1 3\n1 4", "line 3: a classic island is ten integers with no"),
        ("0 9\n1 1\none 2\n1 3\n1 4", "line 3: the lion's x, \"one\", is not a whole number"),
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
            "boat 0 3\nlion 2 2\nlion 2 3\nlion 3 2\nlion 3 3\nlion -2 2",
            "line 1: this looks like a Tracker island, which must begin with a line that says",
        ),
    ];
    assert_refused(read_island, &cases);
}

#[test]
fn a_bad_wilds_file_gets_its_line_and_cause() {
    // The added lines start at line 22.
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
        (
            WILDS_EASY.replace("mggggrr", "mggqgrr"),
            "line 6: a letter of the ground, \"q\", is not f (forest)",
        ),
        (with("lion 3 3"), "line 22: the lion is on the wrong ground; it lies only on grass"),
        (with("lion -2 -3"), "line 17: the lion is touching another body"),
        (with("lion 1 -3"), "line 10: the cliff is touching another body"),
        (
            with("cliff 2 -3"),
            "line 10: the cliff is of the wrong shape; it must cover three squares in a line",
        ),
        (WILDS_EASY.replace("elephant 1 3\n", ""), "line 13: the elephant is of the wrong shape"),
        (with("lion 1 -1"), "line 22: the lion is beside the start"),
        (
            WILDS_EASY.replace("boat -1 3", "boat -1 11"),
            "line 2: the boat is too far out; in Wilds its x and y must be from -10 to 10",
        ),
        (WILDS_EASY.replace("wilds", "tracker"), "line 3: only a Wilds island has ground"),
        (WILDS_EASY.replace("wilds", ""), "line 2: this looks like a Wilds island"),
    ];
    assert_refused(read_island, &cases);
}

#[test]
fn a_line_of_ground_may_have_any_separators_and_capitals() {
    let respelt = WILDS_EASY.replace("mggggrr", "M,G,G,g g;r\tr");
    assert_eq!(read_island(respelt), read_island(WILDS_EASY));
}

#[test]
fn misplaced_mist_is_refused_in_the_same_words_wherever_it_lies() {
    let misplaced =
        "line 3: mist may lie only on a safe square of the island, and not on the start";
    let with = |line: &str| EXPEDITION.replace("boat 0 4", &format!("boat 0 4\n{line}"));
    let cases = [
        (with("mist 2 3"), misplaced),
        (with("mist 0 0"), misplaced),
        (with("mist 5 0"), misplaced),
        (with("mist 99999999999 0"), misplaced),
        (with("mist 1"), "line 3: "),
        (EXPEDITION.replace("expedition", "wilds"), "line 30: only an expedition has mist"),
        (EXPEDITION.replace("expedition", ""), "line 2: this looks like an Expedition island"),
    ];
    assert_refused(read_island, &cases);
    assert_eq!(read_island(with("MIST, 1, 4")), read_island(EXPEDITION));
}

#[test]
fn no_message_gives_a_hazard_away() {
    let texts = [
        "0 9 77 1 1 2 1 3 1 4",
        "0 90 1 77x 1 2 1 3 1 4",
        "0 90 1 77.5 1 2 1 3 1 4",
        "tracker\nboat 0 90\nlion77 2",
        "1 90\n77 3\n1 2\n1 3\n1 4 5",
    ];
    for text in texts {
        assert!(!read_island(text).unwrap_err().contains("77"), "{text}");
    }
    let as_players = |x| read_players(format!("1 90\n{x} 3\n1 2\n1 3\n1 4")).unwrap_err();
    assert_eq!(as_players(77), as_players(1));
    assert_eq!(as_players(-4), as_players(1));
    assert!(!read_players("1 90\n77.5 3").unwrap_err().contains("77"));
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
fn a_classic_island_with_labels_is_told_to_lose_them() {
    let islands = [
        "boat -3 10\nelephant 5 6\nlion -2 4\nsnake -6 -3\ncliff 3 -5",
        "Boat: x=-3, y=10\nElephant: x=5, y=6\nLion: x=-2, y=4\nSnake: x=-6, y=-3",
        "bateau -3 10\néléphant 5 6\nfauve -2 4\nserpent -6 -3\nfalaise 3 -5",
        "boat -3 10\n5 6\n-2 4\n-6 -3\n3 -5",
    ];
    for text in islands {
        let message = crate::files::island::parse(text).unwrap_err().to_string();
        assert!(message.contains("Take the words out"), "{message}");
        assert!(!message.contains("Tracker") && !message.contains("title"), "{message}");
    }
    assert_refused(read_island, &[("-3 10 # boat\n5 6 # lion", "line 2: found 4 integers")]);
}
