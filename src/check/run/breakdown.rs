//! The ways in which a program stops where it should have gone on.

use std::fmt;

use serde::Deserialize;

use super::process::{Process, Silence};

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
    /// The exception, or the program's last words.
    #[serde(default)]
    pub what: String,
    /// The student's own file and line.
    pub at: Option<String>,
}

impl Breakdown {
    pub fn new(kind: BreakdownKind, what: impl Into<String>) -> Self {
        Self { kind, what: what.into(), at: None }
    }

    pub fn of(silence: Silence, process: &mut Process) -> Self {
        match silence {
            Silence::Closed if process.has_succeeded() => Self::new(BreakdownKind::Exit, ""),
            Silence::Closed => Self::new(BreakdownKind::Crash, process.last_words()),
            Silence::TooSlow => Self::new(BreakdownKind::Hang, ""),
            Silence::TooMuch => Self::new(BreakdownKind::Flood, ""),
            Silence::TimeUp => Self::new(BreakdownKind::TimeUp, ""),
        }
    }

    /// Whether one fault is behind both. An endless loop is caught at any of its lines.
    pub fn is_like(&self, other: &Self) -> bool {
        let exception = |breakdown: &Self| breakdown.what.split(':').next().map(str::to_owned);
        self.kind == other.kind
            && match (self.kind, &self.at, &other.at) {
                (BreakdownKind::Hang | BreakdownKind::Flood, ..) => true,
                (_, Some(own), Some(others)) => own == others,
                _ => exception(self) == exception(other),
            }
    }

    pub fn without_message(&self) -> Self {
        Self { what: String::new(), ..self.clone() }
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
            BreakdownKind::Hang => "hangs",
            BreakdownKind::Flood => "prints without end",
            BreakdownKind::Waiting => "keeps asking for input",
            BreakdownKind::TimeUp => "runs out of time",
        })?;
        if let Some(at) = &self.at {
            write!(f, " at {at}")?;
        }
        if self.what.is_empty() { Ok(()) } else { write!(f, " with {:.160}", self.what) }
    }
}
