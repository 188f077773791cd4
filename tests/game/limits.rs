//! Every limit: the most that is allowed works, and one more is refused by name.

use skirmish::ErrorCode;

use crate::support::{Folder, mentions, refusal};

fn at_most(folder: &Folder, most: usize, named: &str, script: impl Fn(usize) -> String) {
    let ran = folder.run(&["--quiet"], script(most));
    assert_eq!(ran.status, 0, "{}", ran.err);
    let ran = folder.run(&["--json"], script(most + 1));
    assert_eq!(ran.json().last().unwrap()["error"]["code"], "limit", "{}", ran.err);
    mentions(&ran.err, &[named]);
}

#[test]
fn the_size_of_a_game() {
    let folder = Folder::new();
    at_most(&folder, 10_000, "10000 zombies", |count| format!("horde {}", "Z".repeat(count)));
    at_most(&folder, 10_000, "10000 ants", |count| {
        format!("new ants food 1000000; recruit 9999 bullets; recruit {} fire", count - 9999)
    });
    at_most(&folder, 100, "100 rounds", |count| format!("new ants hordes {}", "Z ".repeat(count)));
    at_most(&folder, 1_000_000, "1000000", |food| format!("new ants food {food}"));
    at_most(&folder, (1 << 53) - 1, "9007199254740991", |seed| format!("new orcs seed {seed}"));
    at_most(&folder, 100, "100 rounds", |count| {
        folder.campaign("many", count, "Z");
        "new ants from many".to_owned()
    });
    mentions(&folder.complaint("new orcs; odds 1,000,000,001"), &["1000000000"]);
    mentions(&folder.complaint("recruit 99999999999999999999 fire"), &["10000"]);
}

#[test]
fn the_size_of_lines_and_files() {
    let folder = Folder::new();
    at_most(&folder, 64 << 10, "64 KiB", |bytes| format!("echo {}", "x".repeat(bytes - 5)));
    let lesson = "lesson a: A\ngoal Win.\nexpect won\n";
    for (verb, start) in
        [("load", "Z\n"), ("load", "OD\n"), ("tutorial", lesson), ("new ants pack", "game = 'ants'\n")]
    {
        at_most(&folder, 1 << 20, "1 MiB", |bytes| {
            folder.write("big.txt", format!("{start}{}", "\n".repeat(bytes - start.len())));
            format!("{verb} big.txt")
        });
    }
    folder.write("long.txt", "# more than a short file may hold\necho\n".repeat(30_000));
    assert_eq!(folder.run(&["-q", "long.txt"], "").out.len(), 30_000);
}

#[test]
fn a_save_past_its_limit_is_refused_unread() {
    let folder = Folder::new();
    folder.replies("new ants food 999; recruit 50 bullets; save huge.json");
    std::fs::File::options()
        .write(true)
        .open(folder.path("huge.json"))
        .unwrap()
        .set_len((256 << 20) + 1)
        .unwrap();
    mentions(&folder.complaint("load huge.json"), &["256 MiB"]);
}

#[test]
fn source_within_source() {
    let folder = Folder::new();
    folder.write("1.skirmish", "");
    for depth in 2..=17 {
        folder.write(&format!("{depth}.skirmish"), format!("source {}.skirmish", depth - 1));
    }
    at_most(&folder, 16, "at most 16 files", |depth| format!("source {depth}.skirmish"));
    at_most(&folder, 10_000, "10000 files", |count| {
        folder.write("wide.skirmish", "source 1.skirmish\n".repeat(count - 1));
        "source wide.skirmish".to_owned()
    });
    folder.write("a.skirmish", "source b.skirmish").write("b.skirmish", "source ./a.skirmish");
    mentions(&folder.run(&["a.skirmish"], "").err, &["b.skirmish:1:8", "cannot run itself"]);
}

#[test]
fn the_largest_game_plays_undoes_and_is_told_briefly() {
    let script = format!(
        "new ants food 1000000 hordes {}\nrecruit 10000 citronella\ndone\nrun\nexpect won\nwhy\nback\nshow\nredo\nsave big.json\nload big.json\nexpect won",
        "R9".repeat(1000)
    );
    let ran = Folder::new().script(&script);
    assert_eq!(ran.status, 0, "{}", ran.err);
    assert!(ran.out.lines().count() < 600, "{} lines", ran.out.lines().count());
}

/// Each thief lasts 250 fights of five events, and then raises one more zombie.
fn endless_game(thieves: usize) -> String {
    let pack = r#"{game = "ants", ants.thief = {life = 250, cost = 1}, zombies.voodoo = {attack = 1, ability = "raise voodoo"}}"#;
    format!("new ants pack '{pack}' food 10000 hordes V; recruit {thieves} thief; done")
}

#[test]
fn fights_that_would_not_fit_in_memory_are_refused_before_any_is_played() {
    let error = refusal(&endless_game(10_000), "run");
    assert_eq!(error.code(), ErrorCode::Limit);
    mentions(&format!("{} {:?}", error.message(), error.help()), &["4000000 events", "`step 797"]);
    let fitting = error.help().unwrap().split('`').nth(1).unwrap();
    let script = format!("{}; {fitting}; expect error step; back; step; undo 2; step", endless_game(10_000));
    assert_eq!(Folder::new().run(&["--quiet"], script).status, 0);
}

#[test]
fn a_game_too_long_to_tell_still_has_its_commands_written() {
    let script = format!(
        "{}; run; expect lost; expect error transcript; expect error transcript a.md; transcript a.skirmish",
        endless_game(400)
    );
    assert_eq!(Folder::new().run(&["--quiet"], script).status, 0);
}
