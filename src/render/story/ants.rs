//! One plain sentence for each event of an ants game.

use std::fmt::{self, Display};

use crate::game::ants::{AntKind, Blow, Event, Hit, Rules, Skip, ZombieAbility, ZombieKind};
use crate::render::Style::{self, Bad, Damage, Faint, Good, Heading};
use crate::render::words::{self, article, count, grouped, runs, wound};
use crate::render::{Page, Part, say};

/// Events of one fight, or lines of one order, that are told before the rest is summed up.
const TOLD: usize = 16;

/// The two who meet in a fight. An ability that is used or skipped is one of theirs.
#[derive(Clone, Copy)]
pub struct Fronts {
    pub ant: AntKind,
    pub zombie: ZombieKind,
}

impl Fronts {
    /// From the first event of a step.
    pub fn of(first: Event) -> Option<Self> {
        if let Event::FightBegan { ant, zombie, .. } = first { Some(Self { ant, zombie }) } else { None }
    }
}

pub(super) fn step(page: &mut Page, rules: &Rules, events: impl Iterator<Item = Event> + Clone) {
    match events.clone().next() {
        None => {}
        Some(Event::Recruited { .. }) => recruits(page, rules, events),
        Some(first) if events.clone().nth(2 * TOLD).is_some() => {
            long_fight(page, rules, Fronts::of(first), events)
        }
        Some(first) => events.for_each(|event| tell(page, rules, Fronts::of(first), event)),
    }
}

fn recruits(page: &mut Page, rules: &Rules, events: impl Iterator<Item = Event> + Clone) {
    let bought = events.filter_map(|event| match event {
        Event::Recruited { ant, food, .. } => Some((ant, food)),
        _ => None,
    });
    let mut told = 0;
    for (number, kind) in runs(bought.clone().map(|(ant, _)| ant)).take(TOLD) {
        told += number;
        let left = bought.clone().nth(told - 1).map_or(0, |(_, food)| food);
        let who = Style::Ant.of(count(number, format!("{} ant", rules[kind].name)));
        let cost = words::food(rules[kind].cost * number as u32);
        say!(page, "Recruited {who} for {cost} food ({} left).", words::food(left));
    }
    if let Some((more, (_, left))) = (1_u32..).zip(bought.skip(told)).last() {
        say!(page, "Recruited {} more ({} food left).", grouped(more), words::food(left));
    }
}

/// A chain of blasts can kill thousands at once.
fn long_fight(
    page: &mut Page,
    rules: &Rules,
    fronts: Option<Fronts>,
    mut events: impl Iterator<Item = Event>,
) {
    let (mut ants, mut blasts, mut zombies, mut paid) = (0_u32, 0_u32, 0_u32, 0);
    let mut ending = Vec::new();
    events.by_ref().take(TOLD).for_each(|event| tell(page, rules, fronts, event));
    for event in events {
        match event {
            Event::AntDied { .. } => ants += 1,
            Event::Blasted { .. } => blasts += 1,
            Event::ZombieDied { reward, .. } => (zombies, paid) = (zombies + 1, paid + reward),
            _ => ending.push(event),
        }
    }
    let fallen = [(ants, "more ant"), (zombies, "more zombie")].into_iter().filter(|&(number, _)| number > 0);
    let fallen: Vec<String> = fallen.map(|(number, noun)| count(number, noun).to_string()).collect();
    let blasts = if blasts > 0 { format!(", with {}", count(blasts, "more blast")) } else { String::new() };
    let paid = if zombies > 0 { format!(", for {} food", words::food(paid)) } else { String::new() };
    say!(page, "  The fight goes on{blasts}. Also dead: {}{paid}.", fallen.join(" and "));
    ending.into_iter().for_each(|event| tell(page, rules, fronts, event));
}

/// Whether it is the end of a round or of the game.
pub(super) fn is_outcome(event: &Event) -> bool {
    matches!(event, Event::Survived { .. } | Event::Won { .. } | Event::Lost { .. })
}

pub(super) fn tell(page: &mut Page, rules: &Rules, fronts: Option<Fronts>, event: Event) {
    let part = if is_outcome(&event) { Part::Outcome } else { Part::Text };
    page.part(part, |page| sentence(page, rules, fronts, event));
}

fn sentence(page: &mut Page, rules: &Rules, fronts: Option<Fronts>, event: Event) {
    use Event::*;
    let (ant, zombie) = (|kind| words::ant(rules, kind), |kind| words::zombie(rules, kind));
    let dying = |dying: bool| if dying { "dying " } else { "" };
    match event {
        HordeArrived { round, zombies } => {
            say!(page, "The horde of round {round} arrives: {}.", count(zombies, "zombie"))
        }
        FightBegan { fight, ant: one, zombie: other } => {
            say!(
                page,
                "{}: {} against {}",
                Heading.of(format_args!("Fight {fight}")),
                ant(one),
                zombie(other)
            );
        }
        AntAttacked { ant: kind, hit, .. } => say!(page, "  The {} hits {}", ant(kind), struck(rules, hit)),
        Harvested { amount, food } => {
            say!(page, "  The kill gives you {} extra food (now {}).", words::food(amount), grouped(food))
        }
        ZombieAttacked { zombie: by, ant: kind, damage, before, life, dying: last } => {
            let (by, damage) = (zombie(by), wound(damage, before, life));
            say!(page, "  The {}{by} hits the {} for {damage}.", dying(last), ant(kind));
        }
        Reflected { hit, .. } => say!(page, "  The reflected attack hits {}", struck(rules, hit)),
        Splashed { hit } => say!(page, "  The splash hits {}", struck(rules, hit)),
        Raised { zombie: kind, .. } => {
            say!(
                page,
                "  It killed the ant, so {} {} joins the back of the horde.",
                article(&rules[kind].name),
                zombie(kind)
            )
        }
        Stolen { amount, food } => {
            say!(page, "  It steals {} food (now {}).", words::food(amount), grouped(food))
        }
        Skipped { reason } => {
            if let Some(fronts) = fronts {
                say!(page, "  {}", Faint.of(skipped(reason, &rules[fronts.ant].name)));
            }
        }
        AntDied { ant: kind, cause, .. } => say!(page, "  The {} dies{}.", ant(kind), killed_by(cause)),
        Blasted { damage, ants, zombies, absorbed } => {
            let armor = armor_broken(rules, absorbed);
            let (ants, zombies) = (count(ants, "ant"), count(zombies, "zombie"));
            say!(page, "  Its blast hits {ants} and {zombies} for {} damage each.{armor}", Damage.of(damage));
        }
        ZombieDied { zombie: kind, cause, reward, food, .. } => {
            say!(
                page,
                "  The {} dies{} and pays {} food (now {}).",
                zombie(kind),
                killed_by(cause),
                words::food(reward),
                grouped(food)
            );
        }
        Survived { round, ants: 0 } => {
            say!(page, "{}, with no ant left.", Good.of(format_args!("You survived round {round}")))
        }
        Survived { round, ants } => {
            say!(
                page,
                "{}, with {} back at full life.",
                Good.of(format_args!("You survived round {round}")),
                count(ants, "ant")
            );
        }
        Recruited { .. } | RoundBegan { .. } => {}
        Won { score } => say!(page, "{} The score is {}.", Good.of("The colony wins!"), words::food(score)),
        Lost { round, zombies } => {
            say!(
                page,
                "{} No ant is left to fight {} in round {round}.",
                Bad.of("The game is lost."),
                count(zombies, "zombie")
            );
        }
    }
}

fn struck(rules: &Rules, hit: Hit) -> impl Display {
    fmt::from_fn(move |f| {
        let behind = if hit.place > 0 { " behind" } else { "" };
        write!(f, "the {}{behind} for ", words::zombie(rules, hit.zombie))?;
        if hit.absorbed {
            write!(f, "{} damage, but only breaks its armor.", Damage.of(hit.damage))
        } else {
            write!(f, "{}.", wound(hit.damage, hit.before, hit.life))
        }
    })
}

/// The sentence to follow that of a blast, if armor has stopped it for some zombies.
pub fn armor_broken(rules: &Rules, zombies: u32) -> String {
    let wearers = rules.zombies().filter(|&kind| rules[kind].ability == ZombieAbility::Armor);
    let name = wearers.map(|kind| rules[kind].name.as_str()).collect::<Vec<_>>().join(" or ") + " zombie";
    match zombies {
        0 => String::new(),
        1 => format!(" The {} only loses its armor.", Style::Zombie.of(name)),
        _ => format!(" {} only lose their armor.", Style::Zombie.of(count(zombies, name))),
    }
}

pub fn killed_by(cause: Blow) -> &'static str {
    match cause {
        Blow::Attack => "",
        Blow::Reflection => " from the reflected attack",
        Blow::Splash => " in the splash",
        Blow::Blast => " in the blast",
    }
}

/// `ant` is the name of the front ant.
pub fn skipped(reason: Skip, ant: &str) -> impl Display {
    fmt::from_fn(move |f| match reason {
        Skip::NoAttack => write!(f, "The {ant} ant does not attack."),
        Skip::NoSecondZombie => write!(f, "The {ant} ant does nothing, because there is no second zombie."),
        Skip::NoKill => write!(f, "The zombie survives, so you get no extra food."),
        Skip::CutDown => write!(f, "The zombie is killed before it can attack."),
        Skip::NobodyBehind => write!(f, "There is no second zombie for it to hit."),
        Skip::AntSurvived => write!(f, "The ant lives, so no zombie is raised."),
        Skip::NoFood => write!(f, "It steals nothing, because you have no food."),
    })
}
