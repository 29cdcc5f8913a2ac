//! A class list as it was read, with the rows and the columns that are chosen.

use std::collections::{BTreeMap, HashMap};

use super::cell::{is_labelled, is_summary};
use super::column::{Column, Label};
use super::line::Line;
use super::remark::Remark;
use super::title::is_unlike_n;
use crate::files::text::{Cause, Columns, Slot, TextError, Token};
use crate::files::warning::Warning;
use crate::left_out::{Circle, CircleError, Game, Names};
use crate::safe_text::SafeText;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList {
    /// One for each column, and empty where a column has none.
    titles: Vec<String>,
    lines: Vec<Line>,
    /// In the order in which they make a name. Columns are counted from 0.
    name_columns: Vec<usize>,
    number_column: Option<usize>,
    /// One for each of `lines`, as `name_columns` make it.
    entries: Vec<Entry>,
    /// The entries that play or not, whatever their remarks say.
    ticks: BTreeMap<usize, bool>,
    doubt: Option<TextError>,
    /// If the file also reads as a player file, the names that it has as one.
    names_as_player_file: Option<Names>,
}

/// A row as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub line: usize,
    /// It may be empty.
    pub name: SafeText,
    pub remark: Option<Remark>,
    pub plays: bool,
}

impl ClassList {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn players(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.plays)
    }

    pub fn size(&self) -> usize {
        self.players().count()
    }

    /// How many columns there are.
    pub fn width(&self) -> usize {
        self.titles.len()
    }

    pub fn label(&self, column: usize) -> Label {
        Label::new(column, &self.titles[column])
    }

    /// Where there is no header, the first player's cell stands in for a title.
    pub fn label_or_sample(&self, column: usize) -> Label {
        let has_header = self.titles.iter().any(|title| !title.is_empty());
        match self.lines.iter().find(|line| !line.is_skipped()) {
            Some(first) if !has_header => Label::new(column, first.cell(column)),
            _ => self.label(column),
        }
    }

    pub fn name_columns(&self) -> &[usize] {
        &self.name_columns
    }

    pub fn number_column(&self) -> Option<usize> {
        self.number_column
    }

    /// Why the list must not be played until someone has looked at it.
    pub fn doubt(&self) -> Option<&TextError> {
        self.doubt.as_ref()
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if let Some(title) = self.doubtful_number_title() {
            warnings.push(Warning::NotTitledN(SafeText::title(title)));
        }
        let has_lost_letters = |line: &Line| {
            self.name_columns.iter().any(|&column| line.cell(column).contains('\u{fffd}'))
        };
        if self.lines_of_players().any(has_lost_letters) {
            warnings.push(Warning::NotUtf8);
        }
        warnings
    }

    /// Whether it has Ns under a title that says so, and not under one such as "Student ID".
    pub fn has_sure_numbers(&self) -> bool {
        self.number_column.is_some() && self.doubtful_number_title().is_none()
    }

    fn doubtful_number_title(&self) -> Option<&str> {
        let title = &self.titles[self.number_column?];
        is_unlike_n(title).then_some(title)
    }

    pub fn names(&self) -> Result<Names, CircleError> {
        let mut names = Names::default();
        for (player, entry) in (1..).zip(self.players()) {
            if !entry.name.as_str().is_empty() {
                names.add(player, entry.name.as_str())?;
            }
        }
        Ok(names)
    }

    /// All that follows each N, if the file also reads as a player file.
    pub fn names_as_player_file(&self) -> Option<&Names> {
        self.names_as_player_file.as_ref()
    }

    /// The circle of the list's own Ns, if it has a column of them.
    pub fn circle(&self) -> Option<Result<Circle, TextError>> {
        self.number_column.map(|column| self.circle_of(column))
    }

    fn circle_of(&self, column: usize) -> Result<Circle, TextError> {
        let mut numbers = Vec::new();
        for (player, line) in (1..).zip(self.lines_of_players()) {
            let cell = line.cell(column);
            if cell.is_empty() {
                return Err(Cause::EmptyNumber { player }.on(line.number));
            }
            numbers.push(Token::of_cell(cell, line.number).whole(Slot::Number(player))?);
        }
        Ok(Circle::new(numbers).map_err(Cause::Circle)?)
    }

    fn lines_of_players(&self) -> impl Iterator<Item = &Line> {
        let pairs = self.lines.iter().zip(&self.entries);
        pairs.filter(|(_, entry)| entry.plays).map(|(line, _)| line)
    }
}

/// How the user changes it.
impl ClassList {
    pub fn toggle_entry(&mut self, index: usize) {
        if let Some(entry) = self.entries.get_mut(index) {
            entry.plays = !entry.plays;
            self.ticks.insert(index, entry.plays);
        }
    }

    /// Takes a column out of the names, or adds it at their end.
    pub fn toggle_column(&mut self, column: usize) {
        let mut columns = self.name_columns.clone();
        if columns.contains(&column) {
            columns.retain(|&other| other != column);
        } else if column < self.width() {
            columns.push(column);
        }
        self.doubt = None;
        self.take_names_from(columns);
    }

    /// Makes the choices that were made in an `earlier` reading of the file, where they still fit.
    pub fn choose_as_in(&mut self, earlier: &Self) {
        if self.titles == earlier.titles {
            self.take_names_from(earlier.name_columns.clone());
        }
        let mut ticks_by_name = HashMap::new();
        for (&index, &plays) in &earlier.ticks {
            ticks_by_name.insert(earlier.entries[index].name.as_str(), plays);
        }
        for index in 0..self.entries.len() {
            let entry = &self.entries[index];
            let name = entry.name.as_str();
            let is_unique = entry.remark != Some(Remark::SameName) && !name.is_empty();
            if is_unique && ticks_by_name.get(name).is_some_and(|&plays| plays != entry.plays) {
                self.toggle_entry(index);
            }
        }
    }

    /// Whether the two were read from the same rows, whatever has been chosen since.
    pub fn has_same_rows(&self, other: &Self) -> bool {
        self.titles == other.titles && self.lines == other.lines
    }
}

/// How the readers build one.
impl ClassList {
    /// It has no entries until it takes its names from some columns.
    pub(super) fn new(titles: Vec<String>, lines: Vec<Line>) -> Self {
        Self {
            titles,
            lines,
            name_columns: Vec::new(),
            number_column: None,
            entries: Vec::new(),
            ticks: BTreeMap::new(),
            doubt: None,
            names_as_player_file: None,
        }
    }

    pub(super) fn set_doubt(&mut self, doubt: TextError) {
        self.doubt = Some(doubt);
    }

    /// The columns, for an error that asks the user to choose among them.
    pub(super) fn listed_columns(&self) -> Columns {
        Columns::new((0..self.width()).map(|column| self.label_or_sample(column)))
    }

    /// Takes the names from the columns that the user gave.
    pub(super) fn choose(&mut self, chosen: &[Column]) -> Result<(), TextError> {
        let mut columns = Vec::new();
        for column in chosen {
            let wanted = column.to_string();
            match column.among(&self.titles)[..] {
                [only] => columns.push(only),
                [] => return Err(Cause::NoSuchColumn(wanted, self.listed_columns()).into()),
                _ => return Err(Cause::TwoColumns(wanted, self.listed_columns()).into()),
            }
        }
        self.take_names_from(columns);
        Ok(())
    }

    /// A column with nothing in it gives no Ns.
    pub(super) fn take_numbers_from(&mut self, column: usize) {
        let has_number = |line: &Line| !line.is_skipped() && !line.cell(column).is_empty();
        if self.lines.iter().any(has_number) {
            self.number_column = Some(column);
        }
    }

    pub(super) fn take_names_from(&mut self, columns: Vec<usize>) {
        self.name_columns = columns;
        self.entries = (0..self.lines.len()).map(|index| self.entry(index)).collect();
        remark_on_namesakes(&mut self.entries);
    }

    /// The list with the players and the Ns of `game`, which is the same file read as a player
    /// file. `None` if its numbered rows are not those.
    pub(in crate::files) fn numbered_as(&self, game: &Game) -> Option<Self> {
        let mut list = self.clone();
        list.take_numbers_from(1);
        for (index, line) in self.lines.iter().enumerate() {
            let is_numbered = line.cell(0).starts_with(char::is_numeric);
            if is_numbered && line.remark != Some(Remark::AboveNames) {
                list.ticks.insert(index, true);
            }
        }
        list.take_names_from(self.name_columns.clone());
        list.names_as_player_file = Some(game.names().clone());
        let circle = list.circle()?.ok()?;
        (circle.numbers() == game.numbers()).then_some(list)
    }

    fn entry(&self, index: usize) -> Entry {
        let line = &self.lines[index];
        let name = line.name(&self.name_columns);
        let remark = self.remark_on(line, &name);
        let is_skipped = remark.is_some_and(Remark::skips_row);
        let plays = self.ticks.get(&index).copied().unwrap_or(!is_skipped);
        Entry { line: line.number, name: SafeText::person(&name), remark, plays }
    }

    fn remark_on(&self, line: &Line, name: &str) -> Option<Remark> {
        let lacks_id = line.remark == Some(Remark::NoId);
        // That a row has no name, or is a total, says more than that it has no ID.
        if line.is_skipped() && !lacks_id {
            return line.remark;
        }
        if name.is_empty() {
            let has_number = self.number_column.is_some_and(|column| !line.cell(column).is_empty());
            return if line.cells.iter().any(|cell| is_summary(cell)) {
                Some(Remark::Summary)
            } else if has_number && !lacks_id {
                Some(Remark::OnlyNumber)
            } else {
                Some(Remark::NoName)
            };
        }
        // In a typed list, what follows a colon is more often a note on a pupil.
        if is_summary(name) || (self.width() > 1 && is_labelled(name)) {
            return Some(Remark::Summary);
        }
        line.remark
    }
}

/// A meeting's report has a row for each time that someone joined.
fn remark_on_namesakes(entries: &mut [Entry]) {
    let mut players_by_name = HashMap::<String, usize>::new();
    for entry in entries.iter().filter(|entry| entry.plays) {
        *players_by_name.entry(entry.name.to_string()).or_default() += 1;
    }
    for entry in entries.iter_mut().filter(|entry| entry.plays) {
        if players_by_name[entry.name.as_str()] > 1 {
            entry.remark.get_or_insert(Remark::SameName);
        }
    }
}
