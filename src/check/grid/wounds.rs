//! Adds up the damage that each unit is said to take, and sees when it is removed.
//!
//! A program need never print a life, but its life is the least damage that kills.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::attack::Attack;
use super::battle::{Fate, Turn};
use super::board::{Board, Unit};
use super::fault::{Fault, Point};
use crate::orcs::{Event, Rules, Side, Square};

/// The hits that one unit has taken.
#[derive(Clone, Default)]
struct History {
    hits: Vec<i32>,
    /// Its latest march with wounds.
    march: Option<March>,
    /// The grid on which its battle began.
    start: Board,
}

#[derive(Clone, Copy)]
struct March {
    hits_before: usize,
    from: Square,
    to: Square,
}

/// A unit at the end of a turn in which it was hit.
struct Sighting {
    side: Side,
    history: History,
    died: bool,
    fight: Board,
    turn: usize,
}

pub struct Roll {
    pub by: Side,
    pub attack: Attack,
    pub fight: Board,
}

#[derive(Default)]
pub struct Wounds {
    sightings: Vec<Sighting>,
    /// Only the hits on units that could take any roll, since some programs report no more than was left.
    pub rolls: Vec<Roll>,
}

impl Wounds {
    /// A unit is followed for as long as the grids tell it from its friends.
    pub fn follow(&mut self, turns: &[Turn], rules: &Rules) {
        let start = turns.first().map(|turn| turn.before).unwrap_or_default();
        let mut followed: HashMap<Square, History> =
            start.units().map(|unit| (unit.at, History { start, ..History::default() })).collect();
        for turn in turns.iter().take_while(|turn| turn.attacks.is_some()) {
            let mut earlier = std::mem::take(&mut followed);
            for unit in turn.before.units() {
                let history = earlier.remove(&unit.at);
                followed.extend(history.and_then(|history| self.follow_unit(turn, unit, history, rules)));
            }
        }
    }

    fn follow_unit(
        &mut self,
        turn: &Turn,
        unit: Unit,
        mut history: History,
        rules: &Rules,
    ) -> Option<(Square, History)> {
        let (fate, is_engaged) = (turn.fate(unit), turn.before.is_engaged(unit));
        let is_hit_at = |at| turn.attacks().any(|attack| Some(attack.to) == at);
        let may_have_moved = is_hit_at(unit.ahead()) && !turn.before.has(unit.side.enemy(), unit.ahead());
        let at = match fate {
            Fate::Stayed => unit.at,
            Fate::Gone if is_engaged && !may_have_moved => unit.at,
            Fate::Moved if !is_hit_at(Some(unit.at)) && turn.before.side_at(unit.ahead()?).is_none() => {
                unit.ahead()?
            }
            _ => return None,
        };
        let (by, hits_before) = (unit.side.enemy(), history.hits.len());
        if fate == Fate::Moved && hits_before > 0 {
            let so_far = history.march.filter(|march| march.hits_before == hits_before);
            history.march =
                Some(March { hits_before, from: so_far.map_or(unit.at, |march| march.from), to: at });
        }
        let fight =
            |attack: &Attack| [Unit { at, ..unit }, Unit { side: by, at: attack.from }].into_iter().collect();
        let mut last_fight = turn.before.fight_of(unit);
        for attack in turn.attacks().filter(|attack| attack.to == at && attack.from != at) {
            let left = i64::from(rules[unit.side].life) - history.taken();
            last_fight = fight(attack);
            if history.hits.is_empty() || left >= rules[by].damage.most.into() {
                self.rolls.push(Roll { by, attack: attack.clone(), fight: last_fight });
            }
            history.hits.push(attack.damage);
        }
        let died = fate == Fate::Gone;
        if died || history.hits.len() > hits_before {
            self.sightings.push(Sighting {
                side: unit.side,
                history: history.clone(),
                died,
                fight: last_fight,
                turn: turn.number,
            });
        }
        (!died).then_some((at, history))
    }

    /// Whether enough was seen to tell this side's life.
    pub fn has_tested(&self, side: Side, rules: &Rules) -> bool {
        self.sightings
            .iter()
            .any(|one| one.side == side && (one.died || one.history.taken() >= rules[side].life.into()))
    }

    /// Whether they die after as many hits as a fixed damage needs, whatever the reports say of it.
    pub fn die_on_time(&self, side: Side, rules: &Rules) -> bool {
        let damage = rules[side.enemy()].damage;
        let needed = rules[side].life.div_ceil(damage.most) as usize;
        let mut sightings = self.sightings.iter().filter(|one| one.side == side);
        damage.faces() == 1 && sightings.all(|one| one.died == (one.history.hits.len() >= needed))
    }

    pub fn fault(&self, side: Side, rules: &Arc<Rules>) -> Option<Fault> {
        let life = i64::from(rules[side].life);
        let sightings = self.sightings.iter().filter(|one| one.side == side);
        let taken = |one: &Sighting| one.history.taken();
        let most_survived = sightings.clone().filter(|one| !one.died).map(taken).max().unwrap_or(0);
        let least_fatal = sightings.clone().filter(|one| one.died).map(taken).min();
        let wrong = sightings.filter(|one| one.died != (taken(one) >= life));
        let example = wrong
            .clone()
            .map(|one| (one, &one.history))
            .min_by_key(|(_, history)| {
                (history.march.map(|_| history.start.units().count()), history.hits.len())
            })?
            .0;

        let what = match least_fatal {
            _ if example.history.march.is_some() => "forget their wounds when they march".to_owned(),
            None => "are never removed".to_owned(),
            Some(fatal) if most_survived == life && fatal > life => "live on with exactly 0 life".to_owned(),
            Some(fatal) if fatal == most_survived + 1 => format!("have {fatal} life, not {life}"),
            Some(fatal) if fatal > most_survived => {
                format!("have {} to {fatal} life, not {life}", most_survived + 1)
            }
            Some(_) if example.died => "are removed while the reported damage leaves them life".to_owned(),
            Some(_) => "are not always removed when the reported damage leaves them no life".to_owned(),
        };
        let mut fault = Fault::new(Point::Life, example.fight, what).by(side).within(example.turn);
        if example.history.march.is_some() {
            fault.case = example.history.start;
            fault.premise = Some("A unit keeps its wounds wherever it marches.");
            (fault.seed, fault.turns) =
                hit_after_a_march(fault.case, side, rules).unwrap_or((1, fault.turns));
        }
        let left = life - taken(example);
        let expected = format!(
            "{life} − {} = {} life, so it {}",
            taken(example),
            left.to_string().replace('-', "−"),
            if left > 0 { "stays" } else { "is removed" }
        );
        Some(Fault { also: vec![Point::Damage], ..fault.compared(example.story(rules), expected) })
    }
}

/// A seed and a turn in which our own battle has a unit of this side hit again, after a march with wounds.
fn hit_after_a_march(start: Board, side: Side, rules: &Arc<Rules>) -> Option<(u64, usize)> {
    const SEEDS: u64 = 500;
    const TURNS: usize = 30;
    (1..=SEEDS).find_map(|seed| {
        let (mut battle, mut arrivals, mut is_shown) = (start.battle(rules, seed), HashSet::new(), false);
        for turn in 1..=TURNS {
            let wounded = battle.units().filter(|unit| unit.kind == side && unit.life < rules[side].life);
            let wounded: HashSet<Square> = wounded.map(|unit| unit.at).collect();
            battle.play_turn(&mut |event| match event {
                Event::Moved { from, to, .. } if wounded.contains(&from) => {
                    arrivals.remove(&from);
                    arrivals.insert(to);
                }
                Event::Attacked { to, .. } => is_shown |= arrivals.contains(&to),
                _ => {}
            });
            if is_shown || battle.outcome().is_some() {
                return is_shown.then_some((seed, turn));
            }
        }
        None
    })
}

impl History {
    fn taken(&self) -> i64 {
        self.hits.iter().copied().map(i64::from).sum()
    }
}

impl Sighting {
    fn story(&self, rules: &Rules) -> String {
        let sum = |hits: &[i32]| match hits {
            [] => "no damage".to_owned(),
            _ => hits.iter().map(i32::to_string).collect::<Vec<_>>().join(" + "),
        };
        let hits = match self.history.march {
            Some(March { hits_before, from, to }) => {
                let (before, after) = self.history.hits.split_at(hits_before);
                format!("{}, marches from {from} to {to}, takes {}", sum(before), sum(after))
            }
            None => sum(&self.history.hits),
        };
        format!(
            "the {} takes {hits}, and {}",
            rules[self.side].name,
            if self.died { "is removed" } else { "stays" }
        )
    }
}
