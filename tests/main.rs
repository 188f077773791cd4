//! The tests, by behaviour. They are one program, so that they are linked once.

mod analysis;
mod ants;
mod files;
mod history;
mod limits;
mod manual;
mod orcs;
#[cfg(unix)]
mod prompt;
mod robustness;
mod saves;
mod scripts;
mod support;
mod teaching;
mod transcripts;
mod watch;
