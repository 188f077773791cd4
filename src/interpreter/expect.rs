//! `expect`: holds a claim against the game.

use std::fmt;
use std::path::Path;

use super::{Deed, Session, deed};
use crate::ants::{AntKind, Fighter, ZombieKind};
use crate::error::{Error, ErrorCode, Result};
use crate::language::{self, Claim, Quantity};
use crate::orcs::{Outcome, Side};
use crate::render::words::listed;
use crate::render::{Prose, say};

impl Session {
    pub(super) fn expect<'a>(&self, claim: &Claim, written: &str) -> Result<Deed<'a>> {
        match self.contradiction(claim)? {
            None => deed(|_, _| {}),
            Some(actual) => {
                let message = format!("the claim `{written}` is false: {}, {actual}", self.moment());
                let error = Error::new(ErrorCode::Expectation, message).blame(written);
                let has_stepped = self.state().steps_played() > 0;
                Err(if has_stepped {
                    error.advise("`why` in its place shows how that came about")
                } else {
                    error
                })
            }
        }
    }

    pub(super) fn expect_error<'a>(&self, command: &str, beside: Option<&Path>) -> Result<Deed<'a>> {
        let Err(fault) = language::parse(command).and_then(|command| self.plan(command, beside)) else {
            let message = format!("expected an error, but `{command}` would succeed");
            return Err(Error::new(ErrorCode::Expectation, message).blame(command));
        };
        // A slip in typing the command makes the claim hold too, so the reason is worth seeing.
        deed(move |session, reply| {
            if session.voice.narrates {
                say!(reply.page, "It would fail: {}.", Prose(fault.message()));
            }
        })
    }

    /// Where the game stands, for finding the same place in the program that made a claim.
    fn moment(&self) -> String {
        let (noun, played) = (self.state().step_noun(), self.state().steps_played());
        let step =
            if played == 0 { format!("before the first {noun}") } else { format!("after {noun} {played}") };
        match self.state().ants() {
            Ok(game) => format!("in round {}, {step}", game.round()),
            Err(_) => step,
        }
    }

    /// What is so instead, unless the claim holds.
    pub(super) fn contradiction(&self, claim: &Claim) -> Result<Option<String>> {
        let state = self.state();
        Ok(match *claim {
            Claim::Count(quantity, holds, claimed) => match self.count(quantity)? {
                Some(actual) if holds(&actual, &claimed) => None,
                Some(actual) if quantity.name().ends_with('s') => {
                    Some(format!("the number of {} is {actual}", quantity.name()))
                }
                Some(actual) => Some(format!("the {} is {actual}", quantity.name())),
                None => Some("there is no score until the game is won".to_owned()),
            },
            Claim::Phase(claimed) => {
                let actual = state.ants()?.phase();
                (actual != claimed).then(|| {
                    format!("the {} is {}", if actual.is_over() { "game" } else { "phase" }, actual.name())
                })
            }
            Claim::Colony(ref claimed) => queue("colony", state.ants()?.colony(), claimed, AntKind::name),
            Claim::Horde(ref claimed) => queue("horde", state.ants()?.horde(), claimed, ZombieKind::name),
            Claim::Outcome(claimed) => {
                let actual = state.battle()?.outcome();
                (actual != claimed)
                    .then(|| format!("the outcome is {}", actual.map_or("none", Outcome::name)))
            }
            Claim::At(square, claimed) => match (state.battle()?.grid.unit(square), claimed) {
                (None, None) => None,
                (Some(unit), Some((side, life)))
                    if unit.kind == side && life.is_none_or(|life| life == unit.life.into()) =>
                {
                    None
                }
                (Some(unit), _) => {
                    Some(format!("the {} on {square} has {} life", unit.kind.name(), unit.life))
                }
                (None, _) => Some(format!("nobody is on {square}")),
            },
        })
    }

    fn count(&self, quantity: Quantity) -> Result<Option<i128>> {
        let state = self.state();
        Ok(Some(match quantity {
            Quantity::Score => return Ok(state.ants()?.score().map(i128::from)),
            Quantity::Food => state.ants()?.food().into(),
            Quantity::Round => state.ants()?.round().into(),
            Quantity::Ants => state.ants()?.colony().len() as i128,
            Quantity::Zombies => state.ants()?.horde().len() as i128,
            Quantity::Turn => state.battle()?.turn().into(),
            Quantity::Orcs => state.battle()?.grid.count(Side::Orc) as i128,
            Quantity::Dwarves => state.battle()?.grid.count(Side::Dwarf) as i128,
        }))
    }
}

fn queue<Kind: Copy + PartialEq>(
    title: &str,
    actual: impl ExactSizeIterator<Item = Fighter<Kind>> + Clone,
    claimed: &[(Kind, Option<i128>)],
    name: fn(Kind) -> &'static str,
) -> Option<String> {
    const SHOWN: usize = 12;
    let fits = |(one, &(kind, life)): (Fighter<Kind>, &(Kind, Option<i128>))| {
        one.kind() == kind && life.is_none_or(|life| life == one.life().into())
    };
    if actual.len() == claimed.len() && actual.clone().zip(claimed).all(fits) {
        return None;
    }
    let shown = listed(
        actual
            .clone()
            .take(SHOWN)
            .map(|one| fmt::from_fn(move |f| write!(f, "{} {}", name(one.kind()), one.life()))),
    );
    Some(match actual.len() {
        0 => format!("the {title} is empty"),
        1..=SHOWN => format!("the {title} is {shown}"),
        length => format!("the {title} is {shown} and {} more", length - SHOWN),
    })
}
