//! Semantic markup: a string in which a few control characters switch the style.
//!
//! Keeping styles in the string lets views use plain format strings, at no allocation. Users' text
//! goes in through [`Literal`] or [`Prose`], and no format lets a control character out.

use std::fmt::{self, Display, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The width of scripts, files and wide terminals.
pub const WIDTH: usize = 80;
/// Begins a line that is there only for want of width.
pub(super) const WRAPPED: char = '\x1f';

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    Plain,
    Heading,
    Command,
    Ant,
    Zombie,
    Orc,
    Dwarf,
    Food,
    Damage,
    Good,
    Bad,
    Faint,
}

impl Style {
    const FIRST_MARK: u8 = 0x0e;

    pub fn of<T: Display>(self, text: T) -> impl Display {
        fmt::from_fn(move |f| {
            f.write_char(self.mark())?;
            text.fmt(f)?;
            f.write_char(Self::Plain.mark())
        })
    }

    fn mark(self) -> char {
        (Self::FIRST_MARK + self as u8).into()
    }

    pub(super) fn from_mark(mark: u8) -> Option<Self> {
        use Style::*;
        let all = [Plain, Heading, Command, Ant, Zombie, Orc, Dwarf, Food, Damage, Good, Bad, Faint];
        all.get(usize::from(mark.checked_sub(Self::FIRST_MARK)?)).copied()
    }
}

/// Text from outside, with anything that a terminal would obey spelt out instead.
pub struct Literal<'a>(pub &'a str);

impl Literal<'_> {
    pub fn is_unsafe(mark: char) -> bool {
        mark.is_control() || matches!(mark, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    }

    pub fn width(&self) -> usize {
        self.to_string().width()
    }
}

impl Display for Literal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.0;
        while let Some((at, mark)) = rest.char_indices().find(|&(_, mark)| Self::is_unsafe(mark)) {
            f.write_str(&rest[..at])?;
            match mark {
                '\t' => f.write_char(' ')?,
                _ => write!(f, "{}", mark.escape_unicode())?,
            }
            rest = &rest[at + mark.len_utf8()..];
        }
        f.write_str(rest)
    }
}

/// A command within a sentence. It may be users' text.
pub fn quoted(command: &str) -> impl Display {
    Style::Command.of(fmt::from_fn(move |f| write!(f, "`{}`", Literal(command))))
}

/// A sentence in which backticks mark what can be typed. It may hold users' text.
pub struct Prose<'a>(pub &'a str);

impl Display for Prose<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.0;
        while let Some((before, opened)) = rest.split_once('`')
            && let Some((command, after)) = opened.split_once('`')
        {
            write!(f, "{}{}", Literal(before), quoted(command))?;
            rest = after;
        }
        Literal(rest).fmt(f)
    }
}

/// What a stretch of a page is, for the live view, which gives each a place of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Body,
    /// What introduces a lesson or a puzzle.
    Briefing,
    /// The sentence that marks a try or an answer.
    Verdict,
    /// What the view draws for itself: a goal, a question, a position or a chart.
    Drawn,
}

#[derive(Clone, Debug)]
pub struct Page {
    markup: String,
    /// Where each begins. The page begins with its body.
    parts: Vec<(usize, Part)>,
    width: usize,
    height: usize,
    /// Styles that no one will see are better never written than taken out again.
    styled: bool,
}

impl Write for Page {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.markup.write_str(text)
    }

    fn write_char(&mut self, mark: char) -> fmt::Result {
        if self.styled || mark >= ' ' { self.markup.write_char(mark) } else { Ok(()) }
    }
}

/// Adds a sentence, wrapped to the page.
macro_rules! say {
    ($page:expr, $($format:tt)+) => { $page.sentence(format_args!($($format)+)) };
}

/// Adds to a line that must not be wrapped.
macro_rules! put {
    ($page:expr, $($format:tt)+) => { $page.piece(format_args!($($format)+)) };
}

/// Adds the rest of a line that must not be wrapped.
macro_rules! row {
    ($page:expr, $($format:tt)+) => {{
        $page.piece(format_args!($($format)+));
        $page.end_line();
    }};
}

pub(crate) use {put, row, say};

impl Page {
    pub fn new(width: usize) -> Self {
        // Room for a usual reply is much quicker than doubling up to it.
        Self {
            markup: String::with_capacity(1000),
            parts: Vec::new(),
            width,
            height: usize::MAX,
            styled: true,
        }
    }

    pub fn styled(self, styled: bool) -> Self {
        Self { styled, ..self }
    }

    pub fn tall(self, height: usize) -> Self {
        Self { height, ..self }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// Whether there is a screen to fit.
    pub fn has_height(&self) -> bool {
        self.height < usize::MAX
    }

    /// Adds the first of two views if the page then fits its screen, with a tip and the prompt below it.
    pub fn fit(&mut self, full: impl FnOnce(&mut Self), brief: impl FnOnce(&mut Self)) {
        let start = self.markup.len();
        full(self);
        if self.has_height() && self.markup.lines().count() + 2 > self.height {
            self.markup.truncate(start);
            self.parts.retain(|&(at, _)| at <= start);
            brief(self);
        }
    }

    /// Whether tables must drop their luxuries.
    pub fn is_narrow(&self) -> bool {
        self.width < WIDTH - 1
    }

    pub fn markup(&self) -> &str {
        &self.markup
    }

    pub fn begin(&mut self, part: Part) {
        self.parts.push((self.markup.len(), part));
    }

    /// The markup of just these parts.
    pub fn parts(&self, wanted: &[Part]) -> String {
        let starts = [(0, Part::Body)].into_iter().chain(self.parts.iter().copied());
        let ends = self.parts.iter().map(|&(at, _)| at).chain([self.markup.len()]);
        let stretches = starts.zip(ends).filter(|((_, part), _)| wanted.contains(part));
        stretches.map(|((start, _), end)| &self.markup[start..end]).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.markup.is_empty()
    }

    pub fn piece(&mut self, text: fmt::Arguments) {
        // Writing to a string never fails.
        let _ = self.write_fmt(text);
    }

    /// These two are for the picture after each fight, where the padding of `write!` would be most of the work.
    pub fn text(&mut self, style: Style, text: &str) {
        if self.styled && style != Style::Plain {
            put!(self, "{}", style.of(text));
        } else {
            self.markup.push_str(text);
        }
    }

    pub fn spaces(&mut self, count: usize) {
        const SPACES: &str = "                ";
        (0..count / SPACES.len()).for_each(|_| self.markup.push_str(SPACES));
        self.markup.push_str(&SPACES[..count % SPACES.len()]);
    }

    /// Ends a line, without the spaces that padded its last columns.
    pub fn end_line(&mut self) {
        let text =
            self.markup.bytes().rposition(|byte| byte > b' ' || byte == b'\n').map_or(0, |last| last + 1);
        let styled = self.markup.as_bytes()[text..].iter().any(|&byte| byte != b' ');
        self.markup.truncate(text);
        if styled {
            self.markup.push(Style::Plain.mark());
        }
        self.markup.push('\n');
    }

    /// One blank line, unless the page is empty or already ends in one.
    pub fn gap(&mut self) {
        if !self.is_empty() && !self.markup.ends_with("\n\n") {
            self.markup.push('\n');
        }
    }

    pub fn sentence(&mut self, text: fmt::Arguments) {
        let start = self.markup.len();
        self.piece(text);
        if self.markup.len() - start > self.width && visible_width(&self.markup[start..]) > self.width {
            let line = self.markup.split_off(start);
            self.wrap(&line);
        }
        self.end_line();
    }

    /// An indented line goes on under its own text, or under what follows its label or number.
    fn wrap(&mut self, line: &str) {
        let text = line.trim_start_matches(' ');
        let indent = line.len() - text.len();
        let ending = if indent > 0 { '.' } else { ':' };
        let label =
            text.split_once(' ').filter(|(label, _)| label.trim_matches(char::is_control).ends_with(ending));
        let hang = match label.map(|(label, _)| visible_width(label) + 1) {
            Some(width @ ..=7) => indent + width,
            _ if indent > 0 => indent + 2,
            _ => 0,
        };
        self.markup.push_str(&line[..indent]);
        let mut column = indent;
        for (index, phrase) in phrases(text, self.width.saturating_sub(hang)).enumerate() {
            let width = visible_width(phrase);
            if index > 0 && column + 1 + width > self.width {
                self.end_line();
                self.markup.extend(self.styled.then_some(WRAPPED));
                self.markup.extend(std::iter::repeat_n(' ', hang));
                column = hang;
            } else if index > 0 {
                self.markup.push(' ');
                column += 1;
            }
            self.markup.push_str(phrase);
            column += width;
        }
    }
}

/// The words of a text. A command that fits on a line stays in one piece, ready to be copied.
fn phrases(mut text: &str, room: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let space = |from: usize| text[from..].find(' ').map_or(text.len(), |at| from + at);
        let word = space(0);
        let opens_command = text[..word].matches('`').count() == 1;
        let whole = opens_command.then(|| text[word..].find('`')).flatten().map(|end| space(word + end));
        let (phrase, rest) =
            text.split_at(whole.filter(|&end| visible_width(&text[..end]) <= room).unwrap_or(word));
        let more = !text.is_empty();
        text = rest.strip_prefix(' ').unwrap_or(rest);
        more.then_some(phrase)
    })
}

fn visible_width(markup: &str) -> usize {
    markup.chars().filter_map(UnicodeWidthChar::width).sum()
}
