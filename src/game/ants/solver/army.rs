//! When the size of the army matters. An army ant is one of any kind that musters.

use crate::game::ants::{Boost, Event};

/// Whether this is an army ant's hit that a bigger army would have changed. Force beyond a kill is lost.
#[inline(always)]
pub(super) fn wants_more_armies(event: Event) -> bool {
    let Event::AntAttacked { boost: Some(Boost::Muster { .. }), hit, .. } = event else { return false };
    hit.life > 0 && !hit.absorbed
}
