//! The limits on games, commands and files. Each is checked while reading, before the memory is spent.

pub const ZOMBIES: usize = 10_000;
pub const ANTS: usize = 10_000;
pub const ROUNDS: usize = 100;
pub const FOOD: u32 = 1_000_000;
/// Any life, cost, damage or other number of a rule pack. A life must fit a byte.
pub const STAT: u32 = 250;
/// The letters in the name of a kind or a side.
pub const NAME: usize = 20;
/// The characters in the title of a pack.
pub const TITLE: usize = 60;
/// In one game. Each takes 40 bytes, and loading a save of the game in play holds three copies.
pub const EVENTS: usize = 4_000_000;
/// Below 2^53, so that every JSON reader keeps a seed exact.
pub const SEED: u64 = (1 << 53) - 1;
/// In one `odds`.
pub const BATTLES: u64 = 1_000_000_000;
/// In a drill or a worksheet.
pub const QUESTIONS: u64 = 500;
/// For one `solve`: a day.
pub const SECONDS: u64 = 86_400;

pub const LINE_BYTES: usize = 64 << 10;
pub const FILE_BYTES: usize = 1 << 20;
pub const SAVE_BYTES: usize = 256 << 20;

pub const SOURCE_DEPTH: usize = 16;
pub const SOURCE_FILES: usize = 10_000;

/// Fights, turns and other commands in a replay page or the live view.
pub const FRAMES: usize = 20_000;
/// The fights of one command that are told, and that `explain on` explains.
pub const FIGHTS_TOLD: usize = 100_000;
pub const FIGHTS_EXPLAINED: usize = 10_000;
/// The most of a game whose transcript is to be read. Its text takes far more memory than its log.
pub const TRANSCRIPT_EVENTS: usize = 500_000;
pub const TRANSCRIPT_COMMANDS: usize = 50_000;
