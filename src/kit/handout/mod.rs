//! The assignment as students read it. It is written as Markdown, and its HTML is made from that.
//!
//! The `.md` files have our own words. Every number, rule and example in their slots comes from the pack.

mod ants;
mod document;
mod fights;
mod grid;
mod markdown;
mod pictures;

pub use document::{html, markdown};
