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

#[cfg(feature = "terminal")]
mod check;
#[cfg(feature = "terminal")]
mod cli;
mod game;
mod host;
mod interpreter;
#[cfg(feature = "terminal")]
mod kit;
mod language;
mod render;
mod teach;
mod text;
mod viewer;
#[cfg(feature = "web")]
mod web;

#[cfg(feature = "terminal")]
#[doc(hidden)]
pub use cli::main;
pub use game::timeline::{Event, Setup, State};
pub use game::{ants, orcs};
pub use interpreter::{Reply, Session};
pub use text::error::{Error, ErrorCode, Place};
