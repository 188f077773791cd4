//! Files that are opened together: the names that they go by, and what is done with them.

use std::path::Path;

use super::disk::PageDisk;
use crate::host::files::{campaign, ending};
use crate::text::error::{ErrorCode, Note};
use crate::text::quotes;

pub struct OpenedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub enum Opening {
    /// The command that starts it.
    Campaign(String),
    /// Each is treated as an argument of the program.
    Arguments(Vec<String>),
}

/// Puts them on the disk. Gives their names there, with a note on each that is a second copy.
pub fn add(disk: &PageDisk, files: &[OpenedFile]) -> (Vec<String>, Vec<Note>) {
    let originals: Vec<String> = files.iter().map(|file| original_name(&file.name)).collect();
    let (mut names, mut notes) = (Vec::new(), Vec::new());
    for (OpenedFile { name, .. }, original) in files.iter().zip(&originals) {
        let is_only_copy = originals.iter().filter(|&other| other == original).count() == 1;
        if !is_only_copy && name != original {
            let note = Note::new(ErrorCode::NotFound, format!("`{name}` is not opened as `{original}`"));
            notes.push(note.advise("another of these files has that name too; open only one of them"));
        }
        names.push(if is_only_copy { original } else { name }.clone());
    }
    // The rounds of an earlier campaign would be read as further rounds of this one.
    if has_campaign(&names) {
        disk.files.remove_if(is_round);
    }
    for (file, name) in files.iter().zip(&names) {
        // A command file may use either name.
        disk.insert(Path::new(&file.name), &file.bytes);
        disk.insert(Path::new(name), &file.bytes);
    }
    (names, notes)
}

/// Leaves alone the files that others need.
pub fn opening(mut names: Vec<String>) -> Opening {
    let is_script = |name: &String| ["skirmish", "lesson"].contains(&ending(name).as_str());
    if names.iter().any(is_script) {
        names.retain(is_script);
    } else if has_campaign(&names) {
        let pack = names.iter().find(|name| ending(name) == "toml");
        let pack = pack.map(|name| format!(" pack {}", quotes::typed(name))).unwrap_or_default();
        return Opening::Campaign(format!("new ants{pack} from ."));
    }
    // A pack sets the letters in which the others are written.
    names.sort_by_key(|name| ending(name) != "toml");
    Opening::Arguments(names)
}

fn has_campaign(names: &[String]) -> bool {
    names.len() > 1 && names.contains(&campaign::file_name(1))
}

fn is_round(path: &Path) -> bool {
    path.to_str().and_then(|name| name.strip_prefix("horde_")?.strip_suffix(".data")).is_some_and(is_number)
}

/// A browser calls the second download of `horde_1.data` `horde_1 (1).data` or `horde_1(1).data`.
fn original_name(name: &str) -> String {
    let original = || {
        let (start, ending) = name.rsplit_once(").")?;
        let (stem, number) = start.rsplit_once('(')?;
        (is_number(number) && !stem.is_empty()).then(|| format!("{}.{ending}", stem.trim_end()))
    };
    original().unwrap_or_else(|| name.to_owned())
}

fn is_number(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}
