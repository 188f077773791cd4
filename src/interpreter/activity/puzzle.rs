//! `puzzle`: starts one, gives its hints, and keeps the player's best.

use super::lesson;
use crate::game::ants::review::Review;
use crate::game::ants::{Game, Rules, solver};
use crate::game::timeline::{Change, Event, State};
use crate::interpreter::commands::autoplay;
use crate::interpreter::commands::hint::{Advice, give};
use crate::interpreter::commands::solve::{BUDGET, begin_search, game_to_analyse, search};
use crate::interpreter::json::{Field, ParOf};
use crate::interpreter::{Plan, Reply, Session, narrate, planned};
use crate::language::{Level, PuzzleNumber};
use crate::render::{Prose, analysis, say};
use crate::teach::Activity;
use crate::teach::puzzles::scores::{PuzzleId, Score};
use crate::teach::puzzles::state::PuzzleTry;
use crate::teach::puzzles::view;
use crate::text::error::{ErrorCode, Note, Result};

pub fn puzzle<'a>(session: &Session, level: Option<Level>, number: Option<PuzzleNumber>) -> Result<Plan<'a>> {
    match (level, number, session.activity.puzzle().cloned()) {
        // In the middle of one, `puzzle` alone shows it again and keeps the moves.
        (None, None, Some(current)) if !session.state().is_over() => planned(move |session, reply| {
            introduce(session, reply, &current);
            reply.add(field(&current));
            narrate::tip(session, &mut reply.page);
        }),
        _ => start(choose(session, level, number)),
    }
}

fn choose(session: &Session, level: Option<Level>, number: Option<PuzzleNumber>) -> PuzzleId {
    let scores = &session.progress.scores;
    let unfinished = scores.changes().last().filter(|last| !last.is_par());
    if let (None, None, Some(last)) = (level, number, unfinished) {
        return last.id;
    }
    let level = level.or(scores.changes().last().map(|last| last.id.level)).unwrap_or(Level::Easy);
    match number {
        Some(PuzzleNumber::Given(number)) => PuzzleId { level, number },
        Some(PuzzleNumber::Daily) => PuzzleId::daily(level, session.host.today()),
        None => scores.unsolved(level),
    }
}

pub fn start<'a>(id: PuzzleId) -> Result<Plan<'a>> {
    planned(move |session, reply| {
        lesson::end(session, reply);
        if session.state().rules().ants() != Rules::classic() {
            let note =
                Note::new(ErrorCode::WrongGame, "puzzles use the classic rules, not those of your rule pack");
            reply.note([note.advise("`undo` brings back your game")]);
        }
        let new = PuzzleTry::new(id);
        let start = Change::CampaignStarted(new.puzzle.campaign.clone().into()).into();
        reply.events = session.log(&id.to_string(), |timeline| timeline.play(&start));
        if session.output.narrates {
            introduce(session, reply, &new);
        }
    })
}

fn introduce(session: &Session, reply: &mut Reply, &PuzzleTry { id, ref puzzle, .. }: &PuzzleTry) {
    let score = session.progress.scores.of(id).unwrap_or(Score { id, par: puzzle.par, best: None });
    if let State::Ants(game) = session.state() {
        view::opening(&mut reply.page, score, game, session.output.guides);
    }
}

pub fn list<'a>() -> Result<Plan<'a>> {
    planned(|session, reply| {
        view::list(&mut reply.page, &session.progress.scores);
        reply.add(Field::Puzzles(session.progress.scores.all().collect()));
    })
}

/// A few small hints come first, and then the steps to par.
pub fn hint<'a>(session: &Session) -> Result<Plan<'a>> {
    let game = game_to_analyse(session)?;
    planned(move |session, reply| {
        let solution = search(&begin_search(session, BUDGET), &game, BUDGET);
        let slip = first_bad_round(session, &game);
        let Activity::Puzzle(PuzzleTry { id, puzzle, hints_given }) = &mut session.activity else { return };
        let is_short = solution.score < Some(puzzle.par);
        let advice = if *hints_given < view::SMALL_HINTS && game.score() != Some(puzzle.par) {
            Advice::Small(view::small_hint(puzzle, *id, *hints_given, slip))
        } else if is_short {
            Advice::Step(Some(("retry".to_owned(), "Then `hint` gives the steps to the goal.".to_owned())))
        } else {
            Advice::Step(analysis::next_step(&game, &solution))
        };
        *hints_given += 1;
        give(reply, advice, &solution);
        if !game.phase().is_over() {
            let outlook = if is_short {
                "You cannot reach the goal from here. `undo` goes back, and `retry` starts again."
            } else {
                "You can still reach the goal."
            };
            say!(reply.page, "{}", Prose(outlook));
        }
    })
}

/// The first round in which the player's own moves lost points. `review` finds the same one.
fn first_bad_round(session: &Session, game: &Game) -> Option<u32> {
    let log = session.timeline.game_events().iter().filter_map(Event::of_ants);
    // A puzzle is small enough to be solved at once.
    let review = Review::of(game, log, |position| solver::solve(position, &mut |_| true));
    (1..).zip(&review.rounds).find(|(_, decision)| decision.loses_points()).map(|(round, _)| round)
}

/// After each move.
pub fn judge(session: &mut Session, reply: &mut Reply) {
    let Some(current @ PuzzleTry { id, puzzle, .. }) = session.activity.puzzle() else { return };
    let is_own = !autoplay::has_played(&session.timeline);
    let score = session.state().ants().ok().and_then(|game| game.score()).filter(|_| is_own);
    let before = session.progress.scores.of(*id).and_then(|score| score.best);
    session.progress.scores.add(Score { id: *id, par: puzzle.par, best: score });
    if session.state().is_over() && session.output.narrates {
        if is_own {
            view::verdict(&mut reply.page, puzzle, score, before);
        } else {
            view::autoplayed(&mut reply.page);
        }
    }
    reply.add(field(current));
}

fn field(PuzzleTry { id, puzzle, .. }: &PuzzleTry) -> Field {
    Field::Puzzle(Some(ParOf { id: *id, par: puzzle.par }))
}
