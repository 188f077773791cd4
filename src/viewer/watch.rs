//! A server, and the presenter that gives it what to show.

use std::io;

use super::opener;
use super::presenter::Presenter;
use super::server::Server;
use super::situation::Situation;
use crate::text::cause;
use crate::text::error::{Error, ErrorCode, Note, Result};

/// A running live view.
pub struct Watch {
    server: Server,
    presenter: Presenter,
}

impl Watch {
    pub fn start(port: Option<u16>, situation: &Situation) -> Result<Self> {
        let server = Server::start(port.unwrap_or(0)).map_err(|error| {
            let cause = match (error.kind(), port) {
                (io::ErrorKind::AddrInUse, Some(port)) => format!("port {port} is already in use"),
                _ => cause(&error),
            };
            Error::new(ErrorCode::Watch, format!("the live view cannot start: {cause}"))
                .advise("`watch` alone picks a free port")
        })?;
        let mut watch = Self { server, presenter: Presenter::new() };
        watch.show(situation);
        Ok(watch)
    }

    /// Opens it in a browser. Gives its address, with a note if that failed.
    pub fn open(&self) -> (String, Option<Note>) {
        let note = opener::open(&self.server.url).err().map(|error| {
            Note::new(ErrorCode::Watch, format!("no browser was opened: {}", cause(&error)))
                .advise("open the address yourself, in a browser on this machine")
        });
        (self.server.url.clone(), note)
    }

    pub fn serves(&self, port: u16) -> bool {
        self.server.port == port
    }

    pub fn show(&mut self, situation: &Situation) {
        self.server.publish(self.presenter.catch_up(situation));
    }
}
