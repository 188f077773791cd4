//! Rule packs: TOML files of differences from the classic rules. All that the games rely on of their
//! rules is checked here, once.

mod ability;
mod ants;
mod entry;
mod orcs;
mod reader;
mod record;
mod rulebook;
mod whole;

pub use ability::{ant_ability_text, zombie_ability_text};
pub use reader::{Pack, from_record, parse, read};
pub use record::{inline, record};
pub use rulebook::Rulebook;
pub use whole::whole;
