//! Plays one grid, and adds to the findings what goes wrong on it for a reason that is not yet known.

use crate::check::grid::aspect::Aspect::{self, *};
use crate::check::grid::board::Board;
use crate::check::grid::cases;
use crate::check::grid::fault::Fault;
use crate::check::grid::findings::Findings;
use crate::check::grid::program::{GridProgram, Run, Turn};
use crate::check::grid::rules::{attacks, ending, moves};
use crate::check::grid::violation::Violation;
use crate::check::run::breakdown::BreakdownKind;
use crate::teach::Rule;

/// A fault in any of these leads to wrong moves.
pub const MOVEMENT: &[Aspect] = &[March, Edge, Halt, Collision, Adjacent];

pub struct Inspector<'a> {
    pub program: GridProgram<'a>,
    pub findings: Findings,
}

impl<'a> Inspector<'a> {
    pub fn new(program: GridProgram<'a>) -> Self {
        Self { program, findings: Findings::default() }
    }

    /// One turn of a grid that was made to test this aspect, which is blamed for a crash or a puzzling
    /// move. Tells whether a move was wrong.
    pub fn play_test_grid(&mut self, board: Board, tested: Aspect) -> bool {
        let mut run = self.program.play(board, 1);
        let wrong_moves = self.judge(&mut run, tested, tested);
        if let Some(violation) = wrong_moves.iter().find(|one| !self.follows_from_the_march(one)) {
            self.findings.add(violation.clone());
        }
        !wrong_moves.is_empty()
    }

    /// A busy grid, on which a wrong move may follow from any fault that is known already.
    pub fn play_busy_grid(&mut self, board: Board, turns: usize, tested: Aspect) -> Run {
        let mut run = self.program.play(board, turns);
        let wrong_move = self.judge(&mut run, March, tested).into_iter().next();
        if let Some(seen) = wrong_move.filter(|_| !self.findings.has(MOVEMENT)) {
            let violation = match self.reproduce(&seen.clone().within(1), seen.case) {
                Some(violation) => self.shrink(violation),
                // That grid alone does not show it, so it needs the earlier turns.
                None => Violation {
                    fault: Fault::LaterInBattle(Box::new(seen.fault.clone())),
                    about: vec![seen.aspect(), if seen.aspect() == March { Halt } else { March }],
                    case: board,
                    ..seen
                },
            };
            self.findings.add(violation);
        }
        run
    }

    /// Where only one side has shown a fault, plays its case again with the sides exchanged.
    pub fn try_the_other_side(&mut self) {
        /// Who is killed is a matter of luck.
        const TRIES: usize = 4;
        let rules = self.program.rules;
        for known in self.findings.one_sided() {
            let is_alike = |other: &Violation| {
                other.side != known.side
                    && (other.fault == known.fault
                        || (other.is_about_adjacency() && known.is_about_adjacency()))
            };
            for board in cases::exchanged(known.case).repeat(TRIES) {
                let run = self.program.play(board, known.turns);
                let first_seen = ending::played(&run, rules).iter().find_map(|turn| {
                    let moves = moves::violations(turn, known.aspect(), rules);
                    let seen = if moves.is_empty() { attacks::violations(turn, rules) } else { moves };
                    (turn.is_doubtful || !seen.is_empty()).then_some(seen)
                });
                // The side that is known to go wrong may have misled the other.
                if let Some(seen) = first_seen.filter(|seen| seen.iter().all(is_alike)) {
                    seen.into_iter().for_each(|violation| self.findings.add(violation));
                }
                if run.breakdown().is_some() {
                    break;
                }
            }
        }
    }

    /// Judges a run up to its first turn with wrong moves, and gives those. Of them only one should count:
    /// once a unit has gone wrong, the others act on a grid that we never saw.
    fn judge(&mut self, run: &mut Run, for_moves: Aspect, for_crashes: Aspect) -> Vec<Violation> {
        let rules = self.program.rules;
        let played = ending::played(run, rules).len();
        for turn in &mut run.turns[..played] {
            let wrong_moves = moves::violations(turn, for_moves, rules);
            turn.is_doubtful |=
                !wrong_moves.is_empty() || (self.findings.has(&[Collision]) && turn.may_have_trampled());
            if !wrong_moves.is_empty() {
                return wrong_moves.into_iter().map(|violation| violation.within(turn.number)).collect();
            } else if turn.is_doubtful {
                break;
            }
            self.judge_attacks(turn);
        }
        if !run.turns[..played].iter().any(|turn| turn.is_doubtful) {
            self.judge_ending(run);
        }
        self.judge_breakdown(run, for_crashes);
        Vec::new()
    }

    fn judge_attacks(&mut self, turn: &Turn) {
        for violation in attacks::violations(turn, self.program.rules) {
            match violation.aspect() {
                Adjacent => self.findings.add_symptom(violation),
                // The killed may only have overlooked their enemies.
                Simultaneous if self.findings.has(&[Adjacent]) => {}
                _ => self.findings.add(violation),
            }
        }
    }

    fn judge_ending(&mut self, run: &Run) {
        let Some(violation) = ending::violation(run, self.program.style, self.program.rules) else { return };
        // Enemies who overlook each other seem to have nothing left to do.
        let is_idle = |turn: &Turn| turn.after.has_fighting() && turn.attacks().next().is_none();
        let seems_over = self.findings.has(&[Adjacent]) && run.turns.last().is_some_and(is_idle);
        // A program that misses a win misses a draw too, and that is one fault.
        let is_known = violation.rule == Some(Rule::Draw) && self.findings.has(&[Ending]);
        if !seems_over && !is_known {
            self.findings.add(violation);
        }
    }

    fn judge_breakdown(&mut self, run: &Run, tested: Aspect) {
        let Some(breakdown) = run.breakdown().filter(|breakdown| self.findings.is_new(breakdown)) else {
            return;
        };
        let board = run.last_board();
        let is_at_edge = board.units().any(|unit| unit.ahead().is_none());
        let about: &[Aspect] = match tested {
            // It may be offering another game.
            _ if board.is_decided() && breakdown.kind == BreakdownKind::Waiting => return,
            _ if board.is_decided() => &[Ending],
            Turns if is_at_edge => &[Edge],
            Turns => &[Turns, March],
            Halt if board.has_fighting() => &[Adjacent, Targets, Damage],
            Adjacent if is_at_edge => &[Adjacent, Edge],
            Life if run.turns.is_empty() => &[Targets, Adjacent, Life],
            Life => &[Life, Simultaneous, Ending],
            _ => &[tested],
        };
        let violation = Violation::of_breakdown(about, run.start, breakdown).within(run.turns.len() + 1);
        let violation =
            if breakdown.kind == BreakdownKind::Crash { self.shrink(violation) } else { violation };
        self.findings.add(violation);
    }

    /// A side that marches wrongly is to blame for all its wrong moves, except for leaving a fight.
    fn follows_from_the_march(&self, wrong_move: &Violation) -> bool {
        wrong_move.about != [Halt] && wrong_move.side.is_some_and(|side| self.findings.has_by(March, side))
    }

    /// Takes away each unit without which a crash, or a wrong move in the first turn, still happens.
    fn shrink(&mut self, violation: Violation) -> Violation {
        let units = violation.case.units();
        units.fold(violation, |known, unit| {
            self.reproduce(&known, known.case.without(unit.at)).unwrap_or(known)
        })
    }

    /// Plays another grid, and gives the same kind of violation if that shows it too.
    fn reproduce(&mut self, known: &Violation, case: Board) -> Option<Violation> {
        if case.is_decided() {
            return None;
        }
        let run = self.program.play(case, known.turns);
        if let Some(crash) = &known.breakdown {
            return run.breakdown()?.is_like(crash).then(|| Violation { case, ..known.clone() });
        }
        let wrong_moves = moves::violations(run.turns.first()?, March, self.program.rules);
        wrong_moves.into_iter().find(|again| again.aspect() == known.aspect())
    }
}
