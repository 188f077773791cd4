//! What is known of each command.

use super::Command;
use super::failure::{Input, Parsed};

#[derive(Debug)]
pub struct Verb {
    pub name: &'static str,
    pub group: Group,
    /// What may follow the name.
    pub forms: &'static [&'static str],
    pub summary: &'static str,
    pub details: &'static str,
    /// Each runs in a new session and an empty folder, as a test proves.
    pub examples: &'static [&'static str],
    pub(super) grammar: fn(Input) -> Parsed<Command>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Play,
    Learn,
    Analyse,
    SetUp,
    Keep,
    Script,
}

impl Group {
    pub fn title(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Learn => "Learn",
            Self::Analyse => "Analyse",
            Self::SetUp => "Set up",
            Self::Keep => "Save and share",
            Self::Script => "Scripts and the prompt",
        }
    }
}
