//! `rules`: states a game's rules, or plays one of them on a copy.

use crate::ants::{self, Skip};
use crate::error::{Error, ErrorCode, Result};
use crate::interpreter::{Plan, Session, planned};
use crate::json::Field;
use crate::pack::{self, Rulebook};
use crate::render::Style::Heading;
use crate::render::{Page, Prose, say, story, transcript};
use crate::teach::topics::trials::{self, Opening};
use crate::teach::topics::{example, overview};
use crate::teach::why::{self, Point};
use crate::teach::{Rule, Topic};
use crate::text::{did_you_mean, nearest};
use crate::timeline::{Event, steps};

/// The steps that are played in search of an example, and the last of them that are explained.
const TRIED: usize = 300;
const EXPLAINED: usize = 3;

struct Example {
    played: Session,
    /// They play it again in any session.
    commands: String,
}

impl Session {
    pub(super) fn topic(&self, word: &str) -> Result<Topic> {
        let rules = self.state().rules();
        Topic::named(word, &rules).ok_or_else(|| {
            let meant = nearest(word, Topic::all(&rules).map(|topic| topic.name(&rules)));
            let advice = meant.map_or("`rules topics` lists them".to_owned(), did_you_mean);
            Error::new(ErrorCode::NotFound, format!("there is no topic `{word}`")).advise(advice).blame(word)
        })
    }

    pub(super) fn rules<'a>(&self, word: Option<&str>) -> Result<Plan<'a>> {
        let rules = self.state().rules();
        let Some(word) = word else {
            return planned(move |session, reply| {
                let topics = overview::game(&mut reply.page, session.state());
                reply.add(Field::rules(&rules, topics));
            });
        };
        if word.eq_ignore_ascii_case("topics") {
            return planned(move |_, reply| {
                overview::topics(&mut reply.page, &rules);
                reply.add(Field::rules(&rules, Topic::all(&rules)));
            });
        }
        let topic = self.topic(word)?;
        let example = example_of(self.sandbox(), topic, &rules)?;
        planned(move |_, reply| {
            let statement = topic.statement(&rules).unwrap_or_default();
            say!(reply.page, "{}: {}", Heading.of(topic.name(&rules)), Prose(&statement));
            reply.add(Field::rules(&rules, [topic]));
            if let Some(Example { played, commands }) = example {
                let points = demonstrate(&mut reply.page, topic, &played);
                reply.add(Field::Example(&commands));
                reply.add(Field::explanation(&rules, &points));
            }
        })
    }
}

/// `None` if under a pack none of the games that are tried comes to it.
fn example_of(mut played: Session, topic: Topic, rules: &Rulebook) -> Result<Option<Example>> {
    if rules.is_classic() || topic.is_of_battle() != matches!(rules, Rulebook::Orcs(_)) {
        let commands = example::classic(topic);
        played.run(&commands)?;
        return Ok(Some(Example { played, commands }));
    }
    let inline = pack::inline(rules);
    played.run(&format!(
        "new {} pack {inline} {}",
        rules.game(),
        if topic.is_of_battle() { "grid ." } else { "classic" }
    ))?;
    let (openings, sign) = (trials::openings(topic, rules), trials::sign(topic, rules.ants()));
    let mut first = |sign: Option<Topic>| {
        openings.iter().find_map(|opening| Some((opening, steps_until(&mut played, opening, sign)?)))
    };
    // A kind whose ability never comes into play can still be shown fighting.
    let is_kind = matches!(topic, Topic::Ant(_) | Topic::Zombie(_));
    let Some((opening, count)) = first(sign).or_else(|| first(None).filter(|_| is_kind)) else {
        return Ok(None);
    };
    let commands = |pack: &str| match count {
        0 => opening.commands(rules, pack),
        _ => format!("{}; step {count}", opening.commands(rules, pack)),
    };
    played.run(&commands("current"))?;
    Ok(Some(Example { played, commands: commands(&inline) }))
}

/// The steps after which an explanation first cites `sign`.
fn steps_until(session: &mut Session, opening: &Opening, sign: Option<Topic>) -> Option<usize> {
    let rules = session.state().rules();
    let shows = |events: &[Event]| match sign {
        Some(sign) if sign != Rule::Theft.into() && events.iter().filter_map(Event::of_ants).any(is_idle) => {
            false
        }
        Some(sign) => why::points(&rules, events).iter().any(|point| point.rules.contains(&sign)),
        None => events[0].begins_step(),
    };
    let start = session.timeline.now();
    let replies = session.run(&opening.commands(&rules, "current")).ok()?;
    let found = match replies.iter().any(|reply| shows(reply.events())) {
        true => Some(0),
        false => (1..=TRIED)
            .map_while(|count| Some((count, session.run("step").ok()?)))
            .find(|(_, replies)| shows(replies[0].events()))
            .map(|(count, _)| count),
    };
    // Hundreds of trials would otherwise all stay in memory.
    if let Some(back) = session.timeline.plan_rewind(start) {
        session.timeline.travel(back);
    }
    found
}

/// An ability that had no chance is cited too, but makes a poor example.
fn is_idle(event: ants::Event) -> bool {
    matches!(event, ants::Event::Skipped { reason } if !matches!(reason, Skip::NoAttack | Skip::CutDown))
}

/// Shows the commands of an example that has been played, and explains its steps.
fn demonstrate(page: &mut Page, topic: Topic, example: &Session) -> Vec<Point> {
    let rules = example.state().rules();
    let (mut all, mut stated) = (Vec::new(), Topic::all(&rules).collect());
    page.gap();
    say!(page, "For example, on a copy:");
    for recorded in example.timeline.game() {
        transcript::echo(page, &recorded.command);
        for step in steps(recorded.events).skip(steps(recorded.events).count().saturating_sub(EXPLAINED)) {
            let points = why::points(&rules, step);
            if step[0].begins_step() {
                say!(page, "{}", Heading.of(story::title(step)));
            } else if !points.iter().any(|point| point.rules.contains(&topic)) {
                continue;
            }
            why::write(page, &rules, &points, &mut stated);
            all.extend(points);
        }
    }
    all
}
