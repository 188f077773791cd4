//! The stages that need fighting: many duels for the dice and the lives, stars for the targets, and
//! battles to their end.

use std::collections::HashSet;
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::attack::Attack;
use super::battle::{Battle, Turn};
use super::board::{Board, Offset};
use super::dice::{self, Choices};
use super::fault::{Fault, Point};
use super::manners::{self, Reporting};
use super::referee::{Bout, Referee};
use super::trials;
use super::wounds::Wounds;
use crate::orcs::{Rules, Side, Targets};

/// With these, a face that comes half as often as it should is nearly always noticed.
const ROLLS: usize = 1500;
const CHOICES: usize = 300;
const MOST_ARENAS: usize = 100;
/// A sixth of the classic duels are draws, so these all but surely have one.
const DUELS: usize = 40;
const RANDOM_GRIDS: usize = 20;

pub struct Fights<'a> {
    referee: &'a mut Referee,
    rules: Arc<Rules>,
    offset: Offset,
    wounds: Wounds,
    /// Dice that are seeded by the second give the same battle again, which is no new evidence.
    seen: HashSet<Vec<Attack>>,
    /// The lines of the turns in which somebody died, and of the others.
    deadly_lines: Vec<String>,
    other_lines: Vec<String>,
}

impl<'a> Fights<'a> {
    pub fn judge(referee: &'a mut Referee, reporting: &Reporting) {
        let offset = if let Reporting::Legible(offset) = reporting { *offset } else { trials::DUELS[0] };
        let rules = referee.player.rules.clone();
        let (deadly_lines, other_lines) = Default::default();
        let mut fights = Self {
            referee,
            rules,
            offset,
            wounds: Wounds::default(),
            seen: HashSet::new(),
            deadly_lines,
            other_lines,
        };
        let duels = fights.endings();
        if let Reporting::Legible(_) = reporting {
            fights.arenas();
            fights.random_grids();
            for side in Side::BOTH {
                fights.dice_and_life(side);
                fights.targets(side);
            }
            fights.deaths_are_reported();
        } else {
            fights.random_grids();
            fights.without_a_report(reporting, &duels);
        }
    }

    fn has_dice(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.rules[side].damage.faces() > 1)
    }

    /// The turns in which a duel must have its first death, from the best rolls to the worst.
    fn duel_turns(&self) -> [usize; 2] {
        let turns = |roll: fn(&crate::orcs::Damage) -> u32| {
            let to_kill =
                |side: Side| self.rules[side].life.div_ceil(roll(&self.rules[side.enemy()].damage)) as usize;
            to_kill(Side::Orc).min(to_kill(Side::Dwarf))
        };
        [turns(|damage| damage.most), turns(|damage| damage.least)]
    }

    fn bout(&mut self, board: Board, turns: usize, point: Point) -> Bout {
        let bout = self.referee.watch(board, turns, point);
        let mut turns = bout.sound_turns();
        if self.seen.insert(turns.iter().flat_map(Turn::attacks).cloned().collect()) {
            // The last grid may still show those whom the attacks after it killed.
            if self.referee.player.rhythm.report_follows && turns.len() == bout.battle.turns.len() {
                turns = turns.split_last().map_or(turns, |(_, earlier)| earlier);
            }
            self.wounds.follow(turns, &self.rules);
            turns.iter().for_each(|turn| self.sort_lines(turn));
        }
        bout
    }

    /// Gives the duels.
    fn endings(&mut self) -> Vec<Battle> {
        let long_enough = self.duel_turns()[1] + 4;
        let mut duels = Vec::new();
        for _ in 0..if self.has_dice() { DUELS } else { 1 } {
            let duel = self.bout(trials::duel(self.offset), long_enough, Point::Life).battle;
            self.referee.farewell.learn(&duel);
            duels.push(duel);
            if self.referee.docket.has_hang(Point::Life) || self.referee.docket.has_hang(Point::Ending) {
                break;
            }
        }
        let mut is_seen = duels.iter().any(Battle::is_over);
        for side in Side::BOTH {
            for enemies in 2..=4 {
                is_seen |=
                    self.bout(trials::ambush(side, enemies), 2 * long_enough, Point::Life).battle.is_over();
            }
        }
        self.bout(trials::gauntlet(), 4 * long_enough, Point::Life);
        if let Some(quiet) = self.rules.ceasefire {
            for board in [trials::stalemate(), trials::parade(), trials::late_meeting()] {
                self.bout(board, quiet as usize + 2 * long_enough, Point::Ending);
            }
        }
        if !is_seen {
            self.referee.docket.leave(&[Point::Ending], &Side::BOTH, "The end", "no battle got that far");
        }
        duels
    }

    fn arenas(&mut self) {
        let [soonest, latest] = self.duel_turns();
        for run in 0..if self.has_dice() { MOST_ARENAS } else { 2 } {
            let rolls = |side| self.wounds.rolls.iter().filter(|roll| roll.by == side).count();
            if rolls(Side::Orc).min(rolls(Side::Dwarf)) >= ROLLS {
                break;
            }
            let top = if self.referee.docket.has(Point::Edge) { 1 } else { 1 + (run % 2) as i8 };
            // Most of the rolls come early, so only some arenas are played until the dwarves die too.
            let turns = if run < 20 { latest.min(soonest * 3) + 1 } else { soonest };
            self.bout(trials::arena(self.offset, top), turns, Point::Life);
        }
    }

    fn random_grids(&mut self) {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(2015);
        for _ in 0..RANDOM_GRIDS {
            let board = trials::random(&mut dice);
            if self.referee.moves_rightly() && !board.is_decided() {
                self.bout(board, 8, Point::Collision);
            }
        }
    }

    fn dice_and_life(&mut self, side: Side) {
        let (docket, wounds) = (&mut self.referee.docket, &self.wounds);
        let rolls = wounds.rolls.iter().filter(|roll| roll.by == side).count();
        match dice::damage_fault(&wounds.rolls, side, &self.rules) {
            Some(fault) => docket.add(fault),
            None if dice::is_enough(rolls, self.rules[side].damage.faces() as usize) => {}
            None => {
                docket.leave(&[Point::Damage], &[side], "The damage", "too few different rolls were seen")
            }
        }
        match wounds.fault(side, &self.rules) {
            Some(fault) => docket.add(fault),
            None if wounds.has_tested(side, &self.rules) => {}
            None => docket.leave(&[Point::Life], &[side], "Life", "no fight could be followed to a death"),
        }
    }

    fn targets(&mut self, side: Side) {
        for offsets in trials::STARS {
            let docket = &self.referee.docket;
            let mut board = trials::stars(side, offsets, !docket.has(Point::Edge));
            if docket.has(Point::Halt) {
                board = trials::crowded(board, side.enemy());
            }
            let (mut choices, mut seen) = (Choices::new(side, offsets), HashSet::new());
            let wanted = if self.rules.targets == Targets::Random { CHOICES } else { 1 };
            for _ in 0..wanted.div_ceil(4) {
                let bout = self.referee.watch(board, 1, Point::Targets);
                let Some(turn) = bout.battle.turns.first().filter(|_| choices.total() < wanted) else {
                    break;
                };
                if seen.insert(turn.attacks.clone())
                    || !choices.is_enough(&self.rules) && choices.is_unanimous()
                {
                    choices.add(turn);
                }
            }
            match choices.fault(&self.rules) {
                Some(fault) => return self.referee.docket.add(fault),
                None if choices.is_enough(&self.rules) || offsets != trials::STARS[0] => {}
                None => self.referee.docket.leave(
                    &[Point::Targets],
                    &[side],
                    "The targets",
                    "too few different choices were seen",
                ),
            }
        }
    }

    fn sort_lines(&mut self, turn: &Turn) {
        const ENOUGH: usize = 300;
        let is_deadly = turn.after.units().count() < turn.before.units().count();
        let lines = if is_deadly { &mut self.deadly_lines } else { &mut self.other_lines };
        // The last turn's lines announce the end, which is no report of a death.
        if !turn.after.is_decided() && turn.attacks().next().is_some() && lines.len() < ENOUGH {
            lines.extend(turn.lines.iter().cloned());
        }
    }

    /// Any words will do, as long as a turn with a death has some that the others lack.
    fn deaths_are_reported(&mut self) {
        let is_silent = manners::new_line(&self.deadly_lines, &self.other_lines).is_none();
        let speaks_of_death = crate::check::pattern::pattern!(
            "(?i)elimin|slain|dead|die|death|kill|remov|defeat|destroy|fall|uncon"
        );
        if self.deadly_lines.is_empty()
            || !is_silent
            || self.deadly_lines.iter().any(|line| speaks_of_death.is_match(line))
        {
            return;
        }
        let fault = Fault::new(Point::Report, trials::duel(self.offset), "does not report who is eliminated");
        let fault = fault.within(self.duel_turns()[1]).compared("only the attacks", "a line for each death");
        if self.owes_a_report() {
            self.referee.docket.add(Fault { also: vec![Point::Life], ..fault });
        }
    }

    /// The 2021 assignment, which brought the ceasefire, asks for none.
    fn owes_a_report(&self) -> bool {
        self.rules.ceasefire.is_none()
    }

    /// All that is left to see is when a duel has its first death.
    fn without_a_report(&mut self, reporting: &Reporting, duels: &[Battle]) {
        let ([soonest, latest], duel) = (self.duel_turns(), trials::duel(self.offset));
        let owes_a_report = self.owes_a_report();
        let docket = &mut self.referee.docket;
        let stands_for =
            |duel: &Battle| duel.turns.iter().take_while(|turn| turn.after == duel.start).count();
        let is_early = |duel: &&Battle| stands_for(duel) + 1 < soonest && duel.last_board().is_decided();
        if let Some(odd) = duels.iter().find(|duel| is_early(duel) || stands_for(duel) >= latest) {
            let fault =
                Fault::new(Point::Life, duel, "has duels that do not last as long as life and damage allow");
            let expected = if soonest == latest {
                format!("a death in turn {latest}")
            } else {
                format!("a death in turns {soonest} to {latest}")
            };
            let fault = fault
                .within(latest)
                .compared(format!("both still stand after turn {}", stands_for(odd)), expected);
            docket.add(Fault { also: vec![Point::Damage, Point::Adjacent], ..fault });
        } else if matches!(reporting, Reporting::Silent)
            && owes_a_report
            && duels.iter().any(|duel| !duel.turns.is_empty())
        {
            let fault = Fault::new(Point::Report, duel, "does not report attacks");
            docket.add(Fault {
                also: vec![Point::Damage],
                ..fault.compared("nothing", "a line for each attack")
            });
        }
        let reason = match reporting {
            Reporting::Illegible(line) if !line.is_empty() => {
                format!("we find no two squares and a damage in \"{line:.100}\"")
            }
            _ => "no attack is reported".to_owned(),
        };
        docket.leave(&[Point::Report, Point::Damage, Point::Life], &Side::BOTH, "Attacks and lives", &reason);
    }
}
