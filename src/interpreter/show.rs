//! The commands that only show something.

use serde_json::json;

use super::{Deed, Session, deed};
use crate::ants::{AntKind, Phase, ZombieKind};
use crate::error::Result;
use crate::language::{Subject, VERBS, Verb};
use crate::render::{Literal, Page, Style, grid, help, kinds, queues, row, scene, transcript};
use crate::timeline::State;

impl Session {
    pub(super) fn show<'a>(&self, subject: Option<Subject>) -> Result<Deed<'a>> {
        let mut page = self.voice.page();
        let (state, fault) = self.state_in_view();
        draw(&mut page, &state, subject)?;
        let state = self.voice.json.then(|| state.into_owned());
        deed(move |_, reply| {
            reply.page = page;
            reply.notes.extend(fault);
            reply.field("state", &state);
            match subject {
                Some(Subject::Ants) => reply.field("kinds", &AntKind::all().map(ant_row).collect::<Vec<_>>()),
                Some(Subject::Zombies) => {
                    reply.field("kinds", &ZombieKind::all().map(zombie_row).collect::<Vec<_>>())
                }
                _ => {}
            }
        })
    }

    pub(super) fn echo(text: &str) -> Result<Deed<'_>> {
        deed(move |_, reply| row!(reply.page, "{}", Literal(text)))
    }

    pub(super) fn help<'a>(verb: Option<&'static Verb>) -> Result<Deed<'a>> {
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
        (Some(Subject::Units), State::Orcs(battle)) => grid::units(page, &battle.grid),
        (Some(Subject::Colony), _) => queues::colony(page, state.ants()?),
        (Some(Subject::Horde), _) => queues::horde(page, state.ants()?),
        (Some(Subject::Food), _) => row!(page, "{} food", Style::Food.of(state.ants()?.food())),
        (Some(Subject::Zombies), _) => kinds::zombies(page, |_| true),
        (Some(Subject::Ants), _) => {
            let shopping = state.ants().ok().filter(|game| game.phase() == Phase::Recruit);
            kinds::ants(page, shopping.map(|game| game.food()));
        }
    }
    Ok(())
}

fn verb_row(&Verb { name, forms, summary, examples, .. }: &Verb) -> serde_json::Value {
    json!({"name": name, "forms": forms, "summary": summary, "examples": examples})
}

fn ant_row(kind: AntKind) -> serde_json::Value {
    json!({"kind": kind, "cost": kind.cost(), "life": kind.life(), "attack": kind.attack()})
}

fn zombie_row(kind: ZombieKind) -> serde_json::Value {
    json!({
        "kind": kind, "letter": kind.letter(), "traits": kind.traits(),
        "life": kind.life(), "reward": kind.reward(), "attack": kind.attack(),
    })
}
