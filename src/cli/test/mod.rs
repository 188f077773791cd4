//! `skirmish test`: command files as a test suite.

mod arguments;
mod call;
mod junit;
mod trial;

pub use arguments::Arguments;
pub use call::run;
