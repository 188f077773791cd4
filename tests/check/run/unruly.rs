//! Programs that hang, exit, flood or take all memory, and checks that are interrupted.

use std::os::unix::fs::MetadataExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::check::{ANTS, GRID, assert_finds, check, command, planted, report, summary};
use crate::support::{Folder, mentions};

#[test]
#[ignore = "needs a JDK"]
fn each_way_of_not_going_on_is_a_finding_and_the_rest_is_judged() {
    let unruly = "case BULLET -> System.exit(3);
        case PHARAOH -> { while (food >= 0) System.out.println(\"again\"); }
        case SUGAR -> { List<long[]> hoard = new ArrayList<>(); while (food >= 0) hoard.add(new long[1 << 20]); }
        case LEAFCUTTER -> { while (food >= 0) Thread.onSpinWait(); }
        //";
    let report = planted(ANTS, &[("case PHARAOH", unruly), ("35, 30", "35, 35")]);
    let expected = [
        "fail, bullet: The program exits at Game.java:",
        "fail, pharaoh: The program never stops printing at Game.java:",
        "fail, sugar: The program crashes at Game.java:",
        "fail, leafcutter: The program gets stuck at Game.java:",
        "fail, army: The army ant's life is 35, not 30.",
    ];
    mentions(&summary(&report).join("\n"), &expected);
    assert_eq!(report["findings"].as_array().unwrap().len(), expected.len(), "{:#?}", summary(&report));
}

#[test]
#[ignore = "needs a JDK"]
fn a_grid_program_that_never_pauses_is_still_judged() {
    let report = planted(GRID, &[("KEYBOARD.nextLine();", ""), ("DIE.nextInt(6)", "DIE.nextInt(5)")]);
    assert_finds(&report, &["fail, pause: ", "fail, damage: Orcs and dwarves do 1 to 5 damage"]);
}

/// A zombie process, which waits only to be reaped, has gone too.
fn has_gone(id: &str) -> bool {
    let state = std::fs::read_to_string(format!("/proc/{id}/stat"));
    let id = Pid::from_raw(id.parse().unwrap()).unwrap();
    rustix::process::test_kill_process(id).is_err() || state.is_ok_and(|state| state.contains(") Z "))
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        holds()
    })
}

/// Starts a check of a program that leaves processes behind, sends it this signal, and gives its status.
fn stopped_by(signal: Signal) -> ExitStatus {
    let folder = Folder::new();
    // Only Linux keeps a process from leaving its group.
    let escape = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let script = format!(
        "read request; (sleep 600 & echo $! >> all); sh -c 'echo $$ >> all; exec \"$@\"' - {escape} sleep 600 & \
         echo $$ $! >> all; sleep 1; mv all ids; sleep 600"
    );
    let mut check = command(&folder, &["--game", "ants", "--csv", "class.csv", "--", "sh", "-c", &script]);
    let mut child = check.stdout(Stdio::null()).spawn().unwrap();
    let with_ids = || {
        folder
            .names("tmp")
            .iter()
            .map(|name| folder.path("tmp").join(name))
            .find(|scratch| scratch.join("ids").exists())
    };
    assert!(eventually(|| with_ids().is_some()));

    let scratch = with_ids().unwrap();
    assert_eq!(scratch.metadata().unwrap().mode() & 0o777, 0o700, "the scratch folder is private");
    let ids = std::fs::read_to_string(scratch.join("ids")).unwrap();
    assert_eq!(ids.split_whitespace().count(), 4);
    kill_process(Pid::from_child(&child), signal).unwrap();
    let status = child.wait().unwrap();
    assert!(eventually(|| ids.split_whitespace().all(has_gone) && folder.names("tmp").is_empty()));
    assert_eq!(folder.names("."), ["tmp"]);
    status
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    assert_eq!(stopped_by(Signal::INT).signal(), Some(Signal::INT.as_raw()));
}

#[test]
fn nor_does_a_check_that_is_killed() {
    assert_eq!(stopped_by(Signal::KILL).signal(), Some(Signal::KILL.as_raw()));
}

#[test]
fn a_check_that_runs_out_of_time_does_not_pass() {
    for game in ["ants", "orcs"] {
        let ran = check(&Folder::new(), &["--game", game, "--seconds", "1", "--", "sleep", "600"]);
        assert_eq!(ran.status, 2, "{ran:?}");
        mentions(&ran.err, &["the time ran out", "help: `--seconds`"]);
    }
}

#[test]
fn a_command_that_floods_is_a_finding() {
    let report = report(&Folder::new(), &["--game", "ants", "--", "yes", &"chatter ".repeat(100)]);
    assert_eq!(report["findings"][0]["text"], "The program never stops printing.");
}
