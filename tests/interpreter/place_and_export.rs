//! `place` and `export`: making test cases for a student's program.

use crate::support::{Folder, mentions, play, refusal, scenarios};

scenarios! {
    place_adds_replaces_and_clears: "new orcs grid OD; place dwarf 0/0 3/3; place orc 9/9; place none 0/1
        expect at 0/0 dwarf 15; expect at 0/1 none; expect dwarves 2; undo; expect dwarves 3";
    an_empty_grid_can_be_filled: "new orcs grid .; place orc 1/1; place dwarf 1/2; expect outcome none; step";
    place_takes_the_packs_names: "new elves grid O; place elf 4/4; expect elves 1; expect error place dwarf 1/1";
}

#[test]
fn place_keeps_the_seed_and_the_dice_in_saves_and_transcripts() {
    let folder = Folder::new();
    let placed = folder
        .state("new orcs seed 5 grid O; dice 4; place dwarf 0/1; step; save g.json; transcript g.skirmish");
    assert_eq!(placed, folder.state("new orcs seed 5 grid OD; dice 4; step"));
    assert_eq!((folder.state("load g.json"), folder.state("source g.skirmish")), (placed.clone(), placed));
}

#[test]
fn place_is_refused_after_the_first_turn_and_outside_a_battle() {
    mentions(refusal("new orcs; step", "place orc 5/5").message(), &["before the first turn"]);
    mentions(refusal("new ants", "place orc 5/5").message(), &["for a battle"]);
    mentions(refusal("new orcs", "place orc 5/10").message(), &["a square"]);
    play("new orcs; step; back; place orc 5/5");
}

#[test]
fn an_exported_grid_is_ten_by_ten_and_loads_as_it_was() {
    for start in [
        "new orcs grid ././O.O.O/.D",
        "new elves",
        "load full.txt",
        "new orcs grid .........D/./././././././O",
    ] {
        let folder = Folder::new();
        let state = folder.state(&format!("{start}; export case.txt"));
        let text = folder.read("case.txt");
        assert_eq!(text.lines().map(str::len).collect::<Vec<_>>(), [10; 10]);
        assert!(text.chars().all(|mark| " ODE\n".contains(mark)));
        assert_eq!(folder.state("load case.txt"), state);
    }
}

#[test]
fn an_exported_campaign_plays_as_it_was_and_replaces_nothing_unasked() {
    let folder = Folder::new();
    folder.replies("new ants hordes S2 GA Z; export week3");
    assert_eq!(folder.names("week3"), ["horde_1.data", "horde_2.data", "horde_3.data"]);
    assert_eq!(
        folder.replies("new ants from week3; show campaign")[1]["hordes"],
        serde_json::json!(["S2", "GA", "Z"])
    );
    mentions(&folder.complaint("new ants hordes N; export week3"), &["horde_1.data", "force"]);
    assert_eq!(folder.read("week3/horde_1.data"), "S2\n");
    mentions(&folder.script("new ants hordes N; export week3 force").err, &["also has `horde_2.data`"]);
    mentions(&folder.complaint("export week3/horde_1.data"), &["a folder"]);
    mentions(&folder.complaint("export Game.java"), &["a folder"]);
    folder.replies("export week3.1; export week.old/; export week.old");
    assert_eq!(folder.names("."), ["week.old", "week3", "week3.1"]);
    mentions(&folder.complaint("export no/such/place"), &["does not exist"]);
}
