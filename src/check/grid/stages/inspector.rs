//! Plays one grid, and adds to the findings what goes wrong on it for a reason that is not yet known.

use crate::check::grid::aspect::Aspect::{self, *};
use crate::check::grid::board::{Board, Occupant};
use crate::check::grid::cases;
use crate::check::grid::fault::Fault;
use crate::check::grid::findings::Findings;
use crate::check::grid::program::{Fate, GridProgram, Run, Turn};
use crate::check::grid::rules::life::{self, Wounds};
use crate::check::grid::rules::{attacks, ending, moves};
use crate::check::grid::violation::Violation;
use crate::check::run::breakdown::BreakdownKind;
use crate::game::orcs::Side;
use crate::teach::Rule;

/// A fault in any of these leads to wrong moves.
pub const MOVEMENT: &[Aspect] = &[March, Edge, Halt, Collision, Adjacent];

/// No rule needs this many units to go wrong. A fault that does comes from a lack of room.
const CROWD: usize = 11;
const MOST_BREAKDOWNS: usize = 4;

pub struct Inspector<'a> {
    pub program: GridProgram<'a>,
    pub findings: Findings,
    /// How many units the program is known to have room for.
    pub most_units: usize,
    /// Whether a unit has been seen to go at the wrong time.
    is_life_wrong: bool,
}

impl<'a> Inspector<'a> {
    pub fn new(program: GridProgram<'a>) -> Self {
        Self { program, findings: Findings::default(), most_units: usize::MAX, is_life_wrong: false }
    }

    /// One turn of a grid that was made to test this aspect, which is blamed for a crash or a puzzling
    /// move. Tells whether a move was wrong.
    pub fn play_test_grid(&mut self, board: Board, tested: Aspect) -> bool {
        let mut run = self.program.play(board, 1);
        let wrong_moves = self.judge(&mut run, tested, tested);
        if let Some(violation) = wrong_moves.iter().find(|one| !self.follows_from_the_march(one)) {
            self.findings.add(violation.clone());
        } else if let Some(violation) = wrong_moves.first() {
            self.findings.set_aside(violation.clone());
        }
        !wrong_moves.is_empty()
    }

    /// A busy grid, on which a wrong move may follow from any fault that is known already.
    pub fn play_busy_grid(&mut self, board: Board, turns: usize, tested: Aspect) -> Run {
        let mut run = self.program.play(board, turns);
        let wrong_moves = self.judge(&mut run, March, tested);
        // Once one unit has gone wrong in a known way, the others act on a grid that we never saw.
        if wrong_moves.iter().any(|seen| self.findings.is_counted(seen)) {
            return run;
        }
        let Some(seen) = wrong_moves.into_iter().next() else { return run };
        match self.reproduce(&seen.clone().within(1), seen.case).map(|again| self.shrink(again)) {
            Some(violation) if self.may_be_known(violation.case) => self.findings.set_aside(violation),
            Some(violation) => self.findings.add(violation),
            None if self.findings.has(MOVEMENT) => self.findings.set_aside(seen),
            // That grid alone does not show it, so it needs the earlier turns.
            None => self.findings.add(Violation {
                fault: Fault::LaterInBattle(Box::new(seen.fault.clone())),
                about: vec![seen.aspect(), if seen.aspect() == March { Halt } else { March }],
                case: board,
                ..seen
            }),
        }
        run
    }

    /// Whether a known fault of moving could be at work on this grid.
    fn may_be_known(&self, board: Board) -> bool {
        let has_own_fault = |unit: Occupant| {
            self.findings.has_by(March, unit.side)
                || (self.findings.has(&[Edge]) && (unit.ahead().is_none() || unit.behind().is_none()))
                || (self.findings.has(&[Collision])
                    && unit.ahead().and_then(|at| board.side_at(at)).is_some())
        };
        self.findings.has(&[Halt, Adjacent]) || board.units().any(has_own_fault)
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
        self.findings.progress.note(run);
        if !self.judge_start(run) {
            return Vec::new();
        }
        let played = ending::played(run, rules).len();
        let fight_of_removed = life::fight_of_the_removed(run);
        let settled = ending::settled(run, self.program.style, rules);
        let first_wrong_life = Side::BOTH.map(|side| Wounds::of(side, rules, settled).first_wrong_turn());
        if let Some(violation) = fight_of_removed {
            self.is_life_wrong = true;
            self.findings.add(violation);
            // The dead who are still there may have been counted at the end of an earlier battle too.
            self.findings.take_back(|one| {
                one.aspect() == Ending && one.breakdown.is_none() && one.rule != Some(Rule::Ceasefire)
            });
        }
        // One who is dead to a part of the program and alive to the rest can upset every other rule.
        let mut has_dead = false;
        for turn in &mut run.turns[..played] {
            turn.is_life_wrong = self.is_life_wrong;
            let mut wrong_moves = moves::violations(turn, for_moves, rules);
            turn.is_doubtful |=
                !wrong_moves.is_empty() || (self.findings.has(&[Collision]) && turn.may_have_trampled());
            if has_dead && self.is_life_wrong {
                wrong_moves.drain(..).take(1).for_each(|violation| self.findings.set_aside(violation));
            }
            if !wrong_moves.is_empty() {
                return wrong_moves.into_iter().map(|violation| violation.within(turn.number)).collect();
            } else if turn.is_doubtful {
                break;
            }
            self.is_life_wrong |= first_wrong_life.contains(&Some(turn.number));
            has_dead |= turn.may_be_dead != Board::default();
            self.judge_attacks(turn, has_dead && self.is_life_wrong);
        }
        if !run.turns[..played].iter().any(|turn| turn.is_doubtful) {
            self.judge_ending(run, has_dead && self.is_life_wrong);
        }
        self.judge_breakdown(run, for_crashes);
        Vec::new()
    }

    /// Tells whether the battle is the one that we gave it. If not, none of its turns counts.
    fn judge_start(&mut self, run: &mut Run) -> bool {
        let Some(violation) = self.wrong_start(run) else { return true };
        if !self.findings.has(&[Turns]) {
            let violation = self.shrink(violation);
            self.note_room(&violation);
            self.findings.add(violation);
        }
        run.turns.iter_mut().for_each(|turn| turn.is_doubtful = true);
        false
    }

    fn wrong_start(&self, run: &Run) -> Option<Violation> {
        let shown = run.opening.filter(|&shown| shown != run.start)?;
        let lost: Board = run.start.units().filter(|unit| !shown.has(unit.side, unit.at)).collect();
        let got = if lost == Board::default() {
            format!("it shows {}", shown.unit_list(self.program.rules))
        } else {
            format!("it does not show {}", lost.unit_list(self.program.rules))
        };
        Some(
            Violation::new(&[Turns], run.start, Fault::WrongStart)
                .compared(got, "it shows the grid that is in the file"),
        )
    }

    /// Tells whether this shrunk case needs a crowd. If so, later grids get two units fewer than it has.
    fn note_room(&mut self, violation: &Violation) -> bool {
        let units = violation.case.units().count();
        if units >= CROWD {
            self.most_units = self.most_units.min(units - 2);
        }
        units >= CROWD
    }

    fn judge_attacks(&mut self, turn: &Turn, keeps_dead_units: bool) {
        let has_dead_standing = turn.may_be_dead.units().any(|unit| turn.fate(unit) == Fate::Stayed);
        for violation in attacks::violations(turn, self.program.rules) {
            match violation.aspect() {
                // The killed may only have overlooked their enemies.
                Simultaneous if self.findings.has(&[Adjacent]) => self.findings.set_aside(violation),
                Simultaneous if !has_dead_standing => self.findings.add(violation),
                _ if keeps_dead_units => self.findings.set_aside(violation),
                Adjacent => self.findings.add_symptom(violation),
                _ => self.findings.add(violation),
            }
        }
    }

    fn judge_ending(&mut self, run: &Run, keeps_dead_units: bool) {
        let Some(violation) = ending::violation(run, self.program.style, self.program.rules) else { return };
        // Enemies who overlook each other seem to have nothing left to do.
        let is_idle = |turn: &Turn| turn.after.has_fighting() && turn.attacks().next().is_none();
        let seems_over = self.findings.has(&[Adjacent]) && run.turns.last().is_some_and(is_idle);
        // A program that misses a win misses a draw too, and that is one fault.
        let is_known = violation.rule == Some(Rule::Draw) && self.findings.has(&[Ending]);
        let counts_the_dead = violation.fault == Fault::EndsTooSoon || self.findings.has(&[Life]);
        if seems_over || is_known || (keeps_dead_units && counts_the_dead) {
            self.findings.set_aside(violation);
        } else {
            self.findings.add(violation);
        }
    }

    fn judge_breakdown(&mut self, run: &Run, tested: Aspect) {
        let Some(breakdown) = run.breakdown() else { return };
        let board = run.last_board();
        // Each side has an edge of its own, and a mark for it. A hang is too slow to try with both.
        let side_at_edge = only_side_at_edge(board).filter(|_| tested == Edge && !breakdown.is_slow());
        let is_second_side = side_at_edge.is_some_and(|side| {
            self.findings.has_by(Edge, side.enemy()) && !self.findings.has_by(Edge, side)
        });
        if !is_second_side && self.findings.breakdowns().any(|known| known.is_like(breakdown)) {
            return;
        }
        let is_at_edge = board.units().any(|unit| unit.ahead().is_none());
        let about: &[Aspect] = match tested {
            // It may be offering another game.
            _ if board.is_decided() && breakdown.kind == BreakdownKind::Waiting => return,
            _ if board.is_decided() => &[Ending],
            // The same grid has been played before, so the battle's length is to blame.
            _ if run.turns.last().is_some_and(|turn| turn.before == board && !board.has_fighting()) => {
                &[Turns]
            }
            Turns if is_at_edge => &[Edge],
            Turns => &[Turns, March],
            Halt if board.has_fighting() => &[Adjacent, Targets, Damage],
            Adjacent if is_at_edge => &[Adjacent, Edge],
            Life if run.turns.is_empty() => &[Targets, Adjacent, Life],
            Life => &[Life, Simultaneous, Ending],
            _ => &[tested],
        };
        let mut violation = Violation::of_breakdown(about, run.start, breakdown).within(run.turns.len() + 1);
        violation.side = side_at_edge.filter(|_| about == [Edge]);
        if self.findings.breakdowns().count() >= MOST_BREAKDOWNS {
            return self.findings.set_aside(violation);
        }
        if breakdown.kind == BreakdownKind::Crash {
            violation = self.shrink(violation);
            if self.note_room(&violation) {
                violation.about = vec![Turns];
            }
        }
        if violation.aspect() == Collision && self.may_be_known(violation.case) {
            return self.findings.set_aside(violation);
        }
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
        if known.fault == Fault::WrongStart {
            return self.wrong_start(&run);
        }
        let wrong_moves = moves::violations(run.turns.first()?, March, self.program.rules);
        wrong_moves.into_iter().find(|again| again.aspect() == known.aspect())
    }
}

fn only_side_at_edge(board: Board) -> Option<Side> {
    let mut sides = board.units().filter(|unit| unit.ahead().is_none()).map(|unit| unit.side);
    let first = sides.next()?;
    sides.all(|side| side == first).then_some(first)
}
