//! A circle is judged by the one sentence that the exercise prescribes.

use super::lines;

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    /// The last answer, which is this, names another player.
    WrongPlayer(String),
    /// No line ends in an answer, but this one comes close.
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

/// The last answer in the output, with single spaces.
pub fn answer(output: &str) -> Option<String> {
    lines(output).rev().find_map(answer_at_end)
}

/// A prompt may come first on the line, since the Enter that a person types is not in the output.
fn answer_at_end(line: &str) -> Option<String> {
    let from_player = &line[line.rfind("Player")?..];
    let words = Vec::from_iter(from_player.split_whitespace());
    let ["Player", player, "is", "left", "out."] = words[..] else { return None };
    player.parse::<i64>().is_ok().then(|| words.join(" "))
}

/// A title may say "left out" too, but it names no player.
fn is_nearly_an_answer(line: &str) -> bool {
    let letters = line.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    letters.contains("leftout") && line.contains(|c: char| c.is_ascii_digit())
}
