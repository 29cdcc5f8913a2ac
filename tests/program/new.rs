//! `marooned new`, and how the date of a daily is determined.

use crate::Folder;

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

#[test]
fn a_seed_that_the_program_picks_is_short_and_gives_the_same_island_again() {
    let folder = Folder::with(&[]);
    let picked = folder.run("new --grade easy");
    let seed = picked.out.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert!(seed.len() <= 6, "{seed}");
    assert_eq!(folder.run(&format!("new --grade easy --seed {seed}")), picked);
}

#[cfg(unix)]
#[test]
fn today_is_the_local_date() {
    let folder = Folder::with(&[]);
    let today = |zone: &str| {
        let told = folder.command("logbook").env("TZ", zone).output().unwrap().stdout;
        told[.."Today: 2027-03-09".len()].to_vec()
    };
    // These zones are 26 hours apart, so their dates always differ.
    assert!(today("WEST+12") < today("EAST-14"));
    for prefix in ["", "posix/", "right/", ":posix/"] {
        let west = today(&format!("{prefix}Etc/GMT+12"));
        let east = today(&format!("{prefix}Etc/GMT-14"));
        assert!(west < east, "{prefix}");
    }
}

#[test]
fn new_makes_files_that_check_accepts_and_grades() {
    let folder = Folder::with(&[]);
    folder.run("new --seed 7").prints(0, "-10 3\n6 -8\n-7 3\n0 6\n-1 1\n");
    assert_eq!(folder.run("new --size 21 --seed 7"), folder.run("new --seed 7"));

    let check = |flags: &str| folder.feed("check -", &folder.run(&format!("new {flags}")).out);
    check("").says(0, "21x21");
    check("--voyage 12").says(0, "a valid Wilds island of 11x11");
    for side in [5, 7, 201] {
        for seed in 0..9 {
            check(&format!("--size {side} --seed {seed}")).says(0, &format!("{side}x{side}"));
        }
    }
    for kind in ["", "--wilds", "--expedition"] {
        for grade in ["easy", "tricky", "hard"] {
            let checked = check(&format!("{kind} --grade {grade} --seed 3"));
            checked.says(0, &format!("Its grade is {grade}:"));
        }
    }
}
