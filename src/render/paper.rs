//! Documents for printing, as Markdown or HTML. All that they hold is plain text, and stays so.

use std::fmt::Write;

/// A document is a list of sections, each of blocks that belong on one page.
pub enum Block {
    Title(String),
    Heading(String),
    Sentences(Vec<String>),
    Numbered(Vec<String>),
    /// Lines that are laid out with spaces.
    Figure(String),
    /// A line to write on, and its label.
    Blank(&'static str),
}

const STYLE: &str = "\
body { font: 11pt/1.4 Georgia, serif; max-width: 46em; margin: 2em auto; padding: 0 1em }
h1 { font-size: 15pt } h2 { font-size: 11pt; margin: 1.2em 0 .2em } p, ol { margin: .2em 0 }
pre { font-size: 8.5pt; line-height: 1.25; overflow-x: auto } section { break-inside: avoid }
.blank { margin: .8em 0 } .blank span { display: inline-block; width: 16em; border-bottom: 1px solid }
@media print { body { margin: 0; max-width: none } }";

pub fn markdown(sections: &[Vec<Block>]) -> String {
    let block = |block: &Block| match block {
        Block::Title(title) => format!("# {}\n", as_markdown(title)),
        Block::Heading(heading) => format!("## {}\n", as_markdown(heading)),
        Block::Sentences(lines) => {
            lines.iter().map(|line| as_markdown(line) + "\n").collect::<Vec<_>>().join("\n")
        }
        Block::Numbered(items) => {
            (1..).zip(items).map(|(number, item)| format!("{number}. {}\n", as_markdown(item))).collect()
        }
        Block::Figure(text) => fenced(text),
        Block::Blank(label) => format!("{label}: {}\n", "\\_".repeat(20)),
    };
    sections.iter().flatten().map(block).collect::<Vec<_>>().join("\n")
}

pub fn html(sections: &[Vec<Block>]) -> String {
    let each = |tag: &str, items: &[String]| {
        items.iter().map(|item| format!("<{tag}>{}</{tag}>\n", as_html(item))).collect::<String>()
    };
    let block = |block: &Block| match block {
        Block::Title(title) => format!("<h1>{}</h1>\n", as_html(title)),
        Block::Heading(heading) => format!("<h2>{}</h2>\n", as_html(heading)),
        Block::Sentences(lines) => each("p", lines),
        Block::Numbered(items) => format!("<ol>\n{}</ol>\n", each("li", items)),
        Block::Figure(text) => format!("<pre>\n{}</pre>\n", as_html(text)),
        Block::Blank(label) => format!("<p class=\"blank\">{label}: <span></span></p>\n"),
    };
    let title = match sections.iter().flatten().next() {
        Some(Block::Title(title)) => as_html(title),
        _ => String::new(),
    };
    let head = format!(
        "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><title>{title}</title>\n<style>\n{STYLE}\n</style>\n"
    );
    sections.iter().fold(head, |mut page, section| {
        let _ = writeln!(page, "<section>\n{}</section>", section.iter().map(block).collect::<String>());
        page
    })
}

pub fn as_markdown(text: &str) -> String {
    let escape = |character: char| {
        (character.is_ascii_punctuation() && !".,:;'-()/?=+".contains(character)).then_some('\\')
    };
    text.chars().flat_map(|character| escape(character).into_iter().chain([character])).collect()
}

/// A code block, with a fence that nothing in the text can close.
pub fn fenced(text: &str) -> String {
    let backticks = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(backticks + 1));
    format!("{fence}text\n{text}{fence}\n")
}

pub fn as_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
