//! `dismiss`: takes back one recruit. The game is logged again without it, so no event or rule is needed.

use crate::game::ants::{self, AntKind, Phase};
use crate::game::timeline::{Action, Event, Recorded, Timeline};
use crate::interpreter::json::Field;
use crate::interpreter::{Plan, Session, narrate, planned};
use crate::language::names;
use crate::render::{say, script, words};
use crate::text::Word;
use crate::text::error::{Error, ErrorCode, Result};

pub fn dismiss<'a>(session: &Session, name: Word) -> Result<Plan<'a>> {
    let game = session.state().ants()?;
    let (rules, kind) = (game.rules().clone(), name.read(|name| names::ant(game.rules(), name))?);
    game.must_be(Phase::Recruit)?;
    let Some(without) = without_last(&session.timeline, kind) else {
        let message = format!("you have recruited no {} ant in this round", rules[kind].name);
        let error = Error::new(ErrorCode::WrongPhase, message);
        return Err(name.blame(error.advise("you can dismiss only an ant that you bought in this round")));
    };
    let (refund, food) = (rules[kind].cost, game.food() + rules[kind].cost);
    planned(move |session, reply| {
        session.timeline.as_one(reply.command(), |timeline| timeline.extend(&without));
        reply.add(Field::Dismissed { ant: rules[kind].name.clone(), refund, food });
        if session.output.narrates {
            let (ant, refund) = (words::ant(&rules, kind), words::food(refund));
            say!(reply.page, "Dismissed 1 {ant}. You get {refund} food back (now {}).", words::grouped(food));
            narrate::draw_colony(session, &mut reply.page);
        }
    })
}

/// The current game, had the last ant of this kind in this round not been bought.
fn without_last(timeline: &Timeline, kind: AntKind) -> Option<Timeline> {
    let commands: Vec<Recorded> = timeline.game().collect();
    // What a lesson has set up is not the player's to take back.
    let own = commands.iter().enumerate().rev().take(timeline.unsealed_commands());
    let mut this_round = own.take_while(|(_, recorded)| !recorded.events[0].begins_step());
    let (index, order) = this_round.find(|(_, recorded)| recruits(recorded).contains(&kind))?;

    let (mut copy, mut others) = (timeline.first_commands(index), recruits(order));
    others.remove(others.iter().rposition(|&ant| ant == kind)?);
    if !others.is_empty() {
        copy.begin(&script::recruit(timeline.state().rules().ants(), &others).join("; "));
        copy.play(&recruiting(&others));
    }
    // Later recruits are played again, since each records the food that was left.
    for later in &commands[index + 1..] {
        copy.begin(&later.command);
        match &later.events[0] {
            Event::Setup(change) => copy.play(&Action::Change(change.0.clone())),
            _ => copy.play(&recruiting(&recruits(later))),
        }
    }
    Some(copy)
}

fn recruits(recorded: &Recorded) -> Vec<AntKind> {
    let recruit = |event| if let ants::Event::Recruited { ant, .. } = event { Some(ant) } else { None };
    recorded.events.iter().filter_map(Event::of_ants).filter_map(recruit).collect()
}

fn recruiting(ants: &[AntKind]) -> Action {
    Action::Recruit(ants.iter().map(|&ant| (1, ant)).collect())
}
