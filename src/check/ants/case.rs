//! Puts a game and its state into words, for a finding's case.

use super::trace::{StatePart, Trace};
use crate::game::ants::Rules;
use crate::render::words::{listed, runs};
use crate::teach::misreading::{Ending, Request, SeenFighter, Snapshot};
use crate::teach::scenario::{Round, Scenario};

/// The last step, after all that led to it, since a fault may need what is left over from before.
pub fn case(rules: &Rules, trace: &Trace) -> String {
    let (Some(before), Some((request, earlier))) = (trace.before(), trace.requests.split_last()) else {
        return "A new game.".to_owned();
    };
    let event = match request {
        Request::Recruit(ant) => format!("recruit {}", rules[*ant].name),
        Request::Invade(horde) => format!("the horde {horde} arrives"),
        _ => format!("the colony is {}. The horde is {}", colony(rules, before), horde(rules, before)),
    };
    let needs_no_story = match request {
        Request::Recruit(_) => earlier.len() == 1,
        _ => !earlier.contains(&Request::Fight),
    };
    if needs_no_story {
        return format!("Round {}, with {} food: {event}.", before.round, before.food);
    }
    let rounds = (1..).zip(Scenario::of(earlier).rounds);
    let story: String =
        rounds.map(|(number, round)| format!("Round {number}: {}. ", told(rules, &round))).collect();
    let fights = trace.requests.iter().rev().take_while(|&request| *request == Request::Fight).count();
    let when = if fights > 0 { format!("In fight {fights}") } else { "Then".to_owned() };
    format!("{story}{when}, with {} food: {event}.", before.food)
}

fn told(rules: &Rules, round: &Round) -> String {
    let ants =
        listed(runs(round.ants.iter()).map(|(count, &ant)| format!("{}{}", rules[ant].name, times(count))));
    let recruits = (!round.ants.is_empty()).then(|| format!("recruit {ants}"));
    let horde = (!round.horde.is_empty()).then(|| format!("the horde {} arrives", round.horde));
    Vec::from_iter(recruits.into_iter().chain(horde)).join("; ")
}

fn times(count: usize) -> String {
    if count > 1 { format!(" ×{count}") } else { String::new() }
}

pub fn describe(rules: &Rules, snapshot: &Snapshot, parts: &[StatePart]) -> String {
    let part = |part: &StatePart| match part {
        StatePart::Refusal => if snapshot.refused { "refused" } else { "recruited" }.to_owned(),
        StatePart::Food => format!("food {}", snapshot.food),
        StatePart::Colony => format!("colony: {}", colony(rules, snapshot)),
        StatePart::Horde => format!("horde: {}", horde(rules, snapshot)),
        StatePart::Round => format!("round {}", snapshot.round),
        StatePart::Invasion => {
            format!("the invasion {}", if snapshot.invasion_over { "is over" } else { "goes on" })
        }
        StatePart::Ending => match snapshot.ending {
            Some(Ending::Won { score: Some(score) }) => format!("won, with a score of {score}"),
            Some(Ending::Won { score: None }) => "won, with no score".to_owned(),
            Some(Ending::Lost) => "lost".to_owned(),
            None => "the game goes on".to_owned(),
        },
    };
    parts.iter().map(part).collect::<Vec<_>>().join("; ")
}

fn colony(rules: &Rules, snapshot: &Snapshot) -> String {
    queue(&snapshot.colony, |kind| &rules[kind].name)
}

fn horde(rules: &Rules, snapshot: &Snapshot) -> String {
    queue(&snapshot.horde, |kind| &rules[kind].name)
}

/// `fire (life 15), bullet (life 1) ×2`.
fn queue<'a, K: Copy + PartialEq>(fighters: &[SeenFighter<K>], name: impl Fn(K) -> &'a str + Copy) -> String {
    let group = move |(count, seen): (usize, &SeenFighter<K>)| {
        let life = seen.life.map_or(String::new(), |life| format!(" (life {life})"));
        format!("{}{life}{}", name(seen.kind), times(count))
    };
    if fighters.is_empty() { "none".to_owned() } else { listed(runs(fighters.iter()).map(group)).to_string() }
}
