//! Whether units are removed when the damage that they are said to take adds up to their life.
//!
//! A program need never print a life, but its life is the least damage that kills.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::check::grid::aspect::Aspect::{Damage, Life, Report};
use crate::check::grid::board::{Board, Occupant};
use crate::check::grid::fault::Fault;
use crate::check::grid::program::{Attack, Fate, Origin, Run, Turn};
use crate::check::grid::violation::Violation;
use crate::game::orcs::{Battle, Event, Rules, Side, Square};

/// What has been seen of the units of one side.
pub struct Wounds<'a> {
    side: Side,
    rules: &'a Arc<Rules>,
    /// One for each turn in which a unit was hit.
    damages_taken: Vec<DamageTaken>,
    /// Only the hits on units that could take any roll, since some programs report no more than was left.
    pub rolls: Vec<(Attack, Origin)>,
}

/// All that one unit has taken, up to the end of a turn.
#[derive(Clone, Default)]
struct DamageTaken {
    hits: Vec<i32>,
    /// The last march that it made while wounded.
    march: Option<March>,
    died: bool,
    turn: usize,
    /// The grid on which its battle began, and its latest fight.
    start: Board,
    fight: Board,
}

#[derive(Clone, Copy)]
struct March {
    hits_before: usize,
    from: Square,
    to: Square,
}

impl<'a> Wounds<'a> {
    pub fn new(side: Side, rules: &'a Arc<Rules>) -> Self {
        Self { side, rules, damages_taken: Vec::new(), rolls: Vec::new() }
    }

    pub fn of(side: Side, rules: &'a Arc<Rules>, turns: &[Turn]) -> Self {
        let mut wounds = Self::new(side, rules);
        wounds.follow(turns);
        wounds
    }

    /// Each unit is followed through a battle for as long as the grids tell it from its friends.
    pub fn follow(&mut self, turns: &[Turn]) {
        let Some(start) = turns.first().filter(|turn| turn.attacks.is_some()).map(|turn| turn.before) else {
            return;
        };
        let own = start.units().filter(|unit| unit.side == self.side);
        let mut followed: Vec<_> =
            own.map(|unit| (unit, DamageTaken { start, ..DamageTaken::default() })).collect();
        for turn in turns {
            followed.retain_mut(|(unit, taken)| self.follow_unit(turn, unit, taken));
        }
    }

    /// Tells whether it can be followed further.
    fn follow_unit(&mut self, turn: &Turn, unit: &mut Occupant, taken: &mut DamageTaken) -> bool {
        let (fate, hits_before) = (turn.fate(*unit), taken.hits.len());
        (taken.died, taken.turn, taken.fight) =
            (fate == Fate::Gone, turn.number, turn.before.fight_of(*unit));
        match (fate, turn.step(*unit)) {
            (Fate::Stayed, _) => {}
            (Fate::Gone, step) if turn.before.is_fighting(*unit) && !turn.is_hit(step) => {}
            (Fate::Moved, Some(to)) if !turn.is_hit(unit.at) => {
                let so_far = taken.march.filter(|march| march.hits_before == hits_before);
                let from = so_far.map_or(unit.at, |march| march.from);
                taken.march = (hits_before > 0).then_some(March { hits_before, from, to });
                unit.at = to;
            }
            _ => return false,
        }
        let worst_roll = i64::from(self.rules[self.side.enemy()].damage.most);
        for attack in turn.attacks().filter(|attack| attack.to == unit.at && attack.from != unit.at) {
            if taken.hits.is_empty() || taken.damage() + worst_roll <= self.life() {
                self.rolls.push((attack.clone(), turn.origin()));
            }
            taken.hits.push(attack.damage);
            taken.fight = attack.fight(self.side.enemy());
        }
        if taken.died || taken.hits.len() > hits_before {
            self.damages_taken.push(taken.clone());
        }
        !taken.died
    }

    fn life(&self) -> i64 {
        self.rules[self.side].life.into()
    }

    /// Whether enough was seen to tell their life.
    pub fn is_enough(&self) -> bool {
        self.damages_taken.iter().any(|taken| taken.died || taken.damage() >= self.life())
    }

    /// Whether they die after as many hits as a fixed damage needs, whatever the reports say of it.
    pub fn die_after_the_right_hits(&self) -> bool {
        let damage = self.rules[self.side.enemy()].damage;
        let needed = self.rules[self.side].life.div_ceil(damage.most) as usize;
        damage.faces() == 1
            && self.damages_taken.iter().all(|taken| taken.died == (taken.hits.len() >= needed))
    }

    fn wrong(&self) -> impl Iterator<Item = &DamageTaken> {
        self.damages_taken.iter().filter(|taken| taken.died != (taken.damage() >= self.life()))
    }

    /// The first turn in which one of them was wrongly removed, or wrongly left.
    pub fn first_wrong_turn(&self) -> Option<usize> {
        self.wrong().map(|taken| taken.turn).min()
    }

    pub fn violation(&self) -> Option<Violation> {
        let life = self.life();
        // A march is blamed only if nothing goes wrong without one.
        let example = self
            .wrong()
            .min_by_key(|taken| (taken.march.map(|_| taken.start.units().count()), taken.hits.len()))?;
        let violation = if example.march.is_some() {
            let replay = self.hit_after_a_march(example.start);
            Violation {
                premise: Some("A unit does not get life back when it marches."),
                seed: replay.map(|(seed, _)| seed),
                turns: replay.map_or(example.turn, |(_, turn)| turn),
                ..Violation::new(&[Life, Damage], example.start, Fault::HealedByMarch)
            }
        } else {
            Violation::new(&[Life, Damage], example.fight, self.diagnosis(example)).within(example.turn)
        };
        let (taken, left) = (example.damage(), life - example.damage());
        let expected = format!("{life} − {taken} = {left} life, so it {}", fate_in_words(left <= 0));
        let got = format!(
            "the {} takes {}, and {}",
            self.rules[self.side].name,
            example.describe(),
            fate_in_words(example.died)
        );
        let origin = Origin { start: example.start, turn: example.turn };
        Some(violation.by(self.side).seen_at(origin).compared(got, expected.replace('-', "−")))
    }

    fn diagnosis(&self, example: &DamageTaken) -> Fault {
        let damages =
            |died| self.damages_taken.iter().filter(move |taken| taken.died == died).map(DamageTaken::damage);
        let (life, survived) = (self.life(), damages(false).max().unwrap_or(0));
        match damages(true).min() {
            None => Fault::NotRemoved,
            Some(fatal) if survived == life && fatal > life => Fault::AliveAtZero,
            Some(fatal) if fatal > survived => Fault::WrongLife { seen: [survived + 1, fatal], right: life },
            Some(_) if example.died => Fault::RemovedTooSoon,
            Some(_) => Fault::RemovedTooLate,
        }
    }

    /// Finds a seed and a turn in which, in our own battle, a wounded unit has marched and is hit again.
    fn hit_after_a_march(&self, start: Board) -> Option<(u64, usize)> {
        const SEEDS: u64 = 500;
        const TURNS: usize = 30;
        (1..=SEEDS).find_map(|seed| {
            let mut battle = Battle::new(self.rules.clone(), *start, seed);
            let (mut wounded, mut marched, mut is_shown) = (HashSet::new(), HashSet::new(), false);
            for turn in 1..=TURNS {
                battle.play_turn(&mut |event| match event {
                    Event::Attacked { unit, to, .. } if unit != self.side => {
                        is_shown |= marched.contains(&to);
                        wounded.insert(to);
                    }
                    Event::Moved { from, to, .. } if wounded.remove(&from) || marched.remove(&from) => {
                        marched.insert(to);
                    }
                    Event::Eliminated { at, .. } => _ = wounded.remove(&at),
                    _ => {}
                });
                if is_shown || battle.outcome().is_some() {
                    return is_shown.then_some((seed, turn));
                }
            }
            None
        })
    }
}

impl DamageTaken {
    fn damage(&self) -> i64 {
        self.hits.iter().copied().map(i64::from).sum()
    }

    /// `3 + 5, marches from (1/1) to (2/2), takes 4`.
    fn describe(&self) -> String {
        let sum = |hits: &[i32]| match hits {
            [] => "no damage".to_owned(),
            _ => hits.iter().map(i32::to_string).collect::<Vec<_>>().join(" + "),
        };
        let Some(March { hits_before, from, to }) = self.march else { return sum(&self.hits) };
        let (before, after) = self.hits.split_at(hits_before);
        format!("{}, marches from {from} to {to}, takes {}", sum(before), sum(after))
    }
}

/// What the damage in these turns shows to be wrong, for both sides.
pub fn of_damage_and_life(turns: &[Turn], rules: &Arc<Rules>) -> Vec<Violation> {
    let mut violations = Vec::new();
    for side in Side::BOTH {
        let wounds = Wounds::of(side, rules, turns);
        violations.extend(wounds.violation());
        violations.extend(super::damage::violation(&wounds.rolls, side.enemy(), rules));
    }
    violations
}

/// An attack by or on a unit that has died, and has left the grid.
pub fn fight_of_the_removed(run: &Run) -> Option<Violation> {
    let mut graves = Board::default();
    // More units than before are a new game.
    for turn in run.turns.iter().take_while(|turn| turn.after.units().count() <= turn.before.units().count())
    {
        // The two of an attack are not one unit, before and after its step.
        let is_empty = |at, other_end| {
            let may_have_come = |unit: Occupant| {
                let is_the_other = unit.at == other_end && turn.fate(unit) != Fate::Unclear;
                unit.ahead() == Some(at) && !is_the_other && turn.fate(unit) != Fate::Stayed
            };
            turn.before.side_at(at).is_none() && !turn.before.units().any(may_have_come)
        };
        for attack in turn.attacks() {
            let mut ends = [(attack.from, attack.to), (attack.to, attack.from)].into_iter();
            if let Some(side) =
                ends.find_map(|(at, other)| graves.side_at(at).filter(|_| is_empty(at, other)))
            {
                let violation = Violation::new(&[Life, Report], turn.start, Fault::FightsWhenRemoved);
                let violation = violation.by(side).seen_at(turn.origin());
                return Some(
                    violation
                        .compared(attack.quoted(), "a removed unit does not attack, and is not attacked"),
                );
            }
        }
        graves = graves
            .units()
            .chain(turn.may_be_dead.units().filter(|&unit| turn.fate(unit) == Fate::Gone))
            .collect();
    }
    None
}

fn fate_in_words(dies: bool) -> &'static str {
    if dies { "is removed" } else { "stays" }
}

/// The turns in which a duel may have its first death, from the best rolls to the worst.
pub fn duel_turns(rules: &Rules) -> RangeInclusive<usize> {
    let [orc, dwarf] = [&rules.orcs, &rules.dwarves];
    let soonest = orc.life.div_ceil(dwarf.damage.most).min(dwarf.life.div_ceil(orc.damage.most));
    let latest = orc.life.div_ceil(dwarf.damage.least).min(dwarf.life.div_ceil(orc.damage.least));
    soonest as usize..=latest as usize
}
