//! A system that cannot confine, made by a filter that takes a system call away, as some containers do.

use std::thread;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::check::{check, command};
use crate::cli::terminal::Terminal;
use crate::support::{Folder, mentions};

const QUESTION: &str = "Is this your own program? Type yes or no:";

/// The filter holds for one thread, and for the processes that it starts.
pub fn without(call: i64, test: impl FnOnce() + Send) {
    let missing = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new([(call, vec![])].into(), SeccompAction::Allow, missing, processor);
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    thread::scope(|scope| {
        scope.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            test();
        });
    });
}

/// Two hand-ins, each of which leaves a file behind if it is run.
fn class() -> Folder {
    let folder = Folder::new();
    let script = format!(": > {}; exit 1", folder.path("ran").display());
    folder.write("sam/game.sh", &script).write("kim/game.sh", &script);
    folder
}

#[test]
fn nothing_runs_without_the_flag() {
    for (call, cause) in [(libc::SYS_landlock_create_ruleset, "Landlock"), (libc::SYS_seccomp, "seccomp")] {
        without(call, || {
            let folder = class();
            let ran = check(&folder, &["sam", "--", "sh", "game.sh"]);
            assert_eq!((ran.status, folder.path("ran").exists()), (2, false));
            mentions(&ran.err, &["nothing was run", cause, "--unconfined"]);
            check(&folder, &["sam", "--unconfined", "--", "sh", "game.sh"]);
            assert!(folder.path("ran").exists());
        });
    }
}

#[test]
fn at_a_terminal_one_folder_gets_one_question() {
    without(libc::SYS_landlock_create_ruleset, || {
        for (answer, runs) in
            [("Yes\n", true), ("y\n", true), ("no\n", false), ("\n", false), ("\x04", false)]
        {
            let folder = class();
            let mut terminal = Terminal::start(command(&folder, &["sam", "--", "sh", "game.sh"]), 200);
            terminal.ends_in(QUESTION);
            assert!(!folder.path("ran").exists());
            let screen = terminal.send(answer).until(|screen| screen.contains("help:"));
            assert_eq!(
                (folder.path("ran").exists(), screen.matches(QUESTION).count()),
                (runs, 1),
                "{screen}"
            );
        }
    });
}

#[test]
fn a_class_gets_no_question() {
    without(libc::SYS_landlock_create_ruleset, || {
        let folder = class();
        let mut terminal = Terminal::start(command(&folder, &["sam", "kim", "--", "sh", "game.sh"]), 200);
        let screen = terminal.until(|screen| screen.contains("--unconfined"));
        assert!(!screen.contains(QUESTION) && !folder.path("ran").exists(), "{screen}");
    });
}
