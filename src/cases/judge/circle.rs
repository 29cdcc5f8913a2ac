//! A circle is judged by the one line that the exercise prescribes.

use super::lines;

#[derive(Debug, PartialEq, Eq)]
pub enum Fault<'a> {
    /// The last line of the prescribed form names another player.
    WrongPlayer(&'a str),
    /// No line has that form, but this one comes close.
    NearlyAnAnswer(&'a str),
    NoAnswer,
}

/// `expected` is the whole line, such as `Player 2 is left out.`
pub fn fault<'a>(expected: &str, output: &'a str) -> Option<Fault<'a>> {
    if let Some(answer) = lines(output).rfind(|line| is_answer(line)) {
        return (answer != expected).then_some(Fault::WrongPlayer(answer));
    }
    match lines(output).rfind(|line| is_nearly_an_answer(line)) {
        Some(line) => Some(Fault::NearlyAnAnswer(line)),
        None => Some(Fault::NoAnswer),
    }
}

fn is_answer(line: &str) -> bool {
    let player = line.strip_prefix("Player ").and_then(|rest| rest.strip_suffix(" is left out."));
    player.is_some_and(|player| player.parse::<i64>().is_ok())
}

/// A title may say "left out" too, but it names no player.
fn is_nearly_an_answer(line: &str) -> bool {
    let letters = line.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    letters.contains("leftout") && line.contains(|c: char| c.is_ascii_digit())
}
