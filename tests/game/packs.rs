//! Rule packs: every command under one, the elves, and the packs that are refused.

use proptest::prelude::*;
use serde_json::{Value, json};
use skirmish::Session;

use crate::host::files::as_saved;
use crate::support::{Folder, events, last, mentions, play, reply, said, scenarios, seeded};

const SPRING: &str = include_str!("../../docs/examples/spring-term.toml");
const NEW_SPRING: &str = "new ants pack docs/examples/spring-term.toml";
const KNIGHTS: &str = r#"new orcs pack '{game = "orcs", orcs = {name = "goblin", letter = "G", life = 120, damage = [4, 9]}, dwarves = {name = "knight", letter = "K", damage = 2}}'"#;

scenarios! {
    a_pack_changes_numbers_adds_kinds_and_has_its_own_campaign: &format!("{NEW_SPRING}; expect food 80
        expect error recruit bullet; recruit honeypots, fire; expect food 35; done; expect horde scientist, standard, crawler 8
        step; expect food 50; expect colony honeypot 25, fire");
    the_words_of_new_beat_the_packs: &format!("{NEW_SPRING} food 7 hordes C; expect food 7; done; expect \
        horde crawler");
    new_goes_back_to_the_classic_rules_unless_told_to_keep_the_pack: &format!("{NEW_SPRING}
        new ants pack current; recruit honeypot; new ants; expect error recruit honeypot; undo; expect colony honeypot");
    starting_again_keeps_the_packs_campaign: &format!("{NEW_SPRING}; done; retry; expect food 80; recruit honeypot
        new ants pack current; expect food 80; done; expect horde scientist, standard, crawler");
    starting_a_battle_again_keeps_its_grid_and_rules: "new elves grid .O/E; run; retry; expect turn 0; \
        expect at 1/0 elf 15";
    the_built_in_campaign_keeps_its_kinds_when_letters_change: r#"
        new ants classic pack '{game = "ants", zombies = {standard.letter = "S", scientist.letter = "Z"}}'
        done; expect horde scientist, standard, infected, infected"#;
    muster_counts_every_kind_that_has_it: r#"new ants pack '{game = "ants", ants.fire.ability = "muster 2"}' hordes R
        recruit fire, army; done; step; expect horde radioactive 56"#;
    a_reflection_of_nothing_leaves_armor_whole: r#"new ants pack '{game = "ants", zombies.armored = {attack = 1, life = 9}}' hordes A
        recruit thief, carpenter; done; step 26; expect horde armored 9; step; expect won"#;
    a_raised_zombie_has_its_armor: r#"new ants pack '{game = "ants", zombies.voodoo.ability = "raise armored"}' hordes V
        recruit 2 bullets; done; step 2; expect horde armored 20"#;
    a_whole_name_beats_a_longer_one: r#"new ants pack '{game = "ants", ants.fireball = {cost = 1, life = 1, attack = 1}}'
        recruit fire, fireb, fires; expect colony fire, fireball, fire; expect error recruit fir"#;

    an_elf_does_7_and_an_orc_3: "new elves grid OE; step; expect at 0/0 orc 3; expect at 0/1 elf 12; run; \
        expect outcome elves";
    a_killed_unit_does_not_strike_in_order: "new elves grid EO; run; expect at 0/0 elf 12";
    a_killed_unit_is_not_chosen_in_order: "new elves grid EEE/OO; step; expect at 1/0 none; expect at 1/1 orc 3";
    the_elves_ceasefire_counts_turns_without_an_attack: "new elves grid E........O; run; expect turn 10; \
        expect outcome ceasefire";
    a_grid_of_elves_is_played_by_their_rules: "new orcs grid O.E; expect elves 1; expect error expect dwarves 1
        load elves.txt; expect elves > 0; load duel.txt; expect dwarves 1";
    fixed_dice_stay_within_each_sides_damage: &format!("{KNIGHTS} grid GK; expect error dice 10; dice 5; step
        expect at 0/0 goblin 118; expect at 0/1 knight 10; expect goblins 1");
}

#[test]
fn json_and_text_use_the_packs_names() {
    let mut session = play(&format!("{NEW_SPRING} hordes CC"));
    assert_eq!(reply(&mut session, "recruit honeypot")["events"][0]["ant"], "honeypot");
    let fight = reply(&mut session, "done; step");
    assert_eq!(events(&fight, "zombie_died")[0]["zombie"], "crawler");
    mentions(fight["text"].as_str().unwrap(), &["The honeypot ant hits the crawler zombie for 8 damage"]);
    assert_eq!(reply(&mut session, "show")["state"]["colony"], json!([{"kind": "honeypot", "life": 18}]));
    assert_eq!(reply(&mut session, "review")["review"]["rounds"][0]["recruits"], json!(["honeypot"]));

    let redone = reply(&mut session, "new elves grid OE; run; undo 5; redo 5");
    let named = |kind, field| events(&redone, kind)[0][field].clone();
    assert_eq!([named("recruited", "ant"), named("battle_ended", "outcome")], ["honeypot", "elves"]);
    let odds = last(&format!("{KNIGHTS} grid GK; odds 10"));
    assert_eq!((&odds["odds"]["goblins"], &odds["survivors"]["knights"]), (&json!(10), &json!(0.0)));
}

#[test]
fn the_documented_elves_are_the_built_in_ones_and_their_grid_is_no_walkover() {
    let manual = include_str!("../../docs/packs.md").replace("\r\n", "\n");
    let mut packs = manual.split("```").filter_map(|block| block.strip_prefix("pack\n"));
    let pack = packs.find(|pack| pack.contains("elf")).unwrap();
    let folder = Folder::new();
    assert_eq!(
        folder.write("e.toml", pack).replies("load e.toml")[0]["events"],
        folder.replies("new elves")[0]["events"]
    );
    play("new elves; step 5; expect outcome none; run; expect orcs < 11; expect elves < 6");
}

#[test]
fn a_game_under_a_pack_is_kept_without_its_file() {
    let odd = r#"new ants pack '{game = "ants", title = "It\u0027s <b>; *x* \u201cy\u201d", zombies = {giant.letter = "F", ninja.letter = "O", voodoo.letter = "D"}}' hordes Z "FOOD""#;
    let spring = "load spring.toml; recruit honeypot, fire; done; step 2";
    for start in [spring, odd, &format!("{KNIGHTS} seed 3; step 9"), "new elves; run"] {
        let (here, elsewhere) = (Folder::new(), Folder::new());
        let kept = "save g.json; transcript g.skirmish; transcript g.md; transcript g.html; transcript \
            g.md; show pack";
        let shown = here.write("spring.toml", SPRING).replies(format!("{start}; {kept}")).pop();
        assert!(
            !here.read("g.html").contains("<b>;")
                && !here.read("g.md").lines().next().unwrap().contains(" *x*")
        );
        for (verb, file) in [("load", "g.json"), ("source", "g.skirmish")] {
            assert_eq!(
                elsewhere.write(file, here.read(file)).replies(format!("{verb} {file}; show pack")).pop(),
                shown
            );
        }
    }
}

#[test]
fn the_shown_classic_pack_is_the_classic_game() {
    let folder = Folder::new();
    for game in ["ants", "orcs"] {
        let shown = folder.run(&["-qe", &format!("new {game}; show pack")], "").out;
        assert_eq!(shown.lines().find(|line| line.chars().count() > 80), None);
        folder.write("p.toml", shown).replies("load p.toml; save g.json force");
        assert!(!folder.read("g.json").contains("\"pack\""));
    }
}

#[test]
fn a_pack_reads_the_same_however_it_was_saved() {
    let folder = Folder::new();
    let shown = |content: &[u8]| {
        folder.write("term.txt", content).run(&["-q", "term.txt", "-e", "show pack"], "").out.to_lowercase()
    };
    let clean = shown(SPRING.as_bytes());
    mentions(&clean, &["[ants.honeypot]"]);
    let curly = SPRING.replace(" \"", " “").replace("[\"", "[“").replace('"', "”");
    for content in as_saved(SPRING).into_iter().chain([curly.into_bytes()]) {
        assert_eq!(shown(&content), clean, "{content:?}");
    }
}

#[test]
fn files_and_lessons_are_read_under_the_pack() {
    let folder = Folder::new();
    let lesson = "lesson a: A\nnew ants pack p.toml hordes C\ngoal Win.\nexpect won\nsolution recruit \
        honeypot; done; run";
    folder
        .write("class/p.toml", SPRING)
        .write("class/a.lesson", lesson)
        .write("c.data", "C1")
        .write("k.txt", "G.K");
    assert_eq!(folder.state("load class/p.toml; load c.data")["coming"], "C1");
    assert_eq!(folder.state(&format!("{KNIGHTS}; load k.txt"))["units"][1]["kind"], "knight");
    assert_eq!(
        folder.replies("tutorial class/a.lesson; recruit honey; done; run")[3]["lesson"]["status"],
        "passed"
    );
    mentions(&folder.complaint("new orcs pack class/p.toml"), &["for the ants game"]);
}

#[test]
fn the_rules_that_are_stated_are_the_packs() {
    let pack = r#"new ants pack '{game = "ants", without = ["thief", "leafcutter"], ants.carpenter.ability = "cut down"}'"#;
    mentions(
        &said(&format!("{pack}; expect error rules reflection; rules last-strike")),
        &["unless the ant is a carpenter"],
    );
    mentions(
        &said("new elves; rules"),
        &["orcs do 3 damage, and the elves do 7", "in-order:", "nobody attacks for 10 turns"],
    );
    play("new elves; expect error rules simultaneous; rules elves; rules weaver");
}

#[test]
fn each_topic_of_a_pack_has_an_example_that_plays_anywhere() {
    for start in [NEW_SPRING, KNIGHTS, "new elves"] {
        let mut session = play(start);
        for topic in reply(&mut session, "rules topics")["rules"].as_array().unwrap() {
            let topic = topic["topic"].as_str().unwrap();
            let shown = reply(&mut session, &format!("rules {topic}"));
            // Under these two, no duel ends with both dead.
            if shown["example"].is_null() && ["draw", "simultaneous"].contains(&topic) {
                continue;
            }
            play(shown["example"].as_str().expect(topic));
            mentions(&shown["explanation"].to_string(), &[topic]);
        }
    }
}

#[test]
fn a_very_long_invasion_is_played_whole_and_told_in_short() {
    let pack = r#"'{game = "ants", ants.fire = {life = 250, attack = 1}, zombies.standard = {life = 250, attack = 1}}'"#;
    let script = format!(
        "new ants pack {pack} food 9000 hordes {}; recruit 410 fire; done; run; expect won",
        "Z9".repeat(41)
    );
    mentions(
        &Folder::new().script(&script).out,
        &["Not shown: 2,499 more fights", "Fight 102500", "The colony wins"],
    );
}

#[test]
fn a_faulty_pack_is_refused_with_its_place_and_the_likely_word() {
    let eleven: String = (0..11).map(|ant| format!("[ants.a{ant}]\n")).collect();
    for (game, text, place, cause) in [
        ("ant", "", "1:8", "did you mean `ants`"),
        ("ants", "[ants.fire]\nlfie = 5", "3:1", "did you mean `life`"),
        ("ants", "[ants.fire]\ncost = 0", "3:8", "`cost` must be a whole number from 1 to 250"),
        ("ants", "[ants.fire]\ncost = \"5\"", "3:8", "whole number"),
        ("ants", "[ants.fier]\ncost = 5", "2:7", "did you mean `fire`"),
        ("ants", "[ants.thief]\nability = \"none\"", "2:7", "needs an `attack`"),
        ("ants", "[ants.fire]\nability = \"harvets 2\"", "3:11", "did you mean `harvest`"),
        ("ants", "[ants.fire]\nability = \"bane 2\"", "3:11", "`bane TRAIT N`"),
        ("ants", "[ants.fire]\nability = \"blast 251\"", "3:11", "250"),
        ("ants", "[ants.giant]", "2:7", "both an ant and a zombie"),
        ("ants", "[ants.\"big one\"]", "2:7", "one word"),
        ("ants", &eleven, "12:7", "at most 10 ants"),
        ("ants", "[zombies.ninja]\nletter = \"g\"", "3:10", "the giant zombie has the letter `G`"),
        ("ants", "[zombies.ninja]\ntraits = [\"flamable\"]", "3:11", "did you mean `flammable`"),
        ("ants", "[zombies.ninja]\nability = \"raise gaint\"", "3:11", "did you mean `giant`"),
        ("ants", "without = [\"fire\", \"waever\"]", "2:20", "did you mean `weaver`"),
        ("ants", "hordes = [\"Z\", \"ZX\"]", "2:16", "the letter `X`"),
        ("ants", "strikes = \"in order\"", "2:1", "no meaning"),
        ("ants", "title = Spring", "2:9", "not valid TOML"),
        ("ants", "title = \"\\u001b[2J\"", "2:9", "one line"),
        ("ants", "[ants.fire]\ncost = 5\n[ANTS.Fire]\nCost = 6", "5:1", "`cost` is given twice"),
        ("ants", "food = 99999999999999999999999", "2:8", "too large"),
        ("ants", "Game = \"orcs\"", "2:1", "`game` is given twice"),
        ("ants", "ants.fire = [5, 5, 5, \"none\"]", "2:13", "`fire` must be a table"),
        ("orcs", "strikes = \"inorder\"", "2:11", "did you mean `in order`"),
        ("orcs", "[orcs]\ndamage = [6, 1]", "3:10", "the lowest and the highest"),
        ("orcs", "[orcs]\nletter = \"d\"", "2:2", "both sides are called `D`"),
        ("orcs", "[orcs]\nplural = \"draw\"", "3:10", "already means"),
    ] {
        let folder = Folder::new();
        let ran =
            folder.write("p.toml", format!("game = \"{game}\"\n{text}")).run(&["--json"], "load p.toml");
        assert_eq!(ran.json()[0]["error"]["code"], "bad_pack", "{}", ran.err);
        mentions(&ran.err, &[&format!("p.toml:{place}"), cause]);
    }
}

#[test]
fn tables_whose_names_differ_only_in_case_are_one_table() {
    let pack =
        "game = 'ants'\n[ants.fire]\ncost = 20\n[Ants.bullet]\ncost = 33\n[ANTS.Fire]\nCOST = 20\nlife = 7";
    Folder::new()
        .write("p.toml", pack)
        .replies("load p.toml; recruit fire, bullet; expect food 47; expect colony fire 7, bullet");
    play(r#"new orcs pack '{game = "orcs", orcs.life = 3, Orcs.letter = "G"}' grid GD; expect at 0/0 orc 3"#);
}

#[test]
fn a_line_within_a_string_is_no_comment() {
    let pack = "game = 'ants'\ntitle = \"\"\"\n#1 of the spring\"\"\"\n";
    mentions(&Folder::new().write("p.toml", pack).script("load p.toml").out, &["#1 of the spring: 5 rounds"]);
}

#[test]
fn what_no_game_will_use_gets_a_note_and_still_opens() {
    let folder = Folder::new();
    for (text, place, cause) in [
        ("[ants.thief]\nattack = 12", "3:10", "thief ant reflects"),
        ("[ants.fire]\nattack = 10\nability = 'reflect'", "3:10", "fire ant reflects"),
        ("without = 'fire'\n[ants.fire]\ncost = 3", "3:7", "fire ant is not sold"),
    ] {
        folder.write("p.toml", format!("game = 'ants'\n{text}"));
        for ran in [folder.script("load p.toml; save g.json force"), folder.run(&["--pack", "p.toml"], "")] {
            assert_eq!(ran.status, 0);
            mentions(&ran.err, &["note:", &format!("p.toml:{place}"), cause]);
        }
        assert_eq!(folder.state("load g.json"), folder.state("load p.toml"));
    }
    let inline = Session::new().run(r#"new ants pack '{game = "ants", ants.thief.attack = 12}'"#).unwrap();
    assert_eq!(inline[0].notes()[0].place().unwrap().column(), 52);

    let shown = folder.write("p.toml", SPRING).run(&["-q", "p.toml", "-e", "show pack"], "").out;
    assert_eq!(folder.write("p.toml", shown).script("load p.toml").err, "");
}

#[test]
fn a_save_in_which_a_thief_has_an_attack_opens() {
    let save = r#"{"skirmish":"save","version":2,"commands":1}
{"command":"load p.toml","events":1}
{"type":"campaign_started","food":100,"hordes":[{"zombies":"Z"}],"pack":{"game":"ants","title":"T","ants":{"thief":{"attack":12}}}}
"#;
    let mut session = Session::new();
    session.restore(save).unwrap();
    assert_eq!(session.save().unwrap(), save);
}

#[test]
fn hordes_in_the_letters_of_a_pack_on_the_command_line_get_no_note() {
    let folder = Folder::new();
    let pack = "game = 'ants'\nzombies.crawler = {letter = 'C', life = 8, reward = 5, attack = 12}";
    folder.write("p.toml", pack).write("horde_1.data", "C");
    for call in [&["--pack", "p.toml"][..], &["p.toml"]] {
        let ran = folder.run(call, "recruit fire; done; expect horde crawler");
        assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    }
    mentions(&folder.write("horde_1.data", "X").run(&["--pack", "p.toml"], "").err, &["horde_1.data:1:1"]);
}

fn any_pack() -> impl Strategy<Value = String> {
    const NUMBER: &str = "(1|2|7|30|250)";
    let ants = format!(
        r#"game = "ants"\n(\[ants\.honeypot\]\ncost = [1-9]\nlife = {NUMBER}\nattack = {NUMBER}\nability = "(reflect|reach|cut down|(muster|blast|harvest|bane gigantic) {NUMBER})"\n)(\[zombies\.(giant|voodoo)\]\nlife = {NUMBER}\nreward = (0|250)\nattack = {NUMBER}\nability = "(armor|raise giant|(splash|steal) {NUMBER})"\n)"#
    );
    proptest::string::string_regex(&ants).unwrap()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_pack_can_be_played_asked_about_undone_and_saved(pack in any_pack()) {
        let folder = Folder::new();
        let start = format!("new ants pack \"{}\" hordes GVG VG", folder.write("p.toml", pack).path("p.toml").display());
        let mut session = play(&format!("{start}; recruit 5 honeypot, fire; rules honeypot; rules giant; done"));
        for _ in 0..4 {
            let Ok(asked) = session.run("expect phase invasion; quiz") else { break };
            let is_number = asked[1].text().contains("a number");
            let marked = reply(&mut session, if is_number { "answer 0" } else { "answer both" });
            prop_assert_ne!(&marked["answer"]["solution"], &Value::Null);
            reply(&mut session, "step; why; transcript");
        }
        let _ = session.run("run");
        let mut copy = Session::new();
        copy.restore(&session.save().unwrap()).unwrap();
        prop_assert_eq!(copy.state(), session.state());
        reply(&mut session, "back; redo");
        prop_assert_eq!(copy.state(), session.state());
    }
}

#[test]
fn a_replays_frames_have_the_packs_names_and_letters() {
    let folder = Folder::new();
    folder.replies(format!("{KNIGHTS} grid GK; run; transcript g.html"));
    let side = r#"{"name":"knight","plural":"knights","letter":"K"}"#;
    mentions(&folder.read("g.html"), &[side, r#""unit":"goblin""#, r#""outcome":"goblins""#]);
}

#[test]
fn a_pack_with_no_title_is_not_taken_for_the_classic_game() {
    let folder = Folder::new();
    folder.write("p.toml", "game = 'ants'\nants.fire.cost = 16");
    let ran = folder.run(&["-e", "recruit fire; expect food 84", "--pack", "p.toml"], "");
    assert_eq!(ran.status, 0);
    mentions(&ran.out, &["Ants Versus Zombies (changed): 5 rounds"]);
    mentions(
        &said(r#"new orcs pack '{game = "orcs", orcs.life = 9}'"#),
        &["Orcs vs. Dwarves (changed), from"],
    );
    mentions(&said(r#"new ants pack '{game = "ants", food = 9}'"#), &["Ants Versus Zombies: 5 rounds"]);
}

#[test]
fn the_flag_takes_nothing_but_a_pack() {
    let ran = Folder::new().write("s.skirmish", "echo hello").run(&["--pack", "s.skirmish"], "");
    assert_eq!((ran.status, ran.out.contains("hello")), (1, false));
    mentions(&ran.err, &["s.skirmish:1:"]);
}

#[test]
fn names_in_a_wide_script_keep_the_columns_in_line() {
    let pack = r#"'{game = "ants", ants."蚂蚁" = {cost = 15, life = 20, attack = 10}}'"#;
    let game = format!("new ants pack {pack}; recruit fire, 蚂蚁");
    let shown = Folder::new().script(&format!("{game}; show ants; done")).out;
    for row in ["✓ fire         15", "✓ 蚂蚁         15", "  fire       ■", "  蚂蚁       ■"] {
        assert!(shown.contains(row), "{shown}");
    }
}

#[test]
fn an_ant_that_reflects_has_no_attack_in_json_either() {
    let kinds = last(r#"new ants pack '{game = "ants", ants.army.ability = "reflect"}'; show ants"#);
    assert_eq!(kinds["kinds"][0]["attack"], 0);
}
