//! `skirmish kit`, which writes all that a course gives out.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::ValueHint;
use serde_json::json;

use super::installed;
use super::result_file::finder;
use super::streams::Streams;
use crate::check::assignment::Coursework;
use crate::kit::{self, Installed, Outcome, PackSource};
use crate::render::words::{count, listed};
use crate::render::{Literal, Page, diagnostic, say};
use crate::text::error::{Error, ErrorCode, Note, Result};

/// For teachers: write a handout, starter files, and tests for the Gradescope website. Files that you have edited are kept
#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The folder to write. Without --pack or --game, the rules come from the file pack.toml in this folder. A new folder gets the ants game
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: PathBuf,
    /// Take the rules and the marks from this rule pack (a file such as pack.toml)
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pack: Option<PathBuf>,
    /// Use the usual rules of this game
    #[arg(long, conflicts_with = "pack")]
    game: Option<Coursework>,
}

pub fn run(Arguments { folder, pack, game }: &Arguments, json: bool, streams: Streams) -> Result<ExitCode> {
    if folder.exists() && !folder.is_dir() {
        return Err(Error::new(
            ErrorCode::Unwritable,
            format!("`{}` is a file, not a folder", folder.display()),
        )
        .advise("for a pack, write `skirmish kit DIR --pack FILE`"));
    }
    let own_pack = Some(folder.join(kit::PACK)).filter(|path| game.is_none() && path.exists());
    let source = match pack.as_ref().or(own_pack.as_ref()) {
        Some(path) => PackSource::File(finder().argument(path)?),
        None => PackSource::Game(game.unwrap_or(Coursework::Ants)),
    };
    let page = installed::page();
    let installed = Installed { page: page.clone().ok(), linux_program: installed::linux_program() };
    let (outcome, mut notes) = kit::write(folder, &source, &installed)?;

    if let Err(error) = page {
        let note = Note::new(error.code(), format!("there is no `student/play.html`: {}", error.message()));
        notes.push(error.help().into_iter().fold(note, Note::advise));
    }
    if installed.linux_program.is_none() {
        let note = Note::new(
            ErrorCode::NotFound,
            "`gradescope.zip` will not work yet. It needs skirmish for Linux, which was not found",
        );
        notes.push(note.advise(format!(
            "copy skirmish for Linux (x86-64) to this program's folder, and name it `{}`. Then run `kit` again",
            installed::LINUX_PROGRAM
        )));
    }
    for Note(note) in &notes {
        let _ = streams.aside(diagnostic::note, note);
    }
    if json {
        let Outcome { written, kept, removed } = outcome;
        let line = json!({ "ok": true, "written": written, "kept": kept, "removed": removed });
        return Ok(streams.end(Streams::show_json([line]), 0));
    }
    let mut page = Streams::page();
    tell(&mut page, &folder.to_string_lossy(), &outcome);
    Ok(streams.end(streams.show(&page), 0))
}

fn tell(page: &mut Page, folder: &str, Outcome { written, kept, removed }: &Outcome) {
    let names = |names: &[String]| listed(names.iter()).to_string();
    match written.len() {
        0 => say!(page, "There was nothing new to write in `{}`.", Literal(folder)),
        files => {
            say!(page, "Wrote {} in `{}`. Start with its README.md.", count(files, "file"), Literal(folder))
        }
    }
    if !removed.is_empty() {
        say!(page, "These files are no longer needed, so we removed them: {}.", Literal(&names(removed)));
    }
    if !kept.is_empty() {
        say!(page, "Kept your own version of: {}.", Literal(&names(kept)));
        say!(
            page,
            "These files may not match the pack. To get a new version, move yours away and run `kit` again."
        );
    }
}
