//! `rules`: states a game's rules, or plays one of them on a copy.

use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session, planned};
use crate::render::Style::Heading;
use crate::render::{Literal, Prose, say};
use crate::teach::Topic;
use crate::teach::topics::example::Example;
use crate::teach::topics::overview;
use crate::text::Word;
use crate::text::error::{Error, ErrorCode, Result};
use crate::text::{did_you_mean, nearest};

pub fn topic(session: &Session, word: Word) -> Result<Topic> {
    let rules = session.state().rules();
    Topic::named(word.text, &rules).ok_or_else(|| {
        let meant = nearest(word.text, Topic::all(&rules).map(|topic| topic.name(&rules)));
        let advice = meant.map_or(
            "`rules topics` lists them, and `rules all` shows every rule of both games".to_owned(),
            did_you_mean,
        );
        word.blame(Error::new(ErrorCode::NotFound, format!("there is no topic `{word}`")).advise(advice))
    })
}

pub fn rules<'a>(session: &Session, word: Option<Word>) -> Result<Plan<'a>> {
    let rules = session.state().rules();
    let Some(word) = word else {
        return planned(move |session, reply| {
            let topics = overview::game(&mut reply.page, session.state());
            reply.add(Field::rules(&rules, topics));
        });
    };
    if word.text.eq_ignore_ascii_case("topics") {
        return planned(move |_, reply| {
            overview::topics(&mut reply.page, &rules);
            reply.add(Field::rules(&rules, Topic::all(&rules)));
        });
    }
    // A pack may have a kind of that name.
    if word.text.eq_ignore_ascii_case("all") && Topic::named(word.text, &rules).is_none() {
        return planned(move |_, reply| {
            overview::all(&mut reply.page, &rules);
            reply.add(Field::rules(&rules, Topic::all(&rules)));
        });
    }
    let topic = topic(session, word)?;
    planned(move |_, reply| {
        if topic.is_of_battle() != rules.is_battle() {
            let other_game = topic.rules(&rules);
            say!(reply.page, "This rule belongs to the other game, {}.", Literal(other_game.title()));
        }
        let statement = topic.statement(&rules).unwrap_or_default();
        say!(reply.page, "{}: {}", Heading.of(topic.name(&rules)), Prose(&statement));
        if let Topic::Zombie(kind) = topic {
            for &weakness in rules.ants()[kind].traits.iter() {
                let statement = Topic::Trait(weakness).statement(&rules).unwrap_or_default();
                say!(reply.page, "{}: {}", Heading.of(weakness.name()), Prose(&statement));
            }
        }
        reply.add(Field::rules(&rules, [topic]));
        if let Some(example) = Example::of(topic, &rules) {
            reply.page.gap();
            let points = example.write(&mut reply.page);
            reply.add(Field::Example(example.commands()));
            reply.add(Field::explanation(&rules, &points));
        }
    })
}
