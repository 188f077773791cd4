//! Confines a program on macOS, by starting it through the system's `sandbox-exec`.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::Command;

/// What it does not allow is denied, the network included. The last rule that fits counts.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (subpath "/dev/fd"))
(allow file-read* file-write-data (literal "/dev/null"))
(allow file-read* file-map-executable file-write* (subpath (param "SCRATCH")))
(deny file-write-create (vnode-type SYMLINK) (vnode-type FIFO))
"#;

pub fn confined(program: &OsStr, scratch: &Path, readable: &[OsString]) -> io::Result<Command> {
    let mut command = Command::new("/usr/bin/sandbox-exec");
    // Paths go in as parameters, so that no character in one is read as a part of the profile.
    let mut define = |name: &str, path: &OsStr| {
        command.arg("-D").arg([OsStr::new(name), path].join(OsStr::new("=")));
    };
    define("SCRATCH", scratch.canonicalize()?.as_os_str());
    let mut profile = PROFILE.to_owned();
    for (index, path) in readable.iter().enumerate() {
        define(&format!("READ{index}"), path);
        profile += &format!("(allow file-read* file-map-executable (subpath (param \"READ{index}\")))\n");
    }
    command.args(["-p", &profile, "--"]).arg(program);
    Ok(command)
}
