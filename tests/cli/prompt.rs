//! The prompt, on a real pseudo-terminal.

use expectrl::process::unix::{Signal, WaitStatus};

use crate::cli::terminal::{START, Terminal};
use crate::support::{Folder, mentions};

#[test]
fn a_newcomer_sees_the_tutorial_the_shop_and_what_to_type() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder);
    let screen = terminal.ends_in(START);
    mentions(&screen, &["`tutorial`", "✓ army", "Next: `recruit carpenter`"]);
    assert!(screen.trim_end().lines().count() <= 24);
    terminal.send("recruit army\r").ends_in("65 food>");
    terminal.send("done\r").ends_in("invasion · 65 food>");
    mentions(&terminal.send("step\rrun\r").ends_in("lost · 80 food>"), &["`undo` goes back"]);
    terminal.send("show grid\rload horde_3.data\r").shows("scientist ×10");
    assert!(!terminal.ends_in(START).contains("error"));
    terminal.quit();
}

#[test]
fn a_pack_on_the_command_line_says_once_what_to_type() {
    let folder = Folder::new();
    folder.write("pack.toml", "game = \"ants\"");
    let screen = Terminal::start(folder.program(&["pack.toml"]), 80).ends_in(START);
    assert_eq!(screen.matches("Next:").count(), 1, "{screen}");
}

#[test]
fn tab_completes_and_hints_are_grey() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder);
    terminal.send("recr\tc\t").shows("carpenter (10)");
    terminal.send("i").ends_in("recruit citronella");
    let (row, column) = terminal.screen.screen().cursor_position();
    let dim = |column| terminal.screen.screen().cell(row, column).unwrap().dim();
    assert!(dim(column) && !dim(column - 1));
    let verb = terminal.screen.screen().cell(row, column - 4).unwrap().fgcolor();
    assert_ne!(verb, vt100::Color::Default);
    terminal.send("\t\r").ends_in("75 food>");
    terminal.send("load due\t\r").ends_in("turn 0 · 1 orc · 1 dwarf>");
}

#[test]
fn enter_steps_only_while_something_is_under_way() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder);
    let screen = terminal.send("\rload duel.txt\r\r\r").ends_in("turn 2 · 1 orc · 1 dwarf>");
    assert!(!screen.contains("error"));
}

#[test]
fn ctrl_c_clears_the_line_and_stops_long_work_but_keeps_the_game() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder);
    terminal.send("load full.txt\r").ends_in("dwarves>");
    terminal.send("new ants").shows("> new ants");
    terminal.send("\x03").ends_in("dwarves>");
    terminal.send("odds 1000000000\r").shows("Ctrl-C stops");
    terminal.send("\x03").shows("Outcomes of");
    terminal.ends_in("dwarves>");
    terminal
        .send(&format!("new ants food 900 hordes {}; solve 600\r", "SZIAVNRZSGZRVAIN ".repeat(30)))
        .shows("Searching");
    terminal.send("\x03").shows("not exact");
    terminal.ends_in("900 food>");
    terminal.send("undo\r").ends_in("dwarves>");
    terminal.quit();
}

#[test]
fn every_pasted_line_runs() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder);
    terminal.send("\x1b[200~recruit\u{a0}fire\n\nrecruit wasp\nrecruit army\ndone\n\x1b[201~\r");
    mentions(&terminal.ends_in("invasion · 50 food>"), &["not `wasp`"]);
}

#[test]
fn a_dumb_terminal_gets_no_escape_codes() {
    let folder = Folder::new();
    let mut program = folder.program(&[]);
    program.env("TERM", "dumb");
    let mut terminal = Terminal::start(program, 80);
    terminal.ends_in(START);
    terminal.send("recruit fire\ndone\n\n").ends_in("invasion · 90 food>");
    let colored = terminal.screen.screen().rows_formatted(0, 80).any(|row| row.contains("\x1b[3"));
    assert!(!colored);
    terminal.quit();
}

#[test]
fn forty_columns_are_enough() {
    let folder = Folder::new();
    // The terminal is only resized once the program has started, which may be too late for its greeting.
    let mut terminal = Terminal::start(folder.shell_program("stty cols 40; exec skirmish"), 40);
    terminal.ends_in(">");
    terminal
        .send("horde AR\rshow\rshow zombies\rrecruit citronella\rdone\rrun\rwhy\rhelp\rrecruit pharoah\r");
    terminal
        .send("new orcs seed 1\rstep 3\rodds 999\rshow units\rrules\rtutorial list\rtutorial\r")
        .ends_in("10>");
    let screen = terminal.screen.screen();
    assert_eq!((0..500).find(|&row| screen.row_wrapped(row)), None, "{}", screen.contents());
}

#[test]
fn interactive_goes_on_to_the_prompt_even_after_a_failure() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(folder.program(&["-i", "-e", "recruit fire; nonsense"]), 80);
    terminal.ends_in("85 food>");
    terminal.quit();
}

#[test]
fn the_editor_stays_out_of_redirected_output() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(folder.shell_program("skirmish > out.txt"), 80);
    terminal.ends_in(START);
    terminal.send("recruit fire\r").ends_in("85 food>");
    terminal.quit();
    assert!(folder.read("out.txt").contains("Recruited") && !folder.read("out.txt").contains('\x1b'));
}

/// Git Bash without ConPTY is read in the same way.
#[test]
fn a_terminal_without_the_editor_still_shows_the_label() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(folder.shell_program("TERM=dumb skirmish > out.txt"), 80);
    terminal.ends_in(START);
    terminal.send("recruit fire\n").ends_in("85 food>");
    terminal.quit();
    assert!(folder.read("out.txt").contains("Recruited") && !folder.read("out.txt").contains("food>"));
}

#[test]
fn ctrl_c_clears_the_progress_bar_and_ends_a_script_by_its_signal() {
    let folder = Folder::new();
    let script = "stty echo echoctl; exec skirmish -q full.txt -e 'odds 1000000000; echo onward'";
    let mut terminal = Terminal::start(folder.shell_program(script), 80);
    terminal.shows("Ctrl-C stops");
    let screen = terminal.send("\x03").shows("Outcomes of");
    assert!(!screen.contains("Ctrl-C stops"), "{screen}");
    assert!(matches!(terminal.ending(), WaitStatus::Signaled(_, Signal::SIGINT, _)));
}

#[test]
fn next_does_not_end_a_quiz() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder);
    terminal.send("puzzle easy 1; quiz 2\r").ends_in("question 1/2>");
    terminal.send("next\r").shows("you are in a quiz");
    terminal.ends_in("question 1/2>");
}
