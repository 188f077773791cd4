//! The stages that need whole battles: for the endings, the dice and the lives.

use super::inspector::{Inspector, MOVEMENT};
use super::{reports, targets};
use crate::check::grid::aspect::Aspect::{self, Adjacent, Collision, Damage, Edge, Ending, Life, Report};
use crate::check::grid::board::{Board, Offset};
use crate::check::grid::cases;
use crate::check::grid::fault::Fault;
use crate::check::grid::program::learn::{self, Reporting};
use crate::check::grid::program::{Run, Turn};
use crate::check::grid::rules::life::{Wounds, duel_turns};
use crate::check::grid::rules::{chance, damage, ending};
use crate::check::grid::violation::Violation;
use crate::game::orcs::Side;
use crate::teach::Rule;

/// With these, a face that comes half as often as it should is nearly always noticed.
const ROLLS: usize = 1500;
const MOST_RUNS_FOR_ROLLS: usize = 100;
/// A sixth of the classic duels are draws, so this many are almost sure to include one.
const DUELS: usize = 40;
const GAUNTLETS: usize = 5;
const RANDOM_GRIDS: usize = 20;
/// By then the armies on a random grid have met.
const RANDOM_TURNS: usize = 8;
/// Most rolls come early in a battle, so only this many are played on until the dwarves die too.
const LONG_RUNS: usize = 20;
/// Spare turns for crossing the grid before a fight.
const MARCHING_TURNS: usize = 8;
/// Spare turns after a duel, in which to see whether the program goes on.
const SPARE_TURNS: usize = 4;

struct Battles<'a, 'rules> {
    inspector: &'a mut Inspector<'rules>,
    /// For each battle so far, the turns in which it is sure who died.
    seen: Vec<Vec<Turn>>,
    /// By side.
    wounds: [Wounds<'rules>; 2],
}

pub fn judge(inspector: &mut Inspector, reporting: &Reporting) {
    let rules = inspector.program.rules;
    let mut battles =
        Battles { inspector, seen: Vec::new(), wounds: Side::BOTH.map(|side| Wounds::new(side, rules)) };
    let offset = if let Reporting::Readable(offset) = *reporting { offset } else { cases::HEAD_ON };
    let duels = battles.endings(offset);
    battles.ceasefires();
    if !battles.inspector.findings.has(MOVEMENT) {
        battles.series(cases::random().take(RANDOM_GRIDS), RANDOM_TURNS, Collision);
    }
    match reporting {
        Reporting::Readable(_) => {
            battles.gather_rolls(offset);
            for side in Side::BOTH {
                battles.damage_and_life(side);
                targets::judge(battles.inspector, side);
            }
            reports::deaths(battles.inspector, battles.seen.iter().flatten(), cases::duel(offset));
        }
        Reporting::Unreadable(reason) => reports::unread(battles.inspector, &duels, Some(reason)),
        Reporting::Silent => reports::unread(battles.inspector, &duels, None),
    }
}

impl Battles<'_, '_> {
    /// Without dice a battle is always the same.
    fn times(&self, with_dice: usize) -> usize {
        if self.inspector.program.rules.is_rolled() { with_dice } else { 1 }
    }

    fn play(&mut self, board: Board, turns: usize, tested: Aspect) -> Run {
        let run = self.inspector.play_busy_grid(board, turns, tested);
        let played = ending::played(&run, self.inspector.program.rules).iter();
        // The last grid may still show those whom the attacks after it killed.
        let is_settled =
            |turn: &Turn| turn.number < run.turns.len() || !self.inspector.program.style.report_follows;
        let sure: Vec<Turn> =
            played.take_while(|turn| !turn.is_doubtful && is_settled(turn)).cloned().collect();
        // Dice that are seeded by the second give the same battle again, which is no new evidence.
        let is_same =
            |other: &Vec<Turn>| other.iter().flat_map(Turn::attacks).eq(sure.iter().flat_map(Turn::attacks));
        if !self.seen.iter().any(is_same) {
            self.wounds.iter_mut().for_each(|wounds| wounds.follow(&sure));
            self.seen.push(sure);
        }
        run
    }

    fn series(&mut self, boards: impl IntoIterator<Item = Board>, turns: usize, tested: Aspect) -> Vec<Run> {
        let mut runs = Vec::new();
        for board in boards {
            runs.push(self.play(board, turns, tested));
            if runs.last().is_some_and(Run::is_stuck) {
                break;
            }
        }
        runs
    }

    /// Gives the duels.
    fn endings(&mut self, offset: Offset) -> Vec<Run> {
        let turns = duel_turns(self.inspector.program.rules).end() + SPARE_TURNS;
        let ambushes = (2..=4).flat_map(|enemies| Side::BOTH.map(|side| cases::ambush(side, enemies)));
        let ambushes = self.series(ambushes, 2 * turns, Life);
        let duels = self.series(vec![cases::duel(offset); self.times(DUELS)], turns, Life);
        duels.iter().for_each(|duel| learn::note_last_grid(&mut self.inspector.program, duel));
        let cornered = Some(cases::cornered()).filter(|_| !self.inspector.findings.has(&[Edge]));
        let gauntlets = cases::gauntlets().repeat(self.times(GAUNTLETS));
        self.series(cornered.into_iter().chain(gauntlets), 2 * turns + MARCHING_TURNS, Life);
        if !ambushes.iter().chain(&duels).any(|run| run.is_finished() || run.last_board().is_decided()) {
            self.inspector.findings.leave_unjudged(&[Ending], None, "The end", "no battle got that far");
        }
        duels
    }

    fn ceasefires(&mut self) {
        let rules = self.inspector.program.rules;
        let Some(quiet) = rules.ceasefire else { return };
        let runs = self.series(
            cases::ceasefires(),
            quiet as usize + 2 * duel_turns(rules).end() + MARCHING_TURNS,
            Ending,
        );
        if runs.iter().any(|run| run.breakdown().is_some()) {
            self.inspector.findings.leave_unjudged(
                &[Ending],
                None,
                "The ceasefire",
                "the program stops before it",
            );
        }
    }

    fn gather_rolls(&mut self, offset: Offset) {
        let (soonest, latest) = duel_turns(self.inspector.program.rules).into_inner();
        for count in 0..=self.times(MOST_RUNS_FOR_ROLLS) {
            let keeps_off_the_edge = count % 2 == 0 || self.inspector.findings.has(&[Edge, Adjacent]);
            let board = cases::nine_fights(Side::Orc, &[offset], if keeps_off_the_edge { 1 } else { 2 });
            let run =
                self.play(board, if count < LONG_RUNS { latest.min(soonest * 3) + 1 } else { soonest }, Life);
            let fewest = self.wounds.iter().map(|wounds| wounds.rolls.len()).min().unwrap_or(0);
            // With less than a roll for each run, there will never be enough.
            if fewest >= ROLLS || fewest < count || run.is_stuck() {
                break;
            }
        }
    }

    /// Judges this side's attacks, and the life of its enemies.
    fn damage_and_life(&mut self, side: Side) {
        let (rules, findings) = (self.inspector.program.rules, &mut self.inspector.findings);
        let enemies = &self.wounds[side.enemy() as usize];
        let of_life = enemies.violation();
        match damage::violation(&enemies.rolls, side, rules) {
            Some(seen) if of_life.is_some() && enemies.die_after_the_right_hits() => {
                let violation = Violation::new(&[Report, Damage], seen.case, Fault::DamageMisreported);
                return findings.add(violation.under(Rule::Attack).compared(seen.got, seen.expected));
            }
            Some(violation) => findings.add(violation),
            None if chance::is_enough(enemies.rolls.len(), rules[side].damage.faces() as usize) => {}
            None => findings.leave_unjudged(
                &[Damage],
                Some(side),
                "The damage",
                "too few different rolls were seen",
            ),
        }
        match of_life {
            Some(violation) => findings.add(violation),
            None if enemies.is_enough() => {}
            None => findings.leave_unjudged(
                &[Life],
                Some(side.enemy()),
                "Life",
                "no fight could be followed to a death",
            ),
        }
    }
}
