//! The Windows program at a console, which Wine joins to a pseudo-terminal. `.ci/wine --console` runs these.

use expectrl::process::unix::WaitStatus;

use crate::cli::terminal::{START, Terminal};
use crate::support::Folder;

#[test]
#[ignore = "needs Wine"]
fn tab_completes_and_a_name_keeps_its_accent() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder);
    terminal.send("recr\tcit\t\r").ends_in("75 food>");
    terminal.send("save Zoë.json; undo\r").ends_in(START);
    terminal.quit();
    assert_eq!(folder.state("load Zoë.json")["food"], 75);
}

#[test]
#[ignore = "needs Wine"]
fn ctrl_c_stops_long_work_each_time_and_keeps_the_game() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder);
    terminal.send("load full.txt\r").ends_in("dwarves>");
    for time in 1..=2 {
        terminal
            .send("odds 1000000000\r")
            .until(|screen| screen.split("> odds").nth(time).is_some_and(|reply| reply.contains("Playing")));
        terminal
            .send("\x03")
            .until(|screen| screen.matches("Outcomes of").count() == time && screen.ends_with('>'));
    }
    terminal.send("undo\r").ends_in(START);
    terminal.quit();
}

#[test]
#[ignore = "needs Wine"]
fn ctrl_c_ends_a_script_with_status_130() {
    let folder = Folder::new();
    let program = folder.program(&["-q", "full.txt", "-e", "odds 1000000000; save onward.json"]);
    let mut terminal = Terminal::start(program, 80);
    terminal.shows("Playing");
    terminal.send("\x03").shows("Outcomes of");
    assert!(matches!(terminal.ending(), WaitStatus::Exited(_, 130)));
    assert!(!folder.path("onward.json").exists());
}

#[test]
#[ignore = "needs Wine"]
fn a_check_asks_first_and_ctrl_c_leaves_no_file() {
    let folder = Folder::new();
    folder.write("tmp/other", "").write("sam/game.bat", "@echo x > started\r\n:again\r\n@goto again\r\n");
    let mut check = folder.program(&["check", "--game", "ants", "sam", "--", "cmd", "/c", "game.bat"]);
    check.env("WINETMP", folder.path("tmp"));
    let mut terminal = Terminal::start(check, 80);
    terminal.shows("Type yes or no");
    let has_started = |name: &String| folder.path("tmp").join(name).join("started").exists();
    terminal.send("yes\r").until(|_| folder.names("tmp").iter().any(has_started));
    assert!(matches!(terminal.send("\x03").ending(), WaitStatus::Exited(_, 130)));
    assert_eq!(folder.names("tmp"), ["other"]);
}
