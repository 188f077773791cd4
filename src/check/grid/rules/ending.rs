//! Whether a battle ended when it should, and with the right winner.

use super::announcement;
use crate::check::grid::aspect::Aspect::Ending;
use crate::check::grid::board::Board;
use crate::check::grid::fault::Fault;
use crate::check::grid::program::{PrintStyle, Run, Turn, notation};
use crate::check::grid::violation::Violation;
use crate::game::orcs::{Rules, Side};
use crate::teach::Rule;

/// The turns that count: up to the one that ends the battle, and without a last grid shown twice.
pub fn played<'a>(run: &'a Run, rules: &Rules) -> &'a [Turn] {
    match &run.turns[..last_turn(run, rules).map_or(run.turns.len(), |turn| turn.number)] {
        [earlier @ .., last] if run.is_finished() && last.before == last.after && is_quiet(last) => earlier,
        turns => turns,
    }
}

/// The turns in which it is sure who died. The last grid may still show those whom the attacks after it killed.
pub fn settled<'a>(run: &'a Run, style: PrintStyle, rules: &Rules) -> &'a [Turn] {
    let is_sure =
        |turn: &&Turn| !turn.is_doubtful && (turn.number < run.turns.len() || !style.report_follows);
    &run.turns[..played(run, rules).iter().take_while(is_sure).count()]
}

pub fn violation(run: &Run, style: PrintStyle, rules: &Rules) -> Option<Violation> {
    let violation = match last_turn(run, rules) {
        Some(last) => {
            too_late(run, last, style, rules).or_else(|| announcement::of_decision(run, last, rules))
        }
        None => too_soon(run, style, rules).or_else(|| announcement::of_hidden_decision(run, rules)),
    };
    violation.map(|violation| violation.within(run.turns.len().max(1)))
}

/// The turn after which the rules end the battle.
fn last_turn<'a>(run: &'a Run, rules: &Rules) -> Option<&'a Turn> {
    let is_ceasefire = |turns| rules.ceasefire.is_some_and(|needed| quiet_turns(turns) >= needed as usize);
    run.turns.iter().find(|turn| turn.after.is_decided() || is_ceasefire(&run.turns[..turn.number]))
}

fn is_quiet(turn: &Turn) -> bool {
    turn.attacks
        .as_ref()
        .map_or_else(|| !turn.before.has_fighting() && !turn.after.has_fighting(), Vec::is_empty)
}

fn quiet_turns(turns: &[Turn]) -> usize {
    turns.iter().rev().take_while(|turn| is_quiet(turn)).count()
}

fn too_late(run: &Run, last: &Turn, style: PrintStyle, rules: &Rules) -> Option<Violation> {
    // A won battle may be noticed a turn late, but a ceasefire is a matter of counting.
    let extra =
        run.turns.get(last.number + usize::from(last.after.is_decided() || style.repeats_last_grid))?;
    let (fault, rule) = match Side::BOTH.map(|side| last.after.count(side) > 0) {
        [true, true] => (Fault::LateCeasefire, Rule::Ceasefire),
        // It may offer another game.
        _ if !extra.after.is_decided() => return None,
        [false, false] => (Fault::GoesOnAfterDraw, Rule::Draw),
        _ => (Fault::GoesOnAfterWin, Rule::Victory),
    };
    let expected =
        format!("the battle ends after turn {}, with {}", last.number, last.after.unit_list(rules));
    Some(
        Violation::new(&[Ending], run.start, fault)
            .under(rule)
            .compared(format!("it shows turn {}", extra.number), expected),
    )
}

fn too_soon(run: &Run, style: PrintStyle, rules: &Rules) -> Option<Violation> {
    let (board, quiet) = (run.last_board(), quiet_turns(&run.turns));
    let is_reported = run.turns.last().is_some_and(|turn| turn.attacks.is_some());
    let may_have_killed =
        if is_reported { !notation::written(&run.tail).is_empty() } else { board.has_fighting() };
    // Without a report, a turn in which the armies meet may or may not have had an attack.
    let may_be_one_more = style.hides_last_grid || (!is_reported && quiet < run.turns.len());
    let may_be_ceasefire = match rules.ceasefire {
        Some(needed) => quiet + usize::from(may_be_one_more) >= needed as usize,
        None => is_stalemate(board),
    };
    if !run.is_finished() || may_have_killed || may_be_ceasefire {
        return None;
    }
    let rule = if rules.ceasefire.is_some() && quiet > 1 { Rule::Ceasefire } else { Rule::Victory };
    let got = format!("it ends after turn {}, with {}", run.turns.len(), board.unit_list(rules));
    let violation = Violation::new(&[Ending], run.start, Fault::EndsTooSoon);
    Some(violation.under(rule).compared(got, "the battle goes on"))
}

/// The 2015 text lets such a battle run for ever, and a program may as well end it.
fn is_stalemate(board: Board) -> bool {
    !board.has_fighting()
        && board.units().all(|unit| unit.ahead().is_none_or(|ahead| board.side_at(ahead).is_some()))
}
