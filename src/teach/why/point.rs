//! The points that an explanation is made of.

use crate::teach::Topic;

/// One effect, with its arithmetic, and the rules behind it.
#[derive(Clone, Debug)]
pub struct Point {
    /// In markup.
    pub text: String,
    pub rules: Vec<Topic>,
}

impl Point {
    pub fn new(text: String, rule: impl Into<Topic>) -> Self {
        Self { text, rules: vec![rule.into()] }
    }

    /// Cites a further rule where it made a difference.
    pub(super) fn and(mut self, applies: bool, rule: impl Into<Topic>) -> Self {
        if applies {
            self.rules.push(rule.into());
        }
        self
    }
}

pub(super) fn loss(before: u32, damage: u32, life: u32) -> String {
    if damage > before {
        format!("no life left ({before} − {damage})")
    } else {
        format!("{before} − {damage} = {life} life")
    }
}
