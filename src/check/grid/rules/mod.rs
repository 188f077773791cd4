//! What the rules allow, whatever the dice and the order of moving. Nothing here runs a program.

pub mod announcement;
pub mod attacks;
pub mod chance;
pub mod closing;
pub mod damage;
pub mod death_lines;
pub mod ending;
pub mod life;
pub mod moves;
pub mod targets;
