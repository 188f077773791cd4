//! The handout's part on the grid game.

use super::markdown::{numbered, paragraphs, statements, table};
use super::pictures::Pictures;
use crate::check::expected::{Demand, demands};
use crate::game::orcs::{self, Battle, Layout, Rules, SIZE, Side, Square, Strikes, Targets};
use crate::game::pack::Rulebook;
use crate::game::timeline::{Action, Change, Event, State};
use crate::kit::template::fill;
use crate::kit::term::Term;
use crate::render::paper::{as_markdown, fenced};
use crate::render::words::{listed, range};
use crate::teach::{Rule, why};
use crate::text::tidy::capitalised;

/// In its first turn one unit marches and attacks, and the others stay for each of the three reasons.
const EXAMPLE: &str = "O....D/.O/./...D/....D";

pub fn write(term: &Term, layout: Layout, pictures: Pictures) -> String {
    let (rulebook, rules) = (term.rules(), term.rules().orcs());
    let is_ruling = |rule: &Rule| match rule {
        Rule::Ceasefire => rules.ceasefire.is_none(),
        _ => [Rule::Adjacent, Rule::Edge, Rule::Order, Rule::Charge, Rule::InOrder].contains(rule),
    };
    // How our own dice follow from a seed is no concern of a student's program.
    let all = Rule::OF_BATTLE.iter().copied().filter(|&rule| rule != Rule::Dice);
    let (rulings, others): (Vec<Rule>, Vec<Rule>) = all.partition(is_ruling);
    let [left, right] = Side::BOTH.map(|side| vec![(pictures.unit(rules, side), String::new()); 3]);
    let demand = |Demand { title, text, example }| {
        let example: String = example.iter().map(|line| format!("{line}\n")).collect();
        paragraphs([
            format!("**{title}.** {text}"),
            if example.is_empty() { example } else { fenced(&example) },
        ])
    };
    let slots = [
        ("scene", &*pictures.queues(left, right)),
        ("first", &as_markdown(&rules.orcs.plural)),
        ("second", &as_markdown(&rules.dwarves.plural)),
        ("start", &board(&Battle::new(rules.clone(), layout, 1), pictures)),
        ("size", &SIZE.to_string()),
        ("units", &units(rules, pictures)),
        ("attacks", &more_on_attacks(rules)),
        ("rules", &statements(others, rulebook)),
        ("rulings", &statements(rulings, rulebook)),
        ("demands", &paragraphs(demands(&term.assignment).into_iter().map(demand))),
        ("example", &worked_example(rulebook, pictures)),
    ];
    fill(include_str!("grid.md"), &slots)
}

fn units(rules: &Rules, pictures: Pictures) -> String {
    let row = |side: Side| {
        let army = &rules[side];
        let step = if side == Side::Orc { "+ 1" } else { "− 1" };
        [
            pictures.unit(rules, side) + &as_markdown(&army.name),
            army.letter.to_string(),
            army.life.to_string(),
            range(army.damage.least, army.damage.most),
            format!("{}: row {step}, column {step}", side.heading()),
        ]
    };
    table(["Unit", "Letter", "Life", "Damage", "Marches"], Side::BOTH.map(row))
}

fn more_on_attacks(rules: &Rules) -> String {
    let sentences = [
        (rules.targets == Targets::Random, " A unit with several such enemies picks one at random."),
        (rules.is_rolled(), " The damage is a new random number for each attack."),
        (
            rules.strikes == Strikes::InOrder,
            " A unit with no life left does not attack, and is not attacked.",
        ),
    ];
    sentences.into_iter().filter(|&(holds, _)| holds).map(|(_, sentence)| sentence).collect()
}

/// The first two turns, and the first in which a unit dies.
fn worked_example(rulebook: &Rulebook, pictures: Pictures) -> String {
    let rules = rulebook.orcs();
    let layout = Layout::parse(EXAMPLE, Rules::classic()).expect("the tests write this example");
    let mut state = State::after(&[Change::battle(rules, layout, 1).into()]);
    let chance = if rules.is_rolled() { " Your program will get different random numbers." } else { "" };
    let mut parts = vec![format!(
        "Here are some turns of a small battle. Each grid shows the start of its turn.{chance}"
    )];
    while state.can_step() {
        let (before, mut events) = (battle(&state).clone(), Vec::new());
        state.play(&Action::Step, &mut events);
        let (after, turn) = (battle(&state), state.steps_played());
        let has_death = after.units().count() < before.units().count();
        if turn <= 2 || has_death {
            let lives =
                before.units().map(|unit| format!("{} {} has {}", rules[unit.kind].name, unit.at, unit.life));
            let lives = format!(
                "Life at the start of the turn: {}.",
                as_markdown(&listed(Vec::from_iter(lives).iter()).to_string())
            );
            let points = numbered(&why::points(rulebook, &events));
            let shown = [format!("### Turn {turn}"), board(&before, pictures), lives, points];
            parts.push(pictures.together(paragraphs(shown)));
        }
        if has_death {
            parts.extend([
                format!("For turn {turn}, the program prints this:"),
                fenced(&output(&events, after)),
            ]);
            break;
        }
    }
    paragraphs(parts)
}

fn battle(state: &State) -> &Battle {
    state.battle().expect("the example is a battle")
}

fn board(battle: &Battle, pictures: Pictures) -> String {
    match pictures {
        Pictures::Drawn => pictures.board(battle),
        Pictures::LeftOut => fenced(&printed_grid(battle)),
    }
}

/// One turn, as `GridPrinter.java` prints it.
fn output(events: &[Event], after: &Battle) -> String {
    let unit = |side: Side, at: Square| format!("{} {at}", capitalised(&after.rules()[side].name));
    let lines = events.iter().filter_map(Event::of_orcs).filter_map(|event| match event {
        orcs::Event::Attacked { unit: side, from, to, damage, .. } => {
            Some(format!("{} hits {} for {damage}\n", unit(side, from), unit(side.enemy(), to)))
        }
        orcs::Event::Eliminated { unit: side, at } => Some(format!("{} dies\n", unit(side, at))),
        _ => None,
    });
    lines.chain([printed_grid(after)]).collect()
}

fn printed_grid(battle: &Battle) -> String {
    let letter = |at| battle.grid.unit(at).map_or(' ', |unit| battle.rules()[unit.kind].letter);
    let squares = |row| (0..SIZE).filter_map(move |column| Square::new(row, column));
    (0..SIZE).flat_map(|row| squares(row).flat_map(|at| ['|', letter(at)]).chain(['|', '\n'])).collect()
}
