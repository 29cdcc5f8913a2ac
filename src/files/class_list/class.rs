//! A class list: a table, the choice of its rows and columns, and the resulting players.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::cell::{could_be_name, count_numbers, is_error, name_in};
use super::choice::{Choice, NamesFrom, Tick, name};
use super::column::{Column, Label};
use super::guess::{Given, guess, with_words};
use super::remark::Remark;
use super::table::{Row, Table};
use super::title::{Title, is_unlike_n};
use crate::files::text::{Cause, ColumnList, Slot, TextError, Token, before_comment};
use crate::files::warning::Warning;
use crate::left_out::{Circle, CircleError, Names};
use crate::safe_text::SafeText;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList {
    table: Arc<Table>,
    width: usize,
    choice: Choice,
    /// The user's ticks, which override the ticks in `choice`.
    user_ticks: BTreeMap<CandidateId, bool>,
    /// Derived from the fields above by `list_candidates`.
    candidates: Vec<Candidate>,
}

/// Identifies a row or, under [`NamesFrom::EachCell`], a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct CandidateId {
    row: usize,
    cell: Option<usize>,
}

/// A row or a cell that the user can tick to make it a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    id: CandidateId,
    pub line: usize,
    pub name: SafeText,
    pub remark: Option<Remark>,
    pub plays: bool,
}

impl ClassList {
    /// Parses `text` and guesses its rows and columns. If `columns` are given, they hold the names.
    pub fn read(text: &str, columns: &[Column]) -> Result<Self, TextError> {
        let table = Table::of(text);
        if let Some(line) = table.open_quote {
            return Err(Cause::OpenQuote.on(line));
        }
        if table.rows.is_empty() {
            return Err(Cause::Empty.into());
        }
        let mut list = Self {
            width: table.width(),
            choice: guess(&table, Given::Columns(columns))?,
            table: Arc::new(table),
            user_ticks: BTreeMap::new(),
            candidates: Vec::new(),
        };
        list.list_candidates();
        Ok(list)
    }

    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    pub fn players(&self) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().filter(|candidate| candidate.plays)
    }

    pub fn size(&self) -> usize {
        self.players().count()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn names_from(&self) -> &NamesFrom {
        &self.choice.names
    }

    pub fn number_column(&self) -> Option<usize> {
        self.choice.numbers.filter(|_| self.choice.names != NamesFrom::EachCell)
    }

    pub fn label(&self, column: usize) -> Label {
        Label::new(column, self.title(column))
    }

    /// What the first pupil has in `column`.
    pub fn sample(&self, column: usize) -> SafeText {
        let mut rows = self.table.rows.iter().zip(&self.choice.ticks);
        let first = rows.find(|(_, tick)| tick.is_on());
        SafeText::title(first.map_or("", |(row, _)| row.cell(column)))
    }

    /// The columns that could hold names too, but are not used.
    pub fn unused_columns_of_words(&self) -> Vec<usize> {
        let NamesFrom::Columns(used) = &self.choice.names else { return Vec::new() };
        let mut columns = with_words(self.rows_of_players());
        columns.retain(|column| !used.contains(column));
        columns
    }

    /// A problem that the user must look at before the list is played.
    pub fn doubt(&self) -> Option<TextError> {
        match self.header() {
            Some(header) if self.table.rows.len() == 1 => Some(Cause::OnlyHeader.on(header.line)),
            _ if self.choice.doubt.is_some() => self.choice.doubt.clone(),
            _ if self.players().all(|player| player.name.as_str().is_empty()) => {
                let labels = (0..self.width).map(|column| self.label(column));
                Some(Cause::NoNames(ColumnList::new(labels)).into())
            }
            _ => None,
        }
    }

    /// Whether the user has to be asked which column has the names.
    pub fn lacks_name_column(&self) -> bool {
        let cause = self.doubt().map(|doubt| doubt.cause);
        matches!(cause, Some(Cause::UnclearColumns(_) | Cause::NoNames(_)))
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if let Some(title) = self.doubtful_number_title() {
            warnings.push(Warning::NotTitledN(SafeText::title(title)));
        }
        // U+FFFD in a name may just replace a control character. It shows a decoding error only if
        // the raw cells have it too.
        let mut cells = self.table.rows.iter().flat_map(|row| &row.cells);
        let has_lost_letters = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        if self.players().any(|player| has_lost_letters(player.name.as_str()))
            && cells.any(|cell| has_lost_letters(cell))
        {
            warnings.push(Warning::NotUtf8);
        }
        warnings
    }

    /// Whether there is a column of Ns, and it has no doubtful title such as "Student ID".
    pub fn has_sure_numbers(&self) -> bool {
        self.number_column().is_some() && self.doubtful_number_title().is_none()
    }

    fn doubtful_number_title(&self) -> Option<&str> {
        let title = self.title(self.number_column()?);
        is_unlike_n(title).then_some(title)
    }

    pub fn names(&self) -> Result<Names, CircleError> {
        let mut names = Names::default();
        for (player, candidate) in (1..).zip(self.players()) {
            if !candidate.name.as_str().is_empty() {
                names.add(player, candidate.name.as_str())?;
            }
        }
        Ok(names)
    }

    /// The circle of the list's own Ns, if it has a column of them.
    pub fn circle(&self) -> Option<Result<Circle, TextError>> {
        self.number_column().map(|column| self.circle_of(column))
    }

    fn circle_of(&self, column: usize) -> Result<Circle, TextError> {
        let mut numbers = Vec::new();
        for (player, row) in (1..).zip(self.rows_of_players()) {
            let cell = before_comment(row.cell(column)).trim();
            if cell.is_empty() {
                return Err(Cause::EmptyNumber { player }.on(row.line));
            }
            numbers.push(Token::of_cell(cell, row.line).whole(Slot::Number(player))?);
        }
        Ok(Circle::new(numbers).map_err(Cause::Circle)?)
    }

    fn rows_of_players(&self) -> impl Iterator<Item = &Row> {
        self.players().map(|player| &self.table.rows[player.id.row])
    }

    /// The header row, unless the user has ticked it as a pupil.
    pub(super) fn header(&self) -> Option<&Row> {
        let row = self.choice.header?;
        let is_ticked = self.user_ticks.get(&CandidateId { row, cell: None }) == Some(&true);
        (!is_ticked).then(|| &self.table.rows[row])
    }

    fn title(&self, column: usize) -> &str {
        self.header().map_or("", |header| header.cell(column))
    }
}

impl ClassList {
    pub fn toggle_candidate(&mut self, index: usize) {
        let Some(candidate) = self.candidates.get(index) else { return };
        self.user_ticks.insert(candidate.id, !candidate.plays);
        self.list_candidates();
    }

    /// Adds `column` as the last of the name columns, or removes it if it is already one of them.
    pub fn toggle_column(&mut self, column: usize) {
        let mut columns = self.choice.names.columns().to_vec();
        if columns.contains(&column) {
            columns.retain(|&other| other != column);
        } else {
            columns.push(column);
        }
        self.take_names_from(NamesFrom::Columns(columns));
    }

    /// Switches between reading every cell as a name and reading only the first column.
    pub fn toggle_each_cell(&mut self) {
        match self.choice.names {
            NamesFrom::Columns(_) => self.take_names_from(NamesFrom::EachCell),
            NamesFrom::EachCell => self.take_names_from(NamesFrom::Columns(vec![0])),
        }
    }

    pub fn toggle_numbers(&mut self, column: usize) {
        let is_taken = self.choice.numbers == Some(column);
        self.choice.numbers = (!is_taken).then_some(column);
        self.list_candidates();
    }

    /// Guesses again, with this candidate's row as the header. Clears the user's ticks.
    pub fn take_as_header(&mut self, index: usize) {
        let Some(candidate) = self.candidates.get(index) else { return };
        if let Ok(choice) = guess(&self.table, Given::Header(candidate.id.row)) {
            self.choice = choice;
            self.user_ticks.clear();
            self.list_candidates();
        }
    }

    pub fn confirm(&mut self) {
        self.choice.doubt = None;
    }

    fn take_names_from(&mut self, names: NamesFrom) {
        self.choice.names = names;
        self.confirm();
        self.list_candidates();
    }

    /// Copies the choices from an `earlier` reading of the file, where they still apply.
    pub fn copy_choices_from(&mut self, earlier: &Self) {
        let earlier_header = earlier.choice.header.map(|row| &earlier.table.rows[row].cells);
        let is_header = |at: &Candidate| Some(&self.table.rows[at.id.row].cells) == earlier_header;
        let header = self.candidates.iter().position(is_header);
        if let Some(header) = header {
            self.take_as_header(header);
        }
        if self.width == earlier.width && header.is_some() == earlier_header.is_some() {
            self.choice.numbers = earlier.choice.numbers.or(self.choice.numbers);
            self.take_names_from(earlier.choice.names.clone());
        }
        let mut ticks = HashMap::new();
        for (who, id) in earlier.ids_by_name() {
            ticks.extend(earlier.user_ticks.get(&id).map(|&plays| (who, plays)));
        }
        let kept = self.ids_by_name().filter_map(|(who, id)| Some((id, *ticks.get(&who)?)));
        self.user_ticks = kept.collect();
        self.list_candidates();
    }

    /// Each candidate's id, with a key that survives edits to the file: the name, and the number of
    /// earlier candidates with that name.
    fn ids_by_name(&self) -> impl Iterator<Item = ((&str, usize), CandidateId)> {
        let mut seen = HashMap::<&str, usize>::new();
        self.candidates.iter().map(move |candidate| {
            let name = candidate.name.as_str();
            let times_seen = seen.entry(name).or_default();
            *times_seen += 1;
            ((name, *times_seen - 1), candidate.id)
        })
    }

    /// Whether the two were read from the same rows, whatever has been chosen since.
    pub fn has_same_rows(&self, other: &Self) -> bool {
        self.table == other.table
    }
}

impl ClassList {
    fn list_candidates(&mut self) {
        let mut candidates = Vec::new();
        for (at, row) in self.table.rows.iter().enumerate() {
            match &self.choice.names {
                NamesFrom::Columns(columns) => candidates.push(self.of_row(at, columns)),
                NamesFrom::EachCell => {
                    candidates.extend(row.filled().map(|(column, _)| self.of_cell(at, column)));
                }
            }
        }
        remark_on_namesakes(&mut candidates);
        self.candidates = candidates;
    }

    fn of_row(&self, at: usize, columns: &[usize]) -> Candidate {
        let row = &self.table.rows[at];
        let name = name(&self.table, row, columns);
        let has_error = columns.iter().any(|&column| is_error(row.cell(column)));
        let has_number = self.choice.numbers.is_some_and(|column| !row.cell(column).is_empty());
        let has_data = || {
            let has_id = row.filled().any(|(column, _)| Title::of(self.title(column)) == Title::Id);
            has_id || (row.has_several_cells() && self.choice.ticks[at] == Tick::On)
        };
        let tick = match self.choice.ticks[at] {
            tick @ Tick::Off(_) => tick,
            _ if has_error && name.is_empty() => Tick::Off(Remark::ErrorCell),
            _ if has_error => Tick::Check(Remark::ErrorCell),
            tick if !name.is_empty() => tick,
            _ if has_number || (!columns.is_empty() && has_data()) => Tick::Check(Remark::NoName),
            _ => Tick::Off(Remark::NoName),
        };
        self.candidate(CandidateId { row: at, cell: None }, &name, tick)
    }

    fn of_cell(&self, row: usize, column: usize) -> Candidate {
        let cell = self.table.rows[row].cell(column);
        let tick = match self.choice.ticks[row] {
            tick @ Tick::Off(Remark::AboveNames | Remark::Header | Remark::Comment) => tick,
            _ if is_error(cell) => Tick::Off(Remark::ErrorCell),
            _ if !could_be_name(cell) => Tick::Off(Remark::NotAName),
            _ => Tick::On,
        };
        self.candidate(CandidateId { row, cell: Some(column) }, &name_in(cell), tick)
    }

    fn candidate(&self, id: CandidateId, name: &str, tick: Tick) -> Candidate {
        let user_tick = self.user_ticks.get(&id).copied();
        let hides_numbers = tick != Tick::On && user_tick != Some(true) && count_numbers(name) > 1;
        let words = name.split(char::is_numeric).next().unwrap_or_default();
        let words = words.trim_end_matches(|c: char| !c.is_alphabetic());
        Candidate {
            id,
            line: self.table.rows[id.row].line,
            name: SafeText::person(if hides_numbers { words } else { name }),
            remark: tick.remark(),
            plays: user_tick.unwrap_or(tick.is_on()),
        }
    }
}

/// Flags players who share a name. A meeting's attendance report repeats anyone who rejoined.
fn remark_on_namesakes(candidates: &mut [Candidate]) {
    let mut players_by_name = HashMap::<String, usize>::new();
    for player in candidates.iter().filter(|candidate| candidate.plays) {
        *players_by_name.entry(player.name.to_string()).or_default() += 1;
    }
    for player in candidates.iter_mut().filter(|candidate| candidate.plays) {
        if players_by_name[player.name.as_str()] > 1 {
            player.remark.get_or_insert(Remark::SameName);
        }
    }
}
