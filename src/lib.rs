//! Two turn-based combat games, Ants Versus Zombies and Orcs vs. Dwarves, behind one command
//! language.
//!
//! A [`Session`] runs the same commands as the `skirmish` program. Each gives a [`Reply`] or an
//! [`Error`]; the [`State`] is the fold of the [`Event`]s so far.
//!
//! ```
//! use skirmish::{Session, State};
//!
//! let mut session = Session::new();
//! for reply in session.run("new orcs seed 7 grid O/./..D; run")? {
//!     print!("{}", reply.text());
//! }
//! assert!(matches!(session.state(), State::Orcs(battle) if battle.outcome().is_some()));
//!
//! session.run("undo")?;
//! assert!(matches!(session.state(), State::Orcs(battle) if battle.turn() == 0));
//! # Ok::<(), skirmish::Error>(())
//! ```
//!
//! The default feature `terminal` holds the program itself, the server behind `watch`, and the threads.
#![warn(missing_docs)]
#![cfg_attr(
    not(feature = "terminal"),
    allow(dead_code, unused_imports, reason = "only the program needs some of it")
)]

pub mod ants;
#[cfg(feature = "terminal")]
mod check;
mod error;
mod files;
mod host;
mod interpreter;
mod json;
mod language;
mod limits;
#[cfg(feature = "terminal")]
mod mark;
mod misreading;
pub mod orcs;
mod pack;
mod puzzle;
mod render;
mod scenario;
#[cfg(feature = "terminal")]
mod shell;
#[cfg(feature = "terminal")]
mod streams;
mod teach;
mod text;
mod timeline;
mod viewer;
#[cfg(feature = "web")]
mod web;

pub use error::{Error, ErrorCode, Place};
pub use interpreter::{Reply, Session};
#[cfg(feature = "terminal")]
#[doc(hidden)]
pub use shell::main;
pub use timeline::{Event, Setup, State};
