//! The commands that only show something.

use super::{Plan, Session, planned};
use crate::ants::Phase;
use crate::error::{Error, ErrorCode, Result};
use crate::json::{Field, Usage};
use crate::language::{Subject, VERBS, Verb};
use crate::pack;
use crate::render::{Literal, Page, Style, grid, help, kinds, queues, row, scene, transcript};
use crate::text::did_you_mean;
use crate::timeline::State;

impl Session {
    pub(super) fn show<'a>(&self, subject: Option<Subject>) -> Result<Plan<'a>> {
        let mut page = self.output_now().page();
        let (state, fault) = self.state_in_view();
        draw(&mut page, &state, subject)?;
        let rules = state.rules().ants().clone();
        let state = self.output_now().json.then(|| state.into_owned());
        planned(move |_, reply| {
            reply.page = page;
            reply.notes.extend(fault);
            state.inspect(|state| reply.add(Field::State(state)));
            match subject {
                Some(Subject::Ants) => {
                    reply.add(Field::Kinds(rules.ants().map(|kind| (&rules[kind]).into()).collect()))
                }
                Some(Subject::Zombies) => {
                    reply.add(Field::Kinds(rules.zombies().map(|kind| (&rules[kind]).into()).collect()))
                }
                _ => {}
            }
        })
    }

    pub(super) fn echo(text: &str) -> Result<Plan<'_>> {
        planned(move |_, reply| row!(reply.page, "{}", Literal(text)))
    }

    pub(super) fn help<'a>(word: Option<&str>) -> Result<Plan<'a>> {
        let unknown = |word: &str| {
            let advice = Verb::nearest(word)
                .map_or("`help` lists the commands".to_owned(), |verb| did_you_mean(verb.name));
            Error::new(ErrorCode::Syntax, format!("`{word}` is not a command")).advise(advice).blame(word)
        };
        let verb = word.map(|word| Verb::named(word).ok_or_else(|| unknown(word))).transpose()?;
        planned(move |_, reply| {
            match verb {
                Some(verb) => help::verb(&mut reply.page, verb),
                None => help::overview(&mut reply.page),
            }
            let listed = VERBS.iter().filter(|listed| verb.is_none_or(|verb| verb.name == listed.name));
            reply.add(Field::Commands(listed.map(Usage::from).collect()));
        })
    }

    pub(super) fn show_transcript<'a>() -> Result<Plan<'a>> {
        planned(|session, reply| transcript::whole(&mut reply.page, &session.timeline))
    }
}

fn draw(page: &mut Page, state: &State, subject: Option<Subject>) -> Result<()> {
    match (subject, state) {
        (None, _) => scene::whole(page, state),
        (Some(Subject::Grid), _) | (Some(Subject::Units), State::Ants(_)) => {
            scene::picture(page, state, queues::LOOK)
        }
        (Some(Subject::Units), State::Orcs(battle)) => grid::units(page, battle),
        (Some(Subject::Colony), _) => queues::colony(page, state.ants()?),
        (Some(Subject::Horde), _) => queues::horde(page, state.ants()?),
        (Some(Subject::Food), _) => row!(page, "{} food", Style::Food.of(state.ants()?.food())),
        (Some(Subject::Pack), _) => {
            let text = pack::whole(&state.rules(), state.ants().ok().map(|game| &**game.campaign()));
            text.lines().for_each(|line| row!(page, "{}", Literal(line)));
        }
        (Some(Subject::Zombies), _) => kinds::zombies(page, state.rules().ants(), |_| true),
        (Some(Subject::Ants), _) => {
            let shopping = state.ants().ok().filter(|game| game.phase() == Phase::Recruit);
            kinds::ants(page, state.rules().ants(), shopping.map(|game| game.food()));
        }
    }
    Ok(())
}
