//! `run until`: plays as far as a claim.

use super::expect::contradiction;
use super::play;
use crate::game::timeline::Action;
use crate::interpreter::{Plan, Session, planned};
use crate::language::Claim;
use crate::render::{quoted, say};
use crate::text::Word;
use crate::text::error::{Error, ErrorCode, Result};

/// The steps are counted on a copy first, so that nothing is played if the claim never holds.
pub fn run_until<'a>(session: &Session, claim: &Claim, written: Word<'a>) -> Result<Plan<'a>> {
    let (mut copy, mut events, mut steps) = (session.state().clone(), Vec::new(), 0);
    while let Some(actual) = contradiction(&copy, claim)? {
        if session.host.is_interrupted() {
            return Err(Error::new(
                ErrorCode::Interrupted,
                "stopped before the claim was true, so nothing was played",
            ));
        }
        if steps > 0 && !copy.can_step() {
            let whole = if copy.battle().is_ok() { "battle" } else { "invasion" };
            let message = format!("`{written}` does not become true in this {whole}. At its end, {actual}");
            let error = Error::new(ErrorCode::Expectation, message);
            return Err(written.blame(error.advise("nothing was played; `run` alone plays to the end")));
        }
        copy.allow(&Action::Step)?;
        events.clear();
        copy.play(&Action::Step, &mut events);
        steps += 1;
    }
    if steps > 0 {
        return play::step(session, steps);
    }
    planned(move |session, reply| {
        if session.output.narrates {
            say!(reply.page, "{} is true already, so nothing was played.", quoted(written.text));
        }
    })
}
