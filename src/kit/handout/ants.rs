//! The handout's part on the ants game.

use super::fights;
use super::markdown::{statements, table};
use super::pictures::Pictures;
use crate::check::expected::Method;
use crate::game::ants::{AntAbility, Campaign, Rules, Trait, ZombieAbility};
use crate::host::files::campaign;
use crate::kit::template::fill;
use crate::kit::term::Term;
use crate::render::kinds::{ant_ability, zombie_ability};
use crate::render::paper::as_markdown;
use crate::render::words::count;
use crate::teach::{Rule, Topic};

const RULINGS: [Rule; 8] = {
    use Rule::*;
    [Armor, AnyKill, Reflection, Blast, Raising, Bonus, Theft, Digits]
};

pub fn write(term: &Term, campaign: &Campaign, pictures: Pictures) -> String {
    let rules = &campaign.rules;
    let others = Rule::OF_ANTS.iter().copied().filter(|rule| !RULINGS.contains(rule));
    let method = |method: Method| [format!("`{}`", method.signature()), method.duty(&term.assignment)];
    let slots = [
        ("scene", &*scene(rules, pictures)),
        ("food", &campaign.food.to_string()),
        ("rounds", &count(campaign.hordes.len(), "round").to_string()),
        ("rules", &statements(others, term.rules())),
        ("ants", &ants(rules, pictures)),
        ("zombies", &zombies(rules, pictures)),
        ("traits", &traits(term)),
        ("hordes", &hordes(campaign)),
        ("steps", &steps(rules)),
        ("rulings", &statements(RULINGS, term.rules())),
        ("methods", &table(["Method", "What it does"], Method::ALL.map(method))),
        ("example", &fights::worked_example(campaign, pictures)),
        ("abilities", &fights::abilities(term.rules(), pictures)),
    ];
    fill(include_str!("ants.md"), &slots)
}

/// What follows the name of a feature that is no kind.
pub fn meaning_of(feature: &str) -> &'static str {
    match feature {
        "recruiting" => ": the food, the ants' names and costs, and the order of the colony",
        "hordes" => ": reading a horde's file",
        "healing" => ": what happens between two rounds",
        "ending" => ": winning, losing and the score",
        "fights" => ": the rules that hold in every fight",
        _ => "",
    }
}

/// The last kinds are the pack's own.
fn scene(rules: &Rules, pictures: Pictures) -> String {
    let last_three = |portraits: Vec<String>| {
        portraits.into_iter().rev().take(3).map(|portrait| (portrait, String::new())).collect()
    };
    pictures.queues(
        last_three(rules.ants().map(|kind| pictures.ant(rules, kind)).collect()),
        last_three(rules.zombies().map(|kind| pictures.zombie(rules, kind)).collect()),
    )
}

fn ants(rules: &Rules, pictures: Pictures) -> String {
    let rows = rules.ants().map(|kind| {
        let ant = &rules[kind];
        let [cost, life, attack] = [ant.cost, ant.life, ant.attack()].map(|number| number.to_string());
        [
            pictures.ant(rules, kind) + &as_markdown(&ant.name),
            cost,
            life,
            attack,
            as_markdown(&ant_ability(rules, kind)),
        ]
    });
    table(["Ant", "Cost", "Life", "Attack", "Special"], rows)
}

fn zombies(rules: &Rules, pictures: Pictures) -> String {
    let rows = rules.zombies().map(|kind| {
        let zombie = &rules[kind];
        let [life, attack, reward] =
            [zombie.life, zombie.attack, zombie.reward].map(|number| number.to_string());
        let name = pictures.zombie(rules, kind) + &as_markdown(&zombie.name);
        [name, zombie.letter.to_string(), life, attack, reward, as_markdown(&zombie_ability(rules, kind))]
    });
    table(["Zombie", "Letter", "Life", "Attack", "Reward", "Special"], rows)
}

fn traits(term: &Term) -> String {
    let item = |weakness: Trait| {
        let statement = Topic::Trait(weakness).statement(term.rules())?;
        Some(format!("- **{}**: {}\n", weakness.name(), as_markdown(&statement)))
    };
    Trait::ALL.into_iter().filter_map(item).collect()
}

fn hordes(campaign: &Campaign) -> String {
    /// A longer horde is left to its file.
    const LETTERS: usize = 40;
    let rows = (1..).zip(&campaign.hordes).map(|(round, horde)| {
        let text =
            if horde.text().len() > LETTERS { "see the file".into() } else { format!("`{}`", horde.text()) };
        [round.to_string(), format!("`{}`", campaign::file_name(round)), text, horde.len().to_string()]
    });
    table(["Round", "File", "Contents", "Zombies"], rows)
}

/// The order of `game/ants/fight.rs`, with the moment at which each kind's ability works.
fn steps(rules: &Rules) -> String {
    const STEPS: [&str; 4] = [
        "The front ant attacks the front zombie.",
        "The front zombie attacks the front ant. It does so even if it has no life left.",
        "Every dead ant leaves the colony, even if it is not at the front.",
        "Every dead zombie leaves the horde, even if it is not at the front. The player gets its reward.",
    ];
    let ants = rules.ants().map(|kind| (&rules[kind].name, "ant", moments_of_ant(rules[kind].ability)));
    let zombies =
        rules.zombies().map(|kind| (&rules[kind].name, "zombie", moments_of_zombie(rules[kind].ability)));
    let kinds: Vec<_> = ants.chain(zombies).collect();
    let mut lines = Vec::new();
    for (number, step) in (1..).zip(STEPS) {
        lines.push(format!("{number}. {step}"));
        for (name, noun, moments) in &kinds {
            let now = moments.iter().filter(|(step, _)| *step == number);
            lines.extend(now.map(|(_, words)| format!("   - The {} {noun} {words}.", as_markdown(name))));
        }
    }
    lines.join("\n")
}

/// Each is the number of a step, and the words that follow the kind's name.
type Moments = &'static [(usize, &'static str)];

fn moments_of_ant(ability: AntAbility) -> Moments {
    match ability {
        AntAbility::Plain | AntAbility::Bane { .. } => &[],
        AntAbility::Muster { .. } => &[(
            1,
            "adds its extra damage for each ant that it counts. It counts itself, and those that have died",
        )],
        AntAbility::Reach => &[(1, "attacks the second zombie. If there is none, it does not attack")],
        AntAbility::Harvest { .. } => &[(1, "gets its extra food now, if this attack kills")],
        AntAbility::Reflect => &[
            (1, "does not attack"),
            (
                2,
                "takes the full damage. Then the front zombie takes half as much, rounded down. This is a \
                 *reflection*",
            ),
        ],
        AntAbility::CutDown => {
            &[(2, "is not attacked by a zombie that it has just killed. That zombie does nothing")]
        }
        AntAbility::Blast { .. } => &[(
            3,
            "explodes when it leaves. This *blast* hurts every other ant and every zombie. Ants that it \
             kills leave too",
        )],
    }
}

fn moments_of_zombie(ability: ZombieAbility) -> Moments {
    match ability {
        ZombieAbility::Plain | ZombieAbility::Armor => &[],
        ZombieAbility::Splash { .. } => {
            &[(2, "also hurts the second zombie, if there is one. This is a *splash*")]
        }
        ZombieAbility::Raise { .. } => {
            &[(2, "*raises* a zombie if this attack kills the ant: a new zombie joins the back of the horde")]
        }
        ZombieAbility::Steal { .. } => &[(2, "also steals food. The food cannot go below 0")],
    }
}
