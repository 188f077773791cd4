//! Rule packs: differences from the classic rules.
//!
//! A pack is a [`PackFile`], whether it comes from TOML or from a save. All that the games rely on of
//! their rules is checked here, once, as it becomes a [`Pack`].

mod ability;
mod ants;
mod check;
mod file;
mod key;
mod marks;
mod orcs;
mod reader;
mod rulebook;
mod toml_text;
mod whole;
mod writer;

pub use ability::{ant_ability_text, zombie_ability_text};
pub use check::{Pack, from_record};
pub use file::PackFile;
pub use marks::{Marks, Name, marks_text};
pub use reader::{parse, read};
pub use rulebook::Rulebook;
pub use whole::whole;
pub use writer::{inline, record};
