//! From a folder of Java source to a running driver. The driver's own source is in `skirmish/`.

mod compile;
mod sources;

pub use compile::{CompileError, Compiled, compile, needs};
pub use sources::Sources;
