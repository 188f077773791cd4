//! From a folder of Java source to a running driver. The driver's own source is in `skirmish/`.
//!
//! The `outline` of each of the `sources` shows which classes are a `candidate` for the game. To try one
//! we `compile` it, and give it its `data`.

mod candidate;
mod compile;
mod data;
mod given;
mod outline;
mod sources;
mod version;

pub use candidate::Candidate;
pub use compile::{CompileError, Compiled, compile, compile_again, is_compiled, needs};
pub use given::put_in_given;
pub use sources::{CASE_HEADING, Source, Sources};
