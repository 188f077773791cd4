//! What the prompt keeps between runs: the history, the game and the lessons passed.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, SystemTime};

use expectrl::process::unix::WaitStatus;

use crate::cli::terminal::{START, Terminal};
use crate::support::{Folder, mentions};

const STATE: &str = ".local/state/skirmish";
const JOURNALS: &str = ".local/state/skirmish/journals";
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn play_at_prompt(folder: &Folder, commands: &str, label: &str) {
    let mut terminal = Terminal::open(folder);
    terminal.send(commands).send("\r").ends_in(label);
    terminal.quit();
}

#[track_caller]
fn resumes_with(folder: &Folder, claim: &str) {
    let ran = folder.run(&["--resume"], format!("expect {claim}"));
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}

fn date(folder: &Folder, journal: &str, date: SystemTime) {
    File::open(folder.path(JOURNALS).join(journal)).unwrap().set_modified(date).unwrap();
}

#[test]
fn history_is_written_as_you_go() {
    let folder = Folder::new();
    let mut first = Terminal::open(&folder);
    first.send("recruit weaver\r").ends_in("80 food>");
    first.kill();
    Terminal::open(&folder).send("\x1b[A\r").ends_in("80 food>");
}

#[test]
fn a_damaged_history_or_an_unwritable_folder_is_warned_of_once() {
    for (name, warning) in [(&*format!("{STATE}/history"), "is damaged"), (".local", "cannot be kept")] {
        let folder = Folder::new();
        folder.write(name, b"\xff\xfe\0\x1b[2J\n");
        let screen = Terminal::open(&folder).send("recruit fire\rrecruit fire\r").ends_in("70 food>");
        assert_eq!(screen.matches("note:").count(), 1, "{screen}");
        mentions(&screen.replace("\n     ", ""), &[warning]);
    }
}

#[test]
fn resume_brings_the_game_back_after_a_kill_and_a_new_prompt() {
    let folder = Folder::new();
    let mut first = Terminal::open(&folder);
    first
        .send("recruit army\rundo\rrecruit 3 fire; done; run; back 3; redo; back\r")
        .ends_in("invasion · 85 food>");
    first.send("tutorial; recruit bullet\r").ends_in("recruit · 0 food>");
    first.kill();
    Terminal::open(&folder).send("show food\r").shows("\n100 food");

    let mut resumed = Terminal::start(folder.program(&["--resume"]), 80);
    resumed.shows("Lesson 1 of");
    resumed.send("tutorial leave\r").ends_in("invasion · 85 food>");
    resumed.send("undo 3\r").ends_in(START);
    assert_eq!(folder.run(&["--resume"], "expect food 100; expect error undo").status, 0);
}

#[test]
fn a_journal_of_version_1_resumes_even_if_its_last_write_was_torn() {
    let (folder, journal) = (Folder::new(), include_str!("../saves/journal-v1.jsonl"));
    folder.write(&format!("{JOURNALS}/1-1.jsonl"), journal);
    assert_eq!(folder.run(&["--resume"], "expect turn 1; undo 2; expect colony fire 15").status, 0);
    folder.write(&format!("{JOURNALS}/1-1.jsonl"), &journal[..journal.len() - 9]);
    let ran = folder.run(&["--resume"], "expect turn 0");
    assert_eq!((ran.status, ran.err.contains("note:")), (0, true), "{}", ran.err);
}

#[test]
fn a_journal_that_was_torn_within_a_letter_keeps_its_other_letters() {
    let start = r#"{"skirmish":"journal","version":2}
{"command":"load p.toml","events":1}
{"type":"campaign_started","food":100,"hordes":[{"zombies":"Z"}],"pack":{"game":"ants","title":"Été"}}
{"command":"load é"#;
    let folder = Folder::new();
    folder.write(&format!("{JOURNALS}/1-1.jsonl"), &start.as_bytes()[..start.len() - 1]);
    let ran = folder.run(&["--resume"], "show pack");
    assert!(ran.out.contains("title = \"Été\""), "{ran:?}");
}

#[test]
fn a_journal_that_goes_on_under_a_pack_resumes() {
    let folder = Folder::new();
    folder.write(&format!("{JOURNALS}/1-1.jsonl"), include_str!("../saves/journal-v2.jsonl"));
    resumes_with(&folder, "elves 1; expect turn 1; undo 2; expect colony fire");
}

#[test]
fn dismiss_and_autoplay_are_each_one_command_to_undo_after_resuming() {
    let folder = Folder::new();
    play_at_prompt(
        &folder,
        "new ants hordes S Z; recruit army, fire; dismiss army; autoplay",
        "won · 100 food>",
    );
    let stored = Folder::new();
    stored.write(&format!("{JOURNALS}/1-1.jsonl"), include_str!("../saves/journal-groups.jsonl"));
    for folder in [folder, stored] {
        resumes_with(
            &folder,
            "won; undo; expect colony fire; expect round 1; undo; expect colony army, fire",
        );
    }
}

#[test]
fn prompts_keep_their_own_journals_and_only_the_last_few_stay() {
    let folder = Folder::new();
    let mut long_lived = Terminal::open(&folder);
    long_lived.send("recruit army\r").ends_in("65 food>");
    for _ in 0..7 {
        play_at_prompt(&folder, "recruit fire", "85 food>");
    }
    assert_eq!(folder.names(JOURNALS).len(), 5);
    long_lived.send("recruit army\r").ends_in("30 food>");
    resumes_with(&folder, "colony army, army; undo 2; expect food 100");
    assert_eq!(folder.names(JOURNALS).len(), 5);
}

#[test]
fn spaces_at_the_ends_of_its_lines_do_not_spoil_the_progress() {
    let folder = Folder::new();
    folder.write(&format!("{STATE}/progress"), include_str!("../saves/progress-v1").replace('\n', " \n"));
    Terminal::open(&folder).send("tutorial\r").shows("Lesson 3 of");
}

#[test]
fn lessons_passed_are_remembered() {
    let folder = Folder::new();
    folder.write(&format!("{STATE}/progress"), include_str!("../saves/progress-v1"));
    let mut first = Terminal::open(&folder);
    first.send("tutorial\r").shows("Lesson 3 of");
    first.send("recruit carpenter, bullet; done; run\r").shows("Goal reached");
    first.kill();
    Terminal::open(&folder).send("tutorial\r").shows("Lesson 4 of");
}

#[test]
fn with_nothing_to_resume_no_command_runs() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(folder.program(&["--resume", "-e", "save keep.json"]), 80);
    terminal.shows("no game to resume");
    assert!(matches!(terminal.ending(), WaitStatus::Exited(_, 1)));
    assert!(!folder.path("keep.json").exists());
}

#[test]
fn moves_made_on_the_way_to_the_prompt_are_kept() {
    let folder = Folder::new();
    play_at_prompt(&folder, "recruit army", "65 food>");
    let mut terminal = Terminal::start(folder.program(&["--resume", "-e", "recruit fire", "-i"]), 80);
    terminal.ends_in("50 food>");
    terminal.kill();
    resumes_with(&folder, "colony army, fire");
}

#[test]
fn journals_dated_in_the_future_neither_win_nor_push_newer_games_out() {
    let folder = Folder::new();
    for number in 1..=6 {
        let name = format!("{number}-1.jsonl");
        folder.write(&format!("{JOURNALS}/{name}"), include_str!("../saves/journal-v1.jsonl"));
        date(&folder, &name, SystemTime::now() + DAY * number);
    }
    resumes_with(&folder, "turn 1");
    play_at_prompt(&folder, "recruit army", "65 food>");
    resumes_with(&folder, "colony army");
    play_at_prompt(&folder, "recruit fire", "85 food>");
    resumes_with(&folder, "colony fire");

    let kept = folder.names(JOURNALS);
    assert_eq!(kept[2..], ["4-1.jsonl", "5-1.jsonl", "6-1.jsonl"]);
    // The last game was played on a machine whose clock is ahead, and a false date has come true.
    date(&folder, &kept[1], SystemTime::now() + DAY);
    date(&folder, &kept[2], SystemTime::now());
    resumes_with(&folder, "colony fire");
}

#[test]
fn a_journal_from_the_first_release_wins_if_it_is_the_newest() {
    let folder = Folder::new();
    play_at_prompt(&folder, "recruit army", "65 food>");
    folder.write(&format!("{JOURNALS}/1-1.jsonl"), include_str!("../saves/journal-v1.jsonl"));
    resumes_with(&folder, "turn 1");
    date(&folder, "1-1.jsonl", SystemTime::now() + DAY);
    resumes_with(&folder, "colony army");
}

/// On Windows a lock would stop the prompt from writing its journal, or another from reading it.
#[test]
fn a_journal_in_use_is_not_locked() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder);
    terminal.send("recruit army\r").ends_in("65 food>");
    File::open(folder.path(JOURNALS).join(&folder.names(JOURNALS)[0])).unwrap().try_lock().unwrap();
    resumes_with(&folder, "colony army");
}

#[test]
fn the_state_folder_is_private_even_if_it_was_not() {
    let folder = Folder::new();
    for _ in 0..2 {
        Terminal::open(&folder).quit();
        assert_eq!(fs::metadata(folder.path(STATE)).unwrap().permissions().mode() & 0o777, 0o700);
        fs::set_permissions(folder.path(STATE), Permissions::from_mode(0o755)).unwrap();
    }
}

#[test]
fn a_history_that_cannot_be_opened_is_not_called_damaged_and_the_game_is_kept() {
    let folder = Folder::new();
    let history = format!("{STATE}/history");
    folder.write(&history, "#V2\nshow\n");
    let program = folder.unprivileged(&format!("chmod 0 {history}; ./skirmish"));
    let mut terminal = Terminal::start(program, 80);
    terminal.ends_in(START);
    let screen = terminal.send("recruit fire\r").ends_in("85 food>");
    mentions(&screen, &["you type cannot be kept"]);
    assert_eq!(screen.matches("note:").count(), 1, "{screen}");
    assert!(folder.path(&history).exists());
    resumes_with(&folder, "colony fire");
}
