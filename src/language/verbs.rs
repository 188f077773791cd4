//! The table of commands. Parsing, help, hints, completion and a test of the manual all read it.

use super::miss::Parsed;
use super::{Command, Move, Tutorial, grammar, new};
use crate::text::nearest;

#[derive(Debug)]
pub struct Verb {
    pub name: &'static str,
    pub group: Group,
    /// What may follow the name.
    pub forms: &'static [&'static str],
    pub summary: &'static str,
    pub details: &'static str,
    /// Each runs in a new session and an empty folder, as a test proves.
    pub examples: &'static [&'static str],
    pub(super) grammar: fn(&str) -> Parsed<'_, Command<'_>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Play,
    Learn,
    Analyse,
    SetUp,
    Keep,
    Script,
}

impl Group {
    pub fn title(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Learn => "Learn",
            Self::Analyse => "Analyse",
            Self::SetUp => "Set up",
            Self::Keep => "Keep and share",
            Self::Script => "Scripts",
        }
    }
}

impl Verb {
    pub fn named(word: &str) -> Option<&'static Self> {
        let word = if word == "?" {
            "help"
        } else if word.eq_ignore_ascii_case("exit") {
            "quit"
        } else {
            word
        };
        VERBS.iter().find(|verb| verb.name.eq_ignore_ascii_case(word))
    }

    pub fn nearest(word: &str) -> Option<&'static Self> {
        nearest(word, VERBS.iter().map(|verb| verb.name)).and_then(Self::named)
    }
}

pub static VERBS: &[Verb] = &[
    Verb {
        name: "recruit",
        group: Group::Play,
        forms: &["[N] KIND[, [N] KIND]..."],
        summary: "Buy ants for the back of the colony",
        details: "The start of a name will do. If the food does not cover the whole order, none is bought.",
        examples: &["recruit army", "recruit fire ant, 2 bullets"],
        grammar: grammar::recruit,
    },
    Verb {
        name: "done",
        group: Group::Play,
        forms: &[],
        summary: "End recruiting and bring on the horde",
        details: "Unspent food is kept. A horde that came from a file is read again, so an edit counts.",
        examples: &["recruit fire; done"],
        grammar: |rest| Ok((rest, Command::Done)),
    },
    Verb {
        name: "step",
        group: Group::Play,
        forms: &["[N]"],
        summary: "Play one fight or turn, or up to N",
        details: "It stops when the invasion or battle ends. At the prompt, Enter on an empty line steps too.",
        examples: &["recruit fire; done; step", "new orcs; step 3"],
        grammar: grammar::step,
    },
    Verb {
        name: "run",
        group: Group::Play,
        forms: &[],
        summary: "Play to the end of the invasion or battle",
        details: "Afterwards, `back` can take back any number of its fights or turns.",
        examples: &["new orcs; run"],
        grammar: |rest| Ok((rest, Command::Step(u32::MAX))),
    },
    Verb {
        name: "show",
        group: Group::Play,
        forms: &["[grid|colony|horde|food|units|ants|zombies|pack]"],
        summary: "Show the game, a part of it, or a table of kinds",
        details: "In the ants game, `grid` is the two queues, and `horde` is the coming one while you recruit. \
                  `pack` is the rules in force, as the text of a rule pack.",
        examples: &["show", "show zombies"],
        grammar: grammar::show,
    },
    Verb {
        name: "undo",
        group: Group::Play,
        forms: &["[N]"],
        summary: "Take back whole commands",
        details: "Any command that changed the game can be taken back, `new` and `load` too, without limit.",
        examples: &["recruit fire; done; undo 2"],
        grammar: |rest| grammar::travel(rest, Move::Undo),
    },
    Verb {
        name: "redo",
        group: Group::Play,
        forms: &["[N]"],
        summary: "Play again what was taken back",
        details: "One `redo` reverses a whole `back`. A new change drops what could be redone.",
        examples: &["recruit fire; undo; redo"],
        grammar: |rest| grammar::travel(rest, Move::Redo),
    },
    Verb {
        name: "back",
        group: Group::Play,
        forms: &["[N]"],
        summary: "Take back single fights or turns",
        details: "It reaches into the middle of a `run`, but crosses no command other than `step` and `run`.",
        examples: &["new orcs; run; back 2"],
        grammar: |rest| grammar::travel(rest, Move::Back),
    },
    Verb {
        name: "tutorial",
        group: Group::Learn,
        forms: &["[list|next|skip|retry|leave|N|NAME|FILE]"],
        summary: "Learn both games in short lessons",
        details: "Alone, it takes up the course where you left it, or shows the lesson again. A number or name \
                  jumps to a lesson, and a file runs a teacher's own. `tutorial leave` brings back your game.",
        examples: &["tutorial", "tutorial list"],
        grammar: grammar::tutorial,
    },
    Verb {
        name: "next",
        group: Group::Learn,
        forms: &[],
        summary: "Go on to the next lesson",
        details: "Short for `tutorial next`.",
        examples: &["tutorial; recruit carpenter; done; run; next"],
        grammar: |rest| Ok((rest, Command::Tutorial(Tutorial::Next))),
    },
    Verb {
        name: "why",
        group: Group::Learn,
        forms: &["[N]"],
        summary: "Explain the last fight or turn, or number N",
        details: "It gives each effect with its arithmetic and its rule, and says what did not happen.",
        examples: &["recruit army; done; run; why 1"],
        grammar: grammar::why,
    },
    Verb {
        name: "explain",
        group: Group::Learn,
        forms: &["on|off"],
        summary: "Explain every fight and turn as it is played",
        details: "Each step then comes with what `why` would say of it.",
        examples: &["explain on; new orcs; step"],
        grammar: grammar::explain,
    },
    Verb {
        name: "rules",
        group: Group::Learn,
        forms: &["[TOPIC]"],
        summary: "Show this game's rules, or one rule at work",
        details: "Every ant, zombie, trait, phase and ruling is a topic, with an example that is played on a copy. \
                  `rules topics` lists them.",
        examples: &["rules", "rules weaver"],
        grammar: grammar::rules,
    },
    Verb {
        name: "quiz",
        group: Group::Learn,
        forms: &[],
        summary: "Predict the next fight or move",
        details: "It asks only what chance does not decide, and leaves the game as it is.",
        examples: &["recruit fire; done; quiz"],
        grammar: |rest| Ok((rest, Command::Quiz)),
    },
    Verb {
        name: "answer",
        group: Group::Learn,
        forms: &["ANSWER"],
        summary: "Answer the quiz",
        details: "It marks the answer, explains, and keeps a tally.",
        examples: &["recruit fire; done; quiz; answer 15"],
        grammar: grammar::answer,
    },
    Verb {
        name: "hint",
        group: Group::Analyse,
        forms: &[],
        summary: "Suggest the next step",
        details: "In a lesson, each hint gives away a little more. Otherwise it is the next step of the best play.",
        examples: &["hint"],
        grammar: |rest| Ok((rest, Command::Hint)),
    },
    Verb {
        name: "solve",
        group: Group::Analyse,
        forms: &["[SECONDS]"],
        summary: "Find the best score from here, and how to reach it",
        details: "After 10 seconds, or as many as you give, or at Ctrl-C, it gives its best so far and a bound.",
        examples: &["solve"],
        grammar: grammar::solve,
    },
    Verb {
        name: "review",
        group: Group::Analyse,
        forms: &[],
        summary: "Show what each round's recruits cost in points",
        details: "It compares each round that you have recruited for with perfect play.",
        examples: &["recruit army; done; run; review"],
        grammar: |rest| Ok((rest, Command::Review)),
    },
    Verb {
        name: "odds",
        group: Group::Analyse,
        forms: &["[N]"],
        summary: "Play N battles from here, and chart how they end",
        details: "N is 100,000 unless you give it. The dice are fair, and apart from the battle's own.",
        examples: &["load duel.txt; odds 10000"],
        grammar: grammar::odds,
    },
    Verb {
        name: "new",
        group: Group::SetUp,
        forms: &[
            "ants [pack FILE] [food N] [classic|hordes STRING...|from DIR]",
            "orcs [pack FILE] [seed N] [grid ROW/ROW/...]",
            "elves [seed N] [grid ROW/ROW/...]",
        ],
        summary: "Start a game: `new ants`, `new orcs` or `new elves`",
        details: "An ants game has one round for each horde. A battle starts on `data.txt`, or on the rows given, \
                  with `.` for an empty square. A pack changes the rules, and `pack current` keeps those in force. \
                  The elves are the 2021 version of the battle.",
        examples: &["new ants food 60 hordes SZ GA", "new orcs seed 7 grid O/.../..D", "new elves"],
        grammar: new::new,
    },
    Verb {
        name: "load",
        group: Group::SetUp,
        forms: &["FILE"],
        summary: "Open a horde, a grid, a rule pack or a saved game",
        details: "A grid or a pack starts a game. A horde becomes this round's, or starts a game if none is in progress. \
                  A name with spaces goes in quotes.",
        examples: &["load horde_3.data", "load duel.txt"],
        grammar: grammar::load,
    },
    Verb {
        name: "horde",
        group: Group::SetUp,
        forms: &["[ROUND] STRING"],
        summary: "Replace the horde of this round or a later one",
        details: "A letter is a zombie, and a digit adds that many more. `show zombies` has the letters.",
        examples: &["horde SZI1", "horde 5 G2"],
        grammar: grammar::horde,
    },
    Verb {
        name: "seed",
        group: Group::SetUp,
        forms: &["[N|random]"],
        summary: "Show the battle's seed, or set it",
        details: "The same seed gives the same turns, also after `undo`; `seed random` gives others.",
        examples: &["new orcs; seed 42; seed"],
        grammar: grammar::seed,
    },
    Verb {
        name: "dice",
        group: Group::SetUp,
        forms: &["N"],
        summary: "Make every roll N",
        details: "Until the next `seed`, each unit also picks its first enemy in reading order.",
        examples: &["new orcs grid OD; dice 4; run"],
        grammar: grammar::dice,
    },
    Verb {
        name: "save",
        group: Group::Keep,
        forms: &["FILE [force]"],
        summary: "Save the game with its history",
        details: "`load` opens it on any machine. Only an earlier save or transcript is replaced without `force`.",
        examples: &["recruit fire; save game.json; load game.json"],
        grammar: grammar::save,
    },
    Verb {
        name: "transcript",
        group: Group::Keep,
        forms: &["[FILE [force]]"],
        summary: "Show the game so far, or write it to a file",
        details: "The ending picks the form: `.txt`, `.ansi`, `.md`, `.html` for a replay with pictures, or \
                  `.skirmish` for commands that play it again.",
        examples: &["new orcs; run; transcript battle.html"],
        grammar: grammar::transcript,
    },
    Verb {
        name: "watch",
        group: Group::Keep,
        forms: &["[PORT|off]"],
        summary: "Follow the game in a browser, with sound",
        details: "The page only shows; you go on typing here. It is served to this machine alone.",
        examples: &["watch; watch off"],
        grammar: grammar::watch,
    },
    Verb {
        name: "source",
        group: Group::Script,
        forms: &["FILE"],
        summary: "Run a command file",
        details: "Its lines run as if typed. It stops at a failure, and the commands before that stand.",
        examples: &["recruit fire; transcript game.skirmish; source game.skirmish"],
        grammar: grammar::source,
    },
    Verb {
        name: "expect",
        group: Group::Script,
        forms: &[
            "food|round|score|ants|zombies [SIGN] N",
            "turn|orcs|dwarves [SIGN] N",
            "won|lost|phase PHASE|outcome OUTCOME",
            "colony|horde KIND [LIFE][, KIND [LIFE]]...",
            "at ROW/COLUMN orc|dwarf [LIFE]",
            "error COMMAND",
        ],
        summary: "Fail unless the game is so",
        details: "A sign is one of = != < <= > >=. A queue must match whole and in order. `none` stands for an \
                  empty queue or square, or no outcome yet. `error` holds if the command would fail.",
        examples: &["recruit fire; expect food >= 85; expect colony fire 20", "expect error recruit 9 army"],
        grammar: grammar::expect,
    },
    Verb {
        name: "echo",
        group: Group::Script,
        forms: &["TEXT"],
        summary: "Print a line",
        details: "Put the text in quotes if it holds `;` or `#`.",
        examples: &["echo Round 1"],
        grammar: grammar::echo,
    },
    Verb {
        name: "help",
        group: Group::Script,
        forms: &["[COMMAND]"],
        summary: "List the commands, or describe one",
        details: "`rules` explains the games themselves.",
        examples: &["help recruit"],
        grammar: grammar::help,
    },
    Verb {
        name: "quit",
        group: Group::Script,
        forms: &[],
        summary: "Leave",
        details: "So do `exit` and Ctrl-D. `skirmish --resume` brings back the last game played at the prompt.",
        examples: &["quit"],
        grammar: |rest| Ok((rest, Command::Quit)),
    },
];
