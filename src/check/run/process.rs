//! Someone else's program, running within limits. Dropping it ends it, with all that it started.

use std::io::{self, PipeReader, Read, Write};
use std::process::ChildStdin;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::deadline::Clock;
use super::sandbox::Child;

/// Why nothing more was heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    Closed,
    TooSlow,
    TooMuch,
    TimeUp,
}

pub struct Process {
    child: Child,
    /// A thread does the writing, which may block for ever.
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    /// What it has printed on either stream, and nobody has taken yet.
    heard: Vec<u8>,
    clock: Clock,
}

impl Process {
    const MOST_HEARD: usize = 8 << 20;
    /// How soon a wait notices Ctrl-C.
    const TICK: Duration = Duration::from_millis(50);

    pub fn new(
        child: Child,
        mut keyboard: ChildStdin,
        reader: PipeReader,
        clock: &Clock,
    ) -> io::Result<Self> {
        let ((sender, output), (input, lines)) = (mpsc::sync_channel(4), mpsc::channel::<String>());
        let process = Self { child, input, output, heard: Vec::new(), clock: clock.clone() };
        thread::Builder::new().spawn(move || relay(reader, &sender))?;
        thread::Builder::new()
            .spawn(move || lines.iter().try_for_each(|line| keyboard.write_all(line.as_bytes())))?;
        Ok(process)
    }

    /// A program that has gone is found out by listening, so a failure to write says nothing new.
    pub fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    /// Waits for more output.
    pub fn listen(&mut self, until: Instant) -> Result<(), Silence> {
        while !self.clock.is_up() {
            let left = until.checked_duration_since(Instant::now()).ok_or(Silence::TooSlow)?;
            match self.output.recv_timeout(left.min(Self::TICK)) {
                Ok(_) if self.heard.len() > Self::MOST_HEARD => return Err(Silence::TooMuch),
                Ok(bytes) => {
                    self.heard.extend(bytes);
                    return Ok(());
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Closed),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Silence::TimeUp)
    }

    /// Waits until its output closes.
    pub fn finish(&mut self, patience: Duration) -> Result<(), Silence> {
        let until = Instant::now() + patience;
        loop {
            match self.listen(until) {
                Ok(()) => {}
                Err(Silence::Closed) => return Ok(()),
                Err(silence) => return Err(silence),
            }
        }
    }

    pub fn heard(&self) -> &[u8] {
        &self.heard
    }

    /// Takes all up to the next line that starts with `{`, and gives that line. The rest is chatter.
    pub fn reply(&mut self, patience: Duration) -> Result<String, Silence> {
        let until = Instant::now() + patience;
        let (mut start, mut searched) = (0, 0);
        loop {
            while let Some(length) = self.heard[searched..].iter().position(|&byte| byte == b'\n') {
                searched += length + 1;
                if self.heard[start] == b'{' {
                    let line = String::from_utf8_lossy(&self.heard[start..searched]).into_owned();
                    self.heard.drain(..searched);
                    return Ok(line);
                }
                start = searched;
            }
            searched = self.heard.len();
            self.listen(until)?;
        }
    }

    /// The last thing that it said, which is the cause if it has crashed.
    pub fn last_words(&self) -> String {
        let text = String::from_utf8_lossy(&self.heard);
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

fn relay(mut reader: PipeReader, sender: &SyncSender<Vec<u8>>) {
    let mut buffer = vec![0; 64 << 10];
    while let Ok(length @ 1..) = reader.read(&mut buffer)
        && sender.send(buffer[..length].to_vec()).is_ok()
    {}
}
