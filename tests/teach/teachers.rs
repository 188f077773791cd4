//! Teachers' own lesson files.

use serde_json::Value;

use crate::support::{Folder, mentions};

const LESSON: &str = "lesson mine: Mine\nload mine.data\nsay Hello.\ngoal Survive.\nexpect round \
    2\nsolution recruit fire; done; run\n";

#[test]
fn a_teachers_lesson_runs_with_the_files_beside_it() {
    let folder = Folder::new();
    folder.write("class/mine.data", "S");
    for content in [
        LESSON.as_bytes().to_vec(),
        format!("\u{feff}{LESSON}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect(),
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
        ("goal Survive.\n", "", "1:1", "needs a `goal`"),
        ("goal", "gaol", "4:1", "did you mean `goal`"),
        ("load mine.data", "recruit pharoah", "2:9", "pharaoh"),
        ("load mine.data", "recruit 9 army", "2:1", "costs 315"),
        ("load mine.data", "save x.json", "2:1", "only commands that play"),
        ("round 2", "round 1", "1:1", "already reached"),
        ("recruit fire; done; run", "recruit fire; done", "5:8", "solution does not reach"),
        ("round 2", "error tutorial a.lesson", "5:1", "cannot use `expect error`"),
        ("round 2", "outcome orcs", "5:1", "for a battle"),
        ("say Hello.", "allow cheating", "3:7", "`allow` takes"),
    ] {
        let folder = Folder::new();
        folder.write("mine.data", "S").write("a.lesson", LESSON.replacen(old, new, 1));
        mentions(&folder.complaint("tutorial a.lesson"), &[&format!("a.lesson:{place}"), cause]);
    }
}

/// These files are a promise to teachers. Add to them for a new format, and never change them.
const COURSE_V1: &str = include_str!("../saves/course-v1.lesson");
const COURSE_V2: &str = include_str!("../saves/course-v2.lesson");

fn statuses(course: &str, commands: &[&str]) -> Vec<Value> {
    let folder = Folder::new();
    folder.write("a.lesson", course);
    let status = |count| {
        let script = format!("tutorial a.lesson; {}", commands[..count].join(";"));
        folder.replies(script).pop().unwrap()["lesson"]["status"].take()
    };
    (1..=commands.len()).map(status).collect()
}

#[test]
fn lessons_of_each_format_can_be_taken() {
    let first = [
        "expect error undo; done; run; recruit fire; done; run",
        "next; dice 1; step 3",
        "undo 2; dice 6; step 2",
    ];
    assert_eq!(statuses(COURSE_V1, &first), ["passed", "failed", "passed"]);
    let second = [
        "undo 3; expect error undo; recruit fire; done; run",
        "next; answer 22",
        "tutorial retry; answer 1/1",
        "tutorial retry; expect error answer elves; answer the Dwarves",
    ];
    assert_eq!(statuses(COURSE_V2, &second), ["passed", "failed", "failed", "passed"]);
}

#[test]
fn a_faulty_prediction_or_trap_is_refused_with_its_place() {
    for (old, new, place, cause) in [
        ("shop fire, pharaoh", "shop fire, pharoah", "7:12", "pharaoh"),
        ("recruit pharaoh; done; run", "recruit fire; done; run", "10:6", "reaches the goal"),
        ("recruit pharaoh; done; run", "recruit pharaoh", "10:6", "ends too early"),
        ("trap undo 3;", "trap save x.json;", "10:6", "only commands that play"),
        ("trap undo 3; recruit pharaoh; done; run", "trap ;", "10:1", "no command follows"),
        ("trap undo 3; recruit pharaoh; done; run", "hint Burn.", "11:1", "must come after a `trap`"),
        ("then Type `next` for three questions.", "another", "14:1", "after a question"),
        ("[23]", "[24]", "20:8", "the answer in brackets is not what happens in the game"),
        ("[23]", "[23", "20:1", "has no `]`"),
        ("[23]", "[many]", "20:1", "a number, a square"),
        ("[23]", "23", "16:1", "answer in brackets"),
        ("[23]", "[23]; expect food [0]", "20:26", "only one `expect`"),
        ("ask What", "goal What", "25:1", "after a question"),
        ("moral Half of 35.", "goal Win.", "24:1", "not both"),
        ("ask Who wins?", "goal Win.", "30:1", "needs an `ask`"),
        ("solution step\n", "solution step; undo\n", "16:1", "one `step` or `run`"),
        ("answer 22", "answer 23", "21:6", "is the right answer"),
        ("answer 22", "answer lots", "21:13", "does not look like an answer"),
        ("answer 22", "step", "21:6", "one `answer`"),
    ] {
        let folder = Folder::new();
        folder.write("a.lesson", COURSE_V2.replacen(old, new, 1));
        mentions(&folder.complaint("tutorial a.lesson"), &[&format!("a.lesson:{place}"), cause]);
    }
}

#[test]
fn a_learner_may_type_whatever_the_solution_has() {
    let ants = "lesson a: A\nnew ants food 10 hordes G\ngoal Win.\nexpect won\n\
        solution horde S; recruit carpenter; fight; run";
    assert_eq!(statuses(ants, &["horde S", "recruit carpenter", "done", "run"]).last().unwrap(), "passed");
    let orcs = "lesson a: A\nnew orcs grid O/.D\ngoal Add one.\nexpect orcs 2\nsolution place orc 5/5";
    assert_eq!(statuses(orcs, &["place orc 7/7"]).last().unwrap(), "passed");
}

#[test]
fn a_number_below_zero_is_not_taken_for_zero() {
    let course = "lesson a: A\nnew ants hordes S S\nrecruit fire; done\nask How many?\nexpect zombies \
        [0]\nsolution step";
    assert_eq!([statuses(course, &["answer -3"]), statuses(course, &["answer 0"])], [["failed"], ["passed"]]);
}
