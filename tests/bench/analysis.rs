//! `solve` and `odds`.

use serde_json::Value;

use crate::measure::{Running, medians, skirmish};

fn solve(start: &str) -> (f64, f64, Value) {
    let mut running = Running::new(skirmish(&["--json"]));
    running.seconds(start);
    let milliseconds = running.seconds("solve") * 1e3;
    let reply: Value = serde_json::from_str(&running.last_line).unwrap();
    (milliseconds, running.peak_megabytes(), reply["solution"].clone())
}

fn report(label: &str, (milliseconds, peak, solution): (f64, f64, Value)) {
    let proof =
        if solution["exact"] == true { "proved".to_owned() } else { format!("bound {}", solution["bound"]) };
    println!("{label}: {milliseconds:.0} ms, {peak:.0} MB, score {}, {proof}", solution["score"]);
}

pub fn classic() {
    let [milliseconds] = medians(11, [&|| solve("new ants classic").0]);
    let (_, peak, solution) = solve("new ants classic");
    report("the classic campaign", (milliseconds, peak, solution));
}

/// Campaigns cut from one endless mixed horde, so that each differs from the last in one way.
pub fn growth() {
    let campaign = |food: u32, rounds: usize, length: usize| {
        let mut zombies = "SZIAVNRZSGZ".chars().cycle();
        let hordes: Vec<String> = (0..rounds).map(|_| zombies.by_ref().take(length).collect()).collect();
        let start = format!("new ants food {food} hordes {}", hordes.join(" "));
        report(&format!("food {food}, {rounds} rounds of {length}"), solve(&start));
    };
    [100, 200, 1_000].into_iter().for_each(|food| campaign(food, 5, 4));
    [3, 10, 20].into_iter().for_each(|rounds| campaign(200, rounds, 4));
    [2, 8, 16].into_iter().for_each(|length| campaign(200, 5, length));
}

pub fn odds() {
    for (grid, battles) in
        [("ceasefire.txt", 2_000_000), ("duel.txt", 2_000_000), ("data.txt", 400_000), ("full.txt", 60_000)]
    {
        let rate = |threads: &str| {
            let mut command = skirmish(&["--quiet", "--seed", "1"]);
            command.env("RAYON_NUM_THREADS", threads);
            let mut running = Running::new(command);
            running.seconds(&format!("load builtin:{grid}"));
            f64::from(battles) / running.seconds(&format!("odds {battles}"))
        };
        let [one, two] = medians(5, [&|| rate("1"), &|| rate("2")]);
        println!("{grid}: {one:.0} battles a second on one core, {:.2} times that on two", two / one);
    }
}
