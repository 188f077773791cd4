//! A row of lessons: the built-in one, or a teacher's.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use super::file;
use super::lesson::Lesson;
use crate::text::Lines;

/// Scripts and handouts name lessons by number, so new ones go at the end.
const BUILT_IN: [(&str, &str); 3] = [
    ("ants.lesson", include_str!("built_in/ants.lesson")),
    ("orcs.lesson", include_str!("built_in/orcs.lesson")),
    ("together.lesson", include_str!("built_in/together.lesson")),
];

#[derive(Debug)]
pub struct Course {
    /// What progress is filed under.
    pub name: String,
    /// Where its set-up commands look for files.
    pub folder: Option<PathBuf>,
    pub lessons: Vec<Lesson>,
}

impl Course {
    pub fn built_in() -> Arc<Self> {
        static COURSE: LazyLock<Arc<Course>> = LazyLock::new(|| {
            let file = |(name, text): (&str, &str)| {
                file::read(Lines::new(name, text.as_bytes())).expect("the tests take the course")
            };
            Arc::new(Course {
                name: "builtin".to_owned(),
                folder: None,
                lessons: BUILT_IN.into_iter().flat_map(file).collect(),
            })
        });
        COURSE.clone()
    }

    /// The line that stands for a passed lesson in the progress file.
    pub fn key(&self, index: usize) -> String {
        format!("{}/{}", self.name, self.lessons[index].name).replace(char::is_control, "?")
    }
}
