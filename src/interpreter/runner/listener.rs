//! Who hears the replies, and why they may end.

use std::io;

use crate::interpreter::{Reply, Session};
use crate::text::error::Error;

pub(crate) trait Listener {
    /// A command is about to run. `alone` if it has its line to itself, outside any `source`.
    fn begin(&mut self, _command: &str, _alone: bool) -> io::Result<()> {
        Ok(())
    }

    fn reply(&mut self, session: &Session, reply: Reply) -> io::Result<()>;

    /// `heard` if this is a `source` passing on the failure of one of its lines.
    fn failure(&mut self, _command: &str, _error: &Error, _heard: bool) -> io::Result<()> {
        Ok(())
    }

    /// The next line may be long in coming.
    fn pause(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// For commands whose replies nobody wants.
pub(crate) struct Nobody;

impl Listener for Nobody {
    fn reply(&mut self, _: &Session, _: Reply) -> io::Result<()> {
        Ok(())
    }
}

/// Why no more commands are run.
#[derive(Debug)]
pub(crate) enum Halt {
    Failed,
    /// The script itself could not be read.
    Unreadable,
    Quit,
    Interrupted,
    Output(io::Error),
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(super) type Flow = Result<(), Halt>;
