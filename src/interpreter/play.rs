//! The commands that add to the log.

use std::path::Path;
use std::sync::Arc;

use super::{Deed, Reply, Session, deed};
use crate::ants::{self, Campaign, Horde};
use crate::error::{Error, ErrorCode, Note, Result};
use crate::files::campaign::{self, Rounds};
use crate::files::grid::GridFile;
use crate::files::{self, Document, Found};
use crate::language::{Hordes, Order, Seed, names};
use crate::orcs::{self, Layout};
use crate::render::scene;
use crate::timeline::{Action, Battlefield, Change, Timeline, reader};

/// A command's actions, and what its reply should mention.
#[derive(Default)]
struct Play {
    actions: Vec<Action>,
    notes: Vec<Note>,
    file: Option<String>,
}

impl Play {
    fn of(action: impl Into<Action>) -> Self {
        Self { actions: vec![action.into()], ..Self::default() }
    }
}

impl Session {
    pub(super) fn new_ants<'a>(
        &self,
        food: Option<u32>,
        hordes: Hordes,
        beside: Option<&Path>,
    ) -> Result<Deed<'a>> {
        let rules = ants::Rules::classic();
        let rounds = match hordes {
            Hordes::Usual => campaign::usual(beside, rules)?,
            Hordes::Classic => campaign::classic(rules),
            Hordes::Folder(name) => campaign::from_folder(name, beside, rules)?,
            Hordes::Given(given) => Rounds {
                hordes: given.iter().map(|written| typed_horde(written, rules)).collect::<Result<_>>()?,
                notes: given.into_iter().find_map(surprise).into_iter().collect(),
            },
        };
        self.campaign(rules, food, rounds)
    }

    fn campaign<'a>(
        &self,
        rules: &Arc<ants::Rules>,
        food: Option<u32>,
        Rounds { hordes, notes }: Rounds,
    ) -> Result<Deed<'a>> {
        let file = hordes.first().and_then(|horde| Some(horde.origin.as_ref()?.name.to_string()));
        let campaign = Campaign { rules: rules.clone(), food: food.unwrap_or(Campaign::USUAL_FOOD), hordes };
        self.play(Play { notes, file, ..Play::of(Change::CampaignStarted(campaign.into())) })
    }

    pub(super) fn new_orcs<'a>(
        &self,
        seed: Option<u64>,
        grid: Option<&str>,
        beside: Option<&Path>,
    ) -> Result<Deed<'a>> {
        let rules = orcs::Rules::classic();
        match grid {
            Some(rows) => {
                let layout = Layout::parse(rows, rules).map_err(|error| error.inside(rows))?;
                self.battle(GridFile { rules: rules.clone(), layout, note: None }, seed, None)
            }
            None => {
                let found = files::find("data.txt", beside)?;
                self.battle(found.grid(&[rules])?, seed, Some(found.name()))
            }
        }
    }

    fn battle<'a>(
        &self,
        GridFile { rules, layout, note }: GridFile,
        seed: Option<u64>,
        file: Option<String>,
    ) -> Result<Deed<'a>> {
        let seed = seed.or(self.seed).unwrap_or_else(draw_seed);
        let start =
            Change::BattleStarted { field: Battlefield { rules, layout, file: file.clone() }.into(), seed };
        self.play(Play { file, notes: note.into_iter().collect(), ..Play::of(start) })
    }

    pub(super) fn horde<'a>(&self, round: Option<u32>, written: &str) -> Result<Deed<'a>> {
        let horde = typed_horde(written, self.state().rules().ants())?;
        let round = round.unwrap_or(self.state().ants()?.round());
        self.play(Play {
            notes: surprise(written).into_iter().collect(),
            ..Play::of(Change::HordeSet { round, horde })
        })
    }

    pub(super) fn load<'a>(&self, name: &str, beside: Option<&Path>) -> Result<Deed<'a>> {
        let found = files::find(name, beside)?;
        let planned =
            found.document(&self.state().rules()).and_then(|document| self.take_in(document, &found, beside));
        planned.map_err(|error| error.blame(name))
    }

    pub(super) fn take_in<'a>(
        &self,
        document: Document,
        found: &Found,
        beside: Option<&Path>,
    ) -> Result<Deed<'a>> {
        let file = found.name();
        let other_verb = |what: &str, verb: &str| {
            Err(Error::new(ErrorCode::Syntax, format!("`{file}` holds {what}"))
                .advise(format!("`{verb}` runs it")))
        };
        match document {
            Document::Commands(_) => other_verb("commands, not a horde, a grid or a saved game", "source"),
            Document::Lesson(_) => other_verb("a lesson", "tutorial"),
            Document::Grid(grid) => self.battle(grid, None, Some(file)),
            Document::Save(lines) => {
                let saved = reader::save(lines)?;
                deed(move |session, reply| {
                    session.timeline.extend(&saved);
                    reply.field("file", &file);
                    session.narrate_restored(reply, &file);
                })
            }
            Document::Horde(horde, note) => match self.state().ants() {
                Ok(game) if !game.phase().is_over() => {
                    let change = Change::HordeSet { round: game.round(), horde };
                    self.play(Play {
                        notes: note.into_iter().collect(),
                        file: Some(file),
                        ..Play::of(change)
                    })
                }
                _ => {
                    let rules = self.state().rules();
                    let mut rounds = campaign::usual_or_classic(beside, rules.ants());
                    rounds.hordes[0] = horde;
                    rounds.notes.extend(note);
                    self.campaign(rules.ants(), None, rounds)
                }
            },
        }
    }

    pub(super) fn recruit<'a>(&self, orders: Vec<Order>) -> Result<Deed<'a>> {
        let rules = self.state().rules();
        let named = |Order { count, ant }| Ok((count, names::ant(rules.ants(), ant)?));
        self.play(Play::of(Action::Recruit(orders.into_iter().map(named).collect::<Result<_>>()?)))
    }

    pub(super) fn done<'a>(&self) -> Result<Deed<'a>> {
        self.state().allow(&Action::Invade)?;
        let (game, mut play) = (self.state().ants()?, Play::of(Action::Invade));
        if let Some((horde, note)) = campaign::edited(game.round_horde(), game.rules())? {
            play.actions.insert(0, Change::HordeSet { round: game.round(), horde }.into());
            play.notes.extend(note);
        }
        self.play(play)
    }

    pub(super) fn step<'a>(&self, most: u32) -> Result<Deed<'a>> {
        self.state().allow(&Action::Step)?;
        deed(move |session, reply| {
            session.record(reply, |timeline| {
                let mut left = most;
                while left > 0 && timeline.state().can_step() {
                    timeline.play(&Action::Step);
                    left -= 1;
                }
            });
        })
    }

    pub(super) fn seed<'a>(&self, choice: Seed) -> Result<Deed<'a>> {
        let battle = self.state().battle()?.clone();
        match choice {
            Seed::Set(seed) => self.play(Play::of(Change::SeedSet { seed })),
            Seed::Random => self.play(Play::of(Change::SeedSet { seed: draw_seed() })),
            Seed::Show => deed(move |_, reply| {
                reply.field("seed", &battle.seed());
                scene::dice(&mut reply.page, &battle);
            }),
        }
    }

    pub(super) fn dice<'a>(&self, roll: u32) -> Result<Deed<'a>> {
        self.play(Play::of(Change::DiceSet { roll })).map_err(|error| error.blame(&roll.to_string()))
    }

    fn play<'a>(&self, Play { actions, notes, file }: Play) -> Result<Deed<'a>> {
        actions.iter().try_for_each(|action| self.state().allow(action))?;
        deed(move |session, reply| {
            reply.notes = notes;
            file.inspect(|file| reply.field("file", file));
            session.record(reply, |timeline| actions.iter().for_each(|action| timeline.play(action)));
        })
    }

    fn record(&mut self, reply: &mut Reply, play: impl FnOnce(&mut Timeline)) {
        let start = self.timeline.now();
        self.timeline.begin(&reply.command);
        play(&mut self.timeline);
        reply.events = self.timeline.since(start).to_vec();
        self.narrate_events(reply);
    }
}

fn typed_horde(written: &str, rules: &ants::Rules) -> Result<Horde> {
    Horde::parse(written, rules).map_err(|error| error.inside(written))
}

fn surprise(written: &str) -> Option<Note> {
    Horde::surprise(written).map(|note| note.blame(written))
}

/// Short enough to read aloud and type again.
fn draw_seed() -> u64 {
    rand::random_range(0..1_000_000_000)
}
