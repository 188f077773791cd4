//! The ants that change a game without reaching the front, and the last moment to choose them.
//!
//! An army ant adds to the hits of the others. A citronella that blasts kill as it waits adds a blast
//! of its own. Until the fight that it would change, a line with such an ant and a line without play alike.

use super::army::wants_more_armies;
use super::ledger::Shop;
use crate::game::ants::battlefield::Battlefield;
use crate::game::ants::{AntAbility, AntKind, Event, Rules};
use crate::text::limits;

/// The kinds of which one more, waiting in the queue, must be bought before the coming fight or never.
pub(super) fn helpers<'r>(
    rules: &'r Rules,
    field: &Battlefield,
    shop: &Shop,
) -> impl Iterator<Item = AntKind> + Clone + use<'r> {
    let (before, armies) = (shop.wounds, field.armies);
    let (mut after, mut first_blast, mut weak_hit) = (before, None, false);
    preview_fight(rules, field, shop, &mut |event| match event {
        Event::Blasted { damage, .. } => {
            first_blast.get_or_insert(damage);
            after += damage;
        }
        _ => weak_hit |= wants_more_armies(event),
    });
    // Armor may take the first blast, and a zombie that was just raised has felt no earlier one.
    let nobody_is_left = move || after - before - first_blast.unwrap_or(0) >= longest_life(rules);
    rules.ants().filter(move |&ant| {
        let doomed = before < rules[ant].life && rules[ant].life <= after;
        match rules[ant].ability {
            // One that dies waiting still adds to the hits of later rounds.
            AntAbility::Muster { .. } => weak_hit || (doomed && !every_hit_kills(rules, armies)),
            AntAbility::Blast { .. } => doomed && !nobody_is_left(),
            AntAbility::Plain
            | AntAbility::Bane { .. }
            | AntAbility::CutDown
            | AntAbility::Harvest { .. }
            | AntAbility::Reflect
            | AntAbility::Reach => false,
        }
    })
}

/// Plays the coming fight on a copy of those who bear on a muster or a blast, if there can be either.
fn preview_fight(rules: &Rules, field: &Battlefield, shop: &Shop, sink: &mut impl FnMut(Event)) {
    let (ant, zombie) = (field.colony[0], field.horde[0]);
    let ants = match rules[ant.kind()].ability {
        AntAbility::Muster { .. } if !shop.is_army_fixed => 1,
        AntAbility::Blast { .. } if ant.life() <= rules[zombie.kind()].attack => field.colony.len(),
        _ => return,
    };
    Battlefield { colony: field.colony.front(ants), horde: field.horde.front(1), ..*field }
        .fight(rules, sink);
}

/// Whether an army of this size is as good as any larger one, for every kind that musters.
fn every_hit_kills(rules: &Rules, armies: u32) -> bool {
    rules.known_ants().all(|ant| match rules[ant].ability {
        AntAbility::Muster { each } => rules[ant].attack + each * armies >= longest_life(rules),
        _ => true,
    })
}

fn longest_life(rules: &Rules) -> u32 {
    let ants = rules.known_ants().map(|kind| rules[kind].life);
    rules.zombies().map(|kind| rules[kind].life).chain(ants).max().unwrap_or(limits::STAT)
}
