//! A relaxed round: the real fights, in a game so much easier that it is small enough to solve.
//!
//! Every real line is a line of the relaxed game too, and gains at least as much there. It is easier in these ways:
//!
//! - Each ant is bought as it reaches the front, with food or without, as hurt as if it had waited. A
//!   citronella that would have died waiting is bought for its blast alone.
//! - Each army ant hits as if the army were of whatever size suits it.
//! - A raised zombie pays at once and leaves. It could only have stood behind all the arrivals, so their
//!   fights go the same without it. What else it may bring after them is left to a [`RoughBound`].
//! - The store begins empty and holds little, so a ninja finds no more in it than in the real one.

use super::rough::{RoughBound, RoundBound};
use crate::game::ants::battlefield::Battlefield;
use crate::game::ants::queue::Queue;
use crate::game::ants::solver::army::wants_more_armies;
use crate::game::ants::solver::horde_damage::HordeDamage;
use crate::game::ants::solver::remaining::Remaining;
use crate::game::ants::solver::work::WorkCounter;
use crate::game::ants::{Ant, AntAbility, AntKind, Event, Zombie, ZombieAbility, ZombieKind};

/// The work of one fight, in the unit of the [`WorkCounter`].
const WORK_OF_FIGHT: usize = 48;
/// The store holds enough for this many thefts. Few ninjas live to make a third.
const THEFTS_IN_STORE: u32 = 2;

/// What a relaxed round adds up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Measure {
    /// The food that comes in, less the price of the ants.
    Food,
    /// Only that price, which must be in store before the invasion begins.
    Price,
}

pub(super) struct RelaxedRound<'a> {
    remaining: &'a Remaining<'a>,
    horde: &'a Queue<ZombieKind>,
    measure: Measure,
    raised: Option<RoughBound<'a>>,
    /// The most that the store holds.
    most_food: u32,
}

/// A moment at which an ant is needed, in so few bytes that a table can hold them all.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct RelaxedState {
    front: Zombie,
    second: Option<Zombie>,
    horde_damage: HordeDamage,
    food: u16,
}

/// One ant's whole part in a round.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub gain: i64,
    pub then: AfterStep,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AfterStep {
    NeedsAnt(RelaxedState),
    /// No arrival is left.
    Cleared {
        survivor: Option<Ant>,
    },
}

/// A field whose colony is one ant at most, and what is known of its past.
#[derive(Clone)]
pub(super) struct RelaxedField {
    pub field: Battlefield,
    pub horde_damage: HordeDamage,
}

impl<'a> RelaxedRound<'a> {
    pub fn new(remaining: &'a Remaining, horde: &'a Queue<ZombieKind>, measure: Measure) -> Self {
        if measure == Measure::Price {
            return Self { remaining, horde, measure, raised: None, most_food: 0 };
        }
        let theft = |zombie: Zombie| match remaining.rules[zombie.kind()].ability {
            ZombieAbility::Steal { food } => food,
            _ => 0,
        };
        let most_food = THEFTS_IN_STORE * horde.iter().map(theft).max().unwrap_or(0);
        Self { remaining, horde, measure, raised: RoughBound::of_raised(remaining, horde), most_food }
    }

    /// The ways in which the round can begin with this ant, or with none.
    pub fn first_steps(&self, survivor: Option<AntKind>, counter: &mut WorkCounter) -> Vec<Step> {
        let colony = survivor.map(|ant| Ant::new(self.remaining.rules, ant)).into_iter().collect();
        let field = Battlefield { colony, horde: self.horde.clone(), food: 0, armies: 1 };
        self.play_out(RelaxedField { field, horde_damage: HordeDamage::none(self.horde) }, counter).collect()
    }

    pub fn steps_from(
        &self,
        RelaxedState { front, second, horde_damage, food }: RelaxedState,
        counter: &mut WorkCounter,
    ) -> Vec<Step> {
        let rules = self.remaining.rules;
        let horde: Queue<_> =
            [front].into_iter().chain(second).chain(horde_damage.rear(self.horde)).collect();
        counter.count(2 * size_of::<Zombie>() * self.horde.len());
        let mut steps = Vec::with_capacity(self.remaining.ants.len());
        for &ant in &self.remaining.ants {
            let pay = |step: Step| Step { gain: step.gain - i64::from(rules[ant].cost), ..step };
            let start = || {
                let field =
                    Battlefield { colony: Queue::new(), horde: horde.clone(), food: food.into(), armies: 1 };
                RelaxedField { field, horde_damage }
            };
            if horde_damage.wounds() < rules[ant].life {
                let mut start = start();
                start.field.colony.push(Ant::wounded(rules, ant, horde_damage.wounds()));
                steps.extend(self.play_out(start, counter).map(pay));
            } else if let AntAbility::Blast { damage } = rules[ant].ability {
                steps.push(pay(self.blast(start(), damage)));
            }
        }
        steps
    }

    /// Plays the field with its army, and then with each larger one for as long as that changes a hit.
    pub fn play_out(&self, start: RelaxedField, counter: &mut WorkCounter) -> impl Iterator<Item = Step> {
        let is_army = start.field.colony.iter().any(|ant| self.remaining.rules.musters(ant.kind()));
        let mut next = Some(start);
        std::iter::from_fn(move || {
            let RelaxedField { mut field, mut horde_damage } = next.take()?;
            let larger = is_army.then(|| RelaxedField {
                field: Battlefield { armies: field.armies + 1, ..field.clone() },
                horde_damage,
            });
            let (before, mut weak_hit) = (field.food, false);
            let mut work = size_of::<RelaxedField>() + size_of::<Zombie>() * field.horde.len();
            while horde_damage.arrivals() > 0 && !field.colony.is_empty() {
                field.fight(self.remaining.rules, &mut |event| {
                    horde_damage.record(event);
                    weak_hit |= wants_more_armies(event);
                });
                work += WORK_OF_FIGHT;
            }
            counter.count_position(work);
            next = larger.filter(|_| weak_hit);
            Some(self.step_to(&field, horde_damage, before))
        })
    }

    /// The most to be had once no arrival is left.
    pub fn after_clearing(&self, survivor: Option<Ant>, next: &RoundBound) -> Option<i64> {
        self.raised.as_ref().map_or(next.with(survivor), |raised| raised.beyond(survivor, next))
    }

    fn blast(&self, RelaxedField { mut field, mut horde_damage }: RelaxedField, damage: u32) -> Step {
        let before = field.food;
        field.extra_blast(self.remaining.rules, damage, &mut |event: Event| horde_damage.record(event));
        self.step_to(&field, horde_damage, before)
    }

    fn step_to(&self, field: &Battlefield, horde_damage: HordeDamage, food_before: u32) -> Step {
        let raised = field.horde.iter().skip(horde_damage.arrivals());
        let raised = self.raised.as_ref().map_or(0, |rough| rough.worth(raised));
        let then = match horde_damage.arrivals() {
            0 => AfterStep::Cleared { survivor: field.colony.iter().next() },
            arrivals => AfterStep::NeedsAnt(RelaxedState {
                front: field.horde[0],
                second: (arrivals > 1).then(|| field.horde[1]),
                horde_damage,
                food: field.food.min(self.most_food) as u16,
            }),
        };
        let gain = match self.measure {
            Measure::Food => i64::from(field.food) - i64::from(food_before) + raised,
            Measure::Price => 0,
        };
        Step { gain, then }
    }
}
