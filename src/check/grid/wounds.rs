//! Adds up the damage that each unit is said to take, and sees when it is removed.
//!
//! A program need never print a life, but its life is the least damage that kills.

use std::collections::HashMap;

use super::attack::Attack;
use super::battle::{Fate, Turn};
use super::board::{Board, Unit};
use super::fault::{Fault, Point};
use crate::orcs::{Rules, Side, Square};

/// The hits that one unit has taken.
#[derive(Clone, Default)]
struct History {
    hits: Vec<i32>,
    marched_wounded: bool,
    /// The grid on which its battle began.
    start: Board,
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
        history.marched_wounded |= fate == Fate::Moved && !history.hits.is_empty();
        let (by, hits_before) = (unit.side.enemy(), history.hits.len());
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

    pub fn fault(&self, side: Side, rules: &Rules) -> Option<Fault> {
        let life = i64::from(rules[side].life);
        let sightings = self.sightings.iter().filter(|one| one.side == side);
        let taken = |one: &Sighting| one.history.taken();
        let most_survived = sightings.clone().filter(|one| !one.died).map(taken).max().unwrap_or(0);
        let least_fatal = sightings.clone().filter(|one| one.died).map(taken).min();
        let wrong = sightings.filter(|one| one.died != (taken(one) >= life));
        let example =
            wrong.clone().min_by_key(|one| (one.history.marched_wounded, one.history.hits.len()))?;

        let what = match least_fatal {
            _ if wrong.clone().all(|one| one.history.marched_wounded) => {
                "forget their wounds when they march".to_owned()
            }
            None => "are never removed".to_owned(),
            Some(fatal) if most_survived == life && fatal > life => "live on with exactly 0 life".to_owned(),
            Some(fatal) if fatal == most_survived + 1 => format!("have {fatal} life, not {life}"),
            Some(fatal) if fatal > most_survived => {
                format!("have {} to {fatal} life, not {life}", most_survived + 1)
            }
            Some(_) if example.died => "are removed while the reported damage leaves them life".to_owned(),
            Some(_) => "are not always removed when the reported damage leaves them no life".to_owned(),
        };
        let case = if example.history.marched_wounded { example.history.start } else { example.fight };
        let fault = Fault::new(Point::Life, case, what).by(side).within(example.turn);
        let left = life - taken(example);
        let expected = format!(
            "{life} − {} = {left} life, so it {}",
            taken(example),
            if left > 0 { "stays" } else { "is removed" }
        );
        Some(Fault { also: vec![Point::Damage], ..fault.compared(example.story(rules), expected) })
    }
}

impl History {
    fn taken(&self) -> i64 {
        self.hits.iter().copied().map(i64::from).sum()
    }
}

impl Sighting {
    fn story(&self, rules: &Rules) -> String {
        let hits: Vec<String> = self.history.hits.iter().map(i32::to_string).collect();
        let hits = if hits.is_empty() { "no damage".to_owned() } else { hits.join(" + ") };
        format!(
            "the {} takes {hits}, and {}",
            rules[self.side].name,
            if self.died { "is removed" } else { "stays" }
        )
    }
}
