//! What a student is told on the way from an empty skeleton to a pass.

use super::check;
use crate::support::{Folder, mentions};

#[test]
fn the_program_says_what_is_expected_under_the_rules_in_force() {
    let folder = Folder::new();
    folder.write("term.toml", "game = 'ants'\nfood = 120\nwithout = ['army']\n");
    for (arguments, words) in [
        (&["ants"][..], &["int getAntCost(String antType)", "new game has 100", "invasion_over"][..]),
        (&["--pack", "term.toml"], &["new game has 120", "Bullet Ant", "--pack term.toml"]),
        (&["orcs"], &["data.txt", "| |O| |", "Enter", "Orc (0/1) hits Dwarf (1/2) for 6", "(1/2) dies"]),
        (&["elves"], &["hits Elf (1/2) for 3", "Ceasefire", "new elves; rules all"]),
    ] {
        let ran = check(&folder, &[&["--expected"], arguments].concat());
        assert_eq!(ran.status, 0, "{ran:?}");
        mentions(&ran.out, words);
    }
    mentions(&check(&folder, &["--expected"]).err, &["needs a game"]);
}
