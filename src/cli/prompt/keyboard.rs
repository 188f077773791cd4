//! Reads what is typed, on terminals that the line editor serves and on those that it does not.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use rustyline::error::ReadlineError;

use super::editor::Editor;

/// A line that comes sooner than this after the prompt was already waiting.
const QUICKEST_KEY: Duration = Duration::from_millis(50);

pub struct Keyboard {
    /// Whether the terminal can only hand over whole lines.
    is_plain: bool,
    /// Only on Windows. Elsewhere the terminal marks a paste, and the editor returns it whole.
    paste: Option<UnmarkedPaste>,
}

impl Keyboard {
    pub fn new() -> Self {
        let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
        // Git Bash without ConPTY is a terminal but no console, and there the editor shows no label.
        let lacks_console = cfg!(windows) && terminal_size::terminal_size().is_none();
        Self { is_plain: is_dumb || lacks_console, paste: cfg!(windows).then(UnmarkedPaste::default) }
    }

    pub fn read(&mut self, editor: &mut Editor, label: &str, styled: &str) -> rustyline::Result<String> {
        loop {
            let asked = Instant::now();
            let line = if self.is_plain { read_plain(label) } else { editor.readline(&(label, styled)) }?;
            if !self.paste.as_mut().is_some_and(|paste| paste.skips(&line, asked.elapsed())) {
                return Ok(line);
            }
        }
    }
}

fn read_plain(label: &str) -> rustyline::Result<String> {
    let mut screen: Box<dyn Write> =
        if io::stdout().is_terminal() { Box::new(io::stdout()) } else { Box::new(io::stderr()) };
    screen.write_all(label.as_bytes())?;
    screen.flush()?;
    Ok(io::stdin().lines().next().ok_or(ReadlineError::Eof)??)
}

/// Tells the blank lines of a paste, which mean nothing, from presses of Enter, which step.
#[derive(Default)]
struct UnmarkedPaste {
    /// Whether text came last, but for skipped lines. Enter held down is quick too, but follows none.
    follows_text: bool,
}

impl UnmarkedPaste {
    fn skips(&mut self, line: &str, waited: Duration) -> bool {
        let is_blank = line.trim().is_empty();
        let skips = is_blank && self.follows_text && waited < QUICKEST_KEY;
        self.follows_text = skips || !is_blank;
        skips
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each line comes with the milliseconds for which the prompt waited.
    fn lines_run<'a>(lines: &[(&'a str, u64)]) -> Vec<&'a str> {
        let mut paste = UnmarkedPaste::default();
        let run = lines.iter().filter(|(line, waited)| !paste.skips(line, Duration::from_millis(*waited)));
        run.map(|(line, _)| *line).collect()
    }

    #[test]
    fn the_blank_lines_of_a_paste_do_not_step() {
        assert_eq!(lines_run(&[("done", 900), ("", 1), (" ", 1), ("show", 1), ("", 1)]), ["done", "show"]);
    }

    #[test]
    fn enter_steps_whether_pressed_or_held() {
        assert_eq!(lines_run(&[("done", 900), ("", 1), ("", 400), ("", 30), ("", 0)]), ["done", "", "", ""]);
    }
}
