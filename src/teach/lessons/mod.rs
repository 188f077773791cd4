//! Lessons: the built-in course, and a teacher's own.

pub mod attempt;
pub mod course;
pub mod file;
pub mod lesson;
mod prediction;
pub mod quoted;
pub mod view;
