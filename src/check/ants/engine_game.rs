//! What is right: the engine's own game of a trace, and the commands that replay it.

use std::sync::Arc;

use super::trace::{StatePart, Trace};
use crate::check::report::{Replay, explain};
use crate::game::ants::{Campaign, Game, Horde, Rules, ZombieKind};
use crate::game::pack::Rulebook;
use crate::render::words::runs;
use crate::teach::misreading::{Mistake, Reading, Request, Snapshot, Stat};
use crate::text::limits;

/// The engine's game of a trace's requests, for as long as it can follow them.
pub struct EngineGame<'a> {
    requests: &'a [Request],
    rules: Arc<Rules>,
    food: u32,
    rounds: usize,
    pub snapshots: Vec<Snapshot>,
}

impl<'a> EngineGame<'a> {
    /// The reading's wrong numbers become rules to play under, if they are within the limits. Its other
    /// mistakes are left out.
    pub fn play(reading: &Reading, trace: &'a Trace) -> Self {
        let within = |stat, most| {
            u32::try_from(reading.number(stat)).ok().filter(|number| (1..=most).contains(number))
        };
        let number = |stat, most| within(stat, most).unwrap_or(reading.right_number(stat));
        let (food, rounds) =
            (number(Stat::Food, limits::FOOD), number(Stat::Rounds, limits::ROUNDS as u32) as usize);
        let mut rules = reading.rules.clone();
        for mistake in reading.mistakes() {
            if let &Mistake::Number { stat, .. } = mistake {
                stat.set(Arc::make_mut(&mut rules), number(stat, limits::STAT));
            }
        }
        let any_horde = Horde::parse(&any_zombie(&rules), &rules).expect("a zombie's letter is a horde");
        let mut game =
            Game::new(Arc::new(Campaign { rules: rules.clone(), food, hordes: vec![any_horde; rounds] }));
        let snapshots = trace.requests.iter().map_while(|request| request.on(&mut game)).collect();
        Self { requests: &trace.requests, rules, food, rounds, snapshots }
    }

    /// The same game under as few wrong numbers as it needs, since each lengthens the replay.
    pub fn simplest(reading: &Reading, trace: &'a Trace) -> Self {
        let (mut simplest, mut ours) = (reading.clone(), Self::play(reading, trace));
        for &mistake in reading.mistakes() {
            let simpler = simplest.without(mistake);
            let game = Self::play(&simpler, trace);
            if game.snapshots == ours.snapshots {
                (simplest, ours) = (simpler, game);
            }
        }
        ours
    }

    /// Whether the game begins with these snapshots.
    pub fn matches<'b>(&self, snapshots: impl IntoIterator<Item = &'b Snapshot>) -> bool {
        snapshots.into_iter().enumerate().all(|(step, snapshot)| {
            self.snapshots.get(step).is_some_and(|ours| StatePart::differing(ours, snapshot).next().is_none())
        })
    }

    /// The arithmetic of its last step, if that is a fight.
    pub fn why(&self) -> Vec<String> {
        if self.ends_in_a_fight() { explain::last_fight(&self.replay()) } else { Vec::new() }
    }

    pub fn replay(&self) -> Replay {
        let done = self.done();
        let mut commands = Vec::new();
        let steps = done.iter().zip(&self.snapshots).map(|(request, snapshot)| (request, snapshot.refused));
        for (count, (request, refused)) in runs(steps) {
            let times = if count > 1 { format!(" {count}") } else { String::new() };
            commands.push(match request {
                Request::Start => continue,
                Request::Recruit(ant) if refused => format!("expect error recruit {}", self.rules[*ant].name),
                Request::Recruit(ant) => format!("recruit{times} {}", self.rules[*ant].name),
                Request::Invade(_) => "done".to_owned(),
                Request::Fight => format!("step{times}"),
            });
        }
        commands.push(if self.ends_in_a_fight() { "why" } else { "show" }.to_owned());
        let setup = format!("hordes {}", self.hordes().join(" "));
        Replay::new(Rulebook::Ants(self.rules.clone()), commands).with_setup(setup, Some(self.food))
    }

    /// The requests that the engine could follow.
    fn done(&self) -> &[Request] {
        &self.requests[..self.snapshots.len()]
    }

    fn ends_in_a_fight(&self) -> bool {
        self.done().last() == Some(&Request::Fight)
    }

    /// Those that were played, and one more if the game is to go on to another round.
    fn hordes(&self) -> Vec<String> {
        let horde =
            |request: &Request| if let Request::Invade(horde) = request { Some(horde.clone()) } else { None };
        let mut hordes: Vec<String> = self.done().iter().filter_map(horde).collect();
        let round = self.snapshots.last().map_or(1, |snapshot| snapshot.round.unsigned_abs() as usize);
        hordes.resize(round.min(self.rounds), any_zombie(&self.rules));
        hordes
    }
}

fn any_zombie(rules: &Rules) -> String {
    rules[ZombieKind::Standard].letter.into()
}
