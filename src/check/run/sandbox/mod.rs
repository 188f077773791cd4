//! Keeps a student's program away from all that is not its own.
//!
//! Each check has a [`Sandbox`]: a scratch folder, and a list of what else may be read. On Unix, this
//! program starts itself again in two small roles. The launcher confines itself, and then becomes the
//! student's program. The cleaner waits beside the check, and tidies up if the check is killed.

#[cfg(unix)]
mod cleaner;
#[cfg(unix)]
mod launcher;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod policy;
mod readable;
#[cfg(unix)]
mod role;
mod scratch;
#[cfg(target_os = "linux")]
mod system_calls;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use policy::{Needs, Policy, Sandbox};
pub use scratch::Scratch;
#[cfg(unix)]
pub use unix::{Child, run_role};
#[cfg(windows)]
pub use windows::{Child, run_role};
