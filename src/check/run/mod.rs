//! Runs a student's program. Nothing here knows the rules of either game.
//!
//! `java` or `command` makes a `launch`, which starts a `process` in the `sandbox`. A `dialogue` asks that
//! process for lines of JSON, and a `breakdown` says why it stopped, with its `stack`.

pub mod archive;
pub mod breakdown;
pub mod command;
pub mod deadline;
pub mod dialogue;
pub mod folder;
pub mod given;
pub mod java;
pub mod launch;
pub mod process;
pub mod sandbox;
pub mod stack;
