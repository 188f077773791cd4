//! What a confined program may read outside its scratch folder: the system's libraries, and its runtime.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs, iter};

/// Where the system and its package managers install programs.
const INSTALLATIONS: [&str; 6] =
    ["/", "/usr", "/usr/local", "/opt/local", "/opt/homebrew", "/home/linuxbrew/.linuxbrew"];

/// The parts of an installation that a runtime needs. The rest may be anyone's, as in `~/.cargo`.
const PARTS: [&str; 11] =
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "conf", "jre", "release", "pyvenv.cfg", "Cellar"];

const SYSTEM: &str = "/usr/share /usr/local/share /nix/store /gnu/store /dev/zero /dev/random /dev/urandom \
    /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu /sys/kernel/mm/transparent_hugepage \
    /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /etc/crypto-policies /System/Library \
    /System/Volumes/Preboot/Cryptexes /Library/Java /Library/Frameworks /Library/Developer/CommandLineTools \
    /private/var/db/timezone /private/var/select";

/// How the names of runtimes' settings in `/etc` begin. Other files there may hold passwords.
const SETTINGS: [&str; 10] =
    ["ld.so.cache", "ld-musl", "localtime", "timezone", "fonts", "java", "python", "perl", "php", "mono"];

/// The most links that Linux follows.
const MOST_LINKS: usize = 40;

/// A list of files and folders that never takes in a private folder.
pub struct Readable {
    private: Vec<PathBuf>,
    paths: Vec<PathBuf>,
}

impl Readable {
    /// Begins with what any program needs.
    pub fn new(hand_in: Option<&Path>) -> Self {
        let home = env::home_dir().unwrap_or_default();
        let own = [home.join("bin"), home.join(".local/bin"), home, ".".into(), env::temp_dir()];
        // The folder that holds a hand-in holds the classmates' too.
        let class = hand_in.and_then(|path| Some(path.canonicalize().ok()?.parent()?.to_owned()));
        let private = own.iter().filter_map(|path| path.canonicalize().ok()).chain(class).collect();
        let mut readable = Self { private, paths: Vec::new() };

        INSTALLATIONS.iter().for_each(|root| readable.add_installation(Path::new(root)));
        SYSTEM.split_whitespace().for_each(|path| readable.add(Path::new(path)));
        for path in entries(Path::new("/etc")) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if SETTINGS.iter().any(|start| name.starts_with(start)) {
                readable.add(&path);
            }
        }
        readable
    }

    /// Adds a program with its installation, and the same for each link on the way to it.
    pub fn add_runtime(&mut self, program: &Path) {
        let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        for step in iter::successors(Some(program.to_owned()), next).take(MOST_LINKS) {
            let Some(folder) = step.parent().and_then(|folder| folder.canonicalize().ok()) else { continue };
            match (folder.parent(), folder.file_name().and_then(OsStr::to_str)) {
                (Some(root), Some("bin")) => {
                    self.add_installation(root);
                    if let Some(base) = base_of_venv(root) {
                        self.add_installation(&base);
                    }
                }
                // A version manager such as pyenv keeps its scripts and its runtimes beside this folder.
                (Some(root), Some("shims")) if !self.private.iter().any(|path| path == root) => {
                    self.add(root)
                }
                _ => {}
            }
        }
        self.add(program);
    }

    /// Of a folder that holds a private one, only the other parts are added.
    pub fn add(&mut self, path: &Path) {
        let Ok(path) = path.canonicalize() else { return };
        if !self.private.iter().any(|private| private.starts_with(&path)) {
            self.paths.push(path);
        } else if !self.private.contains(&path) {
            entries(&path).filter(|entry| !entry.is_symlink()).for_each(|entry| self.add(&entry));
        }
    }

    /// Leaves out what lies within another path, since each costs time at every start.
    pub fn into_paths(mut self) -> Vec<PathBuf> {
        self.paths.sort();
        self.paths.dedup_by(|inner, outer| inner.starts_with(outer));
        self.paths
    }

    fn add_installation(&mut self, root: &Path) {
        PARTS.iter().for_each(|part| self.add(&root.join(part)));
    }
}

/// The installation from which a virtual environment of Python was made.
fn base_of_venv(root: &Path) -> Option<PathBuf> {
    let settings = fs::read_to_string(root.join("pyvenv.cfg")).ok()?;
    let bin = settings.lines().find_map(|line| line.strip_prefix("home = "))?;
    Some(Path::new(bin).parent()?.to_owned())
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
