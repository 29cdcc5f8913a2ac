//! What a command says about a class list that it has read, since it has no screen to show it on.

use std::collections::BTreeMap;

use super::class::{ClassList, Entry};
use super::remark::Remark;
use crate::english::{count, list, plural};

impl ClassList {
    /// How many players there are, from which columns, and the first and the last name.
    pub fn summary(&self) -> String {
        let players = count(self.size(), "player");
        let noun = plural(self.name_columns().len() as u64, "column");
        let columns = list(self.name_columns().iter().map(|&column| self.label(column)));
        let first = self.players().next().map(quoted_name).unwrap_or_default();
        let names = match self.players().skip(1).last() {
            Some(last) => format!("the first is {first} and the last is {}", quoted_name(last)),
            None => first,
        };
        format!("{players}, from {noun} {columns}: {names}.")
    }

    /// A sentence for each reason to skip or check a row, with all the lines that it holds for.
    pub fn remarks(&self) -> Vec<String> {
        let mut by_remark = BTreeMap::<(bool, Remark), Vec<&Entry>>::new();
        for entry in self.entries() {
            if let Some(remark) = entry.remark {
                by_remark.entry((entry.plays, remark)).or_default().push(entry);
            }
        }
        by_remark.into_iter().map(|((_, remark), entries)| sentence(remark, &entries)).collect()
    }
}

fn sentence(remark: Remark, entries: &[&Entry]) -> String {
    let verb = if entries[0].plays { "Counted, but check" } else { "Skipped" };
    let rows = match entries {
        [only] if !only.name.as_str().is_empty() => {
            format!("line {} ({})", only.line, quoted_name(only))
        }
        _ => lines(entries),
    };
    let advice = remark.advice().map(|advice| format!(" {advice}")).unwrap_or_default();
    format!("{verb} {rows}: {}.{advice}", remark.reason())
}

/// As in `lines 3, 4 and 7 to 12`.
fn lines(entries: &[&Entry]) -> String {
    let mut parts = Vec::new();
    for run in entries.chunk_by(|one, next| one.line + 1 == next.line) {
        match run {
            [first, _, .., last] => parts.push(format!("{} to {}", first.line, last.line)),
            short => parts.extend(short.iter().map(|entry| entry.line.to_string())),
        }
    }
    format!("{} {}", plural(entries.len() as u64, "line"), list(parts))
}

fn quoted_name(entry: &Entry) -> String {
    match entry.name.as_str() {
        "" => "a player with no name".into(),
        name => format!("\"{name}\""),
    }
}
