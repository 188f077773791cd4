//! How the program ends: the exit status for each way of stopping.

use std::process::ExitCode;

use crate::cli::streams::{FAILED, NOT_DONE, Streams};
use crate::host::Interrupt;
use crate::interpreter::Halt;

pub fn status(ending: Result<(), Halt>, streams: Streams) -> ExitCode {
    match ending {
        Ok(()) | Err(Halt::Quit) => ExitCode::SUCCESS,
        Err(Halt::Failed) => FAILED.into(),
        Err(Halt::Unreadable) => NOT_DONE.into(),
        Err(Halt::Interrupted) => Interrupt::end_program(),
        Err(Halt::Output(error)) => streams.unwritten(&error, FAILED),
    }
}

/// A write past `ulimit -f` would kill the program. With the signal caught, it fails like any other.
pub fn outlive_file_size_limit() {
    #[cfg(unix)]
    {
        use std::sync::atomic::AtomicBool;

        static CAUGHT: AtomicBool = AtomicBool::new(false);
        let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, &CAUGHT);
    }
}
