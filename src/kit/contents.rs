//! The files of a kit, and the place of each.

use std::path::{Path, PathBuf};

use super::folder::{Files, Folder, Outcome};
use super::template::fill;
use super::term::Term;
use super::{autograder, handout, starter};
use crate::check::assignment::{Assignment, Coursework};
use crate::check::marking::Marking;
use crate::check::run::given::GivenFile;
use crate::game::pack::{self, Pack};
use crate::host::files::Found;
use crate::render::paper::{as_html, as_markdown};
use crate::text::Lines;
use crate::text::error::{Error, ErrorCode, Note, Result};

pub const PACK: &str = "pack.toml";

/// Where the rules come from.
pub enum PackSource {
    Game(Coursework),
    /// It may be the kit's own pack.
    File(Found),
}

/// What a kit passes on of the installed program. It does without either.
pub struct Installed {
    pub page: Option<String>,
    pub linux_program: Option<PathBuf>,
}

/// Also gives the notes on the pack. A fault in the pack leaves the folder as it was.
pub fn write(root: &Path, source: &PackSource, installed: &Installed) -> Result<(Outcome, Vec<Note>)> {
    let folder = Folder::open(root);
    let (pack_file, mut pack) = read_pack(source, &folder)?;
    if folder.edited(PACK)?.is_some_and(|edited| edited != pack_file) {
        let message = format!("`{}` has your own rules, which would be lost", folder.path(PACK).display());
        return Err(Error::new(ErrorCode::Unwritable, message)
            .advise("leave out `--pack` and `--game` to use those rules, or choose another folder"));
    }
    let (marks, notes) = (pack.marks.take().unwrap_or_default(), pack.notes.clone());
    let mut term = Term::new(pack);
    let mut files = Files::from([(PACK.to_owned(), pack_file)]);
    files.extend(starter::files(&term).into_iter().map(|(name, text)| (for_students(&name), text.into())));

    let mut given = Vec::new();
    for name in &marks.given {
        given.extend(add_given(&name.text, source, &folder, &mut files)?);
    }
    let find = |name: &str| Ok(given.iter().find(|file| file.name == name).cloned());
    term.assignment.marking = Marking::new(&marks, term.rules(), find)?;

    // Students and Gradescope get the same rules, in the same layout.
    let mut for_check = Files::from([(PACK.to_owned(), term.pack_text().into())]);
    for_check.extend(given.into_iter().map(|file| (GivenFile::place_of_original(&file.name), file.bytes)));
    let archive = autograder::archive(&for_check, installed.linux_program.as_deref())?;
    files.extend(for_check.into_iter().map(|(name, bytes)| (for_students(&name), bytes)));

    let has_page = installed.page.is_some();
    files.extend([
        ("gradescope.zip".to_owned(), archive),
        ("README.md".to_owned(), readme(&term, installed).into()),
        (for_students("handout.md"), handout::markdown(&term, has_page).into()),
        (for_students("handout.html"), handout::html(&term, has_page).into()),
    ]);
    if let Some(page) = &installed.page {
        files.insert(for_students("play.html"), opening_on(&term, page).into());
    }
    Ok((folder.write(&files)?, notes))
}

fn for_students(name: &str) -> String {
    format!("student/{name}")
}

/// What the kit's pack is to hold, and its meaning. One that comes with no marks gets the usual ones.
fn read_pack(source: &PackSource, folder: &Folder) -> Result<(Vec<u8>, Pack)> {
    let (name, mut text) = match source {
        PackSource::Game(game) => {
            (PACK.to_owned(), Term::new(Assignment::from(*game).rules.into()).rules_text() + "\n")
        }
        PackSource::File(found) if found.is_at(&folder.path(PACK)) => {
            return Ok((folder.read(PACK)?.unwrap_or_default(), found.pack()?));
        }
        PackSource::File(found) => (found.name(), text_of(found)?),
    };
    let read = |text: &str| pack::read(Lines::of_file(&name, text.as_bytes()));
    if let Pack { marks: None, rules, .. } = read(&text)? {
        text = format!("{text}\n{}", pack::marks_text(true, &[].into(), starter::given(&rules)));
    }
    let pack = read(&text)?;
    Ok((text.into(), pack))
}

/// It is read only once, since it may be a pipe.
fn text_of(found: &Found) -> Result<String> {
    let (mut lines, mut text) = (found.short_lines()?, String::new());
    while lines.advance()? {
        lines.must_be_text()?;
        text.extend([lines.text(), "\n"]);
    }
    Ok(text)
}

/// Adds a given file to the kit. Gives it as `check` will find it there, with any edit of the teacher's.
fn add_given(
    name: &str,
    source: &PackSource,
    folder: &Folder,
    files: &mut Files,
) -> Result<Option<GivenFile>> {
    let place = for_students(name);
    let elsewhere = match source {
        PackSource::File(found) if !found.is_at(&folder.path(PACK)) => found.path(),
        _ => None,
    };
    let brought = elsewhere.map(|pack| GivenFile::find(name, pack, &[])).transpose()?.flatten();
    let brought = brought.map(|file| file.bytes).filter(|bytes| files.get(&place) != Some(bytes));
    // The teacher's own file stays beside the pack, where the next kit will look for it.
    let bytes = match brought.or(folder.read(name)?) {
        Some(own) => {
            let bytes = folder.edited(name)?.unwrap_or(own.clone());
            files.extend([(name.to_owned(), own), (place, bytes.clone())]);
            Some(bytes)
        }
        None => folder.edited(&place)?.or(files.get(&place).cloned()),
    };
    Ok(bytes.map(|bytes| GivenFile { name: name.to_owned(), bytes }))
}

/// `web/script/link.js` follows these commands as it would a link.
fn opening_on(term: &Term, page: &str) -> String {
    let commands = as_html(&term.opening().join(";")).replace('"', "&quot;");
    page.replacen("<title>", &format!("<meta name=\"opening\" content=\"{commands}\"><title>"), 1)
}

fn readme(term: &Term, installed: &Installed) -> String {
    let lacking = [
        installed.page.is_none().then_some(
            "- `student/play.html` is missing, since this build of Skirmish has no web page. \
             `skirmish web` says how to get it.\n",
        ),
        installed.linux_program.is_none().then_some(
            "- `gradescope.zip` lacks the program. Add a build of Skirmish for Linux on x86-64 to it, \
             named `skirmish`.\n",
        ),
    ];
    let lacking: String = lacking.into_iter().flatten().collect();
    let slots = [
        ("title", &*as_markdown(term.rules().title())),
        ("lacking", &if lacking.is_empty() { lacking } else { format!("\n{lacking}") }),
        ("points", &term.full_marks().score().out_of.to_string()),
    ];
    fill(include_str!("teacher.md"), &slots)
}
