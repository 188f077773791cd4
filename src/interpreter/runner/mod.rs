//! Feeds lines of commands to a session, and the replies to a listener.

mod argument;
mod listener;
mod sources;
mod stream;
mod typed;

use listener::Flow;
pub(crate) use listener::{Halt, Listener, Nobody};
pub(crate) use stream::Runner;
