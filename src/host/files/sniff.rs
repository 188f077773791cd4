//! Tells a file's format from its content.

use super::horde::SHEET_MARKS;
use super::rows::{self, Form};
use crate::game::ants::Horde;
use crate::game::orcs::Glyph;
use crate::game::pack::Rulebook;
use crate::language::{self, Verb};
use crate::text::Lines;
use crate::text::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Horde,
    Grid,
    Commands,
    Lesson,
    Pack,
    Save,
}

/// Enough lines to get past any title.
const SAMPLE: usize = 40;

/// The nearest format, so that a faulty file gets the error that fits. `None` for a blank file.
pub fn sniff(mut lines: Lines, rules: &Rulebook, is_data: bool) -> Result<Option<Format>> {
    let mut sample = Vec::new();
    while sample.len() < SAMPLE && lines.advance()? {
        lines.must_be_text()?;
        if lines.has_content() && !rows::is_sheet_remark(lines.text()) {
            sample.push(lines.text().trim().to_lowercase());
        }
    }
    let sample: Vec<&str> = sample.iter().map(String::as_str).collect();
    let Some(first) = sample.first() else { return Ok(None) };
    let opens_json = first.strip_prefix('{').is_some_and(|rest| rest.is_empty() || rest.contains('"'));
    if opens_json || sample.iter().any(|line| line.starts_with(r#"{"type":"#)) {
        return Ok(Some(Format::Save));
    }

    if sample.iter().any(|line| is_of_pack(line)) {
        return Ok(Some(Format::Pack));
    }

    // A digit may count zombies or number a row.
    let is_neutral = |mark| Horde::is_separator(mark) || SHEET_MARKS.contains(&mark) || mark.is_ascii_digit();
    let is_zombie = |mark| rules.ants().zombie_lettered(mark).is_some();
    // The letters of both built-in versions count, whatever rules are in force.
    let is_unit = |mark| rules.orcs().side_lettered(mark).is_some() || "ode".contains(mark);
    let is_square = |mark| is_unit(mark) || (mark != ' ' && Glyph::gap(mark).is_some());
    let horde = Fit::of(&sample, is_zombie, is_neutral);
    let grid = Fit::of(&sample, is_square, is_neutral);
    let commands: usize = sample.iter().map(|line| command_weight(line)).sum();
    let marks = horde.lines.max(grid.lines);
    let lesson_lines =
        sample.iter().filter(|line| ["say", "goal", "ask", "solution"].contains(&first_word(line)));
    let is_lesson = commands + 2 * lesson_lines.count() >= 2 * marks;

    Ok(Some(match Form::of(&sample) {
        Form::Picture { .. } | Form::Bars if is_drawn(&sample) => Format::Grid,
        _ if is_lesson && sample.iter().any(|line| first_word(line) == "lesson") => Format::Lesson,
        _ if commands > 2 * marks => Format::Commands,
        _ if horde > grid || (is_data && horde.lines == grid.lines) => Format::Horde,
        _ => Format::Grid,
    }))
}

/// Like `game = "ants"` or `[ants.fire]`.
fn is_of_pack(line: &str) -> bool {
    let key = line.split_once('=').map(|(key, _)| key.trim_end());
    let heading = line.strip_prefix('[').and_then(|rest| rest.split(['.', ']']).next());
    matches!(key, Some("game" | "title")) || matches!(heading, Some("ants" | "zombies" | "orcs" | "dwarves"))
}

/// How well some lines fit a format.
#[derive(PartialEq, PartialOrd)]
struct Fit {
    /// Those that hold its marks, and nothing foreign.
    lines: usize,
    marks: usize,
}

impl Fit {
    fn of(sample: &[&str], is_mark: impl Fn(char) -> bool, is_neutral: impl Fn(char) -> bool) -> Self {
        let fits = |line: &&&str| {
            line.contains(&is_mark) && line.chars().all(|mark| is_mark(mark) || is_neutral(mark))
        };
        let marks = sample.iter().map(|line| line.matches(&is_mark).count()).sum();
        Self { lines: sample.iter().filter(fits).count(), marks }
    }
}

/// A line that begins with a command counts 2, as a whole line of marks does; a misspelt one, 1.
fn command_weight(line: &str) -> usize {
    let first = language::split(line).next().map_or("", |span| first_word(&line[span]));
    match Verb::named(first) {
        Some(_) => 2,
        None => usize::from(first.len() > 3 && Verb::nearest(first).is_some()),
    }
}

/// Whether the bars or numbers stand in lines of their own, and not in some command or text.
fn is_drawn(sample: &[&str]) -> bool {
    sample.iter().any(|line| {
        line.starts_with(|mark: char| mark == '|' || mark.is_ascii_digit()) || line.get(1..2) == Some("|")
    })
}

fn first_word(line: &str) -> &str {
    line.split([' ', '\t', ';']).next().unwrap_or_default()
}
