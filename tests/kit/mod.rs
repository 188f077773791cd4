//! `skirmish kit`. The tests that need a JDK are ignored, and `.ci/java` runs them.

mod folder;
mod handout;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod java;

use serde_json::Value;

use crate::support::Folder;

const ANTS: &str = r#"game = "ants" # last year's solutions fail on the fire ant
title = "<b>Spring</b> {{game}}"
without = ["bullet"]
hordes = ["SZ", "GW2"]
ants.fire.cost = 17
ants."bienenkönigin" = {cost = 25, life = 30, attack = 8, ability = "harvest 11"}
zombies.witch = {letter = "W", life = 24, reward = 20, attack = 12, ability = "raise armored"}
"#;

const GRID: &str = r#"game = "orcs"
orcs = {name = "goblin", letter = "G", life = 12, damage = [2, 5]}
dwarves = {name = "knight", letter = "K"}
"#;

/// Makes the kit `term`, and gives what was done.
#[track_caller]
fn kit(folder: &Folder, flags: &[&str]) -> Value {
    let ran = folder.run(&[&["kit", "term", "--json"], flags].concat(), "");
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.json().remove(0)
}

#[track_caller]
fn kit_of(pack: &str) -> Folder {
    let folder = Folder::new();
    kit(folder.write("mine.toml", pack), &["--pack", "mine.toml"]);
    folder
}
