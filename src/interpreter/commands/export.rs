//! `export`: writes the grid or the hordes as the files that the courses' programs read.

use std::path::Path;

use crate::game::ants::Game;
use crate::game::orcs::Battle;
use crate::game::timeline::State;
use crate::host::files::{Destination, Finder, Replacing, campaign};
use crate::interpreter::edits::with_edits;
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session};
use crate::render::words::count;
use crate::render::{Literal, Part, say};
use crate::text::error::{Error, ErrorCode, Note, Result};

pub fn export<'a>(session: &Session, name: &'a str, force: bool, finder: &Finder) -> Result<Plan<'a>> {
    let replacing = Replacing::new(force, &session.known_files);
    match session.state() {
        State::Orcs(battle) => grid(battle, name, replacing, finder),
        State::Ants(game) => hordes(&*with_edits(session, game, game.rounds())?, name, replacing, finder),
    }
}

fn grid<'a>(battle: &Battle, name: &'a str, replacing: Replacing, finder: &Finder) -> Result<Plan<'a>> {
    let file = Destination::new(finder, name)?.prepare(battle.layout().lines(battle.rules()), replacing)?;
    let is_wounded = battle.units().any(|unit| unit.life < battle.rules()[unit.kind].life);
    Ok(Box::new(move |session, reply| {
        file.write(&mut session.known_files)?;
        reply.add(Field::File(name.to_owned()));
        let healed = "a grid file does not store life, so these units will start at full life";
        reply.note(is_wounded.then(|| Note::new(ErrorCode::BadGrid, healed)));
        if session.output.narrates {
            reply.page.part(Part::Notice, |page| say!(page, "Wrote the grid to {}.", Literal(name)));
        }
        Ok(())
    }))
}

fn hordes<'a>(game: &Game, name: &'a str, replacing: Replacing, finder: &Finder) -> Result<Plan<'a>> {
    if looks_like_a_file(name) && !finder.disk.is_folder(&finder.expand(name)) {
        let error = Error::new(
            ErrorCode::Unwritable,
            "`export` needs a folder here, because it writes a file for each round",
        );
        return Err(error.advise(
            "give a folder's name, or `.` for this folder. To export a grid, type `new orcs` first",
        ));
    }
    let place = |round| Destination::in_folder(finder, name, &campaign::file_name(round));
    let files = (1..)
        .zip(&game.campaign().hordes)
        .map(|(round, horde)| place(round)?.prepare(format!("{}\n", horde.text()), replacing))
        .collect::<Result<Vec<_>>>()?;
    let further = files.len() + 1;
    let is_stale = place(further).map_or(true, |further| further.exists());
    Ok(Box::new(move |session, reply| {
        files.iter().try_for_each(|file| file.write(&mut session.known_files))?;
        reply.add(Field::File(name.to_owned()));
        reply.add(Field::Files(files.iter().map(|file| file.name().to_owned()).collect()));
        reply.note(is_stale.then(|| {
            let further = campaign::file_name(further);
            let message = format!("the folder also has `{further}`, which will be read as one more round");
            Note::new(ErrorCode::Unwritable, message).advise("remove it, or export to a new folder")
        }));
        if session.output.narrates {
            reply.page.part(Part::Notice, |page| {
                say!(page, "Wrote {} to {}.", count(files.len(), "horde file"), Literal(name))
            });
        }
        Ok(())
    }))
}

/// Like `Game.java`, and unlike `week3.1` or `spring.old/`.
fn looks_like_a_file(name: &str) -> bool {
    let ending = Path::new(name).extension().and_then(|ending| ending.to_str());
    ending.is_some_and(|ending| name.ends_with(ending) && ending.starts_with(char::is_alphabetic))
}
