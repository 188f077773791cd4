//! Fixed, simple players. What they miss is what makes a campaign a puzzle.

use std::cmp::Reverse;

use super::dice::Dice;
use crate::game::ants::{AntKind, Game, Phase, Rules, Trait, Zombie};

pub(super) const RANDOM_GAMES: usize = 64;

/// A way to win a campaign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// The recruits of each round, in order.
    pub rounds: Vec<Vec<AntKind>>,
    pub score: u32,
}

/// Each adds one ant at a time until the coming horde is beaten, and never thinks of the next horde.
#[derive(Clone, Copy)]
enum Player {
    /// Answers the first zombie left standing with the ant that is made for it.
    Textbook,
    /// Tries every ant, and takes the one that does the most for its price.
    Bargain,
    /// Knows one kind of ant.
    OneKind(AntKind),
}

/// The lines of those simple players who win, the best first.
pub(super) fn simple_lines(start: &Game, bargains: bool) -> Vec<Line> {
    let mut players = vec![Player::Textbook];
    players.extend(AntKind::all().map(Player::OneKind));
    if bargains {
        players.push(Player::Bargain);
    }
    let mut lines: Vec<Line> = players.into_iter().filter_map(|player| player.play(start.clone())).collect();
    lines.sort_by_key(|line| Reverse(line.score));
    lines
}

/// The games won by spending all the food of each round on ants drawn at random.
pub(super) fn random_wins(start: &Game, mut dice: Dice) -> usize {
    let mut wins = |mut game: Game| {
        while game.phase() == Phase::Recruit {
            while let shop @ [_, ..] = &game.affordable().collect::<Vec<_>>()[..] {
                game = game.after_recruiting(&[dice.pick(shop)]);
            }
            game = invaded(game);
        }
        game.phase() == Phase::Won
    };
    (0..RANDOM_GAMES).filter(|_| wins(start.clone())).count()
}

impl Player {
    fn play(self, mut game: Game) -> Option<Line> {
        let mut rounds = vec![Vec::new(); game.rounds() as usize];
        while game.phase() == Phase::Recruit {
            let after = invaded(game.clone());
            game = if after.phase() == Phase::Lost {
                let ant = self.choose(&game, after.horde().next()?)?;
                rounds[game.round() as usize - 1].push(ant);
                game.after_recruiting(&[ant])
            } else {
                after
            };
        }
        Some(Line { rounds, score: game.score()? })
    }

    fn choose(self, game: &Game, standing: Zombie) -> Option<AntKind> {
        let mut shop = game.affordable();
        match self {
            Self::Textbook => shop.find(|&ant| ant == textbook_answer(game.rules(), standing)),
            Self::Bargain => shop.min_by_key(|&ant| Reverse(worth(&invaded(game.after_recruiting(&[ant]))))),
            Self::OneKind(kind) => shop.find(|&ant| ant == kind),
        }
    }
}

fn textbook_answer(rules: &Rules, zombie: Zombie) -> AntKind {
    let traits = &rules[zombie.kind()].traits;
    if zombie.has_armor() || zombie.life() <= rules[AntKind::Carpenter].attack {
        AntKind::Carpenter
    } else if traits.contains(&Trait::Flammable) {
        AntKind::Fire
    } else if traits.contains(&Trait::Gigantic) {
        AntKind::Pharaoh
    } else {
        AntKind::Bullet
    }
}

/// The food to expect of this round, counted in quarters so that it stays whole.
fn worth(game: &Game) -> i64 {
    const QUARTERS_PER_FOOD: i64 = 4;
    /// A point of damage costs about three quarters of a food.
    const QUARTERS_PER_LIFE: i64 = 3;
    /// Armor stops one plain attack.
    const LIFE_OF_ARMOR: u32 = 10;
    let still_to_gain = |zombie: Zombie| {
        let life = zombie.life() + if zombie.has_armor() { LIFE_OF_ARMOR } else { 0 };
        let reward = game.rules()[zombie.kind()].reward;
        QUARTERS_PER_FOOD * i64::from(reward) - QUARTERS_PER_LIFE * i64::from(life)
    };
    QUARTERS_PER_FOOD * i64::from(game.food()) + game.horde().map(still_to_gain).sum::<i64>()
}

pub(super) fn invaded(mut game: Game) -> Game {
    game.play_invasion(&mut |_| {});
    game
}
