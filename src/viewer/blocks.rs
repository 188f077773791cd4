//! A reply's text, taken apart into paragraphs and rows that the page can lay out for itself.

use serde::Serialize;

use crate::render::{Style, format};

pub type Line = Vec<(Style, String)>;

#[derive(Clone, Serialize)]
pub struct Block {
    /// Whether it is a row of a table or a picture, whose spaces matter.
    pub table: bool,
    pub text: Line,
}

impl Block {
    /// `None` for a blank line.
    pub fn of(markup: &str) -> Option<Self> {
        let (text, plain) = (line(markup), format::plain(markup));
        // Some teachers put two spaces after a sentence.
        let parts_columns = |(at, _)| !plain.trim_start()[..at].ends_with(['.', '?', '!']);
        let table = plain.trim_start().match_indices("  ").any(parts_columns) || plain.contains(['■', '█']);
        (!text.is_empty()).then_some(Self { table, text })
    }

    pub fn opens_with(&self, style: Style) -> bool {
        self.text[0].0 == style
    }

    pub fn says(&self, words: &str) -> bool {
        self.text.iter().map(|(_, text)| text.as_str()).collect::<String>().contains(words)
    }
}

pub fn line(markup: &str) -> Line {
    format::lines(markup).into_iter().flatten().map(|(style, text)| (style, text.to_owned())).collect()
}

/// A text too long for anyone to read from a wall, such as a transcript, is cut short.
pub fn all(markup: &str) -> Vec<Block> {
    const MOST: usize = 300;
    let unwrapped = format::unwrapped(markup);
    let mut rest = unwrapped.lines().filter_map(Block::of);
    let mut blocks: Vec<_> = rest.by_ref().take(MOST).collect();
    if rest.next().is_some() {
        blocks.extend(Block::of(&Style::Faint.of("The rest is at the prompt.").to_string()));
    }
    blocks
}

/// The last paragraph that opens in this style.
pub fn last_in(style: Style, markup: &str) -> Option<Block> {
    format::unwrapped(markup).lines().rev().filter_map(Block::of).find(|block| block.opens_with(style))
}

/// What a lesson says between its title and its goal, but for the position, which the picture shows better.
pub fn introduction(markup: &str) -> Vec<Block> {
    let parts: Vec<_> = markup.split("\n\n").map(all).collect();
    let [_title, between @ .., _goal] = &parts[..] else { return Vec::new() };
    // Only a position has both a caption and rows.
    let is_position = |part: &[Block]| part.iter().any(|block| block.table != part[0].table);
    between.iter().filter(|part| !is_position(part)).flatten().cloned().collect()
}
