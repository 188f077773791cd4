//! What is expected of a student's program, beyond the rules of its game.

use super::assignment::Assignment;
use crate::game::ants::ZombieKind;
use crate::game::orcs::{self, SIZE};
use crate::game::pack::Rulebook;
use crate::render::Style::{Command, Heading};
use crate::render::script::opening;
use crate::render::words::count;
use crate::render::{Literal, Page, Prose, row, say};
use crate::text::quotes;
use crate::text::tidy::capitalised;

pub const ADVICE: &str = "to see what a program must do, run `skirmish check --expected ants`, or the same \
    with `orcs`";

/// The course's methods of an ants program, in an order in which they can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    GetFood,
    GetAntTypes,
    GetAntCost,
    RecruitAnt,
    GetColonyDesc,
    ReadHordeFile,
    GetHordeDesc,
    NextFight,
    IsInvasionOver,
    GetRoundNumber,
    IsGameOver,
    GetEndingMessage,
}

impl Method {
    pub const ALL: [Self; 12] = [
        Self::GetFood,
        Self::GetAntTypes,
        Self::GetAntCost,
        Self::RecruitAnt,
        Self::GetColonyDesc,
        Self::ReadHordeFile,
        Self::GetHordeDesc,
        Self::NextFight,
        Self::IsInvasionOver,
        Self::GetRoundNumber,
        Self::IsGameOver,
        Self::GetEndingMessage,
    ];

    /// What it returns, its name, and its parameter.
    pub fn heading(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::GetFood => ("int", "getFood", ""),
            Self::GetAntTypes => ("String[]", "getAntTypes", ""),
            Self::GetAntCost => ("int", "getAntCost", "String antType"),
            Self::RecruitAnt => ("boolean", "recruitAnt", "String antType"),
            Self::GetColonyDesc => ("String", "getColonyDesc", ""),
            Self::ReadHordeFile => ("void", "readHordeFile", "String fileName"),
            Self::GetHordeDesc => ("String", "getHordeDesc", ""),
            Self::NextFight => ("void", "nextFight", ""),
            Self::IsInvasionOver => ("boolean", "isInvasionOver", ""),
            Self::GetRoundNumber => ("int", "getRoundNumber", ""),
            Self::IsGameOver => ("boolean", "isGameOver", ""),
            Self::GetEndingMessage => ("String", "getEndingMessage", ""),
        }
    }

    pub fn name(self) -> &'static str {
        self.heading().1
    }

    /// `int getAntCost(String antType)`.
    pub fn signature(self) -> String {
        let (returns, name, parameter) = self.heading();
        format!("{returns} {name}({parameter})")
    }

    /// What it must do, in whole sentences. Backticks mark code.
    pub fn duty(self, assignment: &Assignment) -> String {
        let rules = assignment.rules.ants();
        let ant = &rules[rules.ants().next().expect("some ant is sold")];
        let zombie = &rules[ZombieKind::Standard];
        let (ant_name, zombie_name) = (capitalised(&ant.name), capitalised(&zombie.name));
        match self {
            Self::GetFood => format!("Returns the food that is left. A new game has {}.", assignment.food),
            Self::GetAntTypes => format!("Returns the name of each kind of ant, such as `{ant_name} Ant`."),
            Self::GetAntCost => "Returns the cost of the ant with this name.".into(),
            Self::RecruitAnt => "If there is enough food, pays for this ant, adds it to the back of the \
                                 colony, and returns true. If not, returns false."
                .into(),
            Self::GetColonyDesc => format!(
                "Returns a line for each ant, the front one first, with its name and its life: \
                 `{ant_name} Ant - Life: {}`.",
                ant.life
            ),
            Self::ReadHordeFile => format!(
                "Reads this round's horde from the file's one line. Each letter is one zombie. A digit adds \
                 that many more zombies of the same kind: `{}2` is three {} zombies.",
                zombie.letter, zombie.name
            ),
            Self::GetHordeDesc => format!(
                "Returns a line for each zombie, the front one first: `{zombie_name} Zombie - Life: {}`.",
                zombie.life
            ),
            Self::NextFight => "Plays one fight. The front ant attacks once. Then the front zombie attacks. \
                Then the dead are removed, and each dead zombie pays its reward."
                .into(),
            Self::IsInvasionOver => "We call it once after each fight. Returns true if no ant or no zombie is \
                                     left. If no zombie is left, it also heals the ants and starts the next round."
                .into(),
            Self::GetRoundNumber => {
                "Returns the round. It starts at 1, and goes up by 1 when all the zombies of a horde are \
                 dead.".into()
            }
            Self::IsGameOver => format!(
                "Returns true if zombies are left, but no ants. Also returns true after the ants survive {}.",
                count(assignment.rounds, "round")
            ),
            Self::GetEndingMessage => {
                "Returns `Game Over` after a loss. After a win, returns the food that is left: `Score: 40`.".into()
            }
        }
    }
}

/// One thing that a program must do.
pub struct Demand {
    pub title: String,
    /// Whole sentences, in which backticks mark code.
    pub text: String,
    /// Lines to show as they are.
    pub example: Vec<String>,
}

impl Demand {
    fn new(title: &str, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), example: Vec::new() }
    }

    fn like(self, example: impl IntoIterator<Item = String>) -> Self {
        Self { example: example.into_iter().collect(), ..self }
    }
}

/// What a program in Java must do, in an order in which it can be written.
pub fn demands(assignment: &Assignment) -> Vec<Demand> {
    match &assignment.rules {
        Rulebook::Ants(_) => {
            let class = "Write a class `Game` with the public methods below. We make a `new Game()` for each \
                         game, and call them. It needs no `main`.";
            let method = |method: Method| Demand::new(&method.signature(), method.duty(assignment));
            [Demand::new("The class", class)].into_iter().chain(Method::ALL.map(method)).collect()
        }
        Rulebook::Orcs(rules) => of_grid(rules),
    }
}

fn of_grid(rules: &orcs::Rules) -> Vec<Demand> {
    let (orcs, dwarves) = (&rules.orcs, &rules.dwarves);
    let (orc, dwarf) = (capitalised(&orcs.name), capitalised(&dwarves.name));
    let file = format!(
        "Write a class with a `main`, which reads `data.txt`. To test your program, we put our own grids in \
         that file. The file has {SIZE} lines of \
         {SIZE} characters: `{}` for each {}, `{}` for each {}, and a space for an empty square.",
        orcs.letter, orcs.name, dwarves.letter, dwarves.name
    );
    let row = |unit: char, column: u8| {
        String::from_iter((0..SIZE).flat_map(|at| ['|', if at == column { unit } else { ' ' }])) + "|"
    };
    let grid =
        format!("Print the grid at the start, and again after each turn. It has {SIZE} rows like these:");
    let attack = "Print a line for each attack, before the new grid. The line needs the attacker's square, the \
                  target's square and the damage. A square is its row and its column, counted from 0:";
    let mut demands = vec![
        Demand::new("The file", file),
        Demand::new("The grid", grid).like([row(orcs.letter, 1), row(dwarves.letter, 2)]),
        Demand::new(
            "The pause",
            "Before each turn, wait for Enter: read one line from `System.in`. Then play one turn. First \
             the units move. Then they attack. Then the dead are removed.",
        ),
        Demand::new("An attack", attack)
            .like([format!("{orc} (0/1) hits {dwarf} (1/2) for {}", orcs.damage.most)]),
    ];
    let mut ending =
        "When only one side is left, print who has won. When nobody is left, print that it is a draw. Then \
         stop. We check that your program stops at the right time, and that this line is not false."
            .to_owned();
    match rules.ceasefire {
        Some(turns) => {
            ending += &format!(
                " After {} in a row with no attack, print `Ceasefire` and stop.",
                count(turns, "turn")
            );
        }
        None => demands.push(
            Demand::new("A death", "Print a line for each unit that dies:")
                .like([format!("{dwarf} (1/2) dies")]),
        ),
    }
    demands.push(Demand::new("The end", ending).like([format!("The {} win.", orcs.plural)]));
    demands
}

/// An ants program in another language has no methods for us to call.
fn in_another_language() -> Demand {
    let text = "Add `-- COMMAND`, as in `skirmish check sam -- python3 game.py`. The program reads requests, \
                one to a line: `new`, `shop`, `recruit NAME`, `horde SZ2` and `fight`. It answers each with one \
                line of JSON, and flushes its output. An answer to `shop` adds `\"shop\": {\"Fire Ant\": 15}`. \
                After the last fight of an invasion, add `\"invasion_over\": true`. After the last fight of \
                the game, also add `\"ending\"` with the message.";
    Demand::new("If you do not use Java", text)
        .like([r#"{"round": 1, "food": 85, "colony": "fire 20", "horde": "scientist 5"}"#.to_owned()])
}

pub fn write(page: &mut Page, assignment: &Assignment) {
    say!(page, "{}: what your program must do", Heading.of(Literal(assignment.rules.title())));
    let other = match &assignment.rules {
        Rulebook::Ants(_) => Some(in_another_language()),
        Rulebook::Orcs(rules) => rules.ceasefire.is_none().then(|| {
            Demand::new(
                "No winner",
                "The two sides may never meet. If nobody moves or attacks in a whole turn, print \
                 `Ceasefire` and stop.",
            )
        }),
    };
    for Demand { title, text, example } in demands(assignment).into_iter().chain(other) {
        page.gap();
        say!(page, "{}", Heading.of(Literal(&title)));
        say!(page, "{}", Prose(&text));
        for line in example {
            row!(page, "  {}", Literal(&line));
        }
    }
    page.gap();
    say!(page, "Write a little at a time. `skirmish check FOLDER` then tells you the next step.");
    say!(page, "To see the rules, run the command below. Read only the part about your game.");
    row!(page, "  {}", Command.of(Literal(&command_for_rules(assignment))));
}

fn command_for_rules(assignment: &Assignment) -> String {
    match &assignment.file {
        Some(pack) => format!(r#"skirmish -q --pack {} -e "rules all""#, quotes::typed(&pack.name)),
        None => format!(
            "skirmish -q -e {}",
            quotes::around(&format!("{}; rules all", opening(&assignment.rules)))
        ),
    }
}
