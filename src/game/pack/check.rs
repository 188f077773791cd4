//! From a pack as it is written to rules that can be trusted.

use std::sync::Arc;

use super::file::{PackFile, Table};
use super::key::{Key, choose, faulty};
use super::{Marks, Rulebook, ants, orcs};
use crate::game::ants::Horde;
use crate::text::error::{Error, ErrorCode, Note, Result};
use crate::text::instead_of;
use crate::text::limits;

/// Ends the title of a pack that gives none, so that it is never taken for the classic game.
const CHANGED: &str = " (changed)";

/// A pack that has passed the check.
#[derive(Clone, Debug)]
pub struct Pack {
    pub rules: Rulebook,
    /// An ants pack may have a campaign of its own.
    pub food: Option<u32>,
    pub hordes: Option<Vec<Horde>>,
    pub marks: Option<Marks>,
    /// Warnings about values that no game will use.
    pub notes: Vec<Note>,
}

impl From<Rulebook> for Pack {
    fn from(rules: Rulebook) -> Self {
        Self { rules, food: None, hordes: None, marks: None, notes: Vec::new() }
    }
}

/// Reads what [`record`](super::record()) wrote into a save.
pub fn from_record(record: &PackFile) -> Result<Rulebook> {
    Ok(check(record, &Key::default())?.rules)
}

pub(super) fn check(file: &PackFile, top: &Key) -> Result<Pack> {
    let game = file.game.as_ref().ok_or_else(|| no_game(top))?;
    let is_ants =
        top.child("game").words(game, |word| choose("a game", word, [("ants", true), ("orcs", false)]))?;
    top.allow_only(if is_ants { ants::KEYS } else { orcs::KEYS }, "this game's pack")?;
    let pack = if is_ants { of_ants(file, top) } else { of_orcs(file, top) };
    let pack = pack.map_err(|error| error.recode(ErrorCode::BadPack))?;
    let marks = file.marks.as_ref().map(|marks| Marks::read(marks, &top.child("marks"))).transpose()?;
    Ok(Pack { marks, ..pack })
}

fn no_game(top: &Key) -> Error {
    let error = faulty("a pack begins with `game = \"ants\"` or `game = \"orcs\"`");
    match top.stray(PackFile::KEYS) {
        Some(slip) => slip.blame_key(error.advise(instead_of(slip.name, ants::KEYS.iter().copied()))),
        None => error.advise("put that line before the first `[heading]`").at(0..0),
    }
}

fn of_ants(file: &PackFile, top: &Key) -> Result<Pack> {
    let mut rules = ants::rules(file, top)?;
    if rules != **crate::game::ants::Rules::classic() {
        rules.title += CHANGED;
    }
    change_title(&mut rules.title, file, top)?;
    Ok(Pack {
        food: file.food.as_ref().map(|food| top.child("food").number(food, 0..=limits::FOOD)).transpose()?,
        hordes: file
            .hordes
            .as_ref()
            .map(|list| ants::hordes(list, &top.child("hordes"), &rules))
            .transpose()?,
        marks: None,
        notes: ants::unused(file, top, &rules),
        rules: Rulebook::Ants(Arc::new(rules)),
    })
}

fn of_orcs(file: &PackFile, top: &Key) -> Result<Pack> {
    let (mut rules, classic) = (orcs::rules(file, top)?, crate::game::orcs::Rules::classic());
    if rules != **classic && rules.title == classic.title {
        rules.title += CHANGED;
    }
    change_title(&mut rules.title, file, top)?;
    Ok(Rulebook::Orcs(Arc::new(rules)).into())
}

fn change_title(title: &mut String, file: &PackFile, top: &Key) -> Result<()> {
    let Some(given) = &file.title else { return Ok(()) };
    let key = top.child("title");
    *title = key.text(given)?;
    if !(1..=limits::TITLE).contains(&title.chars().count()) || title.contains(char::is_control) {
        return Err(key.blame(faulty(format!("a title is one line of 1 to {} characters", limits::TITLE))));
    }
    Ok(())
}
