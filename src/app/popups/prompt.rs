//! The questions that take a number, a choice or both.

use std::ops::RangeInclusive;

use super::field::Field;
use crate::app::keys::{Context, OverlayAction};
use crate::english::{grouped, list};
use crate::jungle::{Grade, Kind, Level};
use crate::left_out::{Circle, Game, Rule};
use crate::words::left_out::Who;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Island,
    CircleSize,
    CircleNumbers {
        size: usize,
    },
    Player,
    Number {
        player: usize,
        now: i64,
    },
    Rule,
    /// For a class list, which has no Ns.
    Counting,
    First,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Island { level: Level, seed: Option<u64> },
    CircleSize(usize),
    RandomCircle { size: usize },
    JosephusCircle { size: usize, k: i64 },
    Player(usize),
    Number { player: usize, number: i64 },
    Rule(Rule),
    First(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Island(Kind),
    RandomNumbers,
    Ahead,
    EveryKth,
    Password,
}

impl Choice {
    pub fn of_rule(rule: Rule) -> Self {
        match rule {
            Rule::Ahead => Self::Ahead,
            Rule::EveryKth(_) => Self::EveryKth,
            Rule::Password(_) => Self::Password,
        }
    }
}

impl Question {
    pub fn choices(self) -> Vec<Choice> {
        match self {
            Self::Island => Kind::ALL.iter().copied().map(Choice::Island).collect(),
            Self::CircleNumbers { .. } => vec![Choice::RandomNumbers, Choice::EveryKth],
            Self::Counting => vec![Choice::EveryKth, Choice::RandomNumbers],
            Self::Rule => vec![Choice::Ahead, Choice::EveryKth, Choice::Password],
            _ => Vec::new(),
        }
    }
}

#[derive(Debug)]
pub struct Prompt {
    question: Question,
    row: usize,
    /// Of a new island.
    grade: Grade,
    field: Field,
    complaint: Option<String>,
}

impl Prompt {
    pub fn new(question: Question) -> Self {
        Self { question, row: 0, grade: Grade::Easy, field: Field::default(), complaint: None }
    }

    pub fn for_island(level: Level) -> Self {
        Self { grade: level.grade().unwrap_or(Grade::Easy), ..Self::new(Question::Island) }
            .offering(Choice::Island(level.kind()))
    }

    pub fn grade(&self) -> Grade {
        self.grade
    }

    pub fn offering(mut self, choice: Choice) -> Self {
        self.offer(choice);
        self
    }

    /// Highlights `choice`, if this question has it.
    fn offer(&mut self, choice: Choice) {
        self.row =
            self.question.choices().iter().position(|&listed| listed == choice).unwrap_or(self.row);
    }

    pub fn question(&self) -> Question {
        self.question
    }

    pub fn choice(&self) -> Option<Choice> {
        self.question.choices().get(self.row).copied()
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    fn text(&self) -> &str {
        self.field.text()
    }

    pub fn complaint(&self) -> Option<&str> {
        self.complaint.as_deref()
    }

    /// The contexts whose keys apply, the strongest first.
    pub fn contexts(&self) -> Vec<Context> {
        Context::applying([
            (Context::Choice, !self.question.choices().is_empty()),
            (Context::Grades, self.question == Question::Island),
            (Context::Typing, true),
        ])
    }

    pub fn act(&mut self, action: OverlayAction, game: &Game) -> Option<Answer> {
        self.complaint = None;
        if action.choose(&mut self.row, self.question.choices().len()) {
            return self.answer(game).map_err(|complaint| self.complaint = Some(complaint)).ok();
        }
        match (self.question, action) {
            (Question::Island, OverlayAction::Left) => {
                self.grade = Grade::ALL[(self.grade as usize).saturating_sub(1)]
            }
            (Question::Island, OverlayAction::Right) => {
                self.grade = *Grade::ALL.get(self.grade as usize + 1).unwrap_or(&self.grade)
            }
            _ => self.field.edit(action),
        }
        if matches!(action, OverlayAction::Edit(_)) {
            self.follow_text();
        }
        None
    }

    pub fn paste(&mut self, text: &str) {
        self.complaint = None;
        self.field.paste(text);
        self.follow_text();
    }

    /// Typing a number where the choice takes none chooses every k-th, whose k it is.
    fn follow_text(&mut self) {
        if matches!(self.choice(), Some(Choice::RandomNumbers | Choice::Ahead))
            && !self.text().is_empty()
        {
            self.offer(Choice::EveryKth);
        }
    }

    fn answer(&self, game: &Game) -> Result<Answer, String> {
        Ok(match self.question {
            Question::Island => Answer::Island {
                level: Level::new(Kind::ALL[self.row], self.grade),
                seed: (!self.text().trim().is_empty())
                    .then(|| self.number(0..=u64::MAX))
                    .transpose()?,
            },
            Question::CircleSize => Answer::CircleSize(self.number(1..=Circle::MAX_PLAYERS)?),
            Question::CircleNumbers { size } if self.choice() == Some(Choice::EveryKth) => {
                Answer::JosephusCircle { size, k: self.number(1..=i64::MAX)? }
            }
            Question::CircleNumbers { size } => Answer::RandomCircle { size },
            Question::Rule | Question::Counting => Answer::Rule(match self.choice() {
                Some(Choice::EveryKth) => Rule::EveryKth(self.number(1..=i64::MAX)?),
                Some(Choice::Password) => Rule::Password(self.number(i64::MIN..=i64::MAX)?),
                _ => Rule::Ahead,
            }),
            Question::First => Answer::First(self.player(game)?),
            Question::Player => Answer::Player(self.player(game)?),
            Question::Number { player, .. } => {
                Answer::Number { player, number: self.number(i64::MIN..=i64::MAX)? }
            }
        })
    }

    /// By index or by name.
    fn player(&self, game: &Game) -> Result<usize, String> {
        if game.names().is_empty() || !self.text().contains(char::is_alphabetic) {
            return self.number(1..=game.size());
        }
        match game.names().matching(self.text())[..] {
            [] => Err("No player has that name.".into()),
            [only] => Ok(only),
            [one, other] => Err(format!(
                "That fits players {}. Type more, or the index.",
                list([Who(game, one), Who(game, other)])
            )),
            ref several => {
                Err(format!("That fits {} players. Type more, or the index.", several.len()))
            }
        }
    }

    /// Takes commas only where they group thousands, as the screen itself writes them.
    fn number<T: std::str::FromStr + PartialOrd + std::fmt::Display>(
        &self,
        range: RangeInclusive<T>,
    ) -> Result<T, String> {
        let text = self.text().trim();
        let bare = text.replace(',', "");
        let size = bare.trim_start_matches('-').parse();
        let well_grouped =
            bare == text || size.is_ok_and(|size| grouped(size) == text.trim_start_matches('-'));
        let number = bare.parse().ok().filter(|number| well_grouped && range.contains(number));
        number.ok_or_else(|| match text {
            "" => "Type a whole number first.".into(),
            _ => format!("Type a whole number from {} to {}.", range.start(), range.end()),
        })
    }
}
