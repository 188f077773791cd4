//! `solve` and `odds`, alone or by turns with a [`baseline`].

use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::Value;

use crate::measure::{Running, baseline, built, installed, median, medians};

/// One `solve`, which stops at 10 seconds.
struct Search {
    seconds: f64,
    megabytes: f64,
    is_proved: bool,
    /// 0 if no line won.
    score: f64,
    bound: f64,
}

fn solve(program: &Path, start: &str) -> Search {
    let mut running = Running::new(installed(program, &["--json"]));
    running.seconds(start);
    let seconds = running.seconds("solve");
    let solution = &serde_json::from_str::<Value>(&running.last_line).unwrap()["solution"];
    let [score, bound] = ["score", "bound"].map(|field| solution[field].as_f64().unwrap_or(0.0));
    Search {
        seconds,
        megabytes: running.peak_megabytes(),
        is_proved: solution["exact"] == true,
        score,
        bound,
    }
}

pub fn classic() {
    const START: &str = "new ants classic";
    let time = |program: &Path| solve(program, START).seconds * 1e3;
    let Search { megabytes, score, is_proved, .. } = solve(built(), START);
    assert!(is_proved);
    print!("the classic campaign: {score} proved in {megabytes:.0} MB and ");
    if let Some(baseline) = baseline() {
        let [ours, theirs] = medians(51, [&|| time(built()), &|| time(&baseline)]);
        println!("{ours:.1} ms, {:.2} of the baseline's {theirs:.1} ms", ours / theirs);
    } else {
        println!("{:.1} ms", medians(51, [&|| time(built())])[0]);
    }
}

pub fn growth() {
    for (zombies, campaigns) in [(8, 12), (12, 6), (16, 6)] {
        println!("200 food, 5 rounds of {zombies}");
        compare((1..=campaigns).map(|seed| campaign(seed, 200, 5, zombies)), baseline().as_deref());
    }
    for (food, rounds, zombies) in [(200, 20, 4), (500, 10, 20), (2000, 2, 100)] {
        println!("{food} food, {rounds} rounds of {zombies}");
        compare([campaign(1, food, rounds, zombies)].into_iter(), None);
    }
}

/// Whether a campaign can be won at all, where the first round is barely affordable.
pub fn decided() {
    let searches: Vec<Search> = (1..=20).map(|seed| solve(built(), &campaign(seed, 200, 5, 24))).collect();
    let won = searches.iter().filter(|search| search.score > 0.0).count();
    let lost = searches.iter().filter(|search| search.is_proved && search.score == 0.0).count();
    println!("200 food, 5 rounds of 24: of 20 campaigns, {won} are won and {lost} proved lost");
    summarize("this build", &searches);
}

fn campaign(seed: u64, food: u32, rounds: usize, zombies: usize) -> String {
    const LETTERS: &[u8] = b"AGIRZVNSSZ";
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1000 * zombies as u64 + seed);
    let mut letter = || char::from(LETTERS[dice.next_u32() as usize % LETTERS.len()]);
    let hordes: Vec<String> = (0..rounds).map(|_| (0..zombies).map(|_| letter()).collect()).collect();
    format!("new ants food {food} hordes {}", hordes.join(" "))
}

fn compare(campaigns: impl Iterator<Item = String>, baseline: Option<&Path>) {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for start in campaigns {
        let our = solve(built(), &start);
        if let Some(their) = baseline.map(|baseline| solve(baseline, &start)) {
            assert!(our.score <= their.bound && their.score <= our.bound, "they disagree on `{start}`");
            theirs.push(their);
        }
        ours.push(our);
    }
    let seconds = summarize("this build", &ours);
    if baseline.is_some() {
        let speedup = summarize("baseline", &theirs) / seconds;
        println!("  the baseline's median is {speedup:.0} times as long");
    }
}

/// Prints one line, and gives the median time.
fn summarize(label: &str, searches: &[Search]) -> f64 {
    let most = |figure: fn(&Search) -> f64| searches.iter().map(figure).fold(0.0, f64::max);
    let seconds = median(searches.iter().map(|search| search.seconds));
    println!(
        "  {label}: {} of {} proved; median {seconds:.3} s, longest {:.2} s; \
         bound at most {:.2} times the score; at most {:.0} MB",
        searches.iter().filter(|search| search.is_proved).count(),
        searches.len(),
        most(|search| search.seconds),
        most(|search| search.bound / search.score.max(1.0)),
        most(|search| search.megabytes),
    );
    seconds
}

pub fn odds() {
    for (grid, battles) in
        [("ceasefire.txt", 1_000_000), ("duel.txt", 1_000_000), ("data.txt", 150_000), ("full.txt", 25_000)]
    {
        let rate = |program: &Path, threads: &str| {
            let mut command = installed(program, &["--quiet", "--seed", "1"]);
            command.env("RAYON_NUM_THREADS", threads);
            let mut running = Running::new(command);
            running.seconds(&format!("load builtin:{grid}"));
            f64::from(battles) / running.seconds(&format!("odds {battles}"))
        };
        let theirs = || baseline().map_or(f64::NAN, |baseline| rate(&baseline, "1"));
        let [one, two, theirs] = medians(7, [&|| rate(built(), "1"), &|| rate(built(), "2"), &theirs]);
        print!("{grid}: {one:.0} battles a second on one core, {:.2} times that on two", two / one);
        if baseline().is_some() {
            print!("; on one, {:.2} of the baseline's time", theirs / one);
        }
        println!();
    }
}
