//! `solve` and `review`. Neither changes the game.

use std::sync::Arc;
use std::time::Duration;

use crate::game::ants::review::{Decision, Review};
use crate::game::ants::solver::{self, Solution};
use crate::game::ants::{AntKind, Campaign, Game, Horde};
use crate::game::timeline::Event;
use crate::host::Work;
use crate::interpreter::json::{Field, ReviewedRound};
use crate::interpreter::session::BestScore;
use crate::interpreter::{Plan, Session, planned};
use crate::render::Style::Food;
use crate::render::analysis;
use crate::text::error::{Error, ErrorCode, Result};

pub(super) const BUDGET: Duration = Duration::from_secs(10);

impl Session {
    pub(super) fn solve<'a>(&self, seconds: Option<u64>) -> Result<Plan<'a>> {
        let game = self.game_to_analyse()?;
        planned(move |session, reply| {
            let budget = seconds.map_or(BUDGET, Duration::from_secs);
            let solution = search(&session.begin_search(budget), &game, budget);
            analysis::solution(&mut reply.page, &game, &solution);
            let Solution { score, exact, bound, .. } = solution;
            let commands = analysis::line(&game, &solution).concat();
            reply.add(Field::Solution { score, exact, bound, commands });
        })
    }

    pub(super) fn review<'a>(&self) -> Result<Plan<'a>> {
        if self.tutor.is_teaching() {
            let error = Error::new(ErrorCode::WrongPhase, "a lesson has a goal, not a score to review");
            return Err(error.advise("`hint` and `why` help here"));
        }
        let game = self.game_to_analyse()?;
        planned(move |session, reply| {
            let log = session.events().iter().filter_map(Event::of_ants);
            let work = session.begin_search(BUDGET);
            // Earlier positions are the harder ones, so each search may take a third of what is left.
            let share = || work.elapsed() + BUDGET.saturating_sub(work.elapsed()) / 3;
            let review = Review::of(&game, log, |position| search(&work, position, share()));
            drop(work);
            let here = session.timeline.bookmark();
            let tells = session.reviewed_at.replace(here) == Some(here) || !session.nudges();
            analysis::review(&mut reply.page, &game, &review, tells);
            let names = |ants: &[AntKind]| ants.iter().map(|&ant| game.rules()[ant].name.clone()).collect();
            let rounds = (1..).zip(&review.rounds).map(
                |(round, &Decision { ref recruits, before, after, ref better, .. })| ReviewedRound {
                    round,
                    recruits: names(recruits),
                    before,
                    after,
                    better: (after < before && tells).then(|| names(better)),
                },
            );
            reply.add(Field::Review { best: review.best, exact: review.exact, rounds: rounds.collect() });
        })
    }

    /// The search is cut off by its work, not by a clock, so that a script always prints the same.
    pub(crate) fn beside_best(&mut self, score: u32) -> Option<String> {
        const QUICK: u64 = 50_000;
        const SMALL: usize = 200;
        let is_small =
            |campaign: &&Arc<Campaign>| campaign.hordes.iter().map(Horde::len).sum::<usize>() <= SMALL;
        let game = self
            .timeline
            .state()
            .ants()
            .ok()
            .filter(|_| !self.tutor.is_teaching() && self.puzzles.in_play().is_none())?;
        let campaign = Some(game.campaign()).filter(is_small)?;
        let known = self.last_win.take().filter(|last| last.campaign == *campaign);
        let best = self.last_win.insert(known.unwrap_or_else(|| {
            let solution =
                solver::solve(&Game::new(campaign.clone()), &mut |progress| progress.positions < QUICK);
            BestScore { campaign: campaign.clone(), score: solution.score.filter(|_| solution.exact) }
        }));
        Some(match best.score? {
            best if best == score => "That is the best possible.".to_owned(),
            best => format!("The best possible is {}.", Food.of(best)),
        })
    }

    /// The game with the hordes that `done` will bring, even from files that have been edited.
    pub(super) fn game_to_analyse(&self) -> Result<Game> {
        let game =
            self.state().ants().map_err(|error| error.advise("a battle has no choices in it; try `odds`"))?;
        Ok(self.with_edits(game, game.rounds())?.into_owned())
    }

    pub(super) fn begin_search(&self, budget: Duration) -> Work<'_> {
        Work::begin(&*self.host, "Searching", budget.as_millis() as u64)
    }
}

/// `until` counts from the beginning of the work.
pub(super) fn search(work: &Work, game: &Game, until: Duration) -> Solution {
    solver::solve(game, &mut |progress| {
        let best = || progress.score.map_or("no win yet".to_owned(), |score| format!("best {score}"));
        work.report(work.elapsed().as_millis() as u64, best) && work.elapsed() < until
    })
}
