//! The buttons. Each stands for a command, and is lit just when the interpreter would take that command.

use serde::Serialize;

use super::heard::Heard;
use crate::ants::{AntRow, Game, Phase};
use crate::interpreter::Session;
use crate::orcs::{Battle, Side};
use crate::render::kinds;
use crate::timeline::State;

#[derive(Default, Serialize)]
pub struct Buttons {
    /// These keep their places, lit or not.
    moves: Vec<Button>,
    /// Answers, or else ways to go on.
    choices: Vec<Button>,
    shop: Vec<Ware>,
    /// Their commands still lack a square.
    brushes: Vec<Button>,
    /// A command that still lacks a number.
    keypad: Option<&'static str>,
    menu: Vec<(&'static str, Vec<Button>)>,
}

#[derive(Serialize)]
struct Button {
    label: String,
    command: String,
    lit: bool,
}

#[derive(Serialize)]
struct Ware {
    #[serde(flatten)]
    button: Button,
    cost: u32,
    life: u32,
    attack: u32,
    ability: String,
}

type Row = &'static [(&'static str, &'static str)];

const MOVES: Row =
    &[("Done", "done"), ("Step", "step"), ("Run", "run"), ("Undo", "undo"), ("Hint", "hint"), ("Why", "why")];

/// Some lessons are about them.
const DICE: Row = &[
    ("Dice 1", "dice 1"),
    ("2", "dice 2"),
    ("3", "dice 3"),
    ("4", "dice 4"),
    ("5", "dice 5"),
    ("6", "dice 6"),
];

const MENU: &[(&str, Row)] = &[
    (
        "Play",
        &[
            ("Ants", "new ants"),
            ("Orcs", "new orcs"),
            ("Elves", "new elves"),
            ("Puzzle", "puzzle"),
            ("Daily puzzle", "puzzle daily"),
            ("My bests", "puzzle list"),
            ("Start again", "retry"),
            ("Redo", "redo"),
        ],
    ),
    (
        "Learn",
        &[
            ("Tutorial", "tutorial"),
            ("Lessons", "tutorial list"),
            ("Skip lesson", "tutorial skip"),
            ("Leave lesson", "tutorial leave"),
            ("Quiz", "quiz"),
            ("Drill", "quiz 5"),
        ],
    ),
    (
        "Look up",
        &[("Rules", "rules"), ("All ants", "show ants"), ("All zombies", "show zombies"), ("Help", "help")],
    ),
    ("Analyse", &[("Solve", "solve"), ("Review", "review"), ("Odds", "odds")]),
];

impl Buttons {
    pub fn of(session: &Session, heard: &Heard) -> Self {
        let row = |row: Row| row.iter().map(|(label, command)| button(session, label, command)).collect();
        let mut buttons = Self {
            moves: row(MOVES),
            menu: MENU.iter().map(|&(title, buttons)| (title, row(buttons))).collect(),
            ..Self::default()
        };
        let answer = |answer: &str| button(session, answer, &format!("answer {answer}"));
        let answers = lit(heard.answers.iter().map(|choice| answer(choice)).collect());
        if heard.listed > 0 {
            // The list is its own proof of these, and to plan one is to set the lesson up.
            let lesson = |number: usize| Button {
                label: number.to_string(),
                command: format!("tutorial {number}"),
                lit: true,
            };
            buttons.choices =
                (1..=heard.listed).map(lesson).chain([button(session, "Back", "show")]).collect();
        } else if !answers.is_empty() {
            buttons.choices =
                lit(answers.into_iter().chain([button(session, "No more", "quiz stop")]).collect());
        } else if answer("0/0").lit {
            buttons.brushes =
                vec![Button { label: "Answer".to_owned(), command: "answer".to_owned(), lit: true }];
        } else if answer("0").lit {
            buttons.keypad = Some("answer");
        } else {
            buttons.choices = lit(row(ways_on(session, heard)));
            match session.state() {
                State::Ants(game) => buttons.shop = shop(session, game),
                State::Orcs(battle) => buttons.brushes = lit(brushes(session, battle)),
            }
        }
        buttons
    }
}

fn button(session: &Session, label: &str, command: &str) -> Button {
    let plan = session.read(command).and_then(|command| session.plan(command, &session.finder(None)));
    Button { label: label.to_owned(), command: command.to_owned(), lit: plan.is_ok() }
}

fn lit(mut buttons: Vec<Button>) -> Vec<Button> {
    buttons.retain(|button| button.lit);
    buttons
}

fn ways_on(session: &Session, heard: &Heard) -> Row {
    let is_over = session.state().is_over();
    match (heard.status.as_deref(), session.state()) {
        (Some("passed"), _) => &[("Next", "next")],
        (Some("failed"), _) => &[("Try again", "retry"), ("Skip", "tutorial skip")],
        (Some(_), _) => DICE,
        _ if is_over && heard.puzzle.is_some() => {
            &[("Next puzzle", "next"), ("Try again", "retry"), ("Review", "review")]
        }
        (_, State::Ants(_)) if is_over => {
            &[("New game", "new ants pack current"), ("Review", "review"), ("Puzzle", "puzzle")]
        }
        (_, State::Orcs(_)) if is_over => &[("New battle", "new orcs pack current"), ("Ants", "new ants")],
        _ if !button(session, "", "undo").lit => {
            &[("Tutorial", "tutorial"), ("Puzzle", "puzzle"), ("Orcs vs. Dwarves", "new orcs")]
        }
        _ => &[],
    }
}

fn shop(session: &Session, game: &Game) -> Vec<Ware> {
    let rules = game.rules();
    let ware = |kind| {
        let AntRow { ref name, cost, life, attack, .. } = rules[kind];
        let button = button(session, name, &format!("recruit {name}"));
        Ware { button, cost, life, attack, ability: kinds::ant_ability(rules, kind) }
    };
    if game.phase() == Phase::Recruit { rules.ants().map(ware).collect() } else { Vec::new() }
}

fn brushes(session: &Session, battle: &Battle) -> Vec<Button> {
    let lit = button(session, "", "place none 0/0").lit;
    let brush = |name: &str| Button { label: name.to_owned(), command: format!("place {name}"), lit };
    Side::BOTH.map(|side| battle.rules()[side].name.as_str()).into_iter().chain(["none"]).map(brush).collect()
}
