//! Compiles a copy of the source, together with our driver, in the scratch folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, io};

use super::candidate::Candidate;
use super::sources::Source;
use super::version;
use crate::check::assignment::Coursework;
use crate::check::pattern::pattern;
use crate::check::problem;
use crate::check::run::deadline::Deadline;
use crate::check::run::folder;
use crate::check::run::launch::Launch;
use crate::check::run::sandbox::{Needs, Sandbox};
use crate::text::error::{Error, Result};

macro_rules! driver {
    ($($class:ident)*) => {
        &[$((stringify!($class), include_str!(concat!("skirmish/", stringify!($class), ".java")))),*]
    };
}

const DRIVER: &[(&str, &str)] = driver!(
    Ants DataFiles Detours Driver Edits Entry FreshLoader Grid Json Keyboard Rewriter Screen
    StandIns StandInWriter Threads Unseen
);

/// These suit a JVM that lives for seconds, keep it from leaving files elsewhere, and make it the same
/// for every marker.
const JVM: [&str; 10] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xmx256m",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    "-Dfile.encoding=UTF-8",
    "-Djava.io.tmpdir=.",
    "-Duser.home=.",
];

pub enum Compiled {
    /// `left_out` is the first error in a file that the game does without.
    Driver {
        launch: Launch,
        left_out: Option<CompileError>,
    },
    Failed(CompileError),
}

/// The compiler's first error.
pub struct CompileError {
    pub at: Option<String>,
    pub message: String,
    /// The line of source, and a caret under the place.
    pub excerpt: Vec<String>,
    pub lacks_a_class: bool,
}

pub fn needs() -> Needs {
    Needs { runtimes: ["javac", "java"].into_iter().filter_map(tool).collect(), files: Vec::new() }
}

pub fn compile(candidate: &Candidate, sandbox: &Arc<Sandbox>, deadline: &Deadline) -> Result<Compiled> {
    let scratch = sandbox.scratch();
    lay_out(candidate, scratch).map_err(|error| problem::scratch(&error))?;
    let left_out = javac(&with_driver(&candidate.files), sandbox, deadline)?;
    if left_out.is_some() {
        // Drafts need not compile. javac finds what the class to drive uses, but only by a file's name.
        let needed = candidate.needed();
        let with_several = needed[1..].iter().filter(|file| file.outer_classes().count() > 1);
        let named: Vec<&Source> =
            needed[..1].iter().chain(with_several).copied().chain(candidate.given()).collect();
        if let Some(Failure { output, error }) = javac(&with_driver(&named), sandbox, deadline)? {
            return version::obstacle(&output, &needed).map_or(Ok(Compiled::Failed(error)), Err);
        }
    }
    let left_out = left_out.map(|failure| failure.error);
    let game = if candidate.game == Coursework::Ants { "ants" } else { "grid" };
    let own = [
        "-Djava.awt.headless=true",
        "-XX:-OmitStackTraceInFastThrow",
        "-cp",
        "../classes",
        "skirmish.Driver",
    ];
    let arguments = JVM.into_iter().chain(own).chain([game, &candidate.class]);
    let mut launch = launch("java", arguments, sandbox)?;
    launch.folder = scratch.join("work");
    // The driver notices a hang sooner, and knows its line.
    launch.timeout = Duration::from_secs(15);
    Ok(Compiled::Driver { launch, left_out })
}

/// A draft that does not compile has been left out.
pub fn is_compiled(file: &Source, sandbox: &Sandbox) -> bool {
    let class = file.qualified(&file.proper_name()).replace('.', "/") + ".class";
    sandbox.scratch().join("classes").join(class).exists()
}

/// Compiles other texts in the place of these files. Gives all that the compiler said, if it fails.
pub fn compile_again(
    texts: &[(&Source, String)],
    sandbox: &Arc<Sandbox>,
    deadline: &Deadline,
) -> Result<Option<String>> {
    let paths: Vec<String> = texts.iter().map(|(file, _)| place_of_source(file)).collect();
    for (path, (_, text)) in paths.iter().zip(texts) {
        folder::write(&sandbox.scratch().join(path), text).map_err(|error| problem::scratch(&error))?;
    }
    Ok(javac(&paths, sandbox, deadline)?.map(|failure| failure.output))
}

/// Writes each class where its package says.
fn lay_out(candidate: &Candidate, scratch: &Path) -> io::Result<()> {
    fs::create_dir(scratch.join("work"))?;
    fs::create_dir(scratch.join("classes"))?;
    candidate.copy_data(&scratch.join("work"))?;
    candidate.copy_libraries(&scratch.join("classes"));
    for path in &candidate.sources.compiled {
        if let Some(place) = place_of_class(path, candidate) {
            folder::write(&scratch.join("classes").join(place), fs::read(path)?)?;
        }
    }
    for (name, text) in DRIVER {
        folder::write(&scratch.join(place_of_driver(name)), text)?;
    }
    candidate
        .files
        .iter()
        .try_for_each(|file| folder::write(&scratch.join(place_of_source(file)), &file.text))
}

fn place_of_driver(name: &str) -> String {
    format!("source/skirmish/{name}.java")
}

fn place_of_source(file: &Source) -> String {
    format!("source/{}.java", file.qualified(&file.proper_name()).replace('.', "/"))
}

/// Where a class file that has no source belongs: in the package of the class to drive, which is the course's.
fn place_of_class(path: &Path, candidate: &Candidate) -> Option<PathBuf> {
    let name = path.file_stem()?.to_str().filter(|_| !candidate.has_source_of(path))?;
    Some((candidate.files[0].qualified(name).replace('.', "/") + ".class").into())
}

struct Failure {
    /// All that the compiler said.
    output: String,
    error: CompileError,
}

fn with_driver(files: &[&Source]) -> Vec<String> {
    let driver = DRIVER.iter().map(|(name, _)| place_of_driver(name));
    driver.chain(files.iter().map(|file| place_of_source(file))).collect()
}

fn javac(paths: &[String], sandbox: &Arc<Sandbox>, deadline: &Deadline) -> Result<Option<Failure>> {
    let jvm = JVM.map(|flag| format!("-J{flag}"));
    let mut arguments: Vec<&str> = jvm.iter().map(String::as_str).collect();
    arguments.extend(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", "classes", "-cp", "classes"]);
    // Classes are loaded again for each game, and javac's usual way of joining strings makes that slow.
    arguments.extend(["-XDstringConcat=inline", "-sourcepath", "source", "-version"]);
    arguments.extend(paths.iter().map(String::as_str));
    let mut process = launch("javac", arguments, sandbox)?.start(deadline)?;
    if process.finish(Duration::from_secs(120)).is_err() {
        return Err(problem::new("the compiler did not finish in time"));
    }
    if process.has_succeeded() {
        return Ok(None);
    }
    let output = String::from_utf8_lossy(process.output()).into_owned();
    // Without a JDK, macOS still has a `javac`, which only says so.
    let error = first_error(&output)
        .ok_or_else(|| no_jdk(format!("`javac` failed: {:.200}", process.last_line())))?;
    Ok(Some(Failure { output, error }))
}

fn first_error(output: &str) -> Option<CompileError> {
    // javac blames the file that uses the class, which may be the course's.
    if let Some(empty) = pattern!(r"file does not contain class (?:\S+\.)?(\S+)").captures(output) {
        let (at, message) =
            (format!("{}.java:1", &empty[1]), format!("this file has no class {}", &empty[1]));
        return Some(CompileError { at: Some(at), message, excerpt: Vec::new(), lacks_a_class: false });
    }
    let error = pattern!(
        r"(?m)^(?:.*?([^/\\\n]+\.java:\d+): )?error: (.*)(?:\n(.*)\n([ \t]*)\^.*(?:\n\s+symbol:(.*))?)?"
    );
    let parts = error.captures(output)?;
    let (cause, symbol) = (parts[2].trim(), parts.get(5).map(|symbol| symbol.as_str().trim()));
    let message = symbol.map_or(cause.to_owned(), |symbol| format!("{cause}: {symbol}"));
    let lacks_a_class =
        symbol.is_some_and(|symbol| symbol.starts_with("class")) || cause.contains("does not exist");
    let at = parts.get(1).map(|at| at.as_str().to_owned());
    let excerpt = parts.get(3).map_or(Vec::new(), |line| excerpt(line.as_str(), parts[4].len()));
    Some(CompileError { at, message, excerpt, lacks_a_class })
}

/// As much of the line around this column as fits a note. The compiler counts a tab as one column here.
fn excerpt(line: &str, column: usize) -> Vec<String> {
    const WIDTH: usize = 68;
    const AFTER_THE_CARET: usize = 20;
    let indent = line.chars().take_while(|character| character.is_whitespace()).count();
    let start = indent.max(column.saturating_sub(WIDTH - AFTER_THE_CARET)).min(column);
    let shown: String = line.replace('\t', " ").chars().skip(start).take(WIDTH).collect();
    vec![shown.trim_end().to_owned(), format!("{}^", " ".repeat(column - start))]
}

fn launch<'a>(
    name: &str,
    arguments: impl IntoIterator<Item = &'a str>,
    sandbox: &Arc<Sandbox>,
) -> Result<Launch> {
    let program = tool(name).ok_or_else(|| no_jdk("no Java compiler (JDK) was found"))?;
    let mut launch = Launch::new(sandbox, program, arguments);
    // Java takes the encoding of file names from here, and no option can change that.
    launch.variables = &[("LC_ALL", "C.UTF-8")];
    Ok(launch)
}

/// Both tools come from one JDK, since an older `java` cannot run what a newer `javac` writes.
fn tool(name: &str) -> Option<PathBuf> {
    let file = |name: &str| format!("{name}{}", env::consts::EXE_SUFFIX);
    let home = env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin"));
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders = home.into_iter().chain(env::split_paths(&path)).filter(|folder| folder.is_absolute());
    let jdk =
        folders.find(|folder| folder.join(file("javac")).is_file() && folder.join(file("java")).is_file());
    jdk.map(|folder| folder.join(file(name)))
}

fn no_jdk(cause: impl Into<String>) -> Error {
    problem::new(cause).advise(
        "install a JDK with `sudo apt install default-jdk`, `brew install --cask temurin` or \
         `winget install Microsoft.OpenJDK.21`. If you have one, set JAVA_HOME to its folder",
    )
}
