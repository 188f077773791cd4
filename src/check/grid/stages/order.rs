//! The whole check of a grid program, stage by stage.

use std::sync::Arc;

use super::inspector::Inspector;
use super::{fighting, marching};
use crate::check::grid::aspect::Aspect::{March, Pause, Turns};
use crate::check::grid::cases::{self, parade};
use crate::check::grid::fault::Fault;
use crate::check::grid::program::{GridProgram, Harness, Printout, learn, printout};
use crate::check::grid::violation::Violation;
use crate::check::problem;
use crate::check::report::Report;
use crate::check::run::breakdown::BreakdownKind::{Crash, Flood, Hang};
use crate::game::orcs::Rules;
use crate::text::error::Result;

pub fn check(rules: &Arc<Rules>, harness: Harness) -> Result<Report> {
    let mut inspector = Inspector::new(GridProgram::new(harness, rules));
    let opening = learn::find_keys(&mut inspector.program);
    let reason_to_stop = if printout::grids(&opening.parts).next().is_some() {
        learn::find_turn_ends(&mut inspector.program, &opening.parts);
        stages(&mut inspector)
    } else {
        inspector.findings.add(why_no_grid(&inspector.program, opening)?);
        Some("the program shows no grid")
    };
    let mut report = inspector.findings.report(rules);
    if let Some(reason) = reason_to_stop {
        report.give_up("The rest", reason);
    }
    Ok(report)
}

/// Gives the reason if it could not go through them all.
fn stages(inspector: &mut Inspector) -> Option<&'static str> {
    let reporting = learn::reporting(&mut inspector.program);
    pauses(inspector);
    for (_, board) in cases::one_turn(March) {
        inspector.play_test_grid(board, Turns);
    }
    if inspector.play_busy_grid(parade(), 3, Turns).turns.is_empty() {
        return Some("the program shows no turn");
    }
    marching::judge(inspector);
    fighting::judge(inspector, &reporting);
    inspector.try_the_other_side();
    inspector.program.reason_to_stop()
}

fn pauses(Inspector { program, findings }: &mut Inspector) {
    if let Some(crash) = learn::crash_on_enter(program) {
        findings.add(Violation::of_breakdown(&[Pause], parade(), &crash));
    }
    if !learn::pauses(program) {
        let violation = Violation::new(&[Pause], parade(), Fault::NoPause);
        findings.add(violation.compared("one Enter, and four turns or more", "one turn for each Enter"));
    }
}

/// A program that printed a good deal before it broke down may have shown a grid that we cannot read.
fn why_no_grid(program: &GridProgram, Printout { parts, breakdown }: Printout) -> Result<Violation> {
    /// A greeting and an error's trace fit in this many, but several grids do not.
    const FEW_LINES: usize = 30;
    match breakdown {
        Some(breakdown)
            if breakdown.kind == Flood
                || (matches!(breakdown.kind, Crash | Hang) && parts.len() <= FEW_LINES) =>
        {
            Ok(Violation::of_breakdown(&[Turns], parade(), &breakdown))
        }
        _ => Err(problem::new(program.reason_to_stop().unwrap_or("it prints no grid that we can read"))
            .advise("it should read `data.txt`, and print ten rows like `|O| |D| … |`")),
    }
}
