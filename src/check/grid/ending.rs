//! Whether a battle ended when it should, and with the right winner.

use super::attack;
use super::battle::{Battle, End, Turn};
use super::board::Board;
use super::fault::{Fault, Point};
use crate::check::pattern::pattern;
use crate::orcs::{Rules, Side};
use crate::teach::Rule;

/// What a program shows at an end that it does recognise.
#[derive(Clone, Copy, Default)]
pub struct Farewell {
    /// Whether it ends without the last turn's grid.
    pub hides_last_turn: bool,
    /// Whether it shows one more grid after that.
    pub shows_one_more: bool,
}

impl Farewell {
    pub fn learn(&mut self, duel: &Battle) {
        if matches!(duel.end, End::Finished) {
            let decided = duel.turns.iter().filter(|turn| turn.after.is_decided()).count();
            self.hides_last_turn |= decided == 0;
            self.shows_one_more |= decided > 1;
        }
    }
}

/// The turns that count: up to the one that ends the battle, and without a last grid shown twice.
pub fn played<'a>(battle: &'a Battle, rules: &Rules) -> &'a [Turn] {
    let turns = &battle.turns[..last_turn(battle, rules).unwrap_or(battle.turns.len())];
    match turns {
        [earlier @ .., last]
            if matches!(battle.end, End::Finished) && last.before == last.after && is_quiet(last) =>
        {
            earlier
        }
        _ => turns,
    }
}

fn last_turn(battle: &Battle, rules: &Rules) -> Option<usize> {
    let ends = |turn: &&Turn| {
        turn.after.is_decided()
            || rules
                .ceasefire
                .is_some_and(|turns| quiet_turns(&battle.turns[..turn.number]) >= turns as usize)
    };
    battle.turns.iter().find(ends).map(|turn| turn.number)
}

fn is_quiet(turn: &Turn) -> bool {
    turn.attacks.as_ref().map_or(!turn.before.has_fighting() && !turn.after.has_fighting(), Vec::is_empty)
}

fn quiet_turns(turns: &[Turn]) -> usize {
    turns.iter().rev().take_while(|turn| is_quiet(turn)).count()
}

pub fn fault(battle: &Battle, farewell: Farewell, rules: &Rules) -> Option<Fault> {
    let fault = match last_turn(battle, rules) {
        Some(last) => too_late(battle, last, farewell, rules).or_else(|| wrong_winner(battle, last, rules)),
        None => too_soon(battle, farewell, rules),
    };
    fault.map(|fault| fault.within(battle.turns.len().max(1)))
}

fn too_late(battle: &Battle, last: usize, farewell: Farewell, rules: &Rules) -> Option<Fault> {
    let board = battle.turns[last - 1].after;
    // A won battle may be noticed a turn late, but a ceasefire is a matter of counting.
    let extra = battle.turns.get(last + usize::from(board.is_decided() || farewell.shows_one_more))?;
    // It may offer another game.
    if board.is_decided() && !extra.after.is_decided() {
        return None;
    }
    let fault = |what: &str| Fault::new(Point::Ending, battle.start, what);
    let fault = match Side::BOTH.map(|side| board.count(side) > 0) {
        [true, true] => fault("does not call the ceasefire in time").under(Rule::Ceasefire),
        [false, false] => fault("goes on when nobody is left").under(Rule::Draw),
        _ => fault("goes on when only one side is left"),
    };
    Some(fault.compared(
        format!("it shows turn {}", extra.number),
        format!("the end after turn {last}, with {}", board.roll_call(rules)),
    ))
}

fn too_soon(battle: &Battle, farewell: Farewell, rules: &Rules) -> Option<Fault> {
    let (board, last) = (battle.last_board(), battle.turns.last());
    let is_reported = last.is_some_and(|turn| turn.attacks.is_some());
    let may_have_killed =
        if is_reported { !attack::written(&battle.tail).is_empty() } else { board.has_fighting() };
    let quiet = quiet_turns(&battle.turns);
    let may_be_ceasefire = match rules.ceasefire {
        // Without a report, a turn in which the armies meet may or may not have had an attack.
        Some(turns) => {
            quiet + usize::from(farewell.hides_last_turn || !is_reported && quiet < battle.turns.len())
                >= turns as usize
        }
        None => is_stalemate(board),
    };
    if !matches!(battle.end, End::Finished) || may_have_killed || may_be_ceasefire {
        return None;
    }
    let fault = Fault::new(Point::Ending, battle.start, "ends while both sides are still there");
    let fault = if rules.ceasefire.is_some() && quiet > 1 { fault.under(Rule::Ceasefire) } else { fault };
    Some(fault.compared(
        format!("it ends after turn {}, with {}", battle.turns.len(), board.roll_call(rules)),
        "the battle goes on",
    ))
}

/// The 2015 text lets such a battle run for ever, and a program may as well end it.
fn is_stalemate(board: Board) -> bool {
    !board.has_fighting()
        && board.units().all(|unit| unit.ahead().is_none_or(|ahead| board.side_at(ahead).is_some()))
}

/// A program need not name the winner, but must not name a side that has nobody left.
fn wrong_winner(battle: &Battle, last: usize, rules: &Rules) -> Option<Fault> {
    let board = battle.turns[last - 1].after;
    let claim = pattern!(
        r"(?i)(\w+) (?:have |has |are |is )?(?:wins?|won|victorious)\b|winners?(?: is| are|:)+ (?:the )?(\w+)"
    );
    let is_false = |line: &&String| {
        let winner = claim.captures(line).and_then(|claim| claim.get(1).or(claim.get(2)));
        let winner = winner.map_or(String::new(), |word| word.as_str().to_lowercase());
        let is_named =
            |side: Side| winner == rules[side].plural || winner.trim_end_matches('s') == rules[side].name;
        let is_supposed = pattern!(r"(?i)\b(?:if|or|until|when|neither|nor)\b").is_match(line);
        !is_supposed && Side::BOTH.into_iter().any(|side| is_named(side) && board.count(side) == 0)
    };
    let line =
        battle.turns[last - 1..].iter().flat_map(|turn| &turn.lines).chain(&battle.tail).find(is_false)?;
    let fault = Fault::new(Point::Ending, battle.start, "names a winner that has nobody left");
    Some(fault.compared(format!("\"{line:.200}\""), format!("what is left: {}", board.roll_call(rules))))
}
