//! Drills and worksheets.

use std::collections::BTreeSet;

use serde_json::Value;
use skirmish::Session;

use crate::support::{Folder, last, mentions, play, refusal, reply, said};

fn choices(reply: &Value) -> Vec<String> {
    serde_json::from_value(reply["quiz"]["choices"].clone()).unwrap()
}

fn solution(commands: &str) -> String {
    let first = &choices(&last(commands))[0];
    last(&format!("{commands}; answer {first}"))["answer"]["solution"].as_str().unwrap().to_owned()
}

#[test]
fn every_topic_has_a_drill_with_one_right_choice_and_the_game_stays() {
    let pack = "new ants pack docs/examples/spring-term.toml";
    for start in ["recruit fire", "new elves", pack] {
        let mut session = play(start);
        let before = session.save().unwrap();
        for topic in last(&format!("{start}; rules topics"))["rules"].as_array().unwrap() {
            let drill = format!("quiz 1 {} seed 1", topic["topic"].as_str().unwrap());
            let Ok(_) = session.run(&drill) else {
                assert_ne!(start, "recruit fire", "{drill}");
                continue;
            };
            let offered = choices(&reply(&mut session, "quiz"));
            let is_right = |choice: &&String| {
                reply(&mut session, &format!("{drill}; answer {choice}"))["answer"]["right"] == true
            };
            assert_eq!(offered.iter().filter(is_right).count(), 1, "{drill}: {offered:?}");
        }
        assert_eq!(session.save().unwrap(), before);
    }
}

#[test]
fn a_question_that_is_shown_again_has_the_same_choices() {
    for seed in 1..=20 {
        let mut session = Session::new();
        let first = choices(&reply(&mut session, &format!("quiz 1 seed {seed}")));
        assert_eq!(choices(&reply(&mut session, "quiz; hint; quiz")), first);
    }
}

#[test]
fn a_drill_on_a_kind_shows_it_at_work_and_ends_with_a_score() {
    let mut session = Session::new();
    let mut asked = reply(&mut session, "quiz weaver seed 2");
    let mut questions = BTreeSet::new();
    for number in 1..=5 {
        let text = asked["text"].as_str().unwrap().split("Question ").nth(1).unwrap().to_owned();
        mentions(&text, &[&format!("{number} of 5"), "Colony: weaver"]);
        questions.insert(text[1..].to_owned());
        asked = reply(&mut session, &format!("answer {}", choices(&asked)[0]));
    }
    assert!(questions.len() > 3 && asked.get("quiz").is_none());
    mentions(asked["text"].as_str().unwrap(), &["The quiz is over: "]);
    mentions(refusal("quiz 3; quiz stop", "answer 5").message(), &["no question"]);
    mentions(refusal("show", "quiz weever").help().unwrap(), &["weaver"]);
}

#[test]
fn a_missed_rule_comes_back_more_often() {
    let with_thief = |earlier: &str| {
        let drills = (1..=30).map(|seed| said(&format!("{earlier}; quiz 1 seed {seed}")));
        drills.filter(|question| question.contains("Colony: thief")).count()
    };
    let drill = "quiz 1 thief seed 1";
    let (missed, known) = (
        with_thief(&format!("{drill}; answer 999")),
        with_thief(&format!("{drill}; answer {}", solution(drill))),
    );
    assert!(missed >= known + 4, "{missed} against {known}");
}

#[test]
fn no_one_answer_passes_a_drill_on_one_rule() {
    for (topic, guess) in [("theft", "answer 5"), ("draw", "answer draw")] {
        let mut session = play(&format!("quiz 20 {topic} seed 1"));
        let right = (0..20).filter(|_| reply(&mut session, guess)["answer"]["right"] == true).count();
        assert!((1..=14).contains(&right), "`{guess}` is right {right} times");
    }
}

#[test]
fn a_wrong_answer_is_told_its_misreading() {
    let misreading = |commands: &str| last(commands)["answer"]["misreading"].take();
    let last_strike = "new ants hordes S; recruit fire; quiz";
    mentions(
        misreading(&format!("{last_strike}; answer 20")).as_str().unwrap(),
        &["just been killed never attacks"],
    );
    assert_eq!(
        [15, 3].map(|life| misreading(&format!("{last_strike}; answer {life}"))),
        [Value::Null, Value::Null]
    );
    mentions(
        &said("new ants food 15 hordes N; recruit thief; quiz; quiz; quiz; answer -5"),
        &["goes below 0"],
    );
}

#[test]
fn the_plain_quiz_varies_and_asks_what_the_fight_turns_on() {
    let mut session = play("new ants hordes VZ; recruit bullet");
    let questions: BTreeSet<String> =
        (0..6).map(|_| reply(&mut session, "quiz")["quiz"]["question"].to_string()).collect();
    assert_eq!(questions.len(), 6);
    assert!(questions.iter().any(|question| question.contains("How many zombies")));
}

#[test]
fn a_worksheet_is_seeded_and_its_key_has_the_drills_answers() {
    let folder = Folder::new();
    folder.replies("worksheet a.md 4 seed 9; worksheet b.md seed 9 4; worksheet c.md 4 seed 8");
    folder.replies("worksheet a.md 4 seed 9; expect error worksheet c.md; worksheet c.md 4 seed 7 force");
    assert_eq!(folder.read("a.md"), folder.read("b.md"));
    assert_ne!(
        folder.read("a.md").split_once('\n').unwrap().1,
        folder.read("c.md").split_once('\n').unwrap().1
    );
    assert_eq!(
        (
            folder.read("a.md").matches("## Question").count(),
            folder.read("a-key.md").matches("Answer: ").count()
        ),
        (4, 4)
    );
    let first = folder.read("a-key.md").split("Answer: ").nth(1).unwrap().lines().next().unwrap().to_owned();
    assert_eq!(first, solution("quiz 1 seed 9") + ".");
    mentions(&folder.read("a-key.md"), &["1. ", "The rule ("]);
}

#[test]
fn a_worksheet_follows_the_pack_keeps_its_title_text_and_spares_other_files() {
    let folder = Folder::new();
    folder
        .write("p.toml", "game = \"ants\"\ntitle = \"<b>*Term*</b>\"\n[ants.fire]\nlife = 77\n")
        .write("mine-key.md", "mine");
    folder
        .replies("load p.toml; worksheet s.html 3 fire; worksheet s.md 3 fire; new elves; worksheet e.html");
    mentions(&folder.read("s.html"), &["&lt;b&gt;*Term*", "fire (life 77"]);
    mentions(&folder.read("s.md"), &["\\<b\\>\\*Term"]);
    mentions(&folder.read("e.html"), &["<pre>", "E elf"]);
    mentions(&folder.complaint("worksheet mine.md"), &["mine-key.md"]);
    assert!(!folder.path("mine.md").exists());
    mentions(&folder.complaint("worksheet s.pdf"), &["`.html`"]);
}

#[test]
fn no_topic_always_has_the_same_answer() {
    let folder = Folder::new();
    for topic in ["armor", "losing", "draw", "ceasefire"] {
        folder.replies(format!("worksheet {topic}.md 20 {topic} seed 1"));
        let key = folder.read(&format!("{topic}-key.md"));
        let answers: BTreeSet<_> =
            key.lines().filter_map(|line| Some(line.split_once("Answer: ")?.1)).collect();
        assert!(answers.len() > 1, "{topic}: {answers:?}");
    }
}

#[test]
fn a_question_under_a_pack_says_all_that_its_answer_needs() {
    mentions(&said("new elves; quiz ceasefire seed 1"), &["no attack for", "After 10 turns with no attack"]);
    let folder = Folder::new();
    folder
        .write("p.toml", include_str!("../../docs/examples/spring-term.toml"))
        .replies("load p.toml; worksheet w.md seed 7");
    mentions(&folder.read("w-key.md"), &["The rule (honeypot)", "The rule (crawler)"]);
    let reflecting = r#"new ants pack '{game="ants",ants.fire.ability="reflect"}'"#;
    mentions(&said(&format!("{reflecting}; quiz fire seed 3")), &["attack 0)"]);
    play("quiz 2 fire\nquestion 1/2> quiz stop");
}

#[cfg(unix)]
#[test]
fn the_prompt_remembers_missed_rules_and_an_unfinished_drill() {
    let (folder, progress) = (Folder::new(), ".local/state/skirmish/progress");
    folder.write(progress, include_str!("../saves/progress-drills"));
    let mut terminal = crate::cli::terminal::Terminal::small(&folder, "");
    terminal.shows("`quiz 3 last-strike` continues from where you stopped.");
    terminal.send("quiz 2 thief seed 1\r").shows("question 1/2>");
    terminal.send("answer 999\r").shows("question 2/2>");
    terminal.quit();
    assert!(folder.read(progress).ends_with("missed thief 3\nleft off: quiz 1 thief\n"));

    let mut looks_in = crate::cli::terminal::Terminal::small(&folder, "");
    looks_in.send("show ants\r").shows("Cost");
    looks_in.quit();

    let mut terminal = crate::cli::terminal::Terminal::small(&folder, "--resume");
    let screen = terminal.ends_in("question 1/1>");
    assert!(screen.contains("Colony: thief") && !screen.contains("error"), "{screen}");
    terminal.send("quiz stop; tutorial 3\r").shows("Lesson 3 of");
    terminal.quit();

    let mut terminal = crate::cli::terminal::Terminal::small(&folder, "--resume");
    terminal.shows("Lesson 3 of");
    terminal.send("tutorial leave\r").ends_in(crate::cli::terminal::START);
    terminal.quit();
    assert!(folder.read(progress).ends_with("left nothing\n"));
}

#[test]
fn in_a_drill_nothing_acts_unseen_on_the_game_behind_it() {
    let drill = "puzzle easy 1; recruit fire; done; step; quiz 3 theft seed 1";
    mentions(&said(&format!("{drill}; hint")), &["the rule called theft: Food never goes below 0."]);
    for command in ["undo", "back", "why"] {
        mentions(refusal(drill, command).help().unwrap(), &["`quiz stop`"]);
    }
    mentions(&said(&format!("{drill}; answer 1; step")), &["That ends the quiz, at question 2 of 3."]);
    play(&format!("{drill}; quiz stop; why; undo"));
}

#[cfg(unix)]
#[test]
fn a_narrow_screen_still_tells_the_lives_that_a_question_needs() {
    let folder = Folder::new();
    let mut terminal =
        crate::cli::terminal::Terminal::start(folder.shell_program("stty cols 40; exec skirmish"), 40);
    terminal.ends_in("100>");
    let screen = terminal.send("quiz 1 removal seed 1\r").ends_in("question 1/1>");
    assert!(screen.contains("/10") && !screen.contains("show units"), "{screen}");
    terminal.quit();
}
