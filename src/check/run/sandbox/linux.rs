//! Confines this process on Linux: Landlock guards the files, and seccomp all the rest.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope, make_bitflags, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};

use super::system_calls::{self, Signals};

/// A limit that is already lower stays as it is.
pub fn limit_resources() {
    for (resource, most) in [(Resource::Data, 2 << 30), (Resource::Fsize, 64 << 20), (Resource::Core, 0)] {
        let _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
    }
}

/// Confines this process, and gives the command that it should become.
pub fn confined(program: &OsStr, scratch: &Path, readable: &[OsString]) -> io::Result<Command> {
    restrict_files(scratch, readable).map_err(|_| {
        io::Error::other("Landlock, the sandbox of Linux 5.13 and later, is missing or turned off")
    })?;
    drop_root_powers()?;
    let signals = if can_scope_signals() { Signals::ScopedByLandlock } else { Signals::OnlyToItself };
    system_calls::restrict(signals).map_err(|error| io::Error::other(format!("seccomp failed: {error}")))?;
    Ok(Command::new(program))
}

/// Only the first version of Landlock is required. `system_calls` closes the gaps that later ones close.
fn restrict_files(scratch: &Path, readable: &[OsString]) -> Result<(), RulesetError> {
    let read = AccessFs::from_read(ABI::V1);
    // No links and no named pipes: the check writes grids here, and must not be led away or kept waiting.
    let write =
        make_bitflags!(AccessFs::{WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer});
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(ABI::V6))?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        // This process's entry, which the program takes over.
        .add_rules(path_beneath_rules(["/proc/self"], read))?
        .add_rules(path_beneath_rules([scratch, Path::new("/dev/null")], read | write))?
        .restrict_self()
        .map(drop)
}

fn can_scope_signals() -> bool {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement).scope(Scope::Signal).is_ok()
}

/// Graders often run as root, who could raise the limits again. Root may still read a runtime of another
/// user's, where Landlock allows it.
fn drop_root_powers() -> io::Result<()> {
    let kept = capabilities(None)?.permitted & CapabilitySet::DAC_OVERRIDE;
    let sets = CapabilitySets { effective: kept, permitted: kept, inheritable: CapabilitySet::empty() };
    Ok(set_capabilities(None, sets)?)
}
