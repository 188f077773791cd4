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
                Err(Error::new(ErrorCode::Expectation, format!("expected {written}, but {actual}"))
                    .blame(written))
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
                    if unit.kind == side && life.is_none_or(|life| life == unit.life) =>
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

    fn count(&self, quantity: Quantity) -> Result<Option<u64>> {
        let state = self.state();
        Ok(Some(match quantity {
            Quantity::Score => return Ok(state.ants()?.score().map(u64::from)),
            Quantity::Food => state.ants()?.food().into(),
            Quantity::Round => state.ants()?.round().into(),
            Quantity::Ants => state.ants()?.colony().len() as u64,
            Quantity::Zombies => state.ants()?.horde().len() as u64,
            Quantity::Turn => state.battle()?.turn().into(),
            Quantity::Orcs => state.battle()?.grid.count(Side::Orc) as u64,
            Quantity::Dwarves => state.battle()?.grid.count(Side::Dwarf) as u64,
        }))
    }
}

fn queue<Kind: Copy + PartialEq>(
    title: &str,
    actual: impl ExactSizeIterator<Item = Fighter<Kind>> + Clone,
    claimed: &[(Kind, Option<u32>)],
    name: fn(Kind) -> &'static str,
) -> Option<String> {
    const SHOWN: usize = 12;
    let fits = |(one, &(kind, life)): (Fighter<Kind>, &(Kind, Option<u32>))| {
        one.kind() == kind && life.is_none_or(|life| life == one.life())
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
