//! The text of the class popup.

use ratatui::text::{Line, Span};

use crate::app::{Action, ClassScreen, Counting, key_for};
use crate::english::{count, grouped, ordinal};
use crate::files::{Candidate, ClassList, Label, Remark};
use crate::left_out::Rule;
use crate::ui::style;

/// The heading of the names pane: the number of players, and of rows that are doubtful or unticked.
/// Those rows are counted here because they may be on another page of the list.
pub fn tally(list: &ClassList) -> Line<'static> {
    let is_unticked = |row: &&Candidate| !row.plays && row.remark != Some(Remark::Header);
    let unticked = list.candidates().iter().filter(is_unticked).count();
    let doubtful = list.players().filter(|player| player.remark.is_some()).count();
    let mut line = Line::from(Span::styled(count(list.size(), "player"), style::HEADING));
    if doubtful > 0 {
        let words = format!(", {} to check", grouped(doubtful as u64));
        line.push_span(Span::styled(words, style::ACCENT));
    }
    if unticked > 0 {
        let words = format!(", {} unticked", grouped(unticked as u64));
        line.push_span(Span::styled(words, style::MUTED));
    }
    line
}

pub fn column(label: &Label) -> String {
    match &label.title {
        Some(title) => title.to_string(),
        None => format!("Column {}", label.number),
    }
}

pub fn counting(counting: Counting, screen: &ClassScreen) -> String {
    match (counting, screen.k()) {
        (Counting::OwnNumbers, _) => "Own Ns".into(),
        (Counting::RandomNumbers, _) => "Random Ns".into(),
        (Counting::EveryKth, Some(k)) => format!("Every {}", ordinal(k.unsigned_abs())),
        (Counting::EveryKth, None) => "Every k-th".into(),
    }
}

/// The text at the bottom of the popup. If the game could not start, it gives the reason. Otherwise
/// it gives any warnings, and explains the chosen way to count.
pub fn advice(screen: &ClassScreen) -> Vec<Line<'static>> {
    if let Some(complaint) = screen.complaint() {
        return vec![Line::styled(complaint.to_owned(), style::BAD)];
    }
    let list = screen.list();
    let mut lines = Vec::new();
    if list.doubt().is_some() {
        lines.push(Line::styled("The names are a guess, so check them.", style::ACCENT));
    }
    for warning in list.warnings().iter().filter(|warning| !warning.is_about_numbers()) {
        lines.push(Line::styled(warning.to_string(), style::ACCENT));
    }
    lines.push(Line::styled(about_counting(screen), style::TEXT));
    lines
}

fn about_counting(screen: &ClassScreen) -> String {
    let class = screen.class();
    let numbers = match (screen.counting(), class.list.number_column()) {
        (Counting::EveryKth, _) => {
            return "Count to k, and remove that player. Type k as a number.".into();
        }
        (Counting::OwnNumbers, Some(numbers)) => {
            format!("The Ns come from column {}.", class.list.label(numbers))
        }
        _ => format!(
            "The Ns come from seed {}, and {} deals new ones. Some seats are left out more often, \
             so it is not a fair draw.",
            class.seed,
            key_for(Action::DealAgain)
        ),
    };
    match class.rule {
        Rule::Password(password) => format!("{numbers} The password is {password}."),
        Rule::Ahead | Rule::EveryKth(_) => format!("{numbers} To remove every 3rd, type 3."),
    }
}
