//! The built-in course, and teachers' own lessons.

use std::collections::BTreeSet;

use serde_json::Value;
use skirmish::Session;

use crate::support::{Folder, events, last, mentions, play, reply};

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

/// The last hint of a lesson is its solution.
fn solution(session: &mut Session) -> String {
    let hint = (0..9).map(|_| reply(session, "hint")).last().unwrap();
    hint["hint"]["reason"].as_str().unwrap().split('`').nth(1).unwrap().to_owned()
}

#[test]
fn every_lesson_starts_unsolved_and_the_solutions_cover_every_kind_and_ruling() {
    let (mut session, mut covered) = (Session::new(), BTreeSet::new());
    let mut opening = reply(&mut session, "explain on; tutorial");
    while opening["lesson"].is_object() {
        assert_eq!(opening["lesson"]["status"], "open", "{opening}");
        assert!(opening["text"].as_str().unwrap().lines().count() < 24, "a wall of text: {opening}");
        let solution = solution(&mut session);
        let played: Vec<Value> = solution.split(';').map(|command| reply(&mut session, command)).collect();
        assert_eq!(played.last().unwrap()["lesson"]["status"], "passed", "{opening}");
        for step in &played {
            covered.extend(cited(step));
            let fighters =
                events(step, "fight_began").into_iter().flat_map(|fight| [&fight["ant"], &fight["zombie"]]);
            let units = events(step, "attacked").into_iter().map(|attack| &attack["unit"]);
            covered.extend(fighters.chain(units).map(|kind| kind.as_str().unwrap().to_owned()));
        }
        // These rules are at work outside any fight or turn, so no explanation cites them.
        let log = serde_json::to_string(session.events()).unwrap();
        for (topic, sign) in
            [("recruit", "recruited"), ("invasion", "horde_arrived"), ("dice", "dice_set"), ("digits", "Z12")]
        {
            covered.extend(log.contains(sign).then(|| topic.to_owned()));
        }
        opening = reply(&mut session, "next");
    }
    mentions(opening["text"].as_str().unwrap(), &["passed every lesson"]);
    assert_eq!(covered, topics());
}

#[test]
fn a_lesson_is_judged_on_the_state_and_a_failed_try_is_explained() {
    let mut session = play("tutorial queue");
    let failed = reply(&mut session, "recruit bullet, carpenter; done; run");
    assert_eq!(failed["lesson"]["status"], "failed");
    mentions(failed["text"].as_str().unwrap(), &["Not this time: the game is lost", "tutorial retry"]);
    assert_eq!(reply(&mut session, "expect error next; undo 3")["lesson"]["status"], "open");
    let passed = reply(&mut session, "expect error undo; recruit car; recruit bul; done; step 9");
    assert_eq!(passed["lesson"]["status"], "passed");
    assert_eq!(last("tutorial march; step 4")["lesson"]["status"], "failed");
    assert_eq!(last("tutorial march; step 4; back")["lesson"]["status"], "passed");
}

#[test]
fn the_learner_can_list_jump_skip_retry_and_leave() {
    let mut session = play("recruit army; tutorial; expect error new ants food 999; expect error horde S");
    let mut number = |commands| reply(&mut session, commands)["lesson"]["number"].clone();
    assert_eq!(
        [
            number("tutorial skip"),
            number("tutorial 5"),
            number("recruit fire; tutorial retry; expect ants 0; tutorial")
        ],
        [2, 5, 5]
    );
    assert_eq!(
        number("tutorial 1; recruit bullet; done; run; tutorial leave; expect colony army; undo; tutorial"),
        2
    );
    let lessons = &reply(&mut session, "tutorial list")["lessons"];
    assert_eq!([&lessons[0]["passed"], &lessons[1]["passed"]], [true, false]);
}

#[test]
fn a_lesson_that_allows_new_still_keeps_to_its_game() {
    play("tutorial outnumber; new orcs grid O; expect error new ants");
}

#[test]
fn hints_give_away_more_each_time() {
    let mut session = play("tutorial queue");
    let numbers: Vec<Value> = (0..4).map(|_| reply(&mut session, "hint")["hint"]["number"].clone()).collect();
    assert_eq!(numbers, [1, 2, 3, 3]);
}

const LESSON: &str = "lesson mine: Mine\nload mine.data\nsay Hello.\ngoal Survive.\nexpect round 2\nsolution recruit fire; done; run\n";

#[test]
fn a_teachers_lesson_runs_with_the_files_beside_it() {
    let folder = Folder::new();
    folder.write("class/mine.data", "S");
    for content in [
        LESSON.as_bytes().to_vec(),
        LESSON.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        let replies = folder
            .write("class/a.lesson", content)
            .replies("tutorial class/a.lesson; recruit thief; done; run");
        assert_eq!([&replies[0]["lesson"]["title"], &replies[3]["lesson"]["status"]], ["Mine", "passed"]);
    }
    assert_eq!(folder.run(&["-e", "tutorial", "class/mine.data"], "").status, 1);
    mentions(&folder.run(&["class/a.lesson"], "hint").out, &["Lesson 1 of 1", "Hint 1 of 1"]);
}

#[test]
fn a_faulty_lesson_is_refused_with_its_place() {
    for (old, new, place, cause) in [
        ("lesson mine: Mine", "lesson Mine", "1:1", "begins with a line such as"),
        ("goal Survive.\n", "", "1:1", "lacks a `goal`"),
        ("goal", "gaol", "4:1", "did you mean `goal`"),
        ("load mine.data", "recruit pharoah", "2:9", "pharaoh"),
        ("load mine.data", "recruit 9 army", "2:1", "costs 315"),
        ("load mine.data", "save x.json", "2:1", "only commands that play"),
        ("round 2", "round 1", "1:1", "already holds"),
        ("recruit fire; done; run", "recruit fire; done", "5:8", "solution does not reach"),
        ("round 2", "error tutorial a.lesson", "5:1", "no `expect error`"),
        ("round 2", "outcome orcs", "5:1", "for a battle"),
        ("say Hello.", "allow cheating", "3:7", "`allow` takes"),
    ] {
        let folder = Folder::new();
        folder.write("mine.data", "S").write("a.lesson", LESSON.replacen(old, new, 1));
        mentions(&folder.complaint("tutorial a.lesson"), &[&format!("a.lesson:{place}"), cause]);
    }
}
