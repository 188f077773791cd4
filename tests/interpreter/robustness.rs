//! No input causes a panic, and a failure changes nothing. `tests/fuzz/` searches further.

use proptest::prelude::*;
use skirmish::Session;

use crate::game::history::any_change;
use crate::support::{Folder, play, seeded};

/// Every word of the language but those that write files, listen on a port or take long.
const WORDS: &str = "new ants orcs food classic hordes from seed grid horde load recruit done step run undo redo back random \
    dice show colony units zombies source expect error at won lost score phase outcome none turn round echo help quit why explain \
    on off rules quiz answer tutorial next skip retry leave list fire c army thief orc dwarf 0 1 2 7 1,000 99999999999999999999 \
    place puzzle easy retry fight buy and a clear campaign grids pack elves current stop armor 4/4 OD O/./..D SZ12 Z0 >= != ≥ , ; # \" ' “ ” ` é \u{1b} \u{0} builtin:duel.txt ~";

/// Runs one command, and checks that it did not both fail and change the game.
fn try_out(session: &mut Session, command: &str) -> Result<(), TestCaseError> {
    let before = session.save().unwrap();
    match session.run(command) {
        Ok(replies) => {
            for reply in replies {
                prop_assert!(serde_json::from_str::<serde_json::Value>(&reply.json()).is_ok());
                prop_assert!(!reply.text().contains(|mark: char| mark.is_control() && mark != '\n'));
            }
        }
        Err(error) => {
            let place = error.place().unwrap();
            let longest = command.chars().count() + 1;
            prop_assert!(place.file() != "<commands>" || (1..=longest).contains(&place.column()), "{error}");
            prop_assert!(command.contains([';', '\n', '\r']) || session.save().unwrap() == before);
        }
    }
    Ok(())
}

fn any_words() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(WORDS.split(' ').collect::<Vec<_>>()), 1..6)
        .prop_map(|words| words.join(" "))
}

fn any_file() -> impl Strategy<Value = Vec<u8>> {
    let text = "(\u{feff})?([AGIRZVNSz0-9, \t]{0,12}|[ODEo.·… \t0]{0,12}|#.{0,4}|[\r\n]{1,3}|.){0,14}";
    prop_oneof![3 => text.prop_map(String::into_bytes), 1 => prop::collection::vec(any::<u8>(), 0..40)]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_words_and_characters(lines in prop::collection::vec(prop_oneof![5 => any_words(), 1 => "\\PC{0,20}"], 1..60)) {
        let mut session = Session::new();
        lines.iter().try_for_each(|line| try_out(&mut session, line))?;
    }

    #[test]
    fn any_horde_or_grid_file(contents in prop::collection::vec(any_file(), 10)) {
        let folder = Folder::new();
        for content in contents {
            let mut session = Session::new();
            for verb in ["load", "tutorial"] {
                try_out(&mut session, &format!("{verb} \"{}\"", folder.write("any.txt", &content).path("any.txt").display()))?;
            }
            session.run("show; transcript").unwrap();
        }
    }

    #[test]
    fn any_damage_to_a_save(
        game in "recruit citronella, thief, fire; done; run|new orcs seed 1 grid OD/DD; dice 3; step; seed 2; run",
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, "[0-9]{0,11}|[-\n\",:{}\\[\\]]"), 1..3),
    ) {
        let mut save = play(&game).save().unwrap();
        for (at, length, text) in edits {
            let at = at.index(save.len());
            save.replace_range(at..save.len().min(at + length), &text);
        }
        let mut session = play("recruit army");
        match session.restore(&save) {
            Ok(()) => ["run", "why", "back", "undo", "transcript"].iter().try_for_each(|command| try_out(&mut session, command))?,
            Err(_) => prop_assert_eq!(session.events().len(), 2),
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_sequence_of_all_commands(commands in prop::collection::vec(prop_oneof![
        6 => any_change(),
        2 => "(undo|redo|back|why)( [1-3])?|show( (grid|colony|horde|food|units|ants|zombies))?|seed( random)?",
        2 => "quiz|answer (3|both|1/1)|explain (on|off)|rules( (armor|edge))?|odds 20|transcript|help|echo x|expect (won|turn 1)",
        1 => "quiz( [12])?( (thief|edge|stop))?|place (orc|none) 1/[12]|puzzle easy [12]|retry|export out force|worksheet w\\.md 2",
        1 => "tutorial( (1|9|18|list|skip|retry|leave|leave))?|next|watch( off)?",
        1 => "(save|load) g\\.json|(transcript|source) g\\.skirmish|transcript g\\.(md|html|txt)|load (duel\\.txt|horde_2\\.data)",
        1 => "new ants food [1-6]0 hordes [SZN] [AV]; (recruit fire; )?(done; )?(solve|hint|review|autoplay|expect best)",
        2 => "dismiss (fire|army|bullet)|run until (won|zombies < 2|turn 2)",
    ], 300)) {
        let script = commands.join("\n");
        let ran = Folder::new().run(&["--keep-going", "--color", "always"], &script);
        prop_assert!(ran.status <= 1, "{}", ran.err);
    }
}
