//! The ants that change a game without reaching the front, and the last moment to choose them.
//!
//! An army ant adds to the hits of the others. A citronella that blasts kill as it waits adds a blast
//! of its own. Until the fight that it would change, a line with such an ant and a line without play alike.

use super::ledger::Shop;
use crate::ants::field::Field;
use crate::ants::{AntAbility, AntKind, Boost, Event, ZombieKind};

/// The kinds of which one more, waiting in the queue, must be bought before the coming fight or never.
pub(super) fn helpers(field: &Field, shop: &Shop) -> impl Iterator<Item = AntKind> + Clone + use<> {
    let (before, armies) = (shop.wounds, field.armies);
    let (mut after, mut weak_hit) = (before, false);
    rehearse(field, shop, &mut |event| match event {
        Event::Blasted { damage, .. } => after += damage,
        _ => weak_hit |= wants_more_armies(event),
    });
    AntKind::all().filter(move |ant| {
        let doomed = before < ant.life() && ant.life() <= after;
        match ant.ability() {
            // One that dies waiting still adds to the hits of later rounds, until every hit is a kill.
            AntAbility::Muster { each } => weak_hit || (doomed && each * armies < longest_life()),
            // Enough blasts, and one more for armor, leave nobody to hurt.
            AntAbility::Blast { damage } => doomed && after < longest_life() + damage,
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

pub(super) fn musters(ant: AntKind) -> bool {
    matches!(ant.ability(), AntAbility::Muster { .. })
}

/// Plays the coming fight on a copy of those who bear on a muster or a blast, if there can be either.
fn rehearse(field: &Field, shop: &Shop, sink: &mut impl FnMut(Event)) {
    let ants = match field.colony[0].kind().ability() {
        AntAbility::Muster { .. } if !shop.mustered => 1,
        AntAbility::Blast { .. } => field.colony.len(),
        _ => return,
    };
    Field { colony: field.colony.front(ants), horde: field.horde.front(1), ..*field }.fight(sink);
}

fn longest_life() -> u32 {
    ZombieKind::all().map(ZombieKind::life).chain(AntKind::all().map(AntKind::life)).max().unwrap_or(0)
}
