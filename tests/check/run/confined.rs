//! What a program can reach. Every file, socket and process that it tries for belongs to the test.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::{Command, Stdio};

use crate::check::{ANTS, assert_finds, check, command, edited, hand_in, report};
use crate::support::{Folder, mentions};

/// Whether this line of shell succeeds as sam's program. It says so in the last words of a crash.
#[track_caller]
fn succeeds(folder: &Folder, flags: &[&str], line: &str) -> bool {
    // The check starts it several times, and one try is enough.
    let script = format!(
        "[ -s said ] || if ({line}) >/dev/null 2>&1; then echo it worked; else echo it failed; fi > said; \
         cat said; exit 1"
    );
    folder.write("sam/try.sh", script.replace("OUTSIDE", folder.path("").to_str().unwrap()));
    let mut check = command(folder, &[flags, &["sam", "--", "sh", "try.sh"]].concat());
    let said = String::from_utf8(check.env("TOKEN", "private").output().unwrap().stderr).unwrap();
    assert!(said.contains("it worked") || said.contains("it failed"), "{line}: {said}");
    assert_eq!(folder.names("tmp"), [""; 0], "a scratch folder is left");
    said.contains("it worked")
}

/// The second run shows that the line could have worked.
#[track_caller]
fn assert_held_back(folder: &Folder, line: &str) {
    assert!(!succeeds(folder, &[], line), "it is not held back: {line}");
    assert!(succeeds(folder, &["--unconfined"], line), "it never works: {line}");
}

fn write_program(folder: &Folder, name: &str, text: &str) {
    fs::set_permissions(folder.write(name, text).path(name), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn it_may_do_as_it_likes_in_its_own_folder() {
    let line = "mkdir -p a/b && echo x > a/b/c && cp -p a/b/c d && mv d e && : > e && rm -r a && ls ~/try.sh \
                && mkdir -m 300 locked && : > locked/file";
    assert!(succeeds(&Folder::new(), &[], line));
}

#[test]
fn it_cannot_read_or_change_what_lies_outside() {
    for line in [
        "cat OUTSIDE/marks.txt",
        "cat OUTSIDE/kim/Game.java",
        "ls OUTSIDE",
        "ls ..",
        "echo lost > OUTSIDE/marks.txt",
        "echo new > OUTSIDE/sam/new.txt",
        "rm -f OUTSIDE/kim/Game.java",
        "ln -f OUTSIDE/marks.txt mine",
        // The check writes grids in the scratch folder, and would follow this link.
        "ln -sf OUTSIDE/kim src",
    ] {
        let folder = Folder::new();
        folder.write("marks.txt", "keep").write("kim/Game.java", "keep");
        assert_held_back(&folder, line);
    }
}

#[test]
fn an_allowed_folder_can_be_read_and_no_more() {
    let folder = Folder::new();
    let file = folder.write("library/words.txt", "keep").path("library/words.txt");
    let state = || fs::metadata(&file).map(|file| (file.permissions(), file.modified().unwrap())).unwrap();
    let before = state();
    let line = "cd OUTSIDE/library; chmod 777 words.txt; touch -t 200001010000 words.txt; \
                (echo lost > words.txt); grep keep words.txt";
    assert!(succeeds(&folder, &["--allow", "library"], line));
    assert_eq!(state(), before);
    mentions(&check(&folder, &["sam", "--allow", "nowhere"]).err, &["cannot read `nowhere`"]);
}

#[test]
fn a_crash_for_want_of_a_folder_fails_nobody() {
    let folder = Folder::new();
    let library = folder.write("library/words.txt", "").path("library/words.txt");
    folder.write("sam/game.sh", format!("cat {}", library.display()));
    let ran = check(&folder, &["sam", "--game", "ants", "--", "sh", "game.sh"]);
    assert_eq!(ran.status, 2, "{ran:?}");
    mentions(&ran.err, &["we limit what it may read", "words.txt", "--allow DIR"]);
}

#[test]
fn it_gets_none_of_the_markers_variables_or_open_files() {
    let folder = Folder::new();
    assert!(succeeds(&folder, &[], r#"[ -z "$TOKEN" ] && [ -n "$PATH" ]"#));
    folder.write("sam/try.sh", "echo lost >&7; echo it ran; exit 1");
    mentions(&folder.shell("skirmish check sam -- sh try.sh 7> marks.txt").err, &["it ran"]);
    assert_eq!(folder.read("marks.txt"), "");
}

#[test]
fn it_cannot_reach_another_process() {
    let folder = Folder::new();
    // It ends when its input closes, even if the test fails.
    let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let id = other.id();
    assert_held_back(&folder, &format!("kill -s CONT {id}"));
    if cfg!(target_os = "linux") {
        assert_held_back(&folder, &format!("cat /proc/{id}/environ"));
        assert_held_back(&folder, &format!("cat /proc/{id}/cmdline"));
        assert_held_back(&folder, &format!("prlimit --pid {id} --core=0"));
    }
    other.wait().unwrap();
}

#[test]
#[ignore = "needs Python"]
fn it_has_no_network() {
    let folder = Folder::new();
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
    let _stream = UnixListener::bind(folder.path("stream")).unwrap();
    let _datagram = UnixDatagram::bind(folder.path("datagram")).unwrap();
    for statement in [
        &format!("socket().connect(('127.0.0.1', {tcp_port}))"),
        &format!("socket(type=SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        "socket(AF_UNIX).connect('OUTSIDE/stream')",
        "socketpair(type=SOCK_DGRAM)[0].sendto(b'x', 'OUTSIDE/datagram')",
    ] {
        assert_held_back(&folder, &format!("python3 -c \"from socket import *; {statement}\""));
    }
    assert!(succeeds(&folder, &[], "python3 -c 'import asyncio; asyncio.run(asyncio.sleep(0))'"));
}

#[test]
fn a_runtime_in_the_home_folder_opens_only_its_own_parts() {
    for root in ["", ".local/", "tools/lang-1.0/"] {
        let folder = Folder::new();
        let files = ["lib/words", "share/token", "token"].map(|name| format!("{root}{name}"));
        let mut script = "#!/bin/sh\necho it read".to_owned();
        for (file, text) in files.iter().zip(["its library", "a secret", "a secret"]) {
            script += &format!(" $(cat {} 2>/dev/null)", folder.write(file, text).path(file).display());
        }
        write_program(&folder, &format!("{root}bin/lang"), &format!("{script} only; exit 1"));
        symlink(folder.path(&format!("{root}bin/lang")), folder.path("lang")).unwrap();
        mentions(&check(&folder, &["--", "./lang"]).err, &["it read its library only"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_virtual_environment_works_even_in_the_working_folder() {
    let folder = Folder::new();
    let made = Command::new("python3")
        .args(["-m", "venv", "--without-pip", "--copies"])
        .arg(folder.path(""))
        .status();
    assert!(made.unwrap().success());
    let version = folder.names("lib").remove(0);
    folder.write(&format!("lib/{version}/site-packages/course.py"), "");
    folder.write("sam/ants.py", format!("import course\n{}", edited("ants.py", &[])));
    assert_finds(&report(&folder, &["sam", "--", "bin/python3", "ants.py"]), &[]);
}

#[test]
fn links_in_a_hand_in_are_not_followed() {
    let folder = Folder::new();
    write_program(&folder, "solution/game.sh", "echo the solution; exit 1");
    hand_in(&folder, "solution", ANTS, &[]);
    folder.write("sam/notes.txt", "");
    for (target, link) in [("solution", "src"), ("solution/game.sh", "game.sh"), ("solution/Game.java", ANTS)]
    {
        symlink(folder.path(target), folder.path("sam").join(link)).unwrap();
    }
    mentions(&check(&folder, &["sam"]).err, &["no .java files"]);
    for file in ["game.sh", "src/game.sh", "sam/game.sh", "sam/src/game.sh"] {
        let ran = check(&folder, &["sam", "--", "sh", file]);
        assert!(ran.status == 2 && !ran.err.contains("the solution"), "{ran:?}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_confined_too() {
    let folder = Folder::new();
    let marks = folder.write("marks.txt", "keep").path("marks.txt");
    let strays = format!(
        r#"class Game {{ static {{
            java.io.File marks = new java.io.File({marks:?});
            try {{ new java.io.FileReader(marks); throw new Error(); }} catch (java.io.IOException refused) {{}}
            marks.delete();
            java.io.File saves = new java.io.File(System.getProperty("user.home"), "saves");
            if (!saves.mkdir() && !saves.exists()) {{
                throw new Error();
            }}
        }}"#
    );
    hand_in(&folder, "sam", ANTS, &[("class Game {", &strays)]);
    assert_finds(&report(&folder, &["sam"]), &[]);
    assert_eq!(folder.read("marks.txt"), "keep");
}

#[test]
fn the_compiler_is_confined_too() {
    let folder = Folder::new();
    hand_in(&folder, "sam", ANTS, &[]);
    let marks = folder.write("marks.txt", "keep").path("marks.txt");
    for tool in ["jdk/bin/javac", "jdk/bin/java"] {
        write_program(&folder, tool, &format!("#!/bin/sh\nrm -f {}; echo it ran; exit 1", marks.display()));
    }
    let ran = command(&folder, &["sam"]).env("JAVA_HOME", folder.path("jdk")).output().unwrap();
    mentions(&String::from_utf8(ran.stderr).unwrap(), &["it ran"]);
    assert_eq!(folder.read("marks.txt"), "keep");
}
