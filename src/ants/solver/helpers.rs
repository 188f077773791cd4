//! The ants that change a game without reaching the front, and the last moment to choose them.
//!
//! An army ant adds to the hits of the others. A citronella that blasts kill as it waits adds a blast
//! of its own. Until the fight that it would change, a line with such an ant and a line without play alike.

use super::ledger::Shop;
use crate::ants::field::Field;
use crate::ants::{AntAbility, AntKind, Boost, Event, Rules};

/// The kinds of which one more, waiting in the queue, must be bought before the coming fight or never.
pub(super) fn helpers<'r>(
    rules: &'r Rules,
    field: &Field,
    shop: &Shop,
) -> impl Iterator<Item = AntKind> + Clone + use<'r> {
    let (before, armies) = (shop.wounds, field.armies);
    let (mut after, mut weak_hit) = (before, false);
    rehearse(rules, field, shop, &mut |event| match event {
        Event::Blasted { damage, .. } => after += damage,
        _ => weak_hit |= wants_more_armies(event),
    });
    rules.ants().filter(move |&ant| {
        let doomed = before < rules[ant].life && rules[ant].life <= after;
        match rules[ant].ability {
            // One that dies waiting still adds to the hits of later rounds, until every hit is a kill.
            AntAbility::Muster { each } => weak_hit || (doomed && each * armies < longest_life(rules)),
            // Enough blasts, and one more for armor, leave nobody to hurt.
            AntAbility::Blast { damage } => doomed && after < longest_life(rules) + damage,
            AntAbility::Plain
            | AntAbility::Bane { .. }
            | AntAbility::CutDown
            | AntAbility::Harvest { .. }
            | AntAbility::Reflect
            | AntAbility::Reach => false,
        }
    })
}

/// Whether this is an army ant's hit that a bigger army would have changed. Force beyond a kill is lost.
#[inline(always)]
pub(super) fn wants_more_armies(event: Event) -> bool {
    let Event::AntAttacked { boost: Some(Boost::Muster { .. }), hit, .. } = event else { return false };
    hit.life > 0 && !hit.absorbed
}

pub(super) fn musters(rules: &Rules, ant: AntKind) -> bool {
    matches!(rules[ant].ability, AntAbility::Muster { .. })
}

/// Plays the coming fight on a copy of those who bear on a muster or a blast, if there can be either.
fn rehearse(rules: &Rules, field: &Field, shop: &Shop, sink: &mut impl FnMut(Event)) {
    let ants = match rules[field.colony[0].kind()].ability {
        AntAbility::Muster { .. } if !shop.mustered => 1,
        AntAbility::Blast { .. } => field.colony.len(),
        _ => return,
    };
    Field { colony: field.colony.front(ants), horde: field.horde.front(1), ..*field }.fight(rules, sink);
}

fn longest_life(rules: &Rules) -> u32 {
    rules
        .zombies()
        .map(|kind| rules[kind].life)
        .chain(rules.ants().map(|kind| rules[kind].life))
        .max()
        .unwrap_or(0)
}
