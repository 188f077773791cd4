//! The program: its flags, its prompt and `mark`.

#[cfg(unix)]
mod flags;
mod mark;
#[cfg(unix)]
mod memory;
#[cfg(unix)]
mod prompt;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
pub mod terminal;
