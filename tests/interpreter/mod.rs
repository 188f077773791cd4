//! Scripts, and commands of every kind.

mod dismiss;
mod place_and_export;
mod playthroughs;
mod robustness;
mod scripts;
