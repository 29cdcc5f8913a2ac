//! Numbers, plurals and lists as English writes them.

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 step`, `2 steps`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {}", grouped(number as u64), plural(number as u64, noun))
}

/// `a lion`, `an elephant`.
pub fn one(noun: impl ToString) -> String {
    let noun = noun.to_string();
    let starts_with_vowel = noun.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u']);
    let article = if starts_with_vowel { "an" } else { "a" };
    format!("{article} {noun}")
}

/// The singular or plural of `noun`, to agree with `number`.
pub fn plural(number: u64, noun: &str) -> String {
    if number == 1 { noun.into() } else { format!("{noun}s") }
}

/// `1st`, `12th`, `23rd`.
pub fn ordinal(number: u64) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{}{suffix}", grouped(number))
}

/// Spells out numbers below ten, so that they are not confused with the numbers on the board.
pub fn spelt(number: usize) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    match WORDS.get(number) {
        Some(&word) => word.into(),
        None => number.to_string(),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    joined(items, "and")
}

/// Like [`list`], but with `last_link` in place of `and`, as in `a, b or c`.
pub fn joined(items: impl IntoIterator<Item = impl ToString>, last_link: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {last_link} {last}", others.join(", ")),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    match chars.next() {
        Some(first) => first.to_uppercase().chain(chars).collect(),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_lists_read_as_english() {
        assert_eq!(
            [0, 1, 1_002_030].map(|n| count(n, "lap")),
            ["0 laps", "1 lap", "1,002,030 laps"]
        );
        assert_eq!([1, 2, 13, 23, 111].map(ordinal), ["1st", "2nd", "13th", "23rd", "111th"]);
        assert_eq!([list([1]), list([1, 2]), list([1, 2, 3])], ["1", "1 and 2", "1, 2 and 3"]);
    }
}
