//! The games on which edits to an ants program are tried, to find the places of its faults.

use std::iter;

use super::debug_case;
use super::program::AntsProgram;
use super::trace::{Program, StatePart, Trace};
use crate::check::places::{Case, Finder, Outcome, Subject};
use crate::check::report::leads::AntsCase;
use crate::check::report::{Finding, Report};
use crate::check::run::dialogue::Dialogue;
use crate::game::ants::AntKind;
use crate::teach::misreading::{Ending, Reading, Request, Snapshot};
use crate::teach::scenario::Scenario;

/// How many of the check's games make up the suite, and the most requests that one may have.
const RIGHT_GAMES: usize = 24;
const WRONG_GAMES: usize = 8;
const LONGEST_GAME: usize = 80;

enum Test {
    /// Every step must be right.
    Game(Scenario),
    /// It must get through these.
    Survives(Vec<Request>),
    /// The last step must be as expected, or else right. Other faults make some of the earlier steps wrong.
    LastStep {
        requests: Vec<Request>,
        expected: Snapshot,
        wrong_before: usize,
    },
    Shop {
        ant: AntKind,
        price: Option<i32>,
    },
}

struct Retrial<'a> {
    program: &'a mut AntsProgram,
    right: &'a Reading,
}

/// `traces` are the games that the check has played.
pub fn locate(
    finder: &Finder,
    program: &mut AntsProgram,
    right: &Reading,
    traces: &[Trace],
    report: &mut Report,
) {
    // A method that is written, but never changes its answer, has a fault that must show now.
    if report.findings.iter().all(|finding| finding.unwritten.is_none()) {
        program.filler.stop();
    }
    if finder.writes_cases {
        debug_case::add(&finder.candidate.class, program, right, report);
    }
    if !report.findings.iter().any(|finding| finder.wants(finding)) {
        return;
    }
    let (mut retrial, mut suite) = (Retrial { program, right }, Vec::new());
    let failures = report.findings.iter_mut().filter(|finding| finder.wants(finding));
    let cases = failures.filter_map(|finding| retrial.case(finding, &mut suite)).collect();
    let short = traces.iter().filter(|trace| trace.requests.len() <= LONGEST_GAME);
    let (right_games, wrong_games): (Vec<_>, Vec<_>) =
        short.partition(|trace| retrial.outcome(trace) == Outcome::Right);
    let sample = spread(wrong_games, WRONG_GAMES).chain(spread(right_games, RIGHT_GAMES));
    suite.extend(sample.map(|trace| Test::Game(trace.scenario())));
    finder.locate(&mut retrial, cases, suite);
}

/// At most this many, from all along the list.
fn spread<T>(all: Vec<T>, most: usize) -> impl Iterator<Item = T> {
    let stride = all.len().div_ceil(most).max(1);
    all.into_iter().step_by(stride)
}

impl Retrial<'_> {
    /// Also adds the case to the suite, where no fault is excused.
    fn case<'a>(&mut self, finding: &'a mut Finding, suite: &mut Vec<Test>) -> Option<Case<'a, Test>> {
        let (test, gaps) = match finding.leads.ants_case.clone()? {
            AntsCase::Game { requests, expected: None } => {
                suite.push(Test::Game(Scenario::of(&requests)));
                (Test::Survives(requests), Vec::new())
            }
            AntsCase::Game { requests, expected: Some(expected) } => {
                suite.push(Test::Game(Scenario::of(&requests)));
                let trace = Trace::replay(self.program, &requests);
                let (gaps, wrong_before) =
                    (gaps(&expected, trace.snapshots.last()?), self.wrong_before(&trace));
                (Test::LastStep { requests, expected, wrong_before }, gaps)
            }
            AntsCase::Shop { ant, price } => {
                suite.push(Test::Shop { ant, price });
                let gap = price.zip(self.price(ant).flatten()).map(|(right, shown)| right - shown);
                (Test::Shop { ant, price }, Vec::from_iter(gap))
            }
        };
        Some(Case { finding, tests: vec![test], gaps })
    }

    fn wrong_before(&self, trace: &Trace) -> usize {
        trace.disagreements(self.right).filter(|one| one.step + 1 < trace.requests.len()).count()
    }

    /// What the shop lists for this ant, unless the program breaks down.
    fn price(&mut self, ant: AntKind) -> Option<Option<i32>> {
        self.program.act(&Request::Start).ok()?;
        Some(self.program.shop().ok()?.prices.get(&ant).copied())
    }

    fn outcome(&self, trace: &Trace) -> Outcome {
        match trace.breakdown {
            Some(_) => Outcome::BrokenDown,
            None => Outcome::of(trace.disagreements(self.right).next().is_none()),
        }
    }
}

impl Subject for Retrial<'_> {
    type Test = Test;
    const TRIES: usize = 1;

    fn dialogue(&mut self) -> &mut Dialogue {
        &mut self.program.dialogue
    }

    fn play(&mut self, test: &Test) -> Outcome {
        match test {
            Test::Game(scenario) => {
                let trace = Trace::record(self.program, scenario);
                self.outcome(&trace)
            }
            Test::Survives(requests) => {
                Outcome::of(Trace::replay(self.program, requests).breakdown.is_none())
            }
            Test::LastStep { requests, expected, wrong_before } => {
                let (trace, last) = (Trace::replay(self.program, requests), requests.len() - 1);
                let Some(seen) = trace.snapshots.get(last) else { return Outcome::BrokenDown };
                let is_seen = |one: &Snapshot| StatePart::differing(one, seen).next().is_none();
                let is_right = is_seen(expected)
                    || trace.predictions(self.right).nth(last).is_some_and(|one| is_seen(&one));
                Outcome::of(is_right && self.wrong_before(&trace) <= *wrong_before)
            }
            Test::Shop { ant, price } => Outcome::of(self.price(*ant) == Some(*price)),
        }
    }
}

/// By how much the food, the round, the score and the first wrong life of each queue are off.
fn gaps(expected: &Snapshot, seen: &Snapshot) -> Vec<i32> {
    let numbers = |snapshot: &Snapshot| {
        let score = if let Some(Ending::Won { score }) = snapshot.ending { score } else { None };
        let colony = snapshot.colony.iter().map(|ant| ant.life).collect();
        let horde = snapshot.horde.iter().map(|zombie| zombie.life).collect();
        [vec![Some(snapshot.food)], vec![Some(snapshot.round)], vec![score], colony, horde]
    };
    let first_gap = |(ours, theirs): (Vec<Option<i32>>, Vec<Option<i32>>)| {
        iter::zip(ours, theirs).filter_map(|(ours, theirs)| Some(ours? - theirs?)).find(|&gap| gap != 0)
    };
    iter::zip(numbers(expected), numbers(seen)).filter_map(first_gap).collect()
}
