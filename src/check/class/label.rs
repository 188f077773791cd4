//! Reads the names that Canvas, Moodle, Brightspace and Blackboard give to the files of a download.

use crate::check::pattern::pattern;

/// Whose work a hand-in is, as far as its name tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Student {
    Canvas {
        id: String,
    },
    /// The number holds only for one assignment.
    Moodle {
        id: String,
        name: String,
    },
    /// Its number is in no gradebook, but tells two students of one name apart.
    Brightspace {
        id: String,
        name: String,
    },
    /// Each way in which `Title_username` may end, since either part may have underscores of its own.
    Blackboard {
        usernames: Vec<String>,
    },
    /// A folder or a file that the teacher has named.
    Named(String),
}

/// Later is greater. `None` is a date that we cannot read.
pub type Time = Option<Vec<u64>>;

#[derive(Debug, PartialEq, Eq)]
pub struct Label {
    pub student: Student,
    /// The part of the name that all of the student's files share.
    pub hand_in: String,
    pub time: Time,
    /// The student's own name for it, if it is one file. Blackboard's receipt has an empty one.
    pub file: Option<String>,
}

impl Label {
    pub fn read(name: &str) -> Option<Self> {
        [moodle, blackboard, brightspace, canvas].into_iter().find_map(|system| system(name))
    }

    /// Outside a download, `lab_4_20231_lee.zip` is a teacher's own name, and not that of Canvas's user 4.
    pub fn read_alone(name: &str) -> Option<Self> {
        Self::read(name).filter(|label| !matches!(&label.student, Student::Canvas { id } if id.len() == 1))
    }
}

/// `leeann_LATE_101_9001_Game-1.java`. Anonymous marking has `anon_Xy3Zq` in place of the student.
fn canvas(name: &str) -> Option<Label> {
    let parts = pattern!(
        r"^(?:([^\sA-Z.]+?)_(?:LATE_)?(\d+)|(?:LATE_)?(anon)_(\w{5}))_(?:(\d+)_(.+)|((?:text|link)\.html))$"
    )
    .captures(name)?;
    let either = |one, other| parts.get(one).or(parts.get(other)).map_or("", |part| part.as_str());
    let hand_in = format!("{}_{}", either(1, 3), either(2, 4));
    let id = parts.get(2).map_or(hand_in.clone(), |id| id.as_str().to_owned());
    let time = Some(parts.get(5).and_then(|number| number.as_str().parse().ok()).into_iter().collect());
    Some(Label { student: Student::Canvas { id }, hand_in, time, file: Some(either(6, 7).to_owned()) })
}

/// `Ann Lee_12_assignsubmission_file`, and after that a file's name where there are no folders.
fn moodle(name: &str) -> Option<Label> {
    let parts = pattern!(r"^((.+)_(\d+)_assignsubmission)_[a-z]+(?:_|_(.+))?$").captures(name)?;
    Some(Label {
        student: Student::Moodle { id: parts[3].to_owned(), name: parts[2].to_owned() },
        hand_in: format!("{}_file", &parts[1]),
        time: Some(Vec::new()),
        file: parts.get(4).map(|file| file.as_str().to_owned()),
    })
}

/// `123-456 - Ann Lee - Sep 12, 2026 1159 PM`, and after that a file's name where there are no folders.
fn brightspace(name: &str) -> Option<Label> {
    let parts =
        pattern!(r"^((\d+)-\d+ - (.+?)) - ((?:[^ ]+ ){0,5}?\d{4}\b.*?)(?: - (.+))?$").captures(name)?;
    Some(Label {
        student: Student::Brightspace { id: parts[2].to_owned(), name: parts[3].to_owned() },
        hand_in: parts[1].to_owned(),
        time: english_date(&parts[4]),
        file: parts.get(5).map(|file| file.as_str().to_owned()),
    })
}

/// `Project 4_alee_attempt_2026-09-12-23-59-00_Game.java`.
fn blackboard(name: &str) -> Option<Label> {
    let parts = pattern!(r"^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$").captures(name)?;
    let endings = parts[1].match_indices('_').map(|(place, _)| parts[1][place + 1..].to_owned());
    Some(Label {
        student: Student::Blackboard { usernames: endings.collect() },
        hand_in: parts[1].to_owned(),
        time: parts[2].split('-').map(|number| number.parse().ok()).collect(),
        file: Some(parts.get(3).map_or("", |file| file.as_str()).to_owned()),
    })
}

/// `Sep 12, 2026 905 PM` or `12 September 2026 21_05`.
fn english_date(text: &str) -> Time {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let text = text.to_lowercase().replace('\u{202f}', " ");
    let parts = pattern!(
        r"^(?:([a-z]+) (\d\d?)|(\d\d?) ([a-z]+)),? (\d{4}),? (\d\d?)[:_.]?(\d\d)(?: ?([ap])\.?m\.?)?$"
    )
    .captures(&text)?;
    let word = parts.get(1).or(parts.get(4))?.as_str();
    let month = MONTHS.iter().position(|month| word.starts_with(month))? as u64;
    let number = |index| parts.get(index)?.as_str().parse::<u64>().ok();
    let hour = match parts.get(8).map(|half| half.as_str()) {
        Some(half) => number(6)? % 12 + if half == "p" { 12 } else { 0 },
        None => number(6)?,
    };
    Some(vec![number(5)?, month, number(2).or(number(3))?, hour, number(7)?])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_systems_names_give_the_hand_in_and_the_students_own_name_for_the_file() {
        for (name, hand_in, file) in [
            ("leeann_101_9001_Game-1.java", "leeann_101", Some("Game-1.java")),
            ("royzoë_LATE_104_9040_lab_4_2_x.zip", "royzoë_104", Some("lab_4_2_x.zip")),
            ("ngbo_103_text.html", "ngbo_103", Some("text.html")),
            ("LATE_anon_Xy3Zq_77_Game.java", "anon_Xy3Zq", Some("Game.java")),
            ("Ann Lee_12_assignsubmission_file", "Ann Lee_12_assignsubmission_file", None),
            ("Ann Lee_12_assignsubmission_onlinetext_", "Ann Lee_12_assignsubmission_file", None),
            (
                "Ann Lee_12_assignsubmission_file_a_b.java",
                "Ann Lee_12_assignsubmission_file",
                Some("a_b.java"),
            ),
            ("12-34 - Ann Lee - Sep 2, 2026 905 PM", "12-34 - Ann Lee", None),
            ("12-34 - Ann Lee - 2 mars 2026 21h05 - a - b.zip", "12-34 - Ann Lee", Some("a - b.zip")),
            ("p_4_a_lee_attempt_2026-09-12-23-59-00_Game.java", "p_4_a_lee", Some("Game.java")),
            ("P4_alee_attempt_2026-09-12-23-59-00.txt", "P4_alee", Some("")),
        ] {
            let label = Label::read(name).expect(name);
            assert_eq!((label.hand_in.as_str(), label.file.as_deref()), (hand_in, file));
        }
        for name in ["Game.java", "horde_1.data", "IMG_2026_0912_a.png", "index.html", "lab_4_final.zip"] {
            assert_eq!(Label::read(name), None, "{name}");
        }
    }

    #[test]
    fn dates_are_put_in_order_and_not_in_the_alphabets() {
        let dates = [
            "Sep 9, 2026 1201 AM",
            "Sep 9, 2026 905 AM",
            "9 September, 2026 12_00 PM",
            "Sep 9, 2026 1305",
            "Sep 10, 2026 100 AM",
            "Oct 1, 2026 100 AM",
            "Apr 1, 2027 100 AM",
        ];
        let times = dates.map(|date| english_date(date).expect(date));
        assert!(times.is_sorted_by(|earlier, later| earlier < later), "{times:?}");
        assert_eq!(english_date("2 août 2026 21h05"), None);
    }
}
