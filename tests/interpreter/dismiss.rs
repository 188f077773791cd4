//! `dismiss`.

use proptest::prelude::*;
use serde_json::json;
use skirmish::{ErrorCode, Session};

use crate::support::{last, mentions, play, refusal, scenarios, seeded};

scenarios! {
    the_last_of_its_kind_goes_and_one_undo_brings_it_back:
        "recruit fire, bullet; recruit fire, thief; dismiss fire ant; expect colony fire, bullet, thief; expect food 60
         undo; expect colony fire, bullet, fire, thief; redo; expect food 60; undo 2; expect colony fire, bullet";
    a_dismissed_army_ant_adds_nothing_to_the_muster:
        "new ants hordes G; recruit 2 army; dismiss army; done; step; expect horde giant 25";
    a_survivor_stays_while_a_recruit_of_its_kind_goes:
        "new ants hordes S S; recruit fire; done; run; recruit bullet, fire; dismiss fire
         expect colony fire, bullet; expect error dismiss fire";
    a_lessons_own_ant_stays_however_often_others_go:
        "tutorial ninja; recruit bullet; dismiss bullet; expect error dismiss fire; expect colony fire";
    back_does_not_reach_through_it_into_the_last_round:
        "new ants hordes S S; recruit fire; done; run; recruit bullet; dismiss bullet; expect error back";
    a_horde_that_was_replaced_meanwhile_stays:
        "recruit fire; horde G; recruit bullet; dismiss fire; done; expect horde giant; expect colony bullet";
}

#[test]
fn it_says_what_came_back_or_why_nothing_can() {
    let dismissed = last("recruit army, fire; dismiss army");
    assert_eq!(dismissed["dismissed"], json!({"ant": "army", "refund": 35, "food": 85}));
    mentions(refusal("recruit fire", "dismiss army").message(), &["no army ant in this round"]);
    assert_eq!(refusal("recruit fire; done", "dismiss fire").code(), ErrorCode::WrongPhase);
    assert_eq!(refusal("new orcs", "dismiss fire").code(), ErrorCode::WrongGame);
    assert_eq!(refusal("recruit fire", "dismiss fyre").code(), ErrorCode::Syntax);
}

#[test]
fn a_puzzle_and_a_lesson_go_on() {
    assert_eq!(last("puzzle easy 1; recruit bullet; dismiss bullet")["puzzle"]["number"], 1);
    let lesson = last("tutorial 1; recruit bullet; dismiss bullet; recruit carpenter; done; run");
    assert_eq!(lesson["lesson"]["status"], "passed");
    for command in ["dismiss bullet", "autoplay"] {
        mentions(refusal("tutorial 1; recruit bullet; done; run", command).help().unwrap(), &["`retry`"]);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_game_is_as_if_the_ant_had_never_been_bought(
        ants in prop::collection::vec("army|fire|sugar|bullet", 1..6),
        chosen: prop::sample::Index,
    ) {
        let start = "new ants food 300 hordes S GZ; recruit army; done; run";
        let buy = |ants: &[String]| -> String {
            ants.chunks(2).map(|order| format!("; recruit {}", order.join(", "))).collect()
        };
        let (kind, mut others) = (chosen.get(&ants), ants.clone());
        others.remove(ants.iter().rposition(|ant| ant == kind).unwrap());

        let changed = play(&format!("{start}{}; dismiss {kind}; done; run", buy(&ants)));
        let direct = play(&format!("{start}{}; done; run", buy(&others)));
        let mut restored = Session::new();
        restored.restore(&changed.save().unwrap()).unwrap();
        prop_assert_eq!(restored.events(), direct.events());
        prop_assert_eq!(changed.state(), direct.state());
    }
}
