//! A sketch of one round: the real fights, in a game so much kinder that it is small enough to solve.
//!
//! Every real line is a line of the sketch too, and gains at least as much there. The kindnesses are:
//!
//! - Each ant is bought as it reaches the front, with food or without, as hurt as if it had waited. A
//!   citronella that would have died waiting is bought for its blast alone.
//! - Each army ant hits as if the army were of whatever size suits it.
//! - A raised zombie pays at once and leaves. It could only have stood behind all the arrivals, so their
//!   fights go the same without it. What else it may bring after them is left to a [`Ceiling`].
//! - The store begins empty and holds little, so a ninja finds no more in it than in the real one.

use super::ceiling::{Ceiling, Opening};
use crate::game::ants::battlefield::Battlefield;
use crate::game::ants::queue::Queue;
use crate::game::ants::solver::ahead::Ahead;
use crate::game::ants::solver::army::wants_more_armies;
use crate::game::ants::solver::meter::Meter;
use crate::game::ants::solver::wear::Wear;
use crate::game::ants::{Ant, AntAbility, AntKind, Event, Zombie, ZombieAbility, ZombieKind};

/// The work of one fight, in the unit of the [`Meter`].
const FIGHT: usize = 48;

pub(super) struct Sketch<'a> {
    ahead: &'a Ahead<'a>,
    horde: &'a Queue<ZombieKind>,
    raised: Option<Ceiling<'a>>,
    /// The most that the store holds: two thefts, since few ninjas live to make a third.
    purse: u32,
}

/// A moment at which an ant is needed, in so few bytes that a chart can hold them all.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stage {
    front: Zombie,
    second: Option<Zombie>,
    wear: Wear,
    food: u16,
}

/// One ant's whole part in a round.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub gain: i64,
    pub then: Then,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Then {
    NeedsAnt(Stage),
    /// No arrival is left.
    Cleared {
        survivor: Option<Ant>,
    },
}

/// A field whose colony is one ant at most, and what is known of its past.
#[derive(Clone)]
pub(super) struct Scene {
    pub field: Battlefield,
    pub wear: Wear,
}

impl<'a> Sketch<'a> {
    pub fn new(ahead: &'a Ahead, horde: &'a Queue<ZombieKind>) -> Self {
        let theft = |zombie: Zombie| match ahead.rules[zombie.kind()].ability {
            ZombieAbility::Steal { food } => food,
            _ => 0,
        };
        let purse = 2 * horde.iter().map(theft).max().unwrap_or(0);
        Self { ahead, horde, raised: Ceiling::of_raised(ahead, horde), purse }
    }

    /// The ways in which the round can begin with this ant, or with none.
    pub fn first_steps(&self, survivor: Option<AntKind>, meter: &mut Meter) -> Vec<Step> {
        let colony = survivor.map(|ant| Ant::new(self.ahead.rules, ant)).into_iter().collect();
        let field = Battlefield { colony, horde: self.horde.clone(), food: 0, armies: 1 };
        self.play_out(Scene { field, wear: Wear::none(self.horde) }, meter).collect()
    }

    pub fn steps_from(&self, Stage { front, second, wear, food }: Stage, meter: &mut Meter) -> Vec<Step> {
        let rules = self.ahead.rules;
        let horde: Queue<_> = [front].into_iter().chain(second).chain(wear.rear(self.horde)).collect();
        meter.count(2 * size_of::<Zombie>() * self.horde.len());
        let mut steps = Vec::with_capacity(self.ahead.ants.len());
        for &ant in &self.ahead.ants {
            let pay = |step: Step| Step { gain: step.gain - i64::from(rules[ant].cost), ..step };
            let scene = || {
                let field =
                    Battlefield { colony: Queue::new(), horde: horde.clone(), food: food.into(), armies: 1 };
                Scene { field, wear }
            };
            if wear.wounds() < rules[ant].life {
                let mut scene = scene();
                scene.field.colony.push(Ant::wounded(rules, ant, wear.wounds()));
                steps.extend(self.play_out(scene, meter).map(pay));
            } else if let AntAbility::Blast { damage } = rules[ant].ability {
                steps.push(pay(self.blast(scene(), damage)));
            }
        }
        steps
    }

    /// Plays the scene with its army, and then with each larger one for as long as that changes a hit.
    pub fn play_out(&self, scene: Scene, meter: &mut Meter) -> impl Iterator<Item = Step> {
        let is_army = scene.field.colony.iter().any(|ant| self.ahead.rules.musters(ant.kind()));
        let mut next = Some(scene);
        std::iter::from_fn(move || {
            let Scene { mut field, mut wear } = next.take()?;
            let larger = is_army
                .then(|| Scene { field: Battlefield { armies: field.armies + 1, ..field.clone() }, wear });
            let (before, mut weak_hit) = (field.food, false);
            let mut work = size_of::<Scene>() + size_of::<Zombie>() * field.horde.len();
            while wear.arrivals() > 0 && !field.colony.is_empty() {
                field.fight(self.ahead.rules, &mut |event| {
                    wear.record(event);
                    weak_hit |= wants_more_armies(event);
                });
                work += FIGHT;
            }
            meter.count_position(work);
            next = larger.filter(|_| weak_hit);
            Some(self.step_to(&field, wear, before))
        })
    }

    /// The most to be had once no arrival is left.
    pub fn after_clearing(&self, survivor: Option<Ant>, next: &Opening) -> Option<i64> {
        self.raised.as_ref().map_or(next.with(survivor), |raised| raised.beyond(survivor, next))
    }

    fn blast(&self, Scene { mut field, mut wear }: Scene, damage: u32) -> Step {
        let before = field.food;
        field.blast(self.ahead.rules, damage, &mut |event: Event| wear.record(event));
        self.step_to(&field, wear, before)
    }

    fn step_to(&self, field: &Battlefield, wear: Wear, food_before: u32) -> Step {
        let raised = field.horde.iter().skip(wear.arrivals());
        let raised = self.raised.as_ref().map_or(0, |ceiling| ceiling.worth(raised));
        let then = match wear.arrivals() {
            0 => Then::Cleared { survivor: field.colony.iter().next() },
            arrivals => Then::NeedsAnt(Stage {
                front: field.horde[0],
                second: (arrivals > 1).then(|| field.horde[1]),
                wear,
                food: field.food.min(self.purse) as u16,
            }),
        };
        Step { gain: i64::from(field.food) - i64::from(food_before) + raised, then }
    }
}
