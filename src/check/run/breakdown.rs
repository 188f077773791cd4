//! The ways in which a program stops where it should have gone on.

use std::fmt;

use serde::Deserialize;

use super::process::{Process, ReadError};
use super::stack::{self, Frame};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BreakdownKind {
    Crash,
    Exit,
    Hang,
    Flood,
    /// It asked for more input than it was to get.
    Waiting,
    /// The check's own time ran out, which is no fault of this run.
    TimeUp,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Breakdown {
    pub kind: BreakdownKind,
    /// The exception, or the last line that the program printed.
    #[serde(default, rename = "what")]
    pub message: String,
    /// The student's own file and line.
    pub at: Option<String>,
    /// The student's own calls that led there, the innermost first.
    #[serde(default)]
    pub stack: Vec<Frame>,
}

impl Breakdown {
    pub fn new(kind: BreakdownKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), at: None, stack: Vec::new() }
    }

    /// A crash whose stack, if it has one, is in what the program printed.
    pub fn printed(message: impl Into<String>, stack: Vec<Frame>) -> Self {
        let at = stack.first().map(|frame| frame.at.clone());
        Self { at, stack, ..Self::new(BreakdownKind::Crash, message) }
    }

    pub fn of(error: ReadError, process: &mut Process) -> Self {
        match error {
            ReadError::Closed if process.has_succeeded() => Self::new(BreakdownKind::Exit, ""),
            ReadError::Closed => Self::printed(
                process.last_line(),
                stack::of_python(&String::from_utf8_lossy(process.output())),
            ),
            ReadError::TimedOut => Self::new(BreakdownKind::Hang, ""),
            ReadError::TooMuchOutput => Self::new(BreakdownKind::Flood, ""),
            ReadError::TimeUp => Self::new(BreakdownKind::TimeUp, ""),
        }
    }

    /// Whether one fault is behind both. An endless loop is caught at any of its lines.
    pub fn is_like(&self, other: &Self) -> bool {
        let exception = |breakdown: &Self| breakdown.message.split(':').next().map(str::to_owned);
        self.kind == other.kind
            && match (self.kind, &self.at, &other.at) {
                (BreakdownKind::Hang | BreakdownKind::Flood, ..) => true,
                (_, Some(own), Some(others)) => own == others,
                _ => exception(self) == exception(other),
            }
    }

    /// Only the kind and the place, which are the same in every run.
    pub fn without_message(&self) -> Self {
        Self { message: String::new(), stack: Vec::new(), ..self.clone() }
    }

    /// Whether it takes long to see again.
    pub fn is_slow(&self) -> bool {
        self.kind == BreakdownKind::Hang
    }
}

/// What follows "the program".
impl fmt::Display for Breakdown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            BreakdownKind::Crash => "crashes",
            BreakdownKind::Exit => "exits",
            BreakdownKind::Hang => "gets stuck",
            BreakdownKind::Flood => "never stops printing",
            BreakdownKind::Waiting => "keeps asking for input",
            BreakdownKind::TimeUp => "runs out of time",
        })?;
        if let Some(at) = &self.at {
            write!(f, " at {at}")?;
        }
        if self.message.is_empty() { Ok(()) } else { write!(f, " with {:.160}", self.message) }
    }
}
