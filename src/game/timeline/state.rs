//! The game under way, whichever it is, and the actions that move it on.

use std::sync::Arc;

use super::{Change, Event, Setup};
use crate::game::ants::{AntKind, Game, Illegal, Phase};
use crate::game::orcs::{self, Battle, Damage, Layout};
use crate::game::pack::Rulebook;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::limits;

/// The game under way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// Ants Versus Zombies.
    Ants(Game),
    /// Orcs vs. Dwarves.
    Orcs(Battle),
}

/// What a command asks of the rules.
#[derive(Clone, Debug)]
pub(crate) enum Action {
    Change(Arc<Change>),
    Recruit(Vec<(u32, AntKind)>),
    Invade,
    /// One fight or turn.
    Step,
}

impl Action {
    /// Whether one command can do this right after that.
    pub(super) fn goes_on_from(&self, previous: &Self) -> bool {
        match (previous, self) {
            (Self::Recruit(_), Self::Recruit(_)) | (Self::Step, Self::Step) => true,
            (Self::Change(change), Self::Invade) => matches!(**change, Change::HordeSet { .. }),
            (Self::Change(start), Self::Change(dice)) => {
                matches!((&**start, &**dice), (Change::BattleStarted { .. }, Change::DiceSet { .. }))
            }
            _ => false,
        }
    }
}

impl From<Change> for Action {
    fn from(change: Change) -> Self {
        Self::Change(Arc::new(change))
    }
}

impl State {
    /// What there is before the first game starts.
    pub(crate) fn blank() -> Self {
        Self::Orcs(Battle::new(orcs::Rules::classic().clone(), Layout::default(), 0))
    }

    /// Where these allowed actions lead from there.
    pub(crate) fn after(actions: &[Action]) -> Self {
        let mut state = Self::blank();
        actions.iter().for_each(|action| state.play(action, &mut Vec::new()));
        state
    }

    pub(crate) fn rules(&self) -> Rulebook {
        match self {
            Self::Ants(game) => Rulebook::Ants(game.rules().clone()),
            Self::Orcs(battle) => Rulebook::Orcs(battle.rules().clone()),
        }
    }

    /// It may be users' text.
    pub(crate) fn title(&self) -> &str {
        match self {
            Self::Ants(game) => &game.rules().title,
            Self::Orcs(battle) => &battle.rules().title,
        }
    }

    /// What this game calls a step.
    pub(crate) fn step_noun(&self) -> &'static str {
        match self {
            Self::Ants(_) => "fight",
            Self::Orcs(_) => "turn",
        }
    }

    pub(crate) fn steps_played(&self) -> u32 {
        match self {
            Self::Ants(game) => game.fights(),
            Self::Orcs(battle) => battle.turn(),
        }
    }

    pub(crate) fn ants(&self) -> Result<&Game> {
        match self {
            Self::Ants(game) => Ok(game),
            Self::Orcs(_) => {
                Err(wrong_game("that command is for the ants game, and this is a battle", "new ants"))
            }
        }
    }

    pub(crate) fn battle(&self) -> Result<&Battle> {
        match self {
            Self::Orcs(battle) => Ok(battle),
            Self::Ants(_) => {
                Err(wrong_game("that command is for a battle, and this is the ants game", "new orcs"))
            }
        }
    }

    /// Whether there is a fight or turn to play.
    pub(crate) fn can_step(&self) -> bool {
        match self {
            Self::Ants(game) => game.phase() == Phase::Invasion,
            Self::Orcs(battle) => battle.outcome().is_none(),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        match self {
            Self::Ants(game) => game.phase().is_over(),
            Self::Orcs(battle) => battle.outcome().is_some(),
        }
    }

    /// Roughly what a copy costs, in fighters.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Ants(game) => game.colony().len() + game.horde().len(),
            Self::Orcs(_) => 0,
        }
    }

    /// Commands and saved games both pass here, so the rules never meet an action they cannot play.
    pub(crate) fn allow(&self, action: &Action) -> Result<()> {
        match (action, self) {
            (Action::Change(change), _) => self.allow_change(change),
            (Action::Recruit(order), _) => Ok(self.ants()?.may_recruit(order)?),
            (Action::Invade, _) => Ok(self.ants()?.must_be(Phase::Recruit)?),
            (Action::Step, Self::Ants(game)) => Ok(game.must_be(Phase::Invasion)?),
            (Action::Step, Self::Orcs(_)) if self.can_step() => Ok(()),
            (Action::Step, Self::Orcs(_)) => Err(Error::new(ErrorCode::WrongPhase, "this battle is over")
                .advise("`new orcs` starts another, and `back` takes back a turn")),
        }
    }

    fn allow_change(&self, change: &Change) -> Result<()> {
        let past_limit = |message: String| Err(Error::new(ErrorCode::Limit, message));
        match *change {
            Change::CampaignStarted(ref campaign) => Ok(Game::may_start(campaign)?),
            Change::HordeSet { round, .. } => Ok(self.ants()?.may_replace_horde(round)?),
            Change::BattleStarted { seed, .. } | Change::SeedSet { seed } if seed > limits::SEED => {
                past_limit(format!("a seed is at most {}", limits::SEED))
            }
            Change::DiceSet { roll } => match self.battle()?.rules().any_damage() {
                Damage { least, most } if (least..=most).contains(&roll) => Ok(()),
                Damage { least, most } => past_limit(format!("a roll is from {least} to {most}")),
            },
            Change::BattleStarted { .. } => Ok(()),
            Change::SeedSet { .. } => self.battle().map(drop),
        }
    }

    /// Plays an action that [`Self::allow`] has passed, and adds its events to the log.
    pub(crate) fn play(&mut self, action: &Action, log: &mut Vec<Event>) {
        if let Action::Change(change) = action {
            self.change(change);
            log.push(Event::Setup(Setup(change.clone())));
        }
        match self {
            Self::Ants(game) => {
                let sink = &mut |event| log.push(Event::Ants(event));
                match action {
                    Action::Change(_) => {}
                    Action::Recruit(order) => {
                        order
                            .iter()
                            .for_each(|&(count, ant)| (0..count).for_each(|_| game.recruit(ant, sink)));
                    }
                    Action::Invade => game.invade(sink),
                    Action::Step => game.fight(sink),
                }
            }
            Self::Orcs(battle) => {
                let sink = &mut |event| log.push(Event::Orcs(event));
                match action {
                    Action::Change(change) if change.starts_game() => battle.open(sink),
                    Action::Step => battle.play_turn(sink),
                    _ => {}
                }
            }
        }
    }

    pub(crate) fn apply(&mut self, event: &Event) {
        match (event, self) {
            (Event::Setup(setup), state) => state.change(&setup.0),
            (Event::Ants(event), Self::Ants(game)) => game.apply(*event),
            (Event::Orcs(event), Self::Orcs(battle)) => battle.apply(*event),
            _ => unreachable!("the log holds only events that the rules gave in this game"),
        }
    }

    fn change(&mut self, change: &Change) {
        match (change, self) {
            (Change::CampaignStarted(campaign), state) => *state = Self::Ants(Game::new(campaign.clone())),
            (Change::BattleStarted { setup, seed }, state) => {
                *state = Self::Orcs(Battle::new(setup.rules.clone(), setup.layout, *seed))
            }
            (Change::HordeSet { round, horde }, Self::Ants(game)) => {
                game.replace_horde(*round, horde.clone())
            }
            (Change::SeedSet { seed }, Self::Orcs(battle)) => battle.reseed(*seed),
            (Change::DiceSet { roll }, Self::Orcs(battle)) => battle.fix_dice(*roll),
            _ => unreachable!("a change is allowed only in its own game"),
        }
    }
}

fn wrong_game(message: &str, start: &str) -> Error {
    Error::new(ErrorCode::WrongGame, message)
        .advise(format!("type `{start}` first. You can go back to your game with `undo`"))
}

impl From<Illegal> for Error {
    fn from(illegal: Illegal) -> Self {
        use ErrorCode::{Limit, TooLittleFood, WrongPhase};
        let (code, advice) = match illegal {
            Illegal::Invading => (WrongPhase, "`step` or `run` plays the fights, and `undo` goes back"),
            Illegal::Recruiting => (WrongPhase, "`recruit` buys ants, and `done` starts the invasion"),
            Illegal::Over(_) => (WrongPhase, "`new ants` starts another, and `undo` goes back"),
            Illegal::TooDear { .. } => {
                (TooLittleFood, "`show ants` marks the ants that you can buy; `done` ends recruiting")
            }
            Illegal::HordeFought(_) => (
                WrongPhase,
                "use `undo` to go back to before its first fight, or start again with `new ants`",
            ),
            Illegal::NoSuchRound { .. } => {
                (WrongPhase, "`new ants hordes ...` starts a game with one round for each horde")
            }
            Illegal::ColonyFull | Illegal::Rounds | Illegal::Food => {
                return Self::new(Limit, illegal.to_string());
            }
        };
        Self::new(code, illegal.to_string()).advise(advice)
    }
}
