//! The command language.

mod words;
