//! The server behind `watch`, as a browser meets it. `tests/browser/` tests the page itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::Folder;

/// The real program, played over a pair of pipes.
struct Program {
    child: Child,
    replies: BufReader<ChildStdout>,
    folder: Folder,
}

impl Program {
    fn start() -> Self {
        Self::inside(Folder::new(), None)
    }

    fn inside(folder: Folder, browser: Option<&str>) -> Self {
        let mut child = folder
            .program(&["--json", "--keep-going"])
            .envs(browser.map(|browser| ("BROWSER", browser)))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        Self { child, replies, folder }
    }

    fn ask(&mut self, command: &str) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{command}").unwrap();
        serde_json::from_str(&read_line(&mut self.replies)).unwrap()
    }

    fn play(&mut self, command: &str) -> Value {
        let reply = self.ask(command);
        assert_eq!(reply["ok"], true, "{reply}");
        reply
    }

    /// Plays these, and gives the notices that a tab which opens then is sent.
    fn notices_after(&mut self, view: &View, commands: &[&str]) -> Value {
        commands.iter().for_each(|command| drop(self.play(command)));
        next_update(&mut view.events())["notices"].take()
    }

    fn watch(&mut self, command: &str) -> View {
        let reply = self.play(command);
        let (host, path) =
            reply["url"].as_str().unwrap().trim_start_matches("http://").split_once('/').unwrap();
        View { host: host.into(), path: format!("/{path}") }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

struct View {
    host: String,
    path: String,
}

impl View {
    /// Speaks HTTP/1.0, whose bodies come without chunk markers.
    fn request(&self, method: &str, path: &str, host: &str) -> BufReader<TcpStream> {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.write_all(format!("{method} {path} HTTP/1.0\r\nHost: {host}\r\n\r\n").as_bytes()).unwrap();
        BufReader::new(stream)
    }

    fn status(&self, method: &str, path: &str, host: &str) -> u16 {
        read_line(&mut self.request(method, path, host)).split(' ').nth(1).unwrap().parse().unwrap()
    }

    fn events(&self) -> BufReader<TcpStream> {
        self.request("GET", &format!("{}events", self.path), &self.host)
    }

    fn port(&self) -> &str {
        self.host.strip_prefix("127.0.0.1:").expect("the view is on the loopback address")
    }
}

fn read_line(reader: &mut impl BufRead) -> String {
    reader.lines().next().expect("a line").unwrap()
}

fn next_update(events: &mut impl BufRead) -> Value {
    let data = events.lines().find_map(|line| line.unwrap().strip_prefix("data: ").map(String::from));
    serde_json::from_str(&data.unwrap()).unwrap()
}

fn words(line: &Value) -> String {
    line.as_array().unwrap().iter().map(|span| span[1].as_str().unwrap()).collect()
}

fn reply_words(notices: &Value) -> Vec<String> {
    notices["reply"]["paragraphs"].as_array().unwrap().iter().map(|each| words(&each["text"])).collect()
}

#[test]
fn the_page_is_served_only_under_its_secret_path() {
    let (mut program, mut other) = (Program::start(), Program::start());
    let (view, other_view) = (program.watch("watch"), other.watch("watch"));
    assert!(view.path.len() > 32);
    assert_eq!(view.status("GET", &view.path, &view.host), 200);
    for path in ["/", "/events", &view.path[..16], &other_view.path] {
        assert_eq!(view.status("GET", path, &view.host), 404, "{path}");
    }
}

#[test]
fn no_file_is_served() {
    let mut program = Program::start();
    program.folder.write("notes.txt", "private");
    let view = program.watch("watch");
    for name in ["notes.txt", "../notes.txt", "%2e%2e/notes.txt"] {
        assert_eq!(view.status("GET", &format!("{}{name}", view.path), &view.host), 404, "{name}");
    }
}

#[test]
fn only_get_is_answered() {
    let mut program = Program::start();
    let view = program.watch("watch");
    for method in ["POST", "PUT", "DELETE", "HEAD", "OPTIONS"] {
        assert_eq!(view.status(method, &view.path, &view.host), 405, "{method}");
    }
}

#[test]
fn a_foreign_host_is_refused() {
    let mut program = Program::start();
    let view = program.watch("watch");
    let status = |name: &str, file: &str| {
        view.status("GET", &format!("{}{file}", view.path), &format!("{name}:{}", view.port()))
    };
    assert_eq!(status("localhost", ""), 200);
    for name in ["school.example", "127.0.0.1.example", "localhost:80@school.example", ""] {
        assert_eq!((status(name, ""), status(name, "events")), (403, 403), "{name}");
    }
}

#[test]
fn a_tab_gets_the_past_then_the_news_then_the_end() {
    let mut program = Program::start();
    program.play("recruit army");
    let mut events = program.watch("watch").events();
    assert_eq!(next_update(&mut events)["frames"][1]["command"], "recruit army");

    program.play("done");
    assert_eq!(next_update(&mut events)["frames"][0]["scene"]["phase"], "invasion");

    program.play("watch off");
    let mut rest = String::new();
    events.read_to_string(&mut rest).unwrap();
    assert!(rest.contains("event: end"), "{rest}");
}

#[test]
fn a_par_stands_until_the_puzzle_is_left_and_gets_its_verdict() {
    let mut program = Program::start();
    let par = program.play("puzzle easy 3")["puzzle"]["par"].take();
    let view = program.watch("watch");
    for command in ["echo Think", "recruit carpenter", "undo"] {
        let puzzle = &program.notices_after(&view, &[command])["puzzle"];
        assert_eq!((&puzzle["heading"], &puzzle["verdict"]), (&json!("Puzzle: easy 3"), &Value::Null));
        assert_eq!(puzzle["text"][2], json!(["food", par.to_string()]));
    }
    assert_eq!(program.notices_after(&view, &["done"])["puzzle"]["verdict"]["good"], false);

    program.play("undo");
    let best = program.play("solve")["solution"]["commands"].take();
    let best: Vec<_> = best.as_array().unwrap().iter().map(|command| command.as_str().unwrap()).collect();
    assert_eq!(program.notices_after(&view, &best)["puzzle"]["verdict"]["good"], true);
    assert!(program.notices_after(&view, &["new ants"])["puzzle"].is_null());
}

#[test]
fn a_drill_has_its_own_position_and_no_marking_beside_another_question() {
    let mut program = Program::start();
    let quiz = program.play("quiz 2 march seed 1")["quiz"].take();
    let view = program.watch("watch");
    let question = &program.notices_after(&view, &[])["question"];
    assert_eq!(
        (words(&question["text"]), &question["choices"]),
        (quiz["question"].as_str().unwrap().into(), &quiz["choices"])
    );
    assert_eq!(question["position"]["frame"]["scene"]["game"], "orcs");

    let second = program.notices_after(&view, &["answer 9/0"]);
    assert!(second["reply"].is_null());
    assert_eq!(
        (&second["question"]["heading"], &second["question"]["verdict"]),
        (&json!("Question 2 of 2"), &Value::Null)
    );

    let last = program.notices_after(&view, &["answer 9/0"]);
    assert!(words(&last["question"]["verdict"]["text"]).starts_with("Wrong"));
    assert!(reply_words(&last).contains(&"The quiz is over: 0 of 2 right.".to_owned()));
    assert!(program.notices_after(&view, &["echo Onward"])["question"].is_null());
    assert!(program.notices_after(&view, &["quiz 2", "quiz stop"])["question"].is_null());
}

#[test]
fn the_picture_of_a_drill_does_not_count_the_horde_that_it_asks_about() {
    let mut program = Program::start();
    let view = program.watch("watch");
    let scene = &program.notices_after(&view, &["quiz 1 digits"])["question"]["position"]["frame"]["scene"];
    assert_eq!((&scene["zombies"], &scene["horde"]), (&json!(0), &json!([])));
}

#[test]
fn a_reply_outlasts_recruits_and_private_replies_but_not_a_move() {
    let mut program = Program::start();
    let view = program.watch("watch");
    let first = program.notices_after(&view, &["echo Try fire."]);
    assert_eq!(reply_words(&first), ["Try fire."]);
    for command in ["recruit fire", "expect food 85", "save secret.json", "watch"] {
        assert_eq!(program.notices_after(&view, &[command])["reply"], first["reply"], "{command}");
    }
    assert!(program.notices_after(&view, &["done"])["reply"].is_null());
}

#[test]
fn a_tab_that_stops_reading_holds_nothing_up() {
    let mut program = Program::start();
    let view = program.watch("watch");
    let mut stalled = view.events();
    next_update(&mut stalled);

    // Far more than a socket's buffers hold.
    program.play(&format!("new ants food 1000000 hordes {}", "Z9".repeat(1000)));
    for command in ["recruit 10000 carpenter", "done", "run", "expect won"] {
        program.play(command);
    }
    assert_eq!(view.status("GET", &view.path, &view.host), 200);
    program.play("watch off");
}

#[test]
fn undoing_past_the_frames_that_are_kept_sends_the_game_again() {
    let mut program = Program::start();
    let view = program.watch("watch");
    program.play(&format!("new ants food 1000000 hordes {}", format!("{} ", "S9".repeat(1000)).repeat(6)));
    for command in ["recruit leafcutter"]
        .into_iter()
        .chain(["done", "run"].repeat(6))
        .chain(["expect error transcript a.html", "undo 12"])
    {
        program.play(command);
    }
    assert_eq!(next_update(&mut view.events())["frames"][1]["command"], "recruit leafcutter");
}

#[test]
fn watch_off_frees_the_port() {
    let mut program = Program::start();
    let first = program.watch("watch");
    next_update(&mut first.events());
    program.play("watch off");
    let second = program.watch(&format!("watch {}", first.port()));
    assert_eq!(second.host, first.host);
    assert_eq!(second.status("GET", &first.path, &second.host), 404);
}

#[test]
fn a_taken_port_is_named_and_the_game_goes_on() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let mut program = Program::start();
    let reply = program.ask(&format!("watch {port}"));
    assert!(reply["error"]["message"].as_str().unwrap().contains(&port), "{reply}");
    program.play("recruit army");
}

#[test]
fn a_browser_that_does_not_start_leaves_the_view_running() {
    let mut program = Program::inside(Folder::new(), Some("/no/such/browser --new-tab %s"));
    let view = program.watch("watch");
    assert_eq!(view.status("GET", &view.path, &view.host), 200);
}

#[cfg(unix)]
#[test]
fn the_users_browser_is_given_the_address() {
    // A shell writes the script: a file that this process had open for writing might be too busy to run.
    let setup = r#"printf '#!/bin/sh\nIFS="|"; echo "$*" > opened' > browser; chmod +x browser
        cp browser 'my browser'; mkfifo opened"#;
    for (browser, arguments) in [
        ("/no/such/browser::'unclosed:./browser", "URL"),
        ("./my browser", "URL"),
        ("./browser --new-window", "--new-window|URL"),
        ("'./my browser' --app=%s -P \"my profile\"", "--app=URL|-P|my profile"),
    ] {
        let folder = Folder::new();
        assert_eq!(folder.shell(setup).status, 0);
        let mut program = Program::inside(folder, Some(browser));
        let View { host, path } = program.watch("watch");
        let expected = arguments.replace("URL", &format!("http://{host}{path}"));
        assert_eq!(program.folder.read("opened").trim_end(), expected);
    }
}

#[test]
fn a_number_after_the_flag_is_the_port_even_if_a_file_has_that_name() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (folder, port) = (crate::support::Folder::new(), taken.local_addr().unwrap().port().to_string());
    assert_eq!(folder.run(&["--json", "--watch", &port], "").json()[0]["command"], format!("watch {port}"));
    folder.write(&port, "echo mine");
    assert_eq!(folder.run(&["--json", "--watch", &port], "").json()[0]["command"], format!("watch {port}"));
    let replies = folder.run(&["--json", "--watch", &format!("./{port}")], "").json();
    assert_eq!([&replies[0]["command"], &replies[1]["command"]], ["watch", "echo mine"]);
}
