//! Explanations. They are read from the causes in the events; no rule is worked out again here.

mod ants;
mod orcs;
mod point;
mod step;

pub use point::Point;
pub use step::{briefly, cites, each_step, point, points, spelling, write};
