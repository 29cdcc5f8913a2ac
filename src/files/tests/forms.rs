//! Property tests on files in mixed encodings and styles, and on damaged files.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::files::island;
use crate::files::text::pair;
use crate::safe_text::harmless;
use crate::testing::{self, WILDS_EASY, seeded};

/// Stands for a byte of some legacy encoding.
const STRAY: &str = "\u{e000}";

const INDENTS: &[&str] = &["", " ", "\t"];
const QUOTES: &[&str] = &["", "", "\""];
const BETWEEN_CELLS: &[&str] =
    &[" ", "   ", "\t", ",", ", ", ";", "\u{a0}", "\u{2009}", "\u{3000}", " /* 7 */ ", "/**/"];
const AFTER_ROWS: &[&str] = &[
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
const LINE_ENDS: &[&str] = &["\n", "\r\n", "\r", "\u{2028}"];
const FILE_ENDS: &[&str] = &["", "\n", "\n\n", "\x1a", "\n\x1a"];

#[derive(Clone, Copy, Debug, strum::VariantArray)]
enum Encoding {
    Utf8,
    Utf8WithMark,
    Utf16Le,
    Utf16Be,
    Utf16LeWithCtrlZ,
    Legacy,
}

impl Encoding {
    const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8WithMark => format!("\u{feff}{text}").into(),
            Self::Utf16Le => utf16(text, u16::to_le_bytes),
            Self::Utf16Be => utf16(text, u16::to_be_bytes),
            Self::Utf16LeWithCtrlZ => [utf16(text, u16::to_le_bytes), vec![0x1a]].concat(),
            Self::Legacy => {
                let pieces: Vec<&[u8]> = text.split(STRAY).map(str::as_bytes).collect();
                pieces.join(&0xe9)
            }
        }
    }
}

/// A word or a number, in any of the ways to write it.
fn cell(text: &str) -> impl Strategy<Value = String> + use<> {
    let forms: Vec<String> = if let Some(digits) = text.strip_prefix('-') {
        ["-", "-00", "\u{2212}", "\u{2013}"].map(|sign| format!("{sign}{digits}")).into()
    } else if text.starts_with(char::is_numeric) {
        ["", "", "+", "00"].map(|sign| format!("{sign}{text}")).into()
    } else {
        vec![text.into(), text.to_uppercase()]
    };
    (select(forms), select(QUOTES)).prop_map(|(form, quote)| format!("{quote}{form}{quote}"))
}

fn row(line: &str) -> impl Strategy<Value = String> + use<> {
    let cells: Vec<_> = line.split(' ').map(cell).collect();
    let parts = (select(INDENTS), cells, select(BETWEEN_CELLS), any::<bool>(), select(AFTER_ROWS));
    parts.prop_map(|(indent, cells, between, is_bracketed, after)| {
        let joined = cells.join(between);
        if is_bracketed && cells.len() == 2 {
            format!("{indent}({joined}){after}")
        } else {
            format!("{indent}{joined}{after}")
        }
    })
}

/// The file `plain`, rewritten in a random mix of styles that keep its meaning.
fn saved(plain: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let rows: Vec<_> = plain.lines().map(row).collect();
    let parts = (select(TITLES), rows, select(FILE_ENDS), select(LINE_ENDS), select(Encoding::ALL));
    parts.prop_map(|(title, rows, file_end, line_end, encoding)| {
        let text = format!("{title}{}{file_end}", rows.join("\n"));
        encoding.encode(&text.replace('\n', line_end))
    })
}

fn saved_players() -> impl Strategy<Value = (Vec<u8>, Vec<i64>)> {
    let number = prop_oneof![-9..99i64, any::<i64>(), Just(i64::MIN), Just(i64::MAX)];
    prop::collection::vec(number, 1..12).prop_flat_map(|numbers| {
        let rows = (1..).zip(&numbers).map(|(index, number)| format!("{index} {number}\n"));
        let plain: String = rows.collect();
        (saved(&plain), Just(numbers))
    })
}

fn saved_island() -> impl Strategy<Value = (Vec<u8>, Island)> {
    const TRACKER: &str =
        "tracker\nboat -4 2\nlion 2 -3\nsnake -2 0\nlion 4 4\ncliff 0 3\nelephant -3 -3";
    let any_island = prop_oneof![
        any::<u64>().prop_map(Island::random),
        Just(testing::island(TRACKER)),
        Just(testing::island(WILDS_EASY)),
    ];
    any_island.prop_flat_map(|island| (saved(&island::text(&island)), Just(island)))
}

/// Random bytes, or a damaged valid file, since random bytes rarely parse past the first line.
fn junk() -> impl Strategy<Value = Vec<u8>> {
    let noise = prop::collection::vec(any::<u8>(), 0..200);
    let good = prop_oneof![
        saved_players().prop_map(|(bytes, _)| bytes),
        saved_island().prop_map(|(bytes, _)| bytes),
    ];
    let damage = prop::collection::vec(any::<(Index, u8)>(), 1..4);
    let damaged = (good, damage).prop_map(|(mut bytes, damage)| {
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        bytes
    });
    prop_oneof![noise, damaged]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn players_read_the_same_however_they_were_saved((bytes, numbers) in saved_players()) {
        prop_assert_eq!(read_players(&bytes), nameless(numbers));
    }

    #[test]
    fn a_plain_line_has_the_numbers_that_it_shows(
        first in "[0-9]{1,18}",
        second in "-?[0-9]{1,18}",
        end in "\r?\n",
    ) {
        let line = format!("{first} {second}{end}more");
        let read = pair(line.as_bytes());
        let is_short = first.len() <= 16 && second.trim_start_matches('-').len() <= 16;
        if is_short {
            let expected = (first.parse().unwrap(), second.parse().unwrap(), b"more".as_slice());
            prop_assert_eq!(read, Some(expected));
        } else {
            prop_assert_eq!(read, None);
        }
    }

    #[test]
    fn an_island_reads_the_same_however_it_was_saved((bytes, island) in saved_island()) {
        prop_assert_eq!(read_island(&bytes), Ok(island));
    }

    #[test]
    fn any_bytes_are_read_or_get_a_short_harmless_message(bytes in junk()) {
        let refusals = [read_island(&bytes).err(), read_players(&bytes).err()];
        for message in refusals.into_iter().flatten() {
            prop_assert!(message.len() < 400, "{message:?}");
            prop_assert_eq!(harmless(&message), message);
        }
    }
}
