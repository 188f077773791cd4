//! The recruits that led to a position, as a list that shares its past with other lines.

use std::iter::successors;
use std::rc::Rc;

use crate::game::ants::AntKind;

/// What a [`Recruit`] takes on the heap.
const RECRUIT_BYTES: usize = 48;

#[derive(Clone, Default)]
pub(super) struct Line {
    last: Option<Rc<Recruit>>,
    /// Shared by every line that grew from the same empty one. Its reference count is their number.
    family: Rc<()>,
}

struct Recruit {
    round: u16,
    ant: AntKind,
    earlier: Line,
}

impl Line {
    /// Puts `ant` behind the other recruits of `round`.
    pub fn push(&mut self, round: usize, ant: AntKind) {
        self.last = Some(Rc::new(Recruit { round: round as u16, ant, earlier: self.clone() }));
    }

    /// The most memory that all those lines take together.
    pub fn family_bytes(&self) -> usize {
        Rc::strong_count(&self.family) * RECRUIT_BYTES
    }

    pub fn by_round(&self, rounds: usize) -> Vec<Vec<AntKind>> {
        let mut orders = vec![Vec::new(); rounds];
        for recruit in successors(self.last.as_deref(), |recruit| recruit.earlier.last.as_deref()) {
            orders[usize::from(recruit.round)].push(recruit.ant);
        }
        orders.iter_mut().for_each(|order| order.reverse());
        orders
    }
}

/// The derived drop would recurse once for each recruit, and overflow the stack on a long line.
impl Drop for Line {
    fn drop(&mut self) {
        while let Some(mut last) = self.last.take().and_then(Rc::into_inner) {
            self.last = last.earlier.last.take();
        }
    }
}
