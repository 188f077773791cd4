//! The live view, which follows a session.

use std::io;

use super::presenter::Presenter;
use super::server::Server;
use super::situation::Situation;
use crate::text::cause;
use crate::text::error::{Error, ErrorCode, Result};

/// A running live view.
pub struct Watch {
    server: Server,
    presenter: Presenter,
}

impl Watch {
    pub fn start(port: Option<u16>, situation: &Situation) -> Result<Self> {
        let server = Server::start(port.unwrap_or(0)).map_err(|error| {
            let cause = match (error.kind(), port) {
                (io::ErrorKind::AddrInUse, Some(port)) => format!("port {port} is taken"),
                _ => cause(&error),
            };
            Error::new(ErrorCode::Watch, format!("the live view cannot start: {cause}"))
                .advise("`watch` alone picks a free port")
        })?;
        let mut watch = Self { server, presenter: Presenter::new() };
        watch.show(situation);
        Ok(watch)
    }

    pub fn url(&self) -> &str {
        &self.server.url
    }

    pub fn serves(&self, port: u16) -> bool {
        self.server.port == port
    }

    pub fn show(&mut self, situation: &Situation) {
        self.server.publish(self.presenter.catch_up(situation));
    }
}
