//! The tables of ants and zombies, and each ability in words.

use super::Style::{self, Faint, Food, Good, Heading};
use super::words::{article, columns, distinct, listed, padded};
use super::{Page, Part, put, queues, quoted, row, say};
use crate::game::ants::{AntAbility, AntKind, Game, Rules, Zombie, ZombieAbility, ZombieKind};

/// With `food`, it is the shop, and marks what that buys.
pub fn ants(page: &mut Page, rules: &Rules, food: Option<u32>) {
    some_ants(page, rules, food, rules.ants());
}

pub fn some_ants(page: &mut Page, rules: &Rules, food: Option<u32>, kinds: impl Iterator<Item = AntKind>) {
    let width = rules.ants().map(|kind| columns(&rules[kind].name)).fold(10, usize::max);
    row!(page, "  {}", Heading.of(format_args!("{:width$} Cost Life Attack{}", "Ant", also_title(page))));
    for kind in kinds {
        let affordable = food.map(|food| rules[kind].cost <= food);
        let tint = |style| if affordable == Some(false) { Faint } else { style };
        let tick = Good.of(if affordable == Some(true) { '✓' } else { ' ' });
        let (name, cost) =
            (padded(tint(Style::Ant), &rules[kind].name, width), tint(Food).of(rules[kind].cost));
        put!(page, "{tick} {name} {cost:4} {:4} {:6}", rules[kind].life, rules[kind].attack());
        also(page, &ant_ability(rules, kind));
    }
    if food.is_some() {
        row!(page, "  {}", Faint.of("✓ means that you have enough food."));
    }
    mention_rules(page);
}

pub fn shop(page: &mut Page, game: &Game) {
    page.part(Part::Shop, |page| ants(page, game.rules(), Some(game.food())));
}

/// The shop in a sentence.
pub fn prices(page: &mut Page, game: &Game) {
    let rules = game.rules();
    let affordable = game.affordable().map(|kind| &rules[kind]);
    if game.affords_an_ant() {
        let prices = affordable.map(|row| format!("{} {}", Style::Ant.of(&row.name), Food.of(row.cost)));
        page.part(Part::Shop, |page| say!(page, "Shop: {} ({}).", listed(prices), quoted("show ants")));
    }
}

/// The kinds in a queue, each where it first stands.
pub fn in_order(zombies: impl Iterator<Item = Zombie>) -> Vec<ZombieKind> {
    distinct(zombies.map(Zombie::kind))
}

pub fn coming(page: &mut Page, game: &Game) {
    page.part(Part::Table, |page| zombie_table(page, game.rules(), in_order(queues::facing(game).0)));
}

pub fn coming_briefly(page: &mut Page, game: &Game) {
    zombie_numbers(page, game.rules(), &in_order(queues::facing(game).0));
}

pub fn zombie_numbers(page: &mut Page, rules: &Rules, kinds: &[ZombieKind]) {
    let rows = kinds.iter().map(|&kind| &rules[kind]);
    let numbers =
        rows.map(|row| format!("{} (life {}, attack {})", Style::Zombie.of(&row.name), row.life, row.attack));
    say!(page, "Zombies: {}.", listed(numbers));
}

pub fn zombie_table(page: &mut Page, rules: &Rules, kinds: impl IntoIterator<Item = ZombieKind>) {
    let width = rules.zombies().map(|kind| columns(&rules[kind].name)).fold(11, usize::max);
    row!(
        page,
        "  {}",
        Heading.of(format_args!("{:width$} Life Reward Attack{}", "Zombie", also_title(page)))
    );
    for kind in kinds {
        let (name, reward) = (padded(Style::Zombie, &rules[kind].name, width), Food.of(rules[kind].reward));
        put!(
            page,
            "{} {name} {:4} {reward:6} {:6}",
            rules[kind].letter,
            rules[kind].life,
            rules[kind].attack
        );
        also(page, &zombie_ability(rules, kind));
    }
    mention_rules(page);
}

/// A narrow table has no column for the abilities, so they can follow it as a list.
pub fn abilities<'a>(page: &mut Page, style: Style, kinds: impl Iterator<Item = (&'a String, String)>) {
    if page.is_narrow() {
        for (name, ability) in kinds.filter(|(_, ability)| !ability.is_empty()) {
            say!(page, "  {}: {ability}", style.of(name));
        }
    }
}

fn also_title(page: &Page) -> &'static str {
    if page.is_narrow() { "" } else { "  Special" }
}

/// A narrow terminal leaves abilities to `rules`.
fn mention_rules(page: &mut Page) {
    if page.is_narrow() {
        row!(page, "  {}", Faint.of("`rules NAME` explains each one"));
    }
}

fn also(page: &mut Page, ability: &str) {
    page.spaces(2);
    page.remark(if page.is_narrow() { "" } else { ability });
}

pub fn ant_ability(rules: &Rules, kind: AntKind) -> String {
    match rules[kind].ability {
        AntAbility::Plain => String::new(),
        AntAbility::Muster { each } => {
            format!("{each} more damage for each {} ant recruited so far", musterers(rules))
        }
        AntAbility::Blast { damage } => format!("when it dies, every ant and zombie loses {damage} life"),
        AntAbility::Bane { against, extra } => {
            format!("does {} damage to a {} zombie", rules[kind].attack + extra, against.name())
        }
        AntAbility::CutDown => "a zombie that it kills does not attack".to_owned(),
        AntAbility::Harvest { food } => format!("earns {food} extra food for each zombie that it kills"),
        AntAbility::Reflect => "reflects half of each attack back at the zombie".to_owned(),
        AntAbility::Reach => "hits the second zombie, never the first".to_owned(),
    }
}

/// The ants that one with `muster` counts: `army`, or `army or soldier`.
pub fn musterers(rules: &Rules) -> String {
    let kinds = rules.ants().filter(|&kind| rules.musters(kind));
    kinds.map(|kind| rules[kind].name.as_str()).collect::<Vec<_>>().join(" or ")
}

pub fn zombie_ability(rules: &Rules, kind: ZombieKind) -> String {
    let ability = match rules[kind].ability {
        ZombieAbility::Plain => None,
        ZombieAbility::Armor => Some("ignores the first damage that it takes".to_owned()),
        ZombieAbility::Splash { damage } => Some(format!("{damage} damage to 2nd zombie")),
        ZombieAbility::Raise { zombie } => {
            let name = &rules[zombie].name;
            Some(format!("adds {} {name} zombie when it kills an ant", article(name)))
        }
        ZombieAbility::Steal { food } => Some(format!("each attack steals {food} food")),
    };
    with_traits(rules, kind, ability)
}

/// The same for one that has been fighting, and may have lost its armor.
pub fn zombie_ability_now(rules: &Rules, zombie: Zombie) -> String {
    match rules[zombie.kind()].ability {
        ZombieAbility::Armor if !zombie.has_armor() => {
            with_traits(rules, zombie.kind(), Some("its armor is broken".to_owned()))
        }
        _ => zombie_ability(rules, zombie.kind()),
    }
}

fn with_traits(rules: &Rules, kind: ZombieKind, ability: Option<String>) -> String {
    let traits = rules[kind].traits.iter().map(|weakness| weakness.name().to_owned());
    traits.chain(ability).collect::<Vec<_>>().join(", ")
}
