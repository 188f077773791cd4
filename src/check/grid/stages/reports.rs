//! The stage on what a program leaves out of its reports.

use super::inspector::Inspector;
use crate::check::grid::aspect::Aspect::{Adjacent, Damage, Life, Report};
use crate::check::grid::board::Board;
use crate::check::grid::fault::Fault;
use crate::check::grid::program::{Run, Turn, printout};
use crate::check::grid::rules::life::duel_turns;
use crate::check::grid::violation::Violation;
use crate::check::pattern::pattern;
use crate::game::orcs::Rules;

/// The 2021 assignment asks for no report. It is the one with a ceasefire.
fn must_report(rules: &Rules) -> bool {
    rules.ceasefire.is_none()
}

/// Any words will do for a death, as long as a turn with one has some that the others lack.
pub fn deaths<'a>(
    Inspector { program, findings }: &mut Inspector,
    turns: impl Iterator<Item = &'a Turn>,
    duel: Board,
) {
    // The last turn's lines announce the end, which is no report of a death.
    let fights = turns.filter(|turn| !turn.after.is_decided() && turn.attacks().next().is_some());
    let (deadly, others): (Vec<_>, Vec<_>) =
        fights.partition(|turn| turn.after.units().count() < turn.before.units().count());
    let [deadly_lines, other_lines] =
        [&deadly, &others].map(|turns| turns.iter().flat_map(|turn| &turn.lines));
    let of_death = pattern!("(?i)elimin|slain|dead|die|death|kill|remov|defeat|destroy|fall|uncon");
    let is_reported = printout::unusual(deadly_lines.clone(), other_lines).is_some()
        || deadly_lines.into_iter().any(|line| of_death.is_match(line));
    if must_report(program.rules) && !deadly.is_empty() && !is_reported {
        let violation = Violation::new(&[Report, Life], duel, Fault::DeathsNotReported);
        let turns = *duel_turns(program.rules).end();
        findings.add(violation.within(turns).compared("only the attacks", "a line for each death"));
    }
}

/// Where no attack can be read, all that is left to see is when a duel has its first death. Without a
/// `doubt`, it is sure that none is reported.
pub fn unread(Inspector { program, findings }: &mut Inspector, duels: &[Run], doubt: Option<&str>) {
    let (soonest, latest) = duel_turns(program.rules).into_inner();
    let both_stand = |duel: &Run| duel.turns.iter().take_while(|turn| turn.after == duel.start).count();
    let is_early = |duel: &Run| both_stand(duel) + 1 < soonest && duel.last_board().is_decided();
    if let Some(duel) = duels.iter().find(|duel| is_early(duel) || both_stand(duel) >= latest) {
        let fault = Fault::WrongDuelLength;
        let due =
            if soonest == latest { format!("turn {latest}") } else { format!("turns {soonest} to {latest}") };
        let got = format!("both still stand after turn {}", both_stand(duel));
        let violation = Violation::new(&[Life, Damage, Adjacent], duel.start, fault);
        findings.add(violation.within(latest).compared(got, format!("a death in {due}")));
    } else if let Some(duel) = duels.iter().find(|duel| !duel.turns.is_empty())
        && doubt.is_none()
        && must_report(program.rules)
    {
        let violation = Violation::new(&[Report, Damage], duel.start, Fault::AttacksNotReported);
        findings.add(violation.compared("nothing", "a line for each attack"));
    }
    findings.leave_unjudged(
        &[Report, Damage, Life],
        None,
        "Attacks and lives",
        doubt.unwrap_or("no attack is reported"),
    );
}
