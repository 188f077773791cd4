//! A whole game: its rounds, its phases, and what may be done in each.

use std::sync::Arc;

use serde::Serialize;

use super::battlefield::Battlefield;
use super::{Ant, AntKind, Event, Horde, Rules, Zombie};
use crate::text::limits;

/// Where an ants game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Phase {
    /// Food buys ants.
    Recruit,
    /// The two queues are fighting.
    Invasion,
    /// The last round was survived.
    Won,
    /// Zombies stand, and no ant does.
    Lost,
}

impl Phase {
    pub(crate) const ALL: [Self; 4] = [Self::Recruit, Self::Invasion, Self::Won, Self::Lost];

    /// Its name in commands and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Recruit => "recruit",
            Self::Invasion => "invasion",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }

    pub(crate) fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// The rules, the starting food, and one horde for each round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Campaign {
    pub rules: Arc<Rules>,
    pub food: u32,
    pub hordes: Vec<Horde>,
}

impl Campaign {
    pub const USUAL_FOOD: u32 = 100;
}

/// A move that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Illegal {
    #[error("the invasion has started, so recruiting is over")]
    Invading,
    #[error("the horde has not arrived yet")]
    Recruiting,
    #[error("this game is {}", .0.name())]
    Over(Phase),
    #[error("that costs {cost} food, and you have {food}")]
    TooDear { cost: u64, food: u32 },
    #[error("a colony can have at most {} ants", limits::ANTS)]
    ColonyFull,
    #[error("this game has no round {round}: its rounds are 1 to {rounds}")]
    NoSuchRound { round: u32, rounds: u32 },
    #[error("the horde of round {0} has already fought")]
    HordeFought(u32),
    #[error("a campaign has from 1 to {} rounds", limits::ROUNDS)]
    Rounds,
    #[error("a game starts with at most {} food", limits::FOOD)]
    Food,
}

/// The state of an ants game.
///
/// ```
/// use skirmish::{Session, State, ants::Phase};
///
/// let mut session = Session::new();
/// session.run("recruit fire; done; step")?;
/// let State::Ants(game) = session.state() else { unreachable!() };
/// assert_eq!((game.phase(), game.food()), (Phase::Invasion, 90));
/// assert_eq!(game.colony().map(|ant| ant.life()).collect::<Vec<_>>(), [15]);
/// # Ok::<(), skirmish::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    campaign: Arc<Campaign>,
    round: u32,
    phase: Phase,
    fights: u32,
    /// Whether this round's horde has fought, after which it cannot be replaced.
    has_horde_fought: bool,
    pub(super) field: Battlefield,
}

impl Game {
    /// The round, from 1. It stays at the last one when the game is won.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The number of rounds in the campaign.
    pub fn rounds(&self) -> u32 {
        self.campaign.hordes.len() as u32
    }

    /// Where the game stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The food in store.
    pub fn food(&self) -> u32 {
        self.field.food
    }

    /// The score, once the game is won.
    pub fn score(&self) -> Option<u32> {
        (self.phase == Phase::Won).then_some(self.field.food)
    }

    /// The ants, front first.
    pub fn colony(&self) -> impl ExactSizeIterator<Item = Ant> + Clone {
        self.field.colony.iter()
    }

    /// The zombies on the field, front first: none while recruiting.
    pub fn horde(&self) -> impl ExactSizeIterator<Item = Zombie> + Clone {
        self.field.horde.iter()
    }

    /// The army ants recruited so far, the dead included.
    pub fn armies(&self) -> u32 {
        self.field.armies
    }

    pub(crate) fn fights(&self) -> u32 {
        self.fights
    }

    /// The names and numbers that this game is played by: the classic ones, or a pack's.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.campaign.rules
    }

    pub(crate) fn campaign(&self) -> &Arc<Campaign> {
        &self.campaign
    }

    /// This round's horde as it arrives.
    pub(crate) fn round_horde(&self) -> &Horde {
        &self.campaign.hordes[self.round as usize - 1]
    }

    pub(crate) fn new(campaign: Arc<Campaign>) -> Self {
        let field = Battlefield::new(campaign.food);
        Self { campaign, round: 1, phase: Phase::Recruit, fights: 0, has_horde_fought: false, field }
    }

    pub(crate) fn may_start(campaign: &Campaign) -> Result<(), Illegal> {
        if !(1..=limits::ROUNDS).contains(&campaign.hordes.len()) {
            return Err(Illegal::Rounds);
        }
        if campaign.food > limits::FOOD { Err(Illegal::Food) } else { Ok(()) }
    }

    pub(crate) fn must_be(&self, phase: Phase) -> Result<(), Illegal> {
        match self.phase {
            now if now == phase => Ok(()),
            Phase::Recruit => Err(Illegal::Recruiting),
            Phase::Invasion => Err(Illegal::Invading),
            over => Err(Illegal::Over(over)),
        }
    }

    pub(crate) fn affordable(&self) -> impl Iterator<Item = AntKind> + Clone {
        self.rules().ants().filter(|&kind| self.rules()[kind].cost <= self.food())
    }

    pub(crate) fn affords_an_ant(&self) -> bool {
        self.affordable().next().is_some()
    }

    pub(crate) fn after_recruiting(&self, recruits: &[AntKind]) -> Self {
        let mut game = self.clone();
        recruits.iter().for_each(|&ant| game.recruit(ant, &mut |_| {}));
        game
    }

    pub(crate) fn play_invasion(&mut self, sink: &mut impl FnMut(Event)) {
        self.invade(sink);
        self.fight_on(sink);
    }

    /// Judges a whole order at once, so that none is ever half bought.
    pub(crate) fn may_recruit(&self, order: &[(u32, AntKind)]) -> Result<(), Illegal> {
        self.must_be(Phase::Recruit)?;
        let ants: u64 = order.iter().map(|&(count, _)| u64::from(count)).sum();
        if ants + self.field.colony.len() as u64 > limits::ANTS as u64 {
            return Err(Illegal::ColonyFull);
        }
        let cost = order.iter().map(|&(count, ant)| u64::from(count * self.rules()[ant].cost)).sum();
        if cost > u64::from(self.food()) { Err(Illegal::TooDear { cost, food: self.food() }) } else { Ok(()) }
    }

    pub(crate) fn may_replace_horde(&self, round: u32) -> Result<(), Illegal> {
        if self.phase.is_over() {
            Err(Illegal::Over(self.phase))
        } else if !(1..=self.rounds()).contains(&round) {
            Err(Illegal::NoSuchRound { round, rounds: self.rounds() })
        } else if round < self.round || (round == self.round && self.has_horde_fought) {
            Err(Illegal::HordeFought(round))
        } else {
            Ok(())
        }
    }

    pub(crate) fn replace_horde(&mut self, round: u32, horde: Horde) {
        if round == self.round && self.phase == Phase::Invasion {
            self.field.horde = horde.zombies(self.rules()).collect();
        }
        Arc::make_mut(&mut self.campaign).hordes[round as usize - 1] = horde;
    }

    pub(crate) fn recruit(&mut self, ant: AntKind, sink: &mut impl FnMut(Event)) {
        let cost = self.rules()[ant].cost;
        self.emit(Event::Recruited { ant, cost, food: self.food() - cost }, sink);
    }

    pub(crate) fn invade(&mut self, sink: &mut impl FnMut(Event)) {
        let zombies = self.round_horde().len() as u32;
        self.emit(Event::HordeArrived { round: self.round, zombies }, sink);
        self.end_invasion_if_decided(sink);
    }

    /// Plays what is left of the invasion, if one is under way.
    pub(super) fn fight_on(&mut self, sink: &mut impl FnMut(Event)) {
        while self.phase == Phase::Invasion {
            self.fight(sink);
        }
    }

    pub(crate) fn fight(&mut self, sink: &mut impl FnMut(Event)) {
        let (ant, zombie) = (self.field.colony[0].kind(), self.field.horde[0].kind());
        self.emit(Event::FightBegan { fight: self.fights + 1, ant, zombie }, sink);
        self.field.fight(&self.campaign.rules, sink);
        self.end_invasion_if_decided(sink);
    }

    /// An empty horde is looked at first: the invasion is survived even if the last ant fell too.
    fn end_invasion_if_decided(&mut self, sink: &mut impl FnMut(Event)) {
        let round = self.round;
        if self.field.horde.is_empty() {
            self.emit(Event::Survived { round, ants: self.field.colony.len() as u32 }, sink);
            if round == self.rounds() {
                self.emit(Event::Won { score: self.food() }, sink);
            } else {
                self.emit(Event::RoundBegan { round: round + 1 }, sink);
            }
        } else if self.field.colony.is_empty() {
            self.emit(Event::Lost { round, zombies: self.field.horde.len() as u32 }, sink);
        }
    }

    fn emit(&mut self, event: Event, sink: &mut impl FnMut(Event)) {
        self.apply(event);
        sink(event);
    }

    pub(crate) fn apply(&mut self, event: Event) {
        match event {
            Event::HordeArrived { .. } => {
                self.field.horde = self.round_horde().zombies(self.rules()).collect();
                self.phase = Phase::Invasion;
            }
            Event::FightBegan { fight, .. } => (self.fights, self.has_horde_fought) = (fight, true),
            Event::RoundBegan { round } => {
                (self.round, self.phase, self.has_horde_fought) = (round, Phase::Recruit, false)
            }
            Event::Won { .. } => self.phase = Phase::Won,
            Event::Lost { .. } => self.phase = Phase::Lost,
            _ => self.field.apply(&self.campaign.rules, event),
        }
    }
}
