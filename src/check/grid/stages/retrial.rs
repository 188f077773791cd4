//! The grids on which edits to a grid program are tried, to find the places of its faults.

use std::iter;

use super::inspector::MOVEMENT;
use crate::check::grid::aspect::Aspect::{self, Life, March, Turns};
use crate::check::grid::board::{AROUND, Board, Offset};
use crate::check::grid::cases::{self, HEAD_ON};
use crate::check::grid::fault::Fault;
use crate::check::grid::program::{GridProgram, Run, learn, notation};
use crate::check::grid::rules::life::{self, Wounds, duel_turns};
use crate::check::grid::rules::targets::Choices;
use crate::check::grid::rules::{announcement, attacks, damage, ending, moves};
use crate::check::grid::violation::Violation;
use crate::check::places::{Case, Finder, Outcome, Subject};
use crate::check::report::leads::DebugCase;
use crate::check::report::{Finding, Status};
use crate::check::run::breakdown::BreakdownKind;
use crate::check::run::dialogue::Dialogue;
use crate::game::orcs::{Rules, Side};
use crate::render::words::distinct;

/// A fault that depends on the dice needs more runs to show every time.
const RUNS: [usize; 4] = [1, 3, 9, 27];
/// Three enemies, of whom none stands behind another. They soon kill.
const THREE_ENEMIES: [Offset; 3] = [[0, 1], [1, 0], HEAD_ON];

#[derive(Clone)]
enum Test {
    /// No rule may be broken in any of these runs, except those of other findings.
    Battles {
        board: Board,
        turns: usize,
        runs: usize,
        excused: Vec<Aspect>,
    },
    /// It must get through these.
    Survives {
        board: Board,
        turns: usize,
        runs: usize,
    },
    /// These two need little of how it prints, which cannot be learnt from a program that stops at once.
    Marches,
    EndsADuel,
    /// Every face of each die must come.
    Dice,
    Targets(Side, &'static [Offset]),
    Pauses,
    ReportsAttacks,
}

struct Retrial<'a, 'rules> {
    program: &'a mut GridProgram<'rules>,
}

/// There is one example for each finding.
pub fn locate(finder: &Finder, program: &mut GridProgram, examples: &[Violation], findings: &mut [Finding]) {
    for (example, finding) in iter::zip(examples, &mut *findings).filter(|_| finder.writes_cases) {
        let playback = program.playback(example.case, example.turns);
        finding.leads.debug_case = Some(DebugCase { class: finder.candidate.class.clone(), playback });
    }
    let rules = program.rules;
    let failures = iter::zip(examples, findings).filter(|(_, finding)| finder.wants(finding));
    let cases: Vec<_> = failures
        .map(|(example, finding)| Case {
            finding,
            tests: tests(example, examples, rules),
            gaps: gaps(&example.fault),
        })
        .collect();
    let own = examples.iter().map(|example| battles(example.case, example.turns));
    finder.locate(&mut Retrial { program }, cases, own.chain(suite(rules)).collect());
}

fn battles(board: Board, turns: usize) -> Test {
    Test::Battles { board, turns, runs: 1, excused: Vec::new() }
}

/// Between them they put every rule to work. The small ones show which lines a right run has.
fn suite(rules: &Rules) -> Vec<Test> {
    let fight = duel_turns(rules).end() + 2;
    let mut suite = vec![battles(cases::parade(), 7), battles(cases::duel(HEAD_ON), fight)];
    suite.extend(cases::random().take(5).map(|board| battles(board, 3)));
    for side in Side::BOTH {
        suite.push(battles(cases::ambush(side, 4), fight));
        suite.push(battles(killing_ground(side), 3));
        suite.push(battles(cases::inner_fights(side, &AROUND), 1));
    }
    // All along the edges: at the first grid's nobody can march, and at the second's everybody fights.
    suite.extend([battles(cases::crowds()[3], 1), battles(cases::crowds()[2], 1), Test::Dice]);
    suite.extend([Test::Marches, Test::EndsADuel]);
    suite
}

/// Nine units of this side die in a few turns.
fn killing_ground(side: Side) -> Board {
    cases::nine_fights(side, &THREE_ENEMIES, 1, usize::MAX)
}

fn tests(example: &Violation, all: &[Violation], rules: &Rules) -> Vec<Test> {
    let (board, mut turns) = (example.case, example.turns);
    if example.breakdown.is_some() {
        return RUNS.map(|runs| Test::Survives { board, turns, runs }).into();
    }
    let mut tests = match (&example.fault, example.side) {
        (Fault::NoTurn | Fault::EndsTooSoon, _) => vec![Test::Marches],
        (Fault::NoPause, _) => vec![Test::Pauses],
        (Fault::AttacksNotReported, _) => vec![Test::ReportsAttacks],
        (Fault::TargetNotRandom, Some(side)) => cases::RINGS.map(|ring| Test::Targets(side, ring)).into(),
        (Fault::WrongDamage { .. } | Fault::UnevenDamage | Fault::RollReused, _) => vec![Test::Dice],
        _ => Vec::new(),
    };
    let mut grids = vec![(board, turns)];
    if let (Life, Some(side)) = (example.aspect(), example.side) {
        turns = turns.max(duel_turns(rules).end() + 1);
        grids = vec![(killing_ground(side), 3), (board, turns)];
    }
    // One wrong move may be put down to any aspect of moving.
    let is_own = |aspect| {
        aspect == example.aspect() || [aspect, example.aspect()].iter().all(|one| MOVEMENT.contains(one))
    };
    let excused: Vec<Aspect> =
        all.iter().map(Violation::aspect).filter(|&aspect| !is_own(aspect) && aspect != Turns).collect();
    for runs in RUNS {
        tests.extend(grids.iter().map(|&(board, turns)| Test::Battles {
            board,
            turns,
            runs,
            excused: excused.clone(),
        }));
    }
    tests
}

fn gaps(fault: &Fault) -> Vec<i32> {
    match *fault {
        Fault::WrongDamage { seen, right } => vec![right[0] - seen[0], right[1] - seen[1]],
        Fault::WrongLife { seen, right } => {
            seen.iter().filter_map(|life| (right - life).try_into().ok()).collect()
        }
        _ => Vec::new(),
    }
}

impl Subject for Retrial<'_, '_> {
    type Test = Test;
    const TRIES: usize = 3;

    fn dialogue(&mut self) -> &mut Dialogue {
        self.program.dialogue().expect("a Java program has a driver")
    }

    fn play(&mut self, test: &Test) -> Outcome {
        let rules = self.program.rules;
        match *test {
            Test::Battles { board, turns, runs, ref excused } => {
                self.series(board, turns, runs, |run, program| {
                    broken_rules(run, program).iter().all(|aspect| excused.contains(aspect))
                })
            }
            Test::Survives { board, turns, runs } => self.series(board, turns, runs, |_, _| true),
            Test::Marches => self.series(cases::parade(), 6, 1, |run, _| {
                let squares = run.turns.iter().flat_map(|turn| turn.after.units().map(|unit| unit.at));
                // Each of the two has been seen on three squares.
                distinct(squares).len() >= 6
            }),
            Test::EndsADuel => {
                let turns = 2 * duel_turns(rules).end() + 4;
                self.series(cases::duel(HEAD_ON), turns, 1, |run, _| run.is_finished() && run.turns.len() > 1)
            }
            Test::Dice => {
                let mut wounds = Side::BOTH.map(|side| Wounds::new(side, rules));
                let board = cases::nine_fights(Side::Orc, &[HEAD_ON], 1, usize::MAX);
                let faces = Side::BOTH.map(|side| rules[side].damage.faces() as usize).into_iter().max();
                // That is some twenty rolls for each face, enough to miss one that never comes.
                self.series(
                    board,
                    *duel_turns(rules).start().min(&2),
                    faces.unwrap_or(1).min(20) + 1,
                    |run, program| {
                        wounds
                            .iter_mut()
                            .for_each(|wounds| wounds.follow(ending::settled(run, program.style, rules)));
                        iter::zip(&wounds, Side::BOTH).all(|(wounds, side)| {
                            damage::violation(&wounds.rolls, side.enemy(), rules).is_none()
                        })
                    },
                )
            }
            Test::Targets(side, ring) => {
                const RUNS_TO_COUNT: usize = 20;
                let (board, mut choices) =
                    (cases::nine_fights(side, ring, 1, usize::MAX), Choices::new(side, ring));
                self.series(board, 1, RUNS_TO_COUNT, |run, _| {
                    run.turns.iter().for_each(|turn| choices.add(turn));
                    choices.total() > 0 && choices.violation(rules).is_none()
                })
            }
            Test::Pauses => Outcome::of(self.program.as_a_trial(learn::missing_pause).is_none()),
            Test::ReportsAttacks => {
                self.series(cases::duel(HEAD_ON), 2, 1, |run, _| !notation::written(&run.lines()).is_empty())
            }
        }
    }
}

impl Retrial<'_, '_> {
    /// Stops at the first run that is not right.
    fn series(
        &mut self,
        board: Board,
        turns: usize,
        runs: usize,
        mut is_right: impl FnMut(&Run, &GridProgram) -> bool,
    ) -> Outcome {
        for _ in 0..runs {
            let run = self.program.as_a_trial(|program| program.play(board, turns));
            // After the end it may be offering another game.
            let is_offer = |kind| kind == BreakdownKind::Waiting && run.last_board().is_decided();
            if run.breakdown().is_some_and(|breakdown| !is_offer(breakdown.kind)) {
                return Outcome::BrokenDown;
            } else if !is_right(&run, self.program) {
                return Outcome::Wrong;
            }
        }
        Outcome::Right
    }
}

/// Judges up to the first wrong move, since after that the units act on a grid that we never saw.
fn broken_rules(run: &Run, program: &GridProgram) -> Vec<Aspect> {
    let (rules, style) = (program.rules, program.style);
    if run.opening.is_some_and(|shown| shown != run.start) || (run.turns.is_empty() && !style.hides_last_grid)
    {
        return vec![Turns];
    }
    let mut seen = Vec::new();
    for turn in ending::played(run, rules) {
        let wrong_moves = moves::violations(turn, March, rules);
        if !wrong_moves.is_empty() || turn.is_doubtful {
            return seen.iter().chain(&wrong_moves).map(Violation::aspect).collect();
        }
        seen.extend(attacks::violations(turn, rules));
    }
    seen.extend(life::fight_of_the_removed(run).into_iter().chain(ending::violation(run, style, rules)));
    if run.start == cases::standstill() || run.start == cases::parade() {
        seen.extend(announcement::of_ceasefire(run, rules));
    }
    seen.extend(life::of_damage_and_life(ending::settled(run, style, rules), rules));
    let failures = seen.iter().filter(|violation| violation.status == Status::Fail);
    let is_too_long = run.start.units().count() == 2
        && run.start.has_fighting()
        && run.turns.iter().filter(|turn| turn.after == run.start).count() > *duel_turns(rules).end();
    failures.map(Violation::aspect).chain(is_too_long.then_some(Life)).collect()
}
