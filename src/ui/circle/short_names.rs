//! Shortens names as a teacher would, so that pupils with different names still look different.

use std::collections::{BTreeMap, BTreeSet};

use unicode_segmentation::UnicodeSegmentation;

use crate::left_out::Game;
use crate::ui::text::{longest_start, printable, shorten, width};

/// In a circle up to this size, a short name must differ from every other in the circle. In a
/// larger one, it need differ only from the names shown with it.
const LARGEST_CLASS: usize = 200;
/// When a surname follows, a given name keeps at least this many columns, ellipsis included. Any
/// shorter, it would be unrecognisable.
const SHORTEST_GIVEN_NAME: u16 = 4;
/// The most letters that an abbreviated surname may have.
const MOST_SURNAME_LETTERS: usize = 6;

/// The suffixes that may follow a full name. They count as neither a given name nor a surname.
const SUFFIXES: [&str; 7] = [" Jr.", " Jr", " Sr.", " Sr", " II", " III", " IV"];

/// The names of `players`, each in at most `columns`.
pub fn short_names(game: &Game, players: &[usize], columns: u16) -> Vec<String> {
    let name = |player| printable(game.names().get(player).unwrap_or_default());
    if game.size() > LARGEST_CLASS {
        return shortened(&Vec::from_iter(players.iter().copied().map(name)), columns);
    }
    let class = shortened(&Vec::from_iter((1..=game.size()).map(name)), columns);
    players.iter().map(|player| class[player - 1].clone()).collect()
}

/// A way to shorten names that would otherwise look the same.
#[derive(Clone, Copy)]
enum Method {
    /// `Chris Ad.`, with this many letters of the surname.
    Surname(usize),
    /// `C. Adams`
    Initial,
    /// `Ch…ina`: the start of the name, and then the text from where the names first differ.
    Difference,
}

fn shortened(names: &[String], columns: u16) -> Vec<String> {
    let mut short: Vec<String> = names.iter().map(|name| usual(name, columns)).collect();
    let surnames = (1..=MOST_SURNAME_LETTERS).map(Method::Surname);
    // `Difference` splits a group only at the first point where its names differ. Some may still
    // look alike, so it is tried three times.
    for method in surnames.chain([Method::Initial]).chain([Method::Difference; 3]) {
        let groups = lookalikes(names, &short);
        if groups.is_empty() {
            break;
        }
        for group in groups {
            let full: Vec<&str> = group.iter().map(|&index| names[index].as_str()).collect();
            let tried = method.apply(&full, columns);
            if tried.iter().any(|name| *name != tried[0]) {
                for (index, name) in group.into_iter().zip(tried) {
                    short[index] = name;
                }
            }
        }
    }
    short
}

/// Finds the collisions: groups of indices that share a short name, though their full names are not
/// all the same.
fn lookalikes(names: &[String], short: &[String]) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<&str, Vec<usize>>::new();
    for (index, name) in short.iter().enumerate() {
        groups.entry(name).or_default().push(index);
    }
    let has_several =
        |group: &Vec<usize>| BTreeSet::from_iter(group.iter().map(|&at| &names[at])).len() > 1;
    groups.into_values().filter(has_several).collect()
}

/// The whole name if it fits, or else `Chris A.`, or else as much of the given name as fits.
fn usual(name: &str, columns: u16) -> String {
    let Some((given, surname)) = split_name(name).filter(|_| width(name) > columns) else {
        return shorten(name, columns);
    };
    let with_initial = format!("{given} {}", abbreviated(surname, 1));
    if width(&with_initial) <= columns { with_initial } else { shorten(given, columns) }
}

impl Method {
    fn apply(self, names: &[&str], columns: u16) -> Vec<String> {
        let shared = common_prefix_len(names);
        let shorten_one = |&name: &&str| {
            let short = match self {
                _ if width(name) <= columns => None,
                Self::Surname(letters) => with_surname(name, letters, columns),
                Self::Initial => with_initial(name, columns),
                Self::Difference => from_difference(name, shared, columns),
            };
            short.unwrap_or_else(|| usual(name, columns))
        };
        names.iter().map(shorten_one).collect()
    }
}

fn with_surname(name: &str, letters: usize, columns: u16) -> Option<String> {
    let (given, surname) = split_name(name)?;
    let surname = abbreviated(surname, letters);
    let room = columns.saturating_sub(1 + width(&surname));
    let has_room = room >= SHORTEST_GIVEN_NAME.min(width(given));
    has_room.then(|| format!("{} {surname}", shorten(given, room)))
}

fn with_initial(name: &str, columns: u16) -> Option<String> {
    let (given, surname) = split_name(name)?;
    Some(shorten(&format!("{} {surname}", abbreviated(given, 1)), columns))
}

/// Shortens `name` as in `Ch…ina`. `shared` is the length, in bytes, of the common prefix of the
/// group's names.
fn from_difference(name: &str, shared: usize, columns: u16) -> Option<String> {
    let start = longest_start(name, columns / 2);
    let room = columns.checked_sub(width(start) + 1)?;
    let rest = longest_start(&name[shared..], room);
    (start.len() < shared && width(rest) <= room).then(|| format!("{start}…{rest}"))
}

fn common_prefix_len(names: &[&str]) -> usize {
    let ends = names[0].grapheme_indices(true).map(|(start, glyph)| start + glyph.len());
    let is_shared = |&end: &usize| names.iter().all(|name| name.starts_with(&names[0][..end]));
    ends.take_while(is_shared).last().unwrap_or(0)
}

/// The first given name and the surname. Both `Ann Marie Lee` and `Lee, Ann Marie` give
/// `("Ann", "Lee")`.
fn split_name(name: &str) -> Option<(&str, &str)> {
    let name = without_suffix(name);
    if let Some((surname, given)) = name.split_once(", ") {
        return Some((given.split(' ').next()?, surname));
    }
    let (given, rest) = name.split_once(' ')?;
    Some((given, rest.rsplit(' ').next()?))
}

/// Strips the suffix from a name such as `Chris Brown, Jr.` or `Chris Brown III`. `Henry IV` keeps
/// its suffix, which serves as the surname.
fn without_suffix(name: &str) -> &str {
    let rest = SUFFIXES.iter().find_map(|suffix| name.strip_suffix(suffix));
    rest.filter(|rest| rest.contains(' ')).map_or(name, |rest| rest.trim_end_matches(','))
}

/// Cuts `word` to `letters` letters and a full stop. A number, as in `Student 12`, stays whole.
fn abbreviated(word: &str, letters: usize) -> String {
    match word.grapheme_indices(true).nth(letters) {
        Some((end, _)) if !word.starts_with(char::is_numeric) => format!("{}.", &word[..end]),
        _ => word.into(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn short(names: &str, columns: u16) -> String {
        shortened(&Vec::from_iter(names.split('/').map(String::from)), columns).join("/")
    }

    #[test]
    fn a_name_keeps_as_much_as_tells_it_from_the_others() {
        let classes = [
            ("Ann Lee/Chris Adams/Chris Brown", 9, "Ann Lee/Chris A./Chris B."),
            ("Chris Adams/Chris Allen/Chris Brown", 9, "Chris Ad./Chris Al./Chris B."),
            ("Christopher Adams/Christopher Brown", 9, "Chris… A./Chris… B."),
            ("Chris Adams/Chris Brown/Maria Diaz", 6, "C. Ad…/C. Br…/Maria"),
            ("Mohammed Ali/Mohammed Khan", 9, "Moham… A./Moham… K."),
            ("Johnson, Ann Marie/Johnson, Bo", 9, "Ann J./Bo J."),
            ("Chris Brown, Jr./Samuel Ito III/Lee, Maria Jr", 9, "Chris B./Samuel I./Maria L."),
            ("Christopher/Christina", 6, "Chr…op/Chr…in"),
            ("Participant 10/Participant 11", 9, "Parti… 10/Parti… 11"),
            ("Samantha Jones/Samantha Jones", 11, "Samantha J./Samantha J."),
        ];
        for (names, columns, expected) in classes {
            assert_eq!(short(names, columns), expected);
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn two_different_names_fit_and_stay_different(
            start in "[ab王]{1,12}( [ab王]{1,9})?",
            ends in prop::collection::btree_set("[ab王]{1,9}( [ab王]{1,9})?", 2),
            columns in 6..15_u16,
        ) {
            let names = Vec::from_iter(ends.iter().map(|end| format!("{start}{end}")));
            let short = shortened(&names, columns);
            prop_assert_ne!(&short[0], &short[1]);
            prop_assert!(short.iter().all(|name| width(name) <= columns), "{short:?}");
        }
    }
}
