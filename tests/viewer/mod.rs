//! The live view.

mod watch;
