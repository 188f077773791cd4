//! `solve`, `review` and `expect best`. None of them changes the game.

use std::time::Duration;

use crate::game::ants::review::{Decision, Review};
use crate::game::ants::solver::{self, Limit, Solution};
use crate::game::ants::{AntKind, Game};
use crate::game::timeline::Event;
use crate::host::Work;
use crate::interpreter::edits::with_edits;
use crate::interpreter::json::{Field, ReviewedRound};
use crate::interpreter::{Plan, Session, planned};
use crate::render::{Part, analysis};
use crate::text::error::{Error, ErrorCode, Result};

pub const BUDGET: Duration = Duration::from_secs(10);

pub fn solve<'a>(session: &Session, seconds: Option<u64>) -> Result<Plan<'a>> {
    let game = game_to_analyse(session)?;
    planned(move |session, reply| {
        let budget = seconds.map_or(BUDGET, Duration::from_secs);
        let solution = search(&begin_search(session, budget), &game, budget);
        reply.page.part(Part::Advice, |page| analysis::solution(page, &game, &solution));
        reply.add(Field::solution(&game, &solution));
    })
}

pub fn review<'a>(session: &Session) -> Result<Plan<'a>> {
    let game = game_to_analyse(session)?;
    planned(move |session, reply| {
        let log = session.timeline.game_events().iter().filter_map(Event::of_ants);
        let work = begin_search(session, BUDGET);
        // Earlier positions are the harder ones, so each search may take a third of what is left.
        let share = || work.elapsed() + BUDGET.saturating_sub(work.elapsed()) / 3;
        let review = Review::of(&game, log, |position| search(&work, position, share()));
        drop(work);
        // A script that asks about a campaign wants the answer at once.
        let holds_back = session.output.guides || session.activity.puzzle().is_some();
        let here = session.timeline.bookmark();
        let tells = session.recent.review.replace(here) == Some(here) || !holds_back;
        reply.page.part(Part::Advice, |page| analysis::review(page, &game, &review, tells));
        let names = |ants: &[AntKind]| ants.iter().map(|&ant| game.rules()[ant].name.clone()).collect();
        let rounds = (1..).zip(&review.rounds).map(
            |(round, decision @ &Decision { ref recruits, before, after, ref better, .. })| ReviewedRound {
                round,
                recruits: names(recruits),
                before,
                after,
                better: (decision.loses_points() && tells).then(|| names(better)),
            },
        );
        reply.add(Field::Review { best: review.best, exact: review.exact, rounds: rounds.collect() });
    })
}

/// `expect best`. Where a search is cut short, its bound may still settle the matter.
pub fn expect_best<'a>(session: &Session) -> Result<Plan<'a>> {
    let game = game_to_analyse(session)?;
    let (start, work) = (Game::new(game.campaign().clone()), begin_search(session, 2 * BUDGET));
    let best = search(&work, &start, BUDGET);
    let here = if game == start { best.clone() } else { search(&work, &game, 2 * BUDGET) };
    let is_false =
        |why: String| Error::new(ErrorCode::Expectation, format!("the claim `best` is false: {why}"));
    match (best.score, best.bound) {
        (_, None) => Err(is_false("there is no way to win this game".to_owned())),
        (_, bound) if here.score >= bound => planned(|_, _| {}),
        (Some(score), _) if here.bound < best.score => {
            let now = here.bound.map_or("there is no way to win from here".to_owned(), |bound| {
                format!("now you can score at most {bound}")
            });
            Err(is_false(format!("{score} was possible, and {now}"))
                .advise("`review` shows where you lost points"))
        }
        _ => {
            let why = analysis::why_stopped(best.stopped_by.or(here.stopped_by));
            Err(Error::new(
                ErrorCode::Limit,
                format!("the search {why} before it could check the claim `best`"),
            ))
        }
    }
}

/// The game with the hordes that `done` will bring, even from files that have been edited.
pub fn game_to_analyse(session: &Session) -> Result<Game> {
    let game = session
        .state()
        .ants()
        .map_err(|error| error.advise("you make no choices in a battle; try `odds`"))?;
    Ok(with_edits(session, game, game.rounds())?.into_owned())
}

pub fn begin_search(session: &Session, budget: Duration) -> Work<'_> {
    Work::begin(&*session.host, "Searching", budget.as_millis() as u64)
}

/// `until` counts from the beginning of the work.
pub fn search(work: &Work, game: &Game, until: Duration) -> Solution {
    let mut solution = solver::solve(game, &mut |progress| {
        let best = || progress.score.map_or("no win yet".to_owned(), |score| format!("best {score}"));
        work.report(work.elapsed().as_millis() as u64, best) && work.elapsed() < until
    });
    if solution.stopped_by.is_some() && work.is_interrupted() {
        solution.stopped_by = Some(Limit::Interrupt);
    }
    solution
}
