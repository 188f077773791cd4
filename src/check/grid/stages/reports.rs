//! The stage on what a program leaves out of its reports, or says wrongly of a death.

use std::collections::HashSet;

use super::inspector::Inspector;
use crate::check::grid::aspect::Aspect::{Adjacent, Damage, Life, Report};
use crate::check::grid::board::Occupant;
use crate::check::grid::fault::Fault;
use crate::check::grid::program::{Fate, Run, Turn, printout};
use crate::check::grid::rules::death_lines;
use crate::check::grid::rules::life::duel_turns;
use crate::check::grid::violation::Violation;
use crate::check::pattern::pattern;
use crate::game::orcs::{Rules, Side};

/// The 2021 assignment asks for no report. It is the one with a ceasefire.
pub fn must_report(rules: &Rules) -> bool {
    rules.ceasefire.is_none()
}

/// Any words will do for a death, as long as a turn with one has some that the others lack.
pub fn deaths<'a>(
    Inspector { program, findings, .. }: &mut Inspector,
    turns: impl Iterator<Item = &'a Turn>,
) {
    if !must_report(program.rules) {
        return;
    }
    // The last turn's lines announce the end, which is no report of a death.
    let fights = turns.filter(|turn| !turn.after.is_decided() && turn.attacks().next().is_some());
    let (deadly, others): (Vec<_>, Vec<_>) =
        fights.partition(|turn| turn.after.units().count() < turn.before.units().count());
    let [deadly_lines, other_lines] =
        [&deadly, &others].map(|turns| turns.iter().flat_map(|turn| &turn.lines));
    let of_death = pattern!("(?i)elimin|slain|dead|die|death|kill|remov|defeat|destroy|fall|uncon");
    let mut usual: HashSet<String> = other_lines.map(|line| printout::wording(line)).collect();
    usual.retain(|wording| !of_death.is_match(wording));
    let tells_of_death = |line: &String| !usual.contains(&printout::wording(line));
    let Some(first) = deadly.iter().min_by_key(|turn| turn.start.units().count()) else {
        return findings.leave_unjudged(
            &[Report],
            None,
            "The reports of deaths",
            "we saw no unit die before the last turn of a battle",
        );
    };
    let violation =
        |turn: &Turn, fault| Violation::new(&[Report, Life], turn.start, fault).within(turn.number);
    if !deadly_lines.into_iter().any(tells_of_death) {
        return findings.add(
            violation(first, Fault::DeathsNotReported)
                .compared("it prints the attacks, but no deaths", "a line for each death"),
        );
    }
    if let Some(violation) =
        Side::BOTH.into_iter().find_map(|side| death_lines::wrong_side(&deadly, side, program.rules))
    {
        findings.add(violation);
    }
    let notation = program.style.notation.unwrap_or_default();
    let mut deaths = Vec::new();
    for turn in &deadly {
        let news: Vec<&String> = turn.lines.iter().filter(|line| tells_of_death(line)).collect();
        let is_said = |at| news.iter().any(|line| notation.names(line, at));
        for unit in turn.before.units().filter(|&unit| turn.fate(unit) == Fate::Gone) {
            deaths.push(Death {
                turn,
                unit,
                is_named: turn.step(unit).into_iter().chain([unit.at]).any(is_said),
            });
        }
    }
    if let Some(Death { turn, unit, .. }) = left_out(&deaths) {
        let got = format!("{} dies in turn {}, and no line says so", unit.named(program.rules), turn.number);
        findings.add(violation(turn, Fault::SomeDeathsNotReported).compared(got, "a line for each death"));
    }
}

struct Death<'a> {
    turn: &'a Turn,
    unit: Occupant,
    /// Whether a line gives its square.
    is_named: bool,
}

/// A death without a line, in a program that always gives the square when a unit of some side dies alone.
fn left_out<'a>(deaths: &'a [Death]) -> Option<&'a Death<'a>> {
    /// Fewer could all be named by chance.
    const ENOUGH: usize = 12;
    let is_alone = |turn: &Turn| turn.after.units().count() + 1 == turn.before.units().count();
    let gives_squares = |side: Side| {
        let mut alone = deaths.iter().filter(|death| death.unit.side == side && is_alone(death.turn));
        alone.clone().count() >= ENOUGH && alone.all(|death| death.is_named)
    };
    let unnamed = deaths.iter().filter(|death| !death.is_named);
    unnamed
        .min_by_key(|death| death.turn.start.units().count())
        .filter(|_| Side::BOTH.into_iter().any(gives_squares))
}

/// Where no attack can be read, all that is left to see is when a duel has its first death. Without a
/// `doubt`, it is sure that none is reported.
pub fn unread(Inspector { program, findings, .. }: &mut Inspector, duels: &[Run], doubt: Option<&str>) {
    let (soonest, latest) = duel_turns(program.rules).into_inner();
    let both_stand = |duel: &Run| duel.turns.iter().take_while(|turn| turn.after == duel.start).count();
    let is_early = |duel: &Run| both_stand(duel) + 1 < soonest && duel.last_board().is_decided();
    if let Some(duel) = duels.iter().find(|duel| is_early(duel) || both_stand(duel) >= latest) {
        let fault = Fault::WrongDuelLength;
        let due =
            if soonest == latest { format!("turn {latest}") } else { format!("turns {soonest} to {latest}") };
        let got = if is_early(duel) {
            format!("a unit is gone after turn {}", both_stand(duel) + 1)
        } else {
            format!("both are still alive after turn {latest}")
        };
        let violation = Violation::new(&[Life, Damage, Adjacent], duel.start, fault);
        findings.add(violation.within(latest).compared(got, format!("one of them dies in {due}")));
    } else if let Some(duel) = duels.iter().find(|duel| !duel.turns.is_empty())
        && doubt.is_none()
        && must_report(program.rules)
    {
        let violation = Violation::new(&[Report, Damage], duel.start, Fault::AttacksNotReported);
        findings.add(violation.compared("no line for an attack", "a line for each attack"));
    }
    findings.leave_unjudged(
        &[Report, Damage, Life],
        None,
        "Attacks and lives",
        doubt.unwrap_or("no attack is printed"),
    );
}
