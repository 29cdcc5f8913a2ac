//! Prompts: popups that ask for a number, a player or a choice from a list.

use std::ops::RangeInclusive;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::field::Field;
use crate::app::keys::{Context, OverlayAction};
use crate::english::{grouped, list};
use crate::jungle::{Grade, Kind, Level};
use crate::left_out::{Circle, Game, Rule};
use crate::words::left_out::Who;

/// A number with up to this many digits always fits in an `i64`.
pub(super) const MAX_I64_DIGITS: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Island,
    CircleSize,
    CircleNumbers { size: usize },
    Player,
    Number { player: usize, now: i64 },
    Rule,
    First,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Island {
        level: Level,
        seed: Option<u64>,
    },
    CircleSize(usize),
    RandomCircle {
        size: usize,
    },
    JosephusCircle {
        size: usize,
        k: i64,
    },
    Player(usize),
    /// The prompt asked for a what-if's N, but the user typed this player's name. The what-if
    /// switches to that player.
    Subject(usize),
    Number {
        player: usize,
        number: i64,
    },
    Rule(Rule),
    First(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptOption {
    Island(Kind),
    RandomNumbers,
    Ahead,
    EveryKth,
    Password,
}

impl PromptOption {
    pub fn of_rule(rule: Rule) -> Self {
        match rule {
            Rule::Ahead => Self::Ahead,
            Rule::EveryKth(_) => Self::EveryKth,
            Rule::Password(_) => Self::Password,
        }
    }
}

impl Question {
    pub fn choices(self) -> Vec<PromptOption> {
        match self {
            Self::Island => Kind::ALL.iter().copied().map(PromptOption::Island).collect(),
            Self::CircleNumbers { .. } => vec![PromptOption::RandomNumbers, PromptOption::EveryKth],
            Self::Rule => vec![PromptOption::Ahead, PromptOption::EveryKth, PromptOption::Password],
            Self::CircleSize | Self::Player | Self::Number { .. } | Self::First => Vec::new(),
        }
    }
}

#[derive(Debug)]
pub struct Prompt {
    question: Question,
    /// Which of the question's choices is highlighted.
    row: usize,
    /// The grade of a new island.
    grade: Grade,
    field: Field,
    /// What was wrong with the last answer.
    complaint: Option<String>,
}

impl Prompt {
    pub fn new(question: Question) -> Self {
        Self { question, row: 0, grade: Grade::Easy, field: Field::default(), complaint: None }
    }

    pub fn for_island(level: Level) -> Self {
        let mut prompt = Self::new(Question::Island);
        prompt.offer(PromptOption::Island(level.kind()));
        if let Some(grade) = level.grade() {
            prompt.grade = grade;
        }
        prompt
    }

    pub fn grade(&self) -> Grade {
        self.grade
    }

    pub fn offering(mut self, choice: PromptOption) -> Self {
        self.offer(choice);
        self
    }

    /// Highlights `choice`, if this question has it.
    fn offer(&mut self, choice: PromptOption) {
        if let Some(row) = self.question.choices().iter().position(|&listed| listed == choice) {
            self.row = row;
        }
    }

    pub fn question(&self) -> Question {
        self.question
    }

    pub fn choice(&self) -> Option<PromptOption> {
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

    /// The active key contexts, highest priority first.
    pub fn contexts(&self) -> Vec<Context> {
        Context::applying([
            (Context::Choice, !self.question.choices().is_empty()),
            (Context::Grades, self.question == Question::Island),
            (Context::Typing, true),
        ])
    }

    /// Returns the answer, if `action` accepts it and it is valid.
    pub fn act(&mut self, action: OverlayAction, game: &Game) -> Option<Answer> {
        self.complaint = None;
        let has_grades = self.question == Question::Island;
        match action {
            OverlayAction::Left if has_grades => self.change_grade(-1),
            OverlayAction::Right if has_grades => self.change_grade(1),
            OverlayAction::Left | OverlayAction::Right => self.field.edit(action),
            OverlayAction::Edit(_) => {
                self.field.edit(action);
                self.select_kth_if_typed();
            }
            OverlayAction::Move(_) | OverlayAction::Click(_) | OverlayAction::Accept => {
                let is_chosen = action.choose(&mut self.row, self.question.choices().len());
                if is_chosen {
                    return self.accept(game);
                }
            }
        }
        None
    }

    pub fn paste(&mut self, text: &str) {
        self.complaint = None;
        self.field.paste(text);
        self.select_kth_if_typed();
    }

    fn change_grade(&mut self, by: isize) {
        let index = (self.grade as usize).saturating_add_signed(by);
        if let Some(&grade) = Grade::ALL.get(index) {
            self.grade = grade;
        }
    }

    /// Selects "every k-th" if the user types while the highlighted choice takes no number. The
    /// typed number must be meant as k.
    fn select_kth_if_typed(&mut self) {
        let takes_no_number =
            matches!(self.choice(), Some(PromptOption::RandomNumbers | PromptOption::Ahead));
        if takes_no_number && !self.text().is_empty() {
            self.offer(PromptOption::EveryKth);
        }
    }

    fn accept(&mut self, game: &Game) -> Option<Answer> {
        match self.answer(game) {
            Ok(answer) => Some(answer),
            Err(complaint) => {
                self.complaint = Some(complaint);
                None
            }
        }
    }

    fn answer(&self, game: &Game) -> Result<Answer, String> {
        let answer = match self.question {
            Question::Island => {
                let level = Level::new(Kind::ALL[self.row], self.grade);
                Answer::Island { level, seed: self.seed()? }
            }
            Question::CircleSize => Answer::CircleSize(self.up_to(Circle::MAX_PLAYERS)?),
            Question::CircleNumbers { size } => match self.choice() {
                Some(PromptOption::EveryKth) => Answer::JosephusCircle { size, k: self.k()? },
                _ => Answer::RandomCircle { size },
            },
            Question::Rule => Answer::Rule(self.rule()?),
            Question::First => Answer::First(self.player(game)?),
            Question::Player => Answer::Player(self.player(game)?),
            Question::Number { .. } if self.has_name(game) => Answer::Subject(self.player(game)?),
            Question::Number { player, .. } => Answer::Number { player, number: self.n()? },
        };
        Ok(answer)
    }

    /// The typed seed. An empty field gives `None`, which means a random seed.
    fn seed(&self) -> Result<Option<u64>, String> {
        if self.text().trim().is_empty() {
            return Ok(None);
        }
        self.number(0..=u64::MAX, "a whole number of 0 or more").map(Some)
    }

    fn rule(&self) -> Result<Rule, String> {
        match self.choice() {
            Some(PromptOption::EveryKth) => self.k().map(Rule::EveryKth),
            Some(PromptOption::Password) => self.n().map(Rule::Password),
            _ => Ok(Rule::Ahead),
        }
    }

    fn has_name(&self, game: &Game) -> bool {
        !game.names().is_empty() && self.text().contains(char::is_alphabetic)
    }

    /// The player whose index or name was typed.
    fn player(&self, game: &Game) -> Result<usize, String> {
        if !self.has_name(game) {
            return self.up_to(game.size());
        }
        let fitting = game.names().matching(self.text());
        // In a what-if, a number is an N and cannot choose a player.
        let advice = match self.question {
            Question::Number { .. } => "Type more of the name.",
            _ => "Type more, or the index.",
        };
        match fitting[..] {
            [] => Err("No player has that name.".into()),
            [only] => Ok(only),
            [one, other] => {
                let both = list([Who(game, one), Who(game, other)]);
                Err(format!("That fits players {both}. {advice}"))
            }
            _ => Err(format!("That fits {} players. {advice}", fitting.len())),
        }
    }

    fn k(&self) -> Result<i64, String> {
        self.number(1..=i64::MAX, "a whole number of 1 or more")
    }

    fn n(&self) -> Result<i64, String> {
        self.number(i64::MIN..=i64::MAX, "a whole number, such as 3 or -2")
    }

    fn up_to(&self, last: usize) -> Result<usize, String> {
        self.number(1..=last, &format!("a whole number from 1 to {}", grouped(last as u64)))
    }

    /// Parses the text as a number in `range`. `wanted` describes the range, for the error message.
    fn number<T: FromStr + PartialOrd>(
        &self,
        range: RangeInclusive<T>,
        wanted: &str,
    ) -> Result<T, String> {
        // NFKC turns full-width digits into ASCII ones.
        let text: String = self.text().trim().nfkc().collect();
        if text.is_empty() {
            return Err("Type a whole number first.".into());
        }
        match parse_grouped(&text) {
            Some(number) if range.contains(&number) => Ok(number),
            None if text.matches(char::is_numeric).count() > MAX_I64_DIGITS => {
                Err("That number has too many digits.".into())
            }
            _ => Err(format!("Type {wanted}.")),
        }
    }
}

/// Parses a number. Commas are allowed only as thousands separators, as the screen writes them.
fn parse_grouped<T: FromStr>(text: &str) -> Option<T> {
    if text.contains(',') {
        let unsigned = text.trim_start_matches('-');
        let magnitude = unsigned.replace(',', "").parse().ok()?;
        if grouped(magnitude) != unsigned {
            return None;
        }
    }
    text.replace(',', "").parse().ok()
}
