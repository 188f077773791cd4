//! Scripts, and commands of every kind.

mod place_and_export;
mod robustness;
mod scripts;
