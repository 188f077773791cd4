//! `new` and `load`: the commands that start a game, or bring part of one from a file.

use std::sync::Arc;

use super::play::{Actions, play, surprise, typed_horde};
use crate::game::ants::{self, Campaign};
use crate::game::orcs::{self, Glyph, Layout};
use crate::game::pack::{self, Pack, Rulebook};
use crate::game::timeline::{BattleSetup, Change, Event, reader};
use crate::host::files::campaign::{self, Rounds};
use crate::host::files::grid::{GridFile, best_fit};
use crate::host::files::{Document, Finder, Found};
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session, narrate, planned};
use crate::language::{GivenGrid, Hordes, NewAnts, NewOrcs, PackName};
use crate::text::error::{Error, ErrorCode, Note, Result};
use crate::text::quotes;

pub fn new_ants<'a>(session: &Session, new: NewAnts, finder: &Finder) -> Result<Plan<'a>> {
    let pack = named_pack(session, new.pack, "ants", finder)?;
    campaign_under(session, pack.unwrap_or(Rulebook::default().into()), new, finder)
}

pub fn new_orcs<'a>(session: &Session, new: NewOrcs, finder: &Finder) -> Result<Plan<'a>> {
    let pack = named_pack(session, new.pack, "orcs", finder)?;
    battle_under(session, pack.as_ref().map(|pack| pack.rules.orcs()), new, finder)
}

/// `retry`, outside the lessons and puzzles: the same campaign, or the same grid with other dice.
pub fn start_again<'a>(session: &Session, finder: &Finder) -> Result<Plan<'a>> {
    match &session.timeline.game_events()[0] {
        Event::Setup(start) if let Change::BattleStarted { setup, .. } = &*start.0 => {
            let BattleSetup { rules, layout, file } = BattleSetup::clone(setup);
            battle(session, GridFile { rules, layout, note: None }, None, file)
        }
        _ => campaign_under(session, current_pack(session), NewAnts::default(), finder),
    }
}

/// The rules in force, with their campaign.
fn current_pack(session: &Session) -> Pack {
    let campaign = session.state().ants().ok().map(|game| game.campaign());
    let (food, hordes) = campaign.map(|campaign| (campaign.food, campaign.hordes.clone())).unzip();
    Pack { food, hordes, ..session.state().rules().into() }
}

fn named_pack(
    session: &Session,
    name: Option<PackName>,
    game: &str,
    finder: &Finder,
) -> Result<Option<Pack>> {
    let (pack, written) = match name {
        None => return Ok(None),
        Some(PackName::Elves) => (Rulebook::Orcs(orcs::Rules::elves().clone()).into(), None),
        Some(PackName::Current) => (current_pack(session), None),
        Some(PackName::Inline(text)) => {
            let mut pack = text.read(pack::parse)?;
            pack.notes = pack.notes.into_iter().map(|Note(note)| Note(text.blame(note))).collect();
            (pack, Some(text))
        }
        Some(PackName::File(name)) => (name.read(|name| finder.find(name)?.pack())?, Some(name)),
    };
    let other = pack.rules.game();
    if other != game {
        let error = Error::new(ErrorCode::WrongGame, format!("these are rules for the {other} game"));
        let error = error.advise(format!("`new {other} pack ...` starts a game with them"));
        return Err(match written {
            Some(written) => written.blame(error),
            None => error,
        });
    }
    Ok(Some(pack))
}

fn campaign_under<'a>(session: &Session, pack: Pack, new: NewAnts, finder: &Finder) -> Result<Plan<'a>> {
    let rules = pack.rules.ants();
    let mut rounds = match (new.hordes, pack.hordes) {
        (None, Some(hordes)) => Rounds { hordes, notes: Vec::new() },
        (None, None) => campaign::usual(finder, rules)?,
        (Some(Hordes::Classic), _) => campaign::classic(rules),
        (Some(Hordes::Folder(name)), _) => name.read(|name| campaign::from_folder(name, finder, rules))?,
        (Some(Hordes::Given(given)), _) => Rounds {
            hordes: given.iter().map(|&written| typed_horde(written, rules)).collect::<Result<_>>()?,
            notes: given.into_iter().find_map(surprise).into_iter().collect(),
        },
    };
    rounds.notes.extend(pack.notes);
    campaign(session, rules, new.food.or(pack.food), rounds)
}

fn campaign<'a>(
    session: &Session,
    rules: &Arc<ants::Rules>,
    food: Option<u32>,
    Rounds { hordes, notes }: Rounds,
) -> Result<Plan<'a>> {
    let file = hordes.first().and_then(|horde| Some(horde.origin.as_ref()?.name.to_string()));
    let campaign = Campaign { rules: rules.clone(), food: food.unwrap_or(Campaign::USUAL_FOOD), hordes };
    play(session, Actions { notes, file, ..Actions::of(Change::CampaignStarted(campaign.into())) })
}

/// With no pack, the grid's letters tell the version of the game.
fn battle_under<'a>(
    session: &Session,
    pack: Option<&Arc<orcs::Rules>>,
    new: NewOrcs,
    finder: &Finder,
) -> Result<Plan<'a>> {
    let versions = [orcs::Rules::classic(), orcs::Rules::elves()];
    if let Some(GivenGrid::Rows(rows)) = new.grid {
        let rules = pack.unwrap_or_else(|| {
            best_fit(&versions, Glyph::all_in(rows.text).map(|character| character.letter))
        });
        let layout = rows.read(|rows| Layout::parse(rows, rules))?;
        return battle(session, GridFile { rules: rules.clone(), layout, note: None }, new.seed, None);
    }
    let found = match new.grid {
        Some(GivenGrid::File(name)) => name.read(|name| finder.find(name))?,
        _ if pack == Some(orcs::Rules::elves()) => finder.find("elves.txt")?,
        _ => finder.find("data.txt")?,
    };
    // A file's grid serves any pack, whatever letters it is written in.
    let grid = found.grid(&pack.into_iter().chain(versions).collect::<Vec<_>>())?;
    battle(
        session,
        GridFile { rules: pack.cloned().unwrap_or(grid.rules), ..grid },
        new.seed,
        Some(found.name()),
    )
}

fn battle<'a>(
    session: &Session,
    GridFile { rules, layout, note }: GridFile,
    seed: Option<u64>,
    file: Option<String>,
) -> Result<Plan<'a>> {
    let seed = seed.or(session.seed).unwrap_or_else(|| session.draw_seed());
    let start =
        Change::BattleStarted { setup: BattleSetup { rules, layout, file: file.clone() }.into(), seed };
    play(session, Actions { file, notes: note.into_iter().collect(), ..Actions::of(start) })
}

pub fn load<'a>(session: &Session, name: &str, finder: &Finder) -> Result<Plan<'a>> {
    let found = finder.find(name)?;
    load_document(session, found.document(&session.state().rules())?, &found, finder)
}

pub fn load_document<'a>(
    session: &Session,
    document: Document,
    found: &Found,
    finder: &Finder,
) -> Result<Plan<'a>> {
    let file = found.name();
    let other_verb = |what: &str, verb: &str| {
        Err(Error::new(ErrorCode::Syntax, format!("`{file}` contains {what}"))
            .advise(format!("`{verb} {}` runs it", quotes::typed(&file))))
    };
    match document {
        Document::Commands(_) => {
            other_verb("commands, not a horde, a grid, a pack or a saved game", "source")
        }
        Document::Lesson(_) => other_verb("a lesson", "tutorial"),
        Document::Grid(grid) => battle(session, grid, None, Some(file)),
        Document::Pack(pack) => match &pack.rules {
            Rulebook::Ants(_) => campaign_under(session, pack, NewAnts::default(), finder),
            Rulebook::Orcs(rules) => battle_under(session, Some(rules), NewOrcs::default(), finder),
        },
        Document::Save(lines) => {
            let (saved, found) = (reader::save(lines)?, found.clone());
            planned(move |session, reply| {
                session.timeline.extend(&saved);
                session.known_files.add_save(&found);
                reply.add(Field::File(file.clone()));
                narrate::restored(session, reply, &file);
            })
        }
        Document::Horde(horde, note) => match session.state().ants() {
            Ok(game) if !game.phase().is_over() => {
                let change = Change::HordeSet { round: game.round(), horde };
                play(
                    session,
                    Actions { notes: note.into_iter().collect(), file: Some(file), ..Actions::of(change) },
                )
            }
            _ => {
                let rules = session.state().rules();
                let mut rounds = campaign::usual_or_classic(finder, rules.ants());
                rounds.hordes[0] = horde;
                rounds.notes.extend(note);
                campaign(session, rules.ants(), None, rounds)
            }
        },
    }
}
