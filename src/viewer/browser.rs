//! Opens an address in the user's browser.

use std::{env, io};

/// Starts a browser on `url`, apart from the terminal, and does not wait for it.
pub fn open(url: &str) -> io::Result<()> {
    match env::var("BROWSER") {
        Ok(browsers) if !browsers.is_empty() => open_with_any(url, &browsers),
        _ if has_display() => open::that_detached(url),
        // Here the system's opener would fall back on a text browser, which can draw nothing.
        _ => Err(io::Error::new(io::ErrorKind::NotFound, "there is no graphical display")),
    }
}

/// By custom `$BROWSER` lists programs as `$PATH` lists folders, and the first that starts wins.
fn open_with_any(url: &str, browsers: &str) -> io::Result<()> {
    if env::split_paths(browsers).any(|browser| open::with_detached(url, browser.to_string_lossy()).is_ok()) {
        return Ok(());
    }
    Err(io::Error::new(io::ErrorKind::NotFound, format!("$BROWSER ({browsers}) did not start")))
}

fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}
