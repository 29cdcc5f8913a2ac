//! A question, its choices and the number typed in answer.

use super::canvas::Canvas;
use super::text::Text;
use super::{popup, style};
use crate::app::{Action, Choice, OverlayAction, Prompt, Question};
use crate::jungle::Grade;
use crate::left_out::Circle;
use crate::words::{count, grouped};

struct Wording {
    title: &'static str,
    lead: String,
    label: &'static str,
    placeholder: String,
}

impl Wording {
    fn of(question: Question) -> Self {
        let range = |first: usize, last: usize| format!("{first} to {}", grouped(last as u64));
        let (title, lead, label, placeholder) = match question {
            Question::Island { steps_at_stake } => {
                let lead = match steps_at_stake {
                    0 => "Which kind?".into(),
                    steps => format!("Discard this walk of {}? Esc keeps it.", count(steps, "step")),
                };
                ("New island", lead, "Seed", "any, or leave empty".into())
            }
            Question::CircleSize => {
                ("New circle", "How many players?".into(), "Players", range(1, Circle::MAX_PLAYERS))
            }
            Question::CircleNumbers { size } => {
                ("New circle", format!("Which numbers for {}?", count(size, "player")), "k", "for Classic".into())
            }
            Question::Turn { last } => ("Go to", "Show the circle after which turn?".into(), "Turn", range(0, last)),
            Question::Player { last } => {
                ("Find", "See when a player leaves, and who removes them.".into(), "Player", range(1, last))
            }
            Question::Number { player, now } => {
                let lead = format!("Player {player} has N = {now}. Replay with another; no file is changed.");
                ("What if", lead, "N", "a whole number".into())
            }
        };
        Self { title, lead, label, placeholder }
    }
}

fn describe(choice: Choice) -> (&'static str, &'static str) {
    match choice {
        Choice::Island(None) => ("Classic", "four hazards, and luck"),
        Choice::Island(Some(Grade::Easy)) => ("Easy", "Tracker: one number"),
        Choice::Island(Some(Grade::Tricky)) => ("Tricky", "Tracker: two numbers"),
        Choice::Island(Some(Grade::Hard)) => ("Hard", "Tracker: three numbers"),
        Choice::RandomNumbers => ("Random", "each their own number"),
        Choice::EveryKth => ("Classic", "every k-th goes"),
    }
}

pub fn draw(canvas: &mut Canvas, prompt: &Prompt) {
    let wording = Wording::of(prompt.question());
    let choices = prompt.question().choices();
    let mut lead = Text::new(popup::inner_width(canvas, 46));
    match (prompt.complaint(), prompt.question()) {
        (Some(complaint), _) => lead.say(style::BAD, complaint),
        (None, Question::Island { steps_at_stake: 1.. }) => lead.say(style::BAD, &wording.lead),
        (None, _) => lead.say(style::TEXT, &wording.lead),
    }

    let list_top = lead.height() + i32::from(!choices.is_empty() && canvas.height() > 11);
    let field_row = list_top + choices.len() as i32 + 1;
    let mut inside = popup::open(canvas, wording.title, lead.width(), field_row + 1);
    lead.draw(&mut inside);
    for (index, &choice) in choices.iter().enumerate() {
        let (name, meaning) = describe(choice);
        let mut row = inside.part(inside.area().row(list_top + index as i32));
        row.on_click(Action::Overlay(OverlayAction::Pick(index)));
        if Some(choice) == prompt.choice() {
            row.fill(style::CHOSEN);
            row.put(0, 0, &format!("› {name:9}{meaning}"), style::CHOSEN);
        } else {
            row.put(2, 0, name, style::STRONG);
            row.put(11, 0, meaning, style::MUTED);
        }
    }
    popup::field(&mut inside.part(inside.area().row(field_row)), wording.label, prompt.text(), &wording.placeholder);
}
