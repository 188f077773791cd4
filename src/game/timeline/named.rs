//! Events as JSON with a pack's own names. Everywhere else, kinds and sides are only slots.

use serde::{Serialize, Serializer, ser};
use serde_json::Value;

use super::Event;
use crate::game::ants::{AntKind, ZombieKind};
use crate::game::orcs::{self, Outcome, Side};
use crate::game::pack::Rulebook;

pub struct Named<'a> {
    event: &'a Event,
    /// `None` where the slots' own names are the right ones.
    pack: Option<Rulebook>,
}

/// `rules` are those in force before the first of these events, any of which may start another game.
pub fn named(rules: Rulebook, events: &[Event]) -> impl Iterator<Item = Named<'_>> {
    let unless_classic = |rules: Rulebook| Some(rules).filter(|rules| !rules.is_classic());
    let mut pack = unless_classic(rules);
    events.iter().map(move |event| match event {
        Event::Setup(setup) => {
            pack = setup.0.rules().map_or(pack.take(), unless_classic);
            Named { event, pack: None }
        }
        _ => Named { event, pack: pack.clone() },
    })
}

impl Serialize for Named<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(rules) = &self.pack else { return self.event.serialize(serializer) };
        let mut event = serde_json::to_value(self.event).map_err(ser::Error::custom)?;
        for (field, value) in event.as_object_mut().into_iter().flatten() {
            if let Some(name) = value.as_str().and_then(|slot| name(rules, field, slot)) {
                *value = Value::from(name);
            }
        }
        event.serialize(serializer)
    }
}

fn name<'a>(rules: &'a Rulebook, field: &str, slot: &str) -> Option<&'a str> {
    let (ants, orcs) = (rules.ants(), rules.orcs());
    let classic = orcs::Rules::classic();
    Some(match field {
        "ant" => &ants[AntKind::in_slot(slot)?].name,
        "zombie" => &ants[ZombieKind::in_slot(slot)?].name,
        "unit" => &orcs[Side::BOTH.into_iter().find(|&side| classic[side].name == slot)?].name,
        "outcome" => orcs
            .outcome_name(Outcome::ALL.into_iter().find(|&outcome| classic.outcome_name(outcome) == slot)?),
        _ => return None,
    })
}
