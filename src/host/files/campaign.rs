//! A campaign on disk: the consecutive `horde_N.data` files of one folder.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use super::{Disk, Finder, Found};
use crate::game::ants::{Horde, Illegal, Rules};
use crate::text::error::{Error, ErrorCode, Note, Result};
use crate::text::limits;

#[derive(Clone, Default)]
pub struct Rounds {
    pub hordes: Vec<Horde>,
    pub notes: Vec<Note>,
}

/// The campaign of the folder in which `horde_1.data` is found.
pub fn usual(finder: &Finder, rules: &Rules) -> Result<Rounds> {
    match finder.find(&file_name(1))?.path().and_then(Path::parent) {
        Some(folder) => in_folder(&finder.disk, folder, rules),
        None => Ok(classic(rules)),
    }
}

/// For when nobody asked for that campaign, so that its faults should stop nothing.
pub fn usual_or_classic(finder: &Finder, rules: &Rules) -> Rounds {
    usual(finder, rules).unwrap_or_else(|fault| {
        let help = fault.help().map(|help| format!("{help}. ")).unwrap_or_default();
        let note = Note(fault).advise(format!("{help}The classic hordes are used instead."));
        Rounds { notes: vec![note], ..classic(rules) }
    })
}

pub fn classic(rules: &Rules) -> Rounds {
    static CLASSIC: LazyLock<Rounds> = LazyLock::new(|| {
        read(Rules::classic(), |round| Found::builtin(&file_name(round)))
            .expect("the tests load the built-in campaign")
    });
    Rounds { hordes: CLASSIC.hordes.iter().map(|horde| horde.relettered(rules)).collect(), notes: Vec::new() }
}

pub fn from_folder(name: &str, finder: &Finder, rules: &Rules) -> Result<Rounds> {
    let folder = finder
        .places(name)
        .into_iter()
        .find(|place| finder.disk.is_folder(place))
        .unwrap_or_else(|| finder.expand(name));
    let rounds = in_folder(&finder.disk, &folder, rules)?;
    if rounds.hordes.is_empty() {
        let lack = if finder.disk.is_folder(&folder) { "has no `horde_1.data`" } else { "is not a folder" };
        let error = Error::new(ErrorCode::NotFound, format!("`{name}` {lack}"));
        let usual = "a campaign is a folder with `horde_1.data`, `horde_2.data` and so on";
        return Err(error.advise(rounds.notes.first().map_or(usual, |Note(note)| note.message())));
    }
    Ok(rounds)
}

/// The horde as its file has it now, if that differs from the one recorded.
pub fn edited(disk: &Arc<dyn Disk>, horde: &Horde, rules: &Rules) -> Result<Option<(Horde, Option<Note>)>> {
    let origin = horde.origin.as_ref().filter(|origin| origin.live);
    let Some(found) = origin.and_then(|origin| Found::if_at(disk, origin.name.as_ref().into())) else {
        return Ok(None);
    };
    Ok(Some(found.horde(rules)?).filter(|(read, _)| read != horde))
}

fn in_folder(disk: &Arc<dyn Disk>, folder: &Path, rules: &Rules) -> Result<Rounds> {
    let mut rounds = read(rules, |round| Found::if_at(disk, folder.join(file_name(round))))?;
    let next = rounds.hordes.len() + 1;
    if let Some(stray) = left_out(&**disk, folder, next) {
        let message =
            format!("`{}` is not used, because the next file must be `{}`", stray.display(), file_name(next));
        rounds.notes.push(Note::new(ErrorCode::NotFound, message));
    }
    Ok(rounds)
}

/// A file that was surely meant as round `next` or a later one, such as `Horde2.txt`.
fn left_out(disk: &dyn Disk, folder: &Path, next: usize) -> Option<PathBuf> {
    let round = |name: &str| {
        let name = name.to_lowercase();
        name.strip_prefix("horde")?
            .trim_start_matches(['_', '-', ' '])
            .split('.')
            .next()?
            .parse::<usize>()
            .ok()
    };
    let names = disk.list(&Path::new(".").join(folder));
    let strays = names.filter_map(|name| Some((round(&name).filter(|&round| round >= next)?, name)));
    strays.min().map(|(_, name)| folder.join(name))
}

fn read(rules: &Rules, file: impl Fn(usize) -> Option<Found>) -> Result<Rounds> {
    let mut rounds = Rounds::default();
    while let Some(found) = file(rounds.hordes.len() + 1) {
        if rounds.hordes.len() == limits::ROUNDS {
            return Err(Error::from(Illegal::Rounds)
                .advise(format!("remove `{}` and any later horde files", found.name())));
        }
        let (horde, note) = found.horde(rules)?;
        rounds.hordes.push(horde);
        rounds.notes.extend(note);
    }
    Ok(rounds)
}

pub fn file_name(round: usize) -> String {
    format!("horde_{round}.data")
}
