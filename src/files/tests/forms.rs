//! Files in any mix of the forms that people save them in, and with damage.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::files::island;
use crate::files::text::pair;
use crate::safe_text::harmless;
use crate::testing::{WILDS_EASY, seeded};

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
        Cell::Number(number @ ..0) => ["-", "-00", "\u{2212}", "\u{2013}"]
            .map(|sign| format!("{sign}{}", number.unsigned_abs()))
            .into(),
        Cell::Number(number) => ["", "", "+", "00"].map(|sign| format!("{sign}{number}")).into(),
    };
    (select(forms), select(&["", "", "\""][..]))
        .prop_map(|(form, quote)| format!("{quote}{form}{quote}"))
}

fn row(cells: Vec<Cell>) -> impl Strategy<Value = String> {
    const BETWEEN: &[&str] =
        &[" ", "   ", "\t", ",", ", ", ";", "\u{a0}", "\u{2009}", "\u{3000}", " /* 7 */ ", "/**/"];
    const AFTER: &[&str] = &[
        "",
        "",
        " ",
        ",,",
        " // 7 /*",
        "# 7",
        " /* caf\u{e000} */",
        " /* 7\n8 */",
        "\n",
        "\n;;",
        "\n \t\n# 7",
    ];
    let is_pair = cells.len() == 2;
    (
        cells.into_iter().map(written).collect::<Vec<_>>(),
        select(BETWEEN),
        any::<bool>(),
        select(&["", " ", "\t"][..]),
        select(AFTER),
    )
        .prop_map(move |(cells, between, bracketed, indent, after)| {
            match cells.join(between) {
                pair if is_pair && bracketed => format!("{indent}({pair}){after}"),
                cells => format!("{indent}{cells}{after}"),
            }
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
    let endings = (
        select(&["\n", "\r\n", "\r", "\u{2028}"][..]),
        select(&["", "\n", "\n\n", "\x1a", "\n\x1a"][..]),
    );
    (select(TITLES), rows, endings, 0..6).prop_map(
        |(title, rows, (line_end, file_end), encoding)| {
            let text = format!("{title}{}{file_end}", rows.join("\n")).replace('\n', line_end);
            match encoding {
                0 => text.into_bytes(),
                1 => format!("\u{feff}{text}").into_bytes(),
                2 => utf16(&text, u16::to_le_bytes),
                3 => utf16(&text, u16::to_be_bytes),
                4 => [utf16(&text, u16::to_le_bytes), vec![0x1a]].concat(),
                _ => text.split(STRAY).map(str::as_bytes).collect::<Vec<_>>().join(&0xe9),
            }
        },
    )
}

fn saved_players() -> impl Strategy<Value = (Vec<u8>, Vec<i64>)> {
    let number = prop_oneof![-9..99i64, any::<i64>(), Just(i64::MIN), Just(i64::MAX)];
    prop::collection::vec(number, 1..12).prop_flat_map(|numbers| {
        let rows = (1..)
            .zip(&numbers)
            .map(|(index, &number)| vec![Cell::Number(index), Cell::Number(number)]);
        (saved(rows.collect()), Just(numbers))
    })
}

fn saved_island() -> impl Strategy<Value = (Vec<u8>, Island)> {
    let tracker = crate::testing::island(
        "tracker\nboat -4 2\nlion 2 -3\nsnake -2 0\nlion 4 4\ncliff 0 3\nelephant -3 -3",
    );
    let wilds = crate::testing::island(WILDS_EASY);
    prop_oneof![any::<u64>().prop_map(Island::random), Just(tracker), Just(wilds)].prop_flat_map(
        |island| {
            let cell = |word: &'static str| word.parse().map_or(Cell::Word(word), Cell::Number);
            let rows = island::text(&island)
                .leak()
                .lines()
                .map(|line| line.split(' ').map(cell).collect());
            (saved(rows.collect()), Just(island))
        },
    )
}

/// Noise alone rarely gets past the first line, so good files are damaged too.
fn junk() -> impl Strategy<Value = Vec<u8>> {
    let good = prop_oneof![
        saved_players().prop_map(|(bytes, _)| bytes),
        saved_island().prop_map(|(bytes, _)| bytes)
    ];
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
        prop_assert_eq!(pair(line.as_bytes()), expected);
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
