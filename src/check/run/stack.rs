//! The student's own calls that led to a crash, and how to read them from what a program printed.

use serde::Deserialize;

use crate::check::pattern::pattern;
use crate::render::words::distinct;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Frame {
    /// As `Game.java:12`.
    pub at: String,
    pub method: String,
    /// The line of source, where the crash quotes it.
    #[serde(default)]
    pub source: String,
}

impl Frame {
    /// As `Game.java:12, in nextFight`. Java's names for code that has none are put into words.
    pub fn describe(&self) -> String {
        let method = match self.method.as_str() {
            "<init>" => "a constructor",
            "<clinit>" => "a static field or block",
            "<module>" => "the main program",
            name if name.starts_with("lambda$") => "a lambda",
            name => name,
        };
        format!("{}, in {method}", self.at)
    }
}

/// From the last traceback, the innermost call first.
pub fn of_python(output: &str) -> Vec<Frame> {
    let Some((_, traceback)) = output.rsplit_once("Traceback (most recent call last):") else {
        return Vec::new();
    };
    let call = pattern!(r#"(?m)^  File "((?:.*[/\\])?(.+))", line (\d+), in (\S+)\r?(?:\n    (.*))?"#);
    let is_library = pattern!(r"^<|[/\\](?:lib(?:64)?[/\\]python\d|Lib[/\\]|(?:site|dist)-packages[/\\])");
    let own = call.captures_iter(traceback).filter(|call| !is_library.is_match(&call[1]));
    let frames: Vec<Frame> = own
        .map(|call| Frame {
            at: format!("{}:{}", &call[2], &call[3]),
            method: call[4].to_owned(),
            source: call.get(5).map_or("", |line| line.as_str().trim()).to_owned(),
        })
        .collect();
    distinct(frames.into_iter().rev())
}

/// From the lines that `printStackTrace` writes. The JDK's calls and our driver's are left out.
pub fn of_java(lines: &[String]) -> Vec<Frame> {
    let call = pattern!(r"^at [^/]+\.([^./]+)\((.+\.java:\d+)\)");
    let own = lines.iter().filter(|line| !pattern!(r"^at (?:javax?|sun|skirmish)\.").is_match(line));
    distinct(own.filter_map(|line| call.captures(line)).map(|call| Frame {
        at: call[2].to_owned(),
        method: call[1].to_owned(),
        source: String::new(),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_traceback_gives_the_students_calls_from_the_inside_out() {
        let output = r#"Traceback (most recent call last):
  File "old.py", line 1, in <module>
KeyError: 1
Traceback (most recent call last):
  File "/tmp/x/game.py", line 30, in <module>
    turn()
  File "C:\work\units.py", line 8, in turn
    random.choice(enemies)
    ~~~~~~~~~~~~~^^^^^^^^^
  File "/usr/lib/python3.11/random.py", line 373, in choice
    raise IndexError('Cannot choose from an empty sequence')
IndexError: Cannot choose from an empty sequence"#;
        for output in [output.to_owned(), output.replace('\n', "\r\n")] {
            let stack = of_python(&output);
            let described: Vec<String> = stack.iter().map(Frame::describe).collect();
            assert_eq!(described, ["units.py:8, in turn", "game.py:30, in the main program"]);
            assert_eq!(stack[0].source, "random.choice(enemies)");
        }
        assert_eq!(of_python("Segmentation fault"), []);
    }

    #[test]
    fn a_students_package_may_begin_with_java() {
        let lines =
            ["at java.util.Scanner.next(Scanner.java:9)", "at javaapplication1.Main.main(Main.java:5)"];
        let stack = of_java(&lines.map(String::from));
        assert_eq!(Vec::from_iter(stack.iter().map(Frame::describe)), ["Main.java:5, in main"]);
    }
}
