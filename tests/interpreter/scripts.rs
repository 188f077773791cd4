//! The program from outside: flags, pipes, exit statuses, `expect`, `source` and JSON.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};
use skirmish::ErrorCode;

use crate::support::{Folder, mentions, refusal};

#[test]
fn a_script_stops_at_its_first_failure_unless_told_to_go_on() {
    let script = "recruit fire\n\n# a note\nshow; recruit wasp; done\nshow\n";
    let stopped = Folder::new().run(&["--json"], script);
    let error = &stopped.json()[2]["error"];
    assert_eq!((stopped.status, stopped.json().len()), (1, 3));
    assert_eq!(
        [&error["code"], &error["file"], &error["line"], &error["column"]],
        [&json!("syntax"), &json!("<stdin>"), &json!(4), &json!(15)]
    );
    mentions(&stopped.err, &["<stdin>:4:15"]);

    let kept = Folder::new().run(&["--json", "--keep-going"], script);
    assert_eq!((kept.status, kept.json().len()), (1, 5));
}

#[test]
fn exit_statuses() {
    let folder = Folder::new();
    folder.write("bad.data", "Z0").write("empty.txt", "").write("binary.skirmish", [0, 0, 0, 7]);
    for (arguments, status) in [
        (&["-e", "done"][..], 0),
        (&["-e", "quit; nonsense"], 0),
        (&["empty.txt"], 0),
        (&["-e", "expect food 1"], 1),
        (&["--keep-going", "-e", "nonsense; quit"], 1),
        (&["bad.data"], 1),
        (&["--resume"], 1),
        (&["--no-such-flag"], 2),
        (&["--seed", "9007199254740992"], 2),
        (&["missing.skirmish"], 2),
        (&["binary.skirmish"], 2),
        (&["."], 2),
    ] {
        assert_eq!(folder.run(arguments, "").status, status, "{arguments:?}");
    }
}

#[test]
fn files_and_commands_run_left_to_right_and_input_follows_only_when_nothing_ran() {
    let folder = Folder::new();
    folder.write("a.txt", "echo a").write("h.data", "G");
    let commands = |arguments: &[&str]| {
        let replies = folder.run(&[&["--json"], arguments].concat(), "echo input").json();
        replies.iter().map(|reply| reply["command"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(
        commands(&["-e", "echo 1", "a.txt", "h.data", "-e", "echo 2"]),
        ["echo 1", "echo a", "load h.data", "echo 2"]
    );
    assert_eq!(commands(&["h.data"]), ["load h.data", "echo input"]);
    assert_eq!(commands(&["-i", "a.txt"]), ["echo a", "echo input"]);
    assert_eq!(commands(&["-", "a.txt"]), ["echo input", "echo a"]);
}

#[test]
fn quiet_shows_only_what_was_asked_for() {
    let ran = Folder::new().run(
        &["--quiet"],
        "horde Z12; recruit fire; done; step; undo; echo \"a; b\"; show food; save g.json",
    );
    assert_eq!(ran.out, "a; b\n85 food\n");
    mentions(&ran.err, &["note:", "<stdin>:1:7"]);
}

#[test]
fn colour_is_for_terminals_and_for_those_who_ask() {
    let folder = Folder::new();
    assert!(!folder.script("recruit fire; done; run").out.contains('\x1b'));
    assert!(folder.run(&["--color", "always"], "recruit fire").out.contains('\x1b'));
    assert!(!folder.run(&["--color", "always", "--json"], "show").out.contains('\x1b'));
}

#[test]
fn the_seed_flag_serves_battles_that_name_none_and_a_drawn_seed_is_shown() {
    let folder = Folder::new();
    assert_eq!(folder.state("load duel.txt")["seed"], 1);
    assert_eq!(folder.state("new orcs seed 9")["seed"], 9);
    let ran = folder.script("new orcs; seed");
    let seed = ran.out.split("The seed is ").nth(1).unwrap().trim_end_matches(".\n");
    mentions(&ran.out, &[&format!("seed {seed}.")]);
}

#[test]
fn json_drives_a_game_over_two_pipes() {
    let folder = Folder::new();
    let mut child = folder.program(&["--json"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (sent, food) in
        [("recruit fire\r\n# and more to come\r\nsh", 85), ("ow\r", 85), ("\nrecruit army\n", 50)]
    {
        input.write_all(sent.as_bytes()).unwrap();
        let reply: Value = serde_json::from_str(&output.next().unwrap().unwrap()).unwrap();
        assert!(reply["events"][0]["food"] == food || reply["state"]["food"] == food, "{reply}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::new();
    folder.write("long.skirmish", "show\n".repeat(20_000)).write("bad.skirmish", "nonsense\n".repeat(20_000));
    let ran = folder.shell("(skirmish long.skirmish; echo $? >&2) | head -1");
    assert_eq!((ran.out.as_str(), ran.err.as_str()), ("> show\n", "141\n"));
    let ran = folder.shell("(skirmish --keep-going bad.skirmish 2>&1 >/dev/null; echo $? >&2) | head -1");
    assert_eq!(ran.err, "141\n");
}

#[cfg(unix)]
#[test]
fn a_command_file_can_be_a_program() {
    let folder = Folder::new();
    folder.write("game", "#!/usr/bin/env skirmish\necho hello\n");
    assert_eq!(folder.shell("cp game copy && chmod +x copy && ./copy --quiet").out, "hello\n");
}

#[test]
fn scripts_write_no_state() {
    let folder = Folder::new();
    folder.replies("recruit fire; tutorial; recruit carpenter; done; run");
    assert_eq!(folder.names(""), [""; 0]);
}

#[test]
fn source_runs_lines_as_if_typed_and_those_before_a_failure_stand() {
    let folder = Folder::new();
    folder
        .write("class/two.skirmish", "load mine.data\nrecruit fire\nrecruit army")
        .write("class/mine.data", "GG");
    let replies = folder.replies("source class/two.skirmish; undo; expect food 85");
    assert_eq!(Path::new(replies[0]["file"].as_str().unwrap()), Path::new("class/mine.data"));
    assert_eq!(replies[3]["command"], "source class/two.skirmish");

    folder.write("bad.skirmish", "recruit fire\nstep\nrecruit army");
    let ran = folder.run(&["--json"], "source bad.skirmish\nshow");
    let oks: Vec<_> = ran.json().iter().map(|reply| reply["ok"] == true).collect();
    assert_eq!((oks, ran.err.matches("bad.skirmish:2:1").count()), (vec![true, false, false], 1));
}

#[test]
fn a_false_claim_shows_expected_and_actual() {
    let ants = "recruit fire, army; done; step";
    let orcs = "new orcs grid OD; dice 4; step";
    for (start, claim, actual) in [
        (ants, "food>55", "the food is 55"),
        (ants, "food -5", "the food is 55"),
        (ants, "colony Fire Ant −5, Army Ant", "the colony is fire 15, army 30"),
        (ants, "round != 1", "the round is 1"),
        (ants, "won", "the phase is invasion"),
        (ants, "score 55", "there is no score until the game is won"),
        (ants, "colony fire 15", "the colony is fire 15, army 30"),
        (ants, "colony army, fire", "the colony is fire 15, army 30"),
        (ants, "horde none", "the horde is standard 10, infected 20, infected 20"),
        (orcs, "outcome draw", "the battle is not over"),
        (orcs, "dwarves 0", "1 dwarf is alive"),
        (orcs, "at 0/1 dwarf 15", "the dwarf on (0/1) has 11 life"),
        (orcs, "at (4/4) orc", "nobody is on (4/4)"),
    ] {
        let error = refusal(start, &format!("expect {claim}"));
        let moment = if start == ants { "in round 1, after fight 1" } else { "after turn 1" };
        assert_eq!(
            (error.code(), error.message()),
            (ErrorCode::Expectation, &*format!("the claim `{claim}` is false: {moment}, {actual}"))
        );
    }
    let error = refusal(ants, "expect error step");
    assert_eq!(
        (error.code(), error.message()),
        (ErrorCode::Expectation, "expected an error, but `step` would succeed")
    );
}

#[test]
fn a_claim_may_use_the_assignments_names_and_negative_numbers() {
    let claims = "expect horde Zombie Ninja 10, Zombie Scientist, Giant Zombie 40; expect food > -5";
    Folder::new().replies(format!("horde NSG; recruit fire; done; {claims}"));
}

#[test]
fn a_tried_source_sees_the_open_quiz_and_the_lesson() {
    let folder = Folder::new();
    folder.write("answer.skirmish", "answer 15").write("cheat.skirmish", "new ants food 999");
    mentions(
        &folder.complaint("recruit fire; quiz; expect error source answer.skirmish"),
        &["would succeed"],
    );
    folder.replies("tutorial; expect error source cheat.skirmish");
}

#[test]
fn expect_error_holds_only_for_a_command_that_can_be_read() {
    for (typo, word) in [
        ("recrut fire", "recrut"),
        ("recruit pharoah", "pharoah"),
        ("step twice", "twice"),
        ("expect colony frie", "frie"),
        ("load 'a", "'a"),
    ] {
        let command = format!("expect error {typo}");
        let error = refusal("new ants", &command);
        assert_eq!(error.code(), ErrorCode::Syntax, "{typo}");
        assert_eq!(error.place().unwrap().column(), command.rfind(word).unwrap() + 1, "{typo}");
    }
    let folder = Folder::new();
    folder.write("typo.skirmish", "recrut fire");
    folder.replies("expect error step 0; expect error recruit honeypot; expect error source typo.skirmish");
}

#[test]
fn a_tried_source_reads_what_it_has_saved() {
    let folder = Folder::new();
    folder.write("both.skirmish", "save a.json; load a.json; watch; watch off");
    mentions(&folder.complaint("expect error source both.skirmish"), &["would succeed"]);
    assert_eq!(folder.names(""), ["both.skirmish"]);
}

#[test]
fn an_isolated_session_sees_no_files() {
    let error = skirmish::Session::isolated()
        .run("load duel.txt; source docs/examples/worked-example.skirmish")
        .unwrap_err();
    assert_eq!((error.code(), error.place().unwrap().column()), (ErrorCode::NotFound, 23));
}

#[test]
fn expect_error_never_does_what_it_asks_about() {
    let folder = Folder::new();
    folder.write("writes.skirmish", "recruit fire; save a.json; step");
    let ran = folder.run(
        &["--keep-going"],
        "expect error save b.json; expect error source writes.skirmish; expect food 100",
    );
    assert_eq!(
        (ran.err.matches("error:").count(), folder.names("")),
        (1, vec!["writes.skirmish".to_owned()])
    );
}

#[test]
fn help_and_completions_come_from_the_arguments() {
    let folder = Folder::new();
    mentions(&folder.run(&["--help"], "").out, &["Examples:", "--keep-going"]);
    mentions(&folder.run(&["--completions", "bash"], "").out, &["complete -F", "--resume"]);
}
