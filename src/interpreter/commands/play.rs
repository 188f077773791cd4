//! The commands that add to the log.

use crate::game::ants::{self, Horde};
use crate::game::timeline::{Action, Change, Timeline};
use crate::host::files::campaign;
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Reply, Session, narrate, planned};
use crate::language::{Order, names};
use crate::text::Word;
use crate::text::error::{Note, Result};

/// A command's actions, and what its reply should mention.
#[derive(Default)]
pub struct Actions {
    pub actions: Vec<Action>,
    pub notes: Vec<Note>,
    pub file: Option<String>,
}

impl Actions {
    pub fn of(action: impl Into<Action>) -> Self {
        Self { actions: vec![action.into()], ..Self::default() }
    }
}

pub fn horde<'a>(session: &Session, round: Option<u32>, written: Word) -> Result<Plan<'a>> {
    let horde = typed_horde(written, session.state().rules().ants())?;
    let round = round.unwrap_or(session.state().ants()?.round());
    play(
        session,
        Actions {
            notes: surprise(written).into_iter().collect(),
            ..Actions::of(Change::HordeSet { round, horde })
        },
    )
}

pub fn recruit<'a>(session: &Session, orders: Vec<Order>) -> Result<Plan<'a>> {
    let rules = session.state().rules();
    let named = |Order { count, ant }| Ok((count, ant.read(|ant| names::ant(rules.ants(), ant))?));
    play(session, Actions::of(Action::Recruit(orders.into_iter().map(named).collect::<Result<_>>()?)))
}

pub fn done<'a>(session: &Session) -> Result<Plan<'a>> {
    session.state().allow(&Action::Invade)?;
    let (game, mut all) = (session.state().ants()?, Actions::of(Action::Invade));
    if let Some((horde, note)) = campaign::edited(&session.host.disk(), game.round_horde(), game.rules())? {
        all.actions.insert(0, Change::HordeSet { round: game.round(), horde }.into());
        all.notes.extend(note);
    }
    play(session, all)
}

pub fn step<'a>(session: &Session, most: u32) -> Result<Plan<'a>> {
    session.state().allow(&Action::Step)?;
    session.timeline.allow_steps(most)?;
    planned(move |session, reply| {
        let host = session.host.clone();
        record(session, reply, |timeline| {
            let mut left = most;
            while left > 0 && timeline.state().can_step() {
                timeline.play(&Action::Step);
                left = if host.is_interrupted() { 0 } else { left - 1 };
            }
        });
    })
}

/// With no seed, it draws one.
pub fn seed<'a>(session: &Session, seed: Option<u64>) -> Result<Plan<'a>> {
    play(session, Actions::of(Change::SeedSet { seed: seed.unwrap_or_else(|| session.draw_seed()) }))
}

pub fn dice<'a>(session: &Session, roll: u32, written: Word) -> Result<Plan<'a>> {
    play(session, Actions::of(Change::DiceSet { roll })).map_err(|error| written.blame(error))
}

pub fn play<'a>(session: &Session, Actions { actions, notes, file }: Actions) -> Result<Plan<'a>> {
    actions.iter().try_for_each(|action| session.state().allow(action))?;
    planned(move |session, reply| {
        reply.note(notes);
        if let Some(file) = file {
            reply.add(Field::File(file));
        }
        record(session, reply, |timeline| actions.iter().for_each(|action| timeline.play(action)));
    })
}

fn record(session: &mut Session, reply: &mut Reply, play: impl FnOnce(&mut Timeline)) {
    reply.events = session.log(&reply.command, play);
    narrate::events(session, reply);
}

pub fn typed_horde(written: Word, rules: &ants::Rules) -> Result<Horde> {
    written.read(|text| Horde::parse(text, rules))
}

pub fn surprise(written: Word) -> Option<Note> {
    Horde::surprise(written.text).map(|Note(note)| Note(note.at(written.span())))
}
