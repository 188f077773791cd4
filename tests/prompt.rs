//! The prompt, on a real pseudo-terminal.

use std::io::Write;
use std::process::Command;
use std::time::{Duration, Instant};

use expectrl::process::unix::{Signal, WaitStatus};
use expectrl::session::OsSession;

use crate::support::{Folder, mentions};

const STATE: &str = ".local/state/skirmish";
const START: &str = "round 1/5 · recruit · 100 food>";

/// The program, and the screen that its output has drawn.
struct Terminal {
    session: OsSession,
    screen: vt100::Parser,
}

impl Terminal {
    fn start(command: Command, columns: u16) -> Self {
        let mut session = expectrl::Session::spawn(command).unwrap();
        session.get_process_mut().set_window_size(columns, 500).unwrap();
        Self { session, screen: vt100::Parser::new(500.try_into().unwrap(), columns.try_into().unwrap(), 0) }
    }

    fn open(folder: &Folder) -> Self {
        let mut terminal = Self::start(folder.program(&[]), 80);
        terminal.ends_in(START);
        terminal
    }

    fn send(&mut self, keys: &str) -> &mut Self {
        self.session.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// The deadline only keeps a broken program from hanging the tests.
    #[track_caller]
    fn until(&mut self, holds: impl Fn(&str) -> bool) -> String {
        let (began, mut bytes) = (Instant::now(), [0; 1 << 14]);
        loop {
            match self.session.try_read(&mut bytes) {
                Ok(length @ 1..) => self.screen.process(&bytes[..length]),
                _ if holds(self.screen.screen().contents().trim_end()) => {
                    return self.screen.screen().contents();
                }
                _ if began.elapsed() > Duration::from_secs(60) => {
                    panic!("stuck at:\n{}", self.screen.screen().contents())
                }
                _ => std::thread::sleep(Duration::from_millis(5)),
            }
        }
    }

    #[track_caller]
    fn ends_in(&mut self, text: &str) -> String {
        self.until(|screen| screen.ends_with(text))
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> String {
        self.until(|screen| screen.contains(text))
    }

    #[track_caller]
    fn quit(&mut self) {
        self.send("\x04");
        assert!(matches!(self.session.get_process().wait().unwrap(), WaitStatus::Exited(_, 0)));
    }

    fn kill(&mut self) {
        self.session.get_process_mut().kill(Signal::SIGKILL).unwrap();
        self.session.get_process().wait().unwrap();
    }
}

#[test]
fn a_newcomer_sees_the_tutorial_the_shop_and_what_to_type() {
    let mut terminal = Terminal::open(&Folder::new());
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
fn tab_completes_and_hints_are_grey() {
    let mut terminal = Terminal::open(&Folder::new());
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
    let mut terminal = Terminal::open(&Folder::new());
    let screen = terminal.send("\rload duel.txt\r\r\r").ends_in("turn 2 · 1 orc · 1 dwarf>");
    assert!(!screen.contains("error"));
}

#[test]
fn ctrl_c_clears_the_line_and_stops_long_work_but_keeps_the_game() {
    let mut terminal = Terminal::open(&Folder::new());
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
    let mut terminal = Terminal::open(&Folder::new());
    terminal.send("\x1b[200~recruit\u{a0}fire\n\nrecruit wasp\nrecruit army\ndone\n\x1b[201~\r");
    mentions(&terminal.ends_in("invasion · 50 food>"), &["not `wasp`"]);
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
    resumed.ends_in("invasion · 85 food>");
    resumed.send("undo 3\r").ends_in(START);
    assert_eq!(folder.run(&["--resume"], "expect food 100; expect error undo").status, 0);
}

#[test]
fn a_journal_of_version_1_resumes_even_if_its_last_write_was_torn() {
    let (folder, journal) = (Folder::new(), include_str!("saves/journal-v1.jsonl"));
    folder.write(&format!("{STATE}/journals/1-1.jsonl"), journal);
    assert_eq!(folder.run(&["--resume"], "expect turn 1; undo 2; expect colony fire 15").status, 0);
    folder.write(&format!("{STATE}/journals/1-1.jsonl"), &journal[..journal.len() - 9]);
    let ran = folder.run(&["--resume"], "expect turn 0");
    assert_eq!((ran.status, ran.err.contains("note:")), (0, true), "{}", ran.err);
}

#[test]
fn prompts_keep_their_own_journals_and_only_the_last_few_stay() {
    let folder = Folder::new();
    let mut long_lived = Terminal::open(&folder);
    long_lived.send("recruit army\r").ends_in("65 food>");
    for _ in 0..7 {
        let mut brief = Terminal::open(&folder);
        brief.send("recruit fire\r").ends_in("85 food>");
        brief.quit();
    }
    assert_eq!(folder.names(&format!("{STATE}/journals")).len(), 5 + 1);
    long_lived.send("recruit army\r").ends_in("30 food>");
    assert_eq!(folder.run(&["--resume"], "expect colony army, army").status, 0);
}

#[test]
fn lessons_passed_are_remembered() {
    let folder = Folder::new();
    folder.write(&format!("{STATE}/progress"), include_str!("saves/progress-v1"));
    let mut first = Terminal::open(&folder);
    first.send("tutorial\r").shows("Lesson 3 of");
    first.send("recruit carpenter, bullet; done; run\r").shows("Goal reached");
    first.kill();
    Terminal::open(&folder).send("tutorial\r").shows("Lesson 4 of");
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
    let mut terminal = Terminal::start(folder.program(&[]), 40);
    terminal.ends_in(">");
    terminal.send("\x0c");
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
fn with_nothing_to_resume_no_command_runs() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(folder.program(&["--resume", "-e", "save keep.json"]), 80);
    terminal.shows("no game to resume");
    assert!(matches!(terminal.session.get_process().wait().unwrap(), WaitStatus::Exited(_, 1)));
    assert!(!folder.path("keep.json").exists());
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
