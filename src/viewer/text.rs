//! A page's lines as the picture takes them: paragraphs of styled spans, which it wraps for itself.

use serde::{Serialize, Serializer};

use crate::render::{Form, Line, Page, Style, format, say};

/// Nobody would read more on a projector.
const MOST_PARAGRAPHS: usize = 300;

/// Markup, which is sent as a list of styled spans.
#[derive(Default)]
pub struct Styled(pub String);

impl Styled {
    /// These lines, run together.
    pub fn joined<'a>(lines: impl Iterator<Item = Line<'a>>) -> Self {
        let sentences: Vec<&str> =
            lines.map(|line| line.markup).filter(|markup| !markup.is_empty()).collect();
        Self(sentences.join(" "))
    }
}

impl Serialize for Styled {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(format::spans(&self.0))
    }
}

#[derive(Serialize)]
#[serde(tag = "form", rename_all = "lowercase")]
pub enum Paragraph {
    Sentence { indent: usize, text: Styled },
    Footnote { indent: usize, text: Styled },
    Row { text: Styled, remark: Styled },
}

impl Paragraph {
    /// `None` for a blank line.
    fn of(Line { form, markup, .. }: Line) -> Option<Self> {
        let unindented = markup.trim_start_matches(' ');
        let (indent, text) = (markup.len() - unindented.len(), Styled(unindented.to_owned()));
        Some(match form {
            Form::Blank => return None,
            Form::Sentence | Form::Quotation => Self::Sentence { indent, text },
            Form::Footnote => Self::Footnote { indent, text },
            Form::Row { remark } => {
                let columns = remark.and_then(|start| markup.split_at_checked(start as usize));
                let (text, remark) = columns.unwrap_or((markup, ""));
                Self::Row { text: Styled(text.to_owned()), remark: Styled(remark.to_owned()) }
            }
        })
    }
}

/// A long text, such as a transcript, is cut short.
pub fn paragraphs<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<Paragraph> {
    let mut rest = lines.filter_map(Paragraph::of);
    let mut paragraphs: Vec<_> = rest.by_ref().take(MOST_PARAGRAPHS).collect();
    if rest.next().is_some() {
        paragraphs
            .extend(written(|page| say!(page, "{}", Style::Faint.of("The rest is shown where you type."))));
    }
    paragraphs
}

/// All that a view writes.
pub fn written(view: impl FnOnce(&mut Page)) -> Vec<Paragraph> {
    Page::of(view).lines().filter_map(Paragraph::of).collect()
}
