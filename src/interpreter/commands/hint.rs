//! `hint` in free play: at the prompt a small hint first, and then the next step of the best line.

use super::solve::{BUDGET, begin_search, game_to_analyse, search};
use crate::game::ants::solver::Solution;
use crate::game::ants::{Game, Phase};
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Reply, Session, planned};
use crate::render::words::count;
use crate::render::{Part, Prose, analysis, quoted, say};
use crate::text::error::Result;

pub enum Advice {
    /// It stops short of the answer.
    Small(String),
    /// A command and the reason for it, if there is one to give.
    Step(Option<(String, String)>),
}

pub fn hint<'a>(session: &Session) -> Result<Plan<'a>> {
    let game = game_to_analyse(session)?;
    planned(move |session, reply| {
        let solution = search(&begin_search(session, BUDGET), &game, BUDGET);
        let here = session.timeline.bookmark();
        // A script wants the answer at once.
        let holds_back = session.recent.hint.replace(here) != Some(here) && session.output.guides;
        let advice = match spending(&game, &solution).filter(|_| holds_back) {
            Some(small) => Advice::Small(small),
            None => Advice::Step(analysis::next_step(&game, &solution)),
        };
        give(reply, advice, &solution);
        reply.page.part(Part::Advice, |page| analysis::prospect(page, &solution));
    })
}

pub fn give(reply: &mut Reply, advice: Advice, &Solution { score, exact, .. }: &Solution) {
    let (command, reason) = reply.page.part(Part::Advice, |page| match advice {
        Advice::Small(text) => {
            say!(page, "{} Type {} for more.", Prose(&text), quoted("hint"));
            (None, Some(text))
        }
        Advice::Step(Some((command, reason))) => {
            say!(page, "Try {}. {}", quoted(&command), Prose(&reason));
            (Some(command), Some(reason))
        }
        Advice::Step(None) => (None, None),
    });
    reply.add(Field::Hint { command, reason, score, exact });
}

/// What the best line spends in this round, if it recruits.
fn spending(game: &Game, solution: &Solution) -> Option<String> {
    let recruits = solution.rounds.first().filter(|_| game.phase() == Phase::Recruit)?;
    let cost: u32 = recruits.iter().map(|&kind| game.rules()[kind].cost).sum();
    (cost > 0).then(|| {
        format!("The best plan spends {cost} food on {} before `done`.", count(recruits.len(), "ant"))
    })
}
