//! The stage that tells whether a program can be played at all, and if not, whose fault that is.

use crate::check::grid::aspect::Aspect::Turns;
use crate::check::grid::cases::parade;
use crate::check::grid::fault::Fault;
use crate::check::grid::program::printout::{self, Part};
use crate::check::grid::program::{GridProgram, Printout};
use crate::check::grid::violation::Violation;
use crate::check::pattern::pattern;
use crate::check::problem;
use crate::check::run::breakdown::Breakdown;
use crate::check::run::breakdown::BreakdownKind::{Crash, Flood, Hang};
use crate::check::run::stack;
use crate::game::orcs::SIZE;
use crate::text::error::Result;

const WHAT_IS_NEEDED: &str = "it should read `data.txt`, and print ten rows like `|O| |D| … |`. \
                              `skirmish check --expected GAME` says more";

/// Gives the student's fault that keeps a parade from being shown. An error is what may be ours.
pub fn fault(program: &GridProgram, opening: &Printout, may_read_a_file: bool) -> Result<Option<Violation>> {
    /// Even a wrong first turn leaves no more than these of a parade's two units.
    const MOST_UNITS: usize = 4;
    let Printout { parts, breakdown, is_undriven } = opening;
    let mut grids = printout::grids(parts);
    let has_paused = parts.contains(&Part::Pause);
    if let Some(reason) = program.reason_to_stop() {
        return Err(problem::new(reason));
    }
    if *is_undriven && !has_paused && grids.clone().nth(1).is_none() {
        return Err(problem::new(
            "it does not wait for Enter. It waits for a click, a timer or another thread",
        )
        .advise("a person has to run it"));
    }
    let has_just_ended = breakdown.is_none() && !has_paused;
    if let Some(first) = grids.next() {
        if first == parade() && grids.next().is_none() && has_just_ended && program.sees_pauses() {
            let violation = Violation::new(&[Turns], parade(), Fault::NoTurn);
            return Ok(Some(violation.compared("one grid, and then it ends", "a new grid after each Enter")));
        }
        if (1..=MOST_UNITS).contains(&first.units().count()) || program.is_file_read {
            return Ok(None);
        }
        return Err(problem::new("it does not show the grid that we put in `data.txt`")
            .advise("if its grid file has a different format, put an example file in its folder"));
    }
    let lines = printout::lines(parts);
    let violation = |breakdown| Ok(Some(Violation::of_breakdown(&[Turns], parade(), breakdown)));
    let caught = caught_crash(&lines);
    match caught.as_ref().or(breakdown.as_ref()) {
        Some(crash) if crash.kind == Crash && may_want_other_input(program, crash, has_paused) => {
            Err(problem::new(format!("it {crash}. It may need different input from what we gave it"))
                .advise(WHAT_IS_NEEDED))
        }
        Some(breakdown) if matches!(breakdown.kind, Crash | Hang) => violation(breakdown),
        // A program that waits for Enter may be printing grids that we cannot read.
        Some(flood) if flood.kind == Flood && program.sees_pauses() && !has_paused => violation(flood),
        None if !may_read_a_file && lines.len() < usize::from(SIZE) => {
            let violation = Violation::new(&[Turns], parade(), Fault::NoGrid);
            Ok(Some(violation.compared("no grid", "ten rows like `|O| |D| … |`")))
        }
        _ => {
            let last = lines.last().map(|line| format!("; its last line is \"{line:.100}\""));
            let cause = format!("it prints no grid that we can read{}", last.unwrap_or_default());
            Err(problem::new(cause).advise(WHAT_IS_NEEDED))
        }
    }
}

/// A crash that the program caught and printed, in Java's way.
fn caught_crash(lines: &[String]) -> Option<Breakdown> {
    let exception = pattern!(r"\bjavax?\.[a-z.]+\.(\w+(?:Exception|Error)\b.*)");
    let (place, found) =
        lines.iter().enumerate().rev().find_map(|(place, line)| Some((place, exception.captures(line)?)))?;
    let stack = stack::of_java(&lines[place + 1..]);
    // Without a trace, it may be a harmless warning.
    (!stack.is_empty()).then(|| Breakdown::printed(&found[1], stack))
}

fn may_want_other_input(program: &GridProgram, crash: &Breakdown, has_paused: bool) -> bool {
    let is_of_a_number = pattern!("NumberFormat|InputMismatch").is_match(&crash.message);
    pattern!("FileNotFound|NoSuchFile").is_match(&crash.message)
        || (is_of_a_number && has_paused)
        || program.has_unknown_layout
}
