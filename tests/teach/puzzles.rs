//! `puzzle`: its par, its verdicts, its nudges, and what the prompt remembers of it.

use serde_json::{Value, json};
use skirmish::Session;

use crate::support::{last, mentions, play, refusal, reply, said};

/// The commands that reach a puzzle's par.
pub fn best_line(puzzle: &str) -> String {
    let solution = last(&format!("{puzzle}; solve"))["solution"]["commands"].take();
    solution
        .as_array()
        .unwrap()
        .iter()
        .map(|command| command.as_str().unwrap())
        .collect::<Vec<_>>()
        .join("; ")
}

fn text(reply: &Value) -> String {
    reply["text"].as_str().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn par_is_the_proved_best_and_reaching_it_leads_on() {
    let mut session = Session::new();
    let start = reply(&mut session, "puzzle easy 3");
    let par = &start["puzzle"]["par"];
    assert_eq!(start["puzzle"], json!({"level": "easy", "number": 3, "par": par}));
    mentions(&text(&start), &[&format!("The goal is to end with {par}"), "Round 1:"]);
    let solution = reply(&mut session, "solve")["solution"].take();
    assert_eq!((&solution["score"], &solution["exact"]), (par, &json!(true)));
    mentions(&text(&reply(&mut session, &best_line("puzzle easy 3"))), &["✓ Goal reached.", "`next`"]);
    assert_eq!(
        reply(&mut session, "puzzle list")["puzzles"],
        json!([{"level": "easy", "number": 3, "par": par, "best": par}])
    );
    assert_eq!(reply(&mut session, "puzzle")["puzzle"]["number"], 4);
    assert_eq!(reply(&mut session, "next")["puzzle"]["number"], 5);
    assert_eq!(reply(&mut session, "done; retry")["events"], last("puzzle easy 5")["events"]);
}

#[test]
fn a_puzzle_lasts_through_undo_and_saves_but_not_through_a_change_of_horde() {
    let mut session = play("puzzle easy 2");
    let mut restored = Session::new();
    restored.restore(&session.save().unwrap()).unwrap();
    assert_eq!(reply(&mut restored, "done")["puzzle"]["number"], 2);
    reply(&mut session, "recruit fire; puzzle; expect colony fire; undo");
    let changed = reply(&mut session, "horde S");
    assert_eq!(changed.get("puzzle"), Some(&Value::Null));
    assert_eq!(reply(&mut session, "undo")["puzzle"]["number"], 2);
    assert_eq!(reply(&mut session, "new ants").get("puzzle"), Some(&Value::Null));
    mentions(refusal("puzzle easy 2; new ants", "next").message(), &["not in a lesson"]);
    assert_eq!(last("tutorial; puzzle easy 2; undo; show")["state"], last("show")["state"]);
}

#[test]
fn hint_and_review_nudge_before_they_tell() {
    let mut session = play("puzzle easy 1");
    let hints: Vec<Value> = (0..4).map(|_| reply(&mut session, "hint")["hint"].take()).collect();
    assert!(hints[..3].iter().all(|hint| hint["command"].is_null()), "{hints:?}");
    assert!(best_line("puzzle easy 1").contains(&hints[3]["command"].as_str().unwrap()["recruit ".len()..]));
    let key = hints[2]["reason"].as_str().unwrap().split(' ').nth(5).unwrap();
    mentions(hints[1]["reason"].as_str().unwrap(), &[key]);
    mentions(&best_line("puzzle easy 1"), &[key]);
    assert!(!hints[0]["reason"].as_str().unwrap().contains(key));

    assert!(!said("puzzle easy 1; done; review").contains("Better"));
    mentions(&said("puzzle easy 1; done; review; review"), &["Better"]);
    mentions(&said("done; review"), &["Better"]);
}

#[test]
fn hint_and_review_blame_the_same_round() {
    let played = "puzzle medium 2; recruit carpenter, fire; done; run; recruit 3 bullets; done; run";
    let review = last(&format!("{played}; review"))["review"].take();
    let slip = review["rounds"].as_array().unwrap().iter().find(|round| round["after"] != round["before"]);
    mentions(&said(&format!("{played}; hint")), &[&format!("your own round {}.", slip.unwrap()["round"])]);
}

#[test]
fn next_passes_over_a_puzzle_that_is_at_par() {
    let dealt = last(&format!("puzzle easy 2; {}; puzzle easy 1; next", best_line("puzzle easy 2")));
    assert_eq!(dealt["puzzle"]["number"], 3);
}

#[test]
fn the_daily_puzzle_is_numbered_by_its_date() {
    let number = last("puzzle easy daily")["puzzle"]["number"].as_u64().unwrap();
    assert!((20250101..30000101).contains(&number));
    assert!(last("puzzle easy daily; new ants; puzzle")["puzzle"]["number"].as_u64() >= Some(number));
}

#[cfg(unix)]
#[test]
fn the_prompt_keeps_bests_and_greets_with_where_play_left_off() {
    use crate::cli::terminal::{START, Terminal};

    let folder = crate::support::Folder::new();
    let mut terminal = Terminal::small(&folder, "");
    terminal.ends_in(START);
    terminal.send(&format!("puzzle easy 1; {}\r", best_line("puzzle easy 1"))).shows("✓ Goal reached.");
    mentions(
        &terminal.send("next\r").shows("an ant's name, then"),
        &["Puzzle easy 2: ", "✓ bullet", "Round 1:"],
    );
    terminal.quit();

    let mut terminal = Terminal::small(&folder, "");
    mentions(&terminal.ends_in(START), &["You last played puzzle easy 2, which you have not won"]);
    mentions(
        &terminal.send("puzzle list\r").shows("hard:"),
        &["1 puzzle solved. The next is `puzzle easy 2`"],
    );
    mentions(&terminal.send("hint\r").shows("for more"), &["The best plan spends"]);
    terminal.send("hint\r").shows("Try `recruit");
    terminal.quit();

    let mut terminal = Terminal::small(&folder, "--resume");
    terminal.shows("You are back in puzzle easy 2. The goal is");
    terminal.quit();
}

#[cfg(unix)]
#[test]
fn stored_bests_are_read_beside_the_lessons() {
    let folder = crate::support::Folder::new();
    folder.write(".local/state/skirmish/progress", include_str!("../saves/progress-puzzles"));
    let mut terminal = crate::cli::terminal::Terminal::open(&folder);
    let screen = terminal.send("puzzle list\r").shows("hard:");
    mentions(
        &screen,
        &[
            "opens lesson 2",
            "last played puzzle medium 7, where you scored 40 of 55",
            "✓ 1 (60)",
            "Not solved: puzzle 7 (40 of 55)",
        ],
    );
}

#[test]
fn a_puzzle_says_that_it_does_without_the_pack() {
    let dealt = last("load docs/examples/spring-term.toml; puzzle easy 2");
    mentions(dealt["notes"][0]["message"].as_str().unwrap(), &["classic rules"]);
    assert!(last("new elves; puzzle easy 2").get("notes").is_none());
}

#[test]
fn a_puzzle_is_shown_again_even_where_moves_are_not_told() {
    let ran = crate::support::Folder::new().run(&["--quiet"], "puzzle easy 2; recruit fire; puzzle");
    assert_eq!(ran.out.matches("Round 1:").count(), 1, "{ran:?}");
}
