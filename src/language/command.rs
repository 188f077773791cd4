//! A parsed command. Kinds, hordes and grids are still text, since the rules give them their meaning.

use serde::Serialize;

use super::Claim;
use crate::game::orcs::Square;
use crate::text::Word;

#[derive(Clone, Debug)]
pub enum Command<'a> {
    Move(Move<'a>),
    Export(FileToWrite<'a>),
    Puzzle(Option<Level>, Option<PuzzleNumber>),
    PuzzleList,
    /// The next lesson or puzzle, whichever is under way.
    Next,
    Retry,
    ShowSeed,
    Show(Option<Shown>),
    /// `show` with the name of a kind.
    ShowKind(Word<'a>),
    Clear,
    Transcript(Option<FileToWrite<'a>>),
    Save(FileToWrite<'a>),
    Source(Word<'a>),
    /// The claim, and the way it was written.
    Expect(Claim<'a>, Word<'a>),
    ExpectBest,
    ExpectError(Word<'a>),
    Echo(&'a str),
    Help(Option<Word<'a>>),
    Quit,
    Why(Option<u32>),
    Explain(bool),
    Rules(Option<Word<'a>>),
    Tutorial(Tutorial<'a>),
    Quiz,
    Drill(Questions<'a>),
    StopQuiz,
    Worksheet(FileToWrite<'a>, Questions<'a>),
    Answer(Word<'a>),
    Solve {
        seconds: Option<u64>,
    },
    Autoplay,
    Hint,
    Review,
    Odds(Option<u64>),
    Watch {
        port: Option<u16>,
    },
    WatchOff,
}

/// A command that changes the game, and does nothing else.
#[derive(Clone, Debug)]
pub enum Move<'a> {
    NewAnts(NewAnts<'a>),
    NewOrcs(NewOrcs<'a>),
    Load(Word<'a>),
    Horde {
        round: Option<u32>,
        horde: Word<'a>,
    },
    /// A unit's name, or `None` to clear the squares.
    Place(Option<Word<'a>>, Vec<Square>),
    /// `None` for a random one.
    Seed(Option<u64>),
    /// The roll, and the way it was written.
    Dice(u32, Word<'a>),
    Recruit(Vec<Order<'a>>),
    Dismiss(Word<'a>),
    Done,
    /// Up to this many fights or turns.
    Step(u32),
    /// The claim, and the way it was written.
    RunUntil(Claim<'a>, Word<'a>),
    /// `done` while recruiting, and otherwise `step`.
    Fight(u32),
    Travel(Travel, u32),
}

#[derive(Clone, Debug, Default)]
pub struct NewAnts<'a> {
    pub pack: Option<PackName<'a>>,
    pub food: Option<u32>,
    pub hordes: Option<Hordes<'a>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct NewOrcs<'a> {
    pub pack: Option<PackName<'a>>,
    pub seed: Option<u64>,
    pub grid: Option<GivenGrid<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub enum GivenGrid<'a> {
    Rows(Word<'a>),
    File(Word<'a>),
}

#[derive(Clone, Copy, Debug)]
pub enum PackName<'a> {
    Elves,
    /// The rules in force.
    Current,
    /// The pack itself, in braces.
    Inline(Word<'a>),
    File(Word<'a>),
}

#[derive(Clone, Copy, Debug)]
pub struct Order<'a> {
    pub count: u32,
    pub ant: Word<'a>,
}

#[derive(Clone, Debug)]
pub enum Hordes<'a> {
    Classic,
    Given(Vec<Word<'a>>),
    Folder(Word<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Undo,
    Redo,
    Back,
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum PuzzleNumber {
    Given(u32),
    Daily,
}

#[derive(Clone, Copy, Debug)]
pub enum Shown {
    Grid,
    Colony,
    Horde,
    Food,
    Units,
    Ants,
    Zombies,
    Pack,
    Campaign,
    Grids,
}

impl Shown {
    pub const NAMED: &[(&str, Self)] = &[
        ("grid", Self::Grid),
        ("colony", Self::Colony),
        ("horde", Self::Horde),
        ("food", Self::Food),
        ("units", Self::Units),
        ("ants", Self::Ants),
        ("shop", Self::Ants),
        ("zombies", Self::Zombies),
        ("pack", Self::Pack),
        ("campaign", Self::Campaign),
        ("grids", Self::Grids),
    ];
}

/// What a drill or a worksheet is to ask.
#[derive(Clone, Copy, Debug, Default)]
pub struct Questions<'a> {
    pub count: Option<u32>,
    pub topic: Option<Word<'a>>,
    pub seed: Option<u64>,
}

/// A file to write.
#[derive(Clone, Copy, Debug)]
pub struct FileToWrite<'a> {
    pub name: Word<'a>,
    pub force: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Tutorial<'a> {
    Continue,
    List,
    Next,
    Skip,
    Retry,
    Leave,
    Number(u32),
    /// A lesson's name, or a file of lessons.
    Named(Word<'a>),
}

impl Tutorial<'static> {
    pub const NAMED: &'static [(&'static str, Self)] = &[
        ("list", Self::List),
        ("next", Self::Next),
        ("skip", Self::Skip),
        ("retry", Self::Retry),
        ("leave", Self::Leave),
    ];
}
