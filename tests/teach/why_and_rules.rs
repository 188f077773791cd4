//! `why`, `rules` and the quiz.

use std::collections::BTreeSet;

use serde_json::Value;
use skirmish::ErrorCode;

use crate::support::{last, mentions, play, refusal, reply, said};

fn strings<'a>(list: &'a Value, field: &'a str) -> impl Iterator<Item = String> + 'a {
    list.as_array().unwrap().iter().map(move |item| item[field].as_str().unwrap().to_owned())
}

fn cited(reply: &Value) -> BTreeSet<String> {
    let points = reply["explanation"].as_array().into_iter().flatten();
    points
        .flat_map(|point| point["rules"].as_array().unwrap())
        .map(|rule| rule.as_str().unwrap().to_owned())
        .collect()
}

fn topics() -> BTreeSet<String> {
    strings(&last("rules topics")["rules"], "topic").collect()
}

#[test]
fn why_gives_the_arithmetic_and_what_did_not_happen() {
    for (commands, phrase) in [
        (
            "horde A; recruit 2 army; done; step",
            "10 + 5 × 2 (you have recruited 2 army ants) = 20 damage. That only breaks the armor of the \
             armored zombie",
        ),
        ("horde Z; recruit weaver; done; step", "no second zombie"),
        ("new ants food 15 hordes N; recruit fire; done; step", "steals nothing, because you have no food"),
        ("horde S; recruit thief; done; step", "5 ÷ 2 = 2, rounded down"),
        ("done", "no ant is left to fight 4 zombies"),
        ("new orcs grid O/.O/.......D; step", "orc at (0/0) stays: a friend stands on (1/1)"),
        ("new orcs grid O.O/.D; dice 1; step", "attacks (0/0), chosen from (0/0), (0/2)"),
        ("load ceasefire.txt; run", "nobody moved or attacked"),
        ("new orcs grid D", "no orc is left"),
    ] {
        mentions(&said(&format!("{commands}; why")), &[phrase]);
    }
}

#[test]
fn why_n_and_explain_on_say_what_why_said_at_the_time() {
    let start = "horde S; recruit 2 fire; done; run; done";
    let then = last(&format!("{start}; step; why"))["explanation"].clone();
    assert_eq!(last(&format!("{start}; run; why 2"))["explanation"], then);
    assert_eq!(last(&format!("{start}; explain on; step"))["explanation"], then);
    assert!(last(&format!("{start}; explain on; explain off; step")).get("explanation").is_none());
    assert_eq!(refusal(start, "why 2").code(), ErrorCode::History);
}

#[test]
fn each_topic_has_an_example_that_shows_it_on_a_copy() {
    let mut session = play("recruit fire");
    for topic in topics() {
        let shown = reply(&mut session, &format!("rules {topic}"));
        let named =
            strings(&shown["explanation"], "text").any(|text| text.contains(&format!("The {topic} ")));
        assert!(named || cited(&shown).contains(&topic), "the example does not show `{topic}`");
    }
    reply(&mut session, "expect colony fire; undo; expect error undo");
}

#[test]
fn each_games_rules_fit_one_screen() {
    for game in ["ants", "orcs"] {
        assert!(last(&format!("new {game}; rules"))["text"].as_str().unwrap().lines().count() < 24);
    }
}

#[test]
fn the_quiz_marks_explains_and_keeps_a_tally_without_playing() {
    let mut session = play("horde S; recruit fire");
    for (given, right, solution) in
        [("15", true, "15"), ("Both", false, "zombie"), ("90 food", true, "90"), ("-5", true, "0")]
    {
        let marked = reply(&mut session, &format!("quiz; expect error answer maybe; answer {given}"));
        assert_eq!(
            (&marked["answer"]["right"], &marked["answer"]["solution"]),
            (&right.into(), &solution.into())
        );
        assert!(!cited(&marked).is_empty());
    }
    let marked = reply(
        &mut session,
        "expect phase recruit; expect error answer 1; quiz; done; expect error answer 1; quiz; answer 1",
    );
    assert_eq!(marked["answer"]["tally"], serde_json::json!({"right": 3, "answered": 5}));
}

#[test]
fn the_quiz_on_a_battle_never_shows_the_dice() {
    let mut session = play("new orcs grid O/./..D");
    for given in ["(1/1)", "stays"] {
        let marked = reply(&mut session, &format!("quiz; answer {given}"));
        assert_eq!((&marked["answer"]["right"], cited(&marked).contains("attack")), (&true.into(), false));
    }
}

#[test]
fn rules_all_states_every_topic() {
    let text = said("rules all");
    for rule in last("rules topics")["rules"].as_array().unwrap() {
        let topic = rule["topic"].as_str().unwrap();
        mentions(&text, &[&format!("{topic}: {}", rule["statement"].as_str().unwrap())]);
    }
}

#[test]
fn only_a_battle_with_chance_speaks_of_seeds_and_estimates() {
    for (game, has_chance) in [("orcs", true), ("elves", false)] {
        for (then, of_chance) in
            [("", "The same seed"), ("; odds 10", "estimates"), ("; dice 3", "several enemies")]
        {
            let words = said(&format!("new {game} seed 3{then}"));
            assert_eq!(words.contains(of_chance), has_chance, "{of_chance} in {words}");
        }
    }
}

#[test]
fn a_splash_is_named_and_several_enemies_are_plural() {
    mentions(&said("rules splash"), &["That is a splash"]);
    mentions(
        &said("new orcs grid DOD; step; why"),
        &["enemies are next to it, at (0/0), (0/2)", "an enemy is next"],
    );
}
