//! A campaign, horde or grid dwarfs any other event, so one that is used again is stored only once.

use super::{Change, Event};
use crate::game::ants::Horde;

/// How far back to look for a copy, in games and in events. Enough for a script that alternates.
const RECENT: usize = 4;

/// The same change, built on the log's own copy of what it repeats. `starts` are the first events of its games.
pub(super) fn shared<'a>(
    change: &Change,
    starts: impl DoubleEndedIterator<Item = &'a Event>,
    log: &'a [Event],
) -> Option<Change> {
    starts.rev().take(RECENT).chain(log.iter().rev().take(RECENT)).find_map(|event| match event {
        Event::Setup(earlier) => share(change, &earlier.0),
        _ => None,
    })
}

fn share(change: &Change, earlier: &Change) -> Option<Change> {
    use Change::{BattleStarted, CampaignStarted, HordeSet};
    let is_copy = |(new, old): (&Horde, &Horde)| new == old && new.origin == old.origin;
    match (change, earlier) {
        (CampaignStarted(new), CampaignStarted(old)) => {
            (new == old && new.hordes.iter().zip(&old.hordes).all(is_copy)).then(|| earlier.clone())
        }
        (HordeSet { round, horde: new }, HordeSet { horde: old, .. }) => {
            is_copy((new, old)).then(|| HordeSet { round: *round, horde: old.clone() })
        }
        (BattleStarted { setup: new, seed }, BattleStarted { setup, .. }) => {
            (new == setup).then(|| BattleStarted { setup: setup.clone(), seed: *seed })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::Session;

    /// Whether the last command's set-up holds the very copy that the first one's does.
    fn shares(commands: &str) -> bool {
        let replies = Session::new().run(commands).unwrap();
        let [first, last] = [0, replies.len() - 1].map(|index| match &replies[index].events()[0] {
            Event::Setup(setup) => match &*setup.0 {
                Change::CampaignStarted(campaign) => Arc::as_ptr(campaign).addr(),
                Change::HordeSet { horde, .. } => horde.text().as_ptr().addr(),
                Change::BattleStarted { setup, .. } => Arc::as_ptr(setup).addr(),
                other => panic!("{other:?}"),
            },
            other => panic!("{other:?}"),
        });
        first == last
    }

    #[test]
    fn what_is_used_again_is_stored_once() {
        assert!(shares("new orcs seed 1; run; new ants; new orcs seed 2"));
        assert!(shares("new ants hordes Z G; done; new orcs; new ants hordes Z G"));
        assert!(shares("horde 1 GA; horde Z; horde 2 GA"));
    }

    #[test]
    fn the_same_content_from_another_place_is_no_copy() {
        assert!(!shares("load builtin:duel.txt; load grids/duel.txt"));
        assert!(!shares("new ants classic; new ants from hordes"));
        assert!(!shares("load horde_2.data; horde GA"));
    }
}
