//! The making of puzzles.

use crate::measure::{Running, medians, skirmish};

const NUMBERS: usize = 300;

/// Each time is also given in solves of the classic campaign, which a busy machine slows as much.
pub fn generation() {
    let solve = || {
        let mut running = Running::new(skirmish(&["--quiet"]));
        running.seconds("new ants classic");
        running.seconds("solve")
    };
    let [solve] = medians(5, [&solve]);
    for level in ["easy", "medium", "hard"] {
        let mut running = Running::new(skirmish(&["--quiet"]));
        let mut times: Vec<(f64, usize)> = (1..=NUMBERS)
            .map(|number| (running.seconds(&format!("puzzle {level} {number}")), number))
            .collect();
        times.sort_by(|one, other| one.0.total_cmp(&other.0));
        let ((median, _), (most, slowest)) = (times[NUMBERS / 2], times[NUMBERS - 1]);
        let [median, most] =
            [median, most].map(|time| format!("{:.0} ms ({:.1} solves)", time * 1e3, time / solve));
        println!("{level} 1 to {NUMBERS}: median {median}, at most {most}, for number {slowest}");
    }
}
