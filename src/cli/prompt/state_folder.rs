//! Where the prompt keeps what it remembers.

use std::path::PathBuf;
use std::{fs, io};

use etcetera::BaseStrategy;

pub fn path() -> io::Result<PathBuf> {
    let base = etcetera::choose_base_strategy().map_err(io::Error::other)?;
    Ok(base.state_dir().unwrap_or_else(|| base.data_dir()).join("skirmish"))
}

/// Makes the folder, and closes it to other users, since it holds everything that was typed.
pub fn create() -> io::Result<PathBuf> {
    let folder = path()?;
    fs::create_dir_all(&folder)?;
    // Some file systems have no permissions, and the game is still worth keeping there.
    #[cfg(unix)]
    let _ = fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    Ok(folder)
}
