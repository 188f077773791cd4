//! How the program ends: the exit status for each way of stopping.

use std::io;
use std::process::ExitCode;

use crate::error::{Error, ErrorCode};
use crate::host::Interrupt;
use crate::interpreter::Halt;
use crate::text::cause;

const FAILED: u8 = 1;
const WRONG_CALL: u8 = 2;
/// What a shell reports for a program that SIGPIPE has ended.
const PIPE_CLOSED: u8 = 141;

/// `report` is given the one failure that nobody has been told of yet: that of the output itself.
pub fn status(ending: Result<(), Halt>, report: impl FnOnce(&Error) -> io::Result<()>) -> ExitCode {
    match ending {
        Ok(()) | Err(Halt::Quit) => ExitCode::SUCCESS,
        Err(Halt::Failed) => FAILED.into(),
        Err(Halt::Unreadable) => WRONG_CALL.into(),
        Err(Halt::Interrupted) => Interrupt::end_program(),
        Err(Halt::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => PIPE_CLOSED.into(),
        Err(Halt::Output(error)) => {
            let message = format!("cannot write the output: {}", cause(&error));
            let _ = report(&Error::new(ErrorCode::Unwritable, message));
            FAILED.into()
        }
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
