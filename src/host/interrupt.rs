//! Long work: Ctrl-C stops it, and a terminal shows how far it has come.

use std::io;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::ProgressMeter;

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

#[derive(Clone, Debug, Default)]
pub struct Interrupt {
    pressed: Arc<AtomicBool>,
    /// Whether Ctrl-C ends the program, as it should a script that is not in long work.
    fatal: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn install(&self) -> io::Result<()> {
        self.set_fatal(true);
        self.listen()
    }

    /// For work that must tidy up first. Every request to end the program then only sets this flag.
    pub fn catch_all() -> Arc<AtomicBool> {
        let interrupt = Self::default();
        // Without a handler a signal still stops us, only less tidily.
        let _ = interrupt.listen();
        #[cfg(unix)]
        for signal in [SIGHUP, SIGQUIT, SIGTERM] {
            let _ = signal_hook::flag::register(signal, interrupt.pressed.clone());
        }
        interrupt.pressed
    }

    #[cfg(unix)]
    fn listen(&self) -> io::Result<()> {
        signal_hook::flag::register_conditional_default(SIGINT, self.fatal.clone())?;
        signal_hook::flag::register(SIGINT, self.pressed.clone()).map(drop)
    }

    /// This asks the console itself. The C library's signals miss a quick second press, and crash under Wine.
    #[cfg(windows)]
    fn listen(&self) -> io::Result<()> {
        let Self { pressed, fatal } = self.clone();
        let handler = move || {
            if fatal.load(Relaxed) {
                std::process::exit(INTERRUPTED.into());
            }
            pressed.store(true, Relaxed);
        };
        ctrlc::set_handler(handler).map_err(io::Error::other)
    }

    /// Dies of the signal where there are signals, since a shell stops its own loop only for that.
    pub fn end_program() -> ExitCode {
        #[cfg(unix)]
        let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
        INTERRUPTED.into()
    }

    pub fn set_fatal(&self, fatal: bool) {
        self.fatal.store(fatal, Relaxed);
    }

    pub fn is_pressed(&self) -> bool {
        self.pressed.load(Relaxed)
    }

    pub fn clear(&self) {
        self.pressed.store(false, Relaxed);
    }

    /// While it lives, Ctrl-C stops only the work.
    pub(super) fn bar(&self, label: &'static str, length: u64) -> Bar<'_> {
        let was_fatal = self.fatal.swap(false, Relaxed);
        Bar { interrupt: self, was_fatal, label, length, began: Instant::now(), bar: OnceLock::new() }
    }
}

pub fn counting_bar(label: &str, items: usize) -> ProgressBar {
    progress_bar(label, items as u64, "{pos}/{len}")
}

/// `ending` is a template of indicatif's.
fn progress_bar(label: &str, length: u64, ending: &str) -> ProgressBar {
    // The last code takes the cursor to the first column, so that an echoed `^C` does not wrap.
    let style = ProgressStyle::with_template(&format!("{label} {{wide_bar}} {ending}\x1b[G"));
    ProgressBar::new(length).with_style(style.unwrap_or(ProgressStyle::default_bar()))
}

pub(super) struct Bar<'a> {
    interrupt: &'a Interrupt,
    was_fatal: bool,
    label: &'static str,
    length: u64,
    began: Instant,
    bar: OnceLock<ProgressBar>,
}

impl ProgressMeter for Bar<'_> {
    /// Shows nothing if the work is over before anyone could read it.
    fn show(&self, position: u64, message: &dyn Fn() -> String) -> bool {
        if self.began.elapsed() > Duration::from_millis(300) {
            let bar = self.bar.get_or_init(|| progress_bar(self.label, self.length, "{msg}, Ctrl-C stops"));
            bar.set_position(position);
            bar.set_message(message());
        }
        true
    }
}

impl Drop for Bar<'_> {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
        self.interrupt.set_fatal(self.was_fatal);
    }
}
