//! `expect`: holds a claim against the game.

use crate::game::orcs;
use crate::game::timeline::State;
use crate::interpreter::{Plan, Session, planned};
use crate::language::{Claim, Claimed, Quantity, names};
use crate::render::words::listed;
use crate::render::{Prose, say};
use crate::text::Word;
use crate::text::error::{Error, ErrorCode, Result};

pub fn expect<'a>(session: &Session, claim: &Claim, written: Word) -> Result<Plan<'a>> {
    match contradiction(session.state(), claim)? {
        None => planned(|_, _| {}),
        Some(actual) => {
            let message = format!("the claim `{written}` is false: {}, {actual}", moment(session));
            let error = written.blame(Error::new(ErrorCode::Expectation, message));
            let has_stepped = session.state().steps_played() > 0;
            Err(if has_stepped {
                error.advise("to see how that happened, replace this `expect` with `why`")
            } else {
                error
            })
        }
    }
}

/// `expect error`, given what has come of planning its command.
pub fn error<'a>(command: Word, outcome: Result<()>) -> Result<Plan<'a>> {
    match outcome {
        Ok(()) => {
            let message = format!("expected an error, but `{command}` would succeed");
            Err(command.blame(Error::new(ErrorCode::Expectation, message)))
        }
        Err(fault) if fault.is_typing_error() => Err(command.blame(fault)),
        Err(fault) => planned(move |session, reply| {
            if session.output.narrates {
                say!(reply.page, "It would fail: {}.", Prose(fault.message()));
            }
        }),
    }
}

/// Where the game stands, for finding the same place in the program that made a claim.
fn moment(session: &Session) -> String {
    let (noun, played) = (session.state().step_noun(), session.state().steps_played());
    let step =
        if played == 0 { format!("before the first {noun}") } else { format!("after {noun} {played}") };
    match session.state().ants() {
        Ok(game) => format!("in round {}, {step}", game.round()),
        Err(_) => step,
    }
}

/// What is so instead, unless the claim holds.
pub fn contradiction(state: &State, claim: &Claim) -> Result<Option<String>> {
    let rules = state.rules();
    let (ants, orcs) = (rules.ants(), rules.orcs());
    Ok(match *claim {
        Claim::Count(quantity, holds, claimed) => match count(state, quantity, orcs)? {
            Some((actual, _)) if holds(&actual.into(), &claimed) => None,
            Some((_, words)) => Some(words),
            None if state.is_over() => Some("the game is lost, so there is no score".to_owned()),
            None => Some("there is no score until the game is won".to_owned()),
        },
        Claim::Phase(claimed) => {
            let actual = state.ants()?.phase();
            (actual != claimed).then(|| {
                format!("the {} is {}", if actual.is_over() { "game" } else { "phase" }, actual.name())
            })
        }
        Claim::Colony(ref claimed) => {
            let claimed = resolved(claimed, |word| Ok(&ants[names::ant(ants, word)?].name))?;
            queue(
                "colony",
                state.ants()?.colony().map(|ant| (ants[ant.kind()].name.as_str(), ant.life())),
                &claimed,
            )
        }
        Claim::Horde(ref claimed) => {
            let claimed = resolved(claimed, |word| Ok(&ants[names::zombie(ants, word)?].name))?;
            queue(
                "horde",
                state.ants()?.horde().map(|zombie| (ants[zombie.kind()].name.as_str(), zombie.life())),
                &claimed,
            )
        }
        Claim::Outcome(claimed) => {
            let claimed = claimed.map(|word| word.read(|word| names::outcome(orcs, word))).transpose()?;
            let actual = state.battle()?.outcome();
            (actual != claimed).then(|| match actual {
                Some(outcome @ (orcs::Outcome::Draw | orcs::Outcome::Ceasefire)) => {
                    format!("it is a {}", orcs.outcome_name(outcome))
                }
                Some(outcome) => format!("the {} have won", orcs.outcome_name(outcome)),
                None => "the battle is not over".to_owned(),
            })
        }
        Claim::At(square, claimed) => {
            let claimed = resolved(claimed.as_slice(), |word| Ok(&orcs[names::unit(orcs, word)?].name))?;
            let actual =
                state.battle()?.grid.unit(square).map(|unit| (orcs[unit.kind].name.as_str(), unit.life));
            (!agree(actual.into_iter(), &claimed)).then(|| match actual {
                Some((name, life)) => format!("the {name} on {square} has {life} life"),
                None => format!("nobody is on {square}"),
            })
        }
    })
}

/// How much a quantity is, and the words that say so. Only the score can be missing.
fn count(state: &State, quantity: Quantity, rules: &orcs::Rules) -> Result<Option<(u32, String)>> {
    let value = |name: &str, value: u32| (value, format!("the {name} is {value}"));
    let living = |name: &str, plural: &str, count: usize| match count {
        0 => (0, format!("no {name} is alive")),
        1 => (1, format!("1 {name} is alive")),
        _ => (count as u32, format!("{count} {plural} are alive")),
    };
    Ok(Some(match quantity {
        Quantity::Score => return Ok(state.ants()?.score().map(|score| value("score", score))),
        Quantity::Food => value("food", state.ants()?.food()),
        Quantity::Round => value("round", state.ants()?.round()),
        Quantity::Turn => value("turn", state.battle()?.turn()),
        Quantity::Ants => living("ant", "ants", state.ants()?.colony().len()),
        Quantity::Zombies => living("zombie", "zombies", state.ants()?.horde().len()),
        Quantity::Army(word) => {
            let side =
                word.read(|word| names::army(rules, word, Quantity::NAMED.iter().map(|&(name, _)| name)))?;
            living(&rules[side].name, &rules[side].plural, state.battle()?.grid.count(side))
        }
    }))
}

/// A fighter's full name, and its life if that is claimed.
type Named<'a> = (&'a str, Option<i128>);

/// The same fighters, each under its full name.
fn resolved<'a>(claimed: &[Claimed], name: impl Fn(&str) -> Result<&'a String>) -> Result<Vec<Named<'a>>> {
    claimed.iter().map(|fighter| Ok((fighter.name.read(&name)?.as_str(), fighter.life))).collect()
}

/// `actual` has each one's name and life.
fn agree<'a>(actual: impl ExactSizeIterator<Item = (&'a str, u32)>, claimed: &[Named]) -> bool {
    let fits = |((name, life), &(claimed_name, claimed_life)): ((&str, u32), &Named)| {
        name == claimed_name && claimed_life.is_none_or(|claimed| claimed == life.into())
    };
    actual.len() == claimed.len() && actual.zip(claimed).all(fits)
}

fn queue<'a>(
    title: &str,
    actual: impl ExactSizeIterator<Item = (&'a str, u32)> + Clone,
    claimed: &[Named],
) -> Option<String> {
    const SHOWN: usize = 12;
    let shown = listed(actual.clone().take(SHOWN).map(|(name, life)| format!("{name} {life}")));
    Some(match actual.len() {
        _ if agree(actual.clone(), claimed) => return None,
        0 => format!("the {title} is empty"),
        1..=SHOWN => format!("the {title} is {shown}"),
        length => format!("the {title} is {shown} and {} more", length - SHOWN),
    })
}
