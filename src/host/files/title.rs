//! A title above a horde or a grid, which is the likeliest reason for its first line to be refused.

use crate::text::error::Error;

/// A first line with mixed case, or several letters that do not belong, is taken for a title.
pub fn advise(error: Error, line: &str, is_first: bool, belongs: impl Fn(char) -> bool) -> Error {
    let worded = line.contains(char::is_uppercase) && line.contains(char::is_lowercase);
    let foreign = line.chars().filter(|&character| character.is_alphabetic() && !belongs(character));
    match error.help().filter(|_| is_first && (worded || foreign.count() > 1)) {
        Some(help) => {
            let advice = format!("if this line is a title, begin it with `#`; otherwise {help}");
            error.advise(advice)
        }
        None => error,
    }
}
