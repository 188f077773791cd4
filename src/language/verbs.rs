//! The table of commands. Parsing, help, hints, completion and a test of the manual all read it.

use super::verb::{Group, Verb};
use super::{Command, Move, Travel, grammar, new};

pub static VERBS: &[Verb] = &[
    Verb {
        name: "recruit",
        group: Group::Play,
        forms: &["[N] KIND[, [N] KIND]..."],
        summary: "Buy ants, which join the back of your queue",
        details: "You can type only the start of a name, and you can leave out the commas. `buy` does the \
                  same. If you do not have enough food for all the ants, none is bought.",
        examples: &["recruit army", "recruit fire ant, 2 bullets"],
        grammar: grammar::recruit,
    },
    Verb {
        name: "dismiss",
        group: Group::Play,
        forms: &["KIND"],
        summary: "Remove one ant that you bought in this round",
        details: "You get its food back, and the other ants keep their order. If you bought several of that \
                  kind, the last one leaves.",
        examples: &["recruit army, fire; dismiss army"],
        grammar: grammar::dismiss,
    },
    Verb {
        name: "done",
        group: Group::Play,
        forms: &[],
        summary: "Stop buying ants, and start the invasion",
        details: "The invasion is the fights of this round. You keep the food that is left. You can keep \
                  the zombies in a file of your own (see `help load`). If you change that file, `done` uses the new version.",
        examples: &["recruit fire; done"],
        grammar: |rest| Ok((rest, Command::Move(Move::Done))),
    },
    Verb {
        name: "step",
        group: Group::Play,
        forms: &["[N]"],
        summary: "Play one fight or turn, or N of them",
        details: "It stops when the invasion or battle ends. Pressing Enter on an empty line does the same \
                  as `step`.",
        examples: &["recruit fire; done; step", "new orcs; step 3"],
        grammar: grammar::step,
    },
    Verb {
        name: "run",
        group: Group::Play,
        forms: &["[until CLAIM]"],
        summary: "Play to the end of the invasion or battle",
        details: "A claim is a statement about the game, such as `zombies 2`; `help expect` lists them. With \
                  `until`, play stops as soon as the claim is true. If it would never be true, the game \
                  does not change. Afterwards, `back` can take back single fights or turns.",
        examples: &["new orcs; run", "recruit fire, army; done; run until zombies 2"],
        grammar: grammar::run,
    },
    Verb {
        name: "fight",
        group: Group::Play,
        forms: &["[N]"],
        summary: "Start the invasion, or play its next fight",
        details: "While you recruit, it is the same as `done`. After that, it is the same as `step`.",
        examples: &["recruit fire; fight; fight"],
        grammar: grammar::fight,
    },
    Verb {
        name: "show",
        group: Group::Play,
        forms: &["[grid|colony|horde|campaign|food|units]", "ants|zombies|KIND|pack|grids"],
        summary: "Show the game, or a table of ants or zombies",
        details: "In the ants game, `colony` is your queue of ants, `horde` is the queue of zombies, and \
            `grid` shows the two queues together. `campaign` lists the horde of every round. `pack` prints \
            this game's rules \
                  as a rule pack: a file that you can edit and `load`. `grids` lists the built-in grids. \
                  `status` is the same as `show`.",
        examples: &["show", "show zombies"],
        grammar: grammar::show,
    },
    Verb {
        name: "undo",
        group: Group::Play,
        forms: &["[N]"],
        summary: "Take back the last command, or the last N",
        details: "You can take back any command that changed the game, even `new` and `load`. There is no \
                  limit.",
        examples: &["recruit fire; done; undo 2"],
        grammar: |rest| grammar::travel(rest, Travel::Undo),
    },
    Verb {
        name: "redo",
        group: Group::Play,
        forms: &["[N]"],
        summary: "Play again what you took back",
        details: "One `redo` cancels one `undo`, or one whole `back` command. If you then change the game, \
            there is nothing to redo.",
        examples: &["recruit fire; undo; redo"],
        grammar: |rest| grammar::travel(rest, Travel::Redo),
    },
    Verb {
        name: "back",
        group: Group::Play,
        forms: &["[N]"],
        summary: "Take back single fights or turns",
        details: "It can take back just a part of a `run`. It takes back only `step` and `run`; use `undo` for \
                  other commands.",
        examples: &["new orcs; run; back 2"],
        grammar: |rest| grammar::travel(rest, Travel::Back),
    },
    Verb {
        name: "tutorial",
        group: Group::Learn,
        forms: &["[list|next|skip|retry|leave|N|NAME|FILE]"],
        summary: "Learn both games in short lessons",
        details: "`tutorial` alone opens the first lesson that you have not passed. In a lesson, it shows \
                  that lesson again. A number or a name opens that lesson. A file name opens your \
                  teacher's lessons. `tutorial leave` brings back your own game.",
        examples: &["tutorial", "tutorial list"],
        grammar: grammar::tutorial,
    },
    Verb {
        name: "puzzle",
        group: Group::Learn,
        forms: &["[easy|medium|hard] [N|daily]", "list"],
        summary: "Find the best score in a small ants game",
        details: "The goal of a puzzle is its best possible score. The same level and number give everyone \
                  the same puzzle. Without a number, you get the next one that you have not solved. `daily` \
                  is today's puzzle. `puzzle list` shows your scores.",
        examples: &["puzzle", "puzzle medium 12", "puzzle list"],
        grammar: grammar::puzzle,
    },
    Verb {
        name: "next",
        group: Group::Learn,
        forms: &[],
        summary: "Go on to the next lesson or puzzle",
        details: "In a lesson it is short for `tutorial next`.",
        examples: &["puzzle easy 1; next"],
        grammar: |rest| Ok((rest, Command::Next)),
    },
    Verb {
        name: "retry",
        group: Group::Learn,
        forms: &[],
        summary: "Start this game, lesson or puzzle again",
        details: "A battle gets new random rolls, unless you started skirmish with `--seed`. In a lesson it \
            is short for `tutorial retry`.",
        examples: &["puzzle easy 1; done; retry"],
        grammar: |rest| Ok((rest, Command::Retry)),
    },
    Verb {
        name: "why",
        group: Group::Learn,
        forms: &["[N]"],
        summary: "Explain the last fight or turn, or an earlier one",
        details: "It shows each thing that happened, with its numbers and its rule. It also says why an \
                  ability did nothing.",
        examples: &["recruit army; done; run; why 1"],
        grammar: grammar::why,
    },
    Verb {
        name: "explain",
        group: Group::Learn,
        forms: &["on|off"],
        summary: "Explain every fight and turn as it is played",
        details: "After `explain on`, every fight or turn is followed by the text of `why`.",
        examples: &["explain on; new orcs; step"],
        grammar: grammar::explain,
    },
    Verb {
        name: "rules",
        group: Group::Learn,
        forms: &["[TOPIC|all]"],
        summary: "Show this game's rules, or an example of one rule",
        details: "Every ant, zombie and rule is a topic with an example. The example does not change your \
                  game. `rules topics` lists the topics, and `rules all` shows every rule.",
        examples: &["rules", "rules weaver"],
        grammar: grammar::rules,
    },
    Verb {
        name: "quiz",
        group: Group::Learn,
        forms: &["[N] [TOPIC] [seed N]", "stop"],
        summary: "Get questions about the next fight or move, or the rules",
        details: "`quiz` alone asks one question about your game. With a number or a topic, it asks several \
                  questions about small example games. After a wrong answer, it asks about that rule more \
                  often. A quiz does not change your game.",
        examples: &["recruit fire; done; quiz", "quiz 10", "quiz weaver"],
        grammar: grammar::quiz,
    },
    Verb {
        name: "answer",
        group: Group::Learn,
        forms: &["ANSWER"],
        summary: "Answer a question of a quiz or a lesson",
        details: "It tells you if you are right, explains the answer, and counts your right answers.",
        examples: &["recruit fire; done; quiz; answer 15"],
        grammar: grammar::answer,
    },
    Verb {
        name: "hint",
        group: Group::Analyse,
        forms: &[],
        summary: "Suggest the next step",
        details: "The first hint is small. Each new hint tells you more, until you get the best next \
                  command.",
        examples: &["hint"],
        grammar: |rest| Ok((rest, Command::Hint)),
    },
    Verb {
        name: "solve",
        group: Group::Analyse,
        forms: &["[SECONDS]"],
        summary: "Find the best score from here, and how to reach it",
        details: "It searches for 10 seconds at most, or for as many as you give. Ctrl-C stops it sooner. If \
                  it could not finish, it shows the best score that it found, and a maximum: no score can \
                  be higher.",
        examples: &["solve"],
        grammar: grammar::solve,
    },
    Verb {
        name: "autoplay",
        group: Group::Analyse,
        forms: &[],
        summary: "Play the rest of the game for the best score",
        details: "It plays what `solve` finds, and one `undo` takes it all back. It does not count for a \
            puzzle or a lesson.",
        examples: &["autoplay; undo"],
        grammar: |rest| Ok((rest, Command::Autoplay)),
    },
    Verb {
        name: "review",
        group: Group::Analyse,
        forms: &[],
        summary: "Show in which rounds you lost points",
        details: "It compares the ants that you bought in each round with the best plan. It first asks you \
            to find the mistake yourself, except in a script. Type `review` again to see a better plan.",
        examples: &["recruit army; done; run; review"],
        grammar: |rest| Ok((rest, Command::Review)),
    },
    Verb {
        name: "odds",
        group: Group::Analyse,
        forms: &["[N]"],
        summary: "Play N battles from here, and show how often each side wins",
        details: "If you give no N, it plays 100,000 battles. They use their own random rolls, and your \
                  battle does not change.",
        examples: &["load duel.txt; odds 10000"],
        grammar: grammar::odds,
    },
    Verb {
        name: "new",
        group: Group::SetUp,
        forms: &[
            "ants [pack FILE] [food N] [classic|hordes STRING...|from DIR]",
            "orcs [pack FILE] [seed N] [FILE|grid ROW/ROW/...]",
            "elves [seed N] [FILE|grid ROW/ROW/...]",
        ],
        summary: "Start a game: `new ants`, `new orcs` or `new elves`",
        details: "An ants game has one round for each horde. `classic` uses the five built-in hordes, and \
                  `from` uses the horde files in a folder. A battle starts on your `data.txt`, or else on a \
                  built-in grid. You can also give a file, or rows: `O` is an orc, `D` is a dwarf, `.` is \
                  an empty square, and `/` ends a row. A pack is a file that changes \
                  the rules. Write `pack current` to keep the rules, the food and the hordes of your game. \
                  `elves` is another version of the battle, with different rules.",
        examples: &["new ants food 60 hordes SZ GA", "new orcs seed 7 grid O/.../..D", "new elves"],
        grammar: new::new,
    },
    Verb {
        name: "load",
        group: Group::SetUp,
        forms: &["FILE"],
        summary: "Open a horde, a grid, a rule pack or a saved game",
        details: "A grid starts a new game, and so does a rule pack (a file that changes the rules). A horde \
                  replaces the horde of this round, or starts a game if you are not playing one. If the file \
                  name has spaces, put it in quotes.",
        examples: &["load horde_3.data", "load duel.txt"],
        grammar: grammar::load,
    },
    Verb {
        name: "horde",
        group: Group::SetUp,
        forms: &["[ROUND] STRING"],
        summary: "Replace the horde of this round or a later one",
        details: "Each letter is one zombie, and a digit adds that many more of it. `show zombies` lists the \
                  letters.",
        examples: &["horde SZI1", "horde 5 G2"],
        grammar: grammar::horde,
    },
    Verb {
        name: "place",
        group: Group::SetUp,
        forms: &["orc|dwarf|none ROW/COLUMN..."],
        summary: "Edit the grid before the first turn",
        details: "Rows and columns count from 0. `new orcs grid .` starts with an empty grid.",
        examples: &["new orcs grid .; place orc 0/0 0/1; place dwarf 4/4"],
        grammar: grammar::place,
    },
    Verb {
        name: "seed",
        group: Group::SetUp,
        forms: &["[N|random]"],
        summary: "Show or set the number that decides a battle's rolls",
        details: "This number is called the seed. The same seed gives the same turns, even after `undo`. \
                  `seed random` picks a new seed.",
        examples: &["new orcs; seed 42; seed"],
        grammar: grammar::seed,
    },
    Verb {
        name: "dice",
        group: Group::SetUp,
        forms: &["N"],
        summary: "Make every roll of the dice give N",
        details: "Each unit then attacks the first enemy next to it, in reading order: row by row, from the \
                  top left. `seed N` or `seed random` makes the rolls random again.",
        examples: &["new orcs grid OD; dice 4; run"],
        grammar: grammar::dice,
    },
    Verb {
        name: "save",
        group: Group::Keep,
        forms: &["FILE [force]"],
        summary: "Save the game with its history",
        details: "`load` opens it on any machine. It can replace your earlier save of this game. To replace \
            any other file, add `force`.",
        examples: &["recruit fire; save game.json; load game.json"],
        grammar: grammar::save,
    },
    Verb {
        name: "transcript",
        group: Group::Keep,
        forms: &["[FILE [force]]"],
        summary: "Show the game so far, or write it to a file",
        details: "The end of the file name sets the type. `.txt`, `.ansi` and `.md` are text. `.html` is a \
                  replay with pictures. `.skirmish` is a list of commands that play the game again.",
        examples: &["new orcs; run; transcript battle.html"],
        grammar: grammar::transcript,
    },
    Verb {
        name: "worksheet",
        group: Group::Keep,
        forms: &["FILE [N] [TOPIC] [seed N] [force]"],
        summary: "Write questions to print, and their answers",
        details: "End the file name in `.html` for printing, or in `.md`. The answers go in a second file, \
                  with `-key` in its name. You get 10 questions, or N, on the rules of this game. The same \
                  seed number gives the same questions.",
        examples: &["worksheet week3.html", "worksheet armor.md 6 armor seed 7"],
        grammar: grammar::worksheet,
    },
    Verb {
        name: "export",
        group: Group::Keep,
        forms: &["FILE|DIR [force]"],
        summary: "Write the grid or the hordes for a student's program",
        details: "A grid is written as ten rows of ten characters. The hordes are written to a folder, in \
                  one `horde_N.data` file for each round.",
        examples: &["export week3", "new orcs duel.txt; export data.txt"],
        grammar: grammar::export,
    },
    Verb {
        name: "watch",
        group: Group::Keep,
        forms: &["[PORT|off]"],
        summary: "Follow the game in a browser, with sound",
        details: "The page only shows the game, so you still type here. It opens only on this computer.",
        examples: &["watch; watch off"],
        grammar: grammar::watch,
    },
    Verb {
        name: "source",
        group: Group::Script,
        forms: &["FILE"],
        summary: "Run a command file",
        details: "Each line runs as if you typed it. If a command fails, the file stops there. The commands \
                  before it are not taken back.",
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
            "best",
            "error COMMAND",
        ],
        summary: "Check a claim about the game, and fail if it is false",
        details: "A sign is one of = != < <= > >=. A phase is `recruit` or `invasion`. An outcome is how a \
            battle ends: `orcs`, `dwarves`, `draw` or `ceasefire`. For `colony` or `horde`, list the whole \
            queue in order. \
                  `none` means an empty queue, an empty square, or no outcome yet. `best` is true if you can \
                  still get the best score. `error` is true if the command is written correctly but would \
                  fail.",
        examples: &["recruit fire; expect food >= 85; expect colony fire 20", "expect error recruit 9 army"],
        grammar: grammar::expect,
    },
    Verb {
        name: "echo",
        group: Group::Script,
        forms: &["TEXT"],
        summary: "Print a line",
        details: "Put the text in quotes if it contains `;` or `#`.",
        examples: &["echo Round 1"],
        grammar: grammar::echo,
    },
    Verb {
        name: "clear",
        group: Group::Script,
        forms: &[],
        summary: "Clear the screen",
        details: "The game stays as it is.",
        examples: &["clear"],
        grammar: |rest| Ok((rest, Command::Clear)),
    },
    Verb {
        name: "help",
        group: Group::Script,
        forms: &["[COMMAND|TOPIC|all]"],
        summary: "List the commands, or describe one",
        details: "`rules` explains the games themselves, and `help fire` is the same as `rules fire`.",
        examples: &["help recruit"],
        grammar: grammar::help,
    },
    Verb {
        name: "quit",
        group: Group::Script,
        forms: &[],
        summary: "Leave skirmish",
        details: "`q`, `exit` and Ctrl-D do the same. `skirmish --resume` brings back your last game, lesson \
                  or quiz.",
        examples: &["quit"],
        grammar: |rest| Ok((rest, Command::Quit)),
    },
];
