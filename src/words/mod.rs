//! The sentences that the screen and the plain commands share, so that both tell the same story.

pub mod jungle;
pub mod left_out;
pub mod logbook;
pub mod page;
pub mod proof;
pub mod share;
mod tracker;
mod wilds;

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 step`, `2 steps`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number as u64), if number == 1 { "" } else { "s" })
}

/// Small numbers as words, which keeps them apart from the numbers on the board.
fn spelt(number: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(number).map_or_else(|| number.to_string(), |&word| word.into())
}

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    joined(items, "and")
}

fn joined(items: impl IntoIterator<Item = impl ToString>, last_link: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} {last_link} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_lists_read_as_english() {
        assert_eq!([0, 1, 1_002_030].map(|n| count(n, "lap")), ["0 laps", "1 lap", "1,002,030 laps"]);
        assert_eq!([list([1]), list([1, 2]), list([1, 2, 3])], ["1", "1 and 2", "1, 2 and 3"]);
    }
}
