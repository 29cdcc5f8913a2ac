//! `marooned walk`

use crate::{Folder, ISLAND, Ran, TRACKER};

const GREETING: &str =
    "The boat is at (-3, 10), on the North shore.\nYou are at (0, 0). Type N, S, E or W.\n";
const WILDS: &str = include_str!("../cases/islands/wilds-easy.txt");

#[test]
fn walk_reads_letters_words_and_runs_and_a_win_keeps_the_secret() {
    let folder = Folder::with(&[("unknowns", "1 2  1 1  2 2  -1 0  -2 0")]);
    let told = "\
        The boat is at (1, 2), on the North shore.\n\
        You are at (0, 0). Type N, S, E or W.\n\
        (0, -1): jungle.\n\
        (0, 0): jungle.\n\
        (0, 1): jungle.\n\
        (0, 2): reached the shore.\n\
        (1, 2): escaped.\n\
        You took 5 steps to a boat 3 steps away.\n";
    folder.feed("walk", "s NORTH\nnNe SSS").prints(0, told);
}

#[test]
fn walk_reveals_the_hazards_on_a_death() {
    let folder = Folder::with(&[("unknowns.txt", ISLAND)]);
    let reveal = "\
        The elephant was at (5, 6).\n\
        The lion was at (-2, 4).\n\
        The snake was at (-6, -3).\n\
        The cliff was at (3, -5).\n";
    for (way, death) in [
        ("WWNNNN", "(-2, 4): consumed by the lion."),
        ("SSSSSSSSSSS", "(0, -11): lost to the ocean."),
    ] {
        let ran = folder.feed("walk", way);
        assert!(ran.status == 1 && ran.out.ends_with(&format!("{death}\n{reveal}")), "{ran:?}");
    }
}

#[test]
fn a_word_that_is_no_move_costs_none() {
    let ran = Folder::with(&[("unknowns", ISLAND)]).feed("walk", "up NNX hint \x1b[A n");
    assert_eq!(ran.status, 1);
    assert_eq!(ran.out, format!("{GREETING}(0, 1): jungle.\n"));
    assert!(ran.err.starts_with("\"up\" is not a move."));
    assert_eq!(ran.err.lines().count(), 5);
    assert!(!ran.err.contains('\x1b'));
    assert!(ran.err.ends_with("The input ended at (0, 1), short of the boat.\n"));
}

#[test]
fn quit_ends_the_walk_and_reveals_nothing() {
    let folder = Folder::with(&[("unknowns", ISLAND)]);
    let quit = Ran {
        status: 1,
        out: format!("{GREETING}(0, 1): jungle.\n0 hints, 0 gambles, 0 deaths.\n"),
        err: "You quit at (0, 1), short of the boat.\n".into(),
    };
    assert_eq!(folder.feed("walk --score", "N Quit N"), quit);
}

#[test]
fn walk_plays_tracker_with_numbers_and_hints_until_a_death() {
    let told = "\
        The boat is at (-1, 3), on the North shore.\n\
        You are at (0, 0), 0 hazards nearby. Type N, S, E or W, or hint.\n\
        (0, -1): jungle, 0 hazards nearby.\n\
        (-1, -1): jungle, 0 hazards nearby.\n\
        (-1, 0): jungle, 1 hazard nearby.\n\
        (-1, 1): jungle, 1 hazard nearby.\n\
        Look at the 1 at (-1, 0) and the 1 at (-1, 1). Type hint again for the safe square.\n\
        The 1 at (-1, 0) needs 1 and has just 1 square left, so (-2, 1) holds a hazard. \
        The 1 at (-1, 1) has its hazard at (-2, 1), so (-1, 2) is safe.\n\
        (-2, 1): consumed by the elephant.\n\
        The numbers had proved it dangerous: see the 1 at (-1, 0). (-1, 2) was a safe step.\n\
        The elephant was at (-2, 1).\n\
        The lion was at (1, 2).\n";
    Folder::with(&[("isle", TRACKER)]).feed("walk isle", "SWNN hint hint W N").prints(1, told);
}

#[test]
fn the_score_is_a_last_line_that_changes_nothing_else() {
    let folder = Folder::with(&[("isle", TRACKER), ("unknowns", ISLAND)]);
    let cases = [
        ("isle", "SWNNNN", "0 hints, 0 gambles, 0 deaths."),
        ("isle", "NNWN", "0 hints, 2 gambles, 0 deaths."),
        ("isle", "SWNN hint hint hint", "1 hint, 0 gambles, 0 deaths."),
        ("unknowns", "WWNNNN", "0 hints, 0 gambles, 1 death."),
    ];
    for (file, moves, score) in cases {
        let plain = folder.feed(&format!("walk {file}"), moves);
        let scored = folder.feed(&format!("walk {file} --score"), moves);
        assert_eq!(scored, Ran { out: format!("{}{score}\n", plain.out), ..plain });
    }
    assert!(!folder.path(".home").exists());
}

#[test]
fn wilds_can_be_walked_by_ear() {
    let ran = Folder::with(&[("unknowns", WILDS)]).feed("walk", "N ground W N N");
    ran.says(
        0,
        "(0, 1): forest, 2 hazards nearby. Forest to the North, North-East, West and East. \
         Grass to the South-West and South-East. Marsh to the North-West.\n",
    );
    ran.says(0, "Row 0: marsh at -3, grass from -2 to 1, rock from 2 to 3.\n");
    ran.says(0, "(-1, 3): escaped.\n");
    assert!(!ran.out.contains("elephant"), "{ran:?}");
}

#[test]
fn an_expedition_says_when_the_boat_waits_and_when_it_is_ready() {
    let island = format!("expedition\nboat 0 2\n{}", "ground ggggg\n".repeat(5));
    let folder = Folder::with(&[("unknowns", &island)]);
    let ran = folder.feed("walk", "NN WWSSSS ENNN EEN ESSSS WNN WSS hint NNNN");
    ran.says(0, "It sails when you have walked every safe square.\n");
    ran.says(0, "The island is charted, and the boat is ready to sail.\n");
    ran.says(0, "You charted the island in");
}
