//! What the tests share: a session that has been played, and the program in a folder of its own.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use skirmish::{Error, Session};
use tempfile::TempDir;

#[track_caller]
pub fn play(commands: &str) -> Session {
    let mut session = Session::new();
    reply(&mut session, commands);
    session
}

/// The JSON reply to the last of these commands.
#[track_caller]
pub fn reply(session: &mut Session, commands: &str) -> Value {
    match session.run(commands) {
        Ok(replies) => serde_json::from_str(&replies.last().unwrap().json()).unwrap(),
        Err(error) => panic!("{error}\nin: {commands}"),
    }
}

#[track_caller]
pub fn last(commands: &str) -> Value {
    reply(&mut Session::new(), commands)
}

/// The text of the last reply, on one line.
#[track_caller]
pub fn said(commands: &str) -> String {
    last(commands)["text"].as_str().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Fails unless `command` fails after `start`, and leaves the game as it was.
#[track_caller]
pub fn refusal(start: &str, command: &str) -> Error {
    let mut session = play(start);
    let before = session.save().unwrap();
    let error = session.run(command).expect_err(command);
    assert_eq!(session.save().unwrap(), before, "`{command}` failed, but changed the game");
    error
}

/// The events of one type in a reply.
pub fn events<'a>(reply: &'a Value, kind: &str) -> Vec<&'a Value> {
    reply["events"].as_array().unwrap().iter().filter(|event| event["type"] == kind).collect()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// `.ci/wine` names it, so that tests which are built only for Unix can drive it in place of our own.
pub fn windows_program() -> Option<OsString> {
    env::var_os("SKIRMISH_UNDER_WINE")
}

/// An empty folder that is also the program's home.
pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// Writes a campaign of this many rounds, all alike.
    pub fn campaign(&self, name: &str, rounds: usize, horde: &str) {
        for round in 1..=rounds {
            self.write(&format!("{name}/horde_{round}.data"), horde);
        }
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self, inside: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(inside)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn program(&self, arguments: &[&str]) -> Command {
        let mut command = match windows_program() {
            Some(program) => self.under_wine(&program),
            None => self.command(env!("CARGO_BIN_EXE_skirmish")),
        };
        command.args(arguments);
        command
    }

    fn under_wine(&self, program: &OsStr) -> Command {
        let start = r#"
            # Wine reads a terminal's size only once, and loses an Enter or a Ctrl-D that comes too soon.
            stty cols 80 rows 500 -icrnl -icanon 2>/dev/null
            # A test may set these. Wine would then lose its server, and misread the names of files.
            unset TMPDIR
            LC_ALL=C.UTF-8 exec wine "$0" "$@"
        "#;
        let mut wine = self.command("sh");
        wine.args(["-c", start]).arg(program);
        wine.envs(env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"WINE")));
        // Wine's console takes a colour code for text.
        wine.env("NO_COLOR", "1");
        // The prompt's files are then where they would be on Linux.
        wine.env("APPDATA", self.path(".local/state"));
        wine
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env_clear().env("TERM", "xterm");
        command.envs(["HOME", "USERPROFILE", "APPDATA"].map(|name| (name, self.0.path())));
        // Where there is always a display, `watch` would otherwise open a real browser.
        command.env("BROWSER", "/no/such/browser");
        // Windows has no sockets without this.
        command.envs(env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        command
    }

    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
        finish(self.program(arguments), input.as_ref())
    }

    pub fn script(&self, commands: &str) -> Ran {
        self.run(&[], commands)
    }

    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Ran {
        finish(self.shell_program(line), b"")
    }

    /// A line of `sh`, in which `skirmish` is the program.
    #[cfg(unix)]
    pub fn shell_program(&self, line: &str) -> Command {
        let program = PathBuf::from(env!("CARGO_BIN_EXE_skirmish"));
        let mut shell = self.command("sh");
        shell
            .args(["-c", line])
            .env("PATH", format!("{}:/usr/bin:/bin", program.parent().unwrap().display()));
        shell
    }

    /// A line of `sh`, for a user whom permissions bind, in which `./skirmish` is the program.
    #[cfg(unix)]
    pub fn unprivileged(&self, line: &str) -> Command {
        use std::os::unix::process::CommandExt;

        const NOBODY: u32 = 65534;
        // That user may be unable to reach the folder in which the program was built.
        assert_eq!(self.shell(r#"cp "$(command -v skirmish)" ."#).status, 0);
        let mut shell = self.shell_program(line);
        if rustix::process::geteuid().is_root() {
            assert_eq!(self.shell(&format!("chown -R {NOBODY} .")).status, 0);
            shell.uid(NOBODY).gid(NOBODY);
        }
        shell
    }

    /// The replies to a script that must succeed.
    #[track_caller]
    pub fn replies(&self, commands: impl AsRef<[u8]>) -> Vec<Value> {
        let ran = self.run(&["--json", "--seed", "1"], commands);
        assert_eq!(ran.status, 0, "{}", ran.err);
        ran.json()
    }

    #[track_caller]
    pub fn state(&self, commands: &str) -> Value {
        self.replies(format!("{commands}\nshow")).pop().unwrap()["state"].take()
    }

    /// What standard error says of a script that must fail.
    #[track_caller]
    pub fn complaint(&self, commands: &str) -> String {
        let ran = self.script(commands);
        assert_eq!(ran.status, 1, "{ran:?}");
        ran.err
    }
}

fn finish(command: Command, input: &[u8]) -> Ran {
    let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

impl Ran {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Like `assert!(text.contains(..))`, but shows the text.
#[track_caller]
pub fn mentions(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

/// One test for each named script, whose `expect` lines are its assertions.
macro_rules! scenarios {
    ($($name:ident: $script:expr;)*) => {$(
        #[test]
        fn $name() {
            crate::support::play($script);
        }
    )*};
}
pub(crate) use scenarios;
