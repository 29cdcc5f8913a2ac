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
        let range = |last: usize| format!("1 to {}", grouped(last as u64));
        let players = range(game.size()) + if game.names().is_empty() { "" } else { ", or a name" };
        let (title, lead, label, placeholder) = match question {
            Question::Island => ("New island", String::new(), "Seed", "optional".into()),
            Question::CircleSize => {
                ("New circle", "How many players?".into(), "Players", range(Circle::MAX_PLAYERS))
            }
            Question::CircleNumbers { size } => (
                "New circle",
                format!("Which numbers for {}?", count(size, "player")),
                "k",
                "for every k-th".into(),
            ),
            Question::Player => (
                "Find",
                "See when a player leaves, and who removes them.".into(),
                "Player",
                players,
            ),
            Question::Counting => (
                "Choose how to count",
                "Each player is dealt an N at random.".into(),
                "k",
                "for every k-th".into(),
            ),
            Question::Rule => ("Rule", String::new(), "k or M", "a whole number".into()),
            Question::First => ("Start", "Who acts first?".into(), "Player", players),
            Question::Number { player, now } => {
                let lead = format!(
                    "Player {player} has N = {now}. Replay with another; no file is changed."
                );
                ("What if", lead, "N", "a whole number".into())
            }
        };
        Self { title, lead, label, placeholder }
    }
}

/// A choice's name, a few words to go beside it, and a sentence for when it is highlighted.
fn describe(choice: Choice, grade: Grade) -> (String, String, Option<&'static str>) {
    const AHEAD: &str = "The actor counts as 0, and removes the player N places ahead. The player after them acts next.";
    const EVERY_KTH: &str = "Count to k with the actor as 1, and remove that player. Type k below.";
    const PASSWORD: &str =
        "Count to M and remove that player. Their N is the next count, from their neighbour.";
    let (name, beside, about) = match choice {
        Choice::Island(kind) => {
            let graded = |listed| {
                if listed == grade { format!("[{listed}]") } else { format!(" {listed} ") }
            };
            let level = Level::new(kind, grade);
            return (
                kind.to_string(),
                level.grade().map_or_else(String::new, |_| Grade::ALL.map(graded).concat()),
                Some(about(level)),
            );
        }
        Choice::RandomNumbers => ("Random", "a random N for each", None),
        Choice::Ahead => ("Own N", "the actor's N places ahead", Some(AHEAD)),
        Choice::EveryKth => ("Every k-th", "the Josephus problem", Some(EVERY_KTH)),
        Choice::Password => ("Password", "count by the removed one's N", Some(PASSWORD)),
    };
    (name.into(), beside.into(), about)
}

fn about(level: Level) -> &'static str {
    use Grade::{Easy, Hard, Tricky};
    match level {
        Level::Classic => {
            "Walk to the boat and hope. Four hazards lie hidden, with nothing to warn of them."
        }
        Level::Tracker(Easy) => {
            "Each square counts the hazards round it. One number at a time is enough."
        }
        Level::Tracker(Tricky) => {
            "Each square counts the hazards round it. You will need two numbers together."
        }
        Level::Tracker(Hard) => {
            "Each square counts the hazards round it. You will need three numbers together."
        }
        Level::Wilds(Easy) => {
            "Each hazard has its own ground and shape. One number at a time is enough."
        }
        Level::Wilds(Tricky) => {
            "Each hazard has its own ground and shape. You will need two numbers together."
        }
        Level::Wilds(Hard) => {
            "Each hazard has its own ground and shape. A larger island, with more to prove."
        }
        Level::Expedition(Easy) => {
            "Chart a whole Wilds island through the mist. Use the numbers to rule out where bodies lie."
        }
        Level::Expedition(Tricky) => {
            "Chart a whole Wilds island through the mist. You will need to try every way to make a number."
        }
        Level::Expedition(Hard) => {
            "Chart a larger Wilds island through the mist. You will need two numbers together."
        }
    }
}

pub fn draw(canvas: &mut Canvas, prompt: &Prompt, game: &Game) {
    let (wording, choices) = (Wording::of(prompt.question(), game), prompt.question().choices());
    let describe = |choice| describe(choice, prompt.grade());
    let mut lead = Text::new(popup::inner_width(canvas, 48));
    match (prompt.complaint(), prompt.choice().and_then(|choice| describe(choice).2)) {
        (Some(complaint), _) => lead.say(style::BAD, complaint),
        (None, about) => lead.say(style::TEXT, about.unwrap_or(&wording.lead)),
    }

    let gap = u16::from(canvas.height() > 13);
    let list_rows = if choices.is_empty() { 0 } else { choices.len() as u16 + gap };
    let mut inside = popup::open(
        canvas,
        wording.title,
        lead.width(),
        lead.height() + i32::from(gap + list_rows) + 1,
    );
    let heights = [
        Constraint::Length(lead.height() as u16 + gap),
        Constraint::Fill(1),
        Constraint::Length(1),
    ];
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
            Span::styled(shorten(&beside, room), style::MUTED),
        ])
    });
}
