//! Lessons: the built-in course, and a teacher's own.

pub mod attempt;
pub mod course;
pub mod excerpt;
pub mod file;
pub mod lesson;
mod prediction;
pub mod view;
