//! A file that is named on the command line, and does whatever fits its content.

use std::path::Path;

use super::{Halt, Runner};
use crate::host::files::{Document, Found};
use crate::interpreter::activity::lesson;
use crate::interpreter::commands::new;
use crate::interpreter::dispatch;
use crate::language::Verb;
use crate::text::error::{Error, ErrorCode};
use crate::text::quotes;

impl Runner<'_> {
    /// Tells whether the file held commands.
    pub fn argument(&mut self, path: &Path) -> Result<bool, Halt> {
        let rules = self.session.state().rules();
        self.open(path, |found| found.document_or_script(&rules))
    }

    pub fn pack(&mut self, path: &Path) -> Result<(), Halt> {
        self.open(path, |found| found.pack().map(Document::Pack)).map(drop)
    }

    fn open(&mut self, path: &Path, read: impl Fn(&Found) -> Result<Document, Error>) -> Result<bool, Halt> {
        let name = path.to_string_lossy();
        let name = quotes::typed(&name);
        let finder = self.session.finder(None);
        let opened = finder.argument(path).and_then(|found| Ok((read(&found)?, found)));
        let (verb, planned) = match opened {
            Ok((Document::Commands(lines), found)) => return self.script(lines, found.path()).map(|()| true),
            Ok((Document::Lesson(lines), found)) => {
                ("tutorial", lesson::start_course(self.session, &found, lines))
            }
            Ok((document, found)) => (
                "load",
                self.session
                    .activity
                    .allow_loading()
                    .and_then(|()| new::load_document(self.session, document, &found, &finder)),
            ),
            Err(error) if matches!(error.code(), ErrorCode::NotFound | ErrorCode::Unreadable) => {
                let error = match Verb::named(&name) {
                    Some(_) => {
                        error.advise(format!("to run the command `{name}`, write `skirmish -e {name}`"))
                    }
                    None => error,
                };
                return self.unreadable(&format!("load {name}"), error).map(|()| false);
            }
            Err(error) => ("load", Err(error)),
        };
        let command = format!("{verb} {name}");
        self.listener.begin(&command, false)?;
        match planned.and_then(|plan| dispatch::perform(self.session, &command, plan)) {
            Ok(reply) => self.listener.reply(self.session, reply)?,
            Err(error) => self.fail(&command, error)?,
        }
        Ok(false)
    }
}
