//! The parts of a reply that enter a command when they are clicked or tapped.

use std::collections::{BTreeMap, BTreeSet};

use super::text::LogLine;
use crate::game::pack::Rulebook;
use crate::language;
use crate::render::Style;

/// What stands for something still to be filled in, as in `rules NAME`.
const BLANKS: [&str; 6] = ["N", "FILE", "DIR", "NAME", "TOPIC", "COMMAND"];

/// By the text of the span. A narrow table has no room for abilities, so there each kind leads to its own.
pub fn commands<'a>(lines: &'a [LogLine], is_narrow: bool, rules: &Rulebook) -> BTreeMap<&'a str, String> {
    let command = |style, text: &str| match style {
        Style::Command => {
            text.strip_prefix('`')?.strip_suffix('`').filter(|line| is_whole(line, rules)).map(str::to_owned)
        }
        Style::Ant | Style::Zombie if is_narrow => is_kind(text, rules).then(|| format!("rules {text}")),
        _ => None,
    };
    let mut seen = BTreeSet::new();
    let spans = lines
        .iter()
        .flat_map(|line| &line.spans)
        .filter(|(style, text)| *style != Style::Plain && seen.insert(text));
    spans.filter_map(|(style, text)| Some((text.as_str(), command(*style, text)?))).collect()
}

fn is_whole(line: &str, rules: &Rulebook) -> bool {
    let is_form = line.contains("...") || line.split(' ').any(|word| BLANKS.contains(&word));
    !is_form && language::split(line).all(|span| language::read(&line[span], rules).is_ok())
}

fn is_kind(name: &str, rules: &Rulebook) -> bool {
    let rules = rules.ants();
    rules.ants().any(|kind| rules[kind].name == name) || rules.zombies().any(|kind| rules[kind].name == name)
}
