//! The class screen. Before a class plays, the user chooses who takes part, which columns hold the
//! names, and how to count.

use super::prompt::MAX_I64_DIGITS;
use crate::app::circle::{Class, NumbersFrom, Setup};
use crate::app::keys::{ClassAction, Context, Counting, OverlayAction};
use crate::english::capitalised;
use crate::files::ClassList;
use crate::left_out::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassPane {
    Names,
    Columns,
}

#[derive(Debug)]
pub struct ClassScreen {
    class: Class,
    pane: ClassPane,
    /// The highlighted row in the pane of names.
    candidate: usize,
    /// The highlighted row in the pane of columns. One extra row, after the last column, is the
    /// option to treat every cell as a name.
    column: usize,
    counting: Counting,
    typed_k: String,
    /// Why the game did not start.
    complaint: Option<String>,
}

impl ClassScreen {
    pub fn new(class: Class) -> Self {
        let counting = match (class.rule, class.numbers) {
            (Rule::EveryKth(_), _) => Counting::EveryKth,
            (_, NumbersFrom::List) => Counting::OwnNumbers,
            (_, NumbersFrom::Seed) => Counting::RandomNumbers,
        };
        let list = &class.list;
        let lacks_columns = list.lacks_name_column() && list.width() > 1;
        Self {
            pane: if lacks_columns { ClassPane::Columns } else { ClassPane::Names },
            candidate: list.candidates().iter().position(|candidate| candidate.plays).unwrap_or(0),
            column: list.names_from().columns().first().copied().unwrap_or(0),
            counting,
            typed_k: String::new(),
            complaint: None,
            class,
        }
    }

    pub fn class(&self) -> &Class {
        &self.class
    }

    pub fn list(&self) -> &ClassList {
        &self.class.list
    }

    pub fn pane(&self) -> ClassPane {
        self.pane
    }

    /// Whether to hide everything but the names. The screen may be on a projector, and the other
    /// cells may hold pupils' marks or medical notes.
    pub fn shows_only_names(&self) -> bool {
        self.pane == ClassPane::Names
    }

    pub fn candidate(&self) -> usize {
        self.candidate
    }

    pub fn column(&self) -> usize {
        self.column
    }

    pub fn counting(&self) -> Counting {
        self.counting
    }

    /// The k that has been typed, or else the one that was chosen earlier.
    pub fn k(&self) -> Option<i64> {
        match self.class.rule {
            Rule::EveryKth(earlier) if self.typed_k.is_empty() => Some(earlier),
            _ => self.typed_k.parse().ok().filter(|&k| k > 0),
        }
    }

    pub fn complaint(&self) -> Option<&str> {
        self.complaint.as_deref()
    }

    pub fn has_columns(&self) -> bool {
        self.list().width() > 1
    }

    /// The ways to count that this list allows.
    pub fn countings(&self) -> Vec<Counting> {
        let mut countings = Vec::new();
        if self.list().number_column().is_some() {
            countings.push(Counting::OwnNumbers);
        }
        if !self.list().has_sure_numbers() {
            countings.push(Counting::RandomNumbers);
        }
        countings.push(Counting::EveryKth);
        countings
    }

    /// The active key contexts, highest priority first.
    pub fn contexts(&self) -> Vec<Context> {
        Context::applying([
            (Context::Class, true),
            (Context::BetweenRounds, self.counting == Counting::RandomNumbers),
            (Context::BesideClassColumns, self.pane == ClassPane::Names && self.has_columns()),
            (Context::OnClassRow, self.pane == ClassPane::Names),
            (Context::OnClassColumn, self.pane == ClassPane::Columns),
            (Context::Choice, true),
        ])
    }

    /// Returns the circle to play, if `action` accepts the choices and they are valid.
    pub fn navigate(&mut self, action: OverlayAction) -> Option<Setup> {
        self.complaint = None;
        match action {
            OverlayAction::Accept => return self.accept(),
            OverlayAction::Move(rows) => self.move_by(rows),
            OverlayAction::Left => self.pane = ClassPane::Names,
            OverlayAction::Right => self.pane = ClassPane::Columns,
            OverlayAction::Click(_) | OverlayAction::Edit(_) => {}
        }
        None
    }

    pub fn act(&mut self, action: ClassAction) {
        self.complaint = None;
        match action {
            ClassAction::Tick => self.tick(),
            ClassAction::TickCandidate(candidate) => {
                self.pane = ClassPane::Names;
                self.candidate = candidate;
                self.tick();
            }
            ClassAction::TickColumn(column) => {
                self.pane = ClassPane::Columns;
                self.column = column;
                self.tick();
            }
            ClassAction::Titles => self.take_as_header(),
            ClassAction::Numbers => self.toggle_numbers(),
            ClassAction::OtherPane => self.switch_pane(),
            ClassAction::NextCounting => self.next_counting(),
            ClassAction::Count(counting) => self.counting = counting,
            ClassAction::Digit(digit) => self.type_digit(digit),
            ClassAction::Erase => _ = self.typed_k.pop(),
        }
    }

    pub fn deal_from(&mut self, seed: u64) {
        self.class.seed = seed;
    }

    fn move_by(&mut self, rows: isize) {
        let list = &self.class.list;
        let (selected, len) = match self.pane {
            ClassPane::Names => (&mut self.candidate, list.candidates().len()),
            ClassPane::Columns => (&mut self.column, list.width() + 1),
        };
        OverlayAction::Move(rows).choose(selected, len);
    }

    fn tick(&mut self) {
        let list = &mut self.class.list;
        match self.pane {
            ClassPane::Names => list.toggle_candidate(self.candidate),
            ClassPane::Columns if self.column == list.width() => list.toggle_each_cell(),
            ClassPane::Columns => list.toggle_column(self.column),
        }
        self.clamp_to_list();
    }

    fn take_as_header(&mut self) {
        self.class.list.take_as_header(self.candidate);
        self.clamp_to_list();
    }

    fn toggle_numbers(&mut self) {
        if self.column < self.list().width() {
            self.class.list.toggle_numbers(self.column);
            self.class.numbers = NumbersFrom::List;
            self.counting = Counting::OwnNumbers;
            self.clamp_to_list();
        }
    }

    /// After the class list has changed, moves the highlight back onto a row that exists, and
    /// replaces the counting option if the list no longer allows it.
    fn clamp_to_list(&mut self) {
        self.candidate = self.candidate.min(self.list().candidates().len() - 1);
        let countings = self.countings();
        if !countings.contains(&self.counting) {
            self.counting = countings[0];
        }
    }

    fn switch_pane(&mut self) {
        let goes_to_columns = self.pane == ClassPane::Names && self.has_columns();
        self.pane = if goes_to_columns { ClassPane::Columns } else { ClassPane::Names };
    }

    fn next_counting(&mut self) {
        let all = self.countings();
        let place = all.iter().position(|&counting| counting == self.counting).unwrap_or(0);
        self.counting = all[(place + 1) % all.len()];
    }

    /// Appends a digit to k, and selects "every k-th", which is the only counting option that takes
    /// a typed number.
    fn type_digit(&mut self, digit: char) {
        if self.counting != Counting::EveryKth {
            self.counting = Counting::EveryKth;
            self.typed_k.clear();
        }
        if self.typed_k.len() < MAX_I64_DIGITS {
            self.typed_k.push(digit);
        }
    }

    fn accept(&mut self) -> Option<Setup> {
        match self.setup() {
            Ok(setup) => Some(setup),
            Err(complaint) => {
                self.complaint = Some(complaint);
                None
            }
        }
    }

    fn setup(&self) -> Result<Setup, String> {
        if self.list().size() == 0 {
            return Err("Nobody would play. Tick a name or a column first.".into());
        }
        let mut class = Class { numbers: self.numbers(), rule: self.rule()?, ..self.class.clone() };
        class.list.confirm();
        Setup::of_class(class).map_err(|error| capitalised(&error.to_string()))
    }

    /// Where the Ns come from. "Every k-th" ignores the Ns, but still needs some, because the rule
    /// can be changed later.
    fn numbers(&self) -> NumbersFrom {
        let has_good_numbers = matches!(self.list().circle(), Some(Ok(_)));
        match self.counting {
            Counting::OwnNumbers => NumbersFrom::List,
            Counting::EveryKth if has_good_numbers => self.class.numbers,
            Counting::EveryKth | Counting::RandomNumbers => NumbersFrom::Seed,
        }
    }

    /// The rule for the chosen counting option. The options that use Ns keep the class's current
    /// rule if it also uses Ns, as the password rule does.
    fn rule(&self) -> Result<Rule, String> {
        if self.counting != Counting::EveryKth {
            let earlier = self.class.rule;
            return Ok(if earlier.uses_numbers() { earlier } else { Rule::Ahead });
        }
        match self.k() {
            Some(k) => Ok(Rule::EveryKth(k)),
            None => Err("Type k first: a whole number of 1 or more.".into()),
        }
    }
}
