//! The text of a [`Note`]: a short message in the panel, such as "Resumed where you left off."

use ratatui::text::{Line, Text};

use super::style;
use crate::app::{Action, JungleAction, Note, key_for};
use crate::left_out::{Rule, Variant};

pub fn text(note: Option<&Note>) -> Text<'static> {
    note.iter().map(|note| Line::styled(words(note), style::ACCENT)).collect()
}

fn words(note: &Note) -> String {
    match note {
        Note::Resumed => {
            format!("Resumed where you left off. {} starts over.", key_for(JungleAction::Restart))
        }
        Note::ReadAgain => "The file has changed, and was read again.".into(),
        Note::ReadAgainWithoutWhatIfs => {
            "The file has changed, and was read again. The what-ifs are gone.".into()
        }
        Note::Replaced(name) => format!("{} brings back {name}.", key_for(Action::BringBack)),
        Note::NewGame => format!("{} brings back the last game.", key_for(Action::BringBack)),
        Note::Saved(file, variant) => format!("Saved as {file}.{}", advice_on_saved(*variant)),
        Note::NearMiss(kind, name) => {
            let usual = kind.usual_name();
            let open = key_for(Action::Open);
            format!(
                "This folder has no file named {usual}, but it has \"{name}\". {open} opens it."
            )
        }
    }
}

/// A player file cannot store a password or a first player. So if the game has either, this names
/// the command-line flags that restore it.
fn advice_on_saved(variant: Variant) -> String {
    let mut flags = String::new();
    if let Rule::Password(password) = variant.rule {
        flags += &format!(" --password {password}");
    }
    if variant.first != 1 {
        flags += &format!(" --start {}", variant.first);
    }
    if flags.is_empty() { flags } else { format!(" For this same game, add{flags}.") }
}
