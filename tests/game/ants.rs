//! The rules of Ants Versus Zombies: one scenario for each ability and each ruling.

use skirmish::ErrorCode;
use skirmish::State;

use crate::support::{events, last, play, refusal, reply, scenarios};

scenarios! {
    army_counts_itself: "horde R; recruit army; done; step; expect horde radioactive 55";
    army_counts_those_waiting: "horde R; recruit 2 armies; done; step; expect horde radioactive 50";
    army_counts_the_dead_of_earlier_rounds: "new ants hordes G R; recruit army, bullet; done; run; expect colony none
        recruit army; done; step; expect horde radioactive 50";
    army_attack_is_one_hit_on_armor: "horde A; recruit 2 armies; done; step; expect horde armored 20
        step; expect round 2";
    bullet_hits_for_25_and_dies: "horde R; recruit bullet, fire; done; step; expect horde radioactive 45; expect colony fire 20";
    carpenter_hits_for_10: "horde R; recruit carpenter; done; step; expect horde radioactive 60; expect colony carpenter 5";
    citronella_blasts_everyone_else: "horde GZS; recruit citronella, fire, bullet, thief; done; step
        expect colony fire 18, thief 23; expect horde giant 28, standard 8, scientist 3";
    citronella_does_not_blast_while_it_lives: "horde SZ; recruit citronella, bullet; done; step
        expect colony citronella 15, bullet 1; expect horde standard 10";
    fire_doubles_against_the_flammable_only: "horde RG; recruit 2 fire; done; step; expect horde radioactive 50, giant 35
        step 4; expect horde giant 10";
    leafcutter_kill_stops_the_attack: "horde NZ; recruit leafcutter; done; step; expect colony leafcutter 10; expect food 85";
    leafcutter_without_a_kill_is_hit: "horde R; recruit leafcutter; done; step; expect colony leafcutter 5";
    pharaoh_triples_against_the_gigantic_only: "horde GI; recruit 3 pharaohs; done; step; expect horde giant 10, infected
        step 2; expect horde infected 10";
    sugar_bonus_on_an_exact_kill_that_it_survives: "horde ZZ; recruit sugar; done; step; expect food 95";
    sugar_bonus_on_an_overkill: "horde SZ; recruit sugar; done; step; expect food 90";
    sugar_bonus_when_it_dies_too: "horde ZZZ; recruit sugar, fire; done; step 2; expect colony fire; expect food 95";
    sugar_bonus_needs_its_own_hit: "horde RS; recruit sugar; done; step; expect horde radioactive 60; expect food 85";
    thief_reflects_half_rounded_down: "horde S; recruit thief; done; step; expect horde scientist 3; expect colony thief 20";
    thief_reflects_beyond_its_life: "horde G; recruit thief, fire; done; step; expect horde giant 23; expect colony fire";
    thief_does_not_reflect_a_blast: "horde G; recruit citronella, thief; done; step; expect horde giant 28";
    weaver_hits_the_second_zombie: "horde SG; recruit weaver; done; step; expect horde scientist 5, giant 25";
    weaver_does_nothing_without_a_second: "horde S; recruit weaver; done; step; expect horde scientist 5; expect colony weaver 5";

    armor_ignores_one_attack_only: "horde A; recruit bullet, fire; done; step; expect horde armored 20; step; expect horde armored 10";
    armor_goes_to_a_reflection_not_to_the_thiefs_turn: "horde A; recruit thief; done; step; expect horde armored 20
        step; expect horde armored 15";
    armor_goes_to_a_splash: "horde RA; recruit fire; done; step; expect horde radioactive, armored 20
        step; expect horde radioactive, armored 15";
    armor_goes_to_a_blast: "horde GA; recruit 2 citronellas; done; step; expect horde giant, armored 20
        undo 2; recruit fire; done; step 2; expect horde giant, armored 18";
    giant_hits_for_35: "horde G; recruit army, fire; done; step; expect colony fire";
    infected_hits_for_25: "horde I; recruit army; done; step; expect colony army 5";
    radioactive_splashes_even_as_it_dies: "horde RG; recruit fire, fire; done; step 4; expect horde giant 20";
    voodoo_raises_on_a_kill: "horde VS; recruit carpenter, fire; done; step; expect horde voodoo 5, scientist, standard 10";
    voodoo_raises_nothing_otherwise: "horde V; recruit fire; done; step; expect horde voodoo 5";
    voodoo_raises_as_it_dies: "horde V; recruit bullet, fire; done; step; expect horde standard; expect round 1";
    a_raised_zombie_is_there_for_the_blast_and_blasts_raise_nothing: "horde V; recruit citronella, bullet, fire; done; step 2
        expect horde standard 8; expect colony fire 18";
    ninja_steals_five: "horde NZ; recruit fire; done; step; expect food 85";
    food_never_goes_below_zero: "new ants food 18 hordes N; recruit thief; done; step; expect food 0";
    theft_comes_before_the_reward: "new ants food 15 hordes N; recruit fire; done; step; expect score 5";
    theft_comes_after_the_sugar_bonus: "new ants food 20 hordes N; recruit sugar; done; step; expect score 5";
    a_dying_zombie_still_attacks: "horde SZ; recruit fire; done; step; expect colony fire 15";
    a_zombie_pays_whatever_killed_it: "horde SZ; recruit weaver; done; step; expect food 90
        new ants hordes N; recruit thief; done; run; expect score 80";

    survivors_heal_and_keep_their_order: "horde S; recruit fire, bullet, thief; done; run
        expect colony fire 20, bullet 1, thief 25; expect round 2; expect phase recruit; expect horde none";
    the_last_ant_may_fall_with_the_last_zombie: "new ants hordes Z; recruit bullet; done; step; expect won; expect colony none";
    the_score_is_the_food_left_and_the_round_stays: "new ants hordes S S; recruit fire; done; run; done; run
        expect score 95; expect round 2";
    zombies_without_ants_win: "horde GZ; recruit carpenter; done; step; expect lost; expect horde giant 30, standard";
    an_invasion_with_no_ants_is_lost_at_once: "done; expect lost; expect zombies 4";
    each_digit_counts_on_its_own: "horde Z12; recruit fire; done; expect zombies 4";
    a_horde_can_be_replaced_until_its_first_fight: "recruit fire; done; horde RR; expect zombies 2; step
        expect error horde Z; horde 2 Z";
}

#[test]
fn the_worked_example_fight_by_fight() {
    let mut session = play("recruit carpenter, fire, army, pharaoh; expect food 25; done");
    for (food, colony, horde) in [
        (30, "carpenter 5, fire 20, army 30, pharaoh 10", "standard 10, infected 20, infected 20"),
        (40, "fire 20, army 30, pharaoh 10", "infected 20, infected 20"),
        (55, "army 30, pharaoh 10", "infected 20"),
        (55, "army 5, pharaoh 10", "infected 5"),
        (70, "pharaoh 10", "none"),
    ] {
        reply(
            &mut session,
            &format!("step; expect food {food}; expect colony {colony}; expect horde {horde}"),
        );
    }
}

#[test]
fn blasts_chain_and_the_dead_leave_front_first() {
    let mut session =
        play("new ants food 999 hordes G9G9; recruit 10 citronellas, army, 2 citronellas; done; step 9");
    let fight = reply(&mut session, "step");
    let places: Vec<_> = events(&fight, "ant_died").iter().map(|death| death["place"].clone()).collect();
    assert_eq!((places, events(&fight, "blasted").len()), (vec![0.into(), 1.into(), 1.into()], 3));
    let State::Ants(game) = session.state() else { unreachable!() };
    assert_eq!(game.colony().map(|ant| ant.life()).collect::<Vec<_>>(), [6]);
}

#[test]
fn a_run_of_digits_gets_a_note() {
    assert_eq!(last("horde GZ12")["notes"][0]["message"], "each digit is read alone, so `Z12` is 4 zombies");
    assert!(last("horde Z1Z2").get("notes").is_none());
}

#[test]
fn an_impossible_command_says_why_and_changes_nothing() {
    for (start, command, code) in [
        ("show", "recruit fire, 3 army", ErrorCode::TooLittleFood),
        ("show", "recruit c", ErrorCode::Syntax),
        ("show", "step", ErrorCode::WrongPhase),
        ("show", "horde 6 Z", ErrorCode::WrongPhase),
        ("show", "dice 3", ErrorCode::WrongGame),
        ("recruit fire; done", "recruit fire", ErrorCode::WrongPhase),
        ("recruit fire; done; step", "load horde_2.data", ErrorCode::WrongPhase),
        ("done", "done", ErrorCode::WrongPhase),
        ("new orcs", "recruit fire", ErrorCode::WrongGame),
    ] {
        let error = refusal(start, command);
        assert_eq!((error.code(), error.help().is_some()), (code, true), "{command}");
    }
}
