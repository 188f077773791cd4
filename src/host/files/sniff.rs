//! Tells a file's format from its content.

use super::horde::SHEET_MARKS;
use super::rows::{self, GridForm};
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
/// The weight of a line that fits a format. One that begins with a misspelt command has half of it.
const WHOLE_LINE: usize = 2;
/// A shorter word, such as the horde `SZ`, is near to some command by chance.
const SHORTEST_MISSPELT: usize = 4;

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
    let is_neutral = |character| {
        Horde::is_separator(character) || SHEET_MARKS.contains(&character) || character.is_ascii_digit()
    };
    let is_zombie = |character| rules.ants().zombie_lettered(character).is_some();
    // The letters of both built-in versions count, whatever rules are in force.
    let is_unit = |character| rules.orcs().side_lettered(character).is_some() || "ode".contains(character);
    let is_square = |character| is_unit(character) || (character != ' ' && Glyph::gap(character).is_some());
    let horde = Resemblance::of(&sample, is_zombie, is_neutral);
    let grid = Resemblance::of(&sample, is_square, is_neutral);
    let commands: usize = sample.iter().map(|line| command_weight(line)).sum();
    let horde_or_grid = WHOLE_LINE * horde.lines.max(grid.lines);
    let lesson_lines =
        sample.iter().filter(|line| ["say", "goal", "ask", "solution"].contains(&first_word(line)));
    let is_lesson = commands + WHOLE_LINE * lesson_lines.count() >= horde_or_grid;

    Ok(Some(match GridForm::of(&sample) {
        GridForm::Picture { .. } | GridForm::Bars if is_drawn(&sample) => Format::Grid,
        _ if is_lesson && sample.iter().any(|line| first_word(line) == "lesson") => Format::Lesson,
        _ if commands > horde_or_grid => Format::Commands,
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
struct Resemblance {
    /// Those that hold some of its symbols, and nothing foreign.
    lines: usize,
    symbols: usize,
}

impl Resemblance {
    fn of(sample: &[&str], is_symbol: impl Fn(char) -> bool, is_neutral: impl Fn(char) -> bool) -> Self {
        let fits = |line: &&&str| {
            line.contains(&is_symbol)
                && line.chars().all(|character| is_symbol(character) || is_neutral(character))
        };
        let symbols = sample.iter().map(|line| line.matches(&is_symbol).count()).sum();
        Self { lines: sample.iter().filter(fits).count(), symbols }
    }
}

/// How much this line speaks for a command file.
fn command_weight(line: &str) -> usize {
    let first = language::split(line).next().map_or("", |span| first_word(&line[span]));
    match Verb::named(first) {
        Some(_) => WHOLE_LINE,
        None if first.len() >= SHORTEST_MISSPELT && Verb::nearest(first).is_some() => WHOLE_LINE / 2,
        None => 0,
    }
}

/// Whether the bars or numbers stand in lines of their own, and not in some command or text.
fn is_drawn(sample: &[&str]) -> bool {
    sample.iter().any(|line| {
        line.starts_with(|character: char| character == '|' || character.is_ascii_digit())
            || line.get(1..2) == Some("|")
    })
}

fn first_word(line: &str) -> &str {
    line.split([' ', '\t', ';']).next().unwrap_or_default()
}
