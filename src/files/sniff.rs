//! Tells a file's format from its content.

use super::Lines;
use crate::ants::{Horde, ZombieKind};
use crate::error::Result;
use crate::language::Verb;
use crate::orcs::Layout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Horde,
    Grid,
    Commands,
    Lesson,
    Save,
}

/// Enough lines to get past any title.
const SAMPLE: usize = 40;

/// The nearest format, so that a faulty file gets the error that fits. `None` for a blank file.
pub fn sniff(mut lines: Lines, is_data: bool) -> Result<Option<Format>> {
    let mut sample = Vec::new();
    while sample.len() < SAMPLE && lines.advance()? {
        lines.must_be_text()?;
        if lines.has_content() {
            sample.push(lines.text().trim().to_lowercase());
        }
    }
    let Some(first) = sample.first() else { return Ok(None) };
    if first.starts_with('{') || sample.iter().any(|line| line.starts_with(r#"{"type":"#)) {
        return Ok(Some(Format::Save));
    }
    if sample.iter().any(|line| first_word(line) == "lesson") {
        return Ok(Some(Format::Lesson));
    }

    let marks = |fits: fn(char) -> bool| {
        let whole_lines = sample.iter().filter(|line| line.chars().all(fits)).count();
        let fitting = sample.iter().flat_map(|line| line.chars()).filter(|&mark| mark != ' ' && fits(mark));
        (2 * whole_lines, fitting.count())
    };
    // A line that begins with a command counts as much as a whole line of marks; a misspelt one, half.
    let verbs = sample.iter().map(|line| match first_word(line) {
        word if Verb::named(word).is_some() => 2,
        word => usize::from(word.len() > 3 && Verb::nearest(word).is_some()),
    });
    let commands = verbs.sum::<usize>();
    let (horde, grid) = (marks(in_horde), marks(in_grid));
    Ok(Some(if commands > horde.0.max(grid.0) {
        Format::Commands
    } else if horde > grid || (is_data && horde.0 == grid.0) {
        Format::Horde
    } else {
        Format::Grid
    }))
}

fn first_word(line: &str) -> &str {
    line.split([' ', '\t', ';']).next().unwrap_or_default()
}

pub fn in_horde(mark: char) -> bool {
    ZombieKind::from_letter(mark).is_some() || mark.is_ascii_digit() || Horde::is_separator(mark)
}

/// Takes in the usual slips too: a zero, an elf, a tab.
pub fn in_grid(mark: char) -> bool {
    matches!(mark, 'o' | 'd' | '0' | 'e' | '\t') || Layout::gap(mark).is_some()
}
