//! What people type when they have not read the manual.

use crate::support::{last, mentions, refusal, said, scenarios};

scenarios! {
    buy_is_recruit: "buy fire; expect colony fire";
    commas_may_be_left_out: "recruit fire army; recruit 2 bullet ants thief; expect colony fire, army, bullet, bullet, thief";
    and_may_part_orders: "recruit 2 fire and 1 army, and bullet; expect colony fire, fire, army, bullet";
    an_article_is_no_army_ant: "recruit a fire ant and an army ant; recruit a; expect colony fire, army, army";
    fight_moves_the_game_on: "recruit fire; fight; expect zombies 4; fight; expect zombies 3; new orcs; fight 2; expect turn 2";
    a_grid_file_may_follow_new: "new orcs duel.txt seed 3; expect orcs 1; new elves duel.txt; expect elves 1";
}

#[test]
fn other_words_show_what_they_plainly_mean() {
    assert_eq!(said("status"), said("show"));
    for asked in ["help fire", "show fire", "show fire ant", "help Fire Ant"] {
        assert_eq!(said(asked), said("rules fire"));
    }
    assert_eq!(said("show zombie ninja"), said("rules ninja"));
    assert_eq!(last("new ants hordes S2 G; show campaign")["hordes"], serde_json::json!(["S2", "G"]));
    mentions(&said("show campaign"), &["Round 2: giant, armored"]);
    mentions(&said("show grids"), &["duel.txt: One orc and one dwarf"]);
    assert_eq!(skirmish::Session::new().run("q; echo never").unwrap().len(), 1);
}

#[test]
fn words_of_other_games_point_to_ours() {
    for (typed, ours) in [
        ("start", "`done`"),
        ("play", "`recruit`"),
        ("attack", "`step`"),
        ("go", "`run`"),
        ("again", "`new ants`"),
        ("restart", "`retry`"),
        ("check sam", "`skirmish check FOLDER`"),
        ("help mark", "`skirmish mark"),
        ("help pack", "`show pack`"),
        ("week3.lesson", "`tutorial week3.lesson`"),
        ("sell fire", "`dismiss fire`"),
        ("show score", "`show food`"),
        ("show colny", "`colony`"),
        ("recruit fire 2", "before the name"),
        ("recruit fire done", "`; done`"),
        ("new orcs sed 7", "`seed`"),
        ("`done`", "without"),
        ("help campaign", "`show campaign`"),
        ("roll 5", "`dice 4`"),
        ("lesson 2", "`tutorial 2`"),
        ("run until orcs", "`orcs 0`"),
        ("new game", "`help new`"),
        ("load my grid.txt", "in quotes"),
    ] {
        mentions(refusal("show", typed).help().unwrap(), &[ours]);
    }
}

#[test]
fn a_blast_says_whose_armor_it_broke() {
    let fight = |horde: &str| said(&format!("new ants hordes {horde}; recruit citronella; done; step"));
    mentions(&fight("GA"), &["each. The armored zombie only loses its armor."]);
    mentions(&fight("GAA"), &["2 armored zombies only lose their armor"]);
    assert!(!fight("GZ").contains("armor"));
}

#[test]
fn a_reply_does_not_lead_to_another_game_or_question() {
    mentions(&said("rules attack"), &["the other game, Orcs vs. Dwarves"]);
    assert!(!said("new orcs; rules attack").contains("other game"));
    mentions(&said("new elves; dice 3"), &["never changes"]);
    mentions(refusal("tutorial 10; answer 1", "answer 2").help().unwrap(), &["`retry`"]);
}
