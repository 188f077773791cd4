//! `solve`, `hint`, `review` and `odds`. None of them changes the game.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use serde_json::{Map, json};

use super::interrupt::Work;
use super::{Deed, Session, deed};
use crate::ants::review::{Decision, Review};
use crate::ants::solver::{self, Solution};
use crate::ants::{AntKind, Campaign, Game, Horde};
use crate::error::{Error, ErrorCode, Note, Result};
use crate::orcs::odds::Odds;
use crate::orcs::{Outcome, Side};
use crate::render::Style::Food;
use crate::render::{Page, Prose, analysis, quoted, say};
use crate::timeline::Event;

const BUDGET: Duration = Duration::from_secs(10);
const BATTLES: u64 = 100_000;

/// The last campaign that was won, and its best score if that was quick to find.
#[derive(Default)]
pub(super) struct BestScore(Option<(Arc<Campaign>, Option<u32>)>);

impl Session {
    pub(super) fn solve<'a>(&self, seconds: Option<u64>) -> Result<Deed<'a>> {
        let game = self.game_to_analyse()?;
        deed(move |session, reply| {
            let budget = seconds.map_or(BUDGET, Duration::from_secs);
            let solution = search(&session.begin_search(budget), &game, budget);
            analysis::solution(&mut reply.page, &game, &solution);
            let Solution { score, exact, bound, .. } = solution;
            let commands = analysis::line(&game, &solution).concat();
            reply.field(
                "solution",
                &json!({"score": score, "exact": exact, "bound": bound, "commands": commands}),
            );
        })
    }

    pub(super) fn hint<'a>(&self) -> Result<Deed<'a>> {
        let game = self.game_to_analyse()?;
        deed(move |session, reply| {
            let solution = search(&session.begin_search(BUDGET), &game, BUDGET);
            let next = analysis::next_step(&game, &solution);
            if let Some((command, reason)) = &next {
                say!(reply.page, "Try {}. {}", quoted(command), Prose(reason));
            }
            analysis::prospect(&mut reply.page, &solution);
            let (command, reason) = next.unzip();
            let Solution { score, exact, .. } = solution;
            reply.field(
                "hint",
                &json!({"command": command, "reason": reason, "score": score, "exact": exact}),
            );
        })
    }

    pub(super) fn review<'a>(&self) -> Result<Deed<'a>> {
        if self.tutor.is_teaching() {
            let error = Error::new(ErrorCode::WrongPhase, "a lesson has a goal, not a score to review");
            return Err(error.advise("`hint` and `why` help here"));
        }
        let game = self.game_to_analyse()?;
        deed(move |session, reply| {
            let log = session.events().iter().filter_map(Event::of_ants);
            let work = session.begin_search(BUDGET);
            // Earlier positions are the harder ones, so each search may take a third of what is left.
            let share = || work.elapsed() + BUDGET.saturating_sub(work.elapsed()) / 3;
            let review = Review::of(&game, log, |position| search(&work, position, share()));
            drop(work);
            analysis::review(&mut reply.page, &game, &review);
            let rounds = (1..).zip(&review.rounds).map(|(round, decision): (u32, _)| {
                let Decision { recruits, before, after, better, .. } = decision;
                let names = |ants: &[AntKind]| ants.iter().map(|&ant| &game.rules()[ant].name).collect::<Vec<_>>();
                let (recruits, better) = (names(recruits), (after < before).then(|| names(better)));
                json!({"round": round, "recruits": recruits, "before": before, "after": after, "better": better})
            });
            reply.field(
                "review",
                &json!({"best": review.best, "exact": review.exact, "rounds": rounds.collect::<Vec<_>>()}),
            );
        })
    }

    pub(super) fn odds<'a>(&self, battles: Option<u64>) -> Result<Deed<'a>> {
        let battle = self
            .state()
            .battle()
            .map_err(|error| error.advise("the ants game has no chance in it; try `solve`"))?
            .clone();
        Ok(Box::new(move |session, reply| {
            let (battles, begun) = (battles.unwrap_or(BATTLES), AtomicU64::new(0));
            let work = session.interrupt.begin("Playing", battles);
            let odds = Odds::estimate(&battle, battles, |batch| {
                let begun = begun.fetch_add(batch, Relaxed);
                work.report(begun, || format!("{}%, Ctrl-C stops", 100 * begun / battles))
            });
            drop(work);
            if odds.battles() == 0 {
                return Err(Error::new(ErrorCode::Interrupted, "stopped before any battle was played"));
            }
            if odds.battles() < battles {
                reply.notes.push(Note::new(
                    ErrorCode::Interrupted,
                    "stopped early; these are the battles played so far",
                ));
            }
            if battle.fixed_roll().is_some() {
                say!(reply.page, "{}", Prose("These odds are for fair dice, not the fixed ones of `dice`."));
            }
            analysis::odds(&mut reply.page, battle.rules(), &odds);
            let by_outcome = |value: &dyn Fn(Outcome) -> _| {
                Outcome::ALL.map(|outcome| (battle.rules().outcome_name(outcome).to_owned(), value(outcome)))
            };
            let mut counts = Map::from_iter(by_outcome(&|outcome| json!(odds.count(outcome))));
            counts.insert("battles".to_owned(), odds.battles().into());
            reply.field("odds", &counts);
            reply.field("intervals", &Map::from_iter(by_outcome(&|outcome| json!(odds.interval(outcome)))));
            reply.field(
                "survivors",
                &Map::from_iter(
                    Side::BOTH
                        .map(|side| (battle.rules()[side].plural.clone(), odds.mean_survivors(side).into())),
                ),
            );
            reply.field("lengths", &odds.lengths);
            Ok(())
        }))
    }

    /// The search is cut off by its work, not by a clock, so that a script always prints the same.
    pub(super) fn compare_with_best(&mut self, page: &mut Page, score: u32) {
        const QUICK: u64 = 50_000;
        const SMALL: usize = 200;
        let is_small =
            |campaign: &&Arc<Campaign>| campaign.hordes.iter().map(Horde::len).sum::<usize>() <= SMALL;
        let Some(campaign) = self.timeline.state().ants().ok().map(Game::campaign).filter(is_small) else {
            return;
        };
        let known = self.best_score.0.take().filter(|(last, _)| last == campaign);
        let (_, best) = self.best_score.0.insert(known.unwrap_or_else(|| {
            let solution =
                solver::solve(&Game::new(campaign.clone()), &mut |progress| progress.positions < QUICK);
            (campaign.clone(), solution.score.filter(|_| solution.exact))
        }));
        match *best {
            Some(best) if best == score => say!(page, "That is the best possible."),
            Some(best) => say!(page, "The best possible is {}.", Food.of(best)),
            None => {}
        }
    }

    /// The game with the hordes that `done` will bring, even from files that have been edited.
    fn game_to_analyse(&self) -> Result<Game> {
        let game =
            self.state().ants().map_err(|error| error.advise("a battle has no choices in it; try `odds`"))?;
        Ok(self.with_edits(game, game.rounds())?.into_owned())
    }

    fn begin_search(&self, budget: Duration) -> Work<'_> {
        self.interrupt.begin("Searching", budget.as_millis() as u64)
    }
}

/// `until` counts from the beginning of the work.
fn search(work: &Work, game: &Game, until: Duration) -> Solution {
    solver::solve(game, &mut |progress| {
        let best = || {
            progress.score.map_or("no win yet".to_owned(), |score| format!("best {score}")) + ", Ctrl-C stops"
        };
        work.report(work.elapsed().as_millis() as u64, best) && work.elapsed() < until
    })
}
