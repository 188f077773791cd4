//! One fight, in the steps of `ants/fight.rs`, with a fork wherever a rule can be misread.

use super::battlefield::{Ant, Battlefield, Zombie};
use super::list::Misreading::{self, *};
use super::stat::Stat::{AntAttack, AntPower, Reward, ZombieAttack, ZombiePower};
use crate::game::ants::{AntAbility, AntKind, Blow, ZombieAbility, ZombieKind};

/// A wrong number may be huge, and must not flood the horde.
const MOST_RAISED: i32 = 9;

impl Battlefield<'_> {
    /// Plays one fight between the fronts of two queues that are not empty.
    pub fn fight(&mut self) {
        let (ant, zombie) = (self.colony[0].kind, self.horde[0].kind);
        let ability = self.reading.rules[ant].ability;
        Fight { field: self, ant, ability, zombie, bonus: 0, theft: 0, raised_late: Vec::new() }.play();
    }
}

struct Fight<'a, 'b> {
    field: &'a mut Battlefield<'b>,
    ant: AntKind,
    ability: AntAbility,
    zombie: ZombieKind,
    /// Under some misreadings these three take effect only at the end of the fight.
    bonus: i32,
    theft: i32,
    raised_late: Vec<Zombie>,
}

impl Fight<'_, '_> {
    fn play(mut self) {
        if self.has(ZombieStrikesFirst) && self.ability != AntAbility::CutDown {
            self.zombie_attacks();
            if self.field.colony[0].life > 0 {
                self.ant_attacks();
            }
        } else {
            self.ant_attacks();
            self.zombie_attacks();
        }
        let survived = self.field.colony[0].life > 0;
        if survived || !self.has(HarvestNeedsSurvival) {
            self.field.food += self.bonus;
        }
        if self.has(BlastedZombiesStay) {
            self.dead_zombies_leave(survived);
            self.dead_ants_leave();
        } else {
            self.dead_ants_leave();
            self.dead_zombies_leave(survived);
        }
        self.field.horde.append(&mut self.raised_late);
        if self.has(StealAfterRewards) && self.theft != 0 {
            self.steal(self.theft);
        }
    }

    fn ant_attacks(&mut self) {
        let (attack, power) = (self.field.number(AntAttack(self.ant)), self.power());
        match self.ability {
            AntAbility::Reflect if attack == 0 && !self.has(IdleTurnHits) => {}
            AntAbility::Reach => self.reach(attack),
            AntAbility::Muster { .. } if self.has(MusterHitsTwice) => {
                self.hit(0, attack, Blow::Attack);
                self.hit(0, power * self.armies(), Blow::Attack);
            }
            AntAbility::Muster { .. } => self.hit(0, attack + power * self.armies(), Blow::Attack),
            AntAbility::Bane { against, .. }
                if self.field.reading.is_bane(self.ant, against, self.zombie) =>
            {
                self.hit(0, power, Blow::Attack);
            }
            _ => self.hit(0, attack, Blow::Attack),
        }
        if self.harvests() && !self.has(HarvestOnAnyDeath) {
            self.harvest();
        }
    }

    fn armies(&self) -> i32 {
        let musters = |ant: &&Ant| self.field.reading.rules.musters(ant.kind);
        let armies = if self.has(MusterForgotten) {
            0
        } else if self.has(MusterCountsOnce) {
            1
        } else if self.has(MusterCountsTheLiving) {
            self.field.colony.iter().filter(musters).count() as i32
        } else if self.has(MusterFixedAtRecruiting) {
            self.field.colony[0].armies
        } else {
            self.field.armies
        };
        if self.has(MusterLeavesOutItself) { armies - 1 } else { armies }
    }

    fn reach(&mut self, attack: i32) {
        let last = self.field.horde.len() - 1;
        if self.has(ReachHitsFront) || self.has(ReachHitsBoth) || (last == 0 && self.has(ReachFallsBack)) {
            self.hit(0, attack, Blow::Attack);
        }
        if !self.has(ReachHitsFront) {
            self.hit(if self.has(ReachHitsLast) { last } else { 1 }, attack, Blow::Attack);
        }
    }

    fn harvests(&self) -> bool {
        matches!(self.ability, AntAbility::Harvest { .. }) && !self.has(HarvestForgotten)
    }

    fn harvest(&mut self) {
        let killed = self.is_kill(self.field.horde[0].life, HarvestOnExactKill, HarvestOnOverkill);
        if !killed && !self.has(HarvestOnEveryHit) {
            return;
        }
        if self.has(HarvestNeedsSurvival) || self.has(StealBeforeBonus) {
            self.bonus = self.power();
        } else {
            self.field.food += self.power();
        }
    }

    fn zombie_attacks(&mut self) {
        if self.is_cut_down() {
            return;
        }
        let (damage, before) = (self.field.number(ZombieAttack(self.zombie)), self.field.colony[0].life);
        if self.ability == AntAbility::Reflect {
            self.reflect(damage, before);
        } else {
            self.field.colony[0].life -= damage;
        }
        let dying = self.field.horde[0].life <= 0;
        let power = self.field.number(ZombiePower(self.zombie));
        match self.field.reading.rules[self.zombie].ability {
            ZombieAbility::Splash { .. }
                if self.has(SplashForgotten) || (dying && self.has(SplashNeedsLife)) => {}
            ZombieAbility::Splash { .. } => self.splash(power),
            ZombieAbility::Raise { .. }
                if self.has(RaiseForgotten) || (dying && self.has(RaiseNeedsLife)) => {}
            ZombieAbility::Raise { zombie } if self.raises(dying) => {
                (0..power.min(MOST_RAISED)).for_each(|_| self.raise(zombie))
            }
            ZombieAbility::Steal { .. }
                if self.has(StealForgotten) || (dying && self.has(StealNeedsLife)) => {}
            ZombieAbility::Steal { .. } if self.has(StealOnKill) && self.field.colony[0].life > 0 => {}
            ZombieAbility::Steal { .. } if self.has(StealAfterRewards) => self.theft = power,
            ZombieAbility::Steal { .. } => self.steal(power),
            ZombieAbility::Raise { .. } | ZombieAbility::Plain | ZombieAbility::Armor => {}
        }
    }

    fn is_cut_down(&self) -> bool {
        let life = self.field.horde[0].life;
        if self.ability == AntAbility::CutDown && !self.has(CutDownForgotten) {
            self.has(CutDownAlways) || self.is_kill(life, CutDownOnExactKill, CutDownOnOverkill)
        } else {
            self.has(NoLastStrike) && life <= 0
        }
    }

    fn reflect(&mut self, damage: i32, before: i32) {
        let reflected = self.reflected_share(
            self.power(),
            if self.has(ReflectUpToLife) { damage.min(before) } else { damage },
        );
        if !self.has(ReflectUnhurt) {
            self.field.colony[0].life -= if self.has(ReflectShields) { damage - reflected } else { damage };
        }
        let is_too_late = self.has(ReflectNeedsSurvival) && self.field.colony[0].life <= 0;
        if reflected > 0 && !is_too_late {
            self.hit(0, reflected, Blow::Reflection);
        }
    }

    fn reflected_share(&self, divisor: i32, damage: i32) -> i32 {
        if self.has(ReflectForgotten) || divisor < 1 {
            0
        } else if self.has(ReflectAll) {
            damage
        } else if self.has(ReflectRoundsUp) {
            (damage + divisor - 1) / divisor
        } else {
            damage / divisor
        }
    }

    fn splash(&mut self, damage: i32) {
        if self.has(SplashHitsAnt) {
            self.field.colony.iter_mut().skip(1).take(1).for_each(|ant| ant.life -= damage);
        } else if self.has(SplashHitsAll) {
            (1..self.field.horde.len()).for_each(|place| self.hit(place, damage, Blow::Splash));
        } else {
            self.hit(if self.has(SplashHitsItself) { 0 } else { 1 }, damage, Blow::Splash);
        }
    }

    fn raises(&self, dying: bool) -> bool {
        let killed = self.is_kill(self.field.colony[0].life, RaiseOnExactKill, RaiseOnOverkill);
        if self.has(RaiseOnOwnDeath) { dying } else { killed || self.has(RaiseAlways) }
    }

    fn raise(&mut self, kind: ZombieKind) {
        let zombie = self.field.new_zombie(self.field.reading.raised_by(self.zombie).unwrap_or(kind));
        if self.has(RaiseAfterBlasts) {
            self.raised_late.push(zombie);
        } else if self.has(RaiseAtFront) {
            self.field.horde.insert(0, zombie);
        } else if self.has(RaiseBehindItself) {
            self.field.horde.insert(1, zombie);
        } else {
            self.field.horde.push(zombie);
        }
    }

    fn steal(&mut self, amount: i32) {
        let left = self.field.food - amount;
        if left > 0 || self.has(StealBelowZero) {
            self.field.food = left;
        } else if !self.has(StealLeavesTheLast) {
            self.field.food = 0;
        }
    }

    fn dead_ants_leave(&mut self) {
        let lethal = if self.has(AntsLiveAtZero) { -1 } else { 0 };
        if self.has(BlastInEveryFight) && self.field.colony[0].life > lethal {
            self.blast(self.ant, 1);
        }
        let mut gone = 0;
        while let Some(place) = self.field.colony.iter().position(|ant| ant.life <= lethal) {
            if self.has(BlastedAntsStay) && (gone > 0 || place > 0) {
                return;
            }
            let ant = self.field.colony.remove(place);
            if gone == 0 || !self.has(BlastsDoNotChain) {
                self.blast(ant.kind, 0);
            }
            gone += 1;
        }
    }

    /// Sets off this ant's blast, if it has one. The other ants stand from `first` on.
    fn blast(&mut self, ant: AntKind, first: usize) {
        let rules = &self.field.reading.rules;
        if !matches!(rules[ant].ability, AntAbility::Blast { .. }) || self.has(BlastForgotten) {
            return;
        }
        let damage = self.field.number(AntPower(ant));
        let reach = |none, one| {
            if self.has(none) {
                0
            } else if self.has(one) {
                1
            } else {
                usize::MAX
            }
        };
        let ants = reach(BlastSparesAnts, BlastHitsNextAnt);
        let zombies = reach(BlastSparesZombies, BlastHitsFrontZombie);
        for place in (first..self.field.colony.len()).take(ants) {
            self.field.colony[place].life -= damage;
            let kind = self.field.colony[place].kind;
            if self.has(BlastIsReflected) && rules[kind].ability == AntAbility::Reflect {
                self.hit(
                    0,
                    self.reflected_share(self.field.number(AntPower(kind)), damage),
                    Blow::Reflection,
                );
            }
        }
        (0..self.field.horde.len()).take(zombies).for_each(|place| self.hit(place, damage, Blow::Blast));
    }

    fn dead_zombies_leave(&mut self, ant_survived: bool) {
        let lethal = if self.has(ZombiesLiveAtZero) { -1 } else { 0 };
        let mut last_to_leave = None;
        for (place, zombie) in std::mem::take(&mut self.field.horde).into_iter().enumerate() {
            let is_overlooked = (self.has(OnlyFrontZombieLeaves) && place > 0)
                || (self.has(NextZombieSkipped) && last_to_leave.is_some_and(|last| last + 1 == place));
            if zombie.life > lethal || is_overlooked {
                self.field.horde.push(zombie);
                continue;
            }
            last_to_leave = Some(place);
            if self.pays(zombie, place, ant_survived) {
                self.field.food += self.field.number(Reward(zombie.kind));
            }
            if self.harvests() && self.has(HarvestOnAnyDeath) {
                self.field.food += self.power();
            }
        }
    }

    fn pays(&self, zombie: Zombie, place: usize, ant_survived: bool) -> bool {
        let is_unpaid = self.has(NoRewards)
            || (self.has(RewardNeedsSurvival) && !ant_survived)
            || (self.has(RewardOnlyAtFront) && place > 0)
            || (self.has(RewardOnlyForAttacks) && !zombie.slain_by_attack)
            || (self.has(HarvestReplacesReward) && self.harvests() && zombie.slain_by_attack);
        !is_unpaid
    }

    /// Hurts the zombie at this place, if there is one.
    fn hit(&mut self, place: usize, damage: i32, blow: Blow) {
        let pierces = match blow {
            Blow::Attack => false,
            _ if self.has(ArmorStopsOnlyAttacks) => true,
            Blow::Reflection => self.has(ReflectionPierces),
            Blow::Splash => self.has(SplashPierces),
            Blow::Blast => self.has(BlastPierces),
        };
        let breaks_armor = !self.has(ArmorNeverBreaks);
        let Some(zombie) = self.field.horde.get_mut(place) else { return };
        if zombie.armor > 0 && !pierces {
            if breaks_armor {
                zombie.armor -= 1;
            }
        } else {
            zombie.life -= damage;
            zombie.slain_by_attack |= blow == Blow::Attack && zombie.life <= 0;
        }
    }

    /// `life <= 0`, unless it was written with `==` or with `<`.
    fn is_kill(&self, life: i32, only_exact: Misreading, only_overkill: Misreading) -> bool {
        (life == 0 && !self.has(only_overkill)) || (life < 0 && !self.has(only_exact))
    }

    fn power(&self) -> i32 {
        self.field.number(AntPower(self.ant))
    }

    fn has(&self, misreading: Misreading) -> bool {
        self.field.has(misreading)
    }
}
