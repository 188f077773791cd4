//! Finds a student's rows in a gradebook. Only what is equal counts, and never what is merely alike.

use unicode_normalization::UnicodeNormalization;

use super::label::Student;

/// The titles of columns, in small letters and without spaces.
const FULL_NAME: &[&str] = &["student", "fullname", "name"];
const FIRST_NAME: &[&str] = &["firstname"];
const LAST_NAME: &[&str] = &["lastname", "surname"];
const USERNAME: &[&str] = &["username", "sisloginid"];
const OTHER_IDS: &[&str] =
    &["id", "sisuserid", "studentid", "orgdefinedid", "idnumber", "email", "emailaddress"];
const IDENTITY: [&[&str]; 6] = [FULL_NAME, FIRST_NAME, LAST_NAME, USERNAME, OTHER_IDS, &["identifier"]];

/// One row, under its titles.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub titles: &'a [String],
    pub cells: &'a [String],
}

/// Whether this column says who a student is.
pub fn is_identity_column(title: &str) -> bool {
    IDENTITY.concat().contains(&normalised(title).as_str())
}

impl<'a> Row<'a> {
    pub fn is_of(self, student: &Student) -> bool {
        let has = |titles, id: &str| self.under(titles).any(|cell| cell.to_lowercase() == id.to_lowercase());
        let is_called = |name: &str| self.full_name().is_some_and(|own| words(&own) == words(name));
        match student {
            // Another system's `ID` is another number.
            Student::Canvas { id } => {
                has(&["id"], id) && self.under(&["student", "lastname"]).next().is_some()
            }
            Student::Moodle { id, name } => match self.under(&["identifier"]).next() {
                // A group's folder has the group's number, so the name must agree too.
                Some(participant) => {
                    let is_anonymous = || words(participant) == words(&format!("{name} {id}"));
                    participant.rsplit(' ').next() == Some(id) && (is_called(name) || is_anonymous())
                }
                None => is_called(name),
            },
            Student::Brightspace { name, .. } => is_called(name),
            Student::Blackboard { usernames } => usernames.iter().any(|username| has(USERNAME, username)),
            Student::Named(name) => has(USERNAME, name) || has(OTHER_IDS, name) || is_called(name),
        }
    }

    /// All that says who the student is.
    pub fn identity(self) -> String {
        Vec::from_iter(self.under(&IDENTITY.concat())).join("; ")
    }

    /// What to call the student in a list.
    pub fn who(self) -> Option<String> {
        self.full_name()
            .or_else(|| Some(self.under(&[USERNAME, OTHER_IDS, &["identifier"]].concat()).next()?.into()))
    }

    /// The cells that have one of these titles, and are not empty. Brightspace puts a `#` before an ID,
    /// and a script may have saved `101` as `101.0`.
    pub fn under(self, titles: &[&str]) -> impl Iterator<Item = &'a str> {
        let cells = self
            .titles
            .iter()
            .zip(self.cells)
            .filter(|(title, _)| titles.contains(&normalised(title).as_str()));
        cells
            .map(|(_, cell)| cell.trim().trim_start_matches('#').trim_end_matches(".0"))
            .filter(|cell| !cell.is_empty())
    }

    fn full_name(self) -> Option<String> {
        let parts = Vec::from_iter(self.under(FIRST_NAME).chain(self.under(LAST_NAME))).join(" ");
        self.under(FULL_NAME).next().map(str::to_owned).or(Some(parts).filter(|parts| !parts.is_empty()))
    }
}

fn normalised(title: &str) -> String {
    title.to_lowercase().replace(|mark: char| !mark.is_alphanumeric(), "")
}

/// A system may put the last name first, and leaves marks such as `'` out of a file's name. A Mac stores
/// an accent apart from its letter.
fn words(name: &str) -> Vec<String> {
    let name: String = name.nfc().collect();
    let words = name.split(|mark: char| mark.is_whitespace() || mark == ',' || mark == '_').map(normalised);
    let mut words: Vec<String> = words.filter(|word| !word.is_empty()).collect();
    words.sort();
    words
}
