//! The plain commands: what they print, and their exit statuses.

use std::io::Read;

use crate::{Folder, ISLAND, Ran, TRACKER};

const GREETING: &str =
    "The boat is at (-3, 10), on the North shore.\nYou are at (0, 0). Type N, S, E or W.\n";
const WILDS: &str = include_str!("../cases/islands/wilds-easy.txt");

#[test]
fn walk_reads_letters_words_and_runs_and_a_win_keeps_the_secret() {
    let ran =
        Folder::with(&[("unknowns", "1 2  1 1  2 2  -1 0  -2 0")]).feed("walk", "s NORTH\nnNe SSS");
    ran.prints(
        0,
        "The boat is at (1, 2), on the North shore.\nYou are at (0, 0). Type N, S, E or W.\n\
        (0, -1): jungle.\n(0, 0): jungle.\n(0, 1): jungle.\n(0, 2): reached the shore.\n(1, 2): escaped.\n\
        You took 5 steps to a boat 3 steps away.\n",
    );
}

#[test]
fn walk_reveals_the_hazards_on_a_death() {
    let folder = Folder::with(&[("unknowns.txt", ISLAND)]);
    let reveal = "The elephant was at (5, 6).\nThe lion was at (-2, 4).\nThe snake was at (-6, -3).\nThe cliff was at (3, -5).\n";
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
    assert_eq!((ran.status, ran.out), (1, format!("{GREETING}(0, 1): jungle.\n")));
    assert!(
        ran.err.starts_with("\"up\" is not a move.")
            && ran.err.lines().count() == 5
            && !ran.err.contains('\x1b')
    );
    assert!(ran.err.ends_with("The input ended at (0, 1), short of the boat.\n"));
}

#[test]
fn walk_plays_tracker_with_numbers_and_hints_until_a_death() {
    let ran = Folder::with(&[("isle", TRACKER)]).feed("walk isle", "SWNN hint hint W N");
    ran.prints(1, "The boat is at (-1, 3), on the North shore.\nYou are at (0, 0), 0 hazards nearby. Type N, S, E or W, or hint.\n\
        (0, -1): jungle, 0 hazards nearby.\n(-1, -1): jungle, 0 hazards nearby.\n\
        (-1, 0): jungle, 1 hazard nearby.\n(-1, 1): jungle, 1 hazard nearby.\n\
        Look at the 1 at (-1, 0) and the 1 at (-1, 1). Type hint again for the safe square.\n\
        The 1 at (-1, 0) needs 1 and has just 1 square left, so (-2, 1) holds a hazard. \
        The 1 at (-1, 1) has its hazard at (-2, 1), so (-1, 2) is safe.\n\
        (-2, 1): consumed by the elephant.\n\
        The numbers had proved it dangerous: see the 1 at (-1, 0). (-1, 2) was a safe step.\n\
        The elephant was at (-2, 1).\nThe lion was at (1, 2).\n");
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
    assert!(!folder.0.path().join(".home").exists());
}

#[test]
fn wilds_can_be_walked_by_ear() {
    let ran = Folder::with(&[("unknowns", WILDS)]).feed("walk", "N ground W N N");
    let told = [
        "(0, 1): forest, 2 hazards nearby. Forest to the North, North-East, West and East. Grass to the South-West and South-East. Marsh to the North-West.\n",
        "Row 0: marsh at -3, grass from -2 to 1, rock from 2 to 3.\n",
        "(-1, 3): escaped.\n",
    ];
    assert!(
        ran.status == 0
            && told.iter().all(|line| ran.out.contains(line))
            && !ran.out.contains("elephant"),
        "{ran:?}"
    );
}

#[test]
fn a_dates_island_is_that_of_a_seed() {
    let folder = Folder::with(&[]);
    let week = [
        ("2026-12-28", "--wilds --grade easy --seed 1020261228"),
        ("2026-12-30", "--grade tricky --seed 1020261230"),
        ("2027-01-01", "--wilds --grade tricky --seed 1020270101"),
        ("2032-02-29", "--wilds --grade hard --seed 1020320229"),
    ];
    for (date, flags) in week {
        let dealt = folder.run(&format!("new {flags}")).out;
        let (_, island) = dealt.split_once('\n').unwrap();
        folder
            .run(&format!("new --daily {date}"))
            .prints(0, &format!("# marooned new --daily {date}\n{island}"));
    }
}

#[cfg(unix)]
#[test]
fn today_is_the_local_date() {
    let folder = Folder::with(&[]);
    let today = |zone| {
        folder.command("logbook").env("TZ", zone).output().unwrap().stdout
            [.."Today: 2027-03-09".len()]
            .to_vec()
    };
    // These zones are 26 hours apart, so their dates always differ.
    assert!(today("WEST+12") < today("EAST-14"));
}

#[test]
fn new_makes_files_that_check_accepts_and_grades() {
    let folder = Folder::with(&[]);
    folder.run("new --seed 7").prints(0, "-10 3\n6 -8\n-7 3\n0 6\n-1 1\n");
    assert_eq!(folder.feed("check -", &folder.run("new").out).status, 0);
    assert_eq!(folder.run("new --size 21 --seed 7"), folder.run("new --seed 7"));
    for (side, seed) in
        [5, 7, 201].into_iter().flat_map(|side| (0..9).map(move |seed| (side, seed)))
    {
        let checked =
            folder.feed("check -", &folder.run(&format!("new --size {side} --seed {seed}")).out);
        assert!(
            checked.status == 0 && checked.out.contains(&format!("{side}x{side}")),
            "{checked:?}"
        );
    }
    assert!(
        folder
            .feed("check -", &folder.run("new --voyage 12").out)
            .out
            .contains("a valid Wilds island of 11x11")
    );
    for (kind, grade) in ["", "--wilds"]
        .into_iter()
        .flat_map(|kind| ["easy", "tricky", "hard"].map(|grade| (kind, grade)))
    {
        let checked = folder
            .feed("check -", &folder.run(&format!("new {kind} --grade {grade} --seed 3")).out);
        assert!(
            checked.status == 0 && checked.out.contains(&format!("Its grade is {grade}:")),
            "{checked:?}"
        );
    }
}

#[test]
fn check_gives_a_verdict_and_no_hazard() {
    let folder = Folder::with(&[("unknowns", ISLAND), ("trap", "-3 10  1 0  -1 0  0 1  0 -1")]);
    let about =
        "is a valid island of 21x21 squares.\nThe boat is at (-3, 10), on the North shore.\n";
    folder.run("check").prints(0, &format!("unknowns {about}The boat can be reached.\n"));
    folder.run("check trap").prints(1, &format!("trap {about}The boat cannot be reached.\n"));
    let rim =
        (-2..=2).flat_map(|along| [(along, -2), (-2, along), (2, along)]).chain([(-1, 2), (1, 2)]);
    let keyhole: String = rim.map(|(x, y)| format!("cliff {x} {y}\n")).collect();
    let guess = folder.feed("check -", &format!("tracker\nboat 0 9\n{keyhole}lion 0 4\n"));
    assert!(
        guess.status == 0 && guess.out.ends_with("more than three numbers at once, or a guess.\n"),
        "{guess:?}"
    );
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    let folder = Folder::with(&[
        ("dir/x", ""),
        ("isle", ISLAND),
        ("class", "1 3\n2 5\n3 1"),
        ("a\x7fb", ""),
    ]);
    folder.run("walk").is_refused("unknowns: no such file. `marooned new` prints an island");
    folder.run("left-out").is_refused("input.txt: no such file. It should have a player a line");
    folder.run("check dir").is_refused("dir: this is a folder");
    folder.run("check a\x7fb").is_refused("a�b: the file is empty");
    folder.run("left-out isle").is_refused("isle: this looks like an island file");
    folder.run("check class").is_refused("class: this looks like a player file");
    folder.run("class").is_refused("(Line 3: found 6 integers");
    folder.run("--players isle").is_refused("(Line 1: expected player 1");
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
fn advice_names_the_near_match_and_no_redirection() {
    let folder = Folder::with(&[("my island.txt", ISLAND), ("maps/unknowns", ISLAND)]);
    let spaced = folder.command("check").arg("my island").output().unwrap();
    assert_eq!(
        spaced.stderr,
        b"marooned: my island: no such file. Did you mean \"my island.txt\"?\n"
    );
    folder.run("walk maps/Unkowns").is_refused("Did you mean \"maps");
    folder.run("walk -").is_refused("needed for the moves");
    assert!(
        ["walk -", "walk", "check typo", "left-out"]
            .iter()
            .all(|call| !folder.run(call).err.contains('>'))
    );
}

#[test]
fn completions_and_the_manual_page_have_every_flag() {
    let folder = Folder::with(&[]);
    for call in
        ["man", "completions bash", "completions zsh", "completions fish", "completions powershell"]
    {
        let ran = folder.run(call);
        let has = |word| ran.out.replace('\\', "").to_lowercase().contains(word);
        assert!(
            ran.status == 0 && ["left-out", "password", "no-mouse", "score"].into_iter().all(has),
            "{call}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_changes_no_verdict() {
    use std::io::Write;

    let folder = Folder::with(&[("unknowns", ISLAND), ("trap", "-3 10  1 0  -1 0  0 1  0 -1")]);
    for (call, moves, status) in [
        ("check trap", "", 1),
        ("check", "", 0),
        ("walk", "WWNNNN", 1),
        ("walk", "WWW NNNNNNNNNN", 0),
    ] {
        let (_, closed) = std::io::pipe().map(|(reader, writer)| (drop(reader), writer)).unwrap();
        let mut child = folder.command(call).stdout(closed).spawn().unwrap();
        child.stdin.take().unwrap().write_all(moves.as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status), "{call} {moves}");
    }
}

#[test]
fn help_and_version_go_to_standard_output() {
    let folder = Folder::with(&[]);
    folder.run("--version").prints(0, concat!("marooned ", env!("CARGO_PKG_VERSION"), "\n"));
    let help = folder.run("--help");
    assert!(
        help.status == 0
            && ["walk", "left-out", "new", "check", "--ascii"]
                .iter()
                .all(|word| help.out.contains(word))
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child =
        Folder::with(&[]).command("left-out --size 500000 --every 3 --trace").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = Folder::with(&[]).command("new").stdout(full).output().unwrap();
    assert!(
        output.status.code() == Some(2) && output.stderr.starts_with(b"marooned: No space left")
    );
}

#[test]
fn the_limits_on_size_are_exact_and_named() {
    let at_limit = format!("{ISLAND}{}", " ".repeat((1 << 20) - ISLAND.len()));
    let folder = Folder::with(&[("full", &at_limit), ("over", &format!("{at_limit} "))]);
    assert_eq!(folder.run("check full").status, 0);
    folder.run("check over").is_refused("larger than 1 MiB");
    if cfg!(unix) {
        folder.run("check /dev/zero").is_refused("larger than 1 MiB");
        folder.run("left-out /dev/zero").is_refused("no player in the first 1 MiB");
        std::fs::File::create(folder.0.path().join("vast"))
            .unwrap()
            .set_len((256 << 20) + 1)
            .unwrap();
        folder.run("left-out vast").is_refused("larger than 256 MiB");
    }
}
