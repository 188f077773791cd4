//! The program: its flags, its prompt, `mark` and `test`.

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
mod test;
mod web;
#[cfg(target_os = "linux")]
mod wine;
