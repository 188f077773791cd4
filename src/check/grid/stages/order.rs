//! The whole check of a grid program, stage by stage.

use std::sync::Arc;

use super::inspector::Inspector;
use super::{confirm, fighting, marching, retrial, start};
use crate::check::grid::aspect::Aspect::{Halt, March, Pause, Turns};
use crate::check::grid::aspect::build_order;
use crate::check::grid::cases::{self, parade};
use crate::check::grid::fault::Fault;
use crate::check::grid::findings::Findings;
use crate::check::grid::program::learn::Reporting;
use crate::check::grid::program::printout::Part;
use crate::check::grid::program::{GridProgram, Harness, learn, opening};
use crate::check::grid::violation::Violation;
use crate::check::places::Finder;
use crate::check::report::Report;
use crate::game::orcs::{Rules, Side};
use crate::text::error::Result;

/// `may_read_a_file` is false only where its source shows that it reads none.
pub fn check(
    rules: &Arc<Rules>,
    harness: Harness,
    may_read_a_file: bool,
    finder: Option<&Finder>,
) -> Result<Report> {
    let mut inspector = Inspector::new(GridProgram::new(harness, rules));
    let opening = opening::find(&mut inspector.program);
    let reason_to_stop = match start::fault(&inspector.program, &opening, may_read_a_file)? {
        None => stages(&mut inspector, &opening.parts),
        Some(fault) => {
            inspector.findings.add(fault);
            Some("the program prints no grid after a turn")
        }
    };
    let examples: Vec<Violation> = inspector.findings.examples().map(|example| example.clone()).collect();
    let mut report = inspector.findings.report(rules);
    if let Some(finder) = finder {
        retrial::locate(finder, &mut inspector.program, &examples, &mut report.findings);
    }
    report.sort_findings(&build_order());
    if let Some(reason) = reason_to_stop {
        // The later stages saw no output, so their reasons are wrong.
        report.not_judged.clear();
        report.give_up("All other features", reason);
    }
    Ok(report)
}

/// Gives the reason if it could not go through them all.
fn stages(inspector: &mut Inspector, marching: &[Part]) -> Option<&'static str> {
    learn::note_peaceful_lines(&mut inspector.program, marching);
    let is_paused = pauses(inspector);
    learn::find_turn_ends(&mut inspector.program, marching, is_paused);
    let reporting = learn::reporting(&mut inspector.program);
    inspector.findings.progress.has_paused = marching.contains(&Part::Pause);
    inspector.findings.progress.tells_of_fights = !matches!(reporting, Reporting::Silent);
    for (_, board) in cases::one_turn(March) {
        inspector.play_test_grid(board, Turns);
    }
    if inspector.play_busy_grid(parade(), 3, Turns).turns.is_empty() {
        return inspector.program.reason_to_stop().or(Some("the program prints no grid after a turn"));
    }
    marching::judge(inspector);
    fighting::judge(inspector, &reporting);
    inspector.try_the_other_side();
    doubt_unseen_stops(&mut inspector.findings);
    let reason_to_stop = inspector.program.reason_to_stop();
    confirm::cases(inspector);
    reason_to_stop
}

/// A program that crashes in each fight never shows whether its units stop.
fn doubt_unseen_stops(findings: &mut Findings) {
    for side in Side::BOTH {
        if !findings.progress.has_halted(side) && !findings.has(&[March, Halt]) {
            let reason = "we saw no whole turn with two enemies next to each other";
            findings.leave_unjudged(&[Halt], Some(side), "Stopping next to an enemy", reason);
        }
    }
}

fn pauses(Inspector { program, findings, .. }: &mut Inspector) -> bool {
    if let Some(crash) = learn::crash_on_enter(program) {
        findings.add(Violation::of_breakdown(&[Pause], parade(), &crash));
    }
    let Some((case, turns)) = learn::missing_pause(program) else { return true };
    let violation = Violation::new(&[Pause], case, Fault::NoPause).within(turns);
    findings.add(violation.compared("several turns after one Enter", "one turn for each Enter"));
    false
}
