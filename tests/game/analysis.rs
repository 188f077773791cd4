//! `solve`, `hint`, `review` and `odds`. The search itself is tested beside its code.

use serde_json::{Value, json};

use crate::support::{Folder, last, mentions, play, reply, said};

/// Solves, plays the line, and gives the score.
fn solved(start: &str) -> Value {
    let mut session = play(start);
    let before = session.save().unwrap();
    let solution = reply(&mut session, "solve")["solution"].take();
    assert_eq!((session.save().unwrap(), &solution["exact"]), (before, &json!(true)));
    for command in solution["commands"].as_array().unwrap() {
        reply(&mut session, command.as_str().unwrap());
    }
    assert_eq!(reply(&mut session, "show")["state"]["score"], solution["score"]);
    solution["score"].clone()
}

#[test]
fn solve_gives_a_line_that_plays_to_its_score_from_any_phase() {
    assert_eq!(solved("new ants classic"), 230);
    assert_eq!(solved("new ants food 25 hordes N RA"), 45);
    assert_eq!(solved("new ants hordes ZZ S; recruit fire; done; step"), 100);
    assert_eq!(solved("new ants hordes S; recruit fire; done; run"), 90);
    assert_eq!(solved("new ants food 10 hordes G"), Value::Null);
    assert_eq!(solved("done"), Value::Null);
}

#[test]
fn a_search_that_runs_out_of_time_gives_a_line_and_a_bound() {
    let start = format!("new ants food 2000 hordes {}", "SZIAVNRZSGZRVAIN".repeat(20));
    let reply = last(&format!("{start}; solve 1"));
    let solution = &reply["solution"];
    assert_eq!(solution["exact"], false);
    let [score, bound] = ["score", "bound"].map(|field| solution[field].as_u64().expect(field));
    assert!(score < bound, "{solution}");
    let line: Vec<&str> = solution["commands"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    play(&format!("{start}; {}; expect score {score}", line.join("; ")));
    mentions(reply["text"].as_str().unwrap(), &["not exact"]);
}

#[test]
fn following_the_hints_is_perfect_play() {
    let mut session = play("new ants classic");
    loop {
        let hint = reply(&mut session, "hint")["hint"].take();
        assert_eq!(hint["score"], 230);
        match hint["command"].as_str().unwrap() {
            "review" => break,
            command => reply(&mut session, command),
        };
    }
    reply(&mut session, "expect score 230");
    assert_eq!(last("recruit army; done; hint")["hint"]["command"], "undo");
}

#[test]
fn review_finds_the_decision_that_cost_points_or_the_game() {
    let game = "new ants food 40 hordes S G; recruit carpenter, sugar; done; run; done; run";
    let review = last(&format!("{game}; review"))["review"].take();
    assert_eq!((&review["best"], &review["exact"]), (&json!(40), &json!(true)));
    let scores: Vec<_> = review["rounds"]
        .as_array()
        .unwrap()
        .iter()
        .map(|round| json!([round["before"], round["after"]]))
        .collect();
    assert_eq!(scores, [json!([40, 25]), json!([25, null])]);
    mentions(
        &said(&format!("{game}; review")),
        &["Lost 15 points", "the sugar ant (ant 2 of this round)", "lost the game", "too soon"],
    );
}

#[test]
fn a_won_game_shows_the_best_possible() {
    mentions(
        &said("new ants hordes S; recruit army; done; run"),
        &["score is 70", "best possible score is 95"],
    );
    mentions(&said("new ants hordes S; recruit bullet; done; run"), &["That is the best possible"]);
}

#[test]
fn the_odds_of_a_duel_match_the_exact_ones() {
    const BATTLES: f64 = 300_000.0;
    let reply = last("new orcs seed 1 grid OD; odds 300,000");
    for (outcome, chance) in
        [("orcs", 0.074_576_9), ("dwarves", 0.755_934_2), ("draw", 0.169_488_9), ("ceasefire", 0.0)]
    {
        let (share, deviation) = (
            reply["odds"][outcome].as_f64().unwrap() / BATTLES,
            f64::sqrt(chance * (1.0 - chance) / BATTLES),
        );
        assert!((share - chance).abs() <= 5.0 * deviation, "{outcome}: {share}");
        let [low, high] = [0, 1].map(|end| reply["intervals"][outcome][end].as_f64().unwrap());
        assert!((high - low - 2.0 * 1.96 * deviation).abs() < 1e-4 && low <= share + 1e-12 && share < high);
    }
    assert_eq!(reply["survivors"]["orcs"].as_f64(), Some(reply["odds"]["orcs"].as_f64().unwrap() / BATTLES));
    assert_eq!(
        reply["lengths"].as_array().unwrap().iter().map(|count| count.as_f64().unwrap()).sum::<f64>(),
        BATTLES
    );
}

#[test]
fn an_interval_holds_its_share_even_at_none_and_at_all() {
    for battles in (1..=50).chain([1000]) {
        let intervals = &last(&format!("load ceasefire.txt; odds {battles}"))["intervals"];
        assert_eq!([&intervals["orcs"][0], &intervals["ceasefire"][1]], [0.0, 1.0], "{battles}");
    }
}

#[test]
fn odds_depend_on_the_seed_and_not_on_the_threads() {
    let folder = Folder::new();
    let odds = |seed: u32, threads: &str| {
        let mut program = folder.program(&["--json", "-e", &format!("new orcs seed {seed}; odds 5000")]);
        let out = program.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout;
        String::from_utf8(out).unwrap().lines().nth(1).unwrap().to_owned()
    };
    assert_eq!(odds(1, "1"), odds(1, "3"));
    assert_ne!(odds(1, "1"), odds(2, "1"));
}

#[test]
fn odds_neither_use_up_nor_reveal_the_coming_rolls() {
    assert_eq!(last("new orcs seed 4; odds 100; run")["events"], last("new orcs seed 4; run")["events"]);
    let mut session = play("show");
    let mut foretold = |seed| {
        let trial = reply(&mut session, &format!("new orcs seed {seed} grid OD; odds 1"))["odds"].take();
        trial[reply(&mut session, "run; show")["state"]["outcome"].as_str().unwrap()] == 1
    };
    // By chance alone, three in five agree.
    assert!((0..200).filter(|&seed| foretold(seed)).count() < 160);
}

#[test]
fn the_better_line_keeps_the_recruits_that_were_sound() {
    let game = "new ants hordes SZS I";
    let best = solved(game);
    for first in ["bullet", "carpenter", "fire", "leafcutter", "sugar", "thief"] {
        let start = format!("{game}; recruit {first}");
        let is_sound = last(&format!("{start}; solve"))["solution"]["score"] == best;
        let review = last(&format!("{start}, army; done; review"))["review"].take();
        assert_eq!(review["rounds"][0]["better"][0] == first, is_sound, "{first}: {review}");
    }
}
