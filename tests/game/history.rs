//! `undo`, `redo` and `back`, and the log as the only source of state.

use proptest::prelude::*;
use skirmish::ants::AntKind;
use skirmish::{ErrorCode, Session};

use crate::game::orcs::any_grid;
use crate::support::{play, refusal, scenarios, seeded};

const SAMPLE: &str = "recruit carpenter, fire, army, pharaoh; done";

scenarios! {
    undo_takes_back_whole_commands_and_redo_one_at_a_time: "recruit 2 fire; recruit army; done; undo 3; expect food 100
        redo; expect food 70; redo 2; expect phase invasion";
    undo_takes_back_new_and_load: "recruit fire; new orcs; load horde_2.data; undo; expect turn 0; undo; expect food 85";
    commands_that_change_nothing_are_no_undo_steps: "recruit fire; show; hint; echo; expect food 85; undo; expect food 100";
    a_new_change_drops_the_redo: "recruit fire; undo; recruit army; expect error redo";
    back_reaches_into_a_run: &format!("{SAMPLE}; run; back 2; expect food 55; expect colony army 30, pharaoh");
    back_crosses_step_and_run_only: &format!("{SAMPLE}; step; step 2; run; expect error back 6; back 5; expect food 25");
    one_redo_reverses_a_whole_back: &format!("{SAMPLE}; step; run; back 5; redo; expect round 2; expect error redo");
    undo_after_back_takes_back_the_rest_of_the_command: &format!("{SAMPLE}; step; run; back; undo; expect food 30
        redo; expect colony army 5, pharaoh; redo; expect round 2");
    back_stops_at_a_change_of_dice: "new orcs grid OD; step; dice 1; step; back; expect error back; undo; back; expect turn 0";
    the_seed_is_undoable: "new orcs grid OD; dice 4; seed random; undo; run; expect at 0/1 dwarf 3";
}

#[test]
fn too_long_a_move_fails_whole() {
    for command in ["undo 4", "redo", "back 3"] {
        assert_eq!(refusal(&format!("{SAMPLE}; step 2"), command).code(), ErrorCode::History);
    }
}

pub fn any_horde() -> impl Strategy<Value = String> {
    "([AGIRZVNS][1-3]?){1,4}"
}

/// Commands that add to the log when they succeed.
pub fn any_change() -> impl Strategy<Value = String> {
    let ant = prop::sample::select(AntKind::all().collect::<Vec<_>>());
    prop_oneof![
        1 => (0..900, any_horde(), any_horde()).prop_map(|(food, one, two)| format!("new ants food {food} hordes {one} {two}")),
        1 => (0..99, any_grid()).prop_map(|(seed, grid)| format!("new orcs seed {seed} grid {grid}")),
        8 => (1..6, ant).prop_map(|(count, ant)| format!("recruit {count} {}", skirmish::ants::Rules::classic()[ant].name)),
        1 => any_horde().prop_map(|horde| format!("horde {horde}")),
        12 => "done|step|step [2-4]|run|dice [1-6]|seed [0-9]|done|step",
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn undo_and_redo_visit_every_state_again(commands in prop::collection::vec(any_change(), 1..80)) {
        let mut session = Session::new();
        let mut states = vec![session.state().clone()];
        for command in &commands {
            if session.run(command).is_ok() {
                states.push(session.state().clone());
            }
        }
        for state in states.iter().rev().skip(1) {
            session.run("undo").unwrap();
            prop_assert_eq!(session.state(), state);
        }
        for state in &states[1..] {
            session.run("redo").unwrap();
            prop_assert_eq!(session.state(), state);
        }
    }

    #[test]
    fn replaying_the_log_gives_the_live_state(
        commands in prop::collection::vec(prop_oneof![3 => any_change(), 1 => "(undo|redo|back)( 2)?"], 1..40),
    ) {
        let mut session = play("new ants food 100 hordes SZI1 GA");
        for command in &commands {
            let _ = session.run(command);
            let mut replayed = Session::new();
            replayed.restore(&session.save().unwrap()).unwrap();
            prop_assert_eq!((replayed.state(), replayed.events()), (session.state(), session.events()));
        }
    }
}
