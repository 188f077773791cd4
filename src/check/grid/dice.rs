//! Judges dice and targets by counting.

use super::battle::Turn;
use super::board::{self, Board, Offset, Unit};
use super::fault::{Fault, Point};
use super::strikes::quote;
use super::wounds::Roll;
use crate::orcs::{Damage, Rules, Side, Targets};
use crate::render::words::listed;

/// The chance that one test accuses fair dice. A check makes ten, so it errs once in a million runs.
const FALSE_ALARM: f64 = 1e-7;

/// Whether outcomes that should be equally likely are too uneven for that.
///
/// By Chernoff's bound, a count strays as far as it has with a chance below `exp(-n × divergence)`. That
/// holds for any `n`, where chi-squared is only near the truth, and far from it out in the tail.
fn is_uneven(counts: &[usize]) -> bool {
    let (total, outcomes) = (counts.iter().sum::<usize>() as f64, counts.len() as f64);
    let term = |seen: f64, fair: f64| if seen > 0.0 { seen * (seen / fair).ln() } else { 0.0 };
    let surprise = |&count: &usize| {
        let (share, fair) = (count as f64 / total, 1.0 / outcomes);
        total * (term(share, fair) + term(1.0 - share, 1.0 - fair))
    };
    counts.iter().map(surprise).any(|surprise| surprise > (2.0 * outcomes / FALSE_ALARM).ln())
}

/// Whether an outcome that never came would be noticed among this many.
pub fn is_enough(total: usize, outcomes: usize) -> bool {
    let others = outcomes.saturating_sub(1).max(1);
    let counts: Vec<usize> = [0].into_iter().chain(std::iter::repeat_n(total / others, others)).collect();
    if outcomes > 1 { is_uneven(&counts) } else { total > 0 }
}

pub fn damage_fault(rolls: &[Roll], side: Side, rules: &Rules) -> Option<Fault> {
    let Damage { least, most } = rules[side].damage;
    let faces = least.cast_signed()..=most.cast_signed();
    let rolls = rolls.iter().filter(|roll| roll.by == side);
    let damages = rolls.clone().map(|roll| roll.attack.damage);
    let counts: Vec<usize> =
        faces.clone().map(|face| damages.clone().filter(|&damage| damage == face).count()).collect();
    let stray = rolls.clone().find(|roll| !faces.contains(&roll.attack.damage));
    if stray.is_none() && !is_uneven(&counts) {
        let (repeats, pairs) = uneven_repeats(&damages.collect::<Vec<_>>(), counts.len())?;
        let fault =
            Fault::new(Point::Damage, rolls.clone().next()?.fight, "do not roll anew for each attack");
        let got = format!("{repeats} of {pairs} pairs of rolls are alike");
        return Some(fault.by(side).compared(got, format!("about 1 in {}", counts.len())));
    }
    let range =
        |least: i32, most: i32| if least == most { least.to_string() } else { format!("{least} to {most}") };
    let (seen, due) =
        (range(damages.clone().min()?, damages.clone().max()?), range(*faces.start(), *faces.end()));
    let what = if seen == due {
        "do some amounts of damage more often than others".to_owned()
    } else {
        format!("do {seen} damage, not {due}")
    };
    let tally = faces.zip(&counts).take(12).map(|(face, count)| format!("{face} came {count} times"));
    let got = stray
        .map_or(format!("in {} attacks, {}", damages.count(), listed(tally)), |roll| quote(&roll.attack));
    let expected =
        if least == most { format!("{due} damage") } else { format!("{due}, each about as often") };
    Some(
        Fault::new(Point::Damage, stray.or(rolls.clone().next())?.fight, what)
            .by(side)
            .compared(got, expected),
    )
}

/// How many pairs of rolls are alike, and of how many, if one roll tells too much of the next.
fn uneven_repeats(rolls: &[i32], faces: usize) -> Option<(usize, usize)> {
    let mut steps = vec![0; faces];
    for pair in rolls.chunks_exact(2) {
        steps[(pair[1] - pair[0]).rem_euclid(faces as i32) as usize] += 1;
    }
    is_uneven(&steps).then_some((steps[0], rolls.len() / 2))
}

/// Whom the units of one side chose, each with enemies at the same offsets.
pub struct Choices {
    side: Side,
    offsets: &'static [Offset],
    counts: Vec<usize>,
    example: Board,
}

impl Choices {
    pub fn new(side: Side, offsets: &'static [Offset]) -> Self {
        Self { side, offsets, counts: vec![0; offsets.len()], example: Board::default() }
    }

    pub fn add(&mut self, turn: &Turn) {
        for attack in turn.attacks().filter(|attack| turn.before.side_at(attack.from) == Some(self.side)) {
            let unit = Unit { side: self.side, at: attack.from };
            let squares = || self.offsets.iter().map(|&offset| board::shifted(unit.at, offset));
            if turn.before.enemies_beside(unit).map(|enemy| Some(enemy.at)).eq(squares())
                && let Some(choice) = squares().position(|at| at == Some(attack.to))
            {
                self.counts[choice] += 1;
                self.example = turn.before.fight_of(unit);
            }
        }
    }

    pub fn total(&self) -> usize {
        self.counts.iter().sum()
    }

    /// A program that never rolls for a target also gives the same battle again.
    pub fn is_unanimous(&self) -> bool {
        self.counts.contains(&self.total())
    }

    pub fn is_enough(&self, rules: &Rules) -> bool {
        is_enough(self.total(), if rules.targets == Targets::Random { self.offsets.len() } else { 1 })
    }

    pub fn fault(&self, rules: &Rules) -> Option<Fault> {
        let tally = self
            .offsets
            .iter()
            .zip(&self.counts)
            .map(|(&offset, count)| format!("{} {count}", direction(offset)));
        let got = format!("in {} attacks, {}", self.total(), listed(tally));
        let fault = |what| Fault::new(Point::Targets, self.example, what).by(self.side);
        match rules.targets {
            Targets::Random => is_uneven(&self.counts)
                .then(|| fault("do not choose among enemies at random").compared(got, "each about as often")),
            Targets::First => (self.counts[0] < self.total()).then(|| {
                let expected = format!("always {}", direction(self.offsets[0]));
                fault("do not choose the first enemy in reading order")
                    .compared(got, expected)
                    .against_a_ruling()
            }),
        }
    }
}

fn direction([down, right]: Offset) -> String {
    let word = |step: i8, words: [&'static str; 2]| (step != 0).then_some(words[usize::from(step > 0)]);
    [word(down, ["up", "down"]), word(right, ["left", "right"])]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_or_a_halved_face_is_noticed_and_bad_luck_is_not() {
        assert!(is_uneven(&[30, 30, 30, 30, 30, 0]));
        assert!(is_uneven(&[150, 300, 300, 300, 300, 150]));
        assert!(!is_uneven(&[200, 250, 250, 250, 250, 300]));
        assert!(!is_uneven(&[3, 0, 0, 0, 0, 0]) && !is_uneven(&[0, 0]) && !is_uneven(&[40]));
    }

    #[test]
    fn one_roll_for_several_attacks_is_noticed() {
        let rolls: Vec<i32> = (0..300).map(|attack| attack / 4 % 6 + 1).collect();
        assert_eq!(uneven_repeats(&rolls, 6), Some((150, 150)));
        let all_pairs: Vec<i32> = (0..360).flat_map(|pair| [pair % 6, pair / 6 % 6]).collect();
        assert_eq!(uneven_repeats(&all_pairs, 6), None);
    }

    /// Adds up the exact chances of all the counts of one face that would raise the alarm.
    #[test]
    fn fair_dice_are_accused_no_more_often_than_promised() {
        for total in [60, 600, 1500] {
            let mut log_chance = total as f64 * (5.0_f64 / 6.0).ln();
            let mut accused = 0.0;
            for count in 0..=total {
                let (each, over) = ((total - count) / 5, (total - count) % 5);
                let counts: Vec<usize> =
                    (0..5).map(|face| each + usize::from(face < over)).chain([count]).collect();
                accused += if is_uneven(&counts) { 6.0 * log_chance.exp() } else { 0.0 };
                log_chance += ((total - count) as f64 / (count + 1) as f64 / 5.0).ln();
            }
            assert!(accused > 0.0 && accused < FALSE_ALARM, "{total}: {accused}");
        }
    }
}
