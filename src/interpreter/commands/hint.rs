//! `hint`, outside the lessons: a nudge first, and the next step of the best line on asking again.

use super::solve::{BUDGET, search};
use crate::game::ants::solver::Solution;
use crate::game::ants::{Game, Phase};
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session, planned};
use crate::render::words::count;
use crate::render::{Prose, analysis, quoted, say};
use crate::teach::puzzles::view;
use crate::text::error::Result;

impl Session {
    /// A script that asks about a campaign wants the answer at once.
    pub(super) fn nudges(&self) -> bool {
        self.output.guides || self.puzzles.in_play().is_some()
    }

    pub(super) fn hint<'a>(&self) -> Result<Plan<'a>> {
        let game = self.game_to_analyse()?;
        planned(move |session, reply| {
            let solution = search(&session.begin_search(BUDGET), &game, BUDGET);
            let Solution { score, exact, .. } = solution;
            let is_short = session.puzzles.in_play().is_some_and(|dealt| score < Some(dealt.puzzle.par));
            let (command, reason) = match session.nudge(&game, &solution) {
                Some(nudge) => {
                    say!(reply.page, "{} {} says more.", Prose(&nudge), quoted("hint"));
                    (None, Some(nudge))
                }
                None => {
                    let again = || ("retry".to_owned(), "Then `hint` gives the steps to par.".to_owned());
                    let next = if is_short { Some(again()) } else { analysis::next_step(&game, &solution) };
                    next.iter().for_each(|(command, reason)| {
                        say!(reply.page, "Try {}. {}", quoted(command), Prose(reason))
                    });
                    next.unzip()
                }
            };
            match session.puzzles.in_play() {
                None => analysis::prospect(&mut reply.page, &solution),
                Some(_) if game.phase().is_over() => {}
                Some(_) if is_short => say!(reply.page, "From here par is out of reach."),
                Some(_) => say!(reply.page, "Par is still within reach."),
            }
            reply.add(Field::Hint { command, reason, score, exact });
        })
    }

    /// What to say in place of the answer, if it is too soon for that.
    fn nudge(&mut self, game: &Game, solution: &Solution) -> Option<String> {
        if let Some(id) = self.puzzles.in_play().map(|dealt| dealt.id) {
            let dealt = self.puzzles.deal(id);
            let number = dealt.nudges_given;
            dealt.nudges_given += 1;
            let is_due = number < view::NUDGES && game.score() != Some(dealt.puzzle.par);
            return is_due.then(|| view::nudge(&dealt.puzzle, id, number));
        }
        let here = self.timeline.bookmark();
        let is_first = self.hinted_at.replace(here) != Some(here);
        let recruits = solution
            .rounds
            .first()
            .filter(|_| is_first && self.nudges() && game.phase() == Phase::Recruit)?;
        let cost: u32 = recruits.iter().map(|&kind| game.rules()[kind].cost).sum();
        (cost > 0).then(|| {
            format!("The best line spends {cost} food on {} before `done`.", count(recruits.len(), "ant"))
        })
    }
}
