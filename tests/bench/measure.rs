//! Ways to time the program from outside.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;
use std::{env, fs, io, thread};

/// The program that was just built.
pub fn built() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_skirmish"))
}

/// Another build to compare it with, if `SKIRMISH_BASELINE` names one.
pub fn baseline() -> Option<PathBuf> {
    env::var_os("SKIRMISH_BASELINE")
        .map(|path| fs::canonicalize(path).expect("SKIRMISH_BASELINE names a file"))
}

pub fn skirmish(flags: &[&str]) -> Command {
    installed(built(), flags)
}

/// Runs where there is no `hordes/` or `grids/`, as an installed program does.
pub fn installed(program: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(flags).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Seconds from start to exit, with the script piped in and the output piped out.
pub fn whole_run(mut command: Command, script: &str) -> f64 {
    let began = Instant::now();
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("the program starts");
    let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    thread::scope(|scope| {
        scope.spawn(move || input.write_all(script.as_bytes()).unwrap());
        io::copy(&mut output, &mut io::sink()).unwrap();
    });
    assert!(child.wait().unwrap().success());
    began.elapsed().as_secs_f64()
}

/// The median of each measure. They take turns, so that a busy machine slows all alike.
pub fn medians<const N: usize>(rounds: usize, measures: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let samples: Vec<[f64; N]> = (0..rounds).map(|_| measures.map(|measure| measure())).collect();
    std::array::from_fn(|index| median(samples.iter().map(|sample| sample[index])))
}

pub fn median(samples: impl Iterator<Item = f64>) -> f64 {
    let mut samples: Vec<f64> = samples.collect();
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() - 1) / 2].midpoint(samples[samples.len() / 2])
}

/// A running program, for timing some commands apart from those that set them up.
pub struct Running {
    child: Child,
    output: BufReader<ChildStdout>,
    /// The line that came last before the timing ended.
    pub last_line: String,
}

impl Running {
    pub fn new(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut running = Self { child, output, last_line: String::new() };
        running.seconds("");
        running
    }

    pub fn seconds(&mut self, script: &str) -> f64 {
        const END: &str = "end-of-timing";
        let (began, input) = (Instant::now(), self.child.stdin.as_mut().unwrap());
        thread::scope(|scope| {
            scope.spawn(move || input.write_all(format!("{script}\necho {END}\n").as_bytes()).unwrap());
            for line in (&mut self.output).lines().map(Result::unwrap) {
                if line.contains(END) && !line.starts_with('>') {
                    return;
                }
                self.last_line = line;
            }
            panic!("a command failed");
        });
        began.elapsed().as_secs_f64()
    }

    pub fn peak_megabytes(&self) -> f64 {
        peak_megabytes(&self.child)
    }
}

/// The most memory that it has held, where the system tells.
pub fn peak_megabytes(child: &Child) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
    peak.unwrap_or(f64::NAN) / 1000.0
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
