//! Finding, starting, confining and stopping a program.

mod confined;
mod java;
mod jdks;
mod languages;
#[cfg(target_os = "linux")]
pub mod unconfined;
mod unruly;
