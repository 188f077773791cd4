//! `export`: writes the grid or the hordes as the files that the courses' programs read.

use crate::ants::Game;
use crate::error::{Error, ErrorCode, Note, Result};
use crate::files::{Destination, Finder, campaign, ending};
use crate::interpreter::{Plan, Session};
use crate::json::Field;
use crate::orcs::Battle;
use crate::render::words::count;
use crate::render::{Literal, say};
use crate::timeline::State;

impl Session {
    pub(super) fn export<'a>(&self, name: &'a str, force: bool, finder: &Finder) -> Result<Plan<'a>> {
        match self.state() {
            State::Orcs(battle) => grid(battle, name, force, finder),
            State::Ants(game) => hordes(&*self.with_edits(game, game.rounds())?, name, force, finder),
        }
    }
}

fn grid<'a>(battle: &Battle, name: &'a str, force: bool, finder: &Finder) -> Result<Plan<'a>> {
    let (destination, text) =
        (Destination::claim(finder, name, force, |_| false)?, battle.layout().lines(battle.rules()));
    let is_wounded = battle.units().any(|unit| unit.life < battle.rules()[unit.kind].life);
    Ok(Box::new(move |session, reply| {
        destination.write(&text)?;
        reply.add(Field::File(name));
        let healed = "a grid file holds no wounds, so these units will start at full life";
        reply.note(is_wounded.then(|| Note::new(ErrorCode::BadGrid, healed)));
        if session.output.narrates {
            say!(reply.page, "Wrote the grid to {}.", Literal(name));
        }
        Ok(())
    }))
}

fn hordes<'a>(game: &Game, name: &'a str, force: bool, finder: &Finder) -> Result<Plan<'a>> {
    if ["txt", "data", "csv"].contains(&ending(name).as_str()) {
        let error = Error::new(ErrorCode::Unwritable, "a campaign is a folder, with a file for each round");
        return Err(error
            .advise("name a folder, or `.` for this one; for a grid, start with `new orcs`")
            .blame(name));
    }
    let hordes = game.campaign().hordes.clone();
    let names: Vec<String> = (1..=hordes.len()).map(campaign::file_name).collect();
    let files = Destination::claim_folder(finder, name, &names, force)?;
    let further = campaign::file_name(hordes.len() + 1);
    let stale = Destination::claim_folder(finder, name, std::slice::from_ref(&further), false).is_err();
    Ok(Box::new(move |session, reply| {
        std::iter::zip(&files, &hordes)
            .try_for_each(|(file, horde)| file.write(&format!("{}\n", horde.text())))?;
        reply.add(Field::File(name));
        reply.add(Field::Files(&files.iter().map(|file| file.name().to_owned()).collect::<Vec<_>>()));
        reply.note(stale.then(|| {
            let message = format!("`{further}` is there too, and will be read as a further round");
            Note::new(ErrorCode::Unwritable, message).advise("remove it, or export to a new folder")
        }));
        if session.output.narrates {
            say!(reply.page, "Wrote {} to {}.", count(hordes.len(), "horde file"), Literal(name));
        }
        Ok(())
    }))
}
