//! The tests, by behaviour. They are one program, so that they are linked once.

mod analysis;
mod ants;
mod api;
mod cases;
#[cfg(unix)]
mod check;
mod course;
mod drill;
mod files;
#[cfg(unix)]
mod flags;
mod history;
mod imports;
mod limits;
mod manual;
mod mark;
#[cfg(unix)]
mod memory;
mod orcs;
mod packs;
#[cfg(unix)]
mod prompt;
mod puzzles;
mod robustness;
mod saves;
#[cfg(unix)]
mod screen;
mod scripts;
mod sheets;
mod support;
mod teaching;
#[cfg(unix)]
mod terminal;
mod transcripts;
mod watch;
mod words;
#[cfg(unix)]
mod writing;
