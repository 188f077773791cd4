//! Opens an address in the user's browser.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, io, thread};

/// By custom `$BROWSER` lists commands as `$PATH` lists folders, and the first that starts wins.
const SEPARATOR: char = if cfg!(windows) { ';' } else { ':' };
const ADDRESS: &str = "%s";
/// These systems always have a desktop, which knows applications by name.
const HAS_OWN_DESKTOP: bool = cfg!(any(windows, target_os = "macos"));

/// Starts a browser on `url`, apart from the terminal, and does not wait for it.
pub fn open(url: &str) -> io::Result<()> {
    match env::var("BROWSER") {
        Ok(browsers) if !browsers.is_empty() => open_with_any(url, &browsers),
        _ if has_display() => open::that_detached(url),
        // Here the system's opener would fall back on a text browser, which can draw nothing.
        _ => Err(io::Error::new(io::ErrorKind::NotFound, "there is no graphical display")),
    }
}

fn open_with_any(url: &str, browsers: &str) -> io::Result<()> {
    let as_command = |browser: &str| command(browser, url).is_some_and(|command| start(command).is_ok());
    let as_application = |browser: &str| {
        HAS_OWN_DESKTOP && names_application(browser) && open::with_detached(url, browser).is_ok()
    };
    if browsers.split(SEPARATOR).any(|browser| as_command(browser) || as_application(browser)) {
        return Ok(());
    }
    Err(io::Error::new(io::ErrorKind::NotFound, format!("$BROWSER ({browsers}) did not start")))
}

/// Such as `Safari`, `chrome` or `/Applications/Firefox.app`.
fn names_application(browser: &str) -> bool {
    browser.ends_with(".app") || !(browser.is_empty() || browser.contains(['/', '\\', '%']))
}

/// The address takes the place of `%s`, or else comes last.
fn command(browser: &str, url: &str) -> Option<Command> {
    let words = words(browser)?;
    let (program, arguments) = words.split_first()?;
    let mut command = Command::new(program);
    command.args(arguments.iter().map(|argument| argument.replace(ADDRESS, url)));
    if !arguments.iter().any(|argument| argument.contains(ADDRESS)) {
        command.arg(url);
    }
    Some(command)
}

/// Splits as a shell does, though the path of a program needs no quotes when it stands alone.
fn words(browser: &str) -> Option<Vec<String>> {
    if Path::new(browser).is_file() {
        Some(vec![browser.to_owned()])
    } else if cfg!(windows) {
        shlex::split(&browser.replace('\\', r"\\"))
    } else {
        shlex::split(browser)
    }
}

fn start(mut command: Command) -> io::Result<()> {
    // In a process group of its own, the browser does not hear a Ctrl-C that is meant for the game.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NEW_PROCESS_GROUP);
    }
    let mut browser = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    // A child that nobody waits for stays in the list of processes after it ends.
    let _ = thread::Builder::new().spawn(move || browser.wait());
    Ok(())
}

/// WSL has no display of its own, but can open the browser of the Windows round it.
fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    HAS_OWN_DESKTOP || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_wsl::is_wsl()
}
