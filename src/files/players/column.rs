//! What a column holds, going by its title.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    GivenName,
    /// The whole name or, beside one of the other two, the rest of it.
    Name,
    FamilyName,
    N,
    Id,
    /// A number that is plainly not an N, such as a mark.
    OtherNumber,
    Unknown,
}

// Titles are compared in lower case, by their letters alone.
const GIVEN_NAMES: &str = "first firstname firstnames givenname givennames forename forenames \
    vorname prénom prenom voornaam förnamn imię имя 名";
const NAMES: &str = "name names fullname student students studentname \
    pupil pupils player players playername participant participants learner displayname lastfirst \
    namelastfirst nameoriginalname classlist roster nom nome nombre naam namn navn schüler élève alumno aluno фио \
    姓名 氏名 名前 이름";
const FAMILY_NAMES: &str = "last lastname surname familyname nachname familienname nomdefamille \
    apellido apellidos cognome sobrenome achternaam efternamn nazwisko фамилия 姓";
/// Words that change nothing in a title such as "Name of the student".
const FILLERS: &str = "legal official of the student students s pupil";
const IDS: &str =
    "studentid studentno studentnumber userid orgdefinedid rollno rollnumber matrikelnummer 学号";
const WORDS_OF_IDS: &str = "id sid uid";
const WORDS_OF_OTHER_NUMBERS: &str =
    "mark marks grade score points total quiz test exam age year class group phone";
/// Titles that people give N in rows. In a table of any order only `N` is sure to mean it.
const LIKE_N: &str = "n number numbers num count counts step steps skip places k value password";

impl Column {
    pub const NAME_PARTS: [Self; 3] = [Self::GivenName, Self::Name, Self::FamilyName];

    pub fn titled(title: &str) -> Self {
        let has_word_in = |list| words(title).any(|word| is_in(list, word));
        let bare: String = words(title).filter(|word| !is_in(FILLERS, word)).collect();
        match title {
            // "N°" is an index, and "Student 1" a student.
            "N" | "n" => Self::N,
            _ if is_in(IDS, title) || has_word_in(WORDS_OF_IDS) => Self::Id,
            _ if has_word_in(WORDS_OF_OTHER_NUMBERS) && !is_in(NAMES, title) => Self::OtherNumber,
            _ if title.contains(char::is_numeric) => Self::Unknown,
            _ if is_in(GIVEN_NAMES, &bare) => Self::GivenName,
            _ if is_in(NAMES, title) || is_in(NAMES, &bare) => Self::Name,
            _ if is_in(FAMILY_NAMES, &bare) => Self::FamilyName,
            _ => Self::Unknown,
        }
    }

    pub fn is_name(self) -> bool {
        Self::NAME_PARTS.contains(&self)
    }
}

pub fn is_like_n(title: &str) -> bool {
    is_in(LIKE_N, title)
}

/// Whether a row is one that gradebooks put among the students.
pub fn is_summary(name: &str) -> bool {
    name.contains(':')
        || is_in(
            "pointspossible points maxpoints date average classaverage mean total studenttest teststudent",
            name,
        )
}

fn words(title: &str) -> impl Iterator<Item = &str> {
    title.split(|c: char| !c.is_alphabetic())
}

fn is_in(list: &str, text: &str) -> bool {
    let letters = text.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    list.split(' ').any(|listed| listed == letters)
}
