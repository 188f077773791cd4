//! The recruits that led to a position, as a list that shares its past with other lines.

use std::iter::successors;
use std::rc::Rc;

use crate::ants::AntKind;

#[derive(Clone, Default)]
pub(super) struct Line(Option<Rc<Recruit>>);

struct Recruit {
    round: usize,
    ant: AntKind,
    earlier: Line,
}

impl Line {
    /// Puts `ant` behind the other recruits of `round`.
    pub fn push(&mut self, round: usize, ant: AntKind) {
        let earlier = std::mem::take(self);
        self.0 = Some(Rc::new(Recruit { round, ant, earlier }));
    }

    pub fn by_round(&self, rounds: usize) -> Vec<Vec<AntKind>> {
        let mut orders = vec![Vec::new(); rounds];
        for recruit in successors(self.0.as_deref(), |recruit| recruit.earlier.0.as_deref()) {
            orders[recruit.round].push(recruit.ant);
        }
        orders.iter_mut().for_each(|order| order.reverse());
        orders
    }
}

/// The derived drop would recurse once for each recruit, and overflow the stack on a long line.
impl Drop for Line {
    fn drop(&mut self) {
        while let Some(mut last) = self.0.take().and_then(Rc::into_inner) {
            self.0 = last.earlier.0.take();
        }
    }
}
