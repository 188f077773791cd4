//! What a release carries, but a plain `cargo build` cannot make: the web page, and a build for Linux.

use std::path::PathBuf;
use std::{env, fs};

use crate::text::error::{Error, ErrorCode, Result};
use crate::text::unreadable;

pub const PAGE: &str = "skirmish.html";
/// The archives for Windows and macOS hold this file.
pub const LINUX_PROGRAM: &str = "skirmish-linux";

/// The page is inside a released program, since `pipx` and `uv` may copy that away from its other files.
#[cfg(feature = "page")]
const BUILT_IN_PAGE: Option<&str> = Some(include_str!(env!("SKIRMISH_PAGE")));
#[cfg(not(feature = "page"))]
const BUILT_IN_PAGE: Option<&str> = None;

/// The text of the web page. Where there is none, the error says how to get it.
pub fn page() -> Result<String> {
    if let Some(page) = BUILT_IN_PAGE {
        return Ok(page.to_owned());
    }
    let Some(path) = beside_the_program(PAGE) else {
        let error = Error::new(ErrorCode::NotFound, "this copy of skirmish was built without the web page");
        return Err(error.advise(format!(
            "install a release of skirmish, which has the page. Or run `src/web/build` in the source, and \
             copy `target/web/{PAGE}` to skirmish's folder"
        )));
    };
    fs::read_to_string(&path).map_err(|error| unreadable(&path.to_string_lossy(), &error))
}

/// A build of this program for Linux on x86-64, if there is one at hand.
pub fn linux_program() -> Option<PathBuf> {
    let is_own_system = cfg!(all(target_os = "linux", target_arch = "x86_64"));
    if is_own_system { env::current_exe().ok() } else { beside_the_program(LINUX_PROGRAM) }
}

fn beside_the_program(name: &str) -> Option<PathBuf> {
    // On macOS the path may be that of a link to the program.
    let program = env::current_exe().and_then(fs::canonicalize).ok()?;
    Some(program.with_file_name(name)).filter(|path| path.is_file())
}
