//! The rules of Orcs vs. Dwarves, and its dice.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use skirmish::State;

use crate::support::{events, last, play, reply, scenarios, seeded};

scenarios! {
    units_march_one_square_diagonally: "new orcs grid O/././././.......D; step
        expect at 1/1 orc 10; expect at 0/0 none; expect at 4/6 dwarf 15";
    an_adjacent_enemy_holds_a_unit_on_every_side: "new orcs grid ./.DDD/.DOD/.DDD; dice 1; step
        expect at 2/2 orc 2; expect at 1/1 dwarf 14; expect at 3/3 dwarf 15; expect at 0/0 none";
    nothing_wraps_or_slides_at_an_edge: "new orcs grid ....D....O/D././././././././....O; step
        expect at 0/9 orc 10; expect at 1/0 dwarf 15; expect at 0/4 dwarf; expect at 9/4 orc; expect outcome ceasefire";
    neighbours_count_in_a_corner: "new orcs grid ././././././././........D/.........O; dice 2; step; expect at 9/9 orc 8";
    an_orc_wins_a_contested_square: "load contested.txt; dice 1; step; expect at 4/4 orc 9; expect at 5/5 dwarf 14";
    a_file_of_dwarves_marches_together: "new orcs grid .........O/.D/..D/...D; step
        expect at 0/0 dwarf; expect at 1/1 dwarf; expect at 2/2 dwarf; expect at 3/3 none";
    a_file_of_orcs_spreads_out: "new orcs grid O......D/.O/..O; step
        expect at 0/0 orc; expect at 1/1 orc; expect at 2/2 none; expect at 3/3 orc";
    a_unit_marches_on_once_no_enemy_is_adjacent: "new orcs grid O/.D.......O/./././.D; dice 5; step 2; expect orcs 1
        expect at 1/1 dwarf 5; step; expect at 0/0 dwarf 5";
    the_killed_still_strike: "new orcs grid DO; dice 5; run; expect turn 2; expect at 0/0 dwarf 5";
    fixed_dice_pick_the_first_enemy: "new orcs grid .D/DO; dice 2; step; expect at 0/1 dwarf 13; expect at 1/0 dwarf 15";
    the_orcs_can_win: "new orcs grid OD/O; dice 6; run; expect outcome orcs";
    the_dwarves_can_win: "new orcs grid OD; dice 4; run; expect outcome dwarves; expect turn 3";
    nobody_left_is_a_draw: "new orcs grid OD; dice 3; step; dice 6; run; expect outcome draw";
    a_ceasefire_counts_its_empty_turn: "load ceasefire.txt; run; expect outcome ceasefire; expect turn 6; expect orcs 3";
    one_side_or_none_is_over_before_turn_one: "new orcs grid O; expect outcome orcs; expect turn 0; expect error step
        new orcs grid .; expect outcome draw";
}

fn rolls(commands: &str) -> Vec<u64> {
    events(&last(commands), "attacked").iter().map(|attack| attack["damage"].as_u64().unwrap()).collect()
}

/// These come from a separate implementation of the manual's algorithm, and may never change.
#[test]
fn a_seed_gives_the_same_battle_in_every_release() {
    assert_eq!(rolls("new orcs seed 0 grid OD; step 2"), [4, 2, 2, 3]);
    assert_eq!(rolls("new orcs seed 9007199254740991 grid OD; step 2"), [4, 3, 2, 5]);
    let turn = last("new orcs seed 7 grid DDD/DOD/DDD; step");
    let attack = events(&turn, "attacked")[4];
    assert_eq!((&attack["to"], &attack["damage"]), (&serde_json::json!([0, 2]), &6.into()));
}

#[test]
fn a_seed_ends_fixed_dice_and_undo_keeps_the_rolls() {
    let control = rolls("new orcs seed 5 grid ODOD; step 2");
    assert_eq!(rolls("new orcs seed 1 grid ODOD; dice 1; seed 5; step 2"), control);
    assert_eq!(rolls("new orcs seed 5 grid ODOD; run; undo; step 2"), control);
    assert_ne!(rolls("new orcs seed 6 grid ODOD; step 2"), control);
}

#[test]
fn every_face_and_each_of_eight_neighbours_is_equally_likely() {
    const TURNS: usize = 9_600;
    let (mut session, mut seen) = (play("show"), BTreeMap::<String, usize>::new());
    for seed in 0..TURNS {
        let turn = reply(&mut session, &format!("new orcs seed {seed} grid DDD/DOD/DDD; step"));
        let attack = events(&turn, "attacked")[4];
        *seen.entry(format!("{} for {}", attack["to"], attack["damage"])).or_default() += 1;
    }
    // 200 are expected of each, and 70 is five standard deviations.
    assert_eq!(seen.len(), 8 * 6);
    assert!(seen.values().all(|&count| count.abs_diff(TURNS / 48) < 70), "{seen:?}");
}

#[test]
fn the_usual_battle_is_in_doubt() {
    let odds = &last("new orcs seed 1; odds 2000")["odds"];
    assert!(odds["orcs"].as_u64() > Some(600) && odds["dwarves"].as_u64() > Some(600), "{odds}");
}

pub fn any_grid() -> impl Strategy<Value = String> {
    (0..20_u32).prop_flat_map(|space| {
        let square = prop_oneof![1 => Just('O'), 1 => Just('D'), space + 1 => Just('.')];
        let row = prop::collection::vec(square, 10).prop_map(String::from_iter);
        prop::collection::vec(row, 10).prop_map(|rows| rows.join("/"))
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_battle_ends_and_no_unit_is_lost_shared_or_moved_twice(grid in any_grid(), seed in 0..1_u64 << 53) {
        let mut session = play(&format!("new orcs seed {seed} grid {grid}"));
        let battle = |session: &skirmish::Session| match session.state() {
            State::Orcs(battle) => battle.clone(),
            _ => unreachable!(),
        };
        while battle(&session).outcome().is_none() {
            let mut squares: BTreeSet<String> = battle(&session).units().map(|unit| serde_json::json!(unit.at).to_string()).collect();
            let (turn, mut arrived) = (reply(&mut session, "step"), BTreeSet::new());
            for moved in events(&turn, "moved") {
                let (from, to) = (moved["from"].to_string(), moved["to"].to_string());
                prop_assert!(!arrived.contains(&from) && squares.remove(&from) && squares.insert(to.clone()));
                arrived.insert(to);
            }
            for eliminated in events(&turn, "eliminated") {
                prop_assert!(squares.remove(&eliminated["at"].to_string()));
            }
            let after = battle(&session);
            prop_assert_eq!(squares, after.units().map(|unit| serde_json::json!(unit.at).to_string()).collect());
            prop_assert!(after.units().all(|unit| unit.life > 0) && after.turn() < 1 << 11);
        }
    }
}
