//! Learns how a program words its queues and its endings, from short games whose course we know.

use super::ending::{EndingReader, Message};
use super::program::AntsProgram;
use super::queue::Sample;
use super::reach::Reach;
use super::scenarios;
use super::trace::{Program, Trace};
use crate::check::problem;
use crate::game::ants::{AntKind, ZombieKind};
use crate::teach::misreading::{Play, Reading, Request};
use crate::teach::scenario::{Roster, Scenario};
use crate::text::error::Result;

/// Each kind alone, before and after a hit, and then two of a side.
const SHOWINGS: [&str; 3] = ["? R", "thief carpenter ?", "2 carpenter ZZ"];

#[derive(Default)]
struct Samples {
    colonies: Vec<Sample<AntKind>>,
    hordes: Vec<Sample<ZombieKind>>,
    hangs: usize,
}

pub fn learn(program: &mut AntsProgram, right: &Reading, roster: &Roster) -> Result<()> {
    let mut samples = Samples::default();
    for scenario in SHOWINGS.iter().flat_map(|pattern| roster.scenarios(pattern)) {
        samples.take(program, right, &scenario);
        // Each hang costs a second, and the search for faults will meet it again.
        if samples.hangs > 1 {
            break;
        }
    }
    program.ants.learn(&samples.colonies).and(program.zombies.learn(&samples.hordes)).map_err(|text| {
        problem::new(format!("we cannot tell which ant or zombie is called `{:.80}`", text.trim()))
            .advise("a line should look like `Fire Ant - Life: 20`")
    })?;
    if samples.hangs <= 1
        && program.reach() == Reach::WholeGames
        && let Some(won) = last_message(program, &scenarios::win(right, roster))
        && let Some(lost) = last_message(program, &scenarios::loss(right, roster))
    {
        program.endings = EndingReader::learnt(&won, &lost);
    }
    Ok(())
}

fn last_message(program: &mut AntsProgram, scenario: &Scenario) -> Option<Message> {
    Trace::record(program, scenario);
    program.said.ending.take()
}

impl Samples {
    /// Plays up to the first fight.
    fn take(&mut self, program: &mut AntsProgram, right: &Reading, scenario: &Scenario) {
        let (round, mut play) = (&scenario.rounds[0], Play::new(right));
        let mut requests = vec![Request::Start];
        requests.extend(round.ants.iter().copied().map(Request::Recruit));
        if program.reach() >= Reach::Arrival {
            requests.push(Request::Invade(round.horde.clone()));
        }
        if self.hangs == 0 && program.reach() > Reach::Arrival {
            requests.push(Request::Fight);
        }
        for request in requests {
            let (expected, seen) = (play.act(&request), program.act(&request));
            self.hangs += usize::from(seen.as_ref().is_err_and(|breakdown| breakdown.is_slow()));
            if seen.is_err() || expected.refused || expected.invasion_over || program.said.is_over {
                return;
            }
            // A fight that should have emptied a queue may not have, so only a new game shows an empty one.
            if request == Request::Start || !expected.colony.is_empty() {
                self.colonies.push(Sample { text: program.said.colony.clone(), fighters: expected.colony });
            }
            if request == Request::Start || !expected.horde.is_empty() {
                self.hordes.push(Sample { text: program.said.horde.clone(), fighters: expected.horde });
            }
        }
    }
}
