//! Small random games, under the classic rules and under packs that break what those rules suggest.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;
use crate::game::ants::{AntAbility, AntStats, Trait, ZombieAbility, ZombieKind, ZombieStats};

pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Ants in hand bring armies and chains of blasts within reach of little food.
    pub fn classic_game(&mut self) -> Game {
        let all: Vec<_> = AntKind::all().collect();
        let (colony, letters, longest) = match self.below(6) {
            0 => (Vec::new(), "AGIRZVNS", 3),
            1 => (Vec::new(), "NNNNSVR", 4),
            2 => ((0..self.below(6)).map(|_| self.pick(&all)).collect(), "AGIRZVNNS", 5),
            3 => ((0..3).map(|_| self.pick(&[Army, Army, Sugar, Citronella])).collect(), "AGIRNNV", 4),
            4 => (vec![Sugar; 1 + self.below(3)], "SSVVN", 6),
            _ => (vec![Citronella; 3 + self.below(12)], "GGGRN", 14),
        };
        let hordes = self.hordes(letters.as_bytes(), longest);
        game(5 * self.below(16) as u32 + self.pick(&[0, 0, 0, 3]), &colony, &hordes)
    }

    /// Few kinds are in play at once, so that an exhaustive search reaches long queues of them.
    pub fn game_under_a_pack(&mut self) -> Game {
        let mut rules = Rules::clone(Rules::classic());
        let (scale, price) = (self.pick(&[3, 8, 30, limits::STAT]), self.pick(&[1, 3, 10, 60]));
        let ants: Vec<_> = (0..1 + self.below(4)).map(|_| self.pick(AntKind::SLOTS)).collect();
        let zombies: Vec<_> = (0..1 + self.below(4)).map(|_| self.pick(ZombieKind::SLOTS)).collect();
        // A theme makes several kinds share an ability.
        let (ant_theme, zombie_theme) = (self.below(8), self.below(5));
        for &kind in AntKind::SLOTS {
            let other = self.below(8);
            let ability = self.pick(&[ant_theme, other, other]);
            rules
                .set_ant(kind, AntStats { is_sold: ants.contains(&kind), ..self.ant(ability, scale, price) });
        }
        for (&kind, letter) in ZombieKind::SLOTS.iter().zip('A'..) {
            let other = self.below(5);
            let ability = self.pick(&[zombie_theme, other]);
            rules.set_zombie(kind, ZombieStats { letter, ..self.zombie(ability, scale, price, &zombies) });
        }
        let letters: Vec<_> = zombies.iter().map(|&kind| rules[kind].letter as u8).collect();
        let in_hand = self.pick(&[0, 0, 1, 2, 5]);
        let colony: Vec<_> = (0..in_hand).map(|_| self.pick(&ants)).collect();
        let hordes = self.hordes(&letters, 5);
        game_under(Arc::new(rules), self.number(10 * price), &colony, &hordes)
    }

    fn ant(&mut self, ability: usize, scale: u32, price: u32) -> AntStats {
        let ability = match ability {
            0 => AntAbility::Plain,
            1 => AntAbility::Muster { each: self.small_number(scale) },
            2 => AntAbility::Blast { damage: self.small_number(scale) },
            3 => AntAbility::Bane { against: self.pick(&Trait::ALL), extra: self.number(scale) },
            4 => AntAbility::CutDown,
            5 => AntAbility::Harvest { food: self.small_number(3 * price) },
            6 => AntAbility::Reflect,
            _ => AntAbility::Reach,
        };
        let attack = if ability == AntAbility::Reflect { 0 } else { self.number(scale) };
        let cost = price - 1 + self.number(2 * price);
        AntStats { name: String::new(), cost, life: self.number(scale), attack, ability, is_sold: true }
    }

    fn zombie(&mut self, ability: usize, scale: u32, price: u32, kinds: &[ZombieKind]) -> ZombieStats {
        let ability = match ability {
            0 => ZombieAbility::Plain,
            1 => ZombieAbility::Armor,
            2 => ZombieAbility::Splash { damage: self.small_number(scale) },
            3 => ZombieAbility::Raise { zombie: self.pick(kinds) },
            _ => ZombieAbility::Steal { food: self.small_number(4 * price) },
        };
        ZombieStats {
            name: String::new(),
            letter: '?',
            life: self.number(scale),
            reward: self.small_number(4 * price) - 1,
            attack: self.small_number(scale),
            traits: Trait::ALL.into_iter().filter(|_| self.below(2) == 0).collect(),
            ability,
        }
    }

    fn hordes(&mut self, letters: &[u8], longest_first: usize) -> String {
        let horde = |round| {
            let zombies = 1 + self.below(if round == 0 { longest_first } else { 4 });
            (0..zombies).map(|_| char::from(self.pick(letters))).collect()
        };
        let hordes: Vec<String> = (0..3).map(horde).collect();
        hordes[..1 + self.below(3)].join(" ")
    }

    fn small_number(&mut self, most: u32) -> u32 {
        let most = self.pick(&[most, most.div_ceil(3)]);
        self.number(most)
    }

    fn number(&mut self, most: u32) -> u32 {
        1 + self.0.next_u32() % most
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
