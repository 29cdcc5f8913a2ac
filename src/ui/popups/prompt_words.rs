//! What each question and each choice of a prompt says.

use crate::app::{PromptOption, Question};
use crate::english::{count, grouped};
use crate::jungle::{Grade, Level};
use crate::left_out::{Circle, Game};
use crate::words::left_out::Who;

pub struct QuestionWords {
    pub title: &'static str,
    /// The text above the choices, unless the selected choice has a description.
    pub lead: String,
    pub label: &'static str,
    pub placeholder: String,
}

impl QuestionWords {
    pub fn of(question: Question, game: &Game) -> Self {
        match question {
            Question::Island => Self {
                title: "New island",
                lead: String::new(),
                label: "Seed",
                placeholder: "optional".into(),
            },
            Question::CircleSize => Self {
                title: "New circle",
                lead: "How many players?".into(),
                label: "Players",
                placeholder: up_to(Circle::MAX_PLAYERS),
            },
            Question::CircleNumbers { size } => Self {
                title: "New circle",
                lead: format!("Which numbers for {}?", count(size, "player")),
                label: "k",
                placeholder: "for every k-th".into(),
            },
            Question::Player => Self {
                title: "Find",
                lead: "See when a player leaves, and who removes them.".into(),
                label: "Player",
                placeholder: any_player(game),
            },
            Question::Rule => Self {
                title: "Rule",
                lead: String::new(),
                label: "k or M",
                placeholder: "a whole number".into(),
            },
            Question::First => Self {
                title: "Start",
                lead: "Who acts first?".into(),
                label: "Player",
                placeholder: any_player(game),
            },
            Question::Number { player, now } if game.names().is_empty() => Self {
                title: "What if",
                lead: format!(
                    "Player {player} has N = {now}. Replay with another; no file is changed."
                ),
                label: "N",
                placeholder: "a whole number".into(),
            },
            Question::Number { player, now } => Self {
                title: "What if",
                lead: format!(
                    "Player {} has N = {now}. Type another N to replay with, or a name to choose \
                     someone else.",
                    Who(game, player)
                ),
                label: "N or name",
                placeholder: String::new(),
            },
        }
    }
}

fn up_to(last: usize) -> String {
    format!("1 to {}", grouped(last as u64))
}

fn any_player(game: &Game) -> String {
    let indices = up_to(game.size());
    if game.names().is_empty() { indices } else { format!("{indices}, or a name") }
}

pub struct OptionWords {
    pub name: String,
    /// A few words that go beside the name.
    pub beside: String,
    /// A description, shown above the list while this choice is selected.
    pub about: Option<&'static str>,
}

impl OptionWords {
    pub fn of(choice: PromptOption, grade: Grade) -> Self {
        match choice {
            PromptOption::Island(kind) => {
                let level = Level::new(kind, grade);
                Self {
                    name: kind.to_string(),
                    beside: level.grade().map(grades).unwrap_or_default(),
                    about: Some(about(level)),
                }
            }
            PromptOption::RandomNumbers => {
                Self { name: "Random".into(), beside: "a random N for each".into(), about: None }
            }
            PromptOption::Ahead => Self {
                name: "Own N".into(),
                beside: "the actor's N places ahead".into(),
                about: Some(
                    "The actor counts as 0, and removes the player N places ahead. The player \
                     after them acts next.",
                ),
            },
            PromptOption::EveryKth => Self {
                name: "Every k-th".into(),
                beside: "the Josephus problem".into(),
                about: Some(
                    "Count to k with the actor as 1, and remove that player. Type k below.",
                ),
            },
            PromptOption::Password => Self {
                name: "Password".into(),
                beside: "count by the removed one's N".into(),
                about: Some(
                    "Count to M and remove that player. Their N is the next count, from their \
                     neighbour.",
                ),
            },
        }
    }
}

/// All the grades, with the chosen one in brackets.
fn grades(chosen: Grade) -> String {
    let shown = |grade| if grade == chosen { format!("[{grade}]") } else { format!(" {grade} ") };
    Grade::ALL.map(shown).concat()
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
            "Chart a whole Wilds island through the mist. Use the numbers to rule out where \
             bodies lie."
        }
        Level::Expedition(Tricky) => {
            "Chart a whole Wilds island through the mist. You will need to try every way to fill \
             a number."
        }
        Level::Expedition(Hard) => {
            "Chart a larger Wilds island through the mist. You will need two numbers together."
        }
    }
}
