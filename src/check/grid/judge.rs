//! The whole check of a grid program. Each stage relies only on what the earlier ones found to work.

use std::sync::Arc;

use super::board::{AROUND, Board};
use super::borders;
use super::fault::{Fault, Point};
use super::fights::Fights;
use super::manners::{self, Opening};
use super::player::Player;
use super::referee::Referee;
use super::runner::Runner;
use super::trials::{self, Trial};
use crate::check::breakdown::{Breakdown, BreakdownKind};
use crate::check::problem::Problem;
use crate::check::report::Report;
use crate::orcs::{Rules, Side};

pub fn check(rules: &Arc<Rules>, runner: Runner) -> Result<Report, Problem> {
    let mut referee = Referee::new(Player::new(runner, rules));
    let opening = manners::learn_keys(&mut referee.player);
    if manners::grids(&opening.pieces).next().is_none() {
        return without_a_grid(referee, &opening);
    }
    manners::learn_rhythm(&mut referee.player, &opening.pieces);
    let reporting = manners::learn_reporting(&mut referee.player);

    let weariness = if turns(&mut referee, &opening) {
        moves(&mut referee);
        Fights::judge(&mut referee, &reporting);
        referee.try_the_other_side();
        referee.player.weariness()
    } else {
        Some("the program shows no turn")
    };
    let mut report = referee.docket.report(rules);
    if let Some(reason) = weariness {
        report.give_up("The rest", reason);
    }
    Ok(report)
}

fn without_a_grid(mut referee: Referee, opening: &Opening) -> Result<Report, Problem> {
    let is_fault = |breakdown: &&Breakdown| {
        matches!(breakdown.kind, BreakdownKind::Crash | BreakdownKind::Hang | BreakdownKind::Flood)
    };
    let prints_much = opening.pieces.len() > 30;
    let Some(breakdown) = opening
        .breakdown
        .as_ref()
        .filter(is_fault)
        .filter(|breakdown| breakdown.kind == BreakdownKind::Flood || !prints_much)
    else {
        let cause = referee.player.weariness().unwrap_or("it prints no grid that we can read");
        return Err(
            Problem::new(cause).advise("it should read `data.txt`, and print ten rows like `|O| |D| … |`")
        );
    };
    referee.docket.add_breakdown(breakdown, Fault::new(Point::Turns, trials::parade(), ""));
    let mut report = referee.docket.report(&referee.player.rules);
    report.give_up("The rest", "the program shows no grid");
    Ok(report)
}

/// Tells whether the program shows a turn at all.
fn turns(referee: &mut Referee, opening: &Opening) -> bool {
    let fault = |point, what| Fault::new(point, trials::parade(), what);
    if let Some(breakdown) = &opening.breakdown_on_enter {
        referee.docket.add_breakdown(breakdown, fault(Point::Pause, ""));
    }
    if !manners::pauses(&mut referee.player) {
        let fault = fault(Point::Pause, "does not wait for Enter after each turn");
        referee.docket.add(fault.compared("one Enter, and four turns or more", "one turn for each Enter"));
    }
    for trial in trials::one_turn(Point::March) {
        referee.isolate(trial.board, Point::Turns);
    }
    !referee.watch(trials::parade(), 3, Point::Turns).battle.turns.is_empty()
}

fn moves(referee: &mut Referee) {
    one_turn(referee, Point::Edge);
    // Head on, the way is blocked in any case. Fewer wrong moves than the other seven show a blind spot.
    let wrong = AROUND
        .into_iter()
        .filter(|&offset| referee.isolate(trials::duel(offset), Point::Stop).has_wrong_move)
        .count();
    if (1..7).contains(&wrong) {
        referee.docket.blame_a_blind_spot();
    }
    if !referee.docket.has(Point::Adjacent) {
        one_turn(referee, Point::Adjacent);
    }
    if !referee.docket.has(Point::Stop) && !referee.docket.has(Point::Adjacent) {
        one_turn(referee, Point::Stop);
    }
    one_turn(referee, Point::Collision);
    borders::judge(referee);
    for board in Side::BOTH.into_iter().flat_map(trials::border_duels) {
        if referee.moves_rightly() {
            referee.isolate(board, Point::Adjacent);
        }
    }
}

fn one_turn(referee: &mut Referee, point: Point) {
    for Trial { side, board } in trials::one_turn(point) {
        let needs_both_sides = matches!(point, Point::Stop | Point::Adjacent);
        if referee.docket.has_by(Point::March, side) || (needs_both_sides && referee.docket.has(Point::March))
        {
            referee.docket.leave(&[point], &[side], "When units stay put", "that depends on the march");
        } else if !needs_what_is_broken(referee, board, point) {
            referee.isolate(board, point);
        }
    }
}

/// A hang is slow to see again, and a second symptom would pass for a second cause.
fn needs_what_is_broken(referee: &Referee, board: Board, point: Point) -> bool {
    let is_at_edge = board.units().any(|unit| unit.ahead().is_none() || unit.behind().is_none());
    let is_broken = |needed: Point| needed != point && referee.docket.has(needed);
    (is_at_edge && (is_broken(Point::Edge) || referee.docket.has_hang(Point::Edge)))
        || (board.has_fighting() && (is_broken(Point::Stop) || is_broken(Point::Adjacent)))
}
