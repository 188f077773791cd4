//! Finding, reading and writing files.

pub mod files;
mod sheets;
#[cfg(unix)]
mod writing;
