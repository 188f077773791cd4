//! What a program has ever been seen to do. That tells a part that is not written from one that is wrong.

use super::aspect::Aspect::{Adjacent, Life, Report};
use super::aspect::build_order;
use super::fault::Fault;
use super::program::{Fate, Run};
use crate::check::report::{Finding, Unwritten, explain, sentence};
use crate::game::orcs::Side;
use crate::game::pack::Rulebook;
use crate::teach::Rule;

#[derive(Default)]
pub struct Progress {
    pub has_paused: bool,
    /// Whether a fight makes it print anything.
    pub tells_of_fights: bool,
    has_ended: bool,
    /// These three are by side.
    has_moved: [bool; 2],
    has_halted: [bool; 2],
    has_died: [bool; 2],
}

impl Progress {
    pub fn note(&mut self, run: &Run) {
        self.has_ended |= run.is_finished();
        for turn in &run.turns {
            for unit in turn.after.units().filter(|unit| !turn.before.has(unit.side, unit.at)) {
                self.has_moved[unit.side as usize] = true;
            }
            for unit in turn.before.units().filter(|&unit| turn.before.is_fighting(unit)) {
                let is_free = |at| turn.before.side_at(at).is_none() && turn.after.side_at(at).is_none();
                let (side, fate) = (unit.side as usize, turn.fate(unit));
                self.has_halted[side] |= fate == Fate::Stayed && unit.ahead().is_some_and(is_free);
                self.has_died[side] |= fate == Fate::Gone;
            }
        }
    }

    /// Whether a unit of this side has stayed beside an enemy, although its way was free.
    pub fn has_halted(&self, side: Side) -> bool {
        self.has_halted[side as usize]
    }

    /// Marks the finding if its fault is only that something is not written. `who` names the `sides` at fault.
    pub fn mark(&self, finding: &mut Finding, fault: &Fault, sides: &[Side], who: &str, rules: &Rulebook) {
        let never = |has: [bool; 2]| sides.iter().all(|&side| !has[side as usize]);
        let task = match fault {
            Fault::NoGrid => "read `data.txt`, and print the grid".into(),
            Fault::NoTurn => {
                "until the battle is over, wait for Enter, play a turn, and print the grid again".into()
            }
            Fault::NoPause if !self.has_paused => "wait for Enter between turns".into(),
            Fault::NoMarch if never(self.has_moved) => format!("make the {who} march"),
            Fault::NoStopForEnemy if never(self.has_halted) => {
                format!("make the {who} stop next to an enemy")
            }
            Fault::WrongDuelLength if !self.tells_of_fights && self.has_died == [false; 2] => {
                finding.text = "Enemies who stand next to each other do not fight.".into();
                finding.rule = explain::rule(rules, Rule::Attack.into());
                finding.about = [Adjacent, Report, Life].map(|aspect| aspect.word().to_owned()).into();
                finding.features =
                    [Report, Adjacent, Life].iter().flat_map(|aspect| aspect.features(None)).collect();
                "make each unit attack an enemy next to it, and print a line for each attack".into()
            }
            Fault::WrongDuelLength if self.has_died == [false; 2] => {
                finding.text = "Enemies fight, but nobody is ever removed.".into();
                "subtract the damage from the target's life, and remove each unit with 0 life or less".into()
            }
            Fault::AttacksNotReported => "print a line for each attack".into(),
            Fault::NotRemoved if never(self.has_died) => format!("remove the {who} that have 0 life or less"),
            Fault::DeathsNotReported => "print a line for each death".into(),
            Fault::GoesOnAfterWin | Fault::GoesOnAfterDraw if !self.has_ended => {
                "end the battle when a side has nobody left, and say who has won".into()
            }
            _ => return,
        };
        finding.unwritten = Some(Unwritten { task: sentence(&task), is_whole_feature: true });
        if matches!(fault, Fault::NoGrid | Fault::NoTurn) {
            finding.features = build_order();
        }
    }
}
