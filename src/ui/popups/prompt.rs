//! A question, its choices and the number typed in answer.

use ratatui::layout::{Constraint, Layout};
use ratatui::text::{Line, Span};

use crate::app::{Choice, Prompt, Question};
use crate::english::{count, grouped};
use crate::jungle::{Grade, Level};
use crate::left_out::{Circle, Game};
use crate::ui::paint::{Canvas, Text, list, popup, shorten, style};

struct Wording {
    title: &'static str,
    lead: String,
    label: &'static str,
    placeholder: String,
}

impl Wording {
    fn of(question: Question, game: &Game) -> Self {
        let range = |first: usize, last: usize| format!("{first} to {}", grouped(last as u64));
        let players = |last| range(1, last) + if game.names().is_empty() { "" } else { ", or a name" };
        let (title, lead, label, placeholder) = match question {
            Question::Island => ("New island", String::new(), "Seed", "any, or leave empty".into()),
            Question::CircleSize => {
                ("New circle", "How many players?".into(), "Players", range(1, Circle::MAX_PLAYERS))
            }
            Question::CircleNumbers { size } => {
                ("New circle", format!("Which numbers for {}?", count(size, "player")), "k", "for every k-th".into())
            }
            Question::Turn { last } => ("Go to", "Show the circle after which turn?".into(), "Turn", range(0, last)),
            Question::Player { last } => {
                ("Find", "See when a player leaves, and who removes them.".into(), "Player", players(last))
            }
            Question::Counting => {
                ("This list has no Ns", "Each player is dealt an N at random.".into(), "k", "for every k-th".into())
            }
            Question::Rule => ("Rule", String::new(), "k or M", "a whole number".into()),
            Question::First { last } => ("Start", "Who acts first?".into(), "Player", players(last)),
            Question::Number { player, now } => {
                let lead = format!("Player {player} has N = {now}. Replay with another; no file is changed.");
                ("What if", lead, "N", "a whole number".into())
            }
        };
        Self { title, lead, label, placeholder }
    }
}

/// A choice's name, a few words to go beside it, and a sentence for when it is highlighted.
fn describe(choice: Choice) -> (String, &'static str, Option<&'static str>) {
    const TRACKER: &str = "Many hazards. Each square that you stand on counts those round it, so you never guess.";
    const WILDS: &str = "Numbers as in Tracker, and each hazard has its own ground and its own shape.";
    const AHEAD: &str = "The actor counts as 0, and removes the player N places ahead. The next after that one acts.";
    const EVERY_KTH: &str = "Count to k with the actor as 1, and remove that player. Type k below.";
    const PASSWORD: &str = "Count to M first, then to each removed player's N, with their neighbour as 1.";
    let level = match choice {
        Choice::Island(level) => level,
        Choice::RandomNumbers => return ("Random".into(), "each their own number", None),
        Choice::Ahead => return ("Own N".into(), "the actor's N places ahead", Some(AHEAD)),
        Choice::EveryKth => return ("Every k-th".into(), "the Josephus problem", Some(EVERY_KTH)),
        Choice::Password => return ("Password".into(), "the removed one's N is next", Some(PASSWORD)),
    };
    let (beside, about) = match level {
        Level::Classic => {
            ("luck alone", "Walk to the boat and hope. Four hazards lie hidden, with nothing to warn of them.")
        }
        Level::Tracker(Grade::Easy) => ("one number at a time", TRACKER),
        Level::Tracker(Grade::Tricky) => ("two numbers together", TRACKER),
        Level::Tracker(Grade::Hard) => ("three numbers together", TRACKER),
        Level::Wilds(Grade::Easy) => ("one number and shapes", WILDS),
        Level::Wilds(Grade::Tricky) => ("two numbers and shapes", WILDS),
        Level::Wilds(Grade::Hard) => ("larger, and more of it", WILDS),
    };
    (level.to_string(), beside, Some(about))
}

pub fn draw(canvas: &mut Canvas, prompt: &Prompt, game: &Game) {
    let (wording, choices) = (Wording::of(prompt.question(), game), prompt.question().choices());
    let mut lead = Text::new(popup::inner_width(canvas, 48));
    match (prompt.complaint(), prompt.choice().and_then(|choice| describe(choice).2)) {
        (Some(complaint), _) => lead.say(style::BAD, complaint),
        (None, about) => lead.say(style::TEXT, about.unwrap_or(&wording.lead)),
    }

    let gap = u16::from(canvas.height() > 13);
    let list_rows = if choices.is_empty() { 0 } else { choices.len() as u16 + gap };
    let mut inside = popup::open(canvas, wording.title, lead.width(), lead.height() + i32::from(gap + list_rows) + 1);
    let heights = [Constraint::Length(lead.height() as u16 + gap), Constraint::Fill(1), Constraint::Length(1)];
    let [above, middle, below] = inside.split(Layout::vertical(heights));
    lead.draw(&mut inside.part(above));
    popup::field(&mut inside.part(below), wording.label, prompt.field(), &wording.placeholder);
    let indent = choices.iter().map(|&choice| describe(choice).0.len() + 2).max().unwrap_or(0);
    let selected = choices.iter().position(|&choice| Some(choice) == prompt.choice()).unwrap_or(0);
    let room = middle.width - list::INDENT - indent as i32;
    list::draw(&mut inside.part(middle), choices.len(), selected, |index| {
        let (name, beside, _) = describe(choices[index]);
        Line::from(vec![
            Span::styled(format!("{name:indent$}"), style::STRONG),
            Span::styled(shorten(beside, room), style::MUTED),
        ])
    });
}
