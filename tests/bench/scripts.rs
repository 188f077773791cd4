//! Start-up, throughput, long histories and large hordes.

use std::fs;
use std::process::Command;

use crate::measure::{Running, built, medians, skirmish, whole_run};

/// The classic campaign won again and again, a fight at a time, to this many commands.
fn playthrough(commands: usize) -> String {
    let mut session = skirmish::Session::new();
    let reply: serde_json::Value = serde_json::from_str(&session.run("solve").unwrap()[0].json()).unwrap();
    let mut game = vec!["new ants"];
    for command in
        reply["solution"]["commands"].as_array().unwrap().iter().map(|command| command.as_str().unwrap())
    {
        let fights = session.run(command).unwrap()[0].json().matches("fight_began").count();
        game.extend(if command == "run" { vec!["step"; fights] } else { vec![command] });
    }
    game.iter().cycle().take(commands).flat_map(|command| [command, "\n"]).collect()
}

pub fn beside_sqlite() {
    const COMMANDS: usize = 300_000;
    if Command::new("sqlite3").arg("-version").output().is_err() {
        return println!("sqlite3 is not installed, so there is nothing to compare with");
    }
    let ours = |script: &str| whole_run(skirmish(&[]), script);
    let theirs = |script: &str| whole_run(Command::new("sqlite3"), script);

    let [start, sqlite] = medians(301, [&|| ours("recruit fire\n"), &|| theirs("select 1+1;\n")]);
    println!(
        "start-up: {:.2} ms, sqlite3 {:.2} ms; {:.2} times its time",
        start * 1e3,
        sqlite * 1e3,
        start / sqlite
    );

    let (long, short) = (playthrough(COMMANDS), playthrough(COMMANDS / 10));
    let selects: String = (0..COMMANDS).map(|number| format!("select {number}+1;\n")).collect();
    let [long, short, sqlite] = medians(21, [&|| ours(&long), &|| ours(&short), &|| theirs(&selects)]);
    let rate = |seconds: f64| COMMANDS as f64 / seconds;
    println!(
        "commands a second: {:.0}, sqlite3 {:.0}; {:.2} times its rate",
        rate(long),
        rate(sqlite),
        sqlite / long
    );
    println!("ten times the commands: {:.1} times as long", long / short);
}

pub fn suite_beside_shell() {
    let folder = tempfile::tempdir().unwrap();
    for number in 0..1_000 {
        let food = 100 + number;
        let test = format!("new ants food {food} hordes SZ\nrecruit fire, army\ndone\nrun\nexpect won\n");
        fs::write(folder.path().join(format!("{number}.skirmish")), test).unwrap();
    }
    let shell = |line: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).arg(built()).current_dir(&folder);
        whole_run(shell, "")
    };
    let one_by_one = r#"for file in *.skirmish; do "$0" --quiet "$file" || exit; done"#;
    let [suite, looped] = medians(7, [&|| shell(r#""$0" test ."#), &|| shell(one_by_one)]);
    println!("1,000 files: {suite:.2} s, a shell's loop {looped:.2} s; {:.1} times as fast", looped / suite);
}

pub fn long_history() {
    const PAIRS: usize = 100_000;
    let pairs = "undo\nredo\n".repeat(PAIRS);
    for (name, game) in [
        ("ants games", &*playthrough(40)),
        ("battles", "new orcs seed 1\nrun\n"),
        ("`horde Z`", "horde Z\n"),
        ("`new orcs`", "new orcs\n"),
    ] {
        let replies = skirmish::Session::new().run(game).unwrap();
        let events: usize = replies.iter().map(|reply| reply.events().len()).sum();
        let mut running = Running::new(skirmish(&["--quiet"]));
        // An undo replays from the last checkpoint, so it is timed at many distances from one.
        let undo = |running: &mut Running| {
            let slice = &pairs[..pairs.len() / 100];
            (0..100).map(|_| (running.seconds(game), running.seconds(slice)).1).sum::<f64>()
                / (2 * PAIRS) as f64
                * 1e6
        };
        let early = undo(&mut running);
        running.seconds(&game.repeat(1_000_000 / events));
        let late = undo(&mut running);
        let peak = running.peak_megabytes();
        println!("a million events of {name}: {peak:.0} MB; undo {late:.2} µs, at the start {early:.2} µs");
    }
}

pub fn large_hordes() {
    for (name, zombies, ants, play) in [
        ("single steps", "Z9", "carpenter", "step\n"),
        ("run", "Z9", "carpenter", "run"),
        ("chain of blasts", "R9", "citronella", "run"),
    ] {
        let [(small, small_peak), (large, large_peak)] = [1_000, 10_000].map(|size| {
            let setup = format!(
                "new ants food 1000000 hordes {} Z; recruit {size} {ants}; done",
                zombies.repeat(size / 10)
            );
            let play = if play == "run" { play.to_owned() } else { play.repeat(size) };
            let once = || {
                let mut running = Running::new(skirmish(&[]));
                running.seconds(&setup);
                (running.seconds(&play) * 1e3, running.peak_megabytes())
            };
            (medians(7, [&|| once().0])[0], once().1)
        });
        println!(
            "{name}: 1,000 in {small:.1} ms, {small_peak:.0} MB; 10,000 in {large:.1} ms, {large_peak:.0} MB"
        );
    }
}
