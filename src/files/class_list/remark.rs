//! Why a row is skipped, or why it should be checked although it counts.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    AboveNames,
    Header,
    Comment,
    NotAName,
    NoName,
    ErrorCell,
    Summary,
    NoId,
    /// The table of the class ends on `last_line`.
    OtherTable {
        last_line: usize,
    },
    MaybeHeader,
    MostlyEmpty,
    ExtraCells,
    RunsOn,
    SameName,
}

impl Remark {
    /// A few words to stand beside the row.
    pub fn reason(self) -> &'static str {
        match self {
            Self::AboveNames => "above the names",
            Self::Header => "a header",
            Self::Comment => "a comment",
            Self::NotAName => "may not be a name",
            Self::NoName => "no name",
            Self::ErrorCell => "a spreadsheet's error",
            Self::Summary => "a total or a note",
            Self::NoId => "no ID",
            Self::OtherTable { .. } => "another table",
            Self::MaybeHeader => "may be a header",
            Self::MostlyEmpty => "mostly empty",
            Self::ExtraCells => "more cells than titles",
            Self::RunsOn => "a quote may take in other rows",
            Self::SameName => "the same name as another",
        }
    }

    /// Extra advice for the command line.
    pub fn advice(self) -> Option<String> {
        match self {
            Self::NoName => Some("To take the names from other columns, use --column.".into()),
            Self::OtherTable { last_line } => Some(format!("The class ends on line {last_line}.")),
            Self::MaybeHeader => Some("If it heads the names, give --column its title.".into()),
            Self::ExtraCells => Some("A name with a comma in it needs quotes.".into()),
            _ => None,
        }
    }
}
