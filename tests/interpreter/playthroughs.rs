//! `run until`, `autoplay` and `expect best`.

use serde_json::{Value, json};
use skirmish::{ErrorCode, Session};

use crate::support::{events, last, mentions, play, refusal, reply, said, scenarios};

const SMALL: &str = "new ants food 40 hordes SZ I";

scenarios! {
    run_until_stops_at_the_first_fight_after_which_the_claim_holds:
        "recruit fire, army; done; run until zombies < 3; expect zombies 2; back; expect zombies 3
         redo; undo; expect zombies 4";
    run_until_may_stop_at_the_last_fight: "new ants hordes S; recruit fire; done; run until won; expect won";
    run_until_plays_the_dice_that_step_would:
        "new orcs seed 7; run until orcs < 10; expect orcs < 10; back; expect orcs >= 10";
    autoplay_finishes_an_invasion_that_is_under_way_and_is_one_to_undo:
        "new ants food 40 hordes SZ I; recruit fire; done; step; autoplay; expect won
         undo; expect zombies 1; redo; expect won; undo 2; expect zombies 2";
    the_best_is_within_reach_all_along_the_best_line:
        "new ants classic; expect best; autoplay; expect score 230; expect best; back; expect best";
}

#[test]
fn run_until_plays_nothing_if_the_claim_never_holds_or_holds_already() {
    let error = refusal("recruit fire, army; done", "run until food 999");
    assert_eq!(error.code(), ErrorCode::Expectation);
    mentions(error.message(), &["`food 999` does not become true in this invasion"]);
    mentions(refusal("new orcs", "run until turn 9999").message(), &["true in this battle"]);
    assert_eq!(refusal("recruit fire; done", "run until turn 2").code(), ErrorCode::WrongGame);
    assert_eq!(refusal("recruit fire", "run until zombies 2").code(), ErrorCode::WrongPhase);
    assert_eq!(last("recruit fire; done; run until zombies 4")["events"], json!([]));
}

#[test]
fn autoplay_scores_what_solve_finds_and_its_game_can_be_saved() {
    let solution = last(&format!("{SMALL}; solve"))["solution"].take();
    let mut session = play(SMALL);
    let played = reply(&mut session, "autoplay");
    assert_eq!((&played["solution"], &events(&played, "won")[0]["score"]), (&solution, &solution["score"]));
    let mut restored = Session::new();
    restored.restore(&session.save().unwrap()).unwrap();
    assert_eq!(restored.state(), session.state());
}

#[test]
fn autoplay_needs_a_game_that_can_still_be_won() {
    mentions(refusal("new ants food 5 hordes G", "autoplay").message(), &["no way to win"]);
    assert_eq!(refusal("done", "autoplay").code(), ErrorCode::WrongPhase);
    assert_eq!(refusal("new orcs", "autoplay").code(), ErrorCode::WrongGame);
}

#[test]
fn autoplay_earns_no_best_and_passes_no_lesson() {
    for after in ["", "undo; redo;", "back; run;"] {
        let listed = last(&format!("puzzle easy 1; autoplay; {after} puzzle list"));
        assert_eq!(listed["puzzles"][0]["best"], Value::Null, "{after}");
        let lessons = last(&format!("tutorial 1; autoplay; {after} tutorial list"));
        assert_eq!(lessons["lessons"][0]["passed"], false, "{after}");
    }
    mentions(&said("tutorial 1; autoplay"), &["Not passed", "try it yourself"]);
    let own_try = last("tutorial 1; autoplay; undo; recruit carpenter; done; run");
    assert_eq!(own_try["lesson"]["status"], "passed");
}

#[test]
fn expect_best_says_what_was_lost() {
    let error = refusal("new ants classic; recruit 2 army", "expect best");
    assert_eq!(error.code(), ErrorCode::Expectation);
    mentions(error.message(), &["230 was possible"]);
    mentions(refusal("new ants food 5 hordes G", "expect best").message(), &["no way to win"]);
}
