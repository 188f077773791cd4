//! What leads from a finding into the student's own code.

use serde::{Serialize, Serializer};

use crate::check::run::breakdown::Breakdown;
use crate::check::run::stack::Frame;
use crate::game::ants::AntKind;
use crate::teach::misreading::{Request, Snapshot};

#[derive(Clone, Debug, Default, Serialize)]
pub struct Leads {
    /// The lines to look at, the likeliest first. They are guesses.
    pub places: Vec<Place>,
    /// The course's name for the method whose answer was wrong.
    pub method: Option<&'static str>,
    /// The other method that had just changed the game. The fault is more often there.
    #[serde(skip)]
    pub last_call: Option<&'static str>,
    #[serde(serialize_with = "described")]
    pub stack: Vec<Frame>,
    #[serde(skip)]
    pub ants_case: Option<AntsCase>,
    /// Only if `--cases` asks for it.
    #[serde(skip)]
    pub debug_case: Option<DebugCase>,
}

/// A line of the student's own. JSON has only its `at`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Place {
    /// As `Game.java:12`.
    pub at: String,
    #[serde(skip)]
    pub source: String,
}

/// A finding's case in the ants game, in a form that can be played again.
#[derive(Clone, Debug)]
pub enum AntsCase {
    /// The last request goes wrong. Nothing is `expected` of it if the program breaks down there.
    Game { requests: Vec<Request>, expected: Option<Snapshot> },
    /// The shop must show this price, or else not list the ant.
    Shop { ant: AntKind, price: Option<i32> },
}

/// What Java needs to play a finding's case on the student's own classes.
#[derive(Clone, Debug)]
pub struct DebugCase {
    /// The one that was driven, with its package.
    pub class: String,
    pub playback: Playback,
}

#[derive(Clone, Debug)]
pub enum Playback {
    /// The fields and methods of the case's class.
    Ants { members: String },
    /// The text of the grid's file, each name that the file may have, and the lines to type.
    Grid { grid: String, files: Vec<String>, lines: Vec<&'static str> },
}

impl Leads {
    pub const MOST_PLACES: usize = 3;

    pub fn of_breakdown(breakdown: &Breakdown) -> Self {
        let quoted = breakdown.stack.first().filter(|frame| !frame.source.is_empty());
        let place = quoted.map(|frame| Place { at: frame.at.clone(), source: frame.source.clone() });
        Self { places: Vec::from_iter(place), stack: breakdown.stack.clone(), ..Self::default() }
    }

    /// Its part of a note. Each line has a label, which may be empty.
    pub fn lines(&self) -> Vec<(&'static str, String)> {
        const LONGEST_QUOTE: usize = 160;
        let stack = self.stack.iter().map(Frame::describe).collect();
        let method = self.method.map(|method| match self.last_call {
            Some(call) => format!("{method}() gave the wrong answer after {call}()."),
            None => format!("{method}() gave the wrong answer."),
        });
        let look = (!self.places.is_empty()).then(|| "Look at:".to_owned());
        let mut places = vec![Vec::from_iter(method.into_iter().chain(look)).join(" ")];
        places
            .extend(self.places.iter().map(|Place { at, source }| format!("{at}: {source:.LONGEST_QUOTE$}")));
        let labelled = |(label, lines): (&'static str, Vec<String>)| {
            [label].into_iter().chain(std::iter::repeat("")).zip(lines)
        };
        [("Stack", stack), ("Where", places)].into_iter().flat_map(labelled).collect()
    }
}

fn described<S: Serializer>(stack: &[Frame], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(stack.iter().map(Frame::describe))
}
