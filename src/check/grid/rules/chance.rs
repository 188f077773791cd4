//! Tells loaded dice from bad luck.

/// The chance that one test accuses fair dice. A check makes ten, so it errs once in a million runs.
const FALSE_ALARM: f64 = 1e-7;

/// Whether outcomes that should be equally likely are too uneven for that.
///
/// By Chernoff's bound, a count strays as far as it has with a chance below `exp(-n × divergence)`. That
/// holds for any `n`, where chi-squared is only near the truth, and far from it out in the tail.
pub fn is_uneven(counts: &[usize]) -> bool {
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

/// How many pairs of rolls are alike, and of how many, if one roll tells too much of the next.
pub fn uneven_repeats(rolls: &[i32], faces: usize) -> Option<(usize, usize)> {
    let mut steps = vec![0; faces];
    for pair in rolls.chunks_exact(2) {
        steps[(pair[1] - pair[0]).rem_euclid(faces as i32) as usize] += 1;
    }
    is_uneven(&steps).then_some((steps[0], rolls.len() / 2))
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
