//! Says in the game's words what happened in a step that went wrong, and what should have.

use std::cmp::Ordering;
use std::iter;

use super::kind::Kind;
use super::trace::{Disagreement, StatePart, Trace};
use crate::game::ants::{AntAbility, Rules};
use crate::render::words::{article, count};
use crate::teach::misreading::{Ending, Request, SeenFighter, Snapshot};

/// A queue of either side: each fighter's kind, and its life if that is shown.
type Queue = Vec<SeenFighter<Kind>>;

/// Two sentences: `When the army ant kills a scientist zombie, food goes down by 5. It should go up by 5.`
pub fn sentences(rules: &Rules, trace: &Trace, shown: &Disagreement) -> String {
    let (seen, right) = (&trace.snapshots[shown.step], &shown.predicted);
    let before = shown.step.checked_sub(1).map(|step| &trace.snapshots[step]);
    let part = match shown.parts[0] {
        // The food follows from who dies.
        StatePart::Food if shown.parts.contains(&StatePart::Horde) => StatePart::Horde,
        part => part,
    };
    let (happened, should) = match part {
        StatePart::Refusal if seen.refused => ("it is refused".into(), "join the colony".into()),
        StatePart::Refusal => {
            ("it joins the colony".into(), "be refused, because there is not enough food".into())
        }
        StatePart::Food => food(before, seen.food, right.food),
        StatePart::Colony => queue(rules, "colony", "ant", &ants(seen), &ants(right)),
        StatePart::Horde => queue(rules, "horde", "zombie", &zombies(seen), &zombies(right)),
        StatePart::Round => (format!("the round is {}", seen.round), format!("be {}", right.round)),
        StatePart::Invasion if seen.invasion_over => ("the invasion ends".into(), "go on".into()),
        StatePart::Invasion => ("the invasion goes on".into(), "end".into()),
        StatePart::Ending => ending(seen.ending, right.ending),
    };
    let event = match (&trace.requests[shown.step], before) {
        (&Request::Recruit(ant), Some(before)) if part == StatePart::Refusal => {
            format!("{} is recruited with {} food", one(Kind::Ant(ant), rules), before.food)
        }
        (&Request::Recruit(ant), _) => format!("{} is recruited", one(Kind::Ant(ant), rules)),
        (Request::Invade(horde), _) => format!("the horde {horde} arrives"),
        (Request::Fight, Some(_)) if is_about_the_end(part, seen, right) && right.horde.is_empty() => {
            "the last zombie dies".into()
        }
        (Request::Fight, Some(_)) if is_about_the_end(part, seen, right) => "the last ant dies".into(),
        (Request::Fight, Some(before)) => fight(rules, before, seen, right),
        _ => "a game begins".into(),
    };
    format!("When {event}, {happened}. It should {should}.")
}

/// Whether the invasion is over, and the fault is in what follows that.
fn is_about_the_end(part: StatePart, seen: &Snapshot, right: &Snapshot) -> bool {
    let is_healing = part == StatePart::Colony && seen.colony.len() == right.colony.len();
    right.invasion_over
        && (is_healing || matches!(part, StatePart::Round | StatePart::Invasion | StatePart::Ending))
}

fn fight(rules: &Rules, before: &Snapshot, seen: &Snapshot, right: &Snapshot) -> String {
    let (Some(ant), Some(zombie)) = (before.colony.first(), before.horde.first()) else {
        return "a fight is played".into();
    };
    let has_lost_its_front = |after: &Snapshot| {
        after.horde.iter().map(|zombie| zombie.kind).eq(before.horde[1..].iter().map(|zombie| zombie.kind))
    };
    let kills =
        rules[ant.kind].ability != AntAbility::Reach && has_lost_its_front(seen) && has_lost_its_front(right);
    let verb = if kills { "kills" } else { "fights" };
    format!("the {} {verb} {}", Kind::Ant(ant.kind).noun(rules), one(Kind::Zombie(zombie.kind), rules))
}

/// This and the next two give what happened, and the words that follow "It should".
fn food(before: Option<&Snapshot>, seen: i32, right: i32) -> (String, String) {
    let Some(before) = before else { return (format!("food is {seen}"), format!("be {right}")) };
    let change = |after: i32, [go, stay]: [&str; 2]| match after.cmp(&before.food) {
        Ordering::Greater => format!("{go} up by {}", after - before.food),
        Ordering::Less => format!("{go} down by {}", before.food - after),
        Ordering::Equal => format!("{stay} the same"),
    };
    (format!("food {}", change(seen, ["goes", "stays"])), change(right, ["go", "stay"]))
}

fn ending(seen: Option<Ending>, right: Option<Ending>) -> (String, String) {
    let words = |ending: Option<Ending>, [go, be]: [&str; 2]| match ending {
        None => format!("{go} on"),
        Some(Ending::Lost) => format!("{be} lost"),
        Some(Ending::Won { score: Some(score) }) => format!("{be} won with a score of {score}"),
        Some(Ending::Won { score: None }) => format!("{be} won with no score"),
    };
    (format!("the game {}", words(seen, ["goes", "is"])), words(right, ["go", "be"]))
}

/// Tells of the first place at which the queues differ.
fn queue(rules: &Rules, name: &str, noun: &str, seen: &Queue, right: &Queue) -> (String, String) {
    let kinds = |queue: &[SeenFighter<Kind>]| Vec::from_iter(queue.iter().map(|fighter| fighter.kind));
    let place = iter::zip(seen, right).take_while(|(seen, right)| seen.may_be(right)).count();
    let the = |queue: &Queue| {
        let noun = queue[place].kind.noun(rules);
        if place == 0 { format!("the {noun}") } else { format!("the {noun} at position {}", place + 1) }
    };
    let has_one_more = |long: &Queue, short: &Queue| {
        long.len() == short.len() + 1 && kinds(&long[place + 1..]) == kinds(&short[place..])
    };
    let with_life =
        |queue: &Queue| queue[place].life.map_or(String::new(), |life| format!(", with {life} life"));
    if has_one_more(seen, right) {
        (format!("{} is in the {name}{}", the(seen), with_life(seen)), "not be there".into())
    } else if has_one_more(right, seen) {
        (format!("{} is not in the {name}", the(right)), format!("be there{}", with_life(right)))
    } else if seen.len() != right.len() {
        (format!("the {name} has {}", count(seen.len(), noun)), format!("have {}", right.len()))
    } else if seen[place].kind == right[place].kind {
        let life = |queue: &Queue| queue[place].life.unwrap_or_default();
        (format!("{} has {} life", the(seen), life(seen)), format!("have {}", life(right)))
    } else {
        let [seen, right] = [seen, right].map(|queue| one(queue[place].kind, rules));
        (format!("the {noun} at position {} is {seen}", place + 1), format!("be {right}"))
    }
}

fn ants(snapshot: &Snapshot) -> Queue {
    snapshot.colony.iter().map(|ant| SeenFighter { kind: Kind::Ant(ant.kind), life: ant.life }).collect()
}

fn zombies(snapshot: &Snapshot) -> Queue {
    snapshot.horde.iter().map(|one| SeenFighter { kind: Kind::Zombie(one.kind), life: one.life }).collect()
}

/// `an army ant`.
fn one(kind: Kind, rules: &Rules) -> String {
    format!("{} {}", article(kind.name(rules)), kind.noun(rules))
}
