//! The commands that add to the log.

use crate::game::ants::{self, Horde};
use crate::game::timeline::{Action, Change, Timeline};
use crate::host::files::campaign;
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Reply, Session, planned};
use crate::language::{Order, Seed, names};
use crate::render::scene;
use crate::text::Word;
use crate::text::error::{Note, Result};

/// A command's actions, and what its reply should mention.
#[derive(Default)]
pub(super) struct Moves {
    pub actions: Vec<Action>,
    pub notes: Vec<Note>,
    pub file: Option<String>,
}

impl Moves {
    pub fn of(action: impl Into<Action>) -> Self {
        Self { actions: vec![action.into()], ..Self::default() }
    }
}

impl Session {
    pub(super) fn horde<'a>(&self, round: Option<u32>, written: Word) -> Result<Plan<'a>> {
        let horde = typed_horde(written, self.state().rules().ants())?;
        let round = round.unwrap_or(self.state().ants()?.round());
        self.play(Moves {
            notes: surprise(written).into_iter().collect(),
            ..Moves::of(Change::HordeSet { round, horde })
        })
    }

    pub(super) fn recruit<'a>(&self, orders: Vec<Order>) -> Result<Plan<'a>> {
        let rules = self.state().rules();
        let named = |Order { count, ant }| Ok((count, ant.read(|ant| names::ant(rules.ants(), ant))?));
        self.play(Moves::of(Action::Recruit(orders.into_iter().map(named).collect::<Result<_>>()?)))
    }

    pub(super) fn done<'a>(&self) -> Result<Plan<'a>> {
        self.state().allow(&Action::Invade)?;
        let (game, mut moves) = (self.state().ants()?, Moves::of(Action::Invade));
        if let Some((horde, note)) = campaign::edited(&self.host.disk(), game.round_horde(), game.rules())? {
            moves.actions.insert(0, Change::HordeSet { round: game.round(), horde }.into());
            moves.notes.extend(note);
        }
        self.play(moves)
    }

    pub(super) fn step<'a>(&self, most: u32) -> Result<Plan<'a>> {
        self.state().allow(&Action::Step)?;
        self.timeline.allow_steps(most)?;
        planned(move |session, reply| {
            let host = session.host.clone();
            session.record(reply, |timeline| {
                let mut left = most;
                while left > 0 && timeline.state().can_step() {
                    timeline.play(&Action::Step);
                    left = if host.is_interrupted() { 0 } else { left - 1 };
                }
            });
        })
    }

    pub(super) fn seed<'a>(&self, choice: Seed) -> Result<Plan<'a>> {
        let battle = self.state().battle()?.clone();
        match choice {
            Seed::Set(seed) => self.play(Moves::of(Change::SeedSet { seed })),
            Seed::Random => self.play(Moves::of(Change::SeedSet { seed: self.draw_seed() })),
            Seed::Show => planned(move |_, reply| {
                reply.add(Field::Seed(battle.seed()));
                scene::dice(&mut reply.page, &battle);
            }),
        }
    }

    pub(super) fn dice<'a>(&self, roll: u32, written: Word) -> Result<Plan<'a>> {
        self.play(Moves::of(Change::DiceSet { roll })).map_err(|error| written.blame(error))
    }

    pub(super) fn play<'a>(&self, Moves { actions, notes, file }: Moves) -> Result<Plan<'a>> {
        actions.iter().try_for_each(|action| self.state().allow(action))?;
        planned(move |session, reply| {
            reply.note(notes);
            if let Some(file) = file {
                reply.add(Field::File(file));
            }
            session.record(reply, |timeline| actions.iter().for_each(|action| timeline.play(action)));
        })
    }

    fn record(&mut self, reply: &mut Reply, play: impl FnOnce(&mut Timeline)) {
        reply.events = self.log(&reply.command, play);
        self.narrate_events(reply);
    }
}

pub(super) fn typed_horde(written: Word, rules: &ants::Rules) -> Result<Horde> {
    written.read(|text| Horde::parse(text, rules))
}

pub(super) fn surprise(written: Word) -> Option<Note> {
    Horde::surprise(written.text).map(|Note(note)| Note(note.at(written.span())))
}
