//! The report that goes back to a student. It names nobody else, and no folder of the marker's.

use std::cmp::Reverse;
use std::path::{MAIN_SEPARATOR, PathBuf};

use super::hand_in::HandIn;
use super::note;
use crate::check::pattern::pattern;
use crate::render::{Literal, Page, WIDTH, say, terminal};

pub fn text(name: &str, hand_in: &HandIn, own_folders: &[PathBuf]) -> String {
    let mut page = Page::new(WIDTH);
    match &hand_in.result {
        Ok(checked) => note::write(&mut page, name, checked),
        Err(problem) => {
            say!(page, "{}: we could not check this hand-in: {}.", Literal(name), Literal(problem.message()));
            say!(page, "This is not a mark. Your teacher will look at it.");
        }
    }
    without_folders(&terminal::plain(&page), own_folders)
}

/// A program may print where it runs, and a command may name a file of the marker's.
fn without_folders(text: &str, folders: &[PathBuf]) -> String {
    let mut folders: Vec<String> = (folders.iter())
        .filter(|folder| folder.is_absolute() && folder.parent().is_some())
        .map(|folder| format!("{}{MAIN_SEPARATOR}", folder.components().as_path().display()))
        .collect();
    folders.sort_by_key(|folder| Reverse(folder.len()));
    let text = pattern!(r#"[^\s"'`(]*[/\\]skirmish-\w{6}(?:[/\\]work)?[/\\]"#).replace_all(text, "");
    folders.iter().fold(text.into_owned(), |text, folder| text.replace(folder, ""))
}
