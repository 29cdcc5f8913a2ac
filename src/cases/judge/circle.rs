//! A circle is judged by the one sentence that the exercise prescribes.

use super::lines;

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    /// The last answer names the wrong player. The string is that answer.
    WrongPlayer(String),
    /// No line ends in an answer. The string is a line that comes close.
    NearlyAnAnswer(String),
    NoAnswer,
}

/// `expected` is the whole sentence, such as `Player 2 is left out.`
pub fn fault(expected: &str, output: &str) -> Option<Fault> {
    if let Some(answer) = answer(output) {
        return (answer != expected).then_some(Fault::WrongPlayer(answer));
    }
    match lines(output).rfind(|line| is_nearly_an_answer(line)) {
        Some(line) => Some(Fault::NearlyAnAnswer(line.into())),
        None => Some(Fault::NoAnswer),
    }
}

/// The last answer in the output, with its whitespace normalised to single spaces.
pub fn answer(output: &str) -> Option<String> {
    lines(output).rev().find_map(answer_at_end)
}

/// The answer at the end of `line`. A prompt may precede it on the same line, because piped input
/// does not echo the user's Enter.
fn answer_at_end(line: &str) -> Option<String> {
    let from_player = &line[line.rfind("Player")?..];
    let words = Vec::from_iter(from_player.split_whitespace());
    let ["Player", player, "is", "left", "out."] = words[..] else { return None };
    player.parse::<i64>().is_ok().then(|| words.join(" "))
}

/// Whether `line` has "left out" and a digit. The digit rules out a title that says "left out".
fn is_nearly_an_answer(line: &str) -> bool {
    let letters = line.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    letters.contains("leftout") && line.contains(|c: char| c.is_ascii_digit())
}
