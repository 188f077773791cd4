//! The stages that need whole battles: for the endings, the dice and the lives.

use super::inspector::Inspector;
use super::{reports, targets};
use crate::check::grid::aspect::Aspect::{
    self, Adjacent, Collision, Damage, Edge, Ending, Life, Report, Targets,
};
use crate::check::grid::board::{Board, Offset};
use crate::check::grid::cases;
use crate::check::grid::fault::Fault;
use crate::check::grid::program::blows::Blows;
use crate::check::grid::program::learn::{self, Reporting};
use crate::check::grid::program::{Run, Turn};
use crate::check::grid::rules::closing::{Closings, Doubt};
use crate::check::grid::rules::life::{Wounds, duel_turns};
use crate::check::grid::rules::{announcement, attacks, chance, damage, ending};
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
/// A crowd has nearly always fought to its end by then.
const CROWD_TURNS: usize = 45;
/// A battle that cannot end is followed past any round number that a student would choose.
const ENDLESS_TURNS: usize = 105;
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
    /// The battles that were just like an earlier one.
    repeats: usize,
    /// By side.
    wounds: [Wounds<'rules>; 2],
    closings: Closings,
}

pub fn judge(inspector: &mut Inspector, reporting: &Reporting) {
    let rules = inspector.program.rules;
    let mut battles = Battles {
        inspector,
        seen: Vec::new(),
        repeats: 0,
        wounds: Side::BOTH.map(|side| Wounds::new(side, rules)),
        closings: Closings::default(),
    };
    let offset = if let Reporting::Readable(offset) = *reporting { offset } else { cases::HEAD_ON };
    let duels = battles.endings(offset);
    battles.ceasefires();
    battles.busy_grids();
    match reporting {
        Reporting::Readable(_) => {
            battles.gather_rolls(offset);
            for side in Side::BOTH {
                battles.damage_and_life(side);
                targets::judge(battles.inspector, side);
            }
            reports::deaths(battles.inspector, battles.seen.iter().flatten());
        }
        Reporting::WithoutSquares(blows) => battles.without_squares(*blows, &duels),
        Reporting::Unreadable(reason) => reports::unread(battles.inspector, &duels, Some(reason)),
        Reporting::Silent => reports::unread(battles.inspector, &duels, None),
    }
    battles.closing_words();
}

impl Battles<'_, '_> {
    /// Without dice a battle is always the same.
    fn times(&self, with_dice: usize) -> usize {
        if self.inspector.program.rules.is_rolled() { with_dice } else { 1 }
    }

    fn play(&mut self, board: Board, turns: usize, tested: Aspect) -> Run {
        let run = self.inspector.play_busy_grid(board, turns, tested);
        self.closings.note(&run);
        let sure = ending::settled(&run, self.inspector.program.style, self.inspector.program.rules).to_vec();
        // Dice that are seeded by the second give the same battle again, which is no new evidence.
        let is_same =
            |other: &Vec<Turn>| other.iter().flat_map(Turn::attacks).eq(sure.iter().flat_map(Turn::attacks));
        if !self.seen.iter().any(is_same) {
            self.wounds.iter_mut().for_each(|wounds| wounds.follow(&sure));
            self.seen.push(sure);
        } else if sure.iter().any(|turn| turn.attacks().next().is_some()) {
            self.repeats += 1;
        }
        run
    }

    fn series(&mut self, boards: impl IntoIterator<Item = Board>, turns: usize, tested: Aspect) -> Vec<Run> {
        let mut runs = Vec::new();
        for board in boards {
            if board.units().count() > self.inspector.most_units {
                continue;
            }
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
            self.inspector.findings.leave_unjudged(&[Ending], None, "The end", "no battle reached its end");
        }
        duels
    }

    fn ceasefires(&mut self) {
        let rules = self.inspector.program.rules;
        let fight = 2 * duel_turns(rules).end() + MARCHING_TURNS;
        let turns = rules.ceasefire.map_or(ENDLESS_TURNS, |quiet| quiet as usize + fight);
        let mut runs = self.series([cases::standstill(), cases::parade()], turns, Ending);
        // Units that move wrongly may have met after all.
        let is_sure = |run: &&Run| run.turns.iter().all(|turn| !turn.is_doubtful);
        let announced = runs.iter().filter(is_sure).find_map(|run| announcement::of_ceasefire(run, rules));
        // If the battle ended too soon, that is reported already.
        if let Some(violation) = announced.filter(|violation| !self.inspector.findings.covers(violation)) {
            self.inspector.findings.add(violation);
        }
        if rules.ceasefire.is_none() {
            return;
        }
        runs.push(self.play(cases::late_meeting(), turns, Ending));
        let reason = if runs.iter().any(|run| run.breakdown().is_some()) {
            "the program stops before the ceasefire"
        } else if !runs.iter().any(|run| is_sure(&run)) {
            "the units move wrongly before the ceasefire"
        } else {
            return;
        };
        self.inspector.findings.leave_unjudged(&[Ending], None, "The ceasefire", reason);
    }

    /// A program that keeps its dead, or ends at the wrong time, may mean another outcome than its grid shows.
    fn closing_words(&mut self) {
        let findings = &mut self.inspector.findings;
        match self.closings.doubt(self.inspector.program.rules).filter(|_| !findings.fails(&[Ending, Life])) {
            Some(Doubt::Wrong(violation)) => findings.add(*violation),
            Some(Doubt::Unclear(reason)) => {
                findings.leave_unjudged(&[Ending], None, "The message at the end", &reason)
            }
            None => {}
        }
    }

    /// Crowds, long battles and edges, where the rules meet in ways that no small grid has.
    fn busy_grids(&mut self) {
        // A hang is slow to see again, and these grids all have units at the edge.
        if self.inspector.findings.has_hang(Edge) {
            return;
        }
        self.series(cases::random().take(RANDOM_GRIDS), RANDOM_TURNS, Collision);
        self.series(cases::crowds(), CROWD_TURNS, Collision);
        if !self.inspector.findings.has(&[Edge, Adjacent]) {
            self.series(Side::BOTH.into_iter().flat_map(cases::out_of_reach), 1, Adjacent);
        }
    }

    /// Attack lines without squares still show the dice, and in a duel they show the lives.
    fn without_squares(&mut self, blows: Blows, duels: &[Run]) {
        let (rules, style) = (self.inspector.program.rules, self.inspector.program.style);
        let mut seen = Vec::new();
        for duel in duels {
            let turns = blows.placed(ending::settled(duel, style, rules), rules);
            let all: Vec<_> = turns.iter().flat_map(Turn::attacks).cloned().collect();
            if !seen.contains(&all) {
                let wrong = turns.iter().flat_map(|turn| attacks::violations(turn, rules));
                wrong.for_each(|violation| self.inspector.findings.add(violation));
                self.wounds.iter_mut().for_each(|wounds| wounds.follow(&turns));
                seen.push(all);
            }
        }
        let board = cases::nine_fights(Side::Orc, &[cases::HEAD_ON], 1, self.inspector.most_units);
        for _ in 0..self.times(MOST_RUNS_FOR_ROLLS) {
            let Some(turn) = self.play(board, 1, Life).turns.pop() else { break };
            for side in Side::BOTH {
                let rolls = blows.by(side, &turn.lines, cases::duel(cases::HEAD_ON), rules);
                if !seen.contains(&rolls) {
                    self.wounds[side.enemy() as usize]
                        .rolls
                        .extend(rolls.iter().map(|roll| (roll.clone(), turn.origin())));
                    seen.push(rolls);
                }
            }
        }
        Side::BOTH.into_iter().for_each(|side| self.damage_and_life(side));
        let unseen: &[Aspect] = if reports::must_report(rules) { &[Report, Targets] } else { &[Targets] };
        let reason = "the attack lines do not give both squares";
        self.inspector.findings.leave_unjudged(unseen, None, "The target of each attack", reason);
    }

    fn gather_rolls(&mut self, offset: Offset) {
        let (soonest, latest) = duel_turns(self.inspector.program.rules).into_inner();
        for count in 0..=self.times(MOST_RUNS_FOR_ROLLS) {
            let keeps_off_the_edge = count % 2 == 0 || self.inspector.findings.has(&[Edge, Adjacent]);
            let top = if keeps_off_the_edge { 1 } else { 2 };
            let board = cases::nine_fights(Side::Orc, &[offset], top, self.inspector.most_units);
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
                let violation = Violation {
                    about: vec![Report, Damage],
                    side: None,
                    fault: Fault::DamageMisreported,
                    ..seen
                };
                return findings.add(violation.under(Rule::Attack));
            }
            Some(violation) => findings.add(violation),
            None if chance::is_enough(enemies.rolls.len(), rules[side].damage.faces() as usize) => {}
            None => findings.leave_unjudged(
                &[Damage],
                Some(side),
                "The damage",
                if self.repeats >= DUELS {
                    "the program uses the same random numbers in every run"
                } else {
                    "we saw too few attacks"
                },
            ),
        }
        match of_life {
            Some(violation) => findings.add(violation),
            None if enemies.is_enough() => {}
            None => findings.leave_unjudged(
                &[Life],
                Some(side.enemy()),
                "Life",
                "we could not follow any unit until it died",
            ),
        }
    }
}
