//! The live view, which follows a timeline.

use std::io;

use super::Said;
use super::relay::Relay;
use super::server::Live;
use crate::error::{Error, ErrorCode, Result};
use crate::text::cause;
use crate::timeline::Timeline;

/// A running live view.
pub struct Watch {
    live: Live,
    relay: Relay,
}

impl Watch {
    pub fn start(port: Option<u16>, timeline: &Timeline) -> Result<Self> {
        let live = Live::start(port.unwrap_or(0)).map_err(|error| {
            let cause = match (error.kind(), port) {
                (io::ErrorKind::AddrInUse, Some(port)) => format!("port {port} is taken"),
                _ => cause(&error),
            };
            Error::new(ErrorCode::Watch, format!("the live view cannot start: {cause}"))
                .advise("`watch` alone picks a free port")
        })?;
        let mut watch = Self { live, relay: Relay::new() };
        watch.show(timeline, None);
        Ok(watch)
    }

    pub fn url(&self) -> &str {
        self.live.url()
    }

    pub fn serves(&self, port: u16) -> bool {
        self.live.port() == port
    }

    pub fn show(&mut self, timeline: &Timeline, said: Option<&Said>) {
        self.live.publish(self.relay.catch_up(timeline, said));
    }
}
