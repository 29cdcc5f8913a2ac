//! Classifies a column by its title.
//!
//! These titles only guide the first guess. The user can choose any other column.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Title {
    GivenName,
    /// The whole name, or the other half if the table also has a given-name or family-name column.
    Name,
    FamilyName,
    N,
    Id,
    Email,
    /// A number that is plainly not an N, such as a mark.
    OtherNumber,
    Unknown,
}

// Titles are compared in lower case, by their letters alone.
const GIVEN_NAMES: &str = "first firstname firstnames givenname givennames forename forenames \
    vorname prénom prenom voornaam förnamn imię имя 名";
const NAMES: &str = "name names fullname student students studentname pupil pupils player players \
    playername participant participants learner displayname lastfirst namelastfirst \
    nameoriginalname classlist roster nom nome nombre naam namn navn schüler élève alumno aluno \
    фио 姓名 氏名 名前 이름";
const FAMILY_NAMES: &str = "last lastname surname familyname nachname familienname nomdefamille \
    apellido apellidos cognome sobrenome achternaam efternamn nazwisko фамилия 姓";
/// Words to ignore in a title such as "Name of the student".
const FILLERS: &str = "legal official preferred of the student students s pupil";
const IDS: &str =
    "studentid studentno studentnumber userid orgdefinedid rollno rollnumber matrikelnummer 学号";
const WORDS_OF_IDS: &str = "id sid uid";
const WORDS_OF_EMAILS: &str = "email mail";
const WORDS_OF_OTHER_NUMBERS: &str =
    "mark marks grade score points total quiz test exam age year class group phone";
/// Titles accepted for a player file's second column, which holds N. In a class list that column
/// could be anywhere, so it is found only by the exact title `N`.
const LIKE_N: &str = "n number numbers num count counts step steps skip places k value password";

impl Title {
    /// In the order in which the parts are joined into a name.
    pub const NAME_PARTS: [Self; 3] = [Self::GivenName, Self::Name, Self::FamilyName];

    pub fn of(text: &str) -> Self {
        // Compare the whole text here, since "N°" is the title of an index column.
        if text.eq_ignore_ascii_case("n") {
            return Self::N;
        }
        let words = words(text);
        let whole = words.concat();
        let has_word_in = |list| words.iter().any(|word| is_in(list, word));
        // "Sid" is a name, and "SID" an ID.
        let has_id_word = has_word_in(WORDS_OF_IDS) && !text.contains("Sid");
        if is_in(IDS, &whole) || has_id_word {
            Self::Id
        } else if has_word_in(WORDS_OF_EMAILS) && !text.contains('@') {
            Self::Email
        } else if has_word_in(WORDS_OF_OTHER_NUMBERS) && !is_in(NAMES, &whole) {
            Self::OtherNumber
        } else if text.contains(char::is_numeric) {
            // "Student 1" is a pupil's name, not a title.
            Self::Unknown
        } else if is_two_name_titles(text) {
            Self::Name
        } else {
            Self::of_name(&words)
        }
    }

    fn of_name(words: &[String]) -> Self {
        let without_fillers: String =
            words.iter().map(String::as_str).filter(|word| !is_in(FILLERS, word)).collect();
        if is_in(GIVEN_NAMES, &without_fillers) {
            Self::GivenName
        } else if is_in(NAMES, &words.concat()) || is_in(NAMES, &without_fillers) {
            Self::Name
        } else if is_in(FAMILY_NAMES, &without_fillers) {
            Self::FamilyName
        } else {
            Self::Unknown
        }
    }

    pub fn is_name(self) -> bool {
        Self::NAME_PARTS.contains(&self)
    }

    /// Whether this title is strong evidence of a header. "N" and "Group A" could be data.
    pub fn marks_header(self) -> bool {
        self.is_name() || matches!(self, Self::Id | Self::Email)
    }
}

/// Whether a column's title suggests something other than N. An empty title does not.
pub fn is_unlike_n(title: &str) -> bool {
    !title.is_empty() && !is_in(LIKE_N, &words(title).concat())
}

/// Whether the text joins two titles for names, as in "Surname, First name".
fn is_two_name_titles(text: &str) -> bool {
    let is_name = |part| Title::of_name(&words(part)).is_name();
    text.split_once([',', '/']).is_some_and(|(one, other)| is_name(one) && is_name(other))
}

/// The runs of letters in `text`, in lower case.
pub fn words(text: &str) -> Vec<String> {
    let runs = text.split(|c: char| !c.is_alphabetic());
    runs.filter(|run| !run.is_empty()).map(str::to_lowercase).collect()
}

pub fn is_in(list: &str, word: &str) -> bool {
    // This runs for every cell, so the much faster substring test comes first.
    list.contains(word) && list.split(' ').any(|listed| listed == word)
}
