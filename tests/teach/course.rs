//! The built-in course.

use std::collections::BTreeSet;

use serde_json::Value;
use skirmish::{ErrorCode, Session};

use crate::support::{Folder, last, mentions, play, refusal, reply, said};

const COURSE: [&str; 3] = [
    include_str!("../../src/teach/lessons/built_in/ants.lesson"),
    include_str!("../../src/teach/lessons/built_in/orcs.lesson"),
    include_str!("../../src/teach/lessons/built_in/together.lesson"),
];

/// All of a small screen but the prompt's own line.
const ROWS: usize = 23;

fn text(reply: &Value) -> &str {
    reply["text"].as_str().unwrap()
}

fn replies(session: &mut Session, commands: &str) -> Vec<Value> {
    commands.split(';').map(|command| reply(session, command)).collect()
}

/// The last hint of a lesson is its solution.
fn solution(session: &mut Session) -> String {
    let hint = (0..9).map(|_| reply(session, "hint")).last().unwrap();
    hint["hint"]["reason"].as_str().unwrap().split('`').nth(1).unwrap().to_owned()
}

/// A position that the course sets: the commands that lead to it, and its lines of the lesson file.
struct Task {
    way_in: String,
    source: &'static str,
}

impl Task {
    fn all() -> Vec<Self> {
        let mut tasks = Vec::new();
        for lesson in COURSE.iter().flat_map(|part| part.split("\nlesson ").skip(1)) {
            let mut way_in = format!("tutorial {}", lesson.split(':').next().unwrap());
            for source in lesson.split("\nanother") {
                let task = Self { way_in: way_in.clone(), source };
                way_in += &format!("; {}; tutorial retry", task.lines("trap ").next().unwrap_or_default());
                tasks.push(task);
            }
        }
        tasks
    }

    fn lines(&self, keyword: &'static str) -> impl Iterator<Item = &'static str> {
        self.source.lines().filter_map(move |line| line.strip_prefix(keyword))
    }
}

/// The replies to each lesson's solution, from the first lesson to the last.
fn take_the_course() -> Vec<Value> {
    let (mut session, mut played) = (Session::new(), Vec::new());
    let mut opening = reply(&mut session, "explain on; tutorial");
    while opening["lesson"].is_object() {
        let solution = solution(&mut session);
        played.extend(replies(&mut session, &solution));
        opening = reply(&mut session, "next");
    }
    mentions(text(&opening), &["passed every lesson"]);
    played
}

#[test]
fn every_lesson_has_a_tempting_answer_that_fails_and_a_solution_that_passes() {
    for task in Task::all() {
        let mut session = Session::new();
        assert_eq!(reply(&mut session, &task.way_in)["lesson"]["status"], "open", "{}", task.way_in);
        let solution = solution(&mut session);
        assert_eq!(reply(&mut session, &solution)["lesson"]["status"], "passed", "{}", task.way_in);

        let traps: Vec<&str> = task.source.split("\ntrap ").skip(1).collect();
        assert!(!traps.is_empty(), "nothing is tempting in {}", task.way_in);
        for (commands, remark) in traps.iter().map(|trap| trap.split_once("\nbecause ").unwrap()) {
            let tried = format!("{}; {commands}", task.way_in);
            assert_eq!(last(&tried)["lesson"]["status"], "failed", "{tried}");
            mentions(&said(&tried), &[remark.lines().next().unwrap()]);
        }
    }
}

#[test]
fn the_course_passes_the_checks_that_a_teachers_lessons_must() {
    Folder::new().write("all.lesson", COURSE.concat()).replies("tutorial all.lesson");
}

#[test]
fn an_opening_fits_the_screen_and_a_moral_names_only_those_who_are_still_on_it() {
    let kinds =
        [last("show ants"), last("show zombies")].map(|shown| shown["kinds"].as_array().unwrap().clone());
    let kinds: Vec<&str> = kinds.iter().flatten().map(|kind| kind["kind"].as_str().unwrap()).collect();
    for task in Task::all() {
        let mut session = Session::new();
        let opening = reply(&mut session, &task.way_in);
        assert!(text(&opening).lines().count() <= ROWS, "{}", text(&opening));

        let solution = solution(&mut session);
        let ending = reply(&mut session, &solution);
        let lines: Vec<&str> = text(&ending).lines().collect();
        let screen = lines[lines.len().saturating_sub(ROWS)..].join("\n");
        let (above, _) = screen.split_once('✓').expect("the verdict is on the screen");
        let moral: String = task.lines("moral ").collect();
        let named: Vec<&str> = kinds.iter().copied().filter(|&kind| moral.contains(kind)).collect();
        mentions(above, &named);
    }
    assert!(text(&last("tutorial list")).lines().count() <= ROWS);
}

#[test]
fn the_solutions_cover_every_kind_and_rule() {
    let mut covered = BTreeSet::new();
    for reply in take_the_course() {
        let points = reply["explanation"].as_array().into_iter().flatten();
        let cited = points.flat_map(|point| point["rules"].as_array().unwrap());
        let events = reply["events"].as_array().unwrap().iter();
        let fighters = events.flat_map(|event| ["ant", "zombie", "unit"].map(|role| &event[role]));
        covered.extend(cited.chain(fighters).filter_map(Value::as_str).map(str::to_owned));
        // These rules are at work outside any fight or turn, so no explanation cites them.
        let verb = reply["command"].as_str().unwrap().split(' ').next().unwrap();
        let outside = [("recruit", "recruit"), ("done", "invasion"), ("dice", "dice"), ("horde", "digits")];
        covered
            .extend(outside.iter().filter(|(command, _)| *command == verb).map(|(_, rule)| rule.to_string()));
    }
    let topics = last("rules topics");
    let topics =
        topics["rules"].as_array().unwrap().iter().map(|rule| rule["topic"].as_str().unwrap().to_owned());
    assert_eq!(covered, topics.collect());
}

/// Each ruling of the manual, and what a learner must see of it: events that follow one another within one
/// fight or turn, each given by some of its fields. A `!` marks one that must not happen in it.
const SIGHTS: &[(&str, &[&str])] = &[
    ("armor", &["ant_attacked absorbed=true place=0"]),
    ("armor", &["ant_attacked absorbed=true ant=weaver place=1"]),
    ("armor", &["ant_attacked absorbed=true ant=army damage=25 life=20"]),
    ("armor", &["skipped reason=no_attack", "reflected absorbed=true"]),
    ("armor", &["splashed absorbed=true"]),
    ("armor", &["blasted absorbed=1"]),
    ("any-kill", &["zombie_died cause=splash"]),
    ("any-kill", &["zombie_died cause=reflection"]),
    ("any-kill", &["zombie_died cause=attack place=1"]),
    ("any-kill", &["ant_attacked place=1 life=0", "splashed before=0", "zombie_died place=1"]),
    ("reflection", &["zombie_attacked ant=thief before=10", "reflected attack=35 damage=17"]),
    ("blast", &["blasted", "ant_died ant=citronella cause=blast", "blasted"]),
    ("blast", &["raised", "blasted ants=2", "ant_died cause=blast", "!raised", "!reflected"]),
    ("raising", &["raised dying=true", "blasted zombies=1"]),
    ("bonus", &["harvested", "ant_died ant=sugar"]),
    (
        "bonus",
        &["ant_attacked ant=sugar", "skipped reason=no_kill", "zombie_died cause=splash", "!harvested"],
    ),
    ("theft", &["skipped reason=no_food"]),
    ("theft", &["harvested food=5", "stolen amount=5 food=0", "zombie_died food=5"]),
    ("digits", &["horde_arrived zombies=12"]),
    ("adjacent", &["attacked from=0/0 to=1/1"]),
    ("edge", &["stayed reason=edge at=9/8"]),
    ("order", &["moved unit=orc to=1/1", "stayed unit=dwarf at=2/2"]),
    ("order", &["stayed unit=orc reason=occupied", "moved unit=dwarf from=3/7", "moved unit=dwarf to=3/7"]),
    ("charge", &["moved unit=orc to=1/1", "attacked from=1/1"]),
    ("charge", &["moved unit=dwarf from=5/5 to=4/4", "attacked to=4/4 before=3"]),
    ("ceasefire", &["battle_ended outcome=ceasefire", "!moved", "!attacked"]),
];

fn shows(step: &[Value], sight: &[&str]) -> bool {
    let fits = |event: &Value, pattern: &str| {
        pattern.split(' ').all(|field| {
            let (name, value) = field.split_once('=').unwrap_or(("type", field));
            event[name].to_string().replace(['"', '[', ']', '(', ')'], "").replace(',', "/") == value
        })
    };
    let mut rest = step.iter();
    sight.iter().all(|pattern| match pattern.strip_prefix('!') {
        Some(absent) => !rest.clone().any(|event| fits(event, absent)),
        None => rest.any(|event| fits(event, pattern)),
    })
}

#[test]
fn every_ruling_is_seen_to_happen() {
    let played = take_the_course();
    let goes_on = |_: &Value, next: &Value| next["type"] != "fight_began" && next["type"] != "turn_began";
    let steps = || played.iter().flat_map(|reply| reply["events"].as_array().unwrap().chunk_by(goes_on));
    for (ruling, sight) in SIGHTS {
        assert!(steps().any(|step| shows(step, sight)), "`{ruling}`: no solution shows {sight:?}");
    }
    let tables = include_str!("../../docs/rules.md").split("### Rulings").skip(1);
    let rows = tables.flat_map(|table| table.lines().take_while(|line| !line.starts_with('#')));
    let rulings: BTreeSet<&str> = rows.filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    assert_eq!(rulings, SIGHTS.iter().map(|&(ruling, _)| ruling).collect());
}

#[test]
fn lessons_keep_their_numbers_and_names() {
    let released = "first-fight losing queue healing flammable splash armor leafcutter sugar thief voodoo weaver \
                    ninja blast army march ceasefire files attack draw outnumber";
    let listed = last("tutorial list");
    for (index, name) in released.split(' ').enumerate() {
        assert_eq!(listed["lessons"][index]["name"], name);
    }
}

#[test]
fn the_end_of_the_ants_offers_the_campaign_and_puzzles() {
    mentions(&said("tutorial army; answer 45"), &["campaign", "`puzzle`", "230"]);
}

#[test]
fn whatever_a_passed_lesson_offers_can_be_typed() {
    for task in Task::all() {
        let solution = solution(&mut play(&task.way_in));
        for command in task.lines("then ").flat_map(|line| line.split('`').skip(1).step_by(2)) {
            play(&format!("{}; {solution}; {command}", task.way_in));
        }
    }
}

#[test]
fn nothing_is_played_or_given_away_before_a_prediction() {
    for command in ["step", "run", "fight", "quiz", "quiz 3", "solve", "undo", "next"] {
        assert_eq!(refusal("tutorial thief", command).code(), ErrorCode::WrongPhase, "{command}");
    }
    mentions(refusal("tutorial charge", "odds").message(), &["answer the question first"]);
    mentions(last("tutorial thief")["quiz"]["question"].as_str().unwrap(), &["the giant"]);
}

#[test]
fn a_prediction_is_made_once_and_a_retry_asks_another() {
    let mut session = play("quiz thief; tutorial thief; expect error answer lots; tutorial retry");
    let wrong = reply(&mut session, "answer 9");
    assert_eq!([&wrong["answer"]["solution"], &wrong["lesson"]["status"]], ["23", "failed"]);
    mentions(text(&wrong), &["Fight 4", "you said 9, and the answer is 23"]);
    mentions(text(&reply(&mut session, "transcript")), &["> run"]);
    let again = reply(
        &mut session,
        "undo; expect error answer 23; expect error answer both; run; expect error next; tutorial retry",
    );
    mentions(again["quiz"]["question"].as_str().unwrap(), &["the infected zombie"]);
    assert_eq!(reply(&mut session, "answer 8 life.")["answer"]["right"], true);
    assert_eq!(reply(&mut session, "next")["lesson"]["name"], "voodoo");
}

#[test]
fn a_square_can_be_written_in_the_usual_ways() {
    for given in ["3/2", "(3/2)", "3 2", "on (3, 2)", "3 / 2"] {
        assert_eq!(last(&format!("tutorial march; answer {given}"))["answer"]["right"], true, "{given}");
    }
    mentions(refusal("tutorial march", "answer 3").help().unwrap(), &["row/column"]);
}

#[test]
fn a_lesson_is_judged_on_the_state_and_a_failed_try_is_explained() {
    let mut session = play("tutorial queue");
    let failed = reply(&mut session, "recruit bullet; recruit carpenter; done; step; run");
    assert_eq!(failed["lesson"]["status"], "failed");
    mentions(text(&failed), &["Not this time: the game is lost", "used its 25", "retry"]);
    assert_eq!(reply(&mut session, "expect error next; undo 5")["lesson"]["status"], "open");
    let passed = reply(&mut session, "expect error undo; recruit car; recruit bul; done; step 9");
    assert_eq!(passed["lesson"]["status"], "passed");
    let over = refusal("tutorial queue; recruit bullet; done; run", "recruit carpenter");
    mentions(over.help().unwrap(), &["retry"]);
    assert!(!said("tutorial queue; recruit bullet; done; run").contains("used its 25"));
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
        number(
            "tutorial 1; recruit carpenter; done; run; tutorial leave; expect colony army; undo; tutorial"
        ),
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
