//! What a check has found, and each form in which it is given out.
//!
//! One program gets a `note`, a line of JSON from `hand_in`, or results for `gradescope`. Several get
//! the `class` table, from a `summary` of each, and a report to be `returned`.

mod checklist;
pub mod class;
mod column;
pub mod explain;
mod findings;
pub mod gradescope;
pub mod hand_in;
pub mod leads;
mod next;
pub mod note;
mod only;
mod replay;
pub mod returned;
pub mod summary;

pub use findings::{FeatureVerdict, Finding, NotJudged, Report, Score, Status, Unwritten, sentence};
pub use replay::{PackFile, Replay};
