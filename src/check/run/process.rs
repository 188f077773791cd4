//! Someone else's program, running within limits. Dropping it ends it, with all that it started.

use std::io::{self, PipeReader, Read, Write};
use std::process::ChildStdin;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::deadline::Deadline;
use super::sandbox::Child;

/// Why no more output can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    Closed,
    /// This one wait took too long.
    TimedOut,
    TooMuchOutput,
    /// The whole check's deadline has passed.
    TimeUp,
}

pub struct Process {
    child: Child,
    /// A thread does the writing, which may block for ever.
    input: Sender<String>,
    chunks: Receiver<Vec<u8>>,
    /// What it has printed on either stream, and nobody has taken yet.
    output: Vec<u8>,
    deadline: Deadline,
}

impl Process {
    const MOST_OUTPUT: usize = 8 << 20;
    /// How soon a wait notices Ctrl-C.
    const TICK: Duration = Duration::from_millis(50);

    pub fn new(
        child: Child,
        mut stdin: ChildStdin,
        reader: PipeReader,
        deadline: &Deadline,
    ) -> io::Result<Self> {
        let ((sender, chunks), (input, lines)) = (mpsc::sync_channel(4), mpsc::channel::<String>());
        let process = Self { child, input, chunks, output: Vec::new(), deadline: deadline.clone() };
        thread::Builder::new().spawn(move || forward(reader, &sender))?;
        thread::Builder::new()
            .spawn(move || lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        Ok(process)
    }

    /// A failure to write is ignored, since `listen` finds out that the program has gone.
    pub fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    /// Waits for more output.
    pub fn listen(&mut self, until: Instant) -> Result<(), ReadError> {
        while !self.deadline.has_passed() {
            let left = until.checked_duration_since(Instant::now()).ok_or(ReadError::TimedOut)?;
            match self.chunks.recv_timeout(left.min(Self::TICK)) {
                Ok(_) if self.output.len() > Self::MOST_OUTPUT => return Err(ReadError::TooMuchOutput),
                Ok(bytes) => {
                    self.output.extend(bytes);
                    return Ok(());
                }
                Err(RecvTimeoutError::Disconnected) => return Err(ReadError::Closed),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(ReadError::TimeUp)
    }

    /// Waits until its output closes.
    pub fn finish(&mut self, timeout: Duration) -> Result<(), ReadError> {
        let until = Instant::now() + timeout;
        loop {
            match self.listen(until) {
                Ok(()) => {}
                Err(ReadError::Closed) => return Ok(()),
                Err(error) => return Err(error),
            }
        }
    }

    pub fn output(&self) -> &[u8] {
        &self.output
    }

    /// Takes all up to the next line that starts with `{`, and gives that line. The rest is chatter.
    pub fn reply(&mut self, timeout: Duration) -> Result<String, ReadError> {
        let until = Instant::now() + timeout;
        let (mut start, mut searched) = (0, 0);
        loop {
            while let Some(length) = self.output[searched..].iter().position(|&byte| byte == b'\n') {
                searched += length + 1;
                if self.output[start] == b'{' {
                    let line = String::from_utf8_lossy(&self.output[start..searched]).into_owned();
                    self.output.drain(..searched);
                    return Ok(line);
                }
                start = searched;
            }
            searched = self.output.len();
            self.listen(until)?;
        }
    }

    /// The last line that it printed, which is often the cause of a crash.
    pub fn last_line(&self) -> String {
        let text = String::from_utf8_lossy(&self.output);
        text.lines().map(str::trim).rfind(|line| !line.is_empty()).unwrap_or_default().to_owned()
    }

    /// Whether it exited with 0. Its output closes a moment before that is known, so this waits a little.
    pub fn has_succeeded(&mut self) -> bool {
        let until = Instant::now() + Duration::from_secs(1);
        while Instant::now() < until {
            if let Some(status) = self.child.status() {
                return status.success();
            }
            thread::sleep(Duration::from_micros(100));
        }
        false
    }
}

fn forward(mut reader: PipeReader, sender: &SyncSender<Vec<u8>>) {
    let mut buffer = vec![0; 64 << 10];
    while let Ok(length @ 1..) = reader.read(&mut buffer)
        && sender.send(buffer[..length].to_vec()).is_ok()
    {}
}
