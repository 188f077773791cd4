//! The rules of one fight. Play and the solver both come here.

use super::battlefield::Battlefield;
use super::{AntAbility, Boost, Event, Hit, REFLECTION_DIVISOR, Rules, Skip, ZombieAbility};

impl Battlefield {
    /// Plays one fight between the fronts of two queues that are not empty.
    pub fn fight(&mut self, rules: &Rules, sink: &mut impl FnMut(Event)) {
        let mut fight = Fight { field: self, rules, sink };
        fight.ant_attacks();
        fight.zombie_attacks();
        fight.dead_ants_leave();
        fight.dead_zombies_leave();
    }

    /// Plays the blast of one more ant that died in the last fight, where no ant is left to be hurt.
    pub fn extra_blast(&mut self, rules: &Rules, damage: u32, sink: &mut impl FnMut(Event)) {
        let mut fight = Fight { field: self, rules, sink };
        fight.blast(damage);
        fight.dead_zombies_leave();
    }
}

struct Fight<'a, Sink> {
    field: &'a mut Battlefield,
    rules: &'a Rules,
    sink: &'a mut Sink,
}

impl<Sink: FnMut(Event)> Fight<'_, Sink> {
    fn ant_attacks(&mut self) {
        let ant = self.field.colony[0].kind();
        let place = match self.rules[ant].ability {
            AntAbility::Reflect => return self.skip(Skip::NoAttack),
            AntAbility::Reach if self.field.horde.len() < 2 => return self.skip(Skip::NoSecondZombie),
            AntAbility::Reach => 1,
            _ => 0,
        };
        let traits = &self.rules[self.field.horde[place].kind()].traits;
        let boost = match self.rules[ant].ability {
            AntAbility::Muster { each } => Some(Boost::Muster { each, armies: self.field.armies }),
            AntAbility::Bane { against, extra } if traits.contains(&against) => {
                Some(Boost::Bane { against, extra })
            }
            _ => None,
        };
        let hit = self.hit(place, self.rules[ant].attack + boost.map_or(0, Boost::extra));
        self.emit(Event::AntAttacked { ant, boost, hit });

        match self.rules[ant].ability {
            AntAbility::Harvest { .. } if hit.life > 0 => self.skip(Skip::NoKill),
            AntAbility::Harvest { food } => {
                self.emit(Event::Harvested { amount: food, food: self.field.food + food })
            }
            _ => {}
        }
    }

    fn zombie_attacks(&mut self) {
        let (target, zombie) = (self.field.colony[0], self.field.horde[0].kind());
        let (ant, dying) = (target.kind(), self.field.horde[0].life() == 0);
        if dying && self.rules[ant].ability == AntAbility::CutDown {
            return self.skip(Skip::CutDown);
        }
        let damage = self.rules[zombie].attack;
        let life = target.life_after(damage);
        self.emit(Event::ZombieAttacked { zombie, ant, damage, before: target.life(), life, dying });

        if self.rules[ant].ability == AntAbility::Reflect {
            self.emit(Event::Reflected { attack: damage, hit: self.hit(0, damage / REFLECTION_DIVISOR) });
        }
        match self.rules[zombie].ability {
            ZombieAbility::Splash { .. } if self.field.horde.len() < 2 => self.skip(Skip::NobodyBehind),
            ZombieAbility::Splash { damage } => self.emit(Event::Splashed { hit: self.hit(1, damage) }),
            ZombieAbility::Raise { .. } if life > 0 => self.skip(Skip::AntSurvived),
            ZombieAbility::Raise { zombie } => {
                self.emit(Event::Raised { zombie, dying: self.field.horde[0].life() == 0 })
            }
            ZombieAbility::Steal { .. } if self.field.food == 0 => self.skip(Skip::NoFood),
            ZombieAbility::Steal { food } => {
                let amount = food.min(self.field.food);
                self.emit(Event::Stolen { amount, food: self.field.food - amount });
            }
            ZombieAbility::Plain | ZombieAbility::Armor => {}
        }
    }

    fn dead_ants_leave(&mut self) {
        let mut from = 0;
        while let Some((place, cause)) = self.field.colony.next_dead(from) {
            let ant = self.field.colony[place].kind();
            self.emit(Event::AntDied { ant, place: place as u32, cause });
            from = place;
            if let AntAbility::Blast { damage } = self.rules[ant].ability {
                self.blast(damage);
                // The blast may have killed ants nearer the front.
                from = 0;
            }
        }
    }

    fn dead_zombies_leave(&mut self) {
        let mut from = 0;
        while let Some((place, cause)) = self.field.horde.next_dead(from) {
            let zombie = self.field.horde[place].kind();
            let reward = self.rules[zombie].reward;
            let food = self.field.food + reward;
            self.emit(Event::ZombieDied { zombie, place: place as u32, cause, reward, food });
            from = place;
        }
    }

    fn blast(&mut self, damage: u32) {
        self.emit(Event::Blasted {
            damage,
            ants: self.field.colony.living() as u32,
            zombies: self.field.horde.living() as u32,
            absorbed: self.field.horde.armored() as u32,
        });
    }

    fn hit(&self, place: usize, damage: u32) -> Hit {
        let target = self.field.horde[place];
        Hit {
            zombie: target.kind(),
            place: place as u32,
            damage,
            absorbed: target.absorbs(damage),
            before: target.life(),
            life: target.life_after(damage),
        }
    }

    fn skip(&mut self, reason: Skip) {
        self.emit(Event::Skipped { reason });
    }

    #[inline(always)]
    fn emit(&mut self, event: Event) {
        self.field.apply(self.rules, event);
        (self.sink)(event);
    }
}
