//! Describes a class list in sentences, for the commands, which have no screen to show it on.

use std::collections::BTreeMap;

use super::choice::NamesFrom;
use super::class::{Candidate, ClassList};
use super::remark::Remark;
use super::title::Title;
use crate::english::{count, list, plural};
use crate::files::text::ColumnList;

impl ClassList {
    /// How many players there are, from which columns, and the first and the last name.
    pub fn summary(&self) -> String {
        let players = count(self.size(), "player");
        let source = match self.names_from() {
            NamesFrom::Columns(columns) => format!("from {}", self.labels(columns)),
            NamesFrom::EachCell => "one from each cell".into(),
        };
        let first = self.players().next().map(quoted_name).unwrap_or_default();
        let names = match self.players().skip(1).last() {
            Some(last) => format!("the first is {first} and the last is {}", quoted_name(last)),
            None => first,
        };
        format!("{players}, {source}: {names}.")
    }

    /// A sentence that lists the unused columns of words, since one may hold part of the name.
    pub fn other_columns(&self) -> Option<String> {
        let columns = self.unused_columns_of_words();
        let labels = self.labels(&columns);
        (!columns.is_empty()).then(|| {
            format!("Not used: the words in {labels}. To choose the columns, use --column.")
        })
    }

    /// As in `columns 2 "First name" and 1 "Surname"`.
    fn labels(&self, columns: &[usize]) -> String {
        let noun = plural(columns.len() as u64, "column");
        let labels = ColumnList::new(columns.iter().map(|&column| self.label(column)));
        format!("{noun} {}", labels.joined())
    }

    /// One sentence for each kind of remark, listing the lines that it applies to.
    pub fn remarks(&self) -> Vec<String> {
        let mut by_remark = BTreeMap::<(bool, Remark), Vec<&Candidate>>::new();
        let header_line = self.line_of_sure_header();
        for candidate in self.candidates().iter().filter(|row| Some(row.line) != header_line) {
            if let Some(remark) = candidate.remark {
                by_remark.entry((candidate.plays, remark)).or_default().push(candidate);
            }
        }
        by_remark
            .into_iter()
            .map(|((_, remark), candidates)| sentence(remark, &candidates))
            .collect()
    }

    /// The header's line number, if it has a recognised title. Such a header is not reported.
    fn line_of_sure_header(&self) -> Option<usize> {
        let header = self.header()?;
        header.filled().any(|(_, cell)| Title::of(cell).marks_header()).then_some(header.line)
    }
}

fn sentence(remark: Remark, candidates: &[&Candidate]) -> String {
    let verb = if candidates[0].plays { "Counted, but check" } else { "Skipped" };
    let rows = match candidates {
        [only] if !only.name.as_str().is_empty() => {
            format!("line {} ({})", only.line, quoted_name(only))
        }
        _ => lines(candidates),
    };
    let advice = remark.advice().map(|advice| format!(" {advice}")).unwrap_or_default();
    format!("{verb} {rows}: {}.{advice}", remark.reason())
}

/// As in `lines 3, 4 and 7 to 12`.
fn lines(candidates: &[&Candidate]) -> String {
    let mut parts = Vec::new();
    for run in candidates.chunk_by(|one, next| one.line + 1 == next.line) {
        match run {
            [first, _, .., last] => parts.push(format!("{} to {}", first.line, last.line)),
            short => parts.extend(short.iter().map(|candidate| candidate.line.to_string())),
        }
    }
    format!("{} {}", plural(candidates.len() as u64, "line"), list(parts))
}

fn quoted_name(candidate: &Candidate) -> String {
    match candidate.name.as_str() {
        "" => "a player with no name".into(),
        name => format!("\"{name}\""),
    }
}
