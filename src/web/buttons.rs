//! The buttons. Each stands for a command, and is enabled if the interpreter would take that command.

use serde::Serialize;

use crate::game::ants::{AntKind, AntStats, Game, Phase};
use crate::game::orcs::{Battle, Side};
use crate::game::timeline::State;
use crate::interpreter::{Session, dispatch};
use crate::render::kinds;
use crate::teach::lessons::attempt::Attempt;
use crate::teach::lessons::lesson::Status;

#[derive(Default, Serialize)]
pub struct Buttons {
    /// These keep their places, enabled or not.
    moves: Vec<Button>,
    /// Answers, or else ways to go on.
    choices: Vec<Button>,
    shop: Vec<ShopButton>,
    /// Their commands still lack a square.
    brushes: Vec<Button>,
    keypad: Option<Keypad>,
    menu: Vec<(&'static str, Vec<Button>)>,
}

#[derive(Serialize)]
struct Button {
    label: String,
    command: String,
    enabled: bool,
}

#[derive(Serialize)]
struct ShopButton {
    #[serde(flatten)]
    button: Button,
    cost: u32,
    life: u32,
    attack: u32,
    ability: String,
}

#[derive(Serialize)]
struct Keypad {
    /// A command that still lacks a number or a horde.
    stem: &'static str,
    keys: Vec<char>,
}

/// Labels, with their commands.
type Labelled = &'static [(&'static str, &'static str)];

const MOVES: Labelled =
    &[("Done", "done"), ("Step", "step"), ("Run", "run"), ("Undo", "undo"), ("Hint", "hint"), ("Why", "why")];

/// Some lessons are about them.
const DICE: Labelled = &[
    ("Dice 1", "dice 1"),
    ("2", "dice 2"),
    ("3", "dice 3"),
    ("4", "dice 4"),
    ("5", "dice 5"),
    ("6", "dice 6"),
];

const MENU: &[(&str, Labelled)] = &[
    (
        "Play",
        &[
            ("New ants game", "new ants"),
            ("New battle", "new orcs"),
            ("Orcs vs. Elves", "new elves"),
            ("Puzzle", "puzzle"),
            ("Daily puzzle", "puzzle daily"),
            ("My scores", "puzzle list"),
            ("Start again", "retry"),
            ("Redo", "redo"),
        ],
    ),
    (
        "Learn",
        &[
            ("Tutorial", "tutorial"),
            ("All lessons", "tutorial list"),
            ("Skip lesson", "tutorial skip"),
            ("Leave lesson", "tutorial leave"),
            ("Ask about my game", "quiz"),
            ("Quiz of 5", "quiz 5"),
        ],
    ),
    (
        "Look up",
        &[
            ("Main rules", "rules"),
            ("All rules", "rules all"),
            ("All ants", "show ants"),
            ("All zombies", "show zombies"),
            ("Help", "help"),
        ],
    ),
    ("Analyse", &[("Solve", "solve"), ("Autoplay", "autoplay"), ("Review", "review"), ("Odds", "odds")]),
];

impl Buttons {
    pub fn of(session: &Session, lists_lessons: bool) -> Self {
        let mut buttons = Self {
            moves: group(session, MOVES),
            menu: MENU.iter().map(|&(title, buttons)| (title, group(session, buttons))).collect(),
            ..Self::default()
        };
        // Beside the shop, they would move its buttons from under the finger.
        buttons.menu.extend(dismissals(session).map(|dismissals| ("Take back an ant", dismissals)));
        // The other moves are those of a game that the drill has put out of sight.
        if session.activity.drill().is_some() {
            buttons.moves.iter_mut().for_each(|button| button.enabled &= button.command == "hint");
        }
        let choices = choices(session, lists_lessons);
        if !choices.is_empty() {
            buttons.choices = only_enabled(choices);
        } else if would_take(session, "answer 0/0") {
            buttons.brushes = vec![Button::new("Answer", "answer", true)];
        } else if would_take(session, "answer 0") {
            buttons.keypad = Some(Keypad { stem: "answer", keys: ('0'..='9').collect() });
        } else {
            buttons.choices = only_enabled(group(session, ways_on(session)));
            match session.state() {
                State::Ants(game) if is_for_writing_a_horde(session, game) => {
                    let letters = game.rules().zombies().map(|kind| game.rules()[kind].letter);
                    buttons.keypad = Some(Keypad { stem: "horde", keys: letters.chain('0'..='9').collect() });
                }
                State::Ants(game) => buttons.shop = shop(session, game),
                State::Orcs(battle) => buttons.brushes = brushes(session, battle),
            }
        }
        buttons
    }
}

impl Button {
    fn new(label: impl ToString, command: impl ToString, enabled: bool) -> Self {
        Self { label: label.to_string(), command: command.to_string(), enabled }
    }
}

fn would_take(session: &Session, command: &str) -> bool {
    // To plan it would be to search.
    if command == "autoplay" {
        return would_take(session, "solve") && !session.state().is_over();
    }
    dispatch::read(session, command)
        .and_then(|command| dispatch::plan(session, command, &session.finder(None)))
        .is_ok()
}

fn button(session: &Session, label: &str, command: &str) -> Button {
    Button::new(label, command, would_take(session, command))
}

fn group(session: &Session, labelled: Labelled) -> Vec<Button> {
    labelled.iter().map(|(label, command)| button(session, label, command)).collect()
}

fn only_enabled(buttons: Vec<Button>) -> Vec<Button> {
    buttons.into_iter().filter(|button| button.enabled).collect()
}

/// Those that the latest reply, or an open question, has set before the player.
fn choices(session: &Session, lists_lessons: bool) -> Vec<Button> {
    let answers = |choices: &[String]| -> Vec<_> {
        choices.iter().map(|choice| button(session, choice, &format!("answer {choice}"))).collect()
    };
    if lists_lessons {
        // To plan one of these would be to set its lesson up.
        let lesson = |number| Button::new(number, format!("tutorial {number}"), true);
        (1..=session.activity.course().lessons.len())
            .map(lesson)
            .chain([button(session, "Back", "show")])
            .collect()
    } else if let Some(key) = session.activity.lesson().and_then(Attempt::open_prediction) {
        answers(&key.names)
    } else if let Some(asked) = session.activity.question(&session.quiz, session.timeline.bookmark()) {
        answers(&asked.choices).into_iter().chain([button(session, "Stop quiz", "quiz stop")]).collect()
    } else if session.activity.drill().is_some() {
        group(session, &[("Next question", "quiz"), ("Stop quiz", "quiz stop")])
    } else {
        Vec::new()
    }
}

fn ways_on(session: &Session) -> Labelled {
    let is_over = session.state().is_over();
    match (session.activity.lesson().map(|attempt| attempt.status), session.state()) {
        (Some(Status::Passed), _) => &[("Next", "next")],
        (Some(Status::Failed), _) => &[("Try again", "retry"), ("Skip", "tutorial skip")],
        (Some(Status::Open), _) => DICE,
        _ if is_over && session.activity.puzzle().is_some() => {
            &[("Next puzzle", "next"), ("Try again", "retry"), ("Review", "review")]
        }
        (_, State::Ants(_)) if is_over => {
            &[("Try again", "retry"), ("Review", "review"), ("Puzzle", "puzzle")]
        }
        (_, State::Orcs(_)) if is_over => &[("New battle", "retry"), ("Ants", "new ants")],
        _ if !would_take(session, "undo") => {
            &[("Tutorial", "tutorial"), ("Puzzle", "puzzle"), ("Orcs vs. Dwarves", "new orcs")]
        }
        _ => &[],
    }
}

/// In a lesson that allows `horde`, once there is nothing more to buy.
fn is_for_writing_a_horde(session: &Session, game: &Game) -> bool {
    let allows_it = session.activity.lesson().is_some_and(|attempt| attempt.allow_verb("horde").is_ok());
    allows_it && game.phase() == Phase::Recruit && !game.affords_an_ant()
}

fn shop(session: &Session, game: &Game) -> Vec<ShopButton> {
    let rules = game.rules();
    let for_kind = |kind: AntKind| {
        let AntStats { ref name, cost, life, .. } = rules[kind];
        let button = button(session, name, &format!("recruit {name}"));
        let (attack, ability) = (rules[kind].attack(), kinds::ant_ability(rules, kind));
        ShopButton { button, cost, life, attack, ability }
    };
    if game.phase() == Phase::Recruit { rules.ants().map(for_kind).collect() } else { Vec::new() }
}

fn dismissals(session: &Session) -> Option<Vec<Button>> {
    let rules = session.state().ants().ok()?.rules();
    let names = rules.ants().map(|kind| &rules[kind].name);
    let buttons = names.map(|name| button(session, &format!("Dismiss {name}"), &format!("dismiss {name}")));
    Some(only_enabled(buttons.collect())).filter(|buttons| !buttons.is_empty())
}

fn brushes(session: &Session, battle: &Battle) -> Vec<Button> {
    let sides = Side::BOTH.map(|side| battle.rules()[side].name.as_str());
    let brush =
        |name| Button::new(if name == "none" { "remove" } else { name }, format!("place {name}"), true);
    if would_take(session, "place none 0/0") {
        sides.into_iter().chain(["none"]).map(brush).collect()
    } else {
        Vec::new()
    }
}
