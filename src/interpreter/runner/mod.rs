//! Feeds lines of commands to a session, and the replies to a listener.

mod argument;
mod listener;
mod source;
mod stream;

use listener::Flow;
pub(crate) use listener::{Halt, Listener};
pub(crate) use stream::Runner;
