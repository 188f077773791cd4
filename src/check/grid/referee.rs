//! Plays one grid, and enters in the docket whatever the rules do not allow.

use super::battle::{Battle, Turn};
use super::board::Board;
use super::docket::Docket;
use super::ending::{self, Farewell};
use super::fault::{Fault, Point};
use super::player::Player;
use super::{movement, strikes, trials};
use crate::check::breakdown::{Breakdown, BreakdownKind};
use crate::teach::Rule;

pub struct Referee {
    pub player: Player,
    pub docket: Docket,
    pub farewell: Farewell,
}

/// A battle, and how many of its turns had no wrong move in them.
pub struct Bout {
    pub battle: Battle,
    sound: usize,
    pub has_wrong_move: bool,
}

impl Bout {
    pub fn sound_turns(&self) -> &[Turn] {
        &self.battle.turns[..self.sound]
    }
}

impl Referee {
    const MOVEMENT: [Point; 5] = [Point::March, Point::Edge, Point::Stop, Point::Collision, Point::Adjacent];

    pub fn new(player: Player) -> Self {
        Self { player, docket: Docket::default(), farewell: Farewell::default() }
    }

    /// For a grid that was made to test this point, which is blamed for a crash or a puzzling move.
    pub fn isolate(&mut self, board: Board, point: Point) -> Bout {
        self.referee(board, 1, point, true)
    }

    /// For a busy grid, in which a wrong move may follow from any fault that is known already.
    pub fn watch(&mut self, board: Board, turns: usize, point: Point) -> Bout {
        self.referee(board, turns, point, false)
    }

    pub fn moves_rightly(&self) -> bool {
        !Self::MOVEMENT.into_iter().any(|point| self.docket.has(point))
    }

    /// Gives the other side the case of each fault that only one has shown.
    pub fn try_the_other_side(&mut self) {
        /// Who is killed is a matter of luck.
        const TRIES: usize = 4;
        let rules = self.player.rules.clone();
        for known in self.docket.one_sided() {
            // Of two who overlook an enemy, one may march off and the other only stand idle.
            let is_of_sight = |fault: &Fault| matches!(fault.point, Point::Stop | Point::Adjacent);
            let is_alike = |fault: &Fault| {
                fault.side != known.side
                    && (fault.what == known.what || is_of_sight(fault) && is_of_sight(&known))
            };
            for board in trials::exchanged(known.case).repeat(TRIES) {
                let battle = self.player.play(board, known.turns);
                let first_faults = ending::played(&battle, &rules).iter().find_map(|turn| {
                    let moves = movement::faults(turn, known.point, &rules);
                    let faults = if moves.is_empty() { strikes::faults(turn, &rules) } else { moves };
                    Some(faults).filter(|faults| !faults.is_empty() || turn.is_murky)
                });
                // The side that is known to go wrong may have misled the other.
                if let Some(faults) = first_faults.filter(|faults| faults.iter().all(is_alike)) {
                    faults.into_iter().for_each(|fault| self.docket.add(fault));
                }
                if battle.breakdown().is_some() {
                    break;
                }
            }
        }
    }

    fn referee(&mut self, board: Board, turns: usize, point: Point, is_isolated: bool) -> Bout {
        let (battle, rules) = (self.player.play(board, turns), self.player.rules.clone());
        let played = ending::played(&battle, &rules);
        let (mut sound, mut has_wrong_move) = (0, false);
        for turn in played {
            let wrong_moves = movement::faults(turn, if is_isolated { point } else { Point::March }, &rules);
            if !wrong_moves.is_empty() {
                self.enter_wrong_move(wrong_moves, is_isolated, &battle, turn.number);
                has_wrong_move = true;
                break;
            }
            if turn.is_murky || (self.docket.has(Point::Collision) && turn.may_have_trampled()) {
                break;
            }
            for fault in strikes::faults(turn, &rules) {
                match fault.point {
                    Point::Adjacent => self.docket.add_symptom(fault),
                    Point::Simultaneous if self.docket.has(Point::Adjacent) => {}
                    _ => self.docket.add(fault),
                }
            }
            sound += 1;
        }
        // Enemies who overlook each other seem to have nothing left to do.
        let is_idle = |turn: &Turn| turn.after.has_fighting() && turn.attacks().next().is_none();
        let seems_over = self.docket.has(Point::Adjacent) && battle.turns.last().is_some_and(is_idle);
        if sound == played.len() && !seems_over {
            // Whoever misses a win misses a draw too.
            let is_news = |fault: &Fault| fault.rule != Some(Rule::Draw) || !self.docket.has(Point::Ending);
            if let Some(fault) = ending::fault(&battle, self.farewell, &rules).filter(is_news) {
                self.docket.add(fault);
            }
        }
        if !has_wrong_move {
            self.enter_breakdown(&battle, point);
        }
        Bout { battle, sound, has_wrong_move }
    }

    /// Only the first counts: once one unit has gone wrong, the others judge a grid that we never saw.
    fn enter_wrong_move(&mut self, faults: Vec<Fault>, is_isolated: bool, battle: &Battle, turn: usize) {
        let follows_from_march = |fault: &Fault| {
            (fault.point != Point::Stop || fault.also.contains(&Point::March))
                && fault.side.is_some_and(|side| self.docket.has_by(Point::March, side))
        };
        let Some(fault) = faults.into_iter().find(|fault| !follows_from_march(fault)) else { return };
        if is_isolated {
            self.docket.add(fault);
        } else if self.moves_rightly() {
            let fault = match self.again(fault.case, fault.point) {
                Some(fault) => self.shrink(fault),
                // The grid alone does not bring it on, so an earlier turn has a part in it.
                None => Fault {
                    what: format!("{}, later in a battle", fault.what),
                    also: if fault.point == Point::March { vec![Point::Stop] } else { vec![Point::March] },
                    case: battle.start,
                    ..fault.within(turn)
                },
            };
            self.docket.add(fault);
        }
    }

    /// The wrong move on this point, if there is one in a first turn.
    fn again(&mut self, board: Board, point: Point) -> Option<Fault> {
        let turn = self.player.play(board, 1).turns.pop().filter(|_| !board.is_decided())?;
        movement::faults(&turn, Point::March, &self.player.rules)
            .into_iter()
            .find(|again| again.point == point)
    }

    /// Takes away each unit without which a first turn goes as wrong.
    fn shrink(&mut self, fault: Fault) -> Fault {
        fault
            .case
            .units()
            .fold(fault, |fault, unit| self.again(fault.case.without(unit.at), fault.point).unwrap_or(fault))
    }

    /// Likewise for a crash.
    fn shrink_crash(&mut self, board: Board, turns: usize, crash: &Breakdown) -> Board {
        board.units().fold(board, |board, unit| {
            let smaller = board.without(unit.at);
            if !smaller.is_decided()
                && self.player.play(smaller, turns).breakdown().is_some_and(|again| again.is_like(crash))
            {
                smaller
            } else {
                board
            }
        })
    }

    fn enter_breakdown(&mut self, battle: &Battle, point: Point) {
        let Some(breakdown) = battle.breakdown() else { return };
        let board = battle.last_board();
        if !self.docket.is_news(breakdown) || (board.is_decided() && breakdown.kind == BreakdownKind::Waiting)
        {
            return;
        }
        let is_at_edge = board.units().any(|unit| unit.ahead().is_none());
        let (point, also) = match point {
            _ if board.is_decided() => (Point::Ending, vec![]),
            Point::Turns if is_at_edge => (Point::Edge, vec![]),
            Point::Turns => (point, vec![Point::March]),
            Point::Stop if board.has_fighting() => (Point::Adjacent, vec![Point::Targets, Point::Damage]),
            Point::Adjacent if is_at_edge => (point, vec![Point::Edge]),
            Point::Life if battle.turns.is_empty() => (Point::Targets, vec![Point::Adjacent, Point::Life]),
            Point::Life => (point, vec![Point::Simultaneous, Point::Ending]),
            _ => (point, vec![]),
        };
        let turns = battle.turns.len() + 1;
        let case = if breakdown.kind == BreakdownKind::Crash {
            self.shrink_crash(battle.start, turns, breakdown)
        } else {
            battle.start
        };
        self.docket.add_breakdown(breakdown, Fault { also, ..Fault::new(point, case, "").within(turns) });
    }
}
