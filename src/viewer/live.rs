//! The live view, which follows a session.

use super::situation::Situation;
#[cfg(feature = "terminal")]
use super::watch::Watch;
use crate::host::Serving;
use crate::text::error::{Note, Result};

#[derive(Default)]
pub enum LiveView {
    #[default]
    Off,
    /// On a host that touches nothing, `watch` succeeds and no server starts.
    Pretended,
    #[cfg(feature = "terminal")]
    Running(Box<Watch>),
}

impl LiveView {
    /// Starts it, unless it runs on this port already. Gives its address, with a note if no browser opened.
    #[cfg_attr(not(feature = "terminal"), expect(unused_variables))]
    pub fn start(
        &mut self,
        serving: Serving,
        port: Option<u16>,
        now: &Situation,
    ) -> Result<(String, Option<Note>)> {
        match (serving, &*self) {
            (Serving::Pretended, _) => {
                *self = Self::Pretended;
                Ok(("about:blank".to_owned(), None))
            }
            #[cfg(feature = "terminal")]
            (Serving::Real, Self::Running(watch)) if port.is_none_or(|port| watch.serves(port)) => {
                Ok(watch.open())
            }
            #[cfg(feature = "terminal")]
            (Serving::Real, _) => {
                let watch = Watch::start(port, now)?;
                let opened = watch.open();
                *self = Self::Running(watch.into());
                Ok(opened)
            }
        }
    }

    pub fn is_on(&self) -> bool {
        !matches!(self, Self::Off)
    }

    /// A command has run, and this is where it has left the game.
    #[cfg_attr(not(feature = "terminal"), expect(unused_variables))]
    pub fn show(&mut self, now: &Situation) {
        #[cfg(feature = "terminal")]
        if let Self::Running(watch) = self {
            watch.show(now);
        }
    }
}
