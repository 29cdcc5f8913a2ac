//! What is said of a game as it opens.

use super::{Text, style};
use crate::app::{Action, JungleAction, Note, key_for};

pub fn text(note: Option<&Note>, width: i32) -> Text {
    let words = match note {
        None => String::new(),
        Some(Note::Resumed) => {
            format!("Resumed where you left off. {} starts over.", key_for(JungleAction::Restart))
        }
        Some(Note::ReadAgain) => "The file has changed, and was read again.".into(),
        Some(Note::ReadAgainWithoutWhatIfs) => {
            "The file has changed, and was read again. The what-ifs are gone.".into()
        }
        Some(Note::NearMiss(kind, name)) => format!(
            "This folder has no file named {}, but it has \"{name}\". {} opens it.",
            kind.default_names()[0],
            key_for(Action::Open)
        ),
    };
    let mut text = Text::new(width);
    text.say(style::ACCENT, &words);
    text
}
