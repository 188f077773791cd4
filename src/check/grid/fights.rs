//! The stages that need fighting: many duels for the dice and the lives, stars for the targets, and
//! battles to their end.

use std::collections::HashSet;
use std::iter;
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
use crate::check::breakdown::Breakdown;
use crate::check::pattern::pattern;
use crate::orcs::{Damage, Rules, Side, Targets};
use crate::teach::Rule;

/// With these, a face that comes half as often as it should is nearly always noticed.
const ROLLS: usize = 1500;
const CHOICES: usize = 300;
const MOST_ARENAS: usize = 100;
/// A sixth of the classic duels are draws, so these all but surely have one.
const DUELS: usize = 40;
const GAUNTLETS: usize = 5;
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
        fights.ceasefires();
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

    /// Without dice a battle is always the same.
    fn times(&self, with_dice: usize) -> usize {
        if Side::BOTH.into_iter().any(|side| self.rules[side].damage.faces() > 1) { with_dice } else { 1 }
    }

    /// The turns in which a duel must have its first death, from the best rolls to the worst.
    fn duel_turns(&self) -> [usize; 2] {
        let turns = |roll: fn(&Damage) -> u32| {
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

    /// A hang is slow to see again, so it ends the series.
    fn series(&mut self, boards: impl IntoIterator<Item = Board>, turns: usize, point: Point) -> Vec<Battle> {
        let mut battles = Vec::new();
        for board in boards {
            let battle = self.bout(board, turns, point).battle;
            let hangs = battle.breakdown().is_some_and(Breakdown::is_slow);
            battles.push(battle);
            if hangs {
                break;
            }
        }
        battles
    }

    /// Gives the duels.
    fn endings(&mut self) -> Vec<Battle> {
        let turns = self.duel_turns()[1] + 4;
        let ambushes = (2..=4).flat_map(|enemies| Side::BOTH.map(|side| trials::ambush(side, enemies)));
        let ambushes = self.series(ambushes, 2 * turns, Point::Life);
        let duels = self.series(vec![trials::duel(self.offset); self.times(DUELS)], turns, Point::Life);
        duels.iter().for_each(|duel| self.referee.farewell.learn(duel));
        let cornered = Some(trials::cornered()).filter(|_| !self.referee.docket.has(Point::Edge));
        let gauntlets = trials::gauntlets().repeat(self.times(GAUNTLETS));
        self.series(cornered.into_iter().chain(gauntlets), 2 * turns + 8, Point::Life);
        if !ambushes.iter().chain(&duels).any(Battle::is_over) {
            self.referee.docket.leave(&[Point::Ending], &Side::BOTH, "The end", "no battle got that far");
        }
        duels
    }

    fn ceasefires(&mut self) {
        let Some(quiet) = self.rules.ceasefire else { return };
        let boards = [trials::stalemate(), trials::parade(), trials::late_meeting()];
        let battles = self.series(boards, quiet as usize + 2 * self.duel_turns()[1] + 8, Point::Ending);
        if battles.iter().any(|battle| battle.breakdown().is_some()) {
            self.referee.docket.leave(
                &[Point::Ending],
                &Side::BOTH,
                "The ceasefire",
                "the program stops before it",
            );
        }
    }

    fn arenas(&mut self) {
        let [soonest, latest] = self.duel_turns();
        for run in 0..=self.times(MOST_ARENAS) {
            let shuns_edges =
                self.referee.docket.has(Point::Edge) || self.referee.docket.has(Point::Adjacent);
            let top = if shuns_edges { 1 } else { 1 + (run % 2) as i8 };
            // Most of the rolls come early, so only some arenas are played until the dwarves die too.
            let turns = if run < 20 { latest.min(soonest * 3) + 1 } else { soonest };
            let battle = self.bout(trials::arena(self.offset, top), turns, Point::Life).battle;
            let rolls = |side| self.wounds.rolls.iter().filter(|roll| roll.by == side).count();
            let fewest = rolls(Side::Orc).min(rolls(Side::Dwarf));
            // With less than a roll for each arena, there will never be enough.
            if fewest >= ROLLS || fewest < run || battle.breakdown().is_some_and(Breakdown::is_slow) {
                break;
            }
        }
    }

    fn random_grids(&mut self) {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(2015);
        let boards = iter::repeat_with(|| trials::random(&mut dice)).filter(|board| !board.is_decided());
        if self.referee.moves_rightly() {
            self.series(boards.take(RANDOM_GRIDS), 8, Point::Collision);
        }
    }

    /// Judges this side's attacks, and the life of its enemies.
    fn dice_and_life(&mut self, side: Side) {
        let (docket, wounds, enemy) = (&mut self.referee.docket, &self.wounds, side.enemy());
        let rolls = wounds.rolls.iter().filter(|roll| roll.by == side).count();
        let (of_damage, of_life) =
            (dice::damage_fault(&wounds.rolls, side, &self.rules), wounds.fault(enemy, &self.rules));
        match of_damage {
            Some(fault) if of_life.is_some() && wounds.die_on_time(enemy, &self.rules) => {
                let what = "reports other damage than it does".to_owned();
                let (also, rule) = (vec![Point::Damage], Some(Rule::Attack));
                return docket.add(Fault { point: Point::Report, also, rule, what, side: None, ..fault });
            }
            Some(fault) => docket.add(fault),
            None if dice::is_enough(rolls, self.rules[side].damage.faces() as usize) => {}
            None => {
                docket.leave(&[Point::Damage], &[side], "The damage", "too few different rolls were seen")
            }
        }
        match of_life {
            Some(fault) => docket.add(fault),
            None if wounds.has_tested(enemy, &self.rules) => {}
            None => docket.leave(&[Point::Life], &[enemy], "Life", "no fight could be followed to a death"),
        }
    }

    fn targets(&mut self, side: Side) {
        if self.referee.docket.has(Point::Adjacent) {
            let reason = "they depend on who counts as adjacent";
            return self.referee.docket.leave(&[Point::Targets], &[side], "The targets", reason);
        }
        let mut judged = 0;
        for offsets in trials::STARS {
            if judged == 2 || self.referee.docket.has_hang(Point::Targets) {
                break;
            }
            let choices = self.choices(side, offsets);
            if let Some(fault) = choices.fault(&self.rules) {
                return self.referee.docket.add(fault);
            }
            judged += usize::from(choices.is_enough(&self.rules));
        }
        if judged == 0 {
            self.referee.docket.leave(
                &[Point::Targets],
                &[side],
                "The targets",
                "too few different choices were seen",
            );
        }
    }

    fn choices(&mut self, side: Side, offsets: &'static [Offset]) -> Choices {
        let mut board = trials::stars(side, offsets, !self.referee.docket.has(Point::Edge));
        if self.referee.docket.has(Point::Stop) {
            board = trials::crowded(board, side.enemy());
        }
        let (mut choices, mut seen) = (Choices::new(side, offsets), HashSet::new());
        let wanted = if self.rules.targets == Targets::Random { CHOICES } else { 1 };
        for run in 0..wanted.div_ceil(4) {
            if choices.total() >= wanted || (run == 5 && choices.total() == 0) {
                break;
            }
            let Some(turn) = self.referee.watch(board, 1, Point::Targets).battle.turns.pop() else { break };
            if seen.insert(turn.attacks.clone()) || !choices.is_enough(&self.rules) && choices.is_unanimous()
            {
                choices.add(&turn);
            }
        }
        choices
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
        let speaks_of_death =
            pattern!("(?i)elimin|slain|dead|die|death|kill|remov|defeat|destroy|fall|uncon");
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
