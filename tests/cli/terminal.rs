//! A real pseudo-terminal, for the tests of the prompt.

use std::io::Write;
use std::process::Command;
use std::time::{Duration, Instant};

use expectrl::process::unix::{Signal, WaitStatus};
use expectrl::session::OsSession;

use crate::support::Folder;

pub const START: &str = "round 1/5 · recruit · 100 food>";

/// The program, and the screen that its output has drawn.
pub struct Terminal {
    session: OsSession,
    pub screen: vt100::Parser,
}

impl Terminal {
    /// It is so tall that nothing scrolls away.
    pub fn start(command: Command, columns: u16) -> Self {
        Self::sized(command, columns, 500)
    }

    /// The terminal is only resized once the program has started, which may be too late for its greeting.
    pub fn small(folder: &Folder, arguments: &str) -> Self {
        Self::sized(folder.shell_program(&format!("stty cols 80 rows 24; exec skirmish {arguments}")), 80, 24)
    }

    fn sized(command: Command, columns: u16, rows: u16) -> Self {
        let mut session = expectrl::Session::spawn(command).unwrap();
        session.get_process_mut().set_window_size(columns, rows).unwrap();
        Self { session, screen: vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0) }
    }

    pub fn open(folder: &Folder) -> Self {
        let mut terminal = Self::start(folder.program(&[]), 80);
        terminal.ends_in(START);
        terminal
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.session.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// The deadline only keeps a broken program from hanging the tests.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&str) -> bool) -> String {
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
    pub fn ends_in(&mut self, text: &str) -> String {
        self.until(|screen| screen.ends_with(text))
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> String {
        self.until(|screen| screen.contains(text))
    }

    #[track_caller]
    pub fn quit(&mut self) {
        // Ctrl-D is lost if it comes before the editor reads again.
        self.ends_in(">");
        self.send("\x04");
        assert!(matches!(self.ending(), WaitStatus::Exited(_, 0)));
    }

    pub fn ending(&mut self) -> WaitStatus {
        self.session.get_process().wait().unwrap()
    }

    pub fn kill(&mut self) {
        self.session.get_process_mut().kill(Signal::SIGKILL).unwrap();
        self.ending();
    }
}
