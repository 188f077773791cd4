//! Why a check could not be made.

use std::io;
use std::path::Path;

use serde::Serialize;

use crate::text::cause;

#[derive(Clone, Debug, Serialize)]
pub struct Problem {
    #[serde(rename = "message")]
    pub cause: String,
    pub help: Option<&'static str>,
}

impl Problem {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), help: None }
    }

    pub fn advise(self, help: &'static str) -> Self {
        Self { help: Some(help), ..self }
    }

    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::new(format!("cannot read `{}`: {}", path.display(), cause(error)))
    }

    pub fn scratch(error: &io::Error) -> Self {
        Self::new(format!("cannot fill a scratch folder: {}", cause(error)))
    }
}
