//! Plays one grid, and enters in the docket whatever the rules do not allow.

use super::battle::{Battle, End, Turn};
use super::board::Board;
use super::docket::Docket;
use super::ending::{self, Farewell};
use super::fault::{Fault, Point};
use super::player::Player;
use super::{movement, strikes};

pub struct Referee {
    pub player: Player,
    pub docket: Docket,
    pub farewell: Farewell,
    /// Whether the program overlooks enemies in some directions, which explains a missing attack.
    pub is_half_blind: bool,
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
    const MOVEMENT: [Point; 5] = [Point::March, Point::Edge, Point::Halt, Point::Collision, Point::Adjacent];

    pub fn new(player: Player) -> Self {
        Self { player, docket: Docket::default(), farewell: Farewell::default(), is_half_blind: false }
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

    fn referee(&mut self, board: Board, turns: usize, point: Point, is_isolated: bool) -> Bout {
        let (battle, rules) = (self.player.play(board, turns), self.player.rules.clone());
        let played = ending::played(&battle, &rules);
        let mut sound = 0;
        for turn in played {
            let wrong_moves = movement::faults(turn, if is_isolated { point } else { Point::March }, &rules);
            if !wrong_moves.is_empty() {
                self.enter_wrong_move(wrong_moves, is_isolated);
                break;
            }
            let mut faults = strikes::faults(turn, &rules);
            faults.retain(|fault| !(self.is_half_blind && fault.point == Point::Adjacent));
            faults.into_iter().for_each(|fault| self.docket.add(fault));
            sound += 1;
        }
        let has_wrong_move = sound < played.len();
        if !has_wrong_move {
            ending::fault(&battle, self.farewell, &rules)
                .into_iter()
                .for_each(|fault| self.docket.add(fault));
            self.enter_halt(&battle, point);
        }
        Bout { battle, sound, has_wrong_move }
    }

    /// Only the first counts: once one unit has gone wrong, the others judge a grid that we never saw.
    fn enter_wrong_move(&mut self, faults: Vec<Fault>, is_isolated: bool) {
        let follows_from_march = |fault: &Fault| {
            fault.point != Point::Halt
                && fault.side.is_some_and(|side| self.docket.has_by(Point::March, side))
        };
        let Some(fault) = faults.into_iter().find(|fault| !follows_from_march(fault)) else { return };
        if is_isolated {
            self.docket.add(fault);
        } else if self.moves_rightly() {
            let fault = self.shrink(fault);
            self.docket.add(fault);
        }
    }

    /// Takes away each unit without which a first turn goes as wrong.
    fn shrink(&mut self, mut fault: Fault) -> Fault {
        for unit in fault.case.units() {
            let smaller = Some(fault.case.without(unit.at)).filter(|board| !board.is_decided());
            let turn = smaller.and_then(|board| self.player.play(board, 1).turns.pop());
            let faults =
                turn.into_iter().flat_map(|turn| movement::faults(&turn, Point::March, &self.player.rules));
            fault = faults.into_iter().find(|again| again.point == fault.point).unwrap_or(fault);
        }
        fault
    }

    fn enter_halt(&mut self, battle: &Battle, point: Point) {
        let End::Halted(halt) = &battle.end else { return };
        let board = battle.last_board();
        if board.is_decided() && halt.kind == crate::check::halt::HaltKind::Waiting {
            return;
        }
        let is_at_edge = board.units().any(|unit| unit.ahead().is_none());
        let (point, also) = match point {
            _ if board.is_decided() => (Point::Ending, vec![]),
            Point::Turns if is_at_edge => (Point::Edge, vec![]),
            Point::Turns => (point, vec![Point::March]),
            Point::Halt if board.has_fighting() => (Point::Adjacent, vec![Point::Targets, Point::Damage]),
            Point::Adjacent if is_at_edge => (point, vec![Point::Edge]),
            Point::Life => (point, vec![Point::Simultaneous, Point::Ending]),
            _ => (point, vec![]),
        };
        self.docket.add_halt(
            halt,
            Fault { also, ..Fault::new(point, battle.start, "").within(battle.turns.len() + 1) },
        );
    }
}
