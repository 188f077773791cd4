//! The tables of ants and zombies, and each ability in words.

use super::Style::{self, Faint, Food, Good, Heading};
use super::{Page, put, row};
use crate::ants::{AntAbility, AntKind, ZombieAbility, ZombieKind};

/// With `food`, it is the shop, and marks what that buys.
pub fn ants(page: &mut Page, food: Option<u32>) {
    row!(page, "  {}", Heading.of(format_args!("Ant        Cost Life Attack{}", also_title(page))));
    for kind in AntKind::all() {
        let affordable = food.map(|food| kind.cost() <= food);
        let tint = |style| if affordable == Some(false) { Faint } else { style };
        let mark = Good.of(if affordable == Some(true) { '✓' } else { ' ' });
        let (name, cost) = (tint(Style::Ant).of(kind.name()), tint(Food).of(kind.cost()));
        put!(page, "{mark} {name:10} {cost:4} {:4} {:6}", kind.life(), kind.attack());
        also(page, &ant_ability(kind));
    }
    pointer(page);
    if let Some(food) = food {
        row!(page, "{} {}", Good.of('✓'), Faint.of(format_args!("you can afford it with {food} food")));
    }
}

pub fn zombies(page: &mut Page, wanted: impl Fn(ZombieKind) -> bool) {
    row!(page, "  {}", Heading.of(format_args!("Zombie      Life Reward Attack{}", also_title(page))));
    for kind in ZombieKind::all().filter(|&kind| wanted(kind)) {
        let (name, reward) = (Style::Zombie.of(kind.name()), Food.of(kind.reward()));
        put!(page, "{} {name:11} {:4} {reward:6} {:6}", kind.letter(), kind.life(), kind.attack());
        also(page, &zombie_ability(kind));
    }
    pointer(page);
}

fn also_title(page: &Page) -> &'static str {
    if page.is_narrow() { "" } else { "  Also" }
}

/// A narrow terminal leaves abilities to `rules`.
fn pointer(page: &mut Page) {
    if page.is_narrow() {
        row!(page, "  {}", Faint.of("`rules NAME` has its ability"));
    }
}

fn also(page: &mut Page, ability: &str) {
    let ability = if page.is_narrow() { "" } else { ability };
    row!(page, "  {ability}");
}

pub fn ant_ability(kind: AntKind) -> String {
    match kind.ability() {
        AntAbility::Plain => String::new(),
        AntAbility::Muster { each } => format!("+{each} for each {} ant recruited so far", kind.name()),
        AntAbility::Blast { damage } => format!("its death does {damage} to every ant and zombie"),
        AntAbility::Bane { against, extra } => {
            format!("{} against a {} zombie", kind.attack() + extra, against.name())
        }
        AntAbility::CutDown => "a zombie that it kills makes no attack".to_owned(),
        AntAbility::Harvest { food } => format!("{food} extra food for each kill of its own"),
        AntAbility::Reflect => "sends back half of each attack on it".to_owned(),
        AntAbility::Reach => "hits the second zombie, never the first".to_owned(),
    }
}

pub fn zombie_ability(kind: ZombieKind) -> String {
    let ability = match kind.ability() {
        ZombieAbility::Plain => None,
        ZombieAbility::Armor => Some("ignores the first damage that it takes".to_owned()),
        ZombieAbility::Splash { damage } => Some(format!("{damage} to the zombie behind")),
        ZombieAbility::Raise { zombie } => Some(format!("each kill raises a {} zombie", zombie.name())),
        ZombieAbility::Steal { food } => Some(format!("each attack steals {food} food")),
    };
    let traits = kind.traits().iter().map(|weakness| weakness.name().to_owned());
    traits.chain(ability).collect::<Vec<_>>().join(", ")
}
