//! The tests, in folders named as those of `src/`. They are one program, so that they are linked once.

mod api;
#[cfg(unix)]
mod check;
mod cli;
mod game;
mod host;
mod imports;
mod interpreter;
mod kit;
mod language;
mod manual;
mod render;
mod support;
mod teach;
mod viewer;
#[cfg(windows)]
mod windows;
