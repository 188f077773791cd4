//! The commands that only show something.

use serde_json::json;

use super::{Deed, Session, deed};
use crate::ants::{AntRow, Phase, ZombieRow};
use crate::error::{Error, ErrorCode, Result};
use crate::language::{Subject, VERBS, Verb};
use crate::pack;
use crate::render::{Literal, Page, Style, grid, help, kinds, queues, row, scene, transcript};
use crate::text::did_you_mean;
use crate::timeline::State;

impl Session {
    pub(super) fn show<'a>(&self, subject: Option<Subject>) -> Result<Deed<'a>> {
        let mut page = self.voice.page();
        let (state, fault) = self.state_in_view();
        draw(&mut page, &state, subject)?;
        let rules = state.rules().ants().clone();
        let state = self.voice.json.then(|| state.into_owned());
        deed(move |_, reply| {
            reply.page = page;
            reply.notes.extend(fault);
            reply.field("state", &state);
            match subject {
                Some(Subject::Ants) => {
                    reply.field("kinds", &rules.ants().map(|kind| ant_row(&rules[kind])).collect::<Vec<_>>())
                }
                Some(Subject::Zombies) => reply.field(
                    "kinds",
                    &rules.zombies().map(|kind| zombie_row(&rules[kind])).collect::<Vec<_>>(),
                ),
                _ => {}
            }
        })
    }

    pub(super) fn echo(text: &str) -> Result<Deed<'_>> {
        deed(move |_, reply| row!(reply.page, "{}", Literal(text)))
    }

    pub(super) fn help<'a>(word: Option<&str>) -> Result<Deed<'a>> {
        let unknown = |word: &str| {
            let advice = Verb::nearest(word)
                .map_or("`help` lists the commands".to_owned(), |verb| did_you_mean(verb.name));
            Error::new(ErrorCode::Syntax, format!("`{word}` is not a command")).advise(advice).blame(word)
        };
        let verb = word.map(|word| Verb::named(word).ok_or_else(|| unknown(word))).transpose()?;
        deed(move |_, reply| {
            match verb {
                Some(verb) => help::verb(&mut reply.page, verb),
                None => help::overview(&mut reply.page),
            }
            let listed = VERBS.iter().filter(|listed| verb.is_none_or(|verb| verb.name == listed.name));
            reply.field("commands", &listed.map(verb_row).collect::<Vec<_>>());
        })
    }

    pub(super) fn show_transcript<'a>() -> Result<Deed<'a>> {
        deed(|session, reply| transcript::whole(&mut reply.page, &session.timeline))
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

fn verb_row(&Verb { name, forms, summary, examples, .. }: &Verb) -> serde_json::Value {
    json!({"name": name, "forms": forms, "summary": summary, "examples": examples})
}

fn ant_row(AntRow { name, cost, life, attack, .. }: &AntRow) -> serde_json::Value {
    json!({"kind": name, "cost": cost, "life": life, "attack": attack})
}

fn zombie_row(ZombieRow { name, letter, traits, life, reward, attack, .. }: &ZombieRow) -> serde_json::Value {
    json!({"kind": name, "letter": letter, "traits": traits, "life": life, "reward": reward, "attack": attack})
}
