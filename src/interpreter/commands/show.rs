//! The commands that only show something.

use super::rules;
use crate::game::ants::Phase;
use crate::game::pack;
use crate::game::timeline::State;
use crate::host::files::builtin;
use crate::interpreter::edits::{state_in_view, with_edits};
use crate::interpreter::json::{Field, Usage};
use crate::interpreter::{Plan, Session, narrate, planned};
use crate::language::{self, Shown, VERBS, Verb};
use crate::render::{
    Form, Literal, Page, Part, Style, grid, help, kinds, queues, row, say, scene, transcript,
};
use crate::teach::Topic;
use crate::text::Word;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::{did_you_mean, nearest};

pub fn show<'a>(session: &Session, subject: Option<Shown>) -> Result<Plan<'a>> {
    let mut page = session.reply_to("").page;
    let (state, fault) = state_in_view(session);
    let mut hordes = Vec::new();
    if let Some(Shown::Campaign) = subject {
        let game = state.ants()?;
        let game = with_edits(session, game, game.rounds())?;
        page.part(Part::Table, |page| queues::campaign(page, &game));
        hordes.clone_from(&game.campaign().hordes);
    }
    match subject {
        None => scene::whole(&mut page, &state),
        Some(subject) => page.part(part_of(subject), |page| draw(page, &state, subject))?,
    }
    let rules = state.rules().ants().clone();
    let state = session.output.json.then(|| state.into_owned());
    planned(move |_, reply| {
        reply.page = page;
        reply.note(fault);
        if let Some(state) = state {
            reply.add(Field::State(state.into()));
        }
        match subject {
            Some(Shown::Ants) => {
                reply.add(Field::Kinds(rules.ants().map(|kind| (&rules[kind]).into()).collect()))
            }
            Some(Shown::Zombies) => {
                reply.add(Field::Kinds(rules.zombies().map(|kind| (&rules[kind]).into()).collect()))
            }
            Some(Shown::Campaign) => {
                reply.add(Field::Hordes(hordes.iter().map(|horde| horde.text().to_owned()).collect()))
            }
            Some(Shown::Grids) => {
                reply.add(Field::Grids(builtin::grids().map(|(name, _)| name.to_owned()).collect()))
            }
            _ => {}
        }
    })
}

pub fn show_seed<'a>(session: &Session) -> Result<Plan<'a>> {
    let battle = session.state().battle()?.clone();
    planned(move |_, reply| {
        reply.add(Field::Seed(battle.seed()));
        scene::dice(&mut reply.page, &battle);
    })
}

pub fn echo(text: &str) -> Result<Plan<'_>> {
    planned(move |_, reply| reply.page.line(Form::Quotation, format_args!("{}", Literal(text))))
}

/// Whatever has rules can be shown.
pub fn show_kind<'a>(session: &Session, word: Word) -> Result<Plan<'a>> {
    let (rules, name) = (session.state().rules(), word.text);
    let is_kind = |topic: &Topic| matches!(topic, Topic::Ant(_) | Topic::Zombie(_) | Topic::Unit(_));
    let advice_for_word = language::advice_for_word(&name.to_lowercase());
    if advice_for_word.is_none() && Topic::named(name, &rules).is_some() {
        return rules::rules(session, Some(word));
    }
    let subjects = Shown::NAMED.iter().map(|&(name, _)| name);
    let meant =
        nearest(name, subjects.chain(Topic::all(&rules).filter(is_kind).map(|kind| kind.name(&rules))));
    let advice = advice_for_word.map(str::to_owned).or(meant.map(did_you_mean));
    let error = Error::new(ErrorCode::Syntax, format!("there is no `{name:.40}` to show"));
    Err(word.blame(error.advise(advice.unwrap_or("`help show` lists what you can show".to_owned()))))
}

pub fn clear<'a>() -> Result<Plan<'a>> {
    planned(|_, reply| {
        reply.clears = true;
        reply.add(Field::Clear(true));
    })
}

pub fn help<'a>(session: &Session, written: Option<Word>) -> Result<Plan<'a>> {
    let word = written.map(|word| word.text);
    let (verb, is_all) =
        (word.and_then(Verb::named), word.is_some_and(|word| word.eq_ignore_ascii_case("all")));
    if let Some(written @ Word { text: word, .. }) = written.filter(|_| verb.is_none() && !is_all) {
        let rules = session.state().rules();
        if Topic::named(word, &rules).is_some() {
            return rules::rules(session, Some(written));
        }
        let names =
            VERBS.iter().map(|verb| verb.name).chain(Topic::all(&rules).map(|topic| topic.name(&rules)));
        let advice = language::advice_for_word(&word.to_lowercase()).map(str::to_owned);
        let advice = advice.or(nearest(word, names).map(did_you_mean));
        let advice = advice.unwrap_or("`help` lists the commands".to_owned());
        return Err(Error::new(ErrorCode::Syntax, format!("`{word}` is not a command"))
            .advise(advice)
            .at(written.span()));
    }
    planned(move |_, reply| {
        match verb {
            Some(verb) => help::verb(&mut reply.page, verb),
            None if is_all => help::all(&mut reply.page),
            None => help::overview(&mut reply.page),
        }
        let listed = VERBS.iter().filter(|listed| verb.is_none_or(|verb| verb.name == listed.name));
        reply.add(Field::Commands(listed.map(Usage::from).collect()));
    })
}

pub fn show_transcript<'a>(session: &Session) -> Result<Plan<'a>> {
    transcript::allow(&session.timeline)?;
    planned(|session, reply| transcript::whole(&mut reply.page, &session.timeline, narrate::teller(session)))
}

fn part_of(subject: Shown) -> Part {
    match subject {
        Shown::Grid | Shown::Units | Shown::Colony | Shown::Horde | Shown::Food => Part::Position,
        Shown::Ants | Shown::Zombies | Shown::Campaign => Part::Table,
        Shown::Pack | Shown::Grids => Part::Notice,
    }
}

fn draw(page: &mut Page, state: &State, subject: Shown) -> Result<()> {
    match (subject, state) {
        (Shown::Grid, _) | (Shown::Units, State::Ants(_)) => scene::picture(page, state, queues::LOOK),
        (Shown::Units, State::Orcs(battle)) => grid::units(page, battle),
        (Shown::Colony, _) => queues::colony(page, state.ants()?),
        (Shown::Horde, _) => queues::horde(page, state.ants()?),
        (Shown::Food, _) => row!(page, "{} food", Style::Food.of(state.ants()?.food())),
        (Shown::Pack, _) => {
            let text = pack::whole(&state.rules(), state.ants().ok().map(|game| &**game.campaign()));
            text.lines().for_each(|line| row!(page, "{}", Literal(line)));
        }
        (Shown::Campaign, _) => {}
        (Shown::Grids, _) => {
            builtin::grids().for_each(|(name, about)| say!(page, "{}: {about}", Style::Command.of(name)));
            scene::next(page, "`load duel.txt` starts a battle on one of these grids.");
        }
        (Shown::Zombies, _) => {
            let rules = state.rules().ants().clone();
            kinds::zombie_table(page, &rules, rules.zombies());
            let each = rules.zombies().map(|kind| (&rules[kind].name, kinds::zombie_ability(&rules, kind)));
            kinds::abilities(page, Style::Zombie, each);
        }
        (Shown::Ants, _) => {
            let shopping = state.ants().ok().filter(|game| game.phase() == Phase::Recruit);
            let rules = state.rules().ants().clone();
            kinds::ants(page, &rules, shopping.map(|game| game.food()));
            let each = rules.ants().map(|kind| (&rules[kind].name, kinds::ant_ability(&rules, kind)));
            kinds::abilities(page, Style::Ant, each);
        }
    }
    Ok(())
}
