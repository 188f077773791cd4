//! A page: lines of markup, each of which says what it is. Nothing is laid out yet.
//!
//! The terminal, the projector and the web page each walk the lines, and decide what to do with them.

use std::fmt::{self, Write};

use serde::Serialize;

use super::chart::Chart;
use super::{Style, wrap};

/// The width of scripts, files and wide terminals.
pub const WIDTH: usize = 80;

/// What a stretch of a reply is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "part", rename_all = "lowercase")]
pub enum Part {
    /// What happened, or what was asked for.
    Text,
    /// A command, repeated above its reply.
    Command,
    /// How a round, a game or a battle has ended.
    Outcome,
    /// Where the game stands, which a picture can show instead.
    Position,
    /// The ants that can be bought now, which buttons can show instead.
    Shop,
    Table,
    /// What the solver makes of the position, which any move outdates.
    Advice,
    /// The bars of the page's [`Chart`].
    Chart,
    /// What introduces a lesson or a puzzle.
    Briefing,
    /// A lesson's title and goal.
    Goal,
    Question,
    /// What marks a try or an answer.
    Verdict {
        is_good: bool,
    },
    /// The list of a course's lessons.
    Lessons,
    /// What matters only to the person who types, such as the name of a file.
    Notice,
    /// What to type next.
    Tip,
}

/// How a line may be laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It may be wrapped.
    Sentence,
    /// A sentence that may be left out where there is no room.
    Footnote,
    /// A user's own line, which a terminal leaves whole.
    Quotation,
    /// A row of a table, whose spaces matter. A remark in words may begin this many bytes into it.
    Row {
        remark: Option<u32>,
    },
    Blank,
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub part: Part,
    pub form: Form,
    pub markup: &'a str,
}

#[derive(Clone, Debug)]
pub struct Page {
    /// All lines, each with its line break. One buffer keeps piped play fast.
    markup: String,
    /// Where each line ends in that, and what it is.
    lines: Vec<(usize, Part, Form)>,
    /// The part that is being written.
    open: Option<Part>,
    /// The figures of [`Part::Chart`], for a screen that can draw them.
    pub chart: Option<Box<Chart>>,
    width: usize,
    height: usize,
    /// Styles that no one will see are better never written than taken out again.
    styled: bool,
}

impl Write for Page {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.markup.write_str(text)
    }

    fn write_char(&mut self, character: char) -> fmt::Result {
        if self.styled || character >= ' ' { self.markup.write_char(character) } else { Ok(()) }
    }
}

/// Adds a sentence.
macro_rules! say {
    ($page:expr, $($format:tt)+) => { $page.line($crate::render::Form::Sentence, format_args!($($format)+)) };
}

/// Adds to a row of a table.
macro_rules! put {
    ($page:expr, $($format:tt)+) => { $page.piece(format_args!($($format)+)) };
}

/// Adds the rest of a row of a table.
macro_rules! row {
    ($page:expr, $($format:tt)+) => {
        $page.line($crate::render::Form::Row { remark: None }, format_args!($($format)+))
    };
}

pub(crate) use {put, row, say};

impl Page {
    pub fn new(width: usize) -> Self {
        // Room for a usual reply is much quicker than doubling up to it.
        Self {
            markup: String::with_capacity(1000),
            lines: Vec::with_capacity(24),
            open: None,
            chart: None,
            width,
            height: usize::MAX,
            styled: true,
        }
    }

    /// All that a view writes, for a screen of any width.
    pub fn of(view: impl FnOnce(&mut Self)) -> Self {
        let mut page = Self::new(usize::MAX);
        view(&mut page);
        page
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

    /// Whether tables must leave out their bars and remarks.
    pub fn is_narrow(&self) -> bool {
        self.width < WIDTH - 1
    }

    pub fn is_empty(&self) -> bool {
        self.markup.is_empty()
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        self.lines.iter().scan(0, |start, &(end, part, form)| {
            let markup = &self.markup[std::mem::replace(start, end + 1)..end];
            Some(Line { part, form, markup })
        })
    }

    pub fn has(&self, wanted: Part) -> bool {
        self.lines.iter().any(|&(_, part, _)| part == wanted)
    }

    /// All lines in one text, with none of them wrapped.
    pub fn markup(&self) -> &str {
        &self.markup
    }

    /// Makes all that the view writes one part, whatever parts it would have had.
    pub fn part<T>(&mut self, part: Part, view: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.open;
        self.open = outer.or(Some(part));
        let result = view(self);
        self.open = outer;
        result
    }

    /// Adds the first of two views if the page then fits its screen, with a tip and the prompt below it.
    pub fn fit(&mut self, full: impl FnOnce(&mut Self), brief: impl FnOnce(&mut Self)) {
        let (bytes, lines) = (self.markup.len(), self.lines.len());
        full(self);
        if self.has_height()
            && self.lines().map(|line| line.rows(self.width)).sum::<usize>() + 2 > self.height
        {
            self.markup.truncate(bytes);
            self.lines.truncate(lines);
            brief(self);
        }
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

    /// Adds the rest of a line.
    pub fn line(&mut self, form: Form, text: fmt::Arguments) {
        self.piece(text);
        self.end(form);
    }

    pub fn end_row(&mut self) {
        self.end(Form::Row { remark: None });
    }

    /// Ends a row with a column of words, which a small screen may move below the others.
    pub fn remark(&mut self, text: impl fmt::Display) {
        let start = self.markup.len() - self.line_start();
        self.line(Form::Row { remark: u32::try_from(start).ok() }, format_args!("{text}"));
    }

    /// One blank line, unless the page is empty or already ends in one.
    pub fn gap(&mut self) {
        if self.lines.last().is_some_and(|&(.., form)| form != Form::Blank) {
            self.end(Form::Blank);
        }
    }

    fn line_start(&self) -> usize {
        self.lines.last().map_or(0, |&(end, ..)| end + 1)
    }

    fn end(&mut self, form: Form) {
        wrap::trim_end(&mut self.markup);
        let form = if self.markup.len() == self.line_start() { Form::Blank } else { form };
        self.lines.push((self.markup.len(), self.open.unwrap_or(Part::Text), form));
        self.markup.push('\n');
    }
}

impl Line<'_> {
    /// Whether a terminal of this width must wrap it.
    pub fn overflows(&self, width: usize) -> bool {
        matches!(self.form, Form::Sentence | Form::Footnote) && wrap::is_wider(self.markup, width)
    }

    fn rows(&self, width: usize) -> usize {
        if self.overflows(width) { wrap::wrapped(self.markup, width).lines().count() } else { 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_says_what_it_is() {
        let page = Page::of(|page| {
            say!(page, "Two  spaces make no table.");
            page.gap();
            page.part(Part::Briefing, |page| page.part(Part::Table, |page| row!(page, "no gaps ")));
            put!(page, "a ");
            page.remark("b");
        });
        let lines: Vec<_> = page.lines().map(|line| (line.part, line.form, line.markup)).collect();
        let expected = [
            (Part::Text, Form::Sentence, "Two  spaces make no table."),
            (Part::Text, Form::Blank, ""),
            (Part::Briefing, Form::Row { remark: None }, "no gaps"),
            (Part::Text, Form::Row { remark: Some(2) }, "a b"),
        ];
        assert_eq!(lines, expected);
    }
}
