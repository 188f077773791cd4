//! A game's rules on one screen, and the list of topics.

use crate::game::orcs::Side;
use crate::game::pack::Rulebook;
use crate::game::timeline::State;
use crate::render::Style::{Command, Heading};
use crate::render::words::listed;
use crate::render::{Literal, Page, Prose, say};
use crate::teach::{Rule, Topic};

/// Gives the topics that it has stated.
pub fn game(page: &mut Page, state: &State) -> Vec<Topic> {
    use Rule::*;
    let (stated, more): (&[Rule], _) = match state {
        State::Ants(_) => (
            &[Recruit, Invasion, Fight, LastStrike, Reward, Healing, Winning, Losing],
            "`show ants` and `show zombies` list the numbers and abilities.",
        ),
        State::Orcs(_) => (
            &[March, Adjacent, Edge, Order, Attack, Simultaneous, InOrder, Victory, Draw, Ceasefire],
            "A square is written (row/column). The top left square is (0/0).",
        ),
    };
    let units = Side::BOTH.into_iter().filter(|_| state.battle().is_ok()).map(Topic::Unit);
    let (rules, mut topics) = (state.rules(), Vec::new());
    say!(page, "{}", Heading.of(Literal(state.title())));
    for topic in units.chain(stated.iter().map(|&rule| rule.into())) {
        let Some(statement) = topic.statement(&rules) else { continue };
        say!(page, "  {}: {}", Command.of(topic.name(&rules)), Prose(&statement));
        topics.push(topic);
    }
    page.gap();
    say!(page, "{}", Prose(more));
    say!(page, "{}", Prose("`rules TOPIC` gives an example of one rule. `rules topics` lists the topics."));
    topics
}

pub fn topics(page: &mut Page, rules: &Rulebook) {
    for (title, topics) in sections(rules) {
        say!(page, "{}", Heading.of(title));
        say!(page, "  {}", listed(topics.iter().map(|topic| topic.name(rules))));
    }
}

/// Every rule and ruling of both games.
pub fn all(page: &mut Page, rules: &Rulebook) {
    for (title, topics) in sections(rules) {
        page.gap();
        say!(page, "{}", Heading.of(title));
        for topic in topics {
            let statement = topic.statement(rules).unwrap_or_default();
            say!(page, "  {}: {}", Command.of(topic.name(rules)), Prose(&statement));
        }
    }
}

fn sections(rules: &Rulebook) -> [(&'static str, Vec<Topic>); 4] {
    let heading = |topic: Topic| match topic {
        Topic::Ant(_) => "Ants",
        Topic::Zombie(_) | Topic::Trait(_) => "Zombies",
        _ if topic.is_of_battle() => "Rules of the battle",
        _ => "Rules of the ants game",
    };
    let mut titles = ["Ants", "Zombies", "Rules of the ants game", "Rules of the battle"];
    // The game that is being played comes first.
    if rules.is_battle() {
        titles.rotate_right(1);
    }
    titles.map(|title| (title, Topic::all(rules).filter(|&topic| heading(topic) == title).collect()))
}
