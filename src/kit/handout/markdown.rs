//! Pieces of Markdown that both games' handouts have.

use crate::game::pack::Rulebook;
use crate::render::format;
use crate::render::paper::as_markdown;
use crate::teach::why::Point;
use crate::teach::{Rule, Topic};

/// Its cells are Markdown already.
pub fn table<const N: usize>(header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let line = |cells: [String; N]| format!("| {} |", cells.join(" | "));
    let head = [header.map(String::from), header.map(|_| "---".to_owned())];
    head.into_iter().chain(rows).map(line).collect::<Vec<_>>().join("\n")
}

/// Those of the rules that this game has, each under the name that `rules` knows it by.
pub fn statements(topics: impl IntoIterator<Item = Rule>, rules: &Rulebook) -> String {
    let item = |topic: Topic| {
        Some(format!("- **{}**: {}", topic.name(rules), as_markdown(&topic.statement(rules)?)))
    };
    topics.into_iter().map(Topic::from).filter_map(item).collect::<Vec<_>>().join("\n")
}

/// The arithmetic of `why`.
pub fn numbered(points: &[Point]) -> String {
    let item =
        |(number, point): (usize, &Point)| format!("{number}. {}", as_markdown(&format::plain(&point.text)));
    (1..).zip(points).map(item).collect::<Vec<_>>().join("\n")
}

/// Paragraphs, without those that are empty.
pub fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.iter().map(|part| part.trim_end()).collect::<Vec<_>>().join("\n\n")
}
