//! Saved games: they open anywhere, in every release, and never half.

use skirmish::{ErrorCode, Session};

use crate::host::files::as_saved;
use crate::support::{Folder, mentions, play, reply};

/// These files are a promise to users. Add to them for a new format, and never change them.
const ANTS_V1: &str = include_str!("../saves/ants-v1.json");
const ORCS_V1: &str = include_str!("../saves/orcs-v1.json");
const ANTS_V2: &str = include_str!("../saves/ants-v2.json");
const ELVES_V2: &str = include_str!("../saves/elves-v2.json");

fn restored(save: &str) -> Session {
    let mut session = Session::new();
    session.restore(save).unwrap();
    session
}

#[test]
fn version_1_of_each_game_opens_with_its_history() {
    let mut ants = restored(ANTS_V1);
    reply(&mut ants, "expect score 300; back; expect phase invasion; undo 6; expect round 1; expect ants 11");
    let mut orcs = restored(ORCS_V1);
    assert_eq!(reply(&mut orcs, "expect outcome ceasefire; undo 4; expect turn 3; seed")["seed"], 2015);
}

#[test]
fn version_2_of_each_game_opens_with_its_pack() {
    reply(&mut restored(ANTS_V2), "expect round 2; undo 2; expect colony honeypot, fire");
    reply(&mut restored(ELVES_V2), "expect turn 2; expect elves 2; back 2; expect at 3/3 elf 15");
}

#[test]
fn a_saved_puzzle_is_still_that_puzzle() {
    assert_eq!(reply(&mut restored(include_str!("../saves/puzzle-v1.json")), "undo")["puzzle"]["number"], 1);
}

#[test]
fn a_save_needs_no_other_file_and_its_seed_beats_the_flag() {
    let (here, elsewhere) = (Folder::new(), Folder::new());
    here.write("field.txt", "ODOD\nDODO");
    let control = here.state("load field.txt; seed 8; step; save b.json; run");
    elsewhere.write("b.json", here.read("b.json"));
    assert_eq!(elsewhere.state("load b.json; run"), control);
    elsewhere.replies("recruit fire; load b.json; back; undo 2; expect food 85");
}

#[test]
fn a_save_holds_the_current_game_without_what_was_undone() {
    let session =
        play("new orcs; run; new ants hordes ZZZ; recruit army; undo; recruit 2 fire; done; run; back");
    let commands: Vec<_> = session
        .save()
        .unwrap()
        .lines()
        .filter_map(|line| line.strip_prefix("{\"command\":\"")?.split('"').next().map(str::to_owned))
        .collect();
    assert_eq!(commands, ["new ants hordes ZZZ", "recruit 2 fire", "done", "step 2"]);
}

#[test]
fn a_save_survives_an_editor() {
    let folder = Folder::new();
    for save in [ANTS_V1, ORCS_V1] {
        let clean = folder.write("a.json", save).state("load a.json");
        // JSON has keys in one case only.
        let spaced = save.replace("\":", "\": ").into_bytes();
        let recased = [save.to_uppercase(), save.to_lowercase()].map(String::into_bytes);
        for content in as_saved(save).into_iter().filter(|content| !recased.contains(content)).chain([spaced])
        {
            assert_eq!(folder.write("a.json", content).state("load a.json"), clean);
        }
    }
}

#[test]
fn a_damaged_or_impossible_save_is_refused_with_its_line_and_changes_nothing() {
    let orcs = play("new orcs seed 1 grid OD; dice 4; step").save().unwrap();
    let ants = play("new ants hordes Z; recruit fire; done; step").save().unwrap();
    for (save, old, new, line, cause) in [
        (&orcs, "\"version\":2", "\"version\":3", 1, "newer"),
        (&orcs, "\"commands\":3", "\"commands\":2", 6, "more commands than its first line"),
        (&orcs, "\"commands\":3", "\"commands\":4", 11, "ends here"),
        (&orcs, "\"seed\":1", "\"seed\":9007199254740992", 3, "a seed is at most"),
        (&orcs, "\"roll\":4", "\"roll\":7", 5, "1 to 6"),
        (&orcs, "\"to\":[0,1]", "\"to\":[5,5]", 10, "cannot have happened"),
        (&orcs, "\"turn\":1}", "\"turn\":1", 7, "not an event"),
        (&orcs, "\"events\":5", "\"events\":4", 11, "more events"),
        (
            &orcs,
            "1}\n{\"type\":\"dice_set\",\"roll\":4}\n{\"command\":\"step\",\"events\":5}",
            "6}\n{\"type\":\"dice_set\",\"roll\":4}",
            6,
            "cannot come from the same command",
        ),
        (&ants, "\"food\":100", "\"food\":4000000000", 3, "at most 1000000 food"),
        (&ants, "\"food\":100", "\"food\":10", 5, "costs 15"),
        (&ants, "\"zombies\":\"Z\"", "\"zombies\":\"Z0\"", 3, "digit 0"),
        (&ants, "horde_arrived", "fight_began", 7, "has not arrived"),
        (&ants, "\"score\":95", "\"score\":96", 14, "cannot have happened"),
    ] {
        assert!(save.contains(old), "{old}");
        let mut session = play("recruit army");
        let error = session.restore(&save.replacen(old, new, 1)).unwrap_err();
        assert_eq!(
            (error.code(), error.place().unwrap().line()),
            (ErrorCode::BadSave, line),
            "{new}: {error}"
        );
        mentions(error.message(), &[cause]);
        reply(&mut session, "expect colony army; undo; expect error undo");
    }
}

#[test]
fn a_save_cut_short_anywhere_is_refused() {
    let save = play("recruit fire; done; step").save().unwrap();
    assert!((0..save.len() - 1).all(|length| Session::new().restore(&save[..length]).is_err()));
}

#[test]
fn a_game_from_files_and_a_command_of_wide_characters_restore_as_they_were() {
    let session = play("new ants from hordes; recruit fire");
    assert_eq!(restored(&session.save().unwrap()).state(), session.state());
    Folder::new().replies(format!("new orcs grid OD{}\nsave a.json; load a.json", "·".repeat(30_000)));
}
