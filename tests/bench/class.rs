//! `skirmish check` on a class's download, beside the compiler on each hand-in in turn.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use zip::write::SimpleFileOptions;

use crate::measure::{peak_megabytes, skirmish, whole_run};

const RIGHT: &str = include_str!("../check/programs/Game.java");

pub fn beside_javac() {
    if Command::new("javac").arg("-version").output().is_err() {
        return println!("there is no `javac` to compare with");
    }
    for students in [12, 120] {
        let folder = tempfile::tempdir().unwrap();
        let mut download = zip::ZipWriter::new(File::create(folder.path().join("all.zip")).unwrap());
        let mut javac = 0.0;
        for student in 0..students {
            // Every third has a fault, whose place is then looked for.
            let source = RIGHT.replace("35, 30", if student % 3 == 0 { "35, 35" } else { "35, 30" });
            download.start_file(format!("s_{student}_1_Game.java"), SimpleFileOptions::default()).unwrap();
            download.write_all(source.as_bytes()).unwrap();
            fs::write(folder.path().join("Game.java"), source).unwrap();
            let mut compile = Command::new("javac");
            compile.current_dir(&folder).args(["-d", "classes", "Game.java"]);
            javac += whole_run(compile, "");
        }
        download.finish().unwrap();
        let [(first, megabytes), (second, _)] = [(); 2].map(|()| check(folder.path()));
        println!(
            "{students} students: {first:.1} s, javac {javac:.1} s; {:.1} times, where the aim is 3; \
             {megabytes:.0} MB; a second run {:.3} of the first",
            first / javac,
            second / first
        );
    }
}

/// The seconds, and the most memory of the program itself.
fn check(folder: &Path) -> (f64, f64) {
    let (began, mut megabytes) = (Instant::now(), 0.0);
    let mut command = skirmish(&["check", "all.zip", "--reports", "out"]);
    let mut child = command.current_dir(folder).stdout(Stdio::null()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        megabytes = peak_megabytes(&child).max(megabytes);
        thread::sleep(Duration::from_millis(10));
    }
    assert_eq!(child.wait().unwrap().code(), Some(1), "some fail, and all are checked");
    (began.elapsed().as_secs_f64(), megabytes)
}
